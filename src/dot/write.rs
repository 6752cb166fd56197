//! Writes a [`Dot`] out.

use std::fmt::{self, Display, Formatter};
use std::hash::Hash;

use petgraph::visit::{GraphProp, IntoEdges, IntoNodeIdentifiers, NodeIndexable};

use super::export::Extent;
use super::figure::{Figure, Statement};
use super::legend::add_legend;
use super::{Attrs, Dot, pinned, storyboard};

/// A path in a plain graph needs more edges than this to become a storyboard.
const SHORT_PATH: usize = 5;

impl<G> Display for Dot<'_, G>
where
    G: IntoEdges<NodeId: Eq + Hash, EdgeId: Eq + Hash>
        + IntoNodeIdentifiers
        + NodeIndexable
        + GraphProp,
{
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (kind, arrow) =
            if self.graph.is_directed() { ("digraph", "->") } else { ("graph", "--") };
        let mut figure = self.figure()?;
        let mut graph_attrs =
            figure.as_mut().map(|figure| std::mem::take(&mut figure.attrs)).unwrap_or_default();
        if self.positions.is_some() {
            graph_attrs
                .put_unless_set("layout", if self.pins_in_points() { "nop" } else { "neato" });
        }
        graph_attrs = graph_attrs.merge(&self.graph_attrs);
        if let Some(note) = self.note_on_cut.clone().filter(|_| self.extent != Extent::Whole) {
            graph_attrs = graph_attrs.note(note);
        }
        let graph_attrs = add_legend(
            graph_attrs,
            self.marks.names.iter().map(|(colour, name)| (*colour, &name[..])),
        );
        writeln!(f, "{kind} {{")?;
        for (kind, attrs) in
            [("graph", &graph_attrs), ("node", &self.node_defaults), ("edge", &self.edge_defaults)]
        {
            if !attrs.is_empty() {
                line(f, kind, attrs)?;
            }
        }
        let mut write = |statement| match statement {
            Statement::Node(node) => line(f, node.id, &node.attrs),
            Statement::Edge(mut edge) => {
                show_tail(&mut edge.attrs);
                line(f, format_args!("{} {arrow} {}", edge.ends[0], edge.ends[1]), &edge.attrs)
            }
            Statement::Cluster(cluster) => {
                write!(f, "  subgraph cluster_{} {{ graph {};", cluster.number, cluster.attrs)?;
                cluster.members.iter().try_for_each(|index| write!(f, " {index};"))?;
                writeln!(f, " }}")
            }
        };
        match figure {
            None => self.statements(&mut write)?,
            Some(Figure { nodes, clusters, edges, .. }) => {
                let declared = nodes
                    .into_iter()
                    .map(Statement::Node)
                    .chain(clusters.into_iter().map(Statement::Cluster));
                declared.chain(edges.into_iter().map(Statement::Edge)).try_for_each(write)?;
            }
        }
        self.subgraphs.iter().try_for_each(|subgraph| writeln!(f, "  {subgraph}"))?;
        writeln!(f, "}}")
    }
}

impl<G> Dot<'_, G>
where
    G: IntoEdges<NodeId: Eq + Hash, EdgeId: Eq + Hash>
        + IntoNodeIdentifiers
        + NodeIndexable
        + GraphProp,
{
    /// The whole picture, arranged. `None` if it needs no arranging, so that it can be streamed.
    fn figure(&self) -> Result<Option<Figure>, fmt::Error> {
        let is_placed = self.positions.is_some() || self.graph_attrs.has("layout");
        let is_alone = self.extent == Extent::Highlighted
            && self.marks.count() == 1
            && !(is_placed
                || self.clusters.is_some()
                || self.groups.is_some()
                || self.graph_attrs.has("rankdir"));
        let story = is_alone.then(|| self.trails().pop()).flatten();
        let story = story.filter(|trail| self.shows_states || trail.first_steps.len() > SHORT_PATH);
        let is_pinned = (self.has_plain_edges || self.edges.is_some() || self.clusters.is_some())
            && self.pins_in_points();
        if self.arrange.is_none() && story.is_none() && !is_pinned {
            return Ok(None);
        }
        let mut figure = Figure {
            node_defaults: self.node_defaults.clone(),
            edge_defaults: self.edge_defaults.clone(),
            is_directed: self.graph.is_directed(),
            is_placed,
            ..Figure::default()
        };
        self.statements(&mut |statement| {
            match statement {
                Statement::Node(node) => figure.nodes.push(node),
                Statement::Edge(edge) => figure.edges.push(edge),
                Statement::Cluster(cluster) => figure.clusters.push(cluster),
            }
            Ok(())
        })?;
        if !story.is_some_and(|trail| storyboard::lay_out(&mut figure, &trail, self.shows_states))
            && let Some(arrange) = &self.arrange
        {
            arrange(&mut figure, self.joins_reverses);
        }
        if is_pinned {
            pinned::finish(&mut figure, self.graph_attrs.has("splines"));
        }
        Ok(Some(figure))
    }
}

/// An arrow at the tail has the edge's second colour, so that cannot be the gap between two highlights.
fn show_tail(attrs: &mut Attrs) {
    let has_tail = matches!(attrs.text("dir"), Some("back" | "both"));
    if let Some(colours) =
        attrs.text("color").filter(|_| has_tail).map(|colours| colours.replace(":invis:", ":"))
    {
        attrs.put_text("color", colours);
    }
}

fn line(f: &mut Formatter<'_>, subject: impl Display, attrs: &Attrs) -> fmt::Result {
    if attrs.is_empty() { writeln!(f, "  {subject};") } else { writeln!(f, "  {subject} {attrs};") }
}
