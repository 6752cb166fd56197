//! Every call against brute force, on small multigraphs given as closures.

use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};

use ladderwalk::petgraph::visit::EdgeRef;
use ladderwalk::search::Additive;
use ladderwalk::{Error, Path, Space};

use crate::case::{Case, Walk, best_to, random_case, shrinking};
use crate::common::check;

/// A state that is not `Copy`, and whose hash always collides.
#[derive(Clone, Debug, PartialEq, Eq)]
struct State(usize);

impl Hash for State {
    fn hash<H: Hasher>(&self, _hasher: &mut H) {}
}

const MAX: i64 = u8::MAX as i64;

fn moves(case: &Case, state: &State) -> Vec<(usize, State, u8)> {
    case.leaving(state.0).map(|(edge, next, cost)| (edge, State(next), cost as u8)).collect()
}

fn space(
    case: &Case,
) -> Space<State, impl Additive<State, Cost = u8, Move = usize, Item = (usize, State, u8)>> {
    let space = Space::moves(State(case.from[0]), |state| moves(case, state));
    let space = space.also_from(case.from[1..].iter().copied().map(State));
    match case.max_cost {
        Some(limit) => space.max_cost(limit as u8),
        None => space,
    }
}

fn read(path: &Path<u8, State, usize>) -> Walk {
    let nodes = path.nodes().iter().map(|state| state.0).collect();
    Walk { cost: path.cost().into(), nodes, edges: path.edges().to_vec() }
}

#[track_caller]
fn check_best(answer: Result<Option<Path<u8, State, usize>>, Error>, answers: &[Walk]) {
    match (answer, answers.first()) {
        (Ok(None), None) => {}
        (Ok(Some(path)), Some(best)) => {
            assert!(read(&path).cost == best.cost && answers.contains(&read(&path)))
        }
        (Err(Error::Overflow { .. }), Some(best)) => assert!(best.cost > MAX),
        (answer, best) => panic!("{answer:?}, not {best:?}"),
    }
}

fn agrees(case: &Case) {
    let case = &Case {
        from: if case.from.is_empty() { vec![0] } else { case.from.clone() },
        ..case.clone()
    };
    let mut walks = case.walks(&case.from);
    walks.retain(|walk| case.allows(walk.cost));
    let answers: Vec<_> =
        walks.iter().filter(|walk| case.to.contains(&walk.end())).cloned().collect();
    let is_goal = |state: &State| case.to.contains(&state.0);

    check_best(space(case).path(is_goal), &answers);
    let backwards = Case {
        edges: case.edges.iter().map(|&(a, b, cost)| (b, a, cost)).collect(),
        ..case.clone()
    };
    let goals: Vec<_> = case.to.iter().copied().map(State).collect();
    check_best(space(case).bidirectional(goals, |state| moves(&backwards, state)), &answers);
    // Exact at some states and zero at the others: admissible, and far from consistent.
    for exact in [0b000000, 0b010101, 0b101110, 0b111111] {
        let estimate = |state: &State| {
            let left =
                case.walks(&[state.0]).into_iter().find(|walk| case.to.contains(&walk.end()));
            (left.map_or(9, |walk| walk.cost.min(MAX)) * (exact >> state.0 & 1)) as u8
        };
        check_best(space(case).astar(is_goal, estimate), &answers);
        check_best(space(case).ida_star(is_goal, estimate), &answers);
        let best: Vec<_> =
            answers.iter().filter(|walk| walk.cost == answers[0].cost).cloned().collect();
        match space(case).astar_ties(is_goal, estimate) {
            Ok(Some(ties)) => {
                let mut listed: Vec<_> =
                    ties.paths().take(best.len() + 1).map(|path| read(&path)).collect();
                listed.sort();
                assert_eq!(listed, best);
                let nodes: BTreeSet<_> = best.iter().flat_map(|walk| walk.nodes.clone()).collect();
                if !nodes.iter().any(|&node| case.cycles(node).contains(&0)) {
                    assert_eq!(
                        (ties.count(), ties.nodes().len()),
                        (Ok(best.len() as u128), nodes.len())
                    );
                }
            }
            other => check_best(other.map(|_| None), &answers),
        }
    }
    check_ranked(case, &answers);
    check_everything_reached(case, &walks);
}

fn check_ranked(case: &Case, answers: &[Walk]) {
    let passes_no_goal =
        |walk: &&Walk| walk.nodes.iter().filter(|node| case.to.contains(node)).count() == 1;
    let (fitting, too_dear): (Vec<_>, Vec<_>) =
        answers.iter().filter(passes_no_goal).cloned().partition(|walk| walk.cost <= MAX);
    let mut items: Vec<_> =
        space(case).ranked(|state| case.to.contains(&state.0)).take(fitting.len() + 2).collect();
    if !too_dear.is_empty() {
        assert!(matches!(items.pop(), Some(Err(Error::Overflow { .. }))));
    }
    let mut ranked: Vec<_> = items.into_iter().map(|path| read(&path.unwrap())).collect();
    assert!(ranked.is_sorted_by_key(|walk| walk.cost));
    ranked.sort();
    assert_eq!(ranked, fitting);
}

