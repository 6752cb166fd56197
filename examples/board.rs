//! Builds a board, inspects its graph, solves it, and writes its picture to a file if one is named.
//!
//! `cargo run --example board -- board.dot`

use ladderwalk::board::{Board, Objective, View};
use ladderwalk::petgraph::visit::EdgeRef;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let board = Board::builder(30)
        .ladders([(3, 22), (5, 8), (11, 26), (20, 29)])
        .snakes([(17, 4), (19, 7), (21, 9), (27, 1)])
        .build()?;

    let game = board.compile()?;
    let graph = game.graph();
    println!("{} nodes and {} edges. From the start:", graph.node_count(), graph.edge_count());
    for edge in graph.edges(game.start()) {
        println!("  {}; rest on {}", edge.weight(), graph[edge.target()]);
    }
    println!("Best routes take the jumps {:?}.", board.inspect()?.used_jumps());

    let route = game.routes(Objective::Throws).best()?.ok_or("the board cannot be won")?;
    print!("Won in {} throws:\n{route}", route.throws());

    if let Some(file) = std::env::args_os().nth(1) {
        std::fs::write(file, board.diagram(View::Board, Objective::Throws)?.to_string())?;
    }
    Ok(())
}
