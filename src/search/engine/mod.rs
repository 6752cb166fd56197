//! The working parts that the algorithms share.

pub(crate) mod buckets;
pub(crate) mod budget;
pub(crate) mod expand;
pub(crate) mod graph_labels;
pub(crate) mod labels;
pub(crate) mod numbering;
pub(crate) mod open;
pub(crate) mod order;
pub(crate) mod pool;
pub(crate) mod prefetch;
pub(crate) mod queue;
pub(crate) mod side;
pub(crate) mod states;
mod tally;
pub(crate) mod topological;
pub(crate) mod workspace;

use super::error::Error;

/// The items that `next` makes of some state, up to and including the first error.
pub(crate) fn until_error<State, T>(
    begun: Result<State, Error>,
    mut next: impl FnMut(&mut State) -> Result<Option<T>, Error>,
) -> impl Iterator<Item = Result<T, Error>> {
    let mut progress = Some(begun);
    std::iter::from_fn(move || {
        let item = progress.as_mut()?.as_mut().map_err(|error| error.clone()).and_then(&mut next);
        if !matches!(item, Ok(Some(_))) {
            progress = None;
        }
        item.transpose()
    })
}
