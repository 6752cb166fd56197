//! Bytes to text with plain line ends.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::value::Lines;
use crate::formats::error::unexpected;
use crate::formats::limits::{MAX_DEPTH, MAX_WORDS};
use crate::formats::{MAX_BYTES, Problem, ReadError};

pub(crate) fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Problem::TooLarge.into());
    }
    // Without a byte-order mark: nearly every character of a board is ASCII, which UTF-16 pads
    // with a zero byte. In any other encoding, only a title or a comment is not ASCII.
    let zeros =
        |skip| bytes.iter().take(512).skip(skip).step_by(2).filter(|&&byte| byte == 0).count();
    let encoding = match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding,
        None if zeros(1) > bytes.len().min(512) / 4 => UTF_16LE,
        None if zeros(0) > bytes.len().min(512) / 4 => UTF_16BE,
        None if std::str::from_utf8(bytes).is_ok() => UTF_8,
        None => WINDOWS_1252,
    };
    let (text, malformed) = encoding.decode_with_bom_removal(bytes);
    let is_binary = bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0");
    if malformed || is_binary || text.contains('\0') {
        return Err(Problem::NotText.into());
    }
    check_limits(&text)?;
    let text = if text.contains('\r') { text.replace("\r\n", "\n") } else { text.into_owned() };
    let other_ends = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    let text = if text.contains(other_ends) { text.replace(other_ends, "\n") } else { text };
    // U+001A ends files from DOS.
    match text
        .char_indices()
        .find(|&(_, c)| c.is_ascii_control() && !matches!(c, '\t' | '\n' | '\u{1a}'))
    {
        Some((offset, code)) => {
            Err(unexpected(Lines::new(&text).at(offset), "text with no control codes", code))
        }
        None => Ok(text),
    }
}

/// Refuses what is past a limit before any parser has spent time or memory on it.
fn check_limits(text: &str) -> Result<(), ReadError> {
    let (mut depth, mut line, mut words, mut in_word) = (0_usize, 1, 0, false);
    for byte in text.bytes() {
        let is_letter = byte.is_ascii_alphanumeric() || !byte.is_ascii();
        match byte {
            b'[' | b'{' if depth == MAX_DEPTH => return Err(Problem::TooDeep.at(line)),
            b'[' | b'{' => (depth, words) = (depth + 1, words + 1),
            b']' | b'}' => depth = depth.saturating_sub(1),
            b'\n' => line += 1,
            b' ' | b'\t' | b'\r' | b',' | b';' | b':' | b'=' | b'"' | b'-' | b'>' | b')' => {}
            _ => words += usize::from(!(is_letter && in_word)),
        }
        in_word = is_letter;
    }
    if words > MAX_WORDS { Err(Problem::TooManyWords.into()) } else { Ok(()) }
}
