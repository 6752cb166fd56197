//! Numbers as pictures and summaries show them.

use std::fmt::Display;

/// Four significant digits at most, and never 0 or 1 for a probability that is neither.
pub(crate) fn figure(value: f64) -> String {
    if (0.9995..1.0).contains(&value) { ">0.999".into() } else { rounded(value) }
}

/// Four significant digits at most.
pub(crate) fn rounded(value: f64) -> String {
    let size = value.abs();
    match size {
        0.0 => "0".into(),
        0.001..1e6 => {
            let decimals = 3_usize.saturating_sub(size.log10().max(0.0) as usize);
            let text = format!("{value:.decimals$}");
            if decimals == 0 {
                text
            } else {
                text.trim_end_matches('0').trim_end_matches('.').into()
            }
        }
        _ => format!("{value:.2e}"),
    }
}

/// `1 move` or `3 moves`.
pub(crate) fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// `4` or `4–7`.
pub(crate) fn range(first: usize, last: usize) -> String {
    if first == last { first.to_string() } else { format!("{first}–{last}") }
}
