//! [`GraphFile`], and the names of its nodes.

use std::fmt;
use std::sync::OnceLock;

use petgraph::graph::NodeIndex;

use super::Format;
use super::draft::{Draft, Edge};
use super::error::{ReadError, quoted};
use super::labels::Writing;
use super::names::Names;
use crate::Error;

/// A graph as a file gives it: ids, names, edges and attributes. [`graph`](Self::graph) makes a plain petgraph graph of it.
///
/// ```
/// use ladderwalk::{Search, graph_file::GraphFile};
///
/// let file = GraphFile::open("examples/towns.csv")?;
/// let (graph, from, to) = (file.graph()?, file.node("Bath")?, file.node("Street")?);
/// let path = Search::weighted(&graph, |e| *e.weight()).path(from, to)?.ok_or("no road")?;
/// let picture = file.dot(&graph, [&path]);
///
/// assert_eq!(Vec::from_iter(path.nodes().iter().map(|&node| graph[node])), ["Bath", "Wells", "Street"]);
/// assert!(picture.contains("Wells"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("csv", "graphml", "dimacs", "edge_list", "read_dot"))]
#[derive(Clone)]
pub struct GraphFile {
    pub(super) source: String,
    pub(super) draft: Draft,
    /// Whether the file itself has one-way edges, whatever the reader was told.
    pub(super) is_drawn_directed: bool,
    format: Format,
    names: OnceLock<Names>,
}

impl GraphFile {
    pub(super) fn new(source: &str, format: Format, draft: Draft, is_drawn_directed: bool) -> Self {
        Self { source: source.to_owned(), draft, is_drawn_directed, format, names: OnceLock::new() }
    }

    /// The format in which it was read.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The number of nodes. They have their indices in the order in which the file first names them.
    pub fn node_count(&self) -> usize {
        self.draft.nodes.len()
    }

    /// The number of edges, as the file counts them: one that leads both ways is one.
    pub fn edge_count(&self) -> usize {
        self.draft.edges.len()
    }

    /// How many of those lead one way only.
    pub fn one_way_count(&self) -> usize {
        self.draft.edges.iter().filter(|edge| edge.is_one_way).count()
    }

    /// The node that has this id, or else the one node that has this `label` or `name`.
    ///
    /// ```
    /// # use ladderwalk::graph_file::GraphFile;
    /// let file: GraphFile = r#"digraph { n0 [label="server"]; n0 -> zlib }"#.parse()?;
    /// let server = file.node("server")?;
    /// assert_eq!((file.id(server), file.name(server)), ("n0", "server"));
    /// assert_eq!(file.node("zlip").unwrap_err().to_string(), r#"no node is named "zlip"; did you mean "zlib"?"#);
    /// # Ok::<(), ladderwalk::graph_file::ReadError>(())
    /// ```
    pub fn node(&self, name: &str) -> Result<NodeIndex, ReadError> {
        let node =
            self.draft.ids.find(name).map_or_else(|| self.names().find(name, &self.draft), Ok);
        node.map(NodeIndex::from).map_err(|problem| problem.at(&self.source, None))
    }

    /// A node's id in the file. It is empty for an index that is not the file's.
    pub fn id(&self, node: NodeIndex) -> &str {
        if node.index() < self.node_count() { self.draft.ids.get(node.index() as u32) } else { "" }
    }

    /// What people call a node: its `label` or `name`, with its id in brackets if others have that too, or else its id.
    pub fn name(&self, node: NodeIndex) -> &str {
        self.names().of(node.index()).unwrap_or_else(|| self.id(node))
    }

    /// An attribute of each node, by index, as it stands in the file.
    pub fn node_values(&self, attribute: &str) -> Vec<Option<&str>> {
        let value = self.draft.node_attributes.column(attribute);
        self.draft.nodes.iter().map(|&list| value(list)).collect()
    }

    /// An attribute of each edge of [`graph`](Self::graph), by index, as it stands in the file.
    ///
    /// ```
    /// # use ladderwalk::graph_file::GraphFile;
    /// let file: GraphFile = "from,to,road\nBath,Wells,A39\nWells,Frome,".parse()?;
    /// assert_eq!(file.edge_values("road"), [Some("A39"), None]);
    /// # Ok::<(), ladderwalk::graph_file::ReadError>(())
    /// ```
    pub fn edge_values(&self, attribute: &str) -> Vec<Option<&str>> {
        let value = self.draft.edge_attributes.column(attribute);
        self.arcs().map(|(number, _)| value(self.draft.edges[number].attributes)).collect()
    }

