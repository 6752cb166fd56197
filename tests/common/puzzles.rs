//! Puzzles with known shapes.

use ladderwalk::game::Game;

#[path = "../../examples/games/klotski.rs"]
pub mod klotski;
#[path = "../../examples/games/sokoban.rs"]
pub mod sokoban;

/// Three pegs. A state is the peg of each disc, the smallest first.
pub fn hanoi(discs: usize) -> Game<Vec<u8>, ()> {
    let moves =
        |pegs: &Vec<u8>| {
            let top = |peg| pegs.iter().position(|&on| on == peg).unwrap_or(discs);
            let ways = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)]
                .into_iter()
                .filter(|&(from, to)| top(from) < top(to));
            Vec::from_iter(ways.map(|(from, to)| {
                ((), [&pegs[..top(from)], &[to], &pegs[top(from) + 1..]].concat())
            }))
        };
    Game::from_fn(vec![0; discs], moves, |pegs| pegs.iter().all(|&peg| peg == 2), usize::MAX)
        .unwrap()
}
