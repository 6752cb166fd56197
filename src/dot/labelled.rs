//! A graph with its own weights as labels.

use std::collections::HashMap;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use petgraph::visit::{EdgeRef, IntoEdges, IntoNodeReferences, NodeRef};

use super::states::debug_label;
use super::{Attrs, Dot};

impl<'a, G: IntoEdges<NodeId: Eq + Hash, EdgeId: Eq + Hash> + IntoNodeReferences + 'a> Dot<'a, G> {
    /// [`new`](Self::new), with each node and edge labelled by its weight, as in petgraph's `Dot`.
    ///
    /// ```
    /// # use ladderwalk::{dot::Dot, petgraph::graphmap::UnGraphMap};
    /// let map = UnGraphMap::<_, u32>::from_edges([("Bath", "Wells", 33)]);
    /// let dot = Dot::labelled(&map).to_string();
    /// assert!(dot.contains(r#"0 ["label"="Bath"]"#) && dot.contains(r#"0 -- 1 ["label"="33"]"#));
    /// ```
    #[doc(alias("labeled", "with_config"))]
    pub fn labelled(graph: G) -> Self
    where
        G::NodeWeight: Display,
        G::EdgeWeight: Display,
    {
        Self::labelled_by(graph, ToString::to_string, ToString::to_string)
    }

    /// The same as [`labelled`](Self::labelled), for weights that are only `Debug`. A node whose weight
    /// is `()` shows its index, and such an edge nothing.
    ///
    /// ```
    /// # use ladderwalk::{dot::Dot, petgraph::graph::DiGraph};
    /// let graph = DiGraph::<(), (u8, char)>::from_edges([(0, 1, (7, 'a'))]);
    /// assert!(Dot::labelled_debug(&graph).to_string().contains("(7, 'a')"));
    /// ```
    pub fn labelled_debug(graph: G) -> Self
    where
        G::NodeWeight: Debug,
        G::EdgeWeight: Debug,
    {
        Self::labelled_by(graph, debug_label, debug_label)
    }

    fn labelled_by(
        graph: G,
        node: fn(&G::NodeWeight) -> String,
        edge: fn(&G::EdgeWeight) -> String,
    ) -> Self {
        let look = |text: String| {
            (if text.is_empty() { Attrs::new() } else { Attrs::new().label(text) }, None)
        };
        let nodes: HashMap<_, _> =
            graph.node_references().map(|found| (found.id(), found)).collect();
        Self::new(graph).layer(
            move |id| look(nodes.get(&id).map(|found| node(found.weight())).unwrap_or_default()),
            move |found| look(edge(found.weight())),
        )
    }
}
