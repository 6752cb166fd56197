//! Only the throws that lie on some best route.

use std::collections::HashSet;

use petgraph::graph::{DiGraph, EdgeReference};
use petgraph::visit::EdgeRef;

use super::{Solved, View, limit, look};
use crate::board::{BoardError, Objective, Throw};
use crate::dot::{Attrs, Dot};

pub fn draw(solved: &Solved) -> Result<String, BoardError> {
    let (board, graph) = (&solved.board, solved.game.graph());
    let Some(route) = &solved.route else { return Ok(without_route(solved)) };
    limit(View::Routes, "throws in a row", route.throws(), 200)?;
    let Some(ties) = solved.game.routes(solved.by).ties()? else {
        return Ok(without_route(solved));
    };
    limit(View::Routes, "throws", ties.edges().len(), 2000)?;

    let ways = match ties.count() {
        Ok(1) => "The only way".into(),
        Ok(count) if count < 1_000_000_000_000 && solved.by != Objective::Likely => {
            format!("All {count} ways")
        }
        _ => "All the ways".into(),
    };
    let title = format!("{ways} to win in {}", look::achievement(route, solved.by));
    let has_jumps = ties.edges().iter().any(|&edge| graph[edge].jump().is_some());
    let heading = look::heading(board, &title, if has_jumps { look::JUMP_KEY } else { "" });
    let on_route: HashSet<_> = route.path().edges().iter().collect();
    let edge = |edge: EdgeReference<'_, Throw>| match on_route.contains(&edge.id()) {
        // The weight straightens the chosen route.
        true => look::arrow(edge.weight(), true)
            .set("weight", 20)
            .label(edge.weight().roll())
            .set("fontsize", 13),
        false => look::arrow(edge.weight(), false).label(edge.weight().roll()),
    };
    let dot = Dot::new(graph)
        .showing_states()
        .graph(heading.set("rankdir", "LR").set("ranksep", 0.7).set("nodesep", 0.12))
        .node_defaults(look::circles())
        .edge_defaults(look::arrows())
        .nodes(|node| look::circle(graph[node]))
        .edges(edge)
        .highlight_with(&ties, Attrs::new(), Attrs::new())
        .highlight_with(route.path(), look::circle_on_route(), Attrs::new())
        .only_highlighted();
    Ok(dot.to_string())
}

/// The start and the goal, with nothing between.
fn without_route(solved: &Solved) -> String {
    let mut ends = DiGraph::<_, ()>::new();
    for square in [solved.board.start(), solved.board.squares()] {
        ends.add_node(square);
    }
    let heading = look::heading(&solved.board, &look::outcome(solved), "").set("nodesep", 1.5);
    Dot::new(&ends)
        .graph(heading)
        .node_defaults(look::circles())
        .nodes(|node| look::circle(ends[node]))
        .to_string()
}
