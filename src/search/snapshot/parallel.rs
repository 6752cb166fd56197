//! Many queries on a snapshot, spread over rayon's threads.

use std::hash::Hash;

use rayon::prelude::*;

use super::Snapshot;
use crate::{Cost, Error, Path, Search};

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
