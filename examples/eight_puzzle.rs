//! Every position of the 8-puzzle that can be solved, and the hardest of them.

use ladderwalk::game::{CompileError, Game, Rules};

/// The tiles row by row, with 0 for the gap.
type Tiles = [u8; 9];

const SOLVED: Tiles = [1, 2, 3, 4, 5, 6, 7, 8, 0];

struct EightPuzzle;

impl Rules for EightPuzzle {
    type State = Tiles;
    /// The tile that slides.
    type Move = u8;

    /// Every slide can be undone, so what the solution reaches is what can be solved.
    fn start(&self) -> Tiles {
        SOLVED
    }

    fn moves(&self, &tiles: &Tiles) -> impl Iterator<Item = (u8, Tiles)> {
        let gap = tiles.iter().take_while(|&&tile| tile != 0).count();
        let is_beside =
            move |at: &usize| (at / 3).abs_diff(gap / 3) + (at % 3).abs_diff(gap % 3) == 1;
        (0..9).filter(is_beside).map(move |at| {
            let mut next = tiles;
            next.swap(at, gap);
            (tiles[at], next)
        })
    }

    fn is_goal(&self, tiles: &Tiles) -> bool {
        *tiles == SOLVED
    }
}

/// The number of positions, the most moves that any needs, and those that need so many.
fn survey() -> Result<(usize, usize, Vec<Tiles>), CompileError> {
    let game = Game::compile(&EightPuzzle, 200_000)?;
    let (graph, found) = (game.graph(), game.inspect());
    let most = graph.node_indices().filter_map(|node| found.moves_left(node)).max();
    let hardest = graph.node_indices().filter(|&node| found.moves_left(node) == most);
    Ok((found.node_count(), most.unwrap_or(0), hardest.map(|node| graph[node]).collect()))
}

fn main() -> Result<(), CompileError> {
    let (states, most, hardest) = survey()?;
    println!("{states} positions. The hardest take {most} moves: {hardest:?}");
    Ok(())
}

#[test]
fn the_hardest_positions_take_31_moves() {
    let (states, most, hardest) = survey().unwrap();
    assert_eq!((states, most, hardest.len()), (181_440, 31, 2));
}
