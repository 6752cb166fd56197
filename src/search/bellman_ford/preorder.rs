//! The tree of parent edges as a linked list in preorder, in which each node is followed by all
//! its descendants. A subtree can then be cut off in time proportional to its size.

use crate::engine::labels::Position;

/// The entry above all sources. The label at position `p` has entry `p + 1`.
const ROOT: u32 = 0;
/// The depth of an entry that is not in the tree. The root is the only other with that depth.
const CUT: u32 = 0;

#[derive(Clone, Copy)]
struct Entry {
    previous: u32,
    next: u32,
    depth: u32,
}

const DETACHED: Entry = Entry { previous: ROOT, next: ROOT, depth: CUT };

fn entry_of(position: Position) -> u32 {
    position.index() as u32 + 1
}

pub(super) struct Preorder {
    entries: Vec<Entry>,
}

impl Preorder {
    pub fn new() -> Self {
        Self { entries: vec![DETACHED] }
    }

    #[inline]
    pub fn contains(&self, position: Position) -> bool {
        self.entries[entry_of(position) as usize].depth != CUT
    }

    /// Adds `position`, which is new or has been cut off, as a leaf below `parent`.
    #[inline(always)]
    pub fn attach(&mut self, position: Position, parent: Option<Position>) {
        let (entry, previous) = (entry_of(position), parent.map_or(ROOT, entry_of));
        if entry as usize == self.entries.len() {
            self.entries.push(DETACHED);
        }
        let Entry { next, depth, .. } = self.entries[previous as usize];
        self.entries[entry as usize] = Entry { previous, next, depth: depth + 1 };
        self.entries[previous as usize].next = entry;
        self.entries[next as usize].previous = entry;
    }

    /// Cuts off `top` and all below it, unless `spared` is among them. Says whether it did.
    #[inline]
    pub fn cut_unless_above(&mut self, top: Position, spared: Position) -> bool {
        let Entry { previous, depth, .. } = self.entries[entry_of(top) as usize];
        let mut end = entry_of(top);
        loop {
            if end == entry_of(spared) {
                return false;
            }
            end = self.entries[end as usize].next;
            if self.entries[end as usize].depth <= depth {
                break;
            }
        }
        let mut entry = entry_of(top);
        while entry != end {
            self.entries[entry as usize].depth = CUT;
            entry = self.entries[entry as usize].next;
        }
        self.entries[previous as usize].next = end;
        self.entries[end as usize].previous = previous;
        true
    }
}
