//! The place that has been reached in some code, and the values that follow a name.

use super::literal;
use super::statement::{Body, Statement};
use crate::formats::ReadError;
use crate::formats::syntax::numbers::has_digit;
use crate::formats::syntax::scan::Token::{self, Mark, Word};
use crate::formats::syntax::scan::{OPENING, Tokens};
use crate::formats::syntax::value::Value;

/// The most tokens in a declaration.
pub(super) const LONGEST_HEAD: usize = 40;

pub(super) struct Parser<'t> {
    pub tokens: Tokens<'t>,
    pub statements: Vec<Statement<'t>>,
}

impl<'t> Parser<'t> {
    pub fn new(text: &'t str) -> Self {
        Self { tokens: Tokens::new(text), statements: Vec::new() }
    }

    /// The tokens up to the end of the line or of the statement, if there are not too many.
    pub fn head(&self) -> Vec<Token<'t>> {
        let mut depth = 0;
        let is_inside = |token: &Token| {
            depth += i32::from(token.is_any_of("([")) - i32::from(token.is_any_of(")]"));
            depth > 0 || *token != Mark(';')
        };
        self.tokens.up_to_line(self.tokens.line).take_while(is_inside).take(LONGEST_HEAD).collect()
    }

    pub fn push(&mut self, line: u32, name: &'t str, body: Body<'t>) {
        self.statements.push(Statement { name: Value::text(line, name), body });
    }

    /// Takes all up to the end of a line, as text that holds no data.
    pub fn take_remark(&mut self, last_line: u32) {
        let (line, count) = (self.tokens.line, self.tokens.up_to_line(last_line).count());
        let text = self.tokens.take_text(count);
        self.push(line, text, Body::Nothing);
    }

    pub fn has_literal_ahead(&self) -> bool {
        let may_be_heading = || self.tokens.take(3).any(Token::is_name);
        self.tokens.ahead.is_some_and(|token| token.is_any_of(OPENING))
            && !(may_be_heading() && is_heading(&self.head()))
    }

    /// The value after a name. Several in a row are the rows of one list, or a matrix each.
    pub fn take_values(
        &mut self,
        mut name: Value<'t>,
        body: fn(Value<'t>) -> Body<'t>,
    ) -> Result<(), ReadError> {
        let mut values = vec![self.take_value()?];
        loop {
            if let Some(Word("as" | "satisfies")) = self.tokens.ahead {
                let type_name = self.head().into_iter().take_while(|token| !token.is_numeral());
                self.tokens.take_text(type_name.count());
            } else if self.has_literal_ahead() {
                values.push(literal::parse(&mut self.tokens, 0)?);
            } else if !self.tokens.take_mark(";,`") {
                break;
            }
        }
        let is_nested = |value: &Value| value.first_item().and_then(Value::as_list).is_some();
        if values.len() > 1 && !values.iter().all(is_nested) {
            values = vec![Value::list(values[0].line, values)];
        }
        for (place, value) in values.into_iter().enumerate() {
            name.line = if place == 0 { name.line } else { value.line };
            self.statements.push(Statement { name: name.clone(), body: body(value) });
        }
        Ok(())
    }

    /// Outside brackets a number may run on: `1,2,2,5`, `1:0.3,2:0.7`, `2024-03-01 09:30`.
    pub fn take_value(&mut self) -> Result<Value<'t>, ReadError> {
        let (start, value) = (self.tokens, literal::parse(&mut self.tokens, 0)?);
        if !matches!(start.ahead, Some(Word(word)) if has_digit(word)) || value.as_text().is_none()
        {
            return Ok(value);
        }
        let runs_on = |token: &Token| token.is_any_of(",:-") || token.is_numeral();
        let more = self.tokens.up_to_line(value.line).take_while(runs_on).count();
        self.tokens = start;
        Ok(Value::text(value.line, self.tokens.take_text(1 + more).trim_end_matches(',')))
    }
}

/// Whether a line is TOML's `[snakes]`, `[board.snakes]` or `[[snakes]]`.
pub(super) fn is_heading(line: &[Token]) -> bool {
    match line {
        [Mark('['), Mark('['), key @ .., Mark(']'), Mark(']')]
        | [Mark('['), key @ .., Mark(']')] => {
            is_key(key) && key[0].is_name() && key[0].number().is_none()
        }
        _ => false,
    }
}

/// Whether tokens are words joined by dots or dashes.
pub(super) fn is_key(tokens: &[Token]) -> bool {
    let mut parts = tokens.split(|token| token.is_any_of(".-"));
    parts.all(|part| matches!(part, [word] if word.text().is_some()))
}
