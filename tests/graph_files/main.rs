//! Graph files, against Graphviz and as people write them.

#[path = "../common/mod.rs"]
mod common;

mod dot;
mod forms;
mod refusals;

use ladderwalk::graph_file::GraphFile;
use ladderwalk::petgraph::visit::EdgeRef;

/// Each edge of the graph as `from>to cost`, by the names of its ends.
fn edges(file: &GraphFile) -> Vec<String> {
    let graph = file.graph().unwrap();
    let show = |edge: ladderwalk::petgraph::graph::EdgeReference<f64>| {
        format!("{}>{} {}", graph[edge.source()], graph[edge.target()], edge.weight())
    };
    graph.edge_references().map(show).collect()
}
