//! Hierarchies of real road networks.

use ladderwalk::petgraph::graph::node_index as n;
use ladderwalk::{Hierarchy, Search};

use crate::common::{Random, public_roads};

#[path = "../hierarchy/checks.rs"]
mod checks;
use checks::{agrees, follows_changes, guides_rightly, replay};

/// A thousand queries, and then trips among closures and traffic.
fn check_network(file: &str) {
    let graph = public_roads(file);
    let (index, mut random) = (Hierarchy::new(&graph, |e| *e.weight()).unwrap(), Random(1));
    let mut search = Search::weighted(&graph, |e| *e.weight());
    for query in 0..1000 {
        let [from, to, other] = [(); 3].map(|()| n(random.below(graph.node_count())));
        let expected = search.nearest(from, |node| node == to).unwrap().map(|path| path.cost());
        assert_eq!(index.path(from, to).unwrap().map(|path| replay(&graph, &path)), expected);
        assert_eq!(index.cost(from, to), Ok(expected));
        if query % 100 == 0 {
            agrees(&graph, &index, (&[from, other], &[to, other]), |cost| cost);
        }
    }

    guides_rightly(&graph, &index, &mut Random(1), 20, |whole| whole, |cost| cost);
    let traffic = |random: &mut Random, cost: i64| cost * random.pick(&[1, 2, 9]) / 3;
    let batches = [1, 1, 30, 500, graph.edge_count(), 1];
    follows_changes(&graph, &mut index.clone(), &mut Random(1), &batches, traffic, |cost| cost);
    if graph.node_count() < 100_000 {
        let tenths = |whole| whole as f64 / 10.0;
        let index = Hierarchy::new(&graph, |e| tenths(*e.weight())).unwrap();
        let whole = |cost: f64| (cost * 10.0).round() as i64;
        guides_rightly(&graph, &index, &mut Random(2), 20, tenths, whole);
    }
}

#[test]
#[ignore = "needs LADDERWALK_GRAPHS and an optimised build"]
fn rome_and_bremen() {
    ["rome99", "bremen_dist", "bremen_time"].into_iter().for_each(check_network);
}

#[test]
#[ignore = "needs LADDERWALK_GRAPHS and an optimised build"]
fn new_york() {
    check_network("USA-road-d.NY");
}
