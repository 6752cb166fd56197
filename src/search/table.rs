//! A table of costs, by one search from each source.

use crate::engine::answers::table::Table;
use crate::engine::coarse::settle_roughly;
use crate::engine::explore::{explore, refuse_if_reachable};
use crate::engine::graph::network::Network;
use crate::engine::graph::nodes::Nodes;
use crate::engine::labels::Labels;
use crate::{Error, Search, Workspace};

impl<S: Network> Search<'_, S> {
    /// The cost from each node of `from` to each node of `to`.
    ///
    /// It takes the time of one [`path`](Self::path) for each source, as far as its furthest target.
    ///
    /// # Errors
    ///
    /// [`Error::TableTooLarge`], before any work is done, past [`max_pairs`](Self::max_pairs).
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::UnGraphMap};
    /// let line = UnGraphMap::<u32, ()>::from_edges((0..100).map(|n| (n, n + 1)));
    /// let table = Search::hops(&line).table([10, 20], [15, 40])?;
    /// assert_eq!((table.cost(10, 40), table.cost(20, 15)), (Some(30), Some(5)));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    #[doc(alias("distance_matrix", "many_to_many"))]
    pub fn table(
        &mut self,
        from: impl Nodes<S::Node>,
        to: impl Nodes<S::Node>,
    ) -> Result<Table<S::Cost, S::Node>, Error> {
        let (sources, targets) = self.endpoints(from, to)?;
        let (sources, targets) = (sources.as_slice(), targets.as_slice());
        let mut table = Table::new(&self.network, sources, targets, self.options.max_pairs)?;
        let budget = self.budget_without_negatives()?;
        self.with_workspace(|network, Workspace { forward: side, .. }| {
            for (&source, row) in sources.iter().zip(table.costs.chunks_mut(targets.len().max(1))) {
                if settle_roughly(network, side, budget, &[source], Some(targets)) {
                    row.iter_mut().zip(targets).for_each(|(cell, &target)| {
                        *cell = side.labels.get(target).map(|label| label.cost)
                    });
                    continue;
                }
                let (mut budget, mut left) = (budget, targets.len());
                let is_last = |_: &S, node| {
                    left -= usize::from(targets.binary_search(&node).is_ok());
                    left == 0
                };
                explore(network, side, &mut budget, &[source], is_last)?;
                for label in &side.labels.reached {
                    if let Ok(column) = targets.binary_search(&label.node) {
                        row[column] = Some(label.cost);
                    }
                }
                if budget.overflowed && left > 0 {
                    let mut was_missed = |_: &S, node| {
                        targets.binary_search(&node).is_ok_and(|column| row[column].is_none())
                    };
                    refuse_if_reachable(network, &[source], &mut was_missed)?;
                }
            }
            Ok(table)
        })
    }
}
