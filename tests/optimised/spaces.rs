//! Puzzles with published answers, and the default limit on a space.

use ladderwalk::{Error, Space};

use crate::common::public_graph;

#[path = "../space/endless.rs"]
mod endless;
#[path = "../../examples/readers/korf.rs"]
mod korf;
use endless::errors;
use korf::Tiles;

/// Korf, Artificial Intelligence 27, 1985.
#[test]
#[ignore = "needs LADDERWALK_GRAPHS and an optimised build"]
fn the_ten_easiest_of_korfs_puzzles() {
    let mut instances = korf::read(&public_graph("puzzles/korf100.txt")).unwrap();
    instances.retain(|instance| [79, 12, 42, 55, 97, 19, 94, 47, 93, 9].contains(&instance.number));
    assert_eq!(instances.len(), 10);
    for instance in instances {
        let mut space =
            Space::weighted(instance.tiles, |tiles| tiles.slides().map(|slide| (slide.1, 1)));
        let is_goal = |&tiles: &Tiles| tiles == Tiles::SOLVED;
        for path in
            [space.astar(is_goal, Tiles::distance), space.ida_star(is_goal, Tiles::distance)]
        {
            assert_eq!(path.unwrap().unwrap().cost(), instance.fewest_moves);
        }
    }
}

/// OEIS A007664.
#[test]
#[ignore = "needs an optimised build"]
fn hanoi_with_four_pegs() {
    let fewest = |discs: usize| {
        // Each disc's peg, smallest disc first. A disc moves if no smaller one is on either peg.
        let moves = |&pegs: &[u8; 11]| {
            (0..discs).flat_map(|disc| (0..4).map(move |to| (disc, to))).filter_map(
                move |(disc, to)| {
                    let mut next = pegs;
                    next[disc] = to;
                    (to != pegs[disc]
                        && pegs[..disc].iter().all(|&peg| peg != to && peg != pegs[disc]))
                    .then_some(next)
                },
            )
        };
        Space::hops([0; 11], moves)
            .path(|pegs| pegs[..discs].iter().all(|&peg| peg == 3))
            .unwrap()
            .unwrap()
            .cost()
    };
    assert_eq!((1..=11).map(fewest).collect::<Vec<_>>(), [1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65]);
}

#[test]
#[ignore = "needs an optimised build"]
fn the_pocket_cube_by_distance() {
    // A corner is three times its piece plus its twist. A face moves four, and twists them so.
    const FACES: [([usize; 4], [u8; 4]); 3] =
        [([0, 3, 2, 1], [0; 4]), ([0, 4, 6, 3], [2, 1, 2, 1]), ([0, 1, 5, 4], [1, 2, 1, 2])];
    let turn = |cube: [u8; 7], (corners, twists): ([usize; 4], [u8; 4])| {
        let mut next = cube;
        for at in 0..4 {
            let corner = cube[corners[(at + 1) % 4]];
            next[corners[at]] = corner / 3 * 3 + (corner + twists[at]) % 3;
        }
        next
    };
    let moves = |&cube: &[u8; 7]| {
        FACES.into_iter().flat_map(move |face| {
            std::iter::successors(Some(cube), move |&cube| Some(turn(cube, face))).skip(1).take(3)
        })
    };
    let mut counts = [0; 12];
    Space::hops([0, 3, 6, 9, 12, 15, 18], moves)
        .reach()
        .for_each(|item| counts[item.unwrap().1] += 1);
    assert_eq!(
        counts,
        [1, 9, 54, 321, 1847, 9992, 50136, 227_536, 870_072, 1_887_748, 623_800, 2644]
    );
}

#[test]
#[ignore = "needs an optimised build"]
fn the_default_limit_is_ten_million_states() {
    for cost in [0, 1] {
        for error in errors(|| Space::weighted(0, move |&n| [(n + 1, cost)])) {
            assert!(
                matches!(error, Some(Error::TooManyStates { limit: 10_000_000, .. })),
                "{error:?}"
            );
        }
    }
}
