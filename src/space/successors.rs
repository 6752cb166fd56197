//! The forms in which callers give the successors of a state.

use crate::Cost;

/// The successor function of a [`Space`](crate::Space) of states `S`, in any of its forms.
///
/// It is sealed. Name it to write code that takes or returns a space. It has the associated types
/// `Cost` and `Move`.
///
/// To keep a space in a struct, name its form: [`Unweighted`], [`Weighted`], [`WithMoves`] or
/// [`Accumulating`] round a function pointer or a boxed closure, or a game's `ByRules`.
///
/// ```
/// use ladderwalk::{Space, search::Successors};
///
/// fn doubling() -> Space<u32, impl Successors<u32, Cost = usize>> {
///     Space::hops(1, |&n| [n + 1, 2 * n])
/// }
/// assert_eq!(doubling().path(|&n| n == 10)?.unwrap().cost(), 4);
/// # Ok::<(), ladderwalk::Error>(())
/// ```
pub trait Successors<S>: Generate<S> {}

impl<S, G: Generate<S>> Successors<S> for G {}

/// [`Successors`] whose moves each have a cost of their own: all but those of
/// [`Space::accumulating`](crate::Space::accumulating). It is sealed.
#[diagnostic::on_unimplemented(
    message = "this call needs moves that each have a cost of their own",
    note = "`Space::accumulating` has only totals; use `path`, `astar`, `ida_star`, `reach` or `tree`"
)]
pub trait Additive<S>: Successors<S> {
    /// What the closure gives for one neighbour of a state.
    type Item;

    #[doc(hidden)]
    fn state_and_cost(item: Self::Item) -> (S, Self::Cost);
}

/// It cannot be named outside the crate, which seals [`Successors`].
pub trait Generate<S> {
    type Cost: Cost;
    type Move;

    /// The cost of every move, if all cost the same.
    const UNIT: Option<Self::Cost> = None;
    /// The move, if there is only one, so that a path's moves need not be asked for.
    const ONLY_MOVE: Option<Self::Move> = None;
    /// Whether a successor comes with the total on arriving there, and not the cost of its move.
    const GIVES_TOTALS: bool = false;

    /// Visits the successors of a state that was reached at `so_far`, until `visit` stops it.
    fn generate<Stop>(
        &mut self,
        state: &S,
        so_far: Self::Cost,
        visit: impl FnMut(Self::Move, S, Self::Cost) -> Result<(), Stop>,
    ) -> Result<(), Stop>;
}

/// Declares the form of closure that gives `$item`s, which `$parts` turns into a move, a state and
/// a cost.
macro_rules! additive_form {
    ($(#[$doc:meta])* $name:ident<$($param:ident $(: $bound:ident)?),*>, $item:ty, $cost:ty, $move:ty, $parts:expr; $($constants:tt)*) => {
        $(#[$doc])*
        #[derive(Clone, Debug)]
        pub struct $name<F>(pub(crate) F);

        impl<S, F: FnMut(&S) -> I, I: IntoIterator<Item = $item>, $($param $(: $bound)?),*> Generate<S> for $name<F> {
            type Cost = $cost;
            type Move = $move;
            $($constants)*

            #[inline(always)]
            fn generate<Stop>(
                &mut self,
                state: &S,
                _so_far: $cost,
                mut visit: impl FnMut($move, S, $cost) -> Result<(), Stop>,
            ) -> Result<(), Stop> {
                (self.0)(state).into_iter().map($parts).try_for_each(|(made, next, cost)| visit(made, next, cost))
            }
        }

        impl<S, F: FnMut(&S) -> I, I: IntoIterator<Item = $item>, $($param $(: $bound)?),*> Additive<S> for $name<F> {
            type Item = $item;

            #[inline(always)]
            fn state_and_cost(item: $item) -> (S, $cost) {
                let parts: fn($item) -> ($move, S, $cost) = $parts;
                let (_, state, cost) = parts(item);
                (state, cost)
            }
        }
    };
}

additive_form!(
    /// The [`Successors`] of [`Space::hops`](crate::Space::hops), where `F` is its closure.
    Unweighted<>, S, usize, (), |next| ((), next, 1);
    const UNIT: Option<usize> = Some(1);
    const ONLY_MOVE: Option<()> = Some(());
);
additive_form!(
    /// The [`Successors`] of [`Space::weighted`](crate::Space::weighted), where `F` is its closure.
    Weighted<C: Cost>, (S, C), C, (), |(next, cost)| ((), next, cost);
    const ONLY_MOVE: Option<()> = Some(());
);
additive_form!(
    /// The [`Successors`] of [`Space::moves`](crate::Space::moves), where `F` is its closure.
    WithMoves<M, C: Cost>, (M, S, C), C, M, std::convert::identity;
);

/// The [`Successors`] of [`Space::accumulating`](crate::Space::accumulating), where `F` is its closure
/// and `C` its cost.
#[derive(Clone, Debug)]
pub struct Accumulating<F, C>(pub(super) F, pub(super) std::marker::PhantomData<C>);

impl<S, M, C: Cost, F: FnMut(&S, C) -> I, I: IntoIterator<Item = (M, S, C)>> Generate<S>
    for Accumulating<F, C>
{
    type Cost = C;
    type Move = M;
    const GIVES_TOTALS: bool = true;

    #[inline(always)]
    fn generate<Stop>(
        &mut self,
        state: &S,
        so_far: C,
        mut visit: impl FnMut(M, S, C) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        (self.0)(state, so_far)
            .into_iter()
            .try_for_each(|(made, next, total)| visit(made, next, total))
    }
}
