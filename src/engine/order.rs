//! A total order on costs, for the heaps.

use std::cmp::Ordering;

use crate::Cost;

/// Orders two valid costs.
#[inline]
pub(crate) fn compare<C: Cost>(a: C, b: C) -> Ordering {
    a.partial_cmp(&b).unwrap_or(Ordering::Equal)
}

/// Implements the rest of the comparison traits for a type that implements `Ord`.
macro_rules! order_from_cmp {
    ([$($generics:tt)*] $type:ty) => {
        impl<$($generics)*> PartialOrd for $type {
            #[inline]
            fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
                Some(self.cmp(other))
            }
        }

        impl<$($generics)*> PartialEq for $type {
            fn eq(&self, other: &Self) -> bool {
                self.cmp(other).is_eq()
            }
        }

        impl<$($generics)*> Eq for $type {}
    };
}
pub(crate) use order_from_cmp;
