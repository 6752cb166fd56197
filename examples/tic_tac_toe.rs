//! Tic-tac-toe is a draw. After each opening, which replies keep it one?

#[path = "games/in_a_row.rs"]
mod in_a_row;

use in_a_row::TIC_TAC_TOE;
use ladderwalk::game::Outcome;
use ladderwalk::petgraph::visit::EdgeRef;

fn name(cell: u8) -> String {
    format!("{}{}", char::from(b'a' + cell / 4), cell % 4 + 1)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (game, solved) = TIC_TAC_TOE.solve([0, 0])?;
    let graph = game.graph();
    let outcome = solved.outcome(game.start()).ok_or("the game has no start")?;
    println!("{} positions. With best play: {outcome:?}.", graph.node_count());
    for opening in graph.edges(game.start()) {
        let safe = graph
            .edges(opening.target())
            .filter(|reply| solved.outcome(reply.target()) == Some(Outcome::Draw));
        let safe: Vec<_> = safe.map(|reply| name(*reply.weight())).collect();
        println!("After X on {}, O must take one of: {}", name(*opening.weight()), safe.join(" "));
    }
    Ok(())
}
