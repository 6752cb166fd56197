//! Shares work between threads, if the feature `rayon` is on, and reports on it.

use std::ops::ControlFlow;

#[cfg(feature = "rayon")]
use rayon::prelude::*;

use crate::Error;

/// Is told the share of some work that is done.
pub(super) type Progress<'p> = &'p mut dyn FnMut(f64) -> ControlFlow<()>;

pub(super) fn report(progress: Progress, share: f64) -> Result<(), Error> {
    progress(share).continue_value().ok_or(Error::Cancelled)
}

/// The results are in the order of the tasks. A lone task stays on this thread.
pub(super) fn run_all<T: Send, R: Send>(
    tasks: &mut [T],
    run: impl Fn(&mut T) -> R + Sync,
) -> Vec<R> {
    #[cfg(feature = "rayon")]
    if tasks.len() > 1 {
        return tasks.par_iter_mut().with_max_len(1).map(&run).collect();
    }
    tasks.iter_mut().map(run).collect()
}
