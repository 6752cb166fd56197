//! [`Dot`] and its options.

use std::fmt::{self, Display};
use std::hash::Hash;

use petgraph::visit::IntoEdges;

use super::figure::Figure;
use super::highlight::{Marks, Style};
use super::paths::EndMarks;
use super::subgraph::Subgraph;
use super::{Attrs, Highlight};

type Describe<'a, T, R> = Option<Box<dyn Fn(T) -> R + 'a>>;
/// It is given the figure and `joins_reverses`.
type Arrange<'a> = Box<dyn Fn(&mut Figure, bool) + 'a>;
type DescribeCluster<'a> = Option<Box<dyn Fn(&str) -> Attrs + 'a>>;

/// A graph as Graphviz DOT. Display it: `to_string()`, or `write!` it into any writer.
///
/// It takes linear time, and gives the same bytes on every run. A node's DOT id is its
/// index, which is also its label until [`nodes`](Self::nodes) gives another. The graph's weights
/// need no traits; [`labelled`](Self::labelled) shows them.
///
/// ```
/// use ladderwalk::dot::{Attrs, Dot};
/// use ladderwalk::{Search, petgraph::graph::DiGraph};
///
/// let mut graph = DiGraph::new();
/// let (home, work) = (graph.add_node("home"), graph.add_node("work"));
/// graph.extend_with_edges([(home, work, 25), (home, work, 15)]);
/// let path = Search::weighted(&graph, |e| *e.weight()).path(home, work)?.unwrap();
///
/// let dot = Dot::new(&graph)
///     .graph(Attrs::new().set("rankdir", "LR"))
///     .nodes(|n| Attrs::new().label(graph[n]))
///     .edges(|e| Attrs::new().label(e.weight()))
///     .highlight(&path)
///     .to_string();
/// assert!(dot.contains(r##"0 -> 1 ["label"="15", "color"="#D55E00", "penwidth"="2.5"]"##));
/// # Ok::<(), ladderwalk::Error>(())
/// ```
#[doc(alias("graphviz"))]
#[must_use]
pub struct Dot<'a, G: IntoEdges> {
    pub(super) graph: G,
    pub(super) graph_attrs: Attrs,
    pub(super) node_defaults: Attrs,
    pub(super) edge_defaults: Attrs,
    pub(super) nodes: Describe<'a, G::NodeId, Attrs>,
    pub(super) edges: Describe<'a, G::EdgeRef, Attrs>,
    pub(super) clusters: Describe<'a, G::NodeId, Option<String>>,
    pub(super) cluster_attrs: DescribeCluster<'a>,
    pub(super) positions: Describe<'a, G::NodeId, (f64, f64)>,
    pub(super) marks: Marks<G::NodeId, G::EdgeId>,
    pub(super) layers: Vec<Layer<'a, G>>,
    pub(super) extent: Extent,
    /// Parallel edges for which this holds are drawn as one.
    pub(super) is_bundled: Describe<'a, G::EdgeRef, bool>,
    /// Whether the edges that are not highlighted are drawn.
    pub(super) has_plain_edges: bool,
    /// Whether the labels are those of states and moves. Those of edges then get a margin, which Graphviz
    /// does not give them, and those of several lines a font of fixed width.
    pub(super) shows_states: bool,
    /// By index, the node that is drawn in a node's place, if any is. The edges between two such groups are
    /// drawn as one, and those within a group are not drawn.
    pub(super) groups: Option<Vec<Option<u32>>>,
    /// Whether `arrange` may draw an edge and its reverse as one.
    pub(crate) joins_reverses: bool,
    pub(crate) end_marks: EndMarks,
    /// A line for the key, if the picture is cut down to its highlights.
    pub(crate) note_on_cut: Option<String>,
    pub(crate) subgraphs: Vec<Subgraph>,
    pub(super) arrange: Option<Arrange<'a>>,
}

