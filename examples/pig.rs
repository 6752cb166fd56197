//! When to hold in Pig, to reach 100 alone in the fewest turns.

#[path = "games/pig.rs"]
mod pig;

use ladderwalk::petgraph::graph::{EdgeReference, NodeIndex};
use ladderwalk::petgraph::visit::EdgeRef;
use pig::{Move, Pig};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let game = pig::game(1, 100)?;
    let (graph, play) = (game.graph(), game.play(Pig::turn, |_| 1.0 / 6.0)?);
    // A turn begins with a roll when nothing is at risk.
    let turns = |edge: EdgeReference<Move>| {
        f64::from(*edge.weight() == Move::Roll && graph[edge.source()].at_risk == 0)
    };
    let best = play.least_cost(turns)?;

    println!("Banked  Hold at  Turns left");
    for score in (0..100).step_by(10) {
        let node = |at_risk| game.node(&Pig { scores: [score, 0], at_risk, ..Pig::default() });
        let holds = |&at_risk: &u8| {
            node(at_risk)
                .and_then(|node| best.choice(node))
                .is_some_and(|edge| graph[edge] == Move::Hold)
        };
        let left = node(0).and_then(|node| best.value(node)).ok_or("the game cannot be won")?;
        println!("{score:>6}  {:>7}  {left:>10.3}", (2..100).find(holds).unwrap_or(100 - score));
    }

    let at_twenty = |node: NodeIndex| {
        let wanted = if graph[node].at_risk >= 20 { Move::Hold } else { Move::Roll };
        graph.edges(node).find(|edge| *edge.weight() == wanted).map(|edge| edge.id())
    };
    let mean = play.stats(at_twenty, turns)?.mean().ok_or("the game may never end")?;
    println!("Always holding at 20 takes {mean:.3} turns.");
    Ok(())
}