fn check_everything_reached(case: &Case, walks: &[Walk]) {
    let mut best: Vec<_> =
        (0..case.nodes).filter_map(|node| Some((best_to(walks, node)?, node))).collect();
    best.sort_unstable();
    let (mut items, mut kept): (Vec<_>, _) = (space(case).reach().take(8).collect(), space(case));
    if best.last().is_some_and(|&(cost, _)| cost > MAX) {
        assert!(matches!(items.pop(), Some(Err(Error::Overflow { .. }))));
        return assert!(matches!(kept.tree(), Err(Error::Overflow { .. })));
    }
    let mut reached: Vec<_> =
        items.into_iter().flatten().map(|(state, cost)| (i64::from(cost), state.0)).collect();
    assert!(reached.is_sorted_by_key(|item| item.0));
    reached.sort_unstable();
    assert_eq!(reached, best);

    let (tree, explored) = (kept.tree().unwrap(), kept.explored().unwrap());
    assert_eq!(tree.iter().count(), best.len());
    for &(cost, node) in &best {
        let path = tree.path(State(node)).unwrap();
        assert!(read(&path).cost == cost && walks.contains(&read(&path)));
        let (graph, located) = (explored.graph(), explored.locate(&path).unwrap());
        assert_eq!(
            located.edges().iter().map(|&edge| i64::from(graph[edge].cost())).sum::<i64>(),
            cost
        );
        let edges = graph
            .edges(located.target())
            .map(|e| (*e.weight().made(), graph[e.target()].clone(), e.weight().cost()));
        assert!(explored.is_expanded(located.target()) && edges.eq(moves(case, &State(node))));
        assert_eq!(
            kept.closest(|state| state.0.abs_diff(node)).unwrap().map(|path| read(&path).cost),
            Some(cost)
        );
    }
}

#[test]
fn zero_costs_and_ties() {
    shrinking!(Drawn, |random| random_case(random, &[0, 0, 1, 1, 2, 3]));
    check(2000, (|Drawn(case)| agrees(&case)) as fn(Drawn));
}

#[test]
fn costs_near_overflow() {
    shrinking!(Drawn, |random| random_case(random, &[0, 1, 55, 100, 127, 128, 200, 254, 255]));
    check(2000, (|Drawn(case)| agrees(&case)) as fn(Drawn));
}

#[test]
fn hops_floats_and_widest_paths() {
    shrinking!(Drawn, |random| Case { from: vec![0], ..random_case(random, &[0, 1, 2, 3, 7]) });
    fn property(Drawn(case): Drawn) {
        let (case, is_goal) = (&case, |node: &usize| case.to.contains(node));
        let mut walks = case.walks(&[0]);
        walks.retain(|walk| is_goal(&walk.end()));
        let by_hops = Space::hops(0, |&node| case.leaving(node).map(|edge| edge.1)).path(is_goal);
        assert_eq!(
            by_hops.unwrap().map(|path| path.cost()),
            walks.iter().map(|walk| walk.edges.len()).min()
        );

        let mut tenths = Space::weighted(0, |&node| {
            case.leaving(node).map(|edge| (edge.1, edge.2 as f64 / 10.0))
        })
        .tolerance(1e-9);
        let ties = tenths.ties(is_goal).unwrap().map_or(0, |ties| ties.paths().count());
        assert_eq!(ties, walks.iter().filter(|walk| walk.cost == walks[0].cost).count());

        // A width is a negative total, so that the narrowest edge raises it.
        let narrowing = |&node: &usize, so_far: f64| {
            case.leaving(node)
                .map(move |(edge, next, width)| (edge, next, so_far.max(-width as f64)))
        };
        let width =
            |walk: &Walk| walk.edges.iter().map(|&edge| case.edges[edge].2).fold(9, i64::min);
        let mut widest = Space::accumulating(0, -9.0, narrowing);
        for path in [
            widest.path(is_goal),
            widest.astar(is_goal, |_| 0.0),
            widest.ida_star(is_goal, |_| 0.0),
        ] {
            assert_eq!(
                path.unwrap().map(|path| -path.cost() as i64),
                walks.iter().map(width).max()
            );
        }
    }
    check(2000, property as fn(Drawn));
}

#[test]
fn ranked_moves_are_right_in_whatever_order_they_come() {
    let mut calls = 0;
    let moves = |&at: &u8| {
        let mut moves = [("bus", at + 1, 2), ("taxi", at + 1, 9), ("tram", at + 1, 2)];
        calls += 1;
        moves.rotate_left(calls % 3);
        moves
    };
    let mut found = Vec::new();
    for path in ladderwalk::Space::moves(0, moves).ranked(|&at| at == 3).map(Result::unwrap) {
        assert_eq!(
            path.cost(),
            path.edges().iter().map(|&made| if made == "taxi" { 9 } else { 2 }).sum::<i32>()
        );
        assert!(!found.contains(&path));
        found.push(path);
    }
    assert_eq!(found.len(), 27);
}
