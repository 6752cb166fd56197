//! Uses Graphviz as a pen: squares, ladders, snakes and badges at given points.
//!
//! The `nop2` layout keeps the curves that it is given. Graphviz paints all nodes and then the
//! edges in the order of their tails, so each stroke is a loop on one invisible node declared last.

use petgraph::graph::DiGraph;

use super::geometry::{Arc, Point, spline};
use super::look::{FONT, INK, SNAKE_OUTLINE};
use crate::dot::{Attrs, Dot};

/// Later strokes lie over earlier ones, and all over the squares.
#[derive(Default)]
pub struct Canvas {
    squares: Vec<Attrs>,
    strokes: Vec<Attrs>,
    /// The heads of the snakes, which wait until all the bodies and ladders are drawn.
    heads: Vec<Head>,
}

struct Head {
    centre: Point,
    gaze: Point,
    radius: f64,
    colour: String,
}

impl Canvas {
    pub fn square(&mut self, centre: Point, fill: &str) {
        self.squares.push(Attrs::new().set("pos", centre).set("fillcolor", fill));
    }

    pub fn ladder(&mut self, foot: Point, top: Point, colour: &str, pen: f64) {
        let across = (top - foot).unit().left() * (3.0 * pen + 1.0);
        let line = |from: Point, to: Point| spline(&[from, from, to, to]);
        let mut lines = vec![line(foot + across, top + across), line(foot - across, top - across)];
        let rungs = ((top - foot).length() / 15.0).round().max(2.0);
        for rung in 0..rungs as usize {
            let middle = foot.towards(top, (rung as f64 + 0.5) / rungs);
            lines.push(line(middle + across, middle - across));
        }
        self.stroke(lines.join(";"), colour, Attrs::new().set("penwidth", pen));
    }

    /// `girth` is the width of the neck. Its sign says which way the body bends first.
    pub fn snake(&mut self, head: Point, tail: Point, colour: &str, girth: f64) {
        let (along, length) = ((tail - head).unit(), (tail - head).length());
        let bends = (length / 75.0).round().max(2.0);
        let mut body = vec![head];
        for bend in 0..bends as usize {
            let sway = (length / bends * 0.3).min(24.0)
                * girth.signum()
                * if bend.is_multiple_of(2) { 1.0 } else { -1.0 };
            let at = |share: f64| head.towards(tail, (bend as f64 + share) / bends);
            body.extend([at(0.35) + along.left() * sway, at(0.65) + along.left() * sway, at(1.0)]);
        }
        let tapered =
            Attrs::new().set("style", "tapered").set("dir", "forward").set("arrowhead", "none");
        let (gaze, radius) = ((head - body[1]).unit(), girth.abs() * 0.75);
        for (colour, rim) in [(SNAKE_OUTLINE, 1.2), (colour, 0.0)] {
            self.stroke(
                spline(&body),
                colour,
                tapered.clone().set("penwidth", girth.abs() + 2.6 * rim),
            );
            // A long taper fades out squares before its end, so a spine runs on to a tip.
            self.stroke(spline(&body), colour, Attrs::new().set("penwidth", 2.0 + 2.0 * rim));
            self.disc(tail, 2.2 + rim, colour);
        }
        self.heads.push(Head { centre: head, gaze, radius, colour: colour.into() });
    }

    pub fn put_heads_on_top(&mut self) {
        for Head { centre, gaze, radius, colour } in std::mem::take(&mut self.heads) {
            self.disc(centre, radius + 1.2, SNAKE_OUTLINE);
            self.disc(centre, radius, &colour);
            for side in [-0.42, 0.42] {
                self.disc(
                    centre + gaze * (radius * 0.25) + gaze.left() * (radius * side),
                    radius * 0.24,
                    "white",
                );
            }
        }
    }

    pub fn arrow(&mut self, arc: &Arc) {
        self.stroke(arc.to_string(), INK, Attrs::new().set("dir", "forward").set("penwidth", 2.4));
    }

    /// Text on a patch of colour. `markup` is HTML-like, and `table` adds attributes to the patch.
    pub fn badge(&mut self, centre: Point, markup: &str, fill: &str, table: &str) {
        let label = format!(
            r#"<TABLE BORDER="0" CELLSPACING="0" BGCOLOR="{fill}" {table}><TR><TD>{markup}</TD></TR></TABLE>"#
        );
        let attrs = Attrs::new().set_html("label", label).set("lp", centre).set("penwidth", 0);
        self.stroke(spline(&[centre; 4]), "transparent", attrs);
    }

    /// A filled circle, as the `dot` arrowhead of an edge of no length.
    fn disc(&mut self, centre: Point, radius: f64, colour: &str) {
        let pos = format!("s,{} {}", centre + Point(0.0, radius), spline(&[centre; 4]));
        let attrs = Attrs::new().set("dir", "back").set("arrowtail", "dot").set("penwidth", 0.1);
        self.stroke(pos, colour, attrs.set("arrowsize", format_args!("{:.2}", radius / 4.0)));
    }

    fn stroke(&mut self, pos: String, colour: &str, attrs: Attrs) {
        self.strokes.push(attrs.set("pos", pos).set("color", colour));
    }

    pub fn finish(self, heading: Attrs) -> String {
        let mut graph = DiGraph::new();
        for square in self.squares {
            graph.add_node(square);
        }
        let pen = graph.add_node(Attrs::new().set("pos", "0,0").set("style", "invis"));
        for stroke in self.strokes {
            graph.add_edge(pen, pen, stroke);
        }
        let square = Attrs::new()
            .label("")
            .set("shape", "box")
            .set("fixedsize", true)
            .set("width", 1)
            .set("height", 1);
        Dot::new(&graph)
            .graph(
                heading
                    .set("layout", "nop2")
                    .set("outputorder", "nodesfirst")
                    .set("splines", "line"),
            )
            .node_defaults(square.set("style", "filled").set("color", "white").set("penwidth", 1.5))
            .edge_defaults(
                Attrs::new().set("dir", "none").set("fontname", FONT).set("fontsize", 12),
            )
            .nodes(|node| graph[node].clone())
            .edges(|edge| edge.weight().clone())
            .to_string()
    }
}
