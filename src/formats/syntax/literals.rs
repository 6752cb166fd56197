//! The grammar of literals pasted from code. Each rule is a function of that name.
//!
//! ```text
//! value       = [constructor] brackets | quote brackets quote | scalar
//! brackets    = opening ({entry comma} | {value comma}) closing
//! entry       = key value
//! key         = scalar (colon | "=")
//! scalar      = word | string
//! comma       = ["," | ";"]
//! constructor = a type, as in `vec!`, `np.array`, `new HashMap<K, V>` or `map[int]int`
//! ```

use super::numbers::number_in_code;
use super::source::Source;
use super::tokens::{
    after_blank, after_minus, after_sign, after_string, after_word, before, is_quote, skip_blanks,
    skip_line, skip_parts, skip_space, starts_with_digit,
};
use super::value::{Shape, Value};
use crate::formats::error::{END, Problem, ReadError, Result, unexpected};
use crate::formats::limits::MAX_DEPTH;

pub(super) const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

/// A place in a text. It never goes back once a literal has begun, so that time is linear.
pub(super) struct Parser<'s, 't> {
    pub source: &'s Source<'t>,
    pub rest: &'t str,
    /// Whether the value is given to a name, and so is in a language that may spell 13 as `1_3`.
    pub is_assigned: bool,
}

impl<'t> Parser<'_, 't> {
    /// `depth` is the number of brackets that are open.
    pub fn value(&mut self, depth: usize) -> Result<Value<'t>> {
        let start = self.rest;
        if start.starts_with(OPENING) {
            self.brackets(depth)
        } else if let Some(rest) = after_constructor(start) {
            self.rest = rest;
            let value = self.brackets(depth)?;
            Ok(Value { text: before(start, self.rest).into(), ..value })
        } else if let Some(inside) = inside_quoted_list(start) {
            self.rest = inside;
            let value = self.brackets(depth)?;
            self.rest = skip_blanks(self.rest).strip_prefix(is_quote).unwrap_or(self.rest);
            Ok(value)
        } else if let Some(rest) = after_scalar(start) {
            self.rest = rest;
            Ok(self.scalar(before(start, rest)))
        } else if start.starts_with([',', ';']) {
            Err(self.refuse(start, "a value between two commas"))
        } else {
            Err(self.refuse(start, "a number or a bracket"))
        }
    }

    pub fn scalar(&self, text: &'t str) -> Value<'t> {
        let word = self.source.word(text);
        if self.is_assigned && text.contains('_') && !text.starts_with(is_quote) {
            return Value { shape: Shape::Word(number_in_code(text)), ..word };
        }
        word
    }

    /// The text is at an opening bracket.
    pub fn brackets(&mut self, depth: usize) -> Result<Value<'t>> {
        let (start, line) = (self.rest, self.source.line(self.rest));
        if depth == MAX_DEPTH {
            return Err(Problem::TooDeep.at(line));
        }
        self.rest = skip_space(&start[1..]);
        let shape = match key(self.rest) {
            Some(_) => Shape::Map(self.entries(depth + 1)?.into()),
            None => Shape::List(self.items(depth + 1)?.into()),
        };
        let closing = OPENING.into_iter().zip(CLOSING).find(|pair| start.starts_with(pair.0));
        self.rest = match closing.and_then(|(_, closing)| self.rest.strip_prefix(closing)) {
            Some(rest) => rest,
            None if self.rest.is_empty() => return Err(unexpected(line, "a closing bracket", END)),
            None => return Err(self.refuse(self.rest, MORE_OR_CLOSING)),
        };
        Ok(without_call(Value::new(line, before(start, self.rest), shape)))
    }

    fn entries(&mut self, depth: usize) -> Result<Vec<[Value<'t>; 2]>> {
        let mut entries = Vec::new();
        while let Some((key, rest)) = key(self.rest) {
            let (start, key) = (self.rest, self.scalar(key));
            self.rest = rest;
            entries.push([key, self.value(depth)?]);
            self.comma(start)?;
        }
        Ok(entries)
    }

    fn items(&mut self, depth: usize) -> Result<Vec<Value<'t>>> {
        // Most lists are pairs.
        let mut items = Vec::with_capacity(2);
        while !self.rest.is_empty() && !self.rest.starts_with(CLOSING) {
            let start = self.rest;
            items.push(self.value(depth)?);
            self.comma(start)?;
        }
        Ok(items)
    }

    /// A comma may be left out, but `4-1` is a sum and not two items. `item` is where the last one starts.
    fn comma(&mut self, item: &'t str) -> Result {
        if after_sign(self.rest).is_some() {
            return Err(self.refuse(item, MORE_OR_CLOSING));
        }
        let rest = skip_space(self.rest);
        self.rest = rest.strip_prefix([',', ';']).map_or(rest, skip_space);
        Ok(())
    }

    /// The error for what stands at the start of `text`.
    pub fn refuse(&self, text: &'t str, expected: &'static str) -> ReadError {
        let found = if text.is_empty() { END } else { before(text, skip_line(text)) };
        unexpected(self.source.line(text), expected, found)
    }
}

