//! Holds every call to brute force, on each form that a search of one graph can take.

use ladderwalk::petgraph::graph::{EdgeIndex, EdgeReference, Graph};
use ladderwalk::petgraph::visit::EdgeRef;
use ladderwalk::{Search, Snapshot};

use crate::case::{Case, EitherWay};
use crate::helpers::n;
use crate::oracle::{Oracle, Whole};

pub fn agrees<C: Whole>(case: &Case) {
    EitherWay::set_directed(case.directed);
    let mut graph = Graph::<(), i64, EitherWay>::default();
    let ids: Vec<_> = (0..case.nodes).map(|_| graph.add_node(())).collect();
    graph.extend_with_edges(case.edges.iter().map(|&(a, b, cost)| (n(a), n(b), cost)));
    let (ids, place) = (&ids[..], &|edge: EdgeIndex| edge.index());
    let cost = |e: EdgeReference<i64>| C::new(*e.weight());
    let oracle = Oracle::new(case.clone());
    oracle.check(Search::weighted(&graph, cost), ids, place);
    oracle.check(Snapshot::new(&graph, cost).unwrap().search(), ids, place);

    // The same graph with a closed copy of each edge, the other way round.
    let mut doubled = graph.clone();
    doubled.extend_with_edges(case.edges.iter().map(|&(a, b, _)| (n(b), n(a), 0)));
    let if_open = |e: EdgeReference<i64>| (e.id().index() < case.edges.len()).then(|| cost(e));
    oracle.check(Search::filtered(&doubled, if_open), ids, place);
    // And a snapshot that is changed from all open, or all closed, to the same.
    let mut changed =
        Snapshot::filtered(&doubled, |_| (case.edges.len().is_multiple_of(2)).then_some(C::new(1)))
            .unwrap();
    changed.search().bidirectional(ids[0], ids[case.nodes - 1]).unwrap();
    for edge in doubled.edge_references() {
        match if_open(edge) {
            Some(cost) => changed.set_cost(edge.id(), cost).unwrap(),
            None => changed.close(edge.id()).unwrap(),
        }
    }
    oracle.check(changed.search(), ids, place);

    let edges = case.edges.iter().map(|&(a, b, _)| (a, b, 1)).collect();
    let max_cost = case.max_cost.map(|limit| limit.rem_euclid(3));
    let oracle = Oracle::new(Case { edges, max_cost, ..case.clone() });
    oracle.check(Search::hops(&graph), ids, place);
    oracle.check(Snapshot::hops(&graph).unwrap().search(), ids, place);
}

/// A test for each line: its name, the type of cost, and the costs to draw from.
macro_rules! properties {
    ($($name:ident: $type:ty, $costs:expr;)*) => {$(
        #[test]
        fn $name() {
            shrinking!(Drawn, |random| random_case(random, &$costs));
            check(1500, (|Drawn(case)| agrees::<$type>(&case)) as fn(Drawn));
        }
    )*};
}
pub(crate) use properties;
