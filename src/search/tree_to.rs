//! The cheapest paths from everywhere to a set of targets, by a search along the edges backwards.

use super::query::TreeOf;
use crate::engine::answers::tree::Tree;
use crate::engine::error::Endpoint;
use crate::engine::explore::settle_all;
use crate::engine::graph::backwards::Backwards;
use crate::engine::graph::network::Network;
use crate::engine::graph::nodes::{Indices, Nodes};
use crate::{Error, Search};

impl<S: Network> Search<'_, S> {
    /// The cheapest path from every node that reaches a target: a flow field. In this tree a node's
    /// [`parent`](Tree::parent) is its next step, and its [`path`](Tree::path) leads to a target.
    ///
    /// It takes the time of [`tree`](Self::tree). A graph that cannot list incoming edges, such as a
    /// `Csr`, is first read whole. Floats are added up from the target backwards.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<_, u32>::from_edges([('a', 'b', 2), ('b', 'c', 3), ('c', 'd', 1)]);
    /// let field = Search::weighted(&graph, |e| *e.2).tree_to('c')?;
    /// assert_eq!((field.cost('a'), field.parent('a'), field.cost('d')), (Some(5), Some('b'), None));
    /// assert_eq!(field.path('a').unwrap().nodes(), ['a', 'b', 'c']);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    #[doc(alias("flow_field", "dijkstra_map"))]
    pub fn tree_to(&mut self, to: impl Nodes<S::Node>) -> Result<TreeOf<S>, Error> {
        Error::check_size(self.network.bound())?;
        let targets = Indices::new(&self.network, to, Endpoint::Target)?;
        let budget = self.budget_without_negatives()?;
        self.with_workspace(|network, workspace| {
            let mut backwards = Backwards::new(&mut *network);
            settle_all(&mut backwards, &mut workspace.forward, budget, targets.as_slice())
                .map_err(Error::turned_round)?;
            Ok(Tree::new(network, workspace.forward.labels.take()).leading_inwards())
        })
    }
}
