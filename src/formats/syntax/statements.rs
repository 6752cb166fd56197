//! Code to statements: `const snakes = {27: 5};`, `ladder[1] = 38`, `ladder.put(1, 38)`.

use std::collections::HashSet;

use super::literal::Parser;
use super::scan::{Token, has_digit, tokens};
use super::value::{Shape, Value};
use crate::formats::ReadError;
use crate::formats::error::unexpected;
use crate::formats::readers::vocabulary::{adds, is_name_of_interest};

/// The most tokens in a declaration.
const LONGEST_HEAD: usize = 40;

pub(crate) struct Statement<'t> {
    /// Its text is empty if there is no name.
    pub name: Value<'t>,
    pub body: Body<'t>,
}

pub(crate) enum Body<'t> {
    /// `name = value`.
    Is(Value<'t>),
    /// `name.put(value)`.
    Gains(Value<'t>),
    /// `name[index] = value`.
    Cell { index: i64, value: i64 },
    /// What makes or fills an array whose cells are set later, with its length as written.
    Makes { text: &'t str, length: Option<Token<'t>>, has_one_more: bool },
    /// Text that holds no data, such as a title. It stands as the name.
    Nothing,
}

pub(crate) fn parse(text: &str) -> Result<Vec<Statement<'_>>, ReadError> {
    let mut scan = tokens(text);
    let starts = std::iter::from_fn(|| Some((scan, scan.next()?).0));
    let may_have_cells = text.contains("] =") || text.contains("]=");
    let arrays = starts.take_while(|_| may_have_cells);
    let arrays = arrays.filter_map(|start| Some(cell(start.map(|next| next.1))?.0)).collect();
    let mut code = Code { parser: Parser::new(text), arrays, statements: Vec::new() };
    while let Some((line, token)) = code.parser.tokens.clone().next() {
        match token {
            Token::Mark(';' | ',' | '`' | '$') => _ = code.parser.next(),
            Token::Mark('[' | '{' | '(') => code.values(Value::text(line, ""), Body::Is)?,
            _ if token.text().is_some_and(|word| !word.starts_with(char::is_numeric)) => {
                code.named(line)?
            }
            _ => {
                code.parser.next();
                return Err(code.parser.found(Some(token), "a name or a bracket"));
            }
        }
    }
    Ok(code.statements)
}

/// `name[index] = value`, if the tokens start so.
fn cell<'t>(mut tokens: impl Iterator<Item = Token<'t>>) -> Option<(&'t str, i64, i64)> {
    let mut before = |mark| tokens.next().filter(|_| tokens.next() == Some(Token::Mark(mark)));
    let (name, index) = (before('[')?.text()?, before(']')?.number()?);
    tokens.next().filter(|&token| token == Token::Mark('='))?;
    Some((name, index, tokens.next()?.number()?))
}

struct Code<'t> {
    parser: Parser<'t>,
    /// The names whose cells are set one by one.
    arrays: HashSet<&'t str>,
    statements: Vec<Statement<'t>>,
}

