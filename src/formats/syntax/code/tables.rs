//! TOML's tables and dotted keys. Each table becomes a named map, as if it were written in braces.

use std::collections::HashMap;

use super::parser::{Parser, is_key};
use super::statement::Body;
use crate::formats::syntax::numbers::whole_number;
use crate::formats::syntax::scan::Token;
use crate::formats::syntax::value::{Shape, Value};
use crate::formats::{ReadError, vocabulary};

#[derive(Default)]
pub(super) struct Tables<'t> {
    /// The last heading, with its brackets. Empty above the first.
    heading: &'t str,
    /// By its heading and its dotted key, which statement each table is.
    places: HashMap<[&'t str; 2], usize>,
}

impl<'t> Tables<'t> {
    pub fn take_heading(&mut self, parser: &mut Parser<'t>, head: &[Token]) {
        let line = parser.tokens.line;
        self.heading = parser.tokens.take_text(head.len());
        // Each `[[snakes]]` starts another item of a list.
        if self.heading.starts_with("[[") {
            self.places.remove(&[self.heading, ""]);
        }
        self.place(parser, line, "");
    }

    /// Takes a `key = value` under a heading, or `snakes.27 = 5`. Says whether there was one.
    pub fn take_entry(
        &mut self,
        parser: &mut Parser<'t>,
        head: &[Token],
    ) -> Result<bool, ReadError> {
        let sign = head.iter().position(|&token| token == Token::Mark('='));
        let Some(sign) = sign.filter(|&sign| is_key(&head[..sign])) else { return Ok(false) };
        let (line, whole_key) = (parser.tokens.line, parser.tokens.clone().take_text(sign));
        let (path, key) = match whole_key.rsplit_once('.') {
            Some((path, last)) if whole_number(bare(last)).is_some() => (path, last),
            _ if self.heading.is_empty() => return Ok(false),
            _ => ("", whole_key),
        };
        parser.tokens.take_text(sign + 1);
        let entry = (Value::text(line, bare(key)), parser.take_value()?);
        let place = self.place(parser, line, path);
        if let Body::Is(table) | Body::Gains(table) = &mut parser.statements[place].body
            && let Shape::Map(entries) = &mut table.shape
        {
            entries.push(entry);
        }
        Ok(true)
    }

    /// The statement of the table with this dotted key under the last heading. It is made if it is new.
    fn place(&mut self, parser: &mut Parser<'t>, line: u32, key: &'t str) -> usize {
        *self.places.entry([self.heading, bare(key)]).or_insert_with(|| {
            let path = if key.is_empty() { self.heading } else { key };
            let rule = path.rsplit('.').next().filter(|last| vocabulary::rule(last).is_some());
            let body = if path.starts_with("[[") { Body::Gains } else { Body::Is };
            let table = Value { line, shape: Shape::Map(Vec::new()) };
            parser.push(line, bare(rule.unwrap_or(path)), body(table));
            parser.statements.len() - 1
        })
    }
}

fn bare(key: &str) -> &str {
    key.trim_matches(['[', ']', '"', '\'', ' ', '\t'])
}
