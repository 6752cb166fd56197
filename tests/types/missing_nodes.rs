//! A node that the graph does not have, on each type that can lack one in its own way.

use ladderwalk::petgraph::graphmap::DiGraphMap;
use ladderwalk::petgraph::stable_graph::StableDiGraph;
use ladderwalk::petgraph::visit::NodeFiltered;
use ladderwalk::search::{Endpoint, Network, Searchable};
use ladderwalk::{Cost, Error, Search, Snapshot};

use crate::helpers::{digraph, n};

fn refuses<S: Network + Clone>(mut search: Search<S>, known: S::Node, missing: S::Node) {
    for (from, to, side) in [(missing, known, Endpoint::Source), (known, missing, Endpoint::Target)]
    {
        let mut errors = vec![
            search.path(from, to).err(),
            search.path([known, from], [known, to]).err(),
            search.astar(from, to, |_| Cost::ZERO).err(),
            search.bidirectional(from, to).err(),
            search.ties(from, to).err(),
            search.clone().ranked(from, to).next().unwrap().err(),
        ];
        if side == Endpoint::Source {
            errors.extend([search.tree(from).err(), search.nearest(from, |_| true).err()]);
            errors.extend([search.bellman_ford(from).err(), search.negative_cycle(from).err()]);
        }
        for error in errors {
            assert!(matches!(error, Some(Error::UnknownNode { endpoint, .. }) if endpoint == side));
        }
    }
    assert!(search.tree(known).unwrap().cost(missing).is_none());
    let table = search.all_pairs().unwrap();
    assert!(table.path(known, missing).is_none() && table.cost(missing, missing).is_none());
    assert!(search.path(known, known).unwrap().is_some());
}

fn is_missing<G: Searchable>(graph: G, known: G::NodeId, missing: G::NodeId) {
    refuses(Search::hops(graph), known, missing);
    refuses(Search::weighted(graph, |_| 2_usize), known, missing);
    refuses(Snapshot::hops(graph).unwrap().search(), known, missing);
}

#[test]
fn a_missing_node_is_unknown_as_source_and_as_target() {
    let graph = digraph(&[(0, 1, ()), (1, 2, ()), (2, 3, ())]);
    is_missing(&graph, n(0), n(99));
    is_missing(&graph, n(0), ladderwalk::petgraph::graph::NodeIndex::end());
    is_missing(&NodeFiltered::from_fn(&graph, |node| node != n(2)), n(0), n(2));
    let mut stable = StableDiGraph::from(graph);
    stable.remove_node(n(1));
    is_missing(&stable, n(0), n(1));
    is_missing(&DiGraphMap::<_, ()>::from_edges([("a", "b")]), "a", "z");
    is_missing(&DiGraphMap::<_, ()>::from_edges([(10, 20)]), 10, 1);
}
