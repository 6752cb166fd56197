//! Code to statements: `const snakes = {27: 5};`, `ladder[1] = 38`, `ladder.put(1, 38)`, and the
//! tables of TOML.

use std::collections::{HashMap, HashSet};

use super::literal;
use super::scan::Token::{self, Mark, Word};
use super::scan::{Tokens, has_digit, whole_number};
use super::value::{Shape, Value};
use crate::formats::ReadError;
use crate::formats::error::unexpected;
use crate::formats::vocabulary::{adds, is_name_of_interest, rule};

/// The most tokens in a declaration.
const LONGEST_HEAD: usize = 40;
const OPENING: &str = "[{(";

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
    let tokens = Tokens::new(text);
    let mut code = Code {
        tokens,
        arrays: HashSet::new(),
        tables: HashMap::new(),
        heading: None,
        statements: Vec::new(),
    };
    if text.contains("] =") || text.contains("]=") {
        let starts = std::iter::successors(Some(tokens), |&(mut rest)| rest.next().map(|_| rest));
        code.arrays.extend(starts.filter_map(cell).map(|cell| cell.0));
    }
    while let Some(first) = code.tokens.ahead {
        if !code.tokens.take_mark(";,`$") {
            code.statement(first)?;
        }
    }
    Ok(code.statements)
}

/// `name[index] = value`, if the tokens start so.
fn cell<'t>(mut tokens: Tokens<'t>) -> Option<(&'t str, Body<'t>)> {
    let mut before = |mark| tokens.next().filter(|_| tokens.take_mark(mark));
    let (name, index) = (before("[")?.text()?, before("]")?.number()?);
    let value = tokens.take_mark("=").then(|| tokens.next()?.number())??;
    Some((name, Body::Cell { index, value }))
}

/// Whether a line is TOML's `[snakes]`, `[board.snakes]` or `[[snakes]]`.
fn is_heading(line: &[Token]) -> bool {
    let ([Mark('['), Mark('['), key @ .., Mark(']'), Mark(']')] | [Mark('['), key @ .., Mark(']')]) =
        line
    else {
        return false;
    };
    is_key(key) && key[0].is_name() && key[0].number().is_none()
}

fn is_key(tokens: &[Token]) -> bool {
    let mut parts = tokens.split(|token| token.is_any_of(".-"));
    parts.all(|part| matches!(part, [word] if word.text().is_some()))
}

struct Code<'t> {
    tokens: Tokens<'t>,
    /// The names whose cells are set one by one.
    arrays: HashSet<&'t str>,
    /// By its heading and its dotted key, where each of TOML's tables is in `statements`.
    tables: HashMap<[&'t str; 2], usize>,
    /// The last heading.
    heading: Option<&'t str>,
    statements: Vec<Statement<'t>>,
}

impl<'t> Code<'t> {
    fn statement(&mut self, first: Token<'t>) -> Result<(), ReadError> {
        let (line, head) = (self.tokens.line, self.head(self.tokens.line));
        if let Some((name, body)) = cell(self.tokens) {
            self.tokens.take_text(6);
            self.push(line, name, body);
        } else if is_heading(&head) {
            let heading = self.tokens.take_text(head.len());
            if heading.starts_with("[[") {
                self.tables.remove(&[heading, ""]);
            }
            self.heading = Some(heading);
            self.table(line, "");
        } else if first.is_any_of(OPENING) {
            self.values(Value::text(line, ""), Body::Is)?;
        } else if matches!(head[..], [Word("Explanation" | "explanation"), Mark(':'), ..]) {
            self.prose(line);
        } else if !self.table_entry(line, &head)? && !self.makes_array(line, &head) {
            first
                .is_name()
                .then_some(())
                .ok_or_else(|| unexpected(line, "a name or a bracket", first))?;
            self.named(line, &head)?;
        }
        Ok(())
    }

