//! Two costs, against a list of every loopless path.

use ladderwalk::petgraph::graph::{DiGraph, EdgeIndex, NodeIndex, node_index as n};
use ladderwalk::petgraph::visit::EdgeRef;
use ladderwalk::{Cost, Error, Path, Search, Snapshot};

use crate::common::{Random, check};

type Pair = (u32, u32);
type Fares = DiGraph<(), Pair>;

fn list_costs(
    graph: &Fares,
    path: &mut Vec<NodeIndex>,
    cost: Pair,
    to: &[NodeIndex],
    costs: &mut Vec<Pair>,
) {
    let at = path[path.len() - 1];
    costs.extend(to.contains(&at).then_some(cost));
    for edge in graph.edges(at) {
        if !path.contains(&edge.target()) {
            path.push(edge.target());
            list_costs(
                graph,
                path,
                (cost.0 + edge.weight().0, cost.1 + edge.weight().1),
                to,
                costs,
            );
            path.pop();
        }
    }
}

/// `part` makes a whole number into a cost.
fn agrees<C: Cost>(
    graph: &Fares,
    (from, to): (&[NodeIndex], &[NodeIndex]),
    front: &[Pair],
    part: fn(u32) -> C,
) {
    let whole = |path: Path<(C, C)>| {
        assert!(from.contains(&path.source()) && to.contains(&path.target()));
        assert!((1..path.nodes().len()).all(|at| !path.nodes()[..at].contains(&path.nodes()[at])));
        assert!(
            path.edges()
                .iter()
                .zip(path.nodes().windows(2))
                .all(|(&edge, step)| graph.edge_endpoints(edge) == Some((step[0], step[1])))
        );
        let costs = || path.edges().iter().map(|&edge| graph[edge]);
        assert!(
            costs().map(|(a, b)| (part(a), part(b))).try_fold(Cost::ZERO, Cost::checked_add)
                == Some(path.cost())
        );
        costs().fold((0, 0), |sum, cost| (sum.0 + cost.0, sum.1 + cost.1))
    };
    let snapshot = Snapshot::new(graph, |e| (part(e.weight().0), part(e.weight().1))).unwrap();
    let mut search = Search::weighted(graph, |e| (part(e.weight().0), part(e.weight().1)));
    assert_eq!(Vec::from_iter(search.trade_offs(from, to).map(Result::unwrap).map(whole)), front);
    for budget in 0..12 {
        let found = snapshot.search().path_within(from, to, part(budget)).unwrap();
        assert_eq!(found.map(whole), front.iter().copied().find(|cost| cost.1 <= budget));
    }
    let cheap = search.max_cost((part(5), part(4))).trade_offs(from, to);
    assert!(
        cheap
            .map(Result::unwrap)
            .map(whole)
            .eq(front.iter().copied().filter(|&cost| cost <= (5, 4)))
    );
}

#[test]
fn the_trade_offs_are_the_pairs_that_no_path_beats() {
    fn property(mut random: Random) {
        let (nodes, mut graph) = (1 + random.below(8), Fares::new());
        (0..nodes).for_each(|_| _ = graph.add_node(()));
        for _ in 0..random.below(4 * nodes) {
            let cost = [(); 2].map(|()| random.pick(&[0, 0, 1, 1, 2, 3, 6, 7]));
            graph.add_edge(n(random.below(nodes)), n(random.below(nodes)), cost.into());
        }
        let [from, to] = [(); 2].map(|()| {
            Vec::from_iter((0..random.pick(&[1, 1, 1, 2])).map(|_| n(random.below(nodes))))
        });
        let mut costs = Vec::new();
        from.iter()
            .for_each(|&source| list_costs(&graph, &mut vec![source], (0, 0), &to, &mut costs));
        costs.sort_unstable();
        costs.dedup_by(|later, kept| later.1 >= kept.1);
        agrees(&graph, (&from, &to), &costs, |whole| whole);
        agrees(&graph, (&from, &to), &costs, |whole| f64::from(whole) / 10.0);
        agrees(&graph, (&from, &to), &costs, |whole| whole as f32 * 0.7);
    }
    check(1500, property as fn(Random));
}

#[test]
fn a_bad_part_or_budget_is_an_error() {
    let line = DiGraph::<(), ()>::from_edges([(0, 1), (1, 2)]);
    let error = |cost: (f64, f64), budget| {
        Search::weighted(&line, |e| if e.id() == EdgeIndex::new(1) { cost } else { (1.0, 1.0) })
            .path_within(n(0), n(1), budget)
            .unwrap_err()
    };
    assert!(matches!(error((1.0, -1.0), 9.0), Error::NegativeCost { from: 1, to: 2, .. }));
    assert!(matches!(error((1.0, f64::NAN), 9.0), Error::InvalidCost { from: 1, to: 2, .. }));
    assert_eq!(error((1.0, 1.0), f64::NAN), Error::InvalidMaxCost);
}

#[test]
fn an_overflow_is_an_error_only_where_it_hides_an_answer() {
    let graph = DiGraph::<(), (u8, u8)>::from_edges([
        (0, 2, (9, 9)),
        (0, 1, (200, 1)),
        (1, 2, (200, 1)),
        (0, 3, (1, 200)),
        (3, 2, (1, 200)),
    ]);
    let mut search = Search::weighted(&graph, |e| *e.weight());
    assert_eq!(search.path_within(n(0), n(2), 255).unwrap().unwrap().cost(), (9, 9));
    assert!(matches!(search.path_within(n(0), n(2), 5), Err(Error::Overflow { .. })));
    assert_eq!(search.path_within(n(0), n(2), 1), Ok(None));
    assert!(matches!(
        Vec::from_iter(search.trade_offs(n(0), n(2)))[..],
        [Err(Error::Overflow { .. })]
    ));
}

#[test]
fn trade_offs_that_double_at_each_step_come_lazily_and_then_meet_the_limit() {
    let graph = DiGraph::<(), (u64, u64)>::from_edges(
        (0..40).flat_map(|at| [(at, at + 1, (1 << at, 0)), (at, at + 1, (0, 1 << at))]),
    );
    let found = Vec::from_iter(
        Search::weighted(&graph, |e| *e.weight()).max_labels(5000).trade_offs(n(0), n(40)),
    );
    assert!(matches!(found.last(), Some(Err(Error::TooManyLabels { limit: 5000, .. }))));
    assert!(
        found.len() > 50
            && (0..).zip(found.iter().flatten()).all(|(first, path)| path.cost().0 == first)
    );
}

#[test]
fn paths_join_only_where_they_meet_and_their_sum_fits() {
    let line = DiGraph::<(), u8>::from_edges([(0, 1, 100), (1, 2, 100), (2, 3, 100)]);
    let leg =
        |from, to| Search::weighted(&line, |e| *e.weight()).path(n(from), n(to)).unwrap().unwrap();
    assert_eq!(
        [leg(0, 1).join(leg(1, 2)), leg(0, 1).join(leg(2, 3)), leg(0, 2).join(leg(2, 3))],
        [Some(leg(0, 2)), None, None]
    );
}
