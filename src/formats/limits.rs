//! How large a file may be.

/// The largest file that is read: 64 MiB.
pub const MAX_BYTES: usize = 64 << 20;
/// The most numbers, words and opening brackets.
pub(crate) const MAX_WORDS: usize = 8_000_000;
/// How deep brackets may nest.
pub(crate) const MAX_DEPTH: usize = 32;
