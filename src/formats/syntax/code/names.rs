//! What starts with words: a declaration, an assignment, a call, a title or some prose.

use super::parser::Parser;
use super::statement::Body;
use crate::formats::ReadError;
use crate::formats::error::unexpected;
use crate::formats::syntax::scan::OPENING;
use crate::formats::syntax::scan::Token::{self, Mark, Word};
use crate::formats::syntax::value::Value;
use crate::formats::vocabulary::{adds, is_name_of_interest, rule};

pub(super) fn take_named<'t>(parser: &mut Parser<'t>, head: &[Token<'t>]) -> Result<(), ReadError> {
    let line = parser.tokens.line;
    if !head[0].is_name() {
        return Err(unexpected(line, "a name or a bracket", head[0]));
    }
    let first_of = |marks| head.iter().position(|token| token.is_any_of(marks));
    let sign = first_of("={").filter(|&at| head[at] == Mark('='));
    let colon = first_of(":[{(").filter(|&at| head[at] == Mark(':'));
    let assigned = sign.or(colon).map(|at| at + 1);
    let (head, after) = head.split_at(assigned.or(first_of(OPENING)).unwrap_or(head.len()));
    let text = parser.tokens.take_text(head.len());

    let numbers = head.iter().filter(|token| token.is_numeral()).count();
    let words: Vec<_> = head.iter().filter(|it| it.is_name()).filter_map(|it| it.text()).collect();
    let known: Vec<_> = words.iter().copied().filter(|word| is_name_of_interest(word)).collect();
    // Sizes in a declaration and a year in a title are harmless; more might be a jump or a rule.
    if numbers > if sign.is_some() { 2 } else { usize::from(known.is_empty()) } {
        return Err(unexpected(line, "numbers inside brackets, or after a name and `=`", text));
    }
    let has_value = sign.is_some() || !after.is_empty() || parser.has_literal_ahead();
    let is_call = matches!(head, [.., Mark('.'), Word(method)] if adds(method));
    let is_title = assigned.is_none() && known.is_empty() && !is_call;
    if !has_value || is_title || numbers > 0 {
        parser.push(line, text, Body::Nothing);
    }
    let name = match words.iter().rev().nth(is_call.into()) {
        _ if !has_value => return Ok(()),
        _ if rule(text).is_some() => words.join(" "),
        Some(last) if known.is_empty() && !is_title => last.to_string(),
        _ => known.join(" "),
    };
    let is_added = is_call || head.ends_with(&[Mark('+'), Mark('=')]);
    parser.take_values(Value::text(line, name), if is_added { Body::Gains } else { Body::Is })
}

/// Takes the `Explanation:` under a judge's sample, up to the next line that has data.
pub(super) fn take_prose(parser: &mut Parser) {
    let below = parser.tokens.rest.lines().skip(1);
    let more = below.take_while(|text| !text.contains(['[', '{', '='])).count() as u32;
    parser.take_remark(parser.tokens.line + more);
}
