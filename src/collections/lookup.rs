//! Finds a node id's position in a list, for results that outlive their graph.
//!
//! Most ids are small numbers in a wrapper, and an array finds those far faster than a hash map.
//! No petgraph trait gives that number without the graph, but `Hash` does: it is all that such an
//! id writes. Every hit is checked against the list, so a strange `Hash` costs only speed.

use std::hash::{Hash, Hasher};

use super::numbering::{Numbering, hash_of};

pub(crate) const ABSENT: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub(crate) enum Lookup {
    Numbered(Vec<u32>),
    Hashed(Numbering),
}

impl Lookup {
    /// Indexes distinct ids, each given after its position.
    pub fn new(ids: impl Iterator<Item = (u32, impl Hash)> + Clone) -> Self {
        Self::numbered(ids.clone()).unwrap_or_else(|| {
            let bound = ids.clone().map(|(position, _)| position as usize + 1).max().unwrap_or(0);
            Self::Hashed(Numbering::new(bound, ids.map(|(position, id)| (position, hash_of(&id)))))
        })
    }

    fn numbered(ids: impl Iterator<Item = (u32, impl Hash)> + Clone) -> Option<Self> {
        let (mut count, mut highest) = (0, 0);
        for (_, id) in ids.clone() {
            count += 1;
            highest = highest.max(as_number(id)?);
        }
        // Past this the array would take more memory than a hash map, and longer to clear.
        if highest > 16 * count + 256 {
            return None;
        }
        let mut positions = vec![ABSENT; highest as usize + 1];
        for (position, id) in ids {
            let slot = positions.get_mut(as_number(id)? as usize)?;
            if std::mem::replace(slot, position) != ABSENT {
                return None;
            }
        }
        Some(Self::Numbered(positions))
    }

    /// The position of `id`. `is_at` says whether the list that was indexed has it at a position.
    #[inline]
    pub fn position(&self, id: &impl Hash, is_at: impl Fn(usize) -> bool) -> Option<u32> {
        match self {
            Self::Numbered(positions) => {
                let position = *positions.get(usize::try_from(as_number(id)?).ok()?)?;
                (position != ABSENT && is_at(position as usize)).then_some(position)
            }
            Self::Hashed(table) => {
                table.find(hash_of(id), |position| is_at(position as usize)).ok()
            }
        }
    }
}

/// Pairs each id with its position, as [`Lookup::new`] takes them.
pub(crate) fn with_positions<N>(
    ids: impl Iterator<Item = N> + Clone,
) -> impl Iterator<Item = (u32, N)> + Clone {
    ids.enumerate().map(|(position, id)| (position as u32, id))
}

/// The number inside an id that hashes as one unsigned integer and nothing else.
#[inline]
pub(crate) fn as_number(id: impl Hash) -> Option<u64> {
    let probe = Probe::of(id);
    probe.number.filter(|_| probe.writes == 1)
}

/// The numbers inside an id that is a pair of `u32`.
#[inline]
pub(crate) fn as_pair(id: impl Hash) -> Option<(u32, u32)> {
    let probe = Probe::of(id);
    Some((probe.before?.try_into().ok()?, probe.number?.try_into().ok()?))
}

/// Keeps the last two numbers that an id writes as it is hashed.
struct Probe {
    before: Option<u64>,
    number: Option<u64>,
    writes: usize,
}

impl Probe {
    #[inline]
    fn of(id: impl Hash) -> Self {
        let mut probe = Self { before: None, number: None, writes: 0 };
        id.hash(&mut probe);
        probe
    }
}

macro_rules! record {
    ($($write:ident $integer:ty),*) => {$(
        #[inline]
        fn $write(&mut self, number: $integer) {
            self.before = std::mem::replace(&mut self.number, u64::try_from(number).ok());
            self.writes += 1;
        }
    )*};
}

impl Hasher for Probe {
    record!(write_u8 u8, write_u16 u16, write_u32 u32, write_u64 u64, write_usize usize);
    record!(write_i8 i8, write_i16 i16, write_i32 i32, write_i64 i64, write_isize isize);

    #[inline]
    fn write(&mut self, _bytes: &[u8]) {
        self.writes += 1;
    }

    fn finish(&self) -> u64 {
        self.number.unwrap_or(0)
    }
}
