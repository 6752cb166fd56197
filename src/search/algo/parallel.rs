//! The calls that spread their work over rayon's threads.

use std::hash::Hash;

use rayon::prelude::*;

use super::all_pairs::AllPairsOf;
use crate::search::{Cost, Error, Network, Path, Search, Snapshot, Workspace};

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

impl<C, N, E> Search<'_, &Snapshot<C, N, E>>
where
    C: Cost + Send + Sync,
    N: Copy + Eq + Hash + Send + Sync,
    E: Copy + Eq + Hash + Send + Sync,
{
    /// [`path`](Self::path) for each `(from, to)`, on all of rayon's threads. The answers come in
    /// the order of the queries.
    ///
    /// ```
    /// # use ladderwalk::{Snapshot, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<_, u32>::from_edges([(1, 2, 5), (2, 3, 5)]);
    /// let snapshot = Snapshot::new(&graph, |e| *e.2)?;
    /// let answers = snapshot.search().par_paths(&[(1, 3), (3, 1)]);
    /// assert!(matches!(&answers[..], [Ok(Some(_)), Ok(None)]));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn par_paths(&self, queries: &[(N, N)]) -> Vec<Answer<C, N, E>> {
        queries
            .par_iter()
            .map_init(|| self.clone(), |search, &(from, to)| search.path(from, to))
            .collect()
    }
}

type Answer<C, N, E> = Result<Option<Path<C, N, E>>, Error>;
