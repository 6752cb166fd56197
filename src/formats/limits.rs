//! How large a file may be.

/// The largest file that is read: 64 MiB.
pub const MAX_BYTES: usize = 64 << 20;
/// The most numbers, words and opening brackets, outside comments. No native file within `MAX_BYTES` has more.
pub(crate) const MAX_WORDS: usize = 11_000_000;
/// The most of those that are names or other words, each of which is looked up.
pub(crate) const MAX_NAMES: usize = 500_000;
/// The most boards in one file.
pub(crate) const MAX_BOARDS: usize = 100_000;
/// The most assumptions that are told of one file.
pub(crate) const MAX_ASSUMPTIONS: usize = 100;
/// How deep brackets may nest.
pub(crate) const MAX_DEPTH: usize = 32;
