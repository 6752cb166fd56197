//! Subgraphs that nest, for a picture that keeps the look of a DOT file.

use std::fmt::{self, Display};

use super::Attrs;
use super::escape::{Escapes, quote};

pub(crate) struct Subgraph {
    /// As DOT's strings are read, with any escapes kept. Empty if it has none.
    pub name: String,
    pub attrs: Attrs,
    /// The indices of its nodes.
    pub members: Vec<usize>,
    pub children: Vec<Subgraph>,
}

impl Display for Subgraph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("subgraph ")?;
        if !self.name.is_empty() {
            quote(f, &self.name, Escapes::Kept)?;
        }
        write!(f, " {{ graph {};", self.attrs)?;
        self.members.iter().try_for_each(|index| write!(f, " {index};"))?;
        self.children.iter().try_for_each(|child| write!(f, " {child}"))?;
        f.write_str(" }")
    }
}
