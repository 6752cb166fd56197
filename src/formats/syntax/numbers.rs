//! Numbers as people type them and as spreadsheets show them.

pub(crate) fn has_digit(text: &str) -> bool {
    text.chars().any(char::is_numeric)
}

/// A whole number, as typed or as a spreadsheet shows it: `7`, `+07`, `7.0`, `1_000`, `1e3`, `−1`, `0x40`.
/// Not `1.000`, which is a thousand in much of the world, or `1_3`, which may be two numbers.
pub(crate) fn whole_number(text: &str) -> Option<i64> {
    if let Ok(number) = text.parse() {
        return Some(number);
    }
    text.bytes().find(u8::is_ascii_digit).filter(|_| !text.contains(' '))?;
    let radix = [("0x", 16), ("0o", 8), ("0b", 2)].into_iter().find(|it| text.starts_with(it.0));
    if let Some((_, radix)) = radix {
        return u32::from_str_radix(&text[2..].replace('_', ""), radix).ok().map(i64::from);
    }
    if let Some((mantissa, exponent)) = text.split_once(['e', 'E']) {
        // A spreadsheet that writes `1.23E+06` has rounded digits away.
        let decimals = mantissa.split_once('.').map_or(0, |parts| parts.1.len());
        let is_rounded = exponent.starts_with('+') && exponent.parse::<usize>().ok()? > decimals;
        let number: f64 = text.parse().ok()?;
        return (!is_rounded && number.fract() == 0.0 && number.abs() < 1e15)
            .then_some(number as i64);
    }
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, "0"));
    let is_whole = !matches!(fraction.len(), 0 | 3) && fraction.bytes().all(|digit| digit == b'0');
    if !whole.split('_').skip(1).all(|thousands| thousands.len() == 3) {
        return None;
    }
    whole.replace(['−', '–'], "-").replace('_', "").parse().ok().filter(|_| is_whole)
}

/// A whole number in a language that lets underscores stand between any of its digits.
pub(super) fn number_in_code(text: &str) -> Option<i64> {
    whole_number(&text.replace('_', "")).filter(|_| !text.starts_with('_'))
}
