//! Every call against `Search`.

use std::fmt::Debug;
use std::ops::ControlFlow;

use ladderwalk::petgraph::graph::{DiGraph, Graph, node_index as n};
use ladderwalk::petgraph::stable_graph::StableDiGraph;
use ladderwalk::{Error, Hierarchy, Snapshot};

use crate::case::{EitherWay, shrinking};
use crate::checks::agrees;
use crate::common::{Random, check};
use crate::drawn::{case_agrees, index_of, larger_case};

#[test]
fn integers_and_floats() {
    shrinking!(Drawn, |random| larger_case(random, &[0, 0, 1, 1, 2, 3, 7], 25, 4));
    fn property(Drawn(case): Drawn) {
        case_agrees(&case, |whole| whole, |cost| cost);
        case_agrees(&case, |whole| whole + 1, |cost| cost);
        case_agrees(&case, |whole| whole as f64 / 10.0, |cost| (cost * 10.0).round());
    }
    check(600, property as fn(Drawn));
}

#[test]
fn graphs_with_no_hierarchy_to_find() {
    fn property(mut random: Random) {
        case_agrees(
            &larger_case(&mut random, &[0, 9, 10, 11, 12, 13, 14, 15], 500, 9),
            |whole| whole,
            |cost| cost,
        );
    }
    check(8, property as fn(Random));
    let clique = (0..160 * 160).map(|pair| (pair / 160, pair % 160, 1 + pair * 7919 % 100));
    let stars = (2..20_000)
        .flat_map(|leaf| [(leaf % 2, leaf, leaf % 7), (leaf, 0, 3), (leaf, 1, leaf % 5)]);
    let cube =
        (0..4096).flat_map(|at| [1, 16, 256].map(|step| (at, (at + step) % 4096, 1 + at % 9)));
    EitherWay::set_directed(true);
    for edges in [Vec::<(u32, u32, u32)>::from_iter(clique), stars.collect(), cube.collect()] {
        let graph =
            Graph::from_edges(edges.into_iter().map(|(a, b, cost)| (a, b, i64::from(cost))));
        agrees(&graph, &index_of(&graph), (&[n(5), n(77)], &[n(9), n(150)]), |cost| cost);
    }
}

#[test]
fn bad_costs_and_nodes_are_refused_and_closed_edges_left_out() {
    let mut graph = StableDiGraph::<(), f64>::from_edges([(0, 2, 1.0), (2, 3, -1.0), (0, 3, 5.0)]);
    graph.remove_node(n(1));
    assert!(matches!(
        Hierarchy::new(&graph, |e| *e.weight()),
        Err(Error::NegativeCost { from: 2, to: 3, .. })
    ));
    assert!(matches!(
        Hierarchy::new(&graph, |e| e.weight().sqrt()),
        Err(Error::InvalidCost { .. })
    ));
    let index =
        Hierarchy::filtered(&graph, |e| Some(*e.weight()).filter(|&cost| cost > 0.0)).unwrap();
    assert_eq!((index.cost(n(0), n(3)), index.tree(n(0)).unwrap().len()), (Ok(Some(5.0)), 3));
    assert!(matches!(index.path(n(0), n(1)), Err(Error::UnknownNode { .. })));
}

#[test]
fn progress_rises_to_one_and_can_stop_the_work() {
    let snapshot =
        Snapshot::hops(&DiGraph::<(), ()>::from_edges((0..60_000).map(|at| (at, at + 1)))).unwrap();
    let mut shares = Vec::new();
    let follow = |share| {
        shares.push(share);
        ControlFlow::Continue(())
    };
    assert_eq!(
        Hierarchy::from_snapshot(snapshot.clone(), follow).unwrap().cost(n(7), n(50_007)),
        Ok(Some(50_000))
    );
    assert!(
        shares.len() > 2 && shares.is_sorted() && shares[shares.len() - 1] == 1.0,
        "{shares:?}"
    );
    let stop = |share| if share > 0.0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    assert_eq!(Hierarchy::from_snapshot(snapshot, stop).err(), Some(Error::Cancelled));
}
