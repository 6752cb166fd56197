//! The `.gr` format of the 9th DIMACS Implementation Challenge.

use crate::graph_file::attributes::List;
use crate::graph_file::draft::Draft;
use crate::graph_file::error::{Problem, Result};

/// The lines that are not comments, with their numbers.
fn statements(text: &str) -> impl Iterator<Item = (u32, &str)> {
    (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('c'))
}

pub(super) fn begins(text: &str) -> bool {
    statements(text)
        .next()
        .is_some_and(|(_, line)| matches!(words(line), [Some("p"), Some("sp"), _, Some(_), None]))
}

fn words(line: &str) -> [Option<&str>; 5] {
    let mut words = line.split_whitespace();
    std::array::from_fn(|_| words.next())
}

pub(super) fn parse(text: &str, draft: &mut Draft) -> Result {
    let mut statements = statements(text);
    let (header_line, header) = statements.next().ok_or(Problem::Empty)?;
    draft.line = header_line;
    let counts = match words(header) {
        [Some("p"), Some("sp"), Some(nodes), Some(arcs), None] => {
            nodes.parse().ok().zip(arcs.parse().ok())
        }
        _ => None,
    };
    let (nodes, arcs) =
        counts.ok_or_else(|| Problem::expected("`p sp NODES ARCS`", Some(header)))?;
    draft.check_room(nodes, arcs)?;
    for id in 1..=nodes {
        draft.node(&id.to_string(), List::default())?;
    }
    let key = draft.edge_attributes.keys.intern("length")?;
    for (number, line) in statements {
        draft.line = number;
        let [Some("a"), Some(from), Some(to), Some(length), None] = words(line) else {
            return Err(Problem::expected("`a FROM TO LENGTH`", Some(line)));
        };
        let node = |word: &str| match word.parse::<u32>() {
            Ok(id @ 1..) if id as usize <= nodes => Ok(id - 1),
            _ => Err(Problem::expected(format_args!("a node from 1 to {nodes}"), Some(word))),
        };
        let mut attributes = List::default();
        draft.edge_attributes.set(&mut attributes, key, length)?;
        draft.add_edge([node(from)?, node(to)?], true, attributes);
    }
    if draft.edges.len() != arcs {
        draft.line = header_line;
        return Err(Problem::Syntax(format!(
            "this declares {arcs} arcs, but the file has {}",
            draft.edges.len()
        )));
    }
    Ok(())
}
