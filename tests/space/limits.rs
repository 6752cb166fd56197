//! Endless spaces, bad closures, long paths, and spaces large enough to be expanded in batches.

use ladderwalk::petgraph::graphmap::DiGraphMap;
use ladderwalk::{Error, Search, Space};

use crate::common::Random;
use crate::endless::errors;

#[test]
fn an_endless_space_ends_at_the_limit_in_every_call() {
    for cost in [0, 1] {
        for error in errors(|| Space::weighted(0, move |&n| [(n + 1, cost)]).max_states(50_000)) {
            assert!(matches!(error, Some(Error::TooManyStates { limit: 50_000, .. })), "{error:?}");
        }
    }
}

#[test]
fn successors_that_never_end_are_caught() {
    for error in errors(|| Space::weighted(0, |_| std::iter::repeat((1, 1))).max_states(10)) {
        assert!(matches!(error, Some(Error::TooManySuccessors { node: 0, .. })), "{error:?}");
    }
    let backwards =
        Space::hops(0, |&n| [n + 1]).max_states(10).bidirectional(9, |_| std::iter::repeat(8));
    assert!(matches!(backwards, Err(Error::TooManySuccessors { .. })));
}

#[test]
fn bad_costs_and_estimates_name_their_states() {
    let mut space = Space::weighted('a', |&c| [if c == 'a' { ('b', 1.0) } else { ('c', -1.0) }]);
    for is_iterative in [false, true] {
        let answer =
            if is_iterative { space.ida_star(|_| false, |_| 0.0) } else { space.path(|_| false) };
        let Err(Error::NegativeCost { from, to, .. }) = answer else { panic!("{answer:?}") };
        assert_eq!([space.state(from), space.state(to)], [Some(&'b'), Some(&'c')]);
    }
    for bad in [f64::NAN, -1.0, 0.5] {
        for answer in [space.astar(|&c| c == 'b', |_| bad), space.ida_star(|&c| c == 'b', |_| bad)]
        {
            assert!(matches!(answer, Err(Error::InvalidEstimate { .. })), "{answer:?}");
        }
    }
    let not_a_number = Space::weighted(0, |_| [(1, f64::NAN)]).path(|_| false);
    assert!(matches!(not_a_number, Err(Error::InvalidCost { .. })));
    let falling = Space::accumulating(0, 5, |&n, total| [((), n + 1, total - 1)]).path(|_| false);
    assert!(matches!(falling, Err(Error::NegativeCost { .. })));
    let false_step = Space::hops(0, |&n| [n + 1]).bidirectional(9, |&n| [n - 4]);
    assert!(matches!(false_step, Err(Error::MissingSuccessor { .. })));
}

#[test]
#[ignore = "slow"]
fn a_long_path_fits_a_small_stack() {
    const LAST: usize = 200_000;
    let run = || {
        let (space, is_goal, left) = (
            || Space::hops(0, |&n| [n + 1]),
            |&n: &usize| n == LAST,
            |n: &usize| LAST.abs_diff(*n),
        );
        for path in [
            space().path(is_goal),
            space().astar(is_goal, left),
            space().ida_star(is_goal, left),
            space().bidirectional(LAST, |&n| [n - 1]),
            space().ranked(is_goal).next().transpose(),
            Ok(space().ties(is_goal).unwrap().unwrap().paths().next()),
        ] {
            assert_eq!(path.unwrap().unwrap().edges().len(), LAST);
        }
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(run).unwrap().join().unwrap();
}

#[test]
#[ignore = "slow"]
fn batches_change_no_cost_and_expand_no_goal() {
    let mut random = Random(1);
    let edges = (0..240_000).map(|at| (at % 60_000, random.between(0, 59_999), random.below(4)));
    let graph = DiGraphMap::<u32, usize>::from_edges(edges.collect::<Vec<_>>());
    let (by_cost, by_hops) = (
        Search::weighted(&graph, |e| *e.2).tree(0).unwrap(),
        Search::hops(&graph).tree(0).unwrap(),
    );
    for goal in [7, 30_001, 59_000, u32::MAX] {
        let leaving = |&node: &u32| {
            assert_ne!(node, goal);
            graph.edges(node).map(|(_, next, &cost)| (next, cost))
        };
        let (mut weighted, mut hops) =
            (Space::weighted(0, leaving), Space::hops(0, |node| leaving(node).map(|edge| edge.0)));
        assert_eq!(
            weighted.path(|&node| node == goal).unwrap().map(|path| path.cost()),
            by_cost.cost(goal)
        );
        assert_eq!(
            hops.path(|&node| node == goal).unwrap().map(|path| path.cost()),
            by_hops.cost(goal)
        );
        if goal == u32::MAX {
            for (found, expected) in
                [(weighted.tree().unwrap(), &by_cost), (hops.tree().unwrap(), &by_hops)]
            {
                assert!(graph.nodes().all(|node| found.cost(node) == expected.cost(node)));
            }
        }
    }
}
