//! The fast paths (radix buckets, reading ahead, threads) against a plain search, on
//! graphs large enough to reach them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use ladderwalk::petgraph::graph::{DiGraph, NodeIndex};
use ladderwalk::petgraph::visit::{EdgeRef, Reversed};
use ladderwalk::search::{Network, Tree};
use ladderwalk::{Search, Snapshot};

use crate::common::{Random, check};
use crate::helpers::{digraph, n, weighted};

const NODES: u32 = 40_000;

fn random_graph(random: &mut Random, nodes: u32) -> DiGraph<(), u64> {
    let (spread, base) =
        (random.pick(&[2, 10, 1000, 1 << 20, 1 << 40]), random.pick(&[0, 1, 1 << 33]));
    let mut edge =
        |tail| (tail % nodes, random.between(0, nodes - 1), base + random.below(spread) as u64);
    digraph(&(0..4 * nodes).map(&mut edge).collect::<Vec<_>>())
}

fn plain_dijkstra(graph: &DiGraph<(), u64>, cost: impl Fn(u64) -> u64) -> Vec<Option<u64>> {
    let (mut costs, mut heap) =
        (vec![None; graph.node_count()], BinaryHeap::from([(Reverse(0), n(0))]));
    while let Some((Reverse(so_far), node)) = heap.pop() {
        if costs[node.index()].is_none() {
            costs[node.index()] = Some(so_far);
            heap.extend(
                graph.edges(node).map(|e| (Reverse(so_far + cost(*e.weight())), e.target())),
            );
        }
    }
    costs
}

/// The tree has the expected costs, and each node's edge accounts for its cost.
fn check_tree(graph: &DiGraph<(), u64>, tree: &Tree<u64>, expected: &[Option<u64>]) {
    for node in graph.node_indices() {
        assert_eq!(tree.cost(node), expected[node.index()]);
        if let (Some(parent), Some(edge)) = (tree.parent(node), tree.parent_edge(node)) {
            assert_eq!(graph.edge_endpoints(edge), Some((parent, node)));
            assert_eq!(tree.cost(parent).map(|cost| cost + graph[edge]), tree.cost(node));
        }
    }
}

fn check_costs<S: Network<Node = NodeIndex>>(
    mut search: Search<S>,
    expected: &[Option<u64>],
    whole: impl Fn(S::Cost) -> u64,
) {
    for target in (1..NODES as usize).step_by(9973) {
        let forward = search.path(n(0), n(target)).unwrap().map(|path| whole(path.cost()));
        let both = search.bidirectional(n(0), n(target)).unwrap().map(|path| whole(path.cost()));
        assert_eq!([forward, both], [expected[target]; 2]);
    }
    let tree = search.tree(n(0)).unwrap();
    assert!((0..expected.len()).all(|node| tree.cost(n(node)).map(&whole) == expected[node]));
}

#[test]
fn weighted_searches_agree_with_a_plain_heap() {
    fn property(mut random: Random) {
        let graph = random_graph(&mut random, NODES);
        let expected = plain_dijkstra(&graph, |cost| cost);
        let snapshot = Snapshot::new(&graph, |e| *e.weight()).unwrap();
        let mut search = weighted(&graph);
        for tree in [search.tree(n(0)), search.bellman_ford(n(0)), snapshot.search().tree(n(0))] {
            check_tree(&graph, &tree.unwrap(), &expected);
        }
        check_costs(search, &expected, |cost| cost);
        check_costs(snapshot.search(), &expected, |cost| cost);
        check_costs(Search::weighted(&graph, |e| *e.weight() as f64 / 8.0), &expected, |c| {
            (c * 8.0) as u64
        });
        check_costs(Search::weighted(&graph, |e| u128::from(*e.weight())), &expected, |c| c as u64);
    }
    check(3, property as fn(Random));
}

#[test]
fn breadth_first_searches_agree_with_a_plain_heap() {
    fn property(mut random: Random) {
        let graph = random_graph(&mut random, NODES);
        let expected = plain_dijkstra(&graph, |_| 1);
        check_costs(Search::hops(&graph), &expected, |cost| cost as u64);
        check_costs(Snapshot::hops(&graph).unwrap().search(), &expected, |cost| cost as u64);
    }
    check(4, property as fn(Random));
}

#[test]
fn negative_costs_made_by_potentials_shift_each_cost_by_them() {
    fn property(mut random: Random) {
        let mut graph = random_graph(&mut random, NODES);
        let heights: Vec<_> = (0..NODES).map(|_| random.below(1 << 35) as i64).collect();
        let shift = |from: NodeIndex, to: NodeIndex| heights[to.index()] - heights[from.index()];
        let expected = plain_dijkstra(&graph, |cost| cost);
        let mut search =
            Search::weighted(&graph, |e| *e.weight() as i64 + shift(e.source(), e.target()));
        let tree = search.bellman_ford(n(0)).unwrap();
        for node in graph.node_indices() {
            assert_eq!(
                tree.cost(node),
                expected[node.index()].map(|cost| cost as i64 + shift(n(0), node))
            );
        }

        let (far, cost) = (0..)
            .zip(&expected)
            .filter_map(|(at, cost)| Some((at, (*cost)?)))
            .max_by_key(|x| x.1)
            .unwrap();
        let back = graph.add_edge(n(far), n(0), cost + 1);
        let mut search =
            Search::weighted(&graph, |e| *e.weight() as i64 * if e.id() == back { -1 } else { 1 });
        assert!(search.negative_cycle(n(0)).unwrap().unwrap().edges().contains(&back));
    }
    check(4, property as fn(Random));
}

