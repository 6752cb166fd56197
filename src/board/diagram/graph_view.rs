//! The compiled graph itself, with the squares where they lie on the board.
//!
//! Graphviz's own layouts take minutes over a few thousand such edges and give a tangle, so the
//! nodes and curves are placed here.

use std::collections::HashSet;
use std::fmt;

use petgraph::graph::{EdgeReference, NodeIndex};
use petgraph::visit::EdgeRef;

use super::geometry::{Arc, Point, cell};
use super::{Solved, look};
use crate::board::{Route, Throw};
use crate::dot::{Attrs, Dot};

const PITCH: Point = Point(125.0, 150.0);
const RADIUS: f64 = 20.0;

pub fn draw(solved: &Solved, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (board, graph) = (&solved.board, solved.game.graph());
    let place = |node: NodeIndex| {
        let Point(column, row) = cell(board, graph[node]);
        Point(column * PITCH.0, row * PITCH.1)
    };
    let path = solved.route.as_ref().map(Route::path);
    let on_route: HashSet<_> = path.iter().flat_map(|path| path.edges()).collect();
    let edge = |edge: EdgeReference<'_, Throw>| {
        let (from, to, throw) = (place(edge.source()), place(edge.target()), edge.weight());
        // The bow grows with the roll, which keeps the throws from one square apart, parallel ones
        // too. Along a row plain throws go above and jumps below.
        let rank = f64::from(throw.roll()) / f64::from(board.dice().highest().max(6));
        let bow = match throw.jump() {
            None if from.1 == to.1 && from != to => {
                if throw.roll() == 1 {
                    3.0
                } else {
                    12.0 + 58.0 * rank
                }
            }
            None => 30.0 * rank - 12.0,
            Some(_) => -10.0 - 30.0 * rank,
        };
        let arc = Arc::new(from, to, bow, RADIUS, 6.0);
        // A jump is long, so its roll is written near the square that it is thrown from.
        let share = match throw.jump() {
            Some(_) if from != to => (55.0 / (to - from).length()).min(0.35),
            None if from.1 != to.1 => 0.66,
            _ => 0.5,
        };
        let attrs = look::arrow(throw, on_route.contains(&edge.id())).label(throw.roll());
        attrs.set("lp", arc.at(share) + (to - from).unit().upper_side() * 6.0).set("pos", arc)
    };
    let heading = look::heading(board, &look::outcome(solved), look::JUMP_KEY);
    let mut dot = Dot::new(graph)
        .graph(heading.set("layout", "nop2").set("outputorder", "edgesfirst"))
        .node_defaults(look::circles())
        .edge_defaults(look::arrows())
        .nodes(|node| look::circle(graph[node]).set("pos", place(node)))
        .edges(edge);
    if let Some(path) = path {
        dot = dot.highlight_with(path, look::circle_on_route(), Attrs::new());
    }
    write!(f, "{dot}")
}
