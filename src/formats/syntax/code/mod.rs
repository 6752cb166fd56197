//! Code to statements: `const snakes = {27: 5};`, `ladder[1] = 38`, `ladder.put(1, 38)`, JSON and TOML.

mod cells;
mod literal;
mod names;
mod parser;
pub(crate) mod statement;
mod tables;

use self::parser::{Parser, is_heading};
use self::statement::{Body, Statement};
use self::tables::Tables;
use super::scan::OPENING;
use super::scan::Token::{Mark, Word};
use super::value::Value;
use crate::formats::ReadError;

pub(crate) fn parse(text: &str) -> Result<Vec<Statement<'_>>, ReadError> {
    let (mut parser, mut tables) = (Parser::new(text), Tables::default());
    let arrays = cells::array_names(text);
    while let Some(first) = parser.tokens.ahead {
        if parser.tokens.take_mark(";,`$") || cells::take_cell(&mut parser) {
            continue;
        }
        let (line, head) = (parser.tokens.line, parser.head());
        if is_heading(&head) {
            tables.take_heading(&mut parser, &head);
        } else if first.is_any_of(OPENING) {
            parser.take_values(Value::text(line, ""), Body::Is)?;
        } else if first == Mark('#') {
            // A comment that was kept because it might have headed a column: `#,` or `#;`.
            parser.take_remark(line);
        } else if matches!(head[..], [Word("Explanation" | "explanation"), Mark(':'), ..]) {
            names::take_prose(&mut parser);
        } else if !tables.take_entry(&mut parser, &head)?
            && !cells::take_making(&mut parser, &head, &arrays)
        {
            names::take_named(&mut parser, &head)?;
        }
    }
    Ok(parser.statements)
}
