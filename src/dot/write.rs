//! Writes a [`Dot`] out.

use std::fmt::{self, Display, Formatter};
use std::hash::Hash;

use petgraph::visit::{GraphProp, IntoEdges, IntoNodeIdentifiers, NodeIndexable};

use super::figure::{Figure, Statement};
use super::{Attrs, Dot};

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
        let is_placed =
            self.positions.is_some() || self.clusters.is_some() || self.graph_attrs.has("layout");
        let (mut figure, mut clusters) = (Figure { is_placed, ..Figure::default() }, Vec::new());
        if let Some(arrange) = &self.arrange {
            self.statements(&mut |statement| {
                match statement {
                    Statement::Node(node) => figure.nodes.push(node),
                    Statement::Edge(edge) => figure.edges.push(edge),
                    cluster => clusters.push(cluster),
                }
                Ok(())
            })?;
            arrange(&mut figure, self.joins_reverses);
        }
        if self.positions.is_some() {
            figure.attrs.put_text("layout", if self.pins_in_points() { "nop" } else { "neato" });
        }
        writeln!(f, "{kind} {{")?;
        let graph_attrs = &figure.attrs.merge(&self.graph_attrs);
        for (kind, attrs) in
            [("graph", graph_attrs), ("node", &self.node_defaults), ("edge", &self.edge_defaults)]
        {
            if !attrs.is_empty() {
                line(f, kind, attrs)?;
            }
        }
        let mut write = |statement| match statement {
            Statement::Node(node) => line(f, node.id, &node.attrs),
            Statement::Edge(edge) => {
                line(f, format_args!("{} {arrow} {}", edge.ends[0], edge.ends[1]), &edge.attrs)
            }
            Statement::Cluster(text) => writeln!(f, "  {text}"),
        };
        if self.arrange.is_some() {
            let (nodes, edges) = (
                figure.nodes.into_iter().map(Statement::Node),
                figure.edges.into_iter().map(Statement::Edge),
            );
            nodes.chain(clusters).chain(edges).try_for_each(write)?;
        } else {
            self.statements(&mut write)?;
        }
        writeln!(f, "}}")
    }
}

fn line(f: &mut Formatter<'_>, subject: impl Display, attrs: &Attrs) -> fmt::Result {
    if attrs.is_empty() { writeln!(f, "  {subject};") } else { writeln!(f, "  {subject} {attrs};") }
}
