//! Well-known boards, by name.

use crate::board::Board;

struct Known {
    name: &'static str,
    squares: u32,
    start: u32,
    ladders: &'static [(u32, u32)],
    snakes: &'static [(u32, u32)],
}

#[rustfmt::skip]
const CHUTES_AND_LADDERS: &[(u32, u32)] =
    &[(1, 38), (4, 14), (9, 31), (21, 42), (28, 84), (36, 44), (51, 67), (71, 91), (80, 100)];

#[rustfmt::skip]
const KNOWN: &[Known] = &[
    Known {
        name: "milton-bradley", squares: 100, start: 0, ladders: CHUTES_AND_LADDERS,
        snakes: &[(16, 6), (47, 26), (49, 11), (56, 53), (62, 19), (64, 60), (87, 24), (93, 73), (95, 75), (98, 78)],
    },
    Known {
        name: "milton-bradley-48", squares: 100, start: 0, ladders: CHUTES_AND_LADDERS,
        snakes: &[(16, 6), (48, 26), (49, 11), (56, 53), (62, 19), (64, 60), (87, 24), (93, 73), (95, 75), (98, 78)],
    },
    Known {
        name: "techie-delight", squares: 100, start: 0,
        ladders: &[(1, 38), (4, 14), (9, 31), (21, 42), (28, 84), (51, 67), (72, 91), (80, 99)],
        snakes: &[(17, 7), (54, 34), (62, 19), (64, 60), (87, 36), (93, 73), (95, 75), (98, 79)],
    },
    Known { name: "leetcode-909", squares: 36, start: 1, ladders: &[(2, 15), (14, 35)], snakes: &[(17, 13)] },
    Known {
        name: "thirty-squares", squares: 30, start: 1,
        ladders: &[(3, 22), (5, 8), (11, 26), (20, 29)],
        snakes: &[(17, 4), (19, 7), (21, 9), (27, 1)],
    },
];

impl Board {
    /// A well-known board, if `name` is one of [`built_in_names`](Self::built_in_names).
    ///
    /// ```
    /// # use ladderwalk::board::Board;
    /// assert_eq!(Board::built_in("milton-bradley").unwrap().fewest_throws(), Some(7));
    /// ```
    pub fn built_in(name: &str) -> Option<Self> {
        let known = KNOWN.iter().find(|known| known.name == name)?;
        let jumps = known.ladders.iter().chain(known.snakes).copied();
        Self::builder(known.squares).start(known.start).jumps(jumps).build().ok()
    }

    /// The names that [`built_in`](Self::built_in) knows.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        KNOWN.iter().map(|known| known.name)
    }
}
