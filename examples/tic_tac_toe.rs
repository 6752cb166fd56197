//! Tic-tac-toe is a draw. After each opening, which replies keep it one?
//!
//! With the feature `explorer` it also writes `tic-tac-toe.html`, on which to play it.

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
    #[cfg(feature = "explorer")]
    {
        let page =
            game.explorer_with(picture, |&cell| name(cell)).title("Tic-tac-toe").minimax(&solved);
        std::fs::write("tic-tac-toe.html", page.to_string())?;
        println!("\nTo play it, open tic-tac-toe.html");
    }
    Ok(())
}

#[cfg(feature = "explorer")]
fn picture(cells: &in_a_row::Cells) -> String {
    let mark =
        |cell: u32| ["·", "X", "O"][((cells[0] >> cell & 1) + 2 * (cells[1] >> cell & 1)) as usize];
    [2, 1, 0].map(|row| [0, 4, 8].map(|column| mark(column + row)).join(" ")).join("\n")
}
