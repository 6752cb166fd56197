//! A board's statistics: its length in turns, and where tokens spend their time.

use super::choices::Choices;
use crate::board::compile::node_of;
use crate::board::{Board, BoardError};
use crate::game::Stats;
use crate::game::stats::{Chain, Chance};

/// How a board plays, from [`Board::stats`].
///
/// The counts of jumps and rests are means for one token, up to the moment when it wins or no
/// longer can.
#[derive(Clone, Debug)]
pub struct BoardStats {
    length: Stats,
    first_square: u32,
    jumps: Vec<((u32, u32), f64)>,
    rests: Vec<f64>,
    ladders_to_pass: Vec<(u32, u32)>,
}

impl Board {
    /// Compiles the board and computes its statistics. Lengths are in turns, wasted and lost ones
    /// counted. With optional ladders they are for best play: see [`BoardStats::ladders_to_pass`].
    ///
    /// The time is linear in the board if its jumps are short, and takes seconds with thousands of long ones.
    ///
    /// ```
    /// # use ladderwalk::board::Board;
    /// let stats = Board::built_in("milton-bradley").unwrap().stats()?;
    /// assert_eq!(format!("{:.10}", stats.length().mean().unwrap()), "39.2251223082");
    /// assert_eq!(format!("{:.3}", stats.mean_from(99).unwrap()), "6.000");
    /// # Ok::<(), ladderwalk::board::BoardError>(())
    /// ```
    pub fn stats(&self) -> Result<BoardStats, BoardError> {
        let game = self.compile()?;
        let (graph, choices) = (game.graph(), Choices::best(self)?);
        let made = graph.edge_weights().map(|throw| (choices.probability(throw), throw));
        let all = made.chain(game.wasted.throws.iter().map(|throw| (throw.probability, throw)));
        let chances =
            all.map(|(probability, throw)| Chance { probability, cost: throw.turns.into() });
        let chances = Vec::from_iter(chances);
        let (length, visits) = Stats::with_visits(Chain::new(&game, |made| chances[made]))?;

        let throws = graph.raw_edges().iter().filter(|edge| edge.weight.jump().is_some());
        let landings = throws.map(|e| {
            (e.weight.landed, visits[e.source().index()] * choices.probability(&e.weight))
        });
        let jumps = self.jumps.iter().copied().zip(self.tally_jumps(landings)?).collect();
        let mut rests = vec![0.0; graph.node_count()];
        for (state, next) in length.chain.rows.iter() {
            rests[next.to as usize] += visits[state as usize] * next.probability * next.cost;
        }
        Ok(BoardStats {
            length,
            first_square: self.first_square(),
            jumps,
            rests,
            ladders_to_pass: choices.ladders_to_pass(),
        })
    }
}

impl BoardStats {
    /// The length of a game in turns: its mean, spread and distribution.
    pub fn length(&self) -> &Stats {
        &self.length
    }

    /// The mean number of turns left from a square. `None` if the game may never end from there,
    /// or there is no such square.
    pub fn mean_from(&self, square: u32) -> Option<f64> {
        self.length.mean_from(node_of(square, self.first_square)?)
    }

    /// The standard deviation of that number.
    pub fn std_dev_from(&self, square: u32) -> Option<f64> {
        self.length.std_dev_from(node_of(square, self.first_square)?)
    }

    /// Each jump as `(from, to)`, with the number of times that a game takes it.
    pub fn jumps_taken(&self) -> &[((u32, u32), f64)] {
        &self.jumps
    }

    /// The optional ladders that best play passes by, lowest first. Best play has the fewest turns on
    /// average or, where a win cannot be made sure, the best chance of one. Where the two ways tie in
    /// turns, it climbs.
    ///
    /// A ladder that is passed by only after a total that throws again, or only after the others, is listed.
    pub fn ladders_to_pass(&self) -> &[(u32, u32)] {
        &self.ladders_to_pass
    }

    /// The number of turns in a game that end on a square, lost ones included. `None` if there is no
    /// such square.
    pub fn rests(&self, square: u32) -> Option<f64> {
        self.rests.get(node_of(square, self.first_square)?.index()).copied()
    }
}
