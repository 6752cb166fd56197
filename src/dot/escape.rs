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

/// What Graphviz does to a value before it uses it, which the value must be written to undo.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Escapes {
    /// It acts on backslashes and entities, as in a label.
    Hidden,
    /// It acts on entities, and on backslashes twice over.
    Tooltip,
    /// It leaves backslashes alone, and copies the value into SVG as it is.
    Name,
    /// It acts on backslashes, and copies the value into SVG as it is.
    Link,
    /// It opens the value as a file.
    Path,
    /// The backslashes and entities are meant for Graphviz.
    Kept,
}

impl Escapes {
    /// By the types of <https://graphviz.org/doc/info/attrs.html>.
    pub(super) fn of_attribute(key: &str) -> Self {
        match key {
            "tooltip" | "edgetooltip" | "headtooltip" | "tailtooltip" | "labeltooltip" => {
                Self::Tooltip
            }
            "class" | "comment" | "fontname" | "labelfontname" | "stylesheet" => Self::Name,
            "image" | "imagepath" | "shapefile" | "fontpath" => Self::Path,
            _ if ["URL", "href", "target"].iter().any(|ending| key.ends_with(ending)) => Self::Link,
            _ => Self::Hidden,
        }
    }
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
        let written = match (c, escapes) {
            ('"', Escapes::Name | Escapes::Link) => "&quot;",
            ('<', Escapes::Name | Escapes::Link) => "&lt;",
            ('>', Escapes::Name | Escapes::Link) => "&gt;",
            ('"', _) => "\\\"",
            ('\r', _) if chars.peek() == Some(&'\n') => "",
            ('\n' | '\r', _) => "\\n",
            ('&', Escapes::Hidden | Escapes::Tooltip | Escapes::Name | Escapes::Link) => "&amp;",
            ('\\', Escapes::Hidden | Escapes::Link) => r"\\",
            ('\\', Escapes::Tooltip) => r"\\\\",
            ('\\', _) => {
                // It is written with what follows, so that it is never split off and never eats a quote.
                out.write_char('\\')?;
                piece += 1;
                let is_safe = |&next: &char| {
                    escapes == Escapes::Kept || !matches!(next, '"' | '<' | '>' | '&')
                };
                chars.next_if(is_safe).map_or('\\', printable).encode_utf8(&mut buffer)
            }
            _ => printable(c).encode_utf8(&mut buffer),
        };
        out.write_str(written)?;
        piece += written.len();
    }
    out.write_char('"')
}

/// Text as lines that begin at the left, in a value whose escapes are kept. SVG drops the spaces at the
/// start of a line, so those become no-break spaces.
pub(super) fn lines(text: &str) -> String {
    let line = |line: &str| {
        let rest = line.trim_start_matches([' ', '\t']);
        let indent = "\u{a0}".repeat(line.len() - rest.len());
        format!("{indent}{}\\l", rest.replace('\\', r"\\").replace('&', "&amp;"))
    };
    text.replace("\r\n", "\n").replace('\r', "\n").lines().map(line).collect()
}

/// Text as it must stand in a field of a record, in a value whose escapes are kept.
pub(super) fn field(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '&' => escaped.push_str("&amp;"),
            '\\' | '{' | '}' | '|' | '<' | '>' | ' ' | '\t' => escaped.extend(['\\', c]),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// Text as it must stand inside an HTML-like label.
pub(super) fn html(text: &str) -> String {
    // Graphviz's grammar has no `<B></B>`.
    let text = if text.is_empty() { " " } else { text };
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
