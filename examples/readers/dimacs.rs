//! Reads a road network in the `.gr` format of the 9th DIMACS Implementation Challenge.

use ladderwalk::petgraph::graph::{DiGraph, NodeIndex};

/// Above the largest public network, the 24 million junctions of the USA.
const MAX_NODES: usize = 50_000_000;

/// The file's node `k` has index `k - 1`.
pub fn read(text: &str) -> Result<DiGraph<(), i64>, String> {
    let (mut graph, mut promised) = (DiGraph::new(), None);
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        let wrong = |expected: &str| format!("line {number}: expected {expected}, found {line:?}");
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] => {}
            [first, ..] if first.starts_with('c') => {}
            ["p", "sp", nodes, arcs] if promised.is_none() => {
                let nodes = nodes.parse().ok().filter(|&nodes| nodes <= MAX_NODES);
                for _ in 0..nodes.ok_or_else(|| wrong("at most 50,000,000 nodes"))? {
                    graph.add_node(());
                }
                promised = Some(arcs.parse::<usize>().map_err(|_| wrong("a number of arcs"))?);
            }
            ["a", from, to, length] => {
                let node = |word: &str| {
                    let known = word.parse().ok().filter(|k| (1..=graph.node_count()).contains(k));
                    known
                        .map(|k| NodeIndex::new(k - 1))
                        .ok_or_else(|| wrong("nodes that `p sp` declares"))
                };
                let length = length.parse().map_err(|_| wrong("a whole length"))?;
                graph.add_edge(node(from)?, node(to)?, length);
            }
            _ => return Err(wrong("`c ...`, one `p sp NODES ARCS`, or `a FROM TO LENGTH`")),
        }
    }
    match promised {
        Some(arcs) if arcs == graph.edge_count() => Ok(graph),
        Some(arcs) => {
            Err(format!("`p sp` declares {arcs} arcs, but there are {}", graph.edge_count()))
        }
        None => Err("there is no `p sp NODES ARCS` line".into()),
    }
}
