//! What an edge may cost: the [`Cost`] trait.

mod arithmetic;
pub(crate) mod capped;
mod foreign;
mod known;
pub(crate) mod rounding;
mod standard;
#[cfg(feature = "serde")]
pub(crate) mod stored;

use std::cmp::Ordering;

pub(crate) use arithmetic::Precise;
use arithmetic::{Arithmetic, Ceiling, Rounding};
pub(crate) use known::Known;

/// A quantity that adds up along a path and can be compared.
///
/// It comes implemented for the integers, the floats, [`Duration`](std::time::Duration), and pairs
/// and triples of costs, which are compared in order. The features `ordered-float` and
/// `rust_decimal` add `OrderedFloat`, `NotNan` and `Decimal`.
///
/// # Laws
///
/// A type of your own gets right answers if, wherever the sums fit:
///
/// 1. Any two valid costs can be compared, and the order is transitive.
/// 2. Adding [`ZERO`](Self::ZERO) changes nothing, and a sum is the same in any order.
/// 3. Adding keeps a strict order: if `a < b`, then `a + c < b + c`.
/// 4. [`checked_sub`](Self::checked_sub), if you give it, undoes an addition, and
///    [`OVERFLOW_IS_GREATEST`](Self::OVERFLOW_IS_GREATEST) and [`IS_NEVER_NEGATIVE`](Self::IS_NEVER_NEGATIVE), if you set them, are true.
///
/// A "sum" that is really the maximum keeps only the weaker `a + c <= b + c`. The calls that give
/// one cheapest path or a tree are still right with it, but `ties` misses paths, and as the first
/// of a pair it gives wrong answers. For a widest path use
/// [`Space::accumulating`](crate::Space::accumulating).
///
/// Floats break laws 2 and 3 by rounding. The searches allow for that in the floats that this crate
/// implements, and cannot in a wrapper of your own: give them the float inside.
///
/// ```
/// use ladderwalk::{Cost, Search, petgraph::graph::DiGraph};
///
/// #[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
/// struct Cents(u32);
///
/// impl Cost for Cents {
///     const ZERO: Self = Cents(0);
///     const IS_NEVER_NEGATIVE: bool = true;
///     fn checked_add(self, other: Self) -> Option<Self> {
///         self.0.checked_add(other.0).map(Cents)
///     }
/// }
///
/// let fares = DiGraph::<(), u32>::from_edges([(0, 1, 250), (1, 2, 120)]);
/// let stop = |index| ladderwalk::petgraph::graph::NodeIndex::new(index);
/// let trip = Search::weighted(&fares, |e| Cents(*e.weight())).path(stop(0), stop(2))?;
/// assert_eq!(trip.unwrap().cost(), Cents(370));
/// # Ok::<(), ladderwalk::Error>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be the cost of an edge",
    note = "implement `ladderwalk::Cost` for it, with a `ZERO` and a `checked_add`, or give a number instead",
    note = "a reference needs a `*`, and `OrderedFloat`, `NotNan` and `Decimal` need ladderwalk's features `ordered-float` and `rust_decimal`"
)]
pub trait Cost: Copy + PartialOrd + Send + Sync {
    /// The cost of the empty path. A cost below it is negative.
    const ZERO: Self;

    /// Whether a sum of non-negative costs that does not fit is greater than every cost that does.
    ///
    /// If so, a search passes over a detour that overflows. If not, any overflow is an
    /// [`Overflow`](crate::Error::Overflow), since it might hide the best path: a pair can
    /// overflow in its second place and still be the least.
    const OVERFLOW_IS_GREATEST: bool = false;

    /// Whether no value of this type is below [`ZERO`](Self::ZERO). If so, a new [`Search`](crate::Search) need not
    /// look at every edge for a negative one, and a short query takes no time in proportion to the graph.
    const IS_NEVER_NEGATIVE: bool = false;

    /// What the engine knows about this type. Its type has no public name, so no other crate can
    /// set it.
    #[doc(hidden)]
    const ARITHMETIC: Arithmetic<Self> = Arithmetic::UNKNOWN;

    /// The sum, or `None` if it does not fit.
    fn checked_add(self, other: Self) -> Option<Self>;

    /// The difference, or `None` if it does not fit or the type cannot subtract.
    ///
    /// It only speeds up [`all_pairs`](crate::Search::all_pairs) on negative costs.
    fn checked_sub(self, _other: Self) -> Option<Self> {
        None
    }

    /// Whether an edge may cost this. NaN and the infinities may not.
    fn is_valid(self) -> bool {
        self.partial_cmp(&self).is_some()
    }
}

impl<C: Cost> Arithmetic<C> {
    /// No short cuts.
    const UNKNOWN: Self = Self {
        is_exact: false,
        key: None,
        approximate: None,
        scale: None,
        rounding: Rounding::NONE,
        ceiling: None,
    };
}

impl<C: Cost> Rounding<C> {
    const NONE: Self = Self {
        epsilon: 0.0,
        uncertainty: |_| C::ZERO,
        step: |_, _| C::ZERO,
        lost: |_, _, _| C::ZERO,
        compare: |a, b, _| a.sum.partial_cmp(&b.sum).unwrap_or(Ordering::Equal),
    };
}
