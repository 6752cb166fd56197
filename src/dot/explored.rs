//! A picture of what a search met.

use std::fmt::Debug;
use std::hash::Hash;

use petgraph::graph::DiGraph;

use super::palette::SAND;
use super::states::{Printable, debug_label};
use super::{Attrs, Dot, layered};
use crate::Cost;
use crate::search::{Explored, Transition};

impl<C: Cost, S: Eq + Hash, M> Explored<C, S, M> {
    /// A picture with the states as labels: those that were expanded filled, and the frontier dashed.
    /// Restyle it as any other [`Dot`]; [`edges`](Dot::edges) can add the moves or their costs.
    ///
    /// ```
    /// # use ladderwalk::Space;
    /// let mut space = Space::weighted(1, |&n| [(n + 1, 1), (2 * n, 3)]);
    /// let path = space.path(|&n| n == 10)?.unwrap();
    /// let explored = space.explored()?;
    /// let dot = explored.dot().highlight(&explored.locate(&path).unwrap()).around_highlighted(1);
    /// assert!(dot.to_string().contains("dashed"));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn dot(&self) -> Dot<'_, &DiGraph<S, Transition<C, M>>>
    where
        S: Printable,
    {
        self.dot_with(S::to_string)
    }

    /// The same as [`dot`](Self::dot), for states that are only `Debug`.
    pub fn dot_debug(&self) -> Dot<'_, &DiGraph<S, Transition<C, M>>>
    where
        S: Debug,
    {
        self.dot_with(debug_label)
    }

    fn dot_with(&self, state: fn(&S) -> String) -> Dot<'_, &DiGraph<S, Transition<C, M>>> {
        // A state is first met from one with a lower number.
        let mut depths = vec![0; self.graph().node_count()];
        for edge in self.graph().raw_edges().iter().filter(|edge| edge.source() < edge.target()) {
            if depths[edge.target().index()] == 0 {
                depths[edge.target().index()] = depths[edge.source().index()] + 1;
            }
        }
        let look = |node| match self.is_expanded(node) {
            true => Attrs::new().set("fillcolor", SAND),
            false => Attrs::new().set("fillcolor", "white").set("style", "rounded,filled,dashed"),
        };
        Dot::of_states(self.graph(), state, |_| String::new())
            .layer(move |node| (look(node), None), |_| (Attrs::new(), None))
            .arranged(move |figure, _| layered::lay_out(figure, |index| depths[index]))
            .key("Filled: expanded. Dashed: on the frontier.")
    }
}
