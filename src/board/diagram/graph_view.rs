//! The compiled graph itself, with the squares where they lie on the board.
//!
//! Graphviz's own layouts take minutes over a few thousand such edges and give a tangle, so the
//! nodes and curves are placed here.

use std::collections::{HashMap, HashSet};
use std::fmt;

use petgraph::graph::{DiGraph, EdgeReference, NodeIndex};
use petgraph::visit::EdgeRef;

use super::detour::Detour;
use super::geometry::{Arc, Point, cell};
use super::{Solved, look};
use crate::board::{Board, Route, Throw};
use crate::dot::{Attrs, Dot};

/// The most edges that make a picture. Past it, no time is spent on keeping them legible.
pub const MOST_DRAWN: usize = 6000;
const PITCH: Point = Point(135.0, 190.0);
const RADIUS: f64 = 20.0;

pub fn draw(solved: &Solved, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (board, graph) = (&solved.board, solved.game.graph());
    let path = solved.route.as_ref().map(Route::path);
    let on_route: HashSet<_> = path.iter().flat_map(|path| path.edges()).collect();
    let placed =
        if graph.edge_count() <= MOST_DRAWN { place_edges(board, graph) } else { Vec::new() };
    let edge = |edge: EdgeReference<'_, Throw>| {
        let attrs =
            look::arrow(edge.weight(), on_route.contains(&edge.id())).label(edge.weight().roll());
        match placed.get(edge.id().index()) {
            Some((detour, label)) => attrs.set("lp", label).set("pos", &detour.pos),
            None => {
                let arc = arc(board, graph, edge);
                attrs.set("lp", arc.at(0.5)).set("pos", arc)
            }
        }
    };
    let heading = look::heading(board, &look::outcome(solved), look::JUMP_KEY);
    let mut dot = Dot::new(graph)
        .graph(heading.set("layout", "nop2").set("outputorder", "edgesfirst"))
        .node_defaults(look::circles())
        .edge_defaults(look::arrows())
        .nodes(|node: NodeIndex| look::circle(graph[node]).set("pos", place(board, graph[node])))
        .edges(edge);
    if let Some(path) = path {
        dot = dot.highlight_with(path, look::circle_on_route(), Attrs::new());
    }
    write!(f, "{dot}")
}

fn place(board: &Board, square: u32) -> Point {
    let Point(column, row) = cell(board, square);
    Point(column * PITCH.0, row * PITCH.1)
}

/// The bow grows with the roll, which keeps the throws from one square apart, parallel ones too.
/// Along a row plain throws go above and jumps below.
fn arc(board: &Board, graph: &DiGraph<u32, Throw>, edge: EdgeReference<'_, Throw>) -> Arc {
    let ([from, to], throw) =
        ([edge.source(), edge.target()].map(|node| place(board, graph[node])), edge.weight());
    let rank = f64::from(throw.roll()) / f64::from(board.dice().highest().max(6));
    let bow = match throw.jump() {
        None if from.1 == to.1 && throw.roll() == 1 => 3.0,
        None if from.1 == to.1 && from != to => 14.0 + 72.0 * rank,
        None => 30.0 * rank - 12.0,
        Some(_) if from.1 == to.1 => -28.0 - 40.0 * rank,
        Some(_) => -10.0 - 30.0 * rank,
    };
    Arc::new(from, to, bow, RADIUS, 6.0)
}

/// Each edge's curve, and the spot on it for its roll that is furthest from all else.
fn place_edges(board: &Board, graph: &DiGraph<u32, Throw>) -> Vec<(Detour, Point)> {
    let key = |Point(x, y): Point, size: Point| {
        ((x / size.0).round() as i64, (y / size.1).round() as i64)
    };
    let nodes: HashMap<_, _> =
        graph.node_weights().map(|&square| (key(place(board, square), PITCH), square)).collect();
    let nearest = |point| nodes.get(&key(point, PITCH)).copied();
    let detour = |edge: EdgeReference<'_, Throw>| {
        let is_other =
            |square: &u32| *square != graph[edge.source()] && *square != graph[edge.target()];
        Detour::new(&arc(board, graph, edge), RADIUS + 26.0, |point| {
            Some(place(board, nearest(point).filter(is_other)?))
        })
    };
    let detours: Vec<_> = graph.edge_references().map(detour).collect();

    // By small patch of the picture, how many curves cross it, with a roll counting as many.
    const PATCH: Point = Point(4.0, 4.0);
    let mut crowd = HashMap::<_, u32>::new();
    for detour in &detours {
        let steps = 6 * detour.points.len();
        let mut patches: Vec<_> =
            (0..=steps).map(|step| key(detour.at(step as f64 / steps as f64), PATCH)).collect();
        patches.dedup();
        patches.into_iter().for_each(|patch| *crowd.entry(patch).or_default() += 1);
    }
    let around = |spot| {
        let (x, y) = key(spot, PATCH);
        (-1..=1).flat_map(move |dx| (-1..=1).map(move |dy| (x + dx, y + dy)))
    };
    let label = |detour: Detour| {
        let beside = |share: f64| {
            let along = detour.at(share + 0.02) - detour.at(share - 0.02);
            detour.at(share) + along.unit().upper_side() * 7.0
        };
        let spots = [10, 9, 11, 8, 12, 7, 13, 6, 14, 5, 15, 4, 16, 3, 17]
            .map(|twentieths| beside(f64::from(twentieths) / 20.0));
        let crowding = |&spot: &Point| {
            let is_on_node = nearest(spot)
                .is_some_and(|square| (spot - place(board, square)).length() < RADIUS + 7.0);
            around(spot).filter_map(|patch| crowd.get(&patch)).sum::<u32>()
                + 10_000 * u32::from(is_on_node)
        };
        let spot = spots.into_iter().min_by_key(crowding).unwrap_or(spots[0]);
        around(spot).for_each(|patch| *crowd.entry(patch).or_default() += 100);
        (detour, spot)
    };
    detours.into_iter().map(label).collect()
}
