//! Names for the two ways along each arc.

/// One of the two ways along an arc.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    Up,
    Down,
}

impl Way {
    pub const BOTH: [Self; 2] = [Self::Up, Self::Down];

    #[inline]
    pub fn opposite(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    #[inline]
    pub fn along(self, arc: usize) -> Shortcut {
        Shortcut(2 * arc as u32 + self as u32)
    }
}

/// An arc, and a way along it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shortcut(pub u32);

impl Shortcut {
    #[inline]
    pub fn arc(self) -> usize {
        self.0 as usize / 2
    }

    #[inline]
    pub fn way(self) -> Way {
        Way::BOTH[self.0 as usize % 2]
    }
}