    /// The tokens up to the end of the line or of the statement, if there are not too many.
    fn head(&self, line: u32) -> Vec<Token<'t>> {
        let mut depth = 0;
        let is_inside = |token: &Token| {
            depth += i32::from(token.is_any_of("([")) - i32::from(token.is_any_of(")]"));
            depth > 0 || *token != Mark(';')
        };
        self.tokens.on_line(line).take_while(is_inside).take(LONGEST_HEAD).collect()
    }

    fn push(&mut self, line: u32, name: &'t str, body: Body<'t>) {
        self.statements.push(Statement { name: Value::text(line, name), body });
    }

    /// The place of the table that has this dotted key under the last heading. It is made if it is new.
    fn table(&mut self, line: u32, key: &'t str) -> usize {
        let (heading, next) = (self.heading.unwrap_or_default(), self.statements.len());
        let place = *self.tables.entry([heading, key]).or_insert(next);
        if place == next {
            let path = if key.is_empty() { heading } else { key };
            let last = path.rsplit('.').next().filter(|last| rule(last).is_some());
            let name = last.unwrap_or(path).trim_matches(['[', ']', '"', '\'', ' ']);
            let body = if path.starts_with("[[") { Body::Gains } else { Body::Is };
            self.push(line, name, body(Value { line, shape: Shape::Map(Vec::new()) }));
        }
        place
    }

    /// Takes a `key = value` under a heading, or `snakes.27 = 5`.
    fn table_entry(&mut self, line: u32, head: &[Token]) -> Result<bool, ReadError> {
        let sign = head.iter().position(|&token| token == Mark('='));
        let Some(sign) = sign.filter(|&sign| is_key(&head[..sign])) else { return Ok(false) };
        let unquoted = |key: &'t str| key.trim_matches(['"', '\'', ' ']);
        let whole_key = self.tokens.clone().take_text(sign);
        let dotted =
            whole_key.rsplit_once('.').filter(|(_, last)| whole_number(unquoted(last)).is_some());
        let Some((path, key)) = dotted.or(self.heading.map(|_| ("", whole_key))) else {
            return Ok(false);
        };
        self.tokens.take_text(sign + 1);
        let (entry, place) =
            ((Value::text(line, unquoted(key)), self.value()?), self.table(line, path));
        if let Body::Is(table) | Body::Gains(table) = &mut self.statements[place].body
            && let Shape::Map(entries) = &mut table.shape
        {
            entries.push(entry);
        }
        Ok(true)
    }

    /// A declaration, an assignment, a call or a title.
    fn named(&mut self, line: u32, head: &[Token<'t>]) -> Result<(), ReadError> {
        let find = |mark, stops| {
            head.iter()
                .take_while(|token| !token.is_any_of(stops))
                .position(|&token| token == Mark(mark))
        };
        let (sign, opening) =
            (find('=', "{"), head.iter().position(|token| token.is_any_of(OPENING)));
        let assigned = sign.or(find(':', OPENING)).map(|at| at + 1);
        let (head, after) = head.split_at(assigned.or(opening).unwrap_or(head.len()));
        let text = self.tokens.take_text(head.len());

        let all = head.iter().filter_map(|token| token.text());
        let (numbers, words): (Vec<_>, Vec<_>) =
            all.partition(|word| word.starts_with(char::is_numeric));
        let known: Vec<_> =
            words.iter().copied().filter(|word| is_name_of_interest(word)).collect();
        // Sizes in a declaration and a year in a title are harmless; more might be a jump or a rule.
        if numbers.len() > if sign.is_some() { 2 } else { usize::from(known.is_empty()) } {
            return Err(unexpected(line, "numbers inside brackets, or after a name and `=`", text));
        }
        let has_value = sign.is_some() || !after.is_empty() || self.has_literal_ahead();
        let is_call = matches!(head, [.., Mark('.'), Word(method)] if adds(method));
        let is_title = assigned.is_none() && known.is_empty() && !is_call;
        if !has_value || is_title || !numbers.is_empty() {
            self.push(line, text, Body::Nothing);
        }
        let name = match words.iter().rev().nth(is_call.into()) {
            _ if !has_value => return Ok(()),
            _ if rule(text).is_some() => words.join(" "),
            Some(last) if known.is_empty() && !is_title => last.to_string(),
            _ => known.join(" "),
        };
        let is_added = is_call || head.ends_with(&[Mark('+'), Mark('=')]);
        self.values(Value::text(line, name), if is_added { Body::Gains } else { Body::Is })
    }

    fn has_literal_ahead(&self) -> bool {
        let may_be_heading = || self.tokens.take(3).any(Token::is_name);
        self.tokens.ahead.is_some_and(|token| token.is_any_of(OPENING))
            && !(may_be_heading() && is_heading(&self.head(self.tokens.line)))
    }

    /// Takes `int[] board = new int[30]`, `moves = [-1] * N` or a loop that fills such an array.
    fn makes_array(&mut self, line: u32, head: &[Token<'t>]) -> bool {
        let name =
            head.iter().filter_map(|token| token.text()).find(|word| self.arrays.contains(word));
        let is_loop = head[0] == Word("for") && !self.arrays.is_empty();
        let is_one_more = |pair: &[Token]| {
            matches!(pair, [Mark('+'), Word("1")] | [_, Word("+1" | "n+1" | "N+1")])
        };
        let is_length = |token: Token| matches!(token, Word("n" | "N")) || token.number() > Some(0);
        let pairs =
            head.windows(2).filter(|pair| !is_loop && is_length(pair[1]) && !is_one_more(pair));
        let (mut lengths, has_one_more) =
            (pairs.map(|pair| pair[1]), head.windows(2).any(is_one_more));
        let length = lengths.next().or((has_one_more && !is_loop).then_some(Word("n")));
        let is_entry = |pair: &[Token]| pair[0].number().is_some() && pair[1] == Mark(':');
        let has_data = lengths.any(|other| Some(other) != length) || head.windows(2).any(is_entry);
        let is_unfinished = head.len() == LONGEST_HEAD || head[head.len() - 1].is_any_of("{[,=");
        if name.is_none() && !is_loop || has_data || is_unfinished {
            return false;
        }
        let text = self.tokens.take_text(head.len());
        self.push(line, name.unwrap_or_default(), Body::Makes { text, length, has_one_more });
        true
    }

    /// Takes the `Explanation:` under a judge's sample, up to the next line that has data.
    fn prose(&mut self, line: u32) {
        let below =
            self.tokens.rest.lines().skip(1).take_while(|text| !text.contains(['[', '{', '=']));
        let (last, mut ahead) = (line + below.count() as u32, self.tokens);
        let count =
            std::iter::from_fn(|| if ahead.line <= last { ahead.next() } else { None }).count();
        let text = self.tokens.take_text(count);
        self.push(line, text, Body::Nothing);
    }

    /// The value after a name. Several in a row are the rows of one list, or a matrix each.
    fn values(
        &mut self,
        name: Value<'t>,
        body: fn(Value<'t>) -> Body<'t>,
    ) -> Result<(), ReadError> {
        let mut values = vec![self.value()?];
        loop {
            if let Some(Word("as" | "satisfies")) = self.tokens.ahead {
                let is_type = |token: &&Token| token.is_name() || token.text().is_none();
                self.tokens
                    .take_text(self.head(self.tokens.line).iter().take_while(is_type).count());
            } else if self.has_literal_ahead() {
                values.push(literal::parse(&mut self.tokens, 0)?);
            } else if !self.tokens.take_mark(";,`") {
                break;
            }
        }
        let is_nested =
            |value: &Value| value.first_item().is_some_and(|first| first.as_list().is_some());
        if values.len() > 1 && !values.iter().all(is_nested) {
            values = vec![Value::list(values[0].line, values)];
        }
        for (place, value) in values.into_iter().enumerate() {
            let name =
                Value { line: if place == 0 { name.line } else { value.line }, ..name.clone() };
            self.statements.push(Statement { name, body: body(value) });
        }
        Ok(())
    }

    /// Outside brackets a number may run on: `1,2,2,5`, `1:0.3,2:0.7`, `2024-03-01 09:30`.
    fn value(&mut self) -> Result<Value<'t>, ReadError> {
        let (mut start, value) = (self.tokens, literal::parse(&mut self.tokens, 0)?);
        let runs_on =
            |token: &Token| token.is_any_of(",:-") || token.text().is_some() && !token.is_name();
        let is_number =
            matches!(start.ahead, Some(Word(word)) if has_digit(word)) && value.as_text().is_some();
        if !is_number {
            return Ok(value);
        }
        let text = start.take_text(1 + self.tokens.on_line(value.line).take_while(runs_on).count());
        self.tokens = start;
        Ok(Value::text(value.line, text.trim_end_matches(',')))
    }
}
