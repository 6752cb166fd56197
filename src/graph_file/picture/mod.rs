//! A picture of a file's graph with paths in it.

mod look;
mod view;

use petgraph::graph::{DiGraph, EdgeIndex, Graph, NodeIndex};
use petgraph::{Directed, EdgeType, Undirected};
use view::View;

use super::numbers::tidy_sums;
use super::{Format, GraphFile};
use crate::Path;
use crate::dot::palette::{FONT, HIGHLIGHTS, SOFT_INK};
use crate::dot::paths::EndMarks;
use crate::dot::{Attrs, Dot};

impl GraphFile {
    /// Graphviz DOT of a `graph` that this file gave, with up to six of its `paths` in colour.
    ///
    /// A DOT file keeps its own look, with its clusters. Any other shows its names and costs. A graph of more than 150 nodes or 300 edges is cut down to the
    /// paths and some of their neighbours. Several paths get a legend, and a path of another graph is left out.
    pub fn dot<'p>(
        &self,
        graph: &DiGraph<&str, f64>,
        paths: impl IntoIterator<Item = &'p Path<f64>>,
    ) -> String {
        let arcs = Vec::from_iter(self.arcs());
        let is_ours = |path: &&Path<f64>| {
            let ends = |edge: &EdgeIndex| {
                graph
                    .edge_weight(*edge)
                    .and(arcs.get(edge.index()))
                    .map(|arc| arc.1.map(NodeIndex::from))
            };
            path.source().index() < self.node_count()
                && path
                    .edges()
                    .iter()
                    .zip(path.nodes().windows(2))
                    .all(|(edge, pair)| ends(edge).is_some_and(|ends| ends == pair))
        };
        let paths = Vec::from_iter(paths.into_iter().filter(is_ours));
        let drawn = &paths[..paths.len().min(HIGHLIGHTS.len())];
        let picture = Picture {
            file: self,
            graph,
            view: View::new(&self.draft, &arcs, drawn),
            arcs,
            paths: drawn,
            path_count: paths.len(),
        };
        let is_directed = if self.format() == Format::Dot {
            self.is_drawn_directed
        } else {
            self.one_way_count() > 0
        };
        if is_directed { picture.draw::<Directed>() } else { picture.draw::<Undirected>() }
    }
}

struct Picture<'a> {
    file: &'a GraphFile,
    graph: &'a DiGraph<&'a str, f64>,
    /// By edge of the graph, its number in the file and its ends.
    arcs: Vec<(usize, [u32; 2])>,
    paths: &'a [&'a Path<f64>],
    path_count: usize,
    view: View,
}

impl Picture<'_> {
    fn draw<Ty: EdgeType>(&self) -> String {
        let (draft, view) = (&self.file.draft, &self.view);
        let mut part = Graph::<u32, usize, Ty>::default();
        view.nodes.iter().for_each(|&node| _ = part.add_node(node));
        let place = |node: u32| NodeIndex::new(view.place_of(node).unwrap_or_default());
        for &edge in &view.edges {
            let [from, to] = draft.edges[edge].ends.map(place);
            part.add_edge(from, to, edge);
        }
        let is_storyboard = view.is_bare && self.paths.len() == 1;
        let mut dot = match self.file.format() {
            Format::Dot => look::own(draft, view, &part, is_storyboard),
            _ => self.plain(&part, is_storyboard),
        };
        // A DOT file's shapes and colours may have a meaning of their own.
        dot.end_marks =
            if self.file.format() == Format::Dot { EndMarks::Words } else { EndMarks::Shapes };
        for (number, path) in (1..).zip(self.paths) {
            let nodes = path.nodes().iter().map(|node| place(node.index() as u32)).collect();
            let edges = path
                .edges()
                .iter()
                .map(|edge| view.edges.binary_search(&self.arcs[edge.index()].0));
            let shown = Path::new(
                nodes,
                edges.map(|place| EdgeIndex::new(place.unwrap_or_default())).collect(),
                (),
            );
            let costs = path.edges().iter().map(|&edge| self.graph[edge]);
            let cost = tidy_sums(costs.clone())(costs.sum());
            dot = match self.paths.len() {
                1 => dot.highlight(&shown),
                _ => dot.highlight_as(format!("Path {number}: cost {cost}"), &shown),
            };
        }
        let notes = [
            (view.nodes.len() < draft.nodes.len() || view.edges.len() < draft.edges.len()).then(
                || {
                    format!(
                        "{} of {} nodes, and {} of {} edges",
                        view.nodes.len(),
                        draft.nodes.len(),
                        view.edges.len(),
                        draft.edges.len()
                    )
                },
            ),
            (self.paths.len() < self.path_count)
                .then(|| format!("{} of {} paths", self.paths.len(), self.path_count)),
        ];
        let notes = Vec::from_iter(notes.into_iter().flatten());
        if !notes.is_empty() {
            let caption = Attrs::new()
                .label(format_args!("Showing {}", notes.join("; ")))
                .set("labelloc", "b");
            dot = dot.graph(caption.set("fontname", FONT));
        }
        if is_storyboard { dot.only_highlighted() } else { dot }.to_string()
    }

    /// Names in boxes, and costs on the edges unless all are 1.
    fn plain<'g, Ty: EdgeType>(
        &'g self,
        part: &'g Graph<u32, usize, Ty>,
        is_storyboard: bool,
    ) -> Dot<'g, &'g Graph<u32, usize, Ty>> {
        let font = Attrs::new().set("fontname", FONT).set("fontsize", 12);
        let has_costs = self.graph.edge_weights().any(|&cost| cost != 1.0);
        Dot::new(part)
            .graph(if is_storyboard { Attrs::new() } else { Attrs::new().set("rankdir", "LR") })
            .node_defaults(
                font.clone().set("shape", "box").set("style", "rounded").set("height", 0.35),
            )
            .edge_defaults(font.set("color", "gray60").set("fontcolor", SOFT_INK))
            .nodes(|node| Attrs::new().label(self.file.name(part[node].into())))
            .edges(move |edge| {
                let (number, mut attrs) = (*edge.weight(), Attrs::new());
                if let Some(cost) =
                    self.graph.edge_weight(EdgeIndex::new(number)).filter(|_| has_costs)
                {
                    attrs = attrs.label(format_args!(" {cost} "));
                }
                if Ty::is_directed() && !self.file.draft.edges[number].is_one_way {
                    attrs.set("dir", "both")
                } else {
                    attrs
                }
            })
    }
}