/// A look that the library gives, under the user's own attributes. With each set of attributes comes
/// any line to add to the label.
pub(super) struct Layer<'a, G: IntoEdges> {
    pub nodes: Box<dyn Fn(G::NodeId) -> Look + 'a>,
    pub edges: Box<dyn Fn(G::EdgeRef) -> Look + 'a>,
}

pub(crate) type Look = (Attrs, Option<String>);

/// How much of the graph is drawn.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extent {
    Whole,
    Highlighted,
    Around { hops: usize },
}

impl<'a, G: IntoEdges<NodeId: Eq + Hash, EdgeId: Eq + Hash>> Dot<'a, G> {
    /// Exports a reference to a graph, or an adaptor such as `Reversed`.
    pub fn new(graph: G) -> Self {
        Self {
            graph,
            graph_attrs: Attrs::new(),
            node_defaults: Attrs::new(),
            edge_defaults: Attrs::new(),
            nodes: None,
            edges: None,
            clusters: None,
            cluster_attrs: None,
            positions: None,
            marks: Marks::new(),
            layers: Vec::new(),
            extent: Extent::Whole,
            is_bundled: None,
            has_plain_edges: true,
            shows_states: false,
            groups: None,
            joins_reverses: true,
            end_marks: EndMarks::Both,
            note_on_cut: None,
            subgraphs: Vec::new(),
            arrange: None,
        }
    }

    /// Sets the labels as those of states and moves.
    pub(crate) fn showing_states(self) -> Self {
        Self { shows_states: true, end_marks: EndMarks::Words, ..self }
    }

    /// Adds attributes of the whole graph.
    pub fn graph(self, attrs: Attrs) -> Self {
        Self { graph_attrs: self.graph_attrs.merge(&attrs), ..self }
    }

    /// Adds attributes that every node has unless it is given its own.
    pub fn node_defaults(self, attrs: Attrs) -> Self {
        Self { node_defaults: self.node_defaults.merge(&attrs), ..self }
    }

    /// Adds attributes that every edge has unless it is given its own.
    pub fn edge_defaults(self, attrs: Attrs) -> Self {
        Self { edge_defaults: self.edge_defaults.merge(&attrs), ..self }
    }

    /// Gives each node its attributes.
    pub fn nodes(self, attrs: impl Fn(G::NodeId) -> Attrs + 'a) -> Self {
        Self { nodes: Some(Box::new(attrs)), ..self }
    }

    /// Gives each edge its attributes.
    pub fn edges(self, attrs: impl Fn(G::EdgeRef) -> Attrs + 'a) -> Self {
        Self { edges: Some(Box::new(attrs)), ..self }
    }

    /// Draws the nodes that share a name in one box, labelled with that name.
    ///
    /// ```
    /// # use ladderwalk::{dot::Dot, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<u32, ()>::from_edges([(1, 2), (2, 4)]);
    /// let dot = Dot::new(&graph).clusters(|n| (n % 2 == 0).then_some("even")).to_string();
    /// assert_eq!(dot.matches("subgraph").count(), 1);
    /// ```
    pub fn clusters<K: Display>(self, name: impl Fn(G::NodeId) -> Option<K> + 'a) -> Self {
        Self { clusters: Some(Box::new(move |node| Some(name(node)?.to_string()))), ..self }
    }

    /// Gives each cluster its attributes, by its name.
    pub fn cluster_attrs(self, attrs: impl Fn(&str) -> Attrs + 'a) -> Self {
        Self { cluster_attrs: Some(Box::new(attrs)), ..self }
    }

    /// Pins each node at `(x, y)`, in inches with y upwards. A node whose position is NaN or
    /// infinite is left for Graphviz to place, which is far slower in a large picture.
    pub fn positions(self, position: impl Fn(G::NodeId) -> (f64, f64) + 'a) -> Self {
        Self { positions: Some(Box::new(position)), ..self }
    }

