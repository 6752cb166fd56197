//! Costs on turns, against a search of the line graph.

use ladderwalk::petgraph::algo::dijkstra;
use ladderwalk::petgraph::graph::{DiGraph, EdgeIndex, Graph, NodeIndex};
use ladderwalk::{Cost, Error, Snapshot};

use crate::case::{Case, EitherWay, random_case};
use crate::common::{Random, check};
use crate::helpers::{cost, digraph, n, weighted};

type Turn<'a> = &'a dyn Fn(EdgeIndex, NodeIndex, EdgeIndex) -> Option<i64>;

/// Node 0 is the start, and each other node is an edge taken in one direction.
fn by_line_graph(case: &Case, turn: Turn) -> Option<i64> {
    let arcs = Vec::from_iter(
        (0..case.nodes).flat_map(|tail| case.leaving(tail).map(move |arc| (tail, arc))),
    );
    let mut line = DiGraph::<(), i64>::new();
    (0..=arcs.len()).for_each(|_| _ = line.add_node(()));
    for (next, &(at, (leave, _, length))) in (1..).zip(&arcs) {
        line.extend_with_edges(case.from.contains(&at).then_some((0, next, length)));
        for (last, &(_, (arrive, ..))) in (1..).zip(&arcs).filter(|(_, (_, arc))| arc.1 == at) {
            let cost = turn(EdgeIndex::new(arrive), n(at), EdgeIndex::new(leave));
            line.extend_with_edges(cost.map(|cost| (last, next, cost + length)));
        }
    }
    let costs = dijkstra(&line, n(0), None, |e| *e.weight());
    let arrivals = (1..).zip(&arcs).filter(|(_, (_, arc))| case.to.contains(&arc.1));
    let stay = case.from.iter().any(|node| case.to.contains(node)).then_some(0);
    arrivals
        .filter_map(|(last, _)| costs.get(&n(last)).copied())
        .chain(stay)
        .min()
        .filter(|&cost| case.allows(cost))
}

fn agrees<C: Cost>(case: &Case, turn: Turn, convert: fn(i64) -> C, restore: fn(C) -> i64) {
    EitherWay::set_directed(case.directed);
    let mut graph = Graph::<(), C, EitherWay>::default();
    (0..case.nodes).for_each(|_| _ = graph.add_node(()));
    graph.extend_with_edges(case.edges.iter().map(|&(a, b, cost)| (n(a), n(b), convert(cost))));
    let [from, to] =
        [&case.from, &case.to].map(|ends| Vec::from_iter(ends.iter().map(|&node| n(node))));
    let limit = convert(case.max_cost.unwrap_or(1000));
    let converted = |arrive, at, leave| turn(arrive, at, leave).map(convert);
    let snapshot = Snapshot::new(&graph, |e| *e.weight()).unwrap();
    for found in [
        weighted(&graph).max_cost(limit).path_with_turns(&from, &to, converted),
        snapshot.search().max_cost(limit).path_with_turns(&from, &to, converted),
    ] {
        let found = found.unwrap();
        assert_eq!(found.as_ref().map(|path| restore(path.cost())), by_line_graph(case, turn));
        let Some(path) = found else { continue };
        assert!(from.contains(&path.source()) && to.contains(&path.target()));
        let (nodes, edges) = (path.nodes(), path.edges());
        let steps = (0..edges.len()).map(|step| {
            let arc = (edges[step].index(), nodes[step + 1].index());
            let length = case
                .leaving(nodes[step].index())
                .find(|known| (known.0, known.1) == arc)
                .unwrap()
                .2;
            length
                + if step == 0 {
                    0
                } else {
                    turn(edges[step - 1], nodes[step], edges[step]).unwrap()
                }
        });
        assert_eq!(steps.sum::<i64>(), restore(path.cost()));
    }
}

#[test]
fn turns_agree_with_the_line_graph() {
    fn holds(mut random: Random) {
        let case = random_case(&mut random, &[0, 1, 2, 7]);
        let table: Vec<_> =
            (0..97).map(|_| random.pick(&[None, Some(0), Some(0), Some(1), Some(5)])).collect();
        let turn = |a: EdgeIndex, at: NodeIndex, b: EdgeIndex| {
            table[(31 * a.index() + 7 * at.index() + b.index()) % 97]
        };
        agrees(&case, &turn, |cost| cost as u64, |cost| cost as i64);
        agrees(&case, &turn, |cost| cost as f64 / 10.0, |cost| (cost * 10.0).round() as i64);
    }
    check(3000, holds as fn(_));
}

#[test]
fn a_bad_turn_is_named_even_beyond_the_target() {
    let graph = digraph(&[(0, 1, 1.0), (0, 2, 5.0), (2, 3, 1.0), (3, 1, 1.0)]);
    for (bad, target) in [(-9.0, 1), (f64::NAN, 1), (f64::INFINITY, 3)] {
        let found = weighted(&graph)
            .path_with_turns(n(0), n(target), |_, at, _| Some(if at == n(2) { bad } else { 0.0 }));
        assert!(
            matches!(found, Err(Error::InvalidTurnCost { from: 0, at: 2, to: 3, .. })),
            "{found:?}"
        );
    }
    let vouched =
        weighted(&graph)
            .assume_no_negative_costs()
            .path_with_turns(n(0), n(3), |_, _, _| Some(-1.0));
    assert!(matches!(vouched, Err(Error::InvalidTurnCost { at: 2, .. })));
}

#[test]
fn only_an_answer_that_does_not_fit_is_an_overflow() {
    let graph = digraph(&[(0, 1, 1_u8), (1, 2, 100), (1, 3, 1), (3, 4, 200), (5, 0, 1)]);
    let to = |target, turn: Option<u8>| {
        weighted(&graph).path_with_turns(n(0), n(target), move |_, _, _| turn)
    };
    assert_eq!(cost(to(3, Some(200))), 202);
    assert!(matches!(to(2, Some(200)), Err(Error::Overflow { node: 2, .. })));
    assert!(matches!(to(4, Some(50)), Err(Error::Overflow { node: 4, .. })));
    assert_eq!([to(5, Some(200)), to(2, None)], [Ok(None), Ok(None)]);
}
