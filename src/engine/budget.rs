//! Adds costs up along a path, minding `max_cost` and overflow.

use super::cost::Known;
use super::cost::rounding::{Uncertain, is_above_in_any_order};
use super::graph::network::Link;
use crate::{Cost, Error};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget<C> {
    max_cost: Option<C>,
    /// Whether a path was dropped because its cost did not fit. A node that the search then
    /// fails to reach may be reachable all the same.
    pub overflowed: bool,
}

impl<C: Cost> Budget<C> {
    pub const UNLIMITED: Self = Self { max_cost: None, overflowed: false };

    pub fn new(max_cost: Option<C>) -> Result<Self, Error> {
        match max_cost {
            Some(limit)
                if limit.partial_cmp(&limit).is_none()
                    || limit.approximate().is_some_and(f64::is_nan) =>
            {
                Err(Error::InvalidMaxCost)
            }
            Some(limit) if C::OVERFLOW_IS_GREATEST && !limit.is_valid() && limit > C::ZERO => {
                Ok(Self::UNLIMITED)
            }
            _ => Ok(Self { max_cost, overflowed: false }),
        }
    }

    pub fn max_cost(&self) -> Option<C> {
        self.max_cost
    }

    #[inline(always)]
    pub fn allows(&self, cost: C) -> bool {
        self.max_cost.is_none_or(|limit| cost <= limit)
    }

    /// Whether a sum of up to so many `terms` is over the limit so narrowly that rounding may be the cause.
    #[inline(always)]
    pub fn is_in_doubt(&self, sum: C, terms: usize) -> bool {
        C::ROUNDS
            && self
                .max_cost
                .is_some_and(|limit| sum > limit && !is_above_in_any_order(sum, limit, terms))
    }

    /// Whether a sum is within the limit, by the rule for rounding.
    pub fn allows_uncertain(&self, sum: Uncertain<C>) -> bool {
        self.max_cost.is_none_or(|limit| sum.compare(Uncertain::new(limit)).is_le())
    }

    /// Whether a path might be allowed, given a lower bound summed in another order than its cost
    /// will be. With floats the bound can be a rounding error too high, so it rules nothing out.
    #[inline]
    pub fn may_allow(&self, lower_bound: C) -> bool {
        !C::IS_EXACT || self.allows(lower_bound)
    }

    /// The sum of two costs that are not negative, on a path to `node`; `None` if it is too great
    /// to fit.
    #[inline(always)]
    pub fn add(&mut self, a: C, b: C, node: u32) -> Result<Option<C>, Error> {
        let sum = a.checked_add(b);
        if sum.is_none() {
            if !C::OVERFLOW_IS_GREATEST {
                return Err(Error::overflow(node));
            }
            self.overflowed |= self.max_cost.is_none();
        }
        Ok(sum)
    }

    /// Checks an edge and adds it to a path that reaches `tail` at `cost`. `None` if the result
    /// is too great to fit.
    #[inline(always)]
    pub fn extend<E>(&mut self, tail: u32, cost: C, link: &Link<C, E>) -> Result<Option<C>, Error> {
        link.check_not_negative(tail)?;
        self.add(cost, link.cost, link.neighbour)
    }
}

/// By how much two costs may differ, beyond their uncertainty, and still tie.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tolerance<C>(C);

impl<C: Cost> Tolerance<C> {
    pub fn new(tolerance: C) -> Result<Self, Error> {
        let is_usable = tolerance.is_valid() && tolerance >= C::ZERO;
        is_usable.then_some(Self(tolerance)).ok_or(Error::InvalidTolerance)
    }

    /// The highest cost that ties with `best`. `None` if every cost that fits does.
    pub fn above(self, best: C) -> Option<C> {
        best.checked_add(self.0)
    }

    pub fn ties(self, cost: Uncertain<C>, best: Uncertain<C>) -> bool {
        self.above(best.sum).is_none_or(|sum| !cost.is_clearly_above(Uncertain { sum, ..best }))
    }

    /// Whether an edge from a node at `tail` ties with the best way to a node at `head`.
    pub fn is_tight(self, tail: Uncertain<C>, edge: C, head: Uncertain<C>) -> bool {
        tail.sum.checked_add(edge).is_some_and(|cost| self.ties(tail.then(cost), head))
    }
}
