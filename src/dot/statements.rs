//! Works out which nodes and edges a [`Dot`] draws, and how each looks.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::hash::Hash;

use petgraph::visit::{EdgeRef, GraphProp, IntoEdges, IntoNodeIdentifiers, NodeIndexable};

use super::cut::{Cut, stub};
use super::export::{Extent, Look};
use super::figure::{Cluster, Edge, Id, Node, POINTS_PER_INCH, Statement};
use super::geometry::{Outline, Styled};
use super::palette::{FIXED_WIDTH_FONT, FONT};
use super::paths::{Trail, Ways};
use super::undirected::undirected_edges;
use super::{Attrs, Dot};
use crate::engine::graph::listing::membership;

/// The most labels on an edge that stands for several.
const MOST_LABELS: usize = 6;

type Emit<'e> = &'e mut dyn FnMut(Statement) -> fmt::Result;

/// Edges that are drawn as one.
struct Bundle<R> {
    /// Between two groups, only the first is kept.
    members: Vec<R>,
    count: usize,
    marks: Vec<usize>,
}

/// The library's looks with the user's `own` attributes over them, and the notes for under the label.
fn layered(looks: impl Iterator<Item = Look>, own: Option<Attrs>) -> (Attrs, Vec<String>) {
    let (under, notes): (Vec<_>, Vec<_>) = looks.unzip();
    let attrs =
        under.into_iter().chain(own).reduce(|under, over| under.merge(&over)).unwrap_or_default();
    (attrs, notes.into_iter().flatten().collect())
}

