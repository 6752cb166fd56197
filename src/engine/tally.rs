//! Counts a queue's entries in a debug build, so that a fault in the queue fails a test where it
//! would otherwise hang.

#[derive(Clone, Debug, Default)]
pub(super) struct Tally {
    entries: usize,
}

impl Tally {
    #[inline(always)]
    pub fn add_one(&mut self) {
        if cfg!(debug_assertions) {
            self.entries += 1;
        }
    }

    /// Counts what the queue gave when it was asked for its cheapest entries.
    #[inline(always)]
    pub fn take(&mut self, given: usize) {
        if cfg!(debug_assertions) {
            assert!(given <= self.entries, "the queue gave an entry twice");
            assert!(given > 0 || self.entries == 0, "the queue lost an entry");
            self.entries -= given;
        }
    }
}