const MORE_OR_CLOSING: &str = "more like those before, or the bracket that closes them";

/// A key of a map, and the text at its value.
fn key(text: &str) -> Option<(&str, &str)> {
    let rest = after_scalar(text)?;
    let sign = skip_space(rest);
    Some((before(text, rest), skip_space(after_colon(sign).or(sign.strip_prefix('='))?)))
}

pub(super) fn after_scalar(text: &str) -> Option<&str> {
    after_word(text).or_else(|| after_string(text))
}

/// A colon or an arrow.
pub(super) fn after_colon(text: &str) -> Option<&str> {
    let arrow = || ["-->", "->", "=>", "–>", "→"].iter().find_map(|arrow| text.strip_prefix(arrow));
    text.strip_prefix(':').filter(|rest| !rest.starts_with(':')).or_else(arrow)
}

/// A type that an opening bracket follows.
pub(super) fn after_constructor(text: &str) -> Option<&str> {
    let text = Some(text).filter(|text| text.starts_with(char::is_alphabetic))?;
    let rest = skip_parts(text, 16, |text| after_type_part(text).map(skip_blanks));
    rest.starts_with(OPENING).then_some(rest)
}

fn after_type_part(text: &str) -> Option<&str> {
    if let Some(parameters) = text.strip_prefix('<') {
        let rest = skip_parts(parameters, 20, |text| {
            after_word(text)
                .filter(|_| !starts_with_digit(text))
                .or(text.strip_prefix([',', ' ', '<']))
        });
        Some(rest.strip_prefix('>')?.trim_start_matches('>'))
    } else if let Some(index) = text.strip_prefix('[') {
        let rest = index.trim_start_matches(char::is_alphabetic).strip_prefix(']')?;
        let goes_on =
            rest.starts_with(char::is_alphabetic) || skip_blanks(rest).starts_with(['[', '{']);
        goes_on.then_some(rest)
    } else if text.starts_with(char::is_alphabetic) {
        after_word(text)
    } else {
        text.strip_prefix(['!', '.']).or(text.strip_prefix("::"))
    }
}

/// If a text starts with a string that holds only a list of numbers, the text at that list.
pub(crate) fn inside_quoted_list(text: &str) -> Option<&str> {
    let inside =
        Some(skip_blanks(text.strip_prefix(is_quote)?)).filter(|it| it.starts_with(['[', '{']))?;
    let rest = skip_parts(inside, usize::MAX, |text| {
        let mark = text.strip_prefix(|c: char| c.is_ascii_digit() || "[]{},;\n".contains(c));
        mark.or_else(|| after_minus(text)).or_else(|| after_blank(text))
    });
    let is_closed =
        before(inside, rest).trim_end().ends_with([']', '}']) && rest.starts_with(is_quote);
    is_closed.then_some(inside)
}

/// The list that a string of JSON or TOML holds, if it holds one. `string` is as it stands in the source.
pub(super) fn list_in<'t>(source: &Source<'t>, string: &'t str) -> Option<Value<'t>> {
    let mut parser = Parser { source, rest: inside_quoted_list(string)?, is_assigned: false };
    parser.brackets(0).ok().filter(|_| skip_blanks(parser.rest).len() == 1)
}

/// What the parentheses of a call hold, as in `Map([[4, 25]])`.
fn without_call(value: Value) -> Value {
    let is_call = value.text.starts_with('(') && value.items().len() == 1 && !value.is_flat();
    match value.shape {
        Shape::List(items) if is_call => items.into_vec().remove(0),
        _ => value,
    }
}