    /// Each node's whole label, by index, as a picture would show it. A node with none has its [`name`](Self::name).
    ///
    /// ```
    /// # use ladderwalk::graph_file::GraphFile;
    /// let file: GraphFile = r#"digraph { a [label="X.\n.O"]; a -> b [label="\"go\""] }"#.parse()?;
    /// assert_eq!(file.node_labels(), ["X.\n.O", "b"]);
    /// assert_eq!(file.edge_labels(), ["\"go\""]);
    /// # Ok::<(), ladderwalk::graph_file::ReadError>(())
    /// ```
    pub fn node_labels(&self) -> Vec<String> {
        let (attributes, is_dot) = (&self.draft.node_attributes, self.format == Format::Dot);
        let (label, shape) = (attributes.marked_column("label"), attributes.column("shape"));
        let text = |(node, &list): (u32, _)| match label(list) {
            Some((label, is_markup)) => {
                Writing::of(is_dot, is_markup, shape(list)).text(label, self.id(node.into()))
            }
            None => self.name(node.into()).to_owned(),
        };
        (0..).zip(&self.draft.nodes).map(text).collect()
    }

    /// The same for each edge of [`graph`](Self::graph). It is empty for one with no `label`.
    pub fn edge_labels(&self) -> Vec<String> {
        let (attributes, is_dot) = (&self.draft.edge_attributes, self.format == Format::Dot);
        // Gephi's column has a capital.
        let key = attributes
            .keys
            .iter()
            .map(|(_, key)| key)
            .find(|key| key.eq_ignore_ascii_case("label"));
        let label = attributes.marked_column(key.unwrap_or("label"));
        let text = |(label, is_markup)| Writing::of(is_dot, is_markup, None).text(label, "");
        self.arcs()
            .map(|(number, _)| {
                label(self.draft.edges[number].attributes).map(text).unwrap_or_default()
            })
            .collect()
    }

    /// The message of an error from a search of this file's graph, with names in place of indices.
    ///
    /// ```
    /// # use ladderwalk::{Search, graph_file::GraphFile};
    /// let file: GraphFile = "Bath Wells -3".parse()?;
    /// let error = Search::weighted(&file.graph()?, |e| *e.weight()).tree(file.node("Bath")?).unwrap_err();
    /// assert!(file.explain(&error).starts_with(r#"the edge from node "Bath" to node "Wells" has a negative cost"#));
    /// # Ok::<(), ladderwalk::graph_file::ReadError>(())
    /// ```
    pub fn explain(&self, error: &Error) -> String {
        let named = |part: &str| {
            let rest = part.trim_start_matches(|c: char| c.is_ascii_digit());
            match part[..part.len() - rest.len()]
                .parse()
                .ok()
                .filter(|&index| index < self.node_count())
            {
                Some(index) => quoted(self.name(NodeIndex::new(index))) + rest,
                None => part.to_owned(),
            }
        };
        Vec::from_iter(error.to_string().split("node ").map(named)).join("node ")
    }

    /// The edges of the petgraph graph in order, each with its number in the file and its ends.
    pub(super) fn arcs(&self) -> impl Iterator<Item = (usize, [u32; 2])> {
        let edges = || self.draft.edges.iter().enumerate();
        let leads_back =
            |(_, edge): &(usize, &Edge)| !edge.is_one_way && edge.ends[0] != edge.ends[1];
        let back =
            edges().filter(leads_back).map(|(number, edge)| (number, [edge.ends[1], edge.ends[0]]));
        edges().map(|(number, edge)| (number, edge.ends)).chain(back)
    }

    fn names(&self) -> &Names {
        self.names.get_or_init(|| Names::new(&self.draft, self.format))
    }
}

impl fmt::Debug for GraphFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GraphFile")
            .field("format", &self.format)
            .field("nodes", &self.node_count())
            .field("edges", &self.edge_count())
            .finish_non_exhaustive()
    }
}
