//! The entry points at sizes on both sides of each power of two, with overflow checks on. Every
//! threshold on size in the engine and the collections is such a power.

mod common;

use std::fmt::Debug;
use std::hash::Hash;

use ladderwalk::game::Game;
use ladderwalk::grid::Moves;
use ladderwalk::petgraph::graph::{DiGraph, edge_index, node_index as n};
use ladderwalk::{Grid, Hierarchy, Search, Snapshot, Space};

/// Each power up to 2¹⁷ with its two neighbours, and a size between each two powers. Outside CI, they
/// end with 2¹⁵ alone.
fn sizes() -> impl Iterator<Item = u32> {
    let is_thorough = common::is_thorough();
    (2..=if is_thorough { 17 } else { 15 }).flat_map(move |power| {
        let around = [1 << power, (1 << power) - 1, (1 << power) + 1, 3 << (power - 2)];
        around.into_iter().take(if is_thorough || power < 15 { 4 } else { 1 })
    })
}

/// The depth of a node in a binary tree that is numbered level by level. The tree's frontier is wide
/// enough to fill the queues.
fn depth(node: u32) -> u32 {
    (node + 1).ilog2()
}

#[test]
fn a_graph_whose_ids_are_indices() {
    for size in sizes() {
        let graph = DiGraph::<(), f64>::from_edges((1..size).map(|at| ((at - 1) / 2, at, 1.0)));
        let (root, last, deepest) = (n(0), n(size as usize - 1), f64::from(depth(size - 1)));
        let mut search = Search::weighted(&graph, |e| *e.weight());
        let mut snapshot = Snapshot::new(&graph, |e| *e.weight()).unwrap();
        let costs = [
            search.path(root, last).unwrap().map(|path| path.cost()),
            search.astar(root, last, |_| 0.0).unwrap().map(|path| path.cost()),
            search.bidirectional(root, last).unwrap().map(|path| path.cost()),
            search.ties(root, last).unwrap().map(|ties| ties.cost()),
            search.longest(root, last).unwrap().map(|path| path.cost()),
            search.bellman_ford(root).unwrap().cost(last),
            search.ranked(root, last).last().map(|path| path.unwrap().cost()),
            snapshot.search().tree(root).unwrap().cost(last),
        ];
        assert_eq!(costs, [Some(deepest); 8], "{size}");
        snapshot.close(edge_index(size as usize - 2)).unwrap();
        assert_eq!(snapshot.search().reach(root).count(), size as usize - 1);
    }
}

#[test]
fn a_map_whose_ids_are_hashed() {
    for size in sizes() {
        let row = Grid::new(size, 1, |_, _| true).unwrap().moves(Moves::Four);
        let (first, last, length) = ((0, 0), (size - 1, 0), size as usize - 1);
        assert_eq!(row.path(first, last).unwrap().unwrap().edges().len(), length);
        let cells = Vec::from_iter((0..size).map(|x| (x, 0)));
        assert_eq!(Search::hops(&row).tree_to(first).unwrap().cost(last), Some(length));
        assert_eq!(Search::hops(&row).table(first, cells).unwrap().cost(first, last), Some(length));
        let mut snapshot = Snapshot::hops(&row).unwrap();
        snapshot.close((first, (1, 0))).unwrap();
        assert_eq!(snapshot.search().path(first, last), Ok(None));
    }
}

#[test]
fn a_hierarchy() {
    for size in sizes() {
        let row = Grid::new(size, 1, |_, _| true).unwrap();
        let (index, last) = (Hierarchy::new(&row, |_| 1).unwrap(), (size - 1, 0));
        assert_eq!(index.path((0, 0), last).unwrap().unwrap().edges().len(), size as usize - 1);
        assert_eq!(index.tree((0, 0)).unwrap().cost(last), Some(size - 1));
    }
}

fn spaces_and_games<S: Copy + Eq + Hash + Debug>(state: fn(u32) -> S, number: fn(S) -> u32) {
    for size in sizes() {
        let children = |&at: &S| (2 * number(at) + 1..size).take(2).map(state);
        let (last, deepest) = (state(size - 1), depth(size - 1));
        let mut space = Space::weighted(state(0), |at| children(at).map(|next| (next, 1)));
        assert_eq!(space.tree().unwrap().cost(last), Some(deepest));
        assert!(space.explored().unwrap().node(&last).is_some());
        let path = Space::hops(state(0), children).path(|&at| at == last).unwrap();
        assert_eq!(path.unwrap().cost(), deepest as usize);
        let moves = |at: &S| children(at).map(|next| ((), next));
        let game = Game::from_fn(state(0), moves, |&at| at == last, size as usize).unwrap();
        assert_eq!(game.solve().map(|path| path.target()), game.node(&last));
        assert_eq!(game.inspect().traps().len() as u32, size - deepest - 1);
    }
}

#[test]
fn states_that_are_numbers() {
    spaces_and_games(|at| at, |at| at);
}

#[test]
fn states_that_are_hashed() {
    spaces_and_games(|at| (at, true), |at| at.0);
}
