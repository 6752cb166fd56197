//! The look of a graph of states and moves, which games and explored spaces share.

use std::fmt::{Debug, Display};

use petgraph::graph::{DiGraph, EdgeReference};

use super::palette::{CREAM, FAINT, FONT, INK, SOFT_INK};
use super::{Attrs, Dot};

/// Any type that is `Display`. The trait is here for its message.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not `Display`, so it cannot be printed as a state or a move",
    note = "for types that are `Debug`, call the twin whose name ends in `_debug`, such as `dot_debug()`"
)]
pub trait Printable: Display {}

#[diagnostic::do_not_recommend]
impl<T: Display> Printable for T {}

/// A value as `Debug` shows it, except that `()` says nothing.
pub(crate) fn debug_label(value: &impl Debug) -> String {
    Some(format!("{value:?}")).filter(|text| text != "()").unwrap_or_default()
}

impl<'a, S, M> Dot<'a, &'a DiGraph<S, M>> {
    pub(crate) fn of_states(
        graph: &'a DiGraph<S, M>,
        state: impl Fn(&S) -> String + 'a,
        made: impl Fn(&M) -> String + 'a,
    ) -> Self {
        let text = |size: u32, colour| {
            Attrs::new().set("fontname", FONT).set("fontsize", size).set("fontcolor", colour)
        };
        let boxes = text(12, INK)
            .set("shape", "box")
            .set("style", "rounded,filled")
            .set("height", 0.35)
            .set("width", 0.4);
        Self::new(graph)
            .showing_states()
            .graph(text(11, SOFT_INK).set("pad", 0.2).set("ranksep", 0.5))
            .node_defaults(boxes.set("fillcolor", CREAM).set("color", SOFT_INK))
            .edge_defaults(text(10, SOFT_INK).set("color", FAINT).set("arrowsize", 0.7))
            .layer(
                move |node| (Attrs::new().label(state(&graph[node])), None),
                move |edge| (Attrs::new().label(made(edge.weight())), None),
            )
    }

    /// Says under the picture what its marks mean.
    pub(crate) fn key(self, key: &str) -> Self {
        self.graph(Attrs::new().label(format_args!(" \n{key}")))
    }

    /// Draws as one edge the moves between two states for which `is_bundled` holds.
    pub(crate) fn bundle(self, is_bundled: impl Fn(EdgeReference<'a, M>) -> bool + 'a) -> Self {
        Self { is_bundled: Some(Box::new(is_bundled)), ..self }
    }

    pub(crate) fn drawn_graph(&self) -> &'a DiGraph<S, M> {
        self.graph
    }
}
