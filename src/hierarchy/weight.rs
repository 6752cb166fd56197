//! A cost that may be missing, or too great to work with.

use crate::Cost;
use crate::engine::cost::Known;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Fits,
    Overflow,
    Missing,
}

/// A cost and a `tag`, which shares its padding. A type with a ceiling holds the kind in the cost
/// itself, so that adding and comparing need no branch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Weight<C, T = ()> {
    cost: C,
    kind: Kind,
    pub tag: T,
}

/// A sum was too great to work with, so only a search of the graph itself can answer.
pub(super) struct Overflow;

impl<C: Cost> Weight<C> {
    pub const MISSING: Self = match C::CEILING {
        Some(ceiling) => Self { cost: ceiling.missing, kind: Kind::Fits, tag: () },
        None => Self { cost: C::ZERO, kind: Kind::Missing, tag: () },
    };

    #[inline(always)]
    pub fn new(cost: Option<C>) -> Self {
        match (cost, C::CEILING) {
            (None, _) => Self::MISSING,
            (Some(cost), Some(ceiling)) if cost > ceiling.beyond => {
                Self { cost: ceiling.beyond, kind: Kind::Fits, tag: () }
            }
            (Some(cost), _) => Self { cost, kind: Kind::Fits, tag: () },
        }
    }
}

impl<C: Cost, T: Copy> Weight<C, T> {
    #[inline(always)]
    pub fn tagged<U>(self, tag: U) -> Weight<C, U> {
        Weight { cost: self.cost, kind: self.kind, tag }
    }

    #[inline(always)]
    pub fn is_missing(self) -> bool {
        C::CEILING.map_or(self.kind == Kind::Missing, |ceiling| self.cost == ceiling.missing)
    }

    #[inline(always)]
    pub fn cost(self) -> Result<Option<C>, Overflow> {
        let fits = C::CEILING.map_or(self.kind == Kind::Fits, |ceiling| self.cost < ceiling.beyond);
        if fits || self.is_missing() { Ok(fits.then_some(self.cost)) } else { Err(Overflow) }
    }

    /// The sum may be compared at once, but must be [`settled`](Self::settled) before more is added to it.
    #[inline(always)]
    pub fn plus<U: Copy>(self, other: Weight<C, U>) -> Weight<C> {
        if let Some(ceiling) = C::CEILING {
            return Weight {
                cost: (ceiling.add)(self.cost, other.cost),
                kind: Kind::Fits,
                tag: (),
            };
        }
        let overflow = Weight { cost: C::ZERO, kind: Kind::Overflow, tag: () };
        match (self.kind, other.kind) {
            (Kind::Fits, Kind::Fits) => {
                self.cost.checked_add(other.cost).map_or(overflow, |sum| Weight::new(Some(sum)))
            }
            (Kind::Missing, _) | (_, Kind::Missing) => Weight::MISSING,
            _ => overflow,
        }
    }

    #[inline(always)]
    pub fn settled(self) -> Self {
        match C::CEILING {
            Some(_) => Weight::new((!self.is_missing()).then_some(self.cost)).tagged(self.tag),
            None => self,
        }
    }

    /// A sum that overflowed might be the least, unless its type says otherwise. It is then below all others.
    #[inline(always)]
    pub fn is_below<U>(self, other: Weight<C, U>) -> bool {
        if C::CEILING.is_some() {
            return self.cost < other.cost;
        }
        match (self.kind, other.kind) {
            (Kind::Fits, Kind::Fits) => self.cost < other.cost,
            (Kind::Missing, _) | (Kind::Overflow, Kind::Overflow) => false,
            (_, Kind::Missing) => true,
            (Kind::Fits, Kind::Overflow) => C::OVERFLOW_IS_GREATEST,
            (Kind::Overflow, Kind::Fits) => !C::OVERFLOW_IS_GREATEST,
        }
    }

    /// Becomes `other` if that is less.
    #[inline(always)]
    pub fn lower_to(&mut self, other: Self) {
        if other.is_below(*self) {
            *self = other;
        }
    }

    /// The same with no branch, which is quicker where it is often less.
    #[inline(always)]
    pub fn lower_often_to(&mut self, other: Self) {
        let is_less = other.is_below(*self);
        self.cost = std::hint::select_unpredictable(is_less, other.cost, self.cost);
        self.tag = std::hint::select_unpredictable(is_less, other.tag, self.tag);
        if C::CEILING.is_none() && is_less {
            self.kind = other.kind;
        }
    }
}
