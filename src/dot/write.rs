//! Writes a [`Dot`] out, statement by statement.

use std::collections::{HashMap, HashSet};
use std::fmt::{self, Display, Formatter};
use std::hash::Hash;

use petgraph::visit::{EdgeRef, GraphProp, IntoEdges, IntoNodeIdentifiers, NodeIndexable};

use super::cut::{Cut, stub};
use super::export::{Extent, Look};
use super::{Attrs, Dot};
use crate::engine::graph::listing::{each_link, membership};

impl<G> Display for Dot<'_, G>
where
    G: IntoEdges<NodeId: Eq + Hash, EdgeId: Eq + Hash>
        + IntoNodeIdentifiers
        + NodeIndexable
        + GraphProp,
{
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {{", if self.graph.is_directed() { "digraph" } else { "graph" })?;
        let layout =
            self.positions.iter().fold(Attrs::new(), |attrs, _| attrs.set("layout", "neato"));
        let graph_attrs = &layout.merge(&self.graph_attrs);
        for (kind, attrs) in
            [("graph", graph_attrs), ("node", &self.node_defaults), ("edge", &self.edge_defaults)]
        {
            if !attrs.is_empty() {
                statement(f, kind, attrs)?;
            }
        }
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
        let marked = || edges().map(|edge| (edge, self.marks_of(edge, &from_other_side)));
        let cut = match self.extent {
            Extent::Around { hops } => Some(self.cut(marked(), hops)?),
            _ => None,
        };
        let is_shown = |node| match &cut {
            Some(cut) => cut.kept.contains(&self.graph.to_index(node)),
            None => self.extent != Extent::Highlighted || self.marks.nodes.contains_key(&node),
        };
        self.write_nodes(f, is_shown)?;

        let arrow = if self.graph.is_directed() { "->" } else { "--" };
        let mut bundles = self.bundles(edges());
        for edge in edges() {
            let (from, to) = self.ends(edge);
            let bundle = self.is_bundled(edge).then(|| bundles.remove(&(from, to)));
            let members = match &bundle {
                None => std::slice::from_ref(&edge),
                Some(Some(members)) => members,
                // It was drawn with the first of its bundle.
                Some(None) => continue,
            };
            let mut marks = Vec::from_iter(
                members.iter().flat_map(|&edge| self.marks_of(edge, &from_other_side)),
            );
            marks.sort_unstable();
            marks.dedup();
            let shows_all = matches!(self.extent, Extent::Whole | Extent::Around { .. });
            if is_shown(edge.source())
                && is_shown(edge.target())
                && (shows_all || !marks.is_empty())
            {
                let attrs = self.marks.style_edge(self.look_of(members), &marks);
                statement(f, format_args!("{from} {arrow} {to}"), &attrs)?;
            }
        }
        for (index, &count) in cut.iter().flat_map(|cut| &cut.severed) {
            let [node, edge] = stub(count);
            statement(f, format_args!("cut_{index}"), &node)?;
            statement(f, format_args!("{index} {arrow} cut_{index}"), &edge)?;
        }
        writeln!(f, "}}")
    }
}

fn statement(f: &mut Formatter<'_>, subject: impl Display, attrs: &Attrs) -> fmt::Result {
    if attrs.is_empty() { writeln!(f, "  {subject};") } else { writeln!(f, "  {subject} {attrs};") }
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
    fn ends(&self, edge: G::EdgeRef) -> (usize, usize) {
        (self.graph.to_index(edge.source()), self.graph.to_index(edge.target()))
    }

    fn is_bundled(&self, edge: G::EdgeRef) -> bool {
        self.is_bundled.as_ref().is_some_and(|is_bundled| is_bundled(edge))
    }

    /// The edges that are drawn as one, by their ends.
    fn bundles(
        &self,
        edges: impl Iterator<Item = G::EdgeRef>,
    ) -> HashMap<(usize, usize), Vec<G::EdgeRef>> {
        let mut bundles = HashMap::<_, Vec<_>>::new();
        for edge in edges.filter(|&edge| self.is_bundled(edge)) {
            bundles.entry(self.ends(edge)).or_default().push(edge);
        }
        bundles
    }

    /// The look of the first of some edges that are drawn as one, with the labels of the first few.
    fn look_of(&self, edges: &[G::EdgeRef]) -> Attrs {
        const MOST_LABELS: usize = 6;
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
        if self.pads_labels { attrs.with_padded_label() } else { attrs }
    }

    /// It fails only for a graph that is too large to search.
    fn cut(
        &self,
        marked: impl Iterator<Item = (G::EdgeRef, Vec<usize>)>,
        hops: usize,
    ) -> Result<Cut, fmt::Error> {
        let nodes =
            self.graph.node_identifiers().filter(|node| self.marks.nodes.contains_key(node));
        let (mut seeds, mut edges) =
            (Vec::from_iter(nodes.map(|node| self.graph.to_index(node))), Vec::new());
        for (edge, marks) in marked {
            let (from, to) = self.ends(edge);
            seeds.extend([from, to].into_iter().filter(|_| !marks.is_empty()));
            edges.push((from, to));
        }
        Cut::new(seeds, &edges, hops).map_err(|_| fmt::Error)
    }

    fn write_nodes(
        &self,
        f: &mut Formatter<'_>,
        is_shown: impl Fn(G::NodeId) -> bool,
    ) -> fmt::Result {
        // Clusters are numbered as they are met, so that their names need not be ids.
        let (mut numbers, mut clusters) = (HashMap::new(), Vec::new());
        for node in self.graph.node_identifiers().filter(|&node| is_shown(node)) {
            let own = self.nodes.as_ref().map(|attrs| attrs(node));
            let (attrs, notes) = layered(self.layers.iter().map(|layer| (layer.nodes)(node)), own);
            let mut attrs = notes.into_iter().fold(attrs, Attrs::note);
            let position = self.positions.as_ref().map(|position| position(node));
            if let Some((x, y)) = position.filter(|(x, y)| x.is_finite() && y.is_finite()) {
                attrs = attrs.set("pos", format_args!("{x},{y}!"));
            }
            let marks = self.marks.nodes.get(&node).map_or(&[][..], Vec::as_slice);
            statement(f, self.graph.to_index(node), &self.marks.style_node(attrs, marks))?;
            if let Some(name) = self.clusters.as_ref().and_then(|name| name(node)) {
                let number = *numbers.entry(name).or_insert_with_key(|name| {
                    clusters.push((name.clone(), Vec::new()));
                    clusters.len() - 1
                });
                clusters[number].1.push(self.graph.to_index(node));
            }
        }
        for (number, (name, members)) in clusters.iter().enumerate() {
            let attrs = self.cluster_attrs.as_ref().map_or_else(Attrs::new, |attrs| attrs(name));
            write!(
                f,
                "  subgraph cluster_{number} {{ graph {};",
                Attrs::new().label(name).merge(&attrs)
            )?;
            members.iter().try_for_each(|index| write!(f, " {index};"))?;
            writeln!(f, " }}")?;
        }
        Ok(())
    }

    /// The highlights that an edge is in, in no order.
    fn marks_of(
        &self,
        edge: G::EdgeRef,
        from_other_side: &HashMap<(usize, usize), Vec<usize>>,
    ) -> Vec<usize> {
        let (from, to) = self.ends(edge);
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

/// Each edge of an undirected graph, once. `edge_references` alone will not do: a `Csr` has each
/// edge there from both ends, and a filter may hide an edge there that can be walked the other way.
fn undirected_edges<G>(graph: G) -> Vec<G::EdgeRef>
where
    G: IntoEdges<EdgeId: Eq + Hash> + IntoNodeIdentifiers + NodeIndexable + GraphProp,
{
    let (mut links, mut tails, mut has_one_id_for_both_ways) = (Vec::new(), HashMap::new(), false);
    each_link(graph, |tail, _, edge| {
        has_one_id_for_both_ways |= *tails.entry(edge.id()).or_insert(tail) != tail;
        links.push(edge);
    });
    let (mut ids, mut ways) = (HashSet::new(), HashSet::new());
    let is_new = |edge: &G::EdgeRef| {
        let (from, to) = (graph.to_index(edge.source()), graph.to_index(edge.target()));
        if !has_one_id_for_both_ways && from != to && ways.contains(&(to, from)) {
            return false;
        }
        ways.insert((from, to));
        ids.insert(edge.id())
    };
    graph.edge_references().chain(links).filter(is_new).collect()
}
