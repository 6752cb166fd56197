//! The statements that stand round literals in pasted code. Of the forms in [`Parser::statement`], the
//! first that fits is taken. What looks ahead for a sign looks only so far, so that time is linear.

use std::collections::HashSet;

use super::array_code::{after_for_loop, arrays_with_cells_set, cell_setting, making};
use super::literals::{OPENING, Parser, after_colon, after_constructor, inside_quoted_list};
use super::source::Source;
use super::statement::Statement;
use super::tokens::{
    after_string, after_word, before, is_letter, is_line_end, skip_blanks, skip_line, skip_parts,
    skip_space, starts_with_digit, starts_with_number,
};
use super::value::{Shape, Value};
use crate::formats::error::{Problem, Result};
use crate::formats::limits::MAX_NAMES;

/// Parses a text without comments. What follows one of the `prose_labels` is a remark.
pub(crate) fn parse_code<'t>(text: &'t str, prose_labels: &[&str]) -> Result<Vec<Statement<'t>>> {
    let (source, arrays) = (Source::new(text), arrays_with_cells_set(text));
    let mut parser = Parser { source: &source, rest: skip_gap(text), is_assigned: false };
    let mut statements = Vec::new();
    while !parser.rest.is_empty() {
        if statements.len() == MAX_NAMES {
            return Err(Problem::TooManyWords.into());
        }
        statements.push(parser.statement(&arrays, prose_labels)?);
        parser.rest = skip_gap(parser.rest);
    }
    Ok(statements)
}

