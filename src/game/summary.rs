//! An [`Inspection`] in words.

use std::fmt::{self, Display, Formatter};

use super::Inspection;
use crate::dot::numbers::{count, range};

const MOST_BARS: usize = 12;
const LONGEST_BAR: f64 = 40.0;

/// The size, the fewest moves, the best solutions, the traps, and a histogram of the states by moves left.
impl Display for Inspection {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} and {}.",
            count(self.node_count(), "state"),
            count(self.edge_count(), "move")
        )?;
        if !self.unreachable().is_empty() {
            write!(f, " Play never reaches {} of the states.", self.unreachable().len())?;
        }
        let Some(fewest) = self.fewest_moves else {
            return write!(f, "\nThe game cannot be won: no goal can be reached from the start.");
        };
        match self.best_solutions() {
            _ if fewest == 0 => write!(f, "\nThe start is a goal, so the game is won in 0 moves.")?,
            Some(ways) => write!(
                f,
                "\nWon in {}, with {}.",
                count(fewest, "move"),
                count(ways, "best solution")
            )?,
            None => {
                write!(f, "\nWon in {}, with over 10³⁸ best solutions.", count(fewest, "move"))?
            }
        }
        if !self.needed().is_empty() {
            write!(f, " Every win passes through {}.", count(self.needed().len(), "needed state"))?;
        }
        match self.traps().len() {
            0 => write!(f, "\nNo traps: no move loses the game.")?,
            traps => write!(
                f,
                "\n{}, entered by {}.",
                count(traps, "trap"),
                count(self.fatal_moves().len(), "fatal move")
            )?,
        }
        let most = self.by_moves_left.len() - 1;
        if most == 0 {
            return Ok(());
        }
        write!(
            f,
            "\nThe most moves left is {most}, from {}.",
            count(self.hardest().len(), "state")
        )?;
        self.write_histogram(f)
    }
}

impl Inspection {
    fn write_histogram(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let width = self.by_moves_left.len().div_ceil(MOST_BARS);
        let bars =
            || self.by_moves_left.chunks(width).map(|bar| (bar.len(), bar.iter().sum::<u32>()));
        let tallest = bars().map(|bar| bar.1).max().unwrap_or(1);
        let room = (2 * self.by_moves_left.len().to_string().len() + 1).max(10);
        write!(f, "\n\n{:>room$} {:>8}", "Moves left", "States")?;
        for (first, (length, states)) in (0..).step_by(width).zip(bars()) {
            let bar =
                "█".repeat((LONGEST_BAR * f64::from(states) / f64::from(tallest)).ceil() as usize);
            write!(f, "\n{:>room$} {states:>8} {bar}", range(first, first + length - 1))?;
        }
        Ok(())
    }
}
