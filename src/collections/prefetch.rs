//! When and how a search reads ahead.
//!
//! On a large graph a search mostly waits for memory, one miss at a time, because each branch
//! depends on the last load. Reading the edges of the next few nodes first, with nothing to decide,
//! lets those misses overlap. It changes no result.

/// The most nodes to read ahead at once.
pub(crate) const MOST: usize = 32;
/// With fewer nodes than this, reading ahead costs more than it saves.
pub(crate) const FEWEST: usize = 4;
/// A graph with fewer nodes than this fits the cache, so there are no misses to overlap.
pub(crate) const LARGE: usize = 1 << 15;

/// Reads values only to bring them into the cache, which is all that safe Rust can ask.
#[inline]
pub(crate) fn touch(values: impl Iterator<Item = u32>) {
    std::hint::black_box(values.fold(0, |all, value| all ^ value));
}

/// Pushes an item if it is wanted, with no branch on whether it is.
#[inline(always)]
pub(crate) fn push_if<T: Copy>(list: &mut Vec<T>, item: T, is_wanted: bool) {
    let length = list.len() + usize::from(is_wanted);
    list.push(item);
    list.truncate(length);
}