impl<'t> Parser<'_, 't> {
    fn statement(
        &mut self,
        arrays: &HashSet<&str>,
        prose_labels: &[&str],
    ) -> Result<Statement<'t>> {
        let text = self.rest;
        self.is_assigned = true;
        if let Some(([array, index, value], rest)) = cell_setting(text) {
            self.rest = rest;
            return Ok(Statement::Sets(
                self.scalar(array),
                [self.scalar(index), self.scalar(value)],
            ));
        }
        let is_new = text.starts_with("new ") && after_constructor(text).is_some();
        if is_new || text.starts_with(OPENING) || inside_quoted_list(text).is_some() {
            self.is_assigned = false;
            return Ok(Statement::Is(self.head(text), self.values(text)?));
        }
        let for_loop = || after_for_loop(text).filter(|_| !arrays.is_empty());
        if let Some(rest) = after_prose(text, prose_labels).or_else(for_loop) {
            return Ok(Statement::Remark(self.head(rest)));
        }
        if let Some((array, rest)) = making(text, arrays) {
            return Ok(Statement::Makes(self.head(rest), array));
        }
        self.assignment().unwrap_or_else(|| self.labelled())
    }

    /// `declaration = values` or `declaration += values`.
    fn assignment(&mut self) -> Option<Result<Statement<'t>>> {
        let end = after_declaration(self.rest)?;
        let sign = skip_blanks(end);
        let value =
            sign.strip_prefix("+=").or(sign.strip_prefix('=').filter(|it| !it.starts_with('>')))?;
        if skip_space(value).is_empty() {
            return Some(Err(self.refuse(self.rest, "a value after the name")));
        }
        let statement = if sign.starts_with('+') { Statement::Gains } else { Statement::Is };
        let head = self.head(end);
        Some(self.values(skip_space(value)).map(|value| statement(head, value)))
    }

    /// `label(values)`, `label: values`, or a label alone.
    fn labelled(&mut self) -> Result<Statement<'t>> {
        let expected = "a name, or numbers inside brackets or after a name and `=`";
        let end = after_label(self.rest).ok_or_else(|| self.refuse(self.rest, expected))?;
        if end.starts_with('(') {
            return Ok(Statement::Calls(self.head(end), self.values(end)?));
        }
        let Some(rest) = after_colon(end) else { return Ok(Statement::Words(self.head(end))) };
        let (on_line, value) = (skip_blanks(rest), skip_space(rest));
        let has_literal = value.starts_with(OPENING);
        if !has_literal && (is_line_end(on_line) || on_line.starts_with(';')) {
            return Ok(Statement::Words(self.head(rest)));
        }
        self.is_assigned = false;
        Ok(Statement::Labels(self.head(end), self.values(value)?))
    }

    /// Takes the text up to `end` as one word.
    fn head(&mut self, end: &'t str) -> Value<'t> {
        self.source.word(before(std::mem::replace(&mut self.rest, end), end))
    }

    /// Outside brackets a number may run on: `1,2,2,5`, `1:0.3,2:0.7`, `2024-03-01 09:30`.
    fn outer_value(&mut self, text: &'t str) -> Result<Value<'t>> {
        if !starts_with_digit(text) {
            self.rest = text;
            return self.value(0);
        }
        self.rest = skip_parts(text, usize::MAX, |rest| {
            let number = rest.trim_start_matches([',', ':', '-', ' ']);
            after_word(number).filter(|_| starts_with_digit(number))
        });
        Ok(self.scalar(before(text, self.rest)))
    }

    /// Flat lists or maps that follow one another are the rows of one list.
    fn values(&mut self, text: &'t str) -> Result<Value<'t>> {
        let mut rows = vec![self.outer_value(text)?];
        let is_row = !rows[0].is_word() && (rows[0].is_flat() || rows[0].items().is_empty());
        while let next = skip_gap(self.rest)
            && is_row
            && next.starts_with(OPENING)
        {
            self.rest = next;
            rows.push(self.brackets(0)?);
        }
        let whole = before(text, self.rest);
        self.rest = after_cast(self.rest).unwrap_or(self.rest);
        Ok(if rows.len() == 1 {
            rows.remove(0)
        } else {
            self.source.value(whole, Shape::List(rows.into()))
        })
    }
}

/// Passes what stands between statements.
fn skip_gap(text: &str) -> &str {
    skip_space(skip_parts(text, usize::MAX, |text| {
        skip_space(text).strip_prefix([';', ',', '`', '$'])
    }))
}

/// TypeScript's `as const` or `satisfies Type`.
fn after_cast(text: &str) -> Option<&str> {
    let text = skip_blanks(text);
    let rest = text.strip_prefix("as ").or(text.strip_prefix("satisfies "))?;
    Some(rest.trim_start_matches(|c: char| !c.is_ascii_digit() && c != ';' && c != '\n'))
}

/// The words before `=`. Their numbers are sizes or labels: `int grid[6][6]`, `Level 2: grid`.
fn after_declaration(text: &str) -> Option<&str> {
    fn after_part(text: &str) -> Option<&str> {
        let name = after_word(text).filter(|_| !starts_with_digit(text));
        let size = || {
            let number = text.strip_prefix(';').map_or(text, skip_blanks);
            skip_blanks(after_word(number)?).strip_prefix([']', '>', ')', ':'])
        };
        let mark = text.strip_prefix(|c: char| !c.is_ascii_digit() && !"={;\n".contains(c));
        name.or_else(size).or(mark.filter(|_| !text.starts_with("+=")))
    }
    let rest = skip_parts(text, 40, |text| after_part(skip_blanks(text)));
    (rest.len() < text.len() && !starts_with_number(text)).then_some(rest)
}

/// Any other words. One number, such as a year in a title, is harmless, but more might be data.
fn after_label(text: &str) -> Option<&str> {
    fn skip_words(text: &str) -> &str {
        skip_parts(text, usize::MAX, |text| {
            if starts_with_digit(text) || text.starts_with(OPENING) || after_colon(text).is_some() {
                return None;
            }
            after_word(text)
                .or(text.strip_prefix("::"))
                .or(text.strip_prefix(|c| !"=;\n".contains(c)))
        })
    }
    let is_name = text.starts_with(is_letter) || after_string(text).is_some();
    let rest = (is_name && !starts_with_number(text)).then(|| skip_words(text))?;
    Some(after_word(rest).map_or(rest, skip_words)).filter(|rest| !starts_with_digit(rest))
}

/// Prose runs up to the next line that has data.
fn after_prose<'t>(text: &'t str, labels: &[&str]) -> Option<&'t str> {
    let rest = labels.iter().find_map(|label| text.strip_prefix(label))?;
    Some(skip_parts(skip_line(rest), usize::MAX, |rest| {
        let line = rest.strip_prefix('\n')?;
        Some(line.trim_start_matches(|c| !"\n[{=".contains(c))).filter(|rest| is_line_end(rest))
    }))
}
