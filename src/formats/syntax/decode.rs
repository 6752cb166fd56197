//! Bytes to text with plain line ends, and the checks that come before any parser.

use std::borrow::Cow;

use crate::formats::error::{Problem, Result};
use crate::formats::limits::{MAX_BYTES, MAX_NAMES, MAX_WORDS};

/// What ends a line in a word processor or on a mainframe, but not in JSON or TOML.
pub(super) const RARE_BREAKS: [char; 5] = ['\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

/// The bytes are UTF-8, or what their byte-order mark says. One that is not becomes a replacement character.
pub(crate) fn decode(bytes: &[u8]) -> Result<String> {
    if bytes.len() > MAX_BYTES {
        return Err(Problem::TooLarge.into());
    }
    let ((text, ..), mut last) = (encoding_rs::UTF_8.decode(bytes), ' ');
    let plain = |c| match (std::mem::replace(&mut last, c), c) {
        ('\r', '\n') => None,
        (_, '\r') => Some('\n'),
        // 0x1A ends files from DOS.
        (_, '\u{a0}' | '\u{1a}' | '\u{200b}' | '\u{feff}') => Some(' '),
        _ => Some(c),
    };
    Ok(text.chars().filter_map(plain).collect())
}

/// Makes every kind of line break the usual one.
pub(crate) fn with_plain_breaks(text: &str) -> Cow<'_, str> {
    if text.contains(RARE_BREAKS) { text.replace(RARE_BREAKS, "\n").into() } else { text.into() }
}

/// Refuses a text that has too many words, or too many names among them. Lines that begin with `# ` do not count.
pub(crate) fn check_size(text: &str) -> Result {
    let (mut words, mut names, mut last) = (0, 0, b' ');
    let is_letter = |byte: u8| byte.is_ascii_alphanumeric() || !byte.is_ascii();
    for byte in
        text.split_inclusive('\n').filter(|line| !line.starts_with("# ")).flat_map(str::bytes)
    {
        match byte {
            b'\n' | b' ' | b'\t' | b',' | b';' | b':' | b'=' | b'-' | b'>' => {}
            b')' | b']' | b'}' => {}
            b'"' => words += usize::from(last == b'"'),
            _ if is_letter(byte) && is_letter(last) => {}
            _ => {
                words += 1;
                // Of the bytes that begin a character, 0xE2 is that of dashes, quotes and arrows.
                names += usize::from(is_letter(byte) && !byte.is_ascii_digit() && byte != 0xe2);
            }
        }
        last = byte;
    }
    if words > MAX_WORDS || names > MAX_NAMES { Err(Problem::TooManyWords.into()) } else { Ok(()) }
}