#[test]
fn a_small_tree_in_a_large_graph_knows_only_its_own_nodes() {
    let graph = DiGraph::<(), ()>::from_edges((0..NODES).map(|at| (at, at + 1)));
    let mut search = Search::hops(&graph).max_cost(2);
    for from in [30_000, 5] {
        let tree = search.tree(n(from)).unwrap();
        assert_eq!(
            [from - 1, from + 2, from + 3].map(|at| tree.cost(n(at))),
            [None, Some(2), None]
        );
    }
}

#[cfg(feature = "rayon")]
#[test]
#[ignore = "slow"]
fn threads_give_the_same_answers() {
    let graph = random_graph(&mut Random(1), 150);
    let snapshot = Snapshot::new(&graph, |e| *e.weight()).unwrap();
    let mut search = snapshot.search();
    let (plain, parallel) = (search.all_pairs().unwrap(), search.par_all_pairs().unwrap());
    let queries: Vec<_> = (0..151 * 151).map(|pair| (n(pair / 151), n(pair % 151))).collect();
    for (&(from, to), answer) in queries.iter().zip(search.par_paths(&queries)) {
        assert_eq!(answer, search.path(from, to));
        assert_eq!(parallel.path(from, to), plain.path(from, to));
    }
}

#[test]
fn many_short_routes_are_ranked_in_order() {
    const ROUTES: u32 = 10_000;
    let graph =
        digraph(&(0..ROUTES).flat_map(|at| [(0, at + 2, at), (at + 2, 1, 1)]).collect::<Vec<_>>());
    let costs = weighted(&graph).ranked(n(0), n(1)).map(|path| path.unwrap().cost());
    assert!(costs.eq(1..=ROUTES));
}

#[test]
fn ranking_misses_no_path_as_the_part_that_it_reads_grows() {
    fn property(mut random: Random) {
        let graph = random_graph(&mut random, 300);
        let search = || weighted(&graph);
        let ranked: Vec<_> = search().ranked(n(0), n(1)).take(60).map(Result::unwrap).collect();
        let ours: Vec<_> = ranked.iter().map(|path| path.cost()).collect();
        assert_eq!(ranked.iter().collect::<std::collections::HashSet<_>>().len(), ranked.len());

        // Every loopless path up to the last one's cost, by a depth-first search.
        let left = weighted(Reversed(&graph)).tree(n(1)).unwrap();
        let (mut expected, mut open) = (Vec::new(), vec![(vec![n(0)], 0)]);
        while let Some((nodes, cost)) = open.pop() {
            let last = nodes[nodes.len() - 1];
            if left.cost(last).is_none_or(|left| Some(&(cost + left)) >= ours.last()) {
                continue;
            }
            expected.extend((last == n(1)).then_some(cost));
            let onward = graph.edges(last).filter(|e| !nodes.contains(&e.target()));
            open.extend(onward.map(|e| ([&nodes[..], &[e.target()]].concat(), cost + e.weight())));
        }
        expected.sort_unstable();
        assert_eq!(ours[..ours.partition_point(|cost| Some(cost) < ours.last())], expected);
    }
    check(40, property as fn(Random));
}

#[test]
fn rough_order_agrees_with_exact_order_on_costs_of_every_spread() {
    fn property(mut random: Random) {
        let (nodes, bits) = (random.between(2, 1500), random.pick(&[1, 4, 12, 40]));
        let mut edge = |tail| {
            let size = 1 << random.below(bits);
            (tail % nodes, random.between(0, nodes - 1), random.below(size + 1) as u64)
        };
        let graph = digraph(&(0..5 * nodes).map(&mut edge).collect::<Vec<_>>());
        let expected = plain_dijkstra(&graph, |cost| cost);
        let mut search = weighted(&graph);
        check_tree(&graph, &search.tree(n(0)).unwrap(), &expected);
        let table = search.table(n(0), [n(0), n(1)]).unwrap();
        assert_eq!(
            [search.path(n(0), n(1)).unwrap().map(|path| path.cost()), table.cost(n(0), n(1))],
            [expected[1]; 2]
        );

        let mut tenths = Search::weighted(&graph, |e| *e.weight() as f32 / 10.0);
        let tree = tenths.tree(n(0)).unwrap();
        assert!(
            tenths
                .reach(n(0))
                .map(Result::unwrap)
                .all(|(node, cost)| tree.cost(node) == Some(cost))
        );
    }
    check(150, property as fn(Random));
}

#[test]
fn no_graph_makes_rough_order_quadratic() {
    // One dear edge makes the first bucket hold everything. Along the chain, each node then gives
    // the hub a better cost, and with it all that the hub leads to.
    const SIZE: u32 = 5000;
    let mut edges = vec![(0, 1, 1 << 60), (0, 3, 1)];
    for at in 0..SIZE {
        edges.extend([
            (3 + at, 4 + at, 1),
            (3 + at, 2, 3 * u64::from(SIZE - at)),
            (2, 5 + SIZE + at, 1),
        ]);
    }
    let (graph, mut examined) = (digraph(&edges), 0);
    let mut search = Search::weighted(&graph, |e| {
        examined += 1;
        *e.weight()
    });
    check_tree(&graph, &search.tree(n(0)).unwrap(), &plain_dijkstra(&graph, |cost| cost));
    assert!(examined < 4 * edges.len(), "{examined}");
}
