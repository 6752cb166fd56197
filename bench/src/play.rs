//! Best play, beside the value iteration that people write for themselves.

use ladderwalk::game::{Game, Turn};

use crate::race::Race;
use crate::race::Team::{Graph, Peer};

#[path = "../../examples/games/pig.rs"]
mod pig;
use pig::{Move, Pig};

/// Sweeps in place over flat arrays, the last states first, until the start's value is as accurate
/// as ours. It is told that value, which no real caller would be.
fn value_iteration(game: &Game<Pig, Move>, truth: f64) -> f64 {
    let graph = game.graph();
    let turns: Vec<_> = graph.node_weights().map(Pig::turn).collect();
    let (mut starts, mut heads) = (vec![0], Vec::new());
    for node in graph.node_indices() {
        heads.extend(graph.neighbors(node).map(|next| next.index() as u32));
        starts.push(heads.len());
    }
    let mut values = vec![0.0; turns.len()];
    game.goals().iter().for_each(|goal| values[goal.index()] = 1.0);
    while (values[game.start().index()] - truth).abs() > 4e-10 {
        for node in (0..turns.len()).rev().filter(|&node| starts[node] < starts[node + 1]) {
            let next =
                heads[starts[node]..starts[node + 1]].iter().map(|&next| values[next as usize]);
            values[node] = match turns[node] {
                Turn::Player => next.fold(0.0, f64::max),
                Turn::Opponent => next.fold(1.0, f64::min),
                Turn::Chance => next.sum::<f64>() / 6.0,
            };
        }
    }
    values[game.start().index()]
}

pub fn all() {
    let game = pig::game(2, 100).expect("a game");
    let ours = || {
        let best = game.play(Pig::turn, |_| 1.0 / 6.0).and_then(|play| play.win_chance());
        best.expect("values").value(game.start()).expect("a value")
    };
    let truth = ours();
    let mut race = Race::new("`win_chance`, Pig for two", 1).rounds(3);
    race.enter(Peer, "value iteration", || value_iteration(&game, truth), Some);
    race.enter(Graph, "win_chance", ours, Some);
    race.print();
}
