//! Writes a [`Dot`] out, statement by statement.

use std::collections::{HashMap, HashSet};
use std::fmt::{self, Display, Formatter};
use std::hash::Hash;

use petgraph::visit::{EdgeRef, GraphProp, IntoEdges, IntoNodeIdentifiers, NodeIndexable};

use super::{Attrs, Dot};
use crate::search::graph::listing::{each_link, membership};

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
        self.write_nodes(f)?;
        self.write_edges(f)?;
        writeln!(f, "}}")
    }
}

fn statement(f: &mut Formatter<'_>, subject: impl Display, attrs: &Attrs) -> fmt::Result {
    if attrs.is_empty() { writeln!(f, "  {subject};") } else { writeln!(f, "  {subject} {attrs};") }
}

impl<G> Dot<'_, G>
where
    G: IntoEdges<NodeId: Eq + Hash, EdgeId: Eq + Hash>
        + IntoNodeIdentifiers
        + NodeIndexable
        + GraphProp,
{
    fn is_shown(&self, node: G::NodeId) -> bool {
        !self.only_highlighted || self.marks.nodes.contains_key(&node)
    }

    fn write_nodes(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // Clusters are numbered as they are met, so that their names need not be ids.
        let (mut numbers, mut clusters) = (HashMap::new(), Vec::new());
        for node in self.graph.node_identifiers().filter(|&node| self.is_shown(node)) {
            let mut attrs = self.nodes.as_ref().map_or_else(Attrs::new, |attrs| attrs(node));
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

    fn write_edges(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let graph = self.graph;
        let ends =
            |edge: &G::EdgeRef| (graph.to_index(edge.source()), graph.to_index(edge.target()));
        let undirected = if graph.is_directed() { Vec::new() } else { undirected_edges(graph) };
        let has = membership(graph);
        let drawn = || {
            let directed = graph.edge_references().take_while(|_| graph.is_directed());
            directed
                .chain(undirected.iter().copied())
                .filter(|edge| has(edge.source()) && has(edge.target()))
        };
        let from_other_side = self.marks_from_other_side(drawn());
        let arrow = if graph.is_directed() { "->" } else { "--" };
        for edge in drawn() {
            let (from, to) = ends(&edge);
            let marks = [
                self.marks.edges.get(&edge.id()),
                from_other_side.get(&(from.min(to), from.max(to))),
            ];
            let mut marks: Vec<_> = marks.into_iter().flatten().flatten().copied().collect();
            marks.sort_unstable();
            let has_ends = || self.is_shown(edge.source()) && self.is_shown(edge.target());
            if !self.only_highlighted || (!marks.is_empty() && has_ends()) {
                let attrs = self.edges.as_ref().map_or_else(Attrs::new, |attrs| attrs(edge));
                statement(
                    f,
                    format_args!("{from} {arrow} {to}"),
                    &self.marks.style_edge(attrs, &marks),
                )?;
            }
        }
        Ok(())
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
