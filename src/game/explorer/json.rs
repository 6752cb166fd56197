//! Writes JSON that can stand inside a `<script>`.

use std::collections::HashMap;
use std::fmt::{Display, Write};

use foldhash::fast::FixedState;

use super::ExplorerError;

/// A browser holds no string of more than about 500 MB.
const MAX_BYTES: usize = 400_000_000;

#[derive(Default)]
pub(super) struct Object(String);

impl Object {
    /// A value that is JSON as it is displayed.
    pub fn plain(&mut self, key: &str, value: impl Display) {
        let before = if self.0.is_empty() { "{" } else { ",\n" };
        let _cannot_fail = write!(self.0, "{before}\"{key}\":{value}");
    }

    pub fn numbers(&mut self, key: &str, numbers: impl IntoIterator<Item = impl Display>) {
        self.plain(key, '[');
        for number in numbers {
            let _cannot_fail = write!(self.0, "{number},");
        }
        self.close_list();
    }

    /// Numbers among which `u32::MAX` stands for none. It is written as -1.
    pub fn indices(&mut self, key: &str, numbers: impl IntoIterator<Item = u32>) {
        self.numbers(key, numbers.into_iter().map(u32::cast_signed));
    }

    pub fn texts(
        &mut self,
        key: &str,
        texts: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<(), ExplorerError> {
        self.plain(key, '[');
        for text in texts {
            self.0.push('"');
            for c in text.as_ref().chars() {
                match c {
                    '"' | '\\' => self.0.extend(['\\', c]),
                    '\n' => self.0.push_str("\\n"),
                    _ if c == '<' || c.is_control() => _ = write!(self.0, "\\u{:04x}", c as u32),
                    _ => self.0.push(c),
                }
            }
            self.0.push_str("\",");
            check_size(self.0.len())?;
        }
        self.close_list();
        Ok(())
    }

    /// Texts of which many are the same: each is written once under `{key}Table`, and `key` lists their places there.
    pub fn repeated_texts(
        &mut self,
        key: &str,
        texts: impl Iterator<Item = String>,
    ) -> Result<(), ExplorerError> {
        let (mut places, mut numbers, mut bytes) =
            (HashMap::<_, _, FixedState>::default(), Vec::new(), self.0.len());
        for text in texts {
            let next = places.len() as u32;
            numbers.push(*places.entry(text).or_insert_with_key(|text| {
                bytes += text.len();
                next
            }));
            check_size(bytes)?;
        }
        let mut table = Vec::from_iter(places);
        table.sort_unstable_by_key(|&(_, place)| place);
        self.numbers(key, numbers);
        self.texts(&format!("{key}Table"), table.into_iter().map(|(text, _)| text))
    }

    pub fn finish(self) -> Result<String, ExplorerError> {
        check_size(self.0.len()).map(|()| self.0 + "}")
    }

    fn close_list(&mut self) {
        self.0.truncate(self.0.trim_end_matches(',').len());
        self.0.push(']');
    }
}

fn check_size(bytes: usize) -> Result<(), ExplorerError> {
    if bytes > MAX_BYTES {
        Err(ExplorerError::TooLarge { what: "bytes", limit: MAX_BYTES })
    } else {
        Ok(())
    }
}
