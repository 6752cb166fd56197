//! Sokoban: `@` pushes each `$` on to a `.`. A step is a move, and a solved level has none.

use std::fmt;

use ladderwalk::game::{CompileError, Game};

pub const LEVELS: [&str; 3] = [
    "######\n#@   #\n# $ .#\n######",
    "########\n#@  #  #\n# $   .#\n#   # ##\n########",
    "########\n#   .  #\n# $$ # #\n#.#@$  #\n#   .  #\n########",
];

/// Each field has a bit for each character of the level's text.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    level: &'static str,
    keeper: u64,
    boxes: u64,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = |(at, fixed): (usize, char)| match fixed {
            _ if self.keeper >> at & 1 == 1 => '@',
            _ if self.boxes >> at & 1 == 1 => '$',
            '@' | '$' => ' ',
            _ => fixed,
        };
        f.write_str(&String::from_iter(self.level.char_indices().map(mark)))
    }
}

/// The level's rows must be of one length, and its text at most 64 characters.
pub fn game(level: &'static str) -> Result<Game<Position, char>, CompileError> {
    let all = |mark: char| level.match_indices(mark).map(|(at, _)| 1_u64 << at).sum::<u64>();
    let (walls, targets, row) = (all('#'), all('.'), level.find('\n').unwrap_or(0) as u32 + 1);
    let moves = |&at: &Position| {
        let step = move |(name, shift): (char, u32)| {
            let keeper = at.keeper.rotate_left(shift);
            let pushed = (keeper & at.boxes).rotate_left(shift);
            let is_free = keeper & walls == 0 && pushed & (walls | at.boxes) == 0;
            (is_free && at.boxes != targets)
                .then_some((name, Position { keeper, boxes: at.boxes & !keeper | pushed, ..at }))
        };
        [('←', 63), ('→', 1), ('↑', 64 - row), ('↓', row)].into_iter().filter_map(step)
    };
    Game::from_fn(
        Position { level, keeper: all('@'), boxes: all('$') },
        moves,
        |at| at.boxes == targets,
        1_000_000,
    )
}
