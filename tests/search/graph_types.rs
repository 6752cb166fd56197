//! The fixtures, through every call, on every graph type. `tests/adaptors.rs` adds their views.

use ladderwalk::Search;
use ladderwalk::petgraph::visit::{EdgeFiltered, EdgeRef, IntoEdgeReferences, Reversed};

use crate::fixtures::{cases, check_view, for_each_graph_type, weighted_edges};

macro_rules! plain {
    ($name:ident: $build:expr, directed: $directed:expr, simple: $simple:expr $(, turns)?) => {
        #[test]
        fn $name() {
            for case in &cases($directed, $simple) {
                let (graph, ids) = $build(case.nodes, &weighted_edges(case, false));
                check_view(case, &graph, &ids);
            }
        }
    };
}
for_each_graph_type!(plain);

#[test]
fn a_filter_on_edge_ids_holds_on_a_reversed_matrix() {
    let (graph, ids) = builder!(Matrix<Directed>)(2, &[(0, 1, 0), (1, 0, 1)]);
    let view = EdgeFiltered::from_fn(&graph, |edge| edge.id() != (ids[0], ids[1]));
    assert_eq!(view.edge_references().count(), 1);
    let mut search = Search::hops(Reversed(&view));
    assert_eq!(search.path(ids[0], ids[1]).unwrap().unwrap().edges(), [(ids[1], ids[0])]);
    assert_eq!(search.path(ids[1], ids[0]), Ok(None));
}
