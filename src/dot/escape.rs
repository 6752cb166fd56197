//! Writes text so that Graphviz reads it back as the same text.

use std::fmt::{self, Write};

/// Graphviz's scanner gives up on a quoted string of about 16,000 bytes.
const LONGEST_PIECE: usize = 8000;

/// Control characters and non-characters make Graphviz write SVG that is not well-formed.
fn printable(c: char) -> char {
    match c {
        '\t' => ' ',
        '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    }
}

/// Whether the backslashes and entities in a value are meant for Graphviz.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Escapes {
    Hidden,
    Kept,
}

/// Writes a quoted string, in pieces joined by `+` if it is long.
pub(super) fn quote(out: &mut impl Write, text: &str, escapes: Escapes) -> fmt::Result {
    out.write_char('"')?;
    let (mut chars, mut piece, mut buffer) = (text.chars().peekable(), 0, [0; 4]);
    while let Some(c) = chars.next() {
        if piece > LONGEST_PIECE {
            out.write_str("\" + \"")?;
            piece = 0;
        }
        let written = match c {
            '"' => "\\\"",
            '\r' if chars.peek() == Some(&'\n') => "",
            '\n' | '\r' => "\\n",
            '&' if escapes == Escapes::Hidden => "&amp;",
            '\\' if escapes == Escapes::Kept => {
                // An escape is written whole, so that it is never split and never eats the quote.
                out.write_char('\\')?;
                piece += 1;
                chars.next().map_or('\\', printable).encode_utf8(&mut buffer)
            }
            '\\' => "\\\\",
            _ => printable(c).encode_utf8(&mut buffer),
        };
        out.write_str(written)?;
        piece += written.len();
    }
    out.write_char('"')
}

/// Text as it must stand inside an HTML-like label.
pub(super) fn html(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let mut piece_start = 0;
    for c in text.replace("\r\n", "\n").chars() {
        // The scanner's limit holds here too, but for each line of the file, and Graphviz drops a
        // line break inside a label.
        if escaped.len() - piece_start > LONGEST_PIECE {
            escaped.push('\n');
            piece_start = escaped.len();
        }
        match c {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            '\\' => escaped.push_str("\\\\"),
            '\n' | '\r' => escaped.push_str("<BR/>"),
            _ => escaped.push(printable(c)),
        }
    }
    escaped
}
