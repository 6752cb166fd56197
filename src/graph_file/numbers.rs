//! Numbers as people and spreadsheets write them.

/// Up to this, a float holds every whole number.
const EXACT: u128 = 1 << 53;

/// The mark before the decimals. The other of the two may stand between thousands.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    Point,
    Comma,
}

/// The value of a text that is a finite number.
pub(super) fn parse(text: &str, mark: Mark) -> Option<f64> {
    let text = text.trim();
    let plain = if mark == Mark::Point { text.parse().ok() } else { None };
    plain.or_else(|| tidied(text, mark)?.parse().ok()).filter(|number: &f64| number.is_finite())
}

pub(super) fn is_number(text: &str) -> bool {
    parse(text, Mark::Point).or_else(|| parse(text, Mark::Comma)).is_some()
}

/// Whether a text is a whole number that a float would round.
pub(super) fn is_rounded(text: &str, mark: Mark) -> bool {
    let Some(tidy) = tidied(text.trim(), mark) else { return false };
    let (whole, decimals) = tidy.split_once('.').unwrap_or((&tidy, ""));
    let whole = whole.trim_start_matches(['-', '+']).parse::<u128>();
    decimals.bytes().all(|digit| digit == b'0')
        && whole.is_ok_and(|whole| whole > EXACT && whole as f64 as u128 != whole)
}

/// The text with a point for its mark, a plain minus, and nothing between its thousands.
fn tidied(text: &str, mark: Mark) -> Option<String> {
    let (mark, other) = if mark == Mark::Point { ('.', ',') } else { (',', '.') };
    let (sign, rest) = match text.strip_prefix(['-', '−']) {
        Some(rest) => ("-", rest),
        None => ("", text.strip_prefix('+').unwrap_or(text)),
    };
    if !rest.starts_with(|c: char| c.is_ascii_digit() || c == mark) {
        return None;
    }
    let (whole, decimals) =
        rest.split_once(mark).map_or((rest, None), |(whole, decimals)| (whole, Some(decimals)));
    let groups = Vec::from_iter(whole.split([other, ' ', '\u{a0}', '\u{202f}', '\'', '’']));
    let are_thousands = groups[0].len() <= 3
        && !groups[0].starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    let decimals = decimals.map_or(String::new(), |decimals| format!(".{decimals}"));
    (groups.len() == 1 || are_thousands).then(|| format!("{sign}{}{decimals}", groups.concat()))
}

/// Gives a function that rounds a sum of these costs to as many decimals as they have, which is how a person would add them.
///
/// ```
/// let tidy = ladderwalk::graph_file::tidy_sums([0.1, 0.2]);
/// assert_eq!(tidy(0.1 + 0.2).to_string(), "0.3");
/// ```
pub fn tidy_sums<I: IntoIterator<Item = f64>>(costs: I) -> impl Fn(f64) -> f64 + use<I> {
    /// Past this many decimals, a cost is taken to be computed and not written.
    const FINEST: f64 = 1e12;
    let mut scale = 1.0;
    for cost in costs {
        while scale <= FINEST && (cost * scale).round() / scale != cost {
            scale *= 10.0;
        }
    }
    move |sum| {
        if scale <= FINEST && (sum * scale).abs() < EXACT as f64 {
            (sum * scale).round() / scale + 0.0
        } else {
            sum
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mark_reads_its_own_numbers() {
        let cases = [
            ("33.25", Some(33.25), None),
            ("33,25", None, Some(33.25)),
            ("1,234", Some(1234.0), Some(1.234)),
            ("0,125", None, Some(0.125)),
            ("1.234,5", None, Some(1234.5)),
            ("−1 234", Some(-1234.0), Some(-1234.0)),
            ("1,5E+03", None, Some(1500.0)),
            ("12 km", None, None),
            ("--3", None, None),
            ("inf", None, None),
            ("NaN", None, None),
        ];
        for (text, point, comma) in cases {
            assert_eq!(
                [parse(text, Mark::Point), parse(text, Mark::Comma)],
                [point, comma],
                "{text}"
            );
        }
    }
}
