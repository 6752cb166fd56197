//! Alternatives and trade-offs on other graphs than a `Graph`.

use ladderwalk::petgraph::csr::Csr;
use ladderwalk::petgraph::stable_graph::StableUnGraph;
use ladderwalk::{Grid, Search, Snapshot};

use crate::helpers::{costs, digraph, n, weighted};

type Pair = (u32, u32);

#[test]
fn limits_filters_and_other_kinds_of_graph_are_heeded() {
    let edges = [(0, 1, 50_u64), (0, 2, 55), (0, 3, 60), (1, 4, 50), (2, 4, 55), (3, 4, 60)];
    let graph = digraph(&edges);
    assert_eq!(costs(weighted(&graph).max_cost(119).alternatives(n(0), n(4))), [100, 110]);
    let closed = Search::filtered(&graph, |e| Some(*e.weight()).filter(|&cost| cost != 55));
    assert_eq!(costs(closed.alternatives(n(0), n(4))), [100, 120]);
    assert_eq!(costs(Search::hops(&graph).alternatives(n(0), n(4))), [2, 2, 2]);
    assert_eq!(costs(weighted(&graph).alternatives(n(0), [n(1), n(2)])), [50, 55]);
    let snapshot = Snapshot::new(&graph, |e| *e.weight()).unwrap();
    assert_eq!(costs(snapshot.search().alternatives(n(0), n(4))), [100, 110, 120]);
    let csr = Csr::<(), u64>::from_sorted_edges(&edges).unwrap();
    assert_eq!(costs(weighted(&csr).alternatives(0, 4)), [100, 110, 120]);
}

#[test]
fn ties_on_an_open_map_are_alternatives() {
    let grid = Grid::new(200, 100, |_, _| true).unwrap();
    let found = costs(weighted(&grid).alternatives((0, 0), (199, 99)).take(3));
    assert_eq!(found.len(), 3);
    assert!(found.iter().all(|cost| (cost - found[0]).abs() < 1e-9));
}

#[test]
fn graphs_with_holes_or_without_incoming_edges_work() {
    let mut holed =
        StableUnGraph::<(), Pair>::from_edges([(0, 2, (1, 9)), (2, 3, (1, 9)), (3, 0, (7, 1))]);
    holed.remove_node(n(1));
    assert_eq!(
        Search::weighted(&holed, |e| *e.weight())
            .path_within(n(0), n(3), 17)
            .unwrap()
            .unwrap()
            .nodes(),
        [n(0), n(3)]
    );
    let rows =
        Csr::<(), Pair>::from_sorted_edges(&[(0, 1, (1, 9)), (0, 2, (7, 1)), (1, 2, (1, 9))])
            .unwrap();
    assert_eq!(Search::weighted(&rows, |e| *e.weight()).trade_offs(0, 2).count(), 2);
}
