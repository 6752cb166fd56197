//! [`Stats`] in words.

use std::fmt::{self, Display, Formatter};

use super::Stats;
use super::chain::Fate;
use crate::dot::numbers::rounded;

/// The chance of a win, the mean length with its spread, and the shortest win. It works nothing out, so
/// it leaves out the [`distribution`](Stats::distribution).
///
/// ```
/// # use ladderwalk::board::Board;
/// let stats = Board::built_in("milton-bradley").unwrap().stats()?;
/// let summary = "The game is always won.\nIts mean length is 39.23, with a standard deviation of 25.22.\nThe shortest win has length 7.";
/// assert_eq!(stats.length().to_string(), summary);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl Display for Stats {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.finish_probability() {
            1.0 => write!(f, "The game is always won.")?,
            0.0 if self.chain.wins[self.chain.start] == Fate::Never => {
                write!(f, "The game is never won.")?
            }
            chance @ 0.9999.. => write!(
                f,
                "The game is won in all but {}% of plays.",
                rounded(100.0 * (1.0 - chance))
            )?,
            chance => write!(f, "The game is won in {}% of plays.", rounded(100.0 * chance))?,
        }
        match self.mean().zip(self.std_dev()) {
            Some((mean, spread)) => {
                let [mean, spread] = [mean, spread].map(rounded);
                write!(f, "\nIts mean length is {mean}, with a standard deviation of {spread}.")?;
            }
            None => write!(f, "\nPlay may go on for ever, so it has no mean length.")?,
        }
        self.min().map_or(Ok(()), |length| write!(f, "\nThe shortest win has length {length}."))
    }
}
