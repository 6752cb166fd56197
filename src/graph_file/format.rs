//! The names of the formats.

use std::fmt;

/// A way of writing a graph down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Graphviz's language.
    Dot,
    /// A row for each edge, with commas, semicolons, tabs or spaces between its cells.
    Table,
    /// GraphML, as networkx, igraph, Gephi, yEd and OSMnx write it.
    GraphMl,
    /// JSON with `nodes`, and `edges` or `links`, as networkx writes it.
    NodeLink,
    /// The `.gr` format of the 9th DIMACS Implementation Challenge.
    Dimacs,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Dot => "DOT",
            Self::Table => "table of edges",
            Self::GraphMl => "GraphML",
            Self::NodeLink => "node-link JSON",
            Self::Dimacs => "DIMACS",
        })
    }
}
