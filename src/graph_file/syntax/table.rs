//! A table with a row for each edge.

use super::cells::{Row, Splitter};
use super::header::{self, Layout, is_comment};
use super::lines::Lines;
use crate::graph_file::attributes::List;
use crate::graph_file::draft::Draft;
use crate::graph_file::error::{Problem, Result};

pub(super) fn parse(text: &str, ends: Option<&[String; 2]>, draft: &mut Draft) -> Result {
    let Layout { separator, body, first_line, header, names, ends } =
        header::find(text, ends, draft)?;
    let intern = |name: &Option<String>| {
        name.as_ref().map(|name| draft.edge_attributes.keys.intern(name)).transpose()
    };
    let keys = names.iter().map(intern).collect::<Result<Vec<_>>>()?;
    // Gephi says in this column whether an edge is directed.
    let kind = names
        .iter()
        .position(|name| name.as_ref().is_some_and(|name| name.eq_ignore_ascii_case("type")));

    let (mut splitter, mut lines) = (Splitter::new(separator, header.is_none()), Lines::new(body));
    let (mut rest, mut row) = (body, Row::new());
    while !rest.is_empty() {
        draft.line = first_line - 1 + lines.at(body.len() - rest.len());
        let written = rest;
        let expected = |what| Problem::expected(what, written.lines().next());
        if header.is_none() && is_comment(rest) {
            rest = rest.split_once('\n').map_or("", |(_, below)| below);
            continue;
        }
        rest = splitter.split(rest, &mut row)?;
        // Tables that were joined repeat their header.
        if row.is_empty() || header.as_ref() == Some(&row) {
            continue;
        }
        if row.len() > keys.len() {
            return Err(expected("no more cells than the first row has"));
        }
        let mut node = |column: usize| match row.get(column).filter(|cell| !cell.is_empty()) {
            Some(id) => draft.node(id, List::default()),
            None => Err(expected("both ends of an edge")),
        };
        let (ends, mut attributes) = ([node(ends[0])?, node(ends[1])?], List::default());
        match &row[..] {
            [_, _, third] if header.is_none() && third.starts_with('{') => {
                for (key, value) in dictionary(third)
                    .ok_or_else(|| expected("a dictionary such as {'weight': 3}"))?
                {
                    draft.edge_attributes.set_named(&mut attributes, key, value)?;
                }
            }
            cells => {
                for (key, cell) in
                    keys.iter().zip(cells).filter_map(|(&key, cell)| key.zip(Some(cell)))
                {
                    draft.edge_attributes.set(&mut attributes, key, cell)?;
                }
            }
        }
        let kind = kind.and_then(|column| row.get(column));
        let is_two_way = kind.is_some_and(|kind| {
            ["undirected", "mutual"].iter().any(|word| word.eq_ignore_ascii_case(kind))
        });
        draft.add_edge(ends, !is_two_way, attributes);
    }
    Ok(())
}

/// The entries of a Python dictionary, which is how networkx writes an edge's attributes by default.
fn dictionary(text: &str) -> Option<Vec<(&str, &str)>> {
    let inside = text.strip_prefix('{')?.strip_suffix('}')?;
    let (mut quote, mut depth, mut is_escaped) = (None, 0_i64, false);
    let entries = inside.split(|c| {
        match (quote, c) {
            _ if std::mem::replace(&mut is_escaped, false) => {}
            (Some(_), '\\') => is_escaped = true,
            (Some(open), _) => quote = quote.filter(|_| c != open),
            (None, '\'' | '"') => quote = Some(c),
            (None, '(' | '[' | '{') => depth += 1,
            (None, ')' | ']' | '}') => depth -= 1,
            (None, _) => return c == ',' && depth == 0,
        }
        false
    });
    fn bare(text: &str) -> &str {
        let text = text.trim();
        // numpy prints its numbers as `np.float64(2.5)`.
        let number =
            text.strip_prefix("np.").and_then(|call| call.split_once('(')?.1.strip_suffix(')'));
        number.unwrap_or(text).trim_matches(['\'', '"'])
    }
    let entries = entries.filter(|entry| !entry.trim().is_empty());
    entries
        .map(|entry| entry.split_once(':').map(|(key, value)| (bare(key), bare(value))))
        .collect()
}
