//! Bytes to text with plain line ends, and the checks that come before any parser.

use crate::formats::error::{Problem, Result, unexpected};
use crate::formats::limits::{MAX_BYTES, MAX_WORDS};

/// A byte-order mark is honoured. With none, UTF-16 leaves NULs, which are dropped, and other
/// encodings leave replacement characters, which the grammar takes for blanks.
pub(crate) fn decode(bytes: &[u8]) -> Result<String> {
    if bytes.len() > MAX_BYTES {
        return Err(Problem::TooLarge.into());
    }
    let ((text, ..), mut last) = (encoding_rs::UTF_8.decode(bytes), ' ');
    let plain = |c| match (std::mem::replace(&mut last, c), c) {
        ('\r', '\n') => None,
        (_, '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}') => Some('\n'),
        // 0x1A ends files from DOS.
        (_, '\u{a0}' | '\u{1a}' | '\u{200b}' | '\u{feff}') => Some(' '),
        _ => Some(c),
    };
    Ok(text.chars().filter(|&c| c != '\0').filter_map(plain).collect())
}

/// Refuses a text without comments that has control codes or is past the limit. `bytes` is its file.
pub(crate) fn check(text: &str, bytes: &[u8]) -> Result {
    let (mut words, mut line, mut last) = (0, 1, b' ');
    let is_letter = |byte: u8| byte.is_ascii_alphanumeric() || !byte.is_ascii();
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'\n' => line += 1,
            b' ' | b'\t' | b',' | b';' | b':' | b'=' | b'-' | b'>' | b')' | b']' | b'}' => {}
            b'"' => words += usize::from(last == b'"'),
            ..b' ' | 0x7f if bytes.contains(&0) => return Err(Problem::NotText.into()),
            ..b' ' | 0x7f => return Err(unexpected(line, "plain text", &text[at..=at])),
            _ => words += usize::from(!(is_letter(byte) && is_letter(last))),
        }
        last = byte;
    }
    if words > MAX_WORDS { Err(Problem::TooManyWords.into()) } else { Ok(()) }
}
