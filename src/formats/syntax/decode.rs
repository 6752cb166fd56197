//! Bytes to text with plain line ends, and the checks that come before any parser.

use super::value::Lines;
use crate::formats::error::unexpected;
use crate::formats::limits::MAX_WORDS;
use crate::formats::{MAX_BYTES, Problem, ReadError};

/// A byte-order mark is honoured. With none, UTF-16 leaves NULs, which are dropped, and other
/// encodings leave replacement characters, which the scanner takes for blanks.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Problem::TooLarge.into());
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let other_ends = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    Ok(text
        .replace('\0', "")
        .replace("\r\n", "\n")
        .replace(other_ends, "\n")
        .replace('\u{a0}', " "))
}

/// Refuses a text without comments that has control codes or is past the limit. `bytes` is its file.
pub(crate) fn check(text: &str, bytes: &[u8]) -> Result<(), ReadError> {
    let (mut words, mut last) = (0, b' ');
    let is_letter = |byte: u8| byte.is_ascii_alphanumeric() || !byte.is_ascii();
    for (offset, byte) in text.bytes().enumerate() {
        match byte {
            // 0x1A ends files from DOS.
            b' ' | b'\t' | b'\n' | 0x1a | b',' | b';' | b':' | b'=' | b'-' | b'>' | b')' | b']'
            | b'}' => {}
            // An empty string counts twice, which keeps TOML's parser within 1 GiB on a list of them.
            b'"' => words += 2 * usize::from(last == b'"'),
            ..b' ' | 0x7f if bytes.contains(&0) => return Err(Problem::NotText.into()),
            ..b' ' | 0x7f => {
                return Err(unexpected(
                    Lines::new(text).at(offset),
                    "text with no control codes",
                    char::from(byte),
                ));
            }
            _ => words += usize::from(!(is_letter(byte) && is_letter(last))),
        }
        last = byte;
    }
    if words > MAX_WORDS { Err(Problem::TooManyWords.into()) } else { Ok(()) }
}
