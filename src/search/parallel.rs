//! All pairs, with the rows spread over rayon's threads.

use rayon::prelude::*;

use super::all_pairs::AllPairsOf;
use crate::engine::graph::network::Network;
use crate::{Error, Search, Workspace};

impl<S: Network<Cost: Send + Sync>> Search<'_, S> {
    /// [`all_pairs`](Self::all_pairs) on all of rayon's threads, with the same result.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::UnGraphMap};
    /// let ring = UnGraphMap::<u32, ()>::from_edges((0..10).map(|n| (n, (n + 1) % 10)));
    /// assert_eq!(Search::hops(&ring).par_all_pairs()?.cost(1, 8), Some(3));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn par_all_pairs(&mut self) -> Result<AllPairsOf<S>, Error> {
        self.all_pairs_by(|johnson, table, width| {
            let rows = table.par_chunks_mut(width).enumerate();
            let filled = rows.map_init(Workspace::new, |workspace, (source, row)| {
                johnson.fill(workspace, source as u32, row)
            });
            filled.find_first(Result::is_err).unwrap_or(Ok(()))
        })
    }
}
