//! Arrays that are made, and whose cells are then set one by one.

use std::collections::HashSet;

use super::parser::{LONGEST_HEAD, Parser};
use super::statement::Body;
use crate::formats::syntax::scan::Token::{self, Mark, Word};
use crate::formats::syntax::scan::Tokens;

/// The names that have a cell set somewhere in a text.
pub(super) fn array_names(text: &str) -> HashSet<&str> {
    let first = (text.contains("] =") || text.contains("]=")).then(|| Tokens::new(text));
    let starts = std::iter::successors(first, |&(mut rest)| rest.next().map(|_| rest));
    starts.filter_map(|mut tokens| Some(cell(&mut tokens)?.0)).collect()
}

/// Takes `name[index] = value`. Says whether there was one.
pub(super) fn take_cell(parser: &mut Parser) -> bool {
    let mut after = parser.tokens;
    let Some((name, body)) = cell(&mut after) else { return false };
    parser.push(parser.tokens.line, name, body);
    parser.tokens = after;
    true
}

fn cell<'t>(tokens: &mut Tokens<'t>) -> Option<(&'t str, Body<'t>)> {
    let mut before = |mark| tokens.next().filter(|_| tokens.take_mark(mark));
    let (name, index) = (before("[")?.text()?, before("]")?.number()?);
    let value = tokens.take_mark("=").then(|| tokens.next()?.number())??;
    Some((name, Body::Cell { index, value }))
}

/// Takes `int[] board = new int[30]`, `moves = [-1] * N` or a loop that fills one of the `arrays`.
/// Says whether there was one.
pub(super) fn take_making<'t>(
    parser: &mut Parser<'t>,
    head: &[Token<'t>],
    arrays: &HashSet<&str>,
) -> bool {
    let name = head.iter().filter_map(|token| token.text()).find(|word| arrays.contains(word));
    let is_loop = head[0] == Word("for") && !arrays.is_empty();
    let is_one_more =
        |pair: &[Token]| matches!(pair, [Mark('+'), Word("1")] | [_, Word("+1" | "n+1" | "N+1")]);
    let has_one_more = head.windows(2).any(is_one_more);
    let is_length = |token: &Token| matches!(token, Word("n" | "N")) || token.number() > Some(0);
    let others = head.windows(2).filter(|pair| !is_loop && !is_one_more(pair));
    let mut lengths = others.map(|pair| pair[1]).filter(is_length);
    let length = lengths.next().or((has_one_more && !is_loop).then_some(Word("n")));

    let is_entry = |pair: &[Token]| pair[0].number().is_some() && pair[1] == Mark(':');
    let has_data = lengths.any(|other| Some(other) != length) || head.windows(2).any(is_entry);
    let is_unfinished = head.len() == LONGEST_HEAD || head[head.len() - 1].is_any_of("{[,=");
    if name.is_none() && !is_loop || has_data || is_unfinished {
        return false;
    }
    let (line, text) = (parser.tokens.line, parser.tokens.take_text(head.len()));
    parser.push(line, name.unwrap_or_default(), Body::Makes { text, length, has_one_more });
    true
}
