//! The fixtures, through every call, on each filtered, reversed and undirected view of every graph type.
//!
//! It builds the whole search for each of some sixty types, which takes longer than all the other
//! tests together. So it runs only when it is named: `cargo test --test adaptors`.
#![allow(
    dead_code,
    unused_imports,
    unused_macros,
    reason = "it uses a part of the modules that it borrows"
)]

#[path = "search/case.rs"]
mod case;
mod common;
#[path = "search/fixtures.rs"]
mod fixtures;
#[path = "search/oracle.rs"]
mod oracle;

use ladderwalk::petgraph::visit::{
    EdgeFiltered, EdgeRef, NodeFiltered, Reversed, UndirectedAdaptor,
};

use crate::case::Case;
use crate::fixtures::{DECOY, cases, check_view, for_each_graph_type, weighted_edges};

fn reversed(case: &Case) -> Case {
    Case { edges: case.edges.iter().map(|&(a, b, cost)| (b, a, cost)).collect(), ..case.clone() }
}

/// Runs a graph type under each filter and, if it turns, reversed and undirected too.
macro_rules! views {
    ($name:ident: $build:expr, directed: $directed:expr, simple: $simple:expr $(, $turns:ident)?) => {
        #[test]
        fn $name() {
            for case in &cases($directed, $simple) {
                $(
                    let (graph, ids) = $build(case.nodes, &weighted_edges(case, false));
                    $turns!(case, &graph, &ids);
                )?

                let (graph, mut ids) = $build(case.nodes + 1, &weighted_edges(case, true));
                let hidden = ids.pop().unwrap();
                let view = NodeFiltered::from_fn(&graph, |node| node != hidden);
                check_view(case, &view, &ids);
                $($turns!(case, &view, &ids);)?

                ids.push(hidden);
                let case = &Case { nodes: case.nodes + 1, ..case.clone() };
                let view = EdgeFiltered::from_fn(&graph, |edge| *EdgeRef::weight(&edge) != DECOY);
                check_view(case, &view, &ids);
                $($turns!(case, &view, &ids);)?
            }
        }
    };
}

macro_rules! turns {
    ($case:expr, $view:expr, $ids:expr) => {
        check_view(&reversed($case), Reversed($view), $ids);
        check_view(&Case { directed: false, ..$case.clone() }, UndirectedAdaptor($view), $ids);
    };
}

for_each_graph_type!(views);