impl<'t> Code<'t> {
    /// The tokens up to the end of the line or of the statement, if there are not too many.
    fn head(&self, line: u32) -> Vec<Token<'t>> {
        let mut depth = 0;
        let is_inside = |token: &Token| {
            depth += i32::from(matches!(token, Token::Mark('(' | '[')))
                - i32::from(matches!(token, Token::Mark(')' | ']')));
            depth > 0 || *token != Token::Mark(';')
        };
        let on_line = self.parser.tokens.take_while(|next| next.0 == line).map(|next| next.1);
        on_line.take_while(is_inside).take(LONGEST_HEAD).collect()
    }

    /// Takes so many tokens, and gives their text.
    fn take(&mut self, count: usize) -> &'t str {
        let earlier = self.parser;
        (0..count).for_each(|_| _ = self.parser.next());
        self.parser.text_since(earlier)
    }

    fn push(&mut self, line: u32, name: &'t str, body: Body<'t>) {
        self.statements.push(Statement { name: Value::text(line, name), body });
    }

    /// A statement that starts with a word.
    fn named(&mut self, line: u32) -> Result<(), ReadError> {
        let head = self.head(line);
        if let Some((name, index, value)) = cell(head.iter().copied()) {
            self.take(6);
            self.push(line, name, Body::Cell { index, value });
            return Ok(());
        }
        if self.makes_array(line, &head) || self.is_prose(line, &head) {
            return Ok(());
        }
        let is_opening = |token: &Token| matches!(token, Token::Mark('[' | '{' | '('));
        let before_data = head.iter().take_while(|&&token| token != Token::Mark('{'));
        let sign = before_data.clone().position(|&token| token == Token::Mark('='));
        let colon = || {
            head.iter()
                .take_while(|token| !is_opening(token))
                .position(|&token| token == Token::Mark(':'))
        };
        let assigned = sign.or_else(colon).map(|at| at + 1);
        let head = &head[..assigned.or(head.iter().position(is_opening)).unwrap_or(head.len())];
        let text = self.take(head.len());

        let (numbers, words): (Vec<_>, Vec<_>) = head
            .iter()
            .filter_map(|token| token.text())
            .partition(|word| word.starts_with(char::is_numeric));
        let known: Vec<_> =
            words.iter().copied().filter(|word| is_name_of_interest(word)).collect();
        // Sizes in a declaration and a year in a title are harmless; more might be a jump or a rule.
        if numbers.len() > if sign.is_some() { 2 } else { usize::from(known.is_empty()) } {
            return Err(unexpected(line, "numbers inside brackets, or after a name and `=`", text));
        }
        let is_heading = sign.is_none() && self.head(line).is_empty();
        let has_value = assigned.is_some() && !is_heading
            || self.parser.peek().as_ref().is_some_and(is_opening);
        let (is_call, is_sum) = match head {
            [.., Token::Mark('.'), Token::Word(method)] => (has_value && adds(method), false),
            _ => (false, head.ends_with(&[Token::Mark('+'), Token::Mark('=')])),
        };
        let is_title = assigned.is_none() && known.is_empty() && !is_call;
        if !has_value || is_title || !numbers.is_empty() {
            self.push(line, text, Body::Nothing);
        }
        let name = match known[..] {
            _ if !has_value => return Ok(()),
            [] if is_title => Value::text(line, ""),
            [] => {
                Value::text(line, words.into_iter().rev().nth(is_call.into()).unwrap_or_default())
            }
            [name] => Value::text(line, name),
            _ => Value::text(line, known.join(" ")),
        };
        self.values(name, if is_call || is_sum { Body::Gains } else { Body::Is })
    }

    /// Takes `int[] board = new int[30]`, `moves = [-1] * N` or a loop that fills such an array.
    fn makes_array(&mut self, line: u32, head: &[Token<'t>]) -> bool {
        let name =
            head.iter().filter_map(|token| token.text()).find(|word| self.arrays.contains(word));
        let is_loop = head[0] == Token::Word("for") && !self.arrays.is_empty();
        let is_one_more = |pair: &[Token]| {
            pair[1] == Token::Word("+1") || pair == [Token::Mark('+'), Token::Word("1")]
        };
        let is_length = |token: Token| {
            matches!(token, Token::Word("n" | "N"))
                || token.number().is_some_and(|number| number > 0)
        };
        let lengths: Vec<_> = head
            .windows(2)
            .filter(|pair| !is_loop && is_length(pair[1]) && !is_one_more(pair))
            .map(|pair| pair[1])
            .collect();
        let has_data = lengths.iter().any(|&length| length != lengths[0])
            || head
                .windows(2)
                .any(|pair| pair[0].number().is_some() && pair[1] == Token::Mark(':'));
        let is_unfinished = head.len() == LONGEST_HEAD
            || matches!(head.last(), Some(Token::Mark('{' | '[' | ',' | '=')));
        if name.is_none() && !is_loop || has_data || is_unfinished {
            return false;
        }
        let has_one_more = head.windows(2).any(is_one_more)
            || head.iter().any(|token| matches!(token, Token::Word("n+1" | "N+1")));
        let length = lengths
            .first()
            .copied()
            .or(has_one_more.then_some(Token::Word("n")))
            .filter(|_| !is_loop);
        let text = self.take(head.len());
        self.push(line, name.unwrap_or_default(), Body::Makes { text, length, has_one_more });
        true
    }

    /// Takes the `Explanation:` under a judge's sample, up to the next line that has data.
    fn is_prose(&mut self, line: u32, head: &[Token]) -> bool {
        if !matches!(head, [Token::Word(word), Token::Mark(':'), ..] if word.eq_ignore_ascii_case("explanation"))
        {
            return false;
        }
        let earlier = self.parser;
        let prose = earlier.tokens.rest.trim_start().lines().enumerate();
        let lines = prose
            .take_while(|(number, text)| *number == 0 || !text.contains(['[', '{', '=']))
            .count();
        let count = earlier.tokens.take_while(|next| next.0 < line + lines as u32).count();
        let text = self.take(count);
        self.push(line, text, Body::Nothing);
        true
    }

    /// The value after a name. Several in a row are the rows of one list, or a matrix each.
    fn values(
        &mut self,
        name: Value<'t>,
        body: fn(Value<'t>) -> Body<'t>,
    ) -> Result<(), ReadError> {
        let mut values = vec![self.scalar_or_literal()?];
        loop {
            match self.parser.peek() {
                Some(Token::Mark(';' | ',' | '`')) => _ = self.parser.next(),
                Some(Token::Word("as" | "satisfies"))
                    if !self.head(self.parser.line).is_empty() =>
                {
                    let is_type = |token: &&Token| {
                        !token.text().is_some_and(|word| word.starts_with(char::is_numeric))
                    };
                    self.take(self.head(self.parser.line).iter().take_while(is_type).count());
                }
                Some(Token::Mark('[' | '{' | '(')) => values.push(self.parser.value(0)?),
                _ => break,
            }
        }
        let is_nested = |value: &Value| {
            value.as_list().and_then(<[_]>::first).is_some_and(|first| first.as_list().is_some())
        };
        if values.len() > 1 && !values.iter().all(is_nested) {
            values = vec![Value::list(values[0].line, values)];
        }
        for (place, value) in values.into_iter().enumerate() {
            let line = if place == 0 { name.line } else { value.line };
            self.statements
                .push(Statement { name: Value { line, ..name.clone() }, body: body(value) });
        }
        Ok(())
    }

    /// Outside brackets a value may run on: `1,2,2,5`, `1:0.3,2:0.7`, `2024-03-01`.
    fn scalar_or_literal(&mut self) -> Result<Value<'t>, ReadError> {
        let (earlier, mut value) = (self.parser, self.parser.value(0)?);
        while value.as_text().is_some_and(has_digit)
            && let [Token::Mark(',' | ':' | '-'), Token::Word(next), ..] = self.head(value.line)[..]
            && next.starts_with(char::is_numeric)
        {
            self.take(2);
            value.shape = Shape::Text(self.parser.text_since(earlier).into());
        }
        Ok(value)
    }
}