impl<G> Dot<'_, G>
where
    G: IntoEdges<NodeId: Eq + Hash, EdgeId: Eq + Hash>
        + IntoNodeIdentifiers
        + NodeIndexable
        + GraphProp,
{
    pub(super) fn statements(&self, emit: Emit) -> fmt::Result {
        let undirected =
            if self.graph.is_directed() { Vec::new() } else { undirected_edges(self.graph) };
        let has = membership(self.graph);
        let edges = || {
            let directed = self.graph.edge_references().take_while(|_| self.graph.is_directed());
            directed
                .chain(undirected.iter().copied())
                .filter(|edge| has(edge.source()) && has(edge.target()))
        };
        let from_other_side = self.marks_from_other_side(edges());
        let marked = || {
            edges().filter_map(|edge| {
                Some((edge, self.ends(edge)?, self.marks_of(edge, &from_other_side)))
            })
        };
        let node_marks = self.node_marks();
        let cut = match self.extent {
            Extent::Around { hops } => Some(cut(node_marks.keys().copied(), marked(), hops)?),
            _ => None,
        };
        let is_shown = |index: usize| match &cut {
            Some(cut) => cut.kept.contains(&index),
            None => self.extent != Extent::Highlighted || node_marks.contains_key(&index),
        };
        let ways = Ways::new(&self.trails());
        self.emit_nodes(emit, is_shown, &node_marks, &ways)?;

        let mut bundles = self.bundles(marked());
        let shows_plain = self.has_plain_edges && self.extent != Extent::Highlighted;
        for (edge, (from, to), marks) in
            marked().filter(|&(_, (from, to), _)| is_shown(from) && is_shown(to))
        {
            let bundle = match self.is_bundled(edge) {
                // It may have been drawn with the first of its bundle.
                true => bundles.remove(&(from, to)),
                false => Some(Bundle { members: vec![edge], count: 1, marks }),
            };
            if let Some(Bundle { members, count, mut marks }) =
                bundle.filter(|bundle| shows_plain || !bundle.marks.is_empty())
            {
                marks.sort_unstable();
                marks.dedup();
                ways.put_forward_first(&mut marks, (from, to));
                let (mut attrs, ends) = (
                    self.marks.style_edge(self.look_of(&members), &marks),
                    [from, to].map(Id::Node),
                );
                if !self.graph.is_directed() {
                    ways.point(&mut attrs, &marks, (from, to));
                }
                let step_of =
                    |edge: &G::EdgeRef| self.marks.walks.first()?.step_of.get(&edge.id()).copied();
                emit(Statement::Edge(Edge {
                    first_step: members.iter().find_map(step_of),
                    ends,
                    attrs,
                    is_highlighted: !marks.is_empty(),
                    count,
                }))?;
            }
        }
        let pins_in_points = self.pins_in_points();
        for (&index, &(count, beyond)) in
            cut.iter().filter(|_| shows_plain).flat_map(|cut| &cut.severed)
        {
            let [mut attrs, edge] = stub(count);
            if let Some(position) = &self.positions {
                // It stands most of the way to a node that is left out.
                let [here, there] =
                    [index, beyond].map(|index| position(self.graph.from_index(index)));
                pin(
                    &mut attrs,
                    (0.4 * here.0 + 0.6 * there.0, 0.4 * here.1 + 0.6 * there.1),
                    pins_in_points,
                );
            }
            emit(Statement::Node(Node { id: Id::Stub(index), attrs, is_highlighted: false }))?;
            let ends = [Id::Node(index), Id::Stub(index)];
            emit(Statement::Edge(Edge {
                ends,
                attrs: edge,
                is_highlighted: false,
                count,
                first_step: None,
            }))?;
        }
        Ok(())
    }

    /// Whether every node has its place, so that Graphviz has nothing to lay out. It then takes positions in points.
    pub(super) fn pins_in_points(&self) -> bool {
        let has_place = |(x, y): (f64, f64)| {
            (x * POINTS_PER_INCH).is_finite() && (y * POINTS_PER_INCH).is_finite()
        };
        !self.graph_attrs.has("layout")
            && self
                .positions
                .as_ref()
                .is_some_and(|position| self.graph.node_identifiers().map(position).all(has_place))
    }

    /// The highlighted paths that lie in this graph.
    pub(super) fn trails(&self) -> Vec<Trail<'_>> {
        let marked = self.graph.node_identifiers().take_while(|_| !self.marks.walks.is_empty());
        let marked = marked.filter(|node| self.marks.nodes.contains_key(node));
        let indices: HashMap<_, _> = marked.map(|node| (node, self.graph.to_index(node))).collect();
        let trails = self.marks.walks.iter().filter_map(|walk| {
            let nodes =
                walk.nodes.iter().map(|node| indices.get(node).copied()).collect::<Option<_>>()?;
            Some(Trail {
                mark: walk.mark,
                shows_ends: walk.shows_ends,
                nodes,
                first_steps: &walk.first_steps,
            })
        });
        trails.collect()
    }

    /// The index of the node that is drawn in a node's place.
    fn drawn_as(&self, node: G::NodeId) -> Option<usize> {
        let index = self.graph.to_index(node);
        self.groups.as_ref().map_or(Some(index), |groups| Some(groups[index]? as usize))
    }

    /// `None` for an edge that is not drawn because of the groups.
    fn ends(&self, edge: G::EdgeRef) -> Option<(usize, usize)> {
        let (from, to) = (self.drawn_as(edge.source())?, self.drawn_as(edge.target())?);
        (from != to || self.groups.is_none()).then_some((from, to))
    }

    /// By the index of a node that is drawn, its highlights and those of its group.
    fn node_marks(&self) -> HashMap<usize, Vec<usize>> {
        let mut by_index = HashMap::<_, Vec<_>>::new();
        for node in self.graph.node_identifiers().take_while(|_| !self.marks.nodes.is_empty()) {
            if let Some((index, marks)) = self.drawn_as(node).zip(self.marks.nodes.get(&node)) {
                by_index.entry(index).or_default().extend(marks);
            }
        }
        for marks in by_index.values_mut() {
            marks.sort_unstable();
            marks.dedup();
        }
        by_index
    }

    fn is_bundled(&self, edge: G::EdgeRef) -> bool {
        self.groups.is_some() || self.is_bundled.as_ref().is_some_and(|is_bundled| is_bundled(edge))
    }

    /// The edges that are drawn as one, by their ends.
    fn bundles(
        &self,
        edges: impl Iterator<Item = (G::EdgeRef, (usize, usize), Vec<usize>)>,
    ) -> HashMap<(usize, usize), Bundle<G::EdgeRef>, foldhash::fast::FixedState> {
        let mut bundles = HashMap::default();
        for (edge, ends, marks) in edges.filter(|&(edge, ..)| self.is_bundled(edge)) {
            let bundle = bundles.entry(ends).or_insert(Bundle {
                members: Vec::new(),
                count: 0,
                marks: Vec::new(),
            });
            bundle.members.extend((bundle.count == 0 || self.groups.is_none()).then_some(edge));
            bundle.count += 1;
            bundle.marks.extend(marks);
        }
        bundles
    }

    /// The look of the first of some edges that are drawn as one, with the labels of the first few.
    fn look_of(&self, edges: &[G::EdgeRef]) -> Attrs {
        let look = |edge| {
            let own = self.edges.as_ref().map(|attrs| attrs(edge));
            layered(self.layers.iter().map(|layer| (layer.edges)(edge)), own)
        };
        let (mut attrs, notes) = look(edges[0]);
        if edges.len() > 1 {
            let labels =
                edges.iter().filter_map(|&edge| Some(look(edge).0.plain_label()?.to_owned()));
            let mut labels = Vec::from_iter(labels);
            // The shorter first, so that 9 comes before 10.
            labels.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
            labels.dedup();
            if labels.len() > MOST_LABELS {
                let more = format!("and {} more", labels.len() - (MOST_LABELS - 1));
                labels.splice(MOST_LABELS - 1.., [more]);
            }
            if !labels.is_empty() {
                attrs = attrs.label(labels.join("\n"));
            }
        }
        let attrs = notes.into_iter().fold(attrs, Attrs::note);
        if self.shows_states { attrs.with_padded_label() } else { attrs }
    }

    fn emit_nodes(
        &self,
        emit: Emit,
        is_shown: impl Fn(usize) -> bool,
        marks: &HashMap<usize, Vec<usize>>,
        ways: &Ways,
    ) -> fmt::Result {
        // Clusters are numbered as they are met, so that their names need not be ids.
        let (mut numbers, mut clusters, pins_in_points) =
            (HashMap::new(), Vec::new(), self.pins_in_points());
        for node in self.graph.node_identifiers() {
            let index = self.graph.to_index(node);
            if self.drawn_as(node) != Some(index) || !is_shown(index) {
                continue;
            }
            let own = self.nodes.as_ref().map(|attrs| attrs(node));
            let (mut attrs, notes) =
                layered(self.layers.iter().map(|layer| (layer.nodes)(node)), own);
            // A label of several lines is often a board.
            let is_board = self.shows_states
                && attrs.plain_label().is_some_and(|label| label.trim_end().contains('\n'));
            attrs = notes.into_iter().fold(attrs, Attrs::note);
            if is_board {
                attrs.put_unless_set("fontname", FIXED_WIDTH_FONT);
                if attrs.text("fontname") != Some(FONT) {
                    // Graphviz may measure the text in another font than the viewer has.
                    let width = Outline::of(Id::Node(index), Styled(&attrs, &self.node_defaults))
                        .inches()[0];
                    attrs.put_unless_set("width", format_args!("{width:.2}"));
                    attrs = attrs.with_lines_at_left();
                }
            }
            ways.mark_end(&mut attrs, &self.node_defaults, index, self.end_marks);
            if let Some(position) = &self.positions {
                pin(&mut attrs, position(node), pins_in_points);
            }
            let marks = marks.get(&index).map_or(&[][..], Vec::as_slice);
            let attrs = self.marks.style_node(attrs, marks);
            emit(Statement::Node(Node {
                id: Id::Node(index),
                attrs,
                is_highlighted: !marks.is_empty(),
            }))?;
            if let Some(name) = self.clusters.as_ref().and_then(|name| name(node)) {
                let number = *numbers.entry(name).or_insert_with_key(|name| {
                    clusters.push((name.clone(), Vec::new()));
                    clusters.len() - 1
                });
                clusters[number].1.push(index);
            }
        }
        for (number, (name, members)) in clusters.into_iter().enumerate() {
            let own = self.cluster_attrs.as_ref().map_or_else(Attrs::new, |attrs| attrs(&name));
            let attrs = Attrs::new().label(name).merge(&own);
            emit(Statement::Cluster(Cluster { number, attrs, members }))?;
        }
        Ok(())
    }

    /// The highlights that an edge is in, in no order.
    fn marks_of(
        &self,
        edge: G::EdgeRef,
        from_other_side: &HashMap<(usize, usize), Vec<usize>>,
    ) -> Vec<usize> {
        let (from, to) = (self.graph.to_index(edge.source()), self.graph.to_index(edge.target()));
        let marks =
            [self.marks.edges.get(&edge.id()), from_other_side.get(&(from.min(to), from.max(to)))];
        marks.into_iter().flatten().flatten().copied().collect()
    }

    /// An undirected `GraphMap`, `Csr` or `MatrixGraph` gives an edge a different id from each
    /// end. These are the highlights that name an edge by the id that is not drawn, keyed by its
    /// ends, which is safe because those types have no parallel edges.
    fn marks_from_other_side(
        &self,
        drawn: impl Iterator<Item = G::EdgeRef>,
    ) -> HashMap<(usize, usize), Vec<usize>> {
        let (graph, marks) = (self.graph, &self.marks.edges);
        let mut by_ends = HashMap::<_, Vec<_>>::new();
        if graph.is_directed() || marks.is_empty() {
            return by_ends;
        }
        let mut placed: HashSet<_> =
            drawn.map(|edge| edge.id()).filter(|id| marks.contains_key(id)).collect();
        for edge in graph.node_identifiers().flat_map(|node| graph.edges(node)) {
            if let Some(marks) = marks.get(&edge.id()).filter(|_| placed.insert(edge.id())) {
                let (a, b) = (graph.to_index(edge.source()), graph.to_index(edge.target()));
                by_ends.entry((a.min(b), a.max(b))).or_default().extend(marks);
            }
        }
        by_ends
    }
}

/// Gives a node a position in inches, unless that is NaN or infinite.
fn pin(attrs: &mut Attrs, (x, y): (f64, f64), in_points: bool) {
    let scale = if in_points { POINTS_PER_INCH } else { 1.0 };
    if x.is_finite() && y.is_finite() {
        attrs.put_text("pos", format_args!("{},{}!", x * scale, y * scale));
    }
}

/// What lies within so many `hops` of the nodes and the edges that are highlighted. It fails only for a
/// graph that is too large to search.
fn cut<R>(
    nodes: impl Iterator<Item = usize>,
    marked: impl Iterator<Item = (R, (usize, usize), Vec<usize>)>,
    hops: usize,
) -> Result<Cut, fmt::Error> {
    let (mut seeds, mut edges) = (Vec::from_iter(nodes), Vec::new());
    for (_, (from, to), marks) in marked {
        seeds.extend([from, to].into_iter().filter(|_| !marks.is_empty()));
        edges.push((from, to));
    }
    Cut::new(seeds, &edges, hops).map_err(|_| fmt::Error)
}
