//! The names of the formats.

use crate::board::words::words;

/// A way of writing a board down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The n × n zigzag matrix of LeetCode 909, with -1 for a plain cell.
    Matrix,
    /// A flat array in which cell `i` is square `i + 1`, with -1 for a plain cell.
    Moves,
    /// A list of jumps: a table, or literals pasted from code.
    Pairs,
    /// The number of boards, then for each a count and the ladders, a count and the snakes.
    HackerRank,
    /// `N M`, then N ladders and M snakes.
    Baekjoon,
    /// The native form, in JSON.
    Json,
    /// The native form, in TOML.
    Toml,
}
words!(Format: Matrix "matrix", Moves "moves", Pairs "pairs", HackerRank "hackerrank", Baekjoon "baekjoon", Json "json", Toml "toml");
