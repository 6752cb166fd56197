//! The text that a label stands for.

use std::borrow::Cow;

/// How a label is written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Writing {
    Plain,
    /// With DOT's escapes.
    Escaped,
    /// The same, in fields. Each becomes a line.
    Record,
    /// As an HTML string of DOT. Each row and each break ends a line.
    Markup,
}

impl Writing {
    pub fn of(is_dot: bool, is_markup: bool, shape: Option<&str>) -> Self {
        match shape {
            _ if !is_dot => Self::Plain,
            _ if is_markup => Self::Markup,
            Some("record" | "Mrecord") => Self::Record,
            _ => Self::Escaped,
        }
    }

    /// What a picture shows for the label of the node with this id.
    pub fn text(self, label: &str, id: &str) -> String {
        if self == Self::Plain {
            return label.to_owned();
        }
        let (mut text, mut chars) = (String::new(), label.chars());
        while let Some(c) = chars.next() {
            match (c, if c == '\\' { chars.next() } else { None }, self) {
                (_, Some('N'), _) => text.push_str(id),
                (_, Some('n' | 'l' | 'r'), _) | ('{' | '|' | '}', _, Self::Record) => {
                    text.push('\n')
                }
                // A tag, or the name of a port.
                ('<', _, Self::Record | Self::Markup) => {
                    let tag =
                        String::from_iter(chars.by_ref().take_while(|&c| c != '>')).to_lowercase();
                    text.extend(
                        (self == Self::Markup && (tag.starts_with("br") || tag == "/tr"))
                            .then_some('\n'),
                    );
                }
                ('\n', _, Self::Markup) => {}
                (c, None, _) | (_, Some(c), _) => text.push(c),
            }
        }
        quick_xml::escape::unescape(&text).map_or_else(|_| text.clone(), Cow::into_owned)
    }
}
