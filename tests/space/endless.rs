//! Every call on a space that has no goal.

use ladderwalk::search::Additive;
use ladderwalk::{Error, Space};

/// The error of every call, on a space in which nothing is a goal.
pub fn errors<G: Additive<u64, Cost = u32, Move = (), Item = (u64, u32)>>(
    space: impl Fn() -> Space<u64, G>,
) -> Vec<Option<Error>> {
    vec![
        space().path(|_| false).err(),
        space().astar(|_| false, |_| 0).err(),
        space().ida_star(|_| false, |_| 0).err(),
        space().ties(|_| false).err(),
        space().tree().err(),
        space().reach().find_map(Result::err),
        space().ranked(|_| false).find_map(Result::err),
        space().bidirectional(u64::MAX, |&n| [(n - 1, 1)]).err(),
    ]
}
