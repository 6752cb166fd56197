//! What every parser fills in: nodes, edges and their attributes, all still as text.

use encoding_rs::Encoding;

use super::attributes::{Attributes, List};
use super::error::{Problem, Result};
use super::limits::{EXTRA_EDGES, EXTRA_NODES};
use super::texts::Interner;

/// The attributes by which a node may be asked for, besides its id.
pub(super) const NAME_KEYS: [&str; 2] = ["label", "name"];

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub ends: [u32; 2],
    pub attributes: List,
    pub line: u32,
    pub is_one_way: bool,
}

/// A subgraph of a DOT file. The first is the whole graph.
#[derive(Clone, Default)]
pub(super) struct Subgraph {
    /// Empty if it has none.
    pub name: String,
    pub attributes: List,
    /// The nodes that it names itself. Those of its children belong to it too.
    pub nodes: Vec<u32>,
    pub children: Vec<usize>,
}

#[derive(Clone, Default)]
pub(super) struct Draft {
    pub ids: Interner,
    /// By node.
    pub nodes: Vec<List>,
    pub edges: Vec<Edge>,
    pub subgraphs: Vec<Subgraph>,
    pub node_attributes: Attributes,
    pub edge_attributes: Attributes,
    pub subgraph_attributes: Attributes,
    /// The line that the parser has come to, or 0. An error is reported there.
    pub line: u32,
    /// The encoding that the file says it has.
    pub declared_encoding: Option<&'static Encoding>,
    /// The first name that was not decoded whole, and its line.
    pub spoilt_name: Option<(String, u32)>,
    bytes: usize,
}

impl Draft {
    /// For a file of so many bytes.
    pub fn new(bytes: usize) -> Self {
        let [node_attributes, edge_attributes, subgraph_attributes] =
            [(); 3].map(|()| Attributes::with_limit(bytes + EXTRA_EDGES));
        Self { node_attributes, edge_attributes, subgraph_attributes, bytes, ..Self::default() }
    }

    /// Refuses so many more nodes and edges if they would pass the limits.
    pub fn check_room(&self, nodes: usize, edges: usize) -> Result {
        let fits = self.nodes.len().saturating_add(nodes) <= self.bytes + EXTRA_NODES
            && self.edges.len().saturating_add(edges) <= self.bytes + EXTRA_EDGES;
        fits.then_some(()).ok_or(Problem::TooMany)
    }

    /// The node with this id. If it is new, it gets the `defaults`.
    #[inline]
    pub fn node(&mut self, id: &str, defaults: List) -> Result<u32> {
        let node = self.ids.intern(id)?;
        if node as usize == self.nodes.len() {
            self.check_name(id);
            self.nodes.push(defaults);
        }
        Ok(node)
    }

    pub fn set_on_node(&mut self, node: u32, key: &str, value: &str) -> Result {
        if NAME_KEYS.contains(&key) {
            self.check_name(value);
        }
        self.node_attributes.set_named(&mut self.nodes[node as usize], key, value)
    }

    #[inline]
    pub fn add_edge(&mut self, ends: [u32; 2], is_one_way: bool, attributes: List) {
        self.edges.push(Edge { ends, attributes, line: self.line, is_one_way });
    }

    pub fn check_name(&mut self, name: &str) {
        if !name.is_ascii()
            && self.spoilt_name.is_none()
            && name.contains(char::REPLACEMENT_CHARACTER)
        {
            self.spoilt_name = Some((name.to_owned(), self.line));
        }
    }
}
