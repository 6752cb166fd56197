//! How much a file may ask for. docs/files.md lists these.

/// Texts are found by 32-bit offsets, and a byte can become three when it is decoded.
pub(super) const MAX_BYTES: usize = 1_400_000_000;

/// Of subgraphs in DOT, and of elements in GraphML.
pub(super) const MAX_DEPTH: usize = 100;

/// A fan such as `{a b} -> {c d}` stands for more edges than it has bytes. A file may have this many more.
pub(super) const EXTRA_EDGES: usize = 10_000_000;

/// The same for nodes, which a header can declare without listing them.
pub(super) const EXTRA_NODES: usize = 1_000_000;
