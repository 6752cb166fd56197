//! What a designer asks of a race with bumping: is it fair, how long is it, what is it like, and which
//! strategy wins among three?

use std::error::Error;

use ladderwalk::game::Game;
use ladderwalk::petgraph::graph::{EdgeReference, NodeIndex};
use ladderwalk::petgraph::visit::EdgeRef;

#[path = "games/bumping.rs"]
mod bumping;
use bumping::{Bumping, Move};

/// Lengths are counted in rolls.
fn rolls(edge: EdgeReference<Move>) -> f64 {
    f64::from(matches!(edge.weight(), Move::Roll(_)))
}

fn two_players() -> Result<f64, Box<dyn Error>> {
    let rules = Bumping { players: 2, tokens: 2, home: 8, faces: 3 };
    let game = Game::compile(&rules, 1_000_000)?;
    let play = game.play(Bumping::turn, |_| 1.0 / f64::from(rules.faces))?;
    let best = play.win_chance()?;
    let first_wins = best.value(game.start()).ok_or("no value")?;
    println!(
        "Two players, under best play. The first has an advantage of {:.1} points.",
        100.0 * (2.0 * first_wins - 1.0)
    );

    let stats = play.stats(|node| best.choice(node), rolls)?;
    let lengths = stats.distribution()?;
    let (half, most) = lengths.median().zip(lengths.quantile(0.9)).ok_or("play may never end")?;
    println!("{stats}\nHalf of all games are over in {half} rolls, and nine in ten in {most}.");

    // Any source of numbers from 0 to 1 will do, such as `rand::random`.
    let mut seed = 7_u32;
    let random = || {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        f64::from(seed) / f64::from(u32::MAX)
    };
    println!("\nA sample game:");
    for (before, made, after) in
        game.steps(&play.playthrough(|node| best.choice(node), random, 1000)?)
    {
        if let Some(roll) = before.roll {
            println!("  {} rolls {roll} and {made}: {:?}", ["A", "B"][before.mover], after.squares);
        }
    }
    Ok(first_wins)
}

/// Best play has two sides. With more, give each seat a strategy, and add up the endings that it wins.
fn three_players() -> Result<[f64; 3], Box<dyn Error>> {
    let rules = Bumping { players: 3, tokens: 2, home: 5, faces: 3 };
    let game = Game::compile(&rules, 1_000_000)?;
    let (graph, names) =
        (game.graph(), ["runs with the front token", "brings up the rear", "bumps when it can"]);
    let liking = |seat: usize, made: &Move| match (seat, *made) {
        (0, Move::Advance { from, .. }) => i32::from(from),
        (1, Move::Advance { from, .. }) => -i32::from(from),
        (_, Move::Advance { from, bumps }) => 100 * i32::from(bumps) + i32::from(from),
        (_, Move::Roll(_)) => 0,
    };
    let choice = |node: NodeIndex| {
        graph
            .edges(node)
            .max_by_key(|edge| liking(graph[node].mover, edge.weight()))
            .map(|edge| edge.id())
    };
    let stats = game.play(Bumping::turn, |_| 1.0 / f64::from(rules.faces))?.stats(choice, rolls)?;

    let mut shares = [0.0; 3];
    for (end, chance) in stats.endings()? {
        shares[rules.winner(&graph[end]).ok_or("nobody has won")?] += chance;
    }
    println!(
        "\nThree players on a shorter track, for {:.1} rolls on average:",
        stats.mean().ok_or("play may never end")?
    );
    for ((seat, name), share) in ('A'..).zip(names).zip(shares) {
        println!("  {seat} {name}, and wins {:.1}%", 100.0 * share);
    }
    Ok(shares)
}

fn main() -> Result<(), Box<dyn Error>> {
    two_players()?;
    three_players().map(drop)
}

#[test]
fn the_first_player_has_the_advantage_and_three_shares_make_one() {
    assert!((0.5..0.6).contains(&two_players().unwrap()));
    assert!((three_players().unwrap().iter().sum::<f64>() - 1.0).abs() < 1e-6);
}