    /// Draws a path, a tree, a set of ties or any `(nodes, edges)` in bold, in the next of six colours.
    /// An edge in several highlights shows all their colours.
    ///
    /// A path shows its start and its end, and has arrows even where the graph has none. Where one path ends
    /// and the next begins, there is a numbered stop.
    pub fn highlight(mut self, result: &impl Highlight<G::NodeId, G::EdgeId>) -> Self {
        self.marks.add(result, Style::Colour(self.marks.next_colour()));
        self
    }

    /// The same, with a name, which a legend under the picture shows beside the colour.
    ///
    /// ```
    /// # use ladderwalk::{Search, dot::Dot, petgraph::graphmap::UnGraphMap};
    /// let map = UnGraphMap::<_, u32>::from_edges([("Bath", "Wells", 33), ("Wells", "Street", 12)]);
    /// let trip = Search::weighted(&map, |e| *e.2).path("Street", "Bath")?.unwrap();
    /// let dot = Dot::labelled(&map).highlight_as(format!("{} km", trip.cost()), &trip);
    /// assert!(dot.to_string().contains("45 km"));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    #[doc(alias = "legend")]
    pub fn highlight_as(
        mut self,
        name: impl Display,
        result: &impl Highlight<G::NodeId, G::EdgeId>,
    ) -> Self {
        self.marks.names.push((self.marks.next_colour(), name.to_string()));
        self.highlight(result)
    }

    /// Highlights with attributes of your own, which are set over the nodes' and the edges'.
    pub fn highlight_with(
        mut self,
        result: &impl Highlight<G::NodeId, G::EdgeId>,
        nodes: Attrs,
        edges: Attrs,
    ) -> Self {
        self.marks.add(result, Style::Custom { nodes, edges });
        self
    }

    /// Leaves out every node and edge that is not highlighted.
    ///
    /// One path alone becomes a storyboard: its nodes wrap into rows that fit a page. Your own `positions`,
    /// `clusters`, `layout` or `rankdir` take the place of that. A path of up to five edges in a plain graph is left to Graphviz.
    #[doc(alias = "storyboard")]
    pub fn only_highlighted(self) -> Self {
        Self { extent: Extent::Highlighted, ..self }
    }

    /// Draws only the nodes within so many `hops`, either way, of what is highlighted, and the edges
    /// among them. Where it was cut, a dotted stub tells how many of a node's edges are left out.
    ///
    /// ```
    /// # use ladderwalk::{dot::Dot, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<u32, ()>::from_edges((0..1000).map(|n| (n, n + 1)));
    /// let dot = Dot::new(&graph).highlight(&([500], [])).around_highlighted(2).to_string();
    /// assert!(dot.contains("498 -> 499") && !dot.contains("497"));
    /// assert_eq!(dot.matches("1 more").count(), 2);
    /// ```
    pub fn around_highlighted(self, hops: usize) -> Self {
        Self { extent: Extent::Around { hops }, ..self }
    }

    pub(crate) fn without_plain_edges(self) -> Self {
        Self { has_plain_edges: false, end_marks: EndMarks::Shapes, ..self }
    }

    pub(crate) fn grouped(self, groups: Vec<Option<u32>>) -> Self {
        Self { groups: Some(groups), end_marks: EndMarks::Neither, ..self }
    }

    /// Has the whole figure pass through `arrange` before it is written.
    pub(crate) fn arranged(self, arrange: impl Fn(&mut Figure, bool) + 'a) -> Self {
        Self { arrange: Some(Box::new(arrange)), ..self }
    }

    pub(crate) fn layer(
        mut self,
        nodes: impl Fn(G::NodeId) -> Look + 'a,
        edges: impl Fn(G::EdgeRef) -> Look + 'a,
    ) -> Self {
        self.layers.push(Layer { nodes: Box::new(nodes), edges: Box::new(edges) });
        self
    }
}

impl<G: IntoEdges> fmt::Debug for Dot<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dot").field("graph_attrs", &self.graph_attrs).finish_non_exhaustive()
    }
}
