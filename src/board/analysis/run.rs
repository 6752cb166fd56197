//! Throws several totals at once, from all the squares in a word of 64, by a few shifts.

use crate::board::Dice;

/// Consecutive totals within one multiple of 64.
pub(crate) struct Run {
    /// The whole words that each total passes.
    pub words_ahead: u32,
    /// The lowest total and the highest, less those whole words.
    lowest: u32,
    highest: u32,
    /// Shifts that each double the totals covered, until all are. The rest are 0.
    steps: [[u8; 3]; 2],
}

impl Run {
    /// The fewest runs that hold every total of the dice.
    pub fn all(dice: &Dice) -> Vec<Self> {
        let mut totals = dice.totals().map(|(total, _)| total).peekable();
        let mut runs = Vec::new();
        while let Some(first) = totals.next() {
            let mut last = first;
            while let Some(total) = totals.next_if(|&total| total == last + 1 && total % 64 != 0) {
                last = total;
            }
            let step = |covered: u32| (last - first + 1).saturating_sub(covered).min(covered) as u8;
            let steps = [[1, 2, 4].map(step), [8, 16, 32].map(step)];
            runs.push(Self {
                words_ahead: first / 64,
                lowest: first % 64,
                highest: last % 64,
                steps,
            });
        }
        runs
    }

    /// The squares reached from `squares` in the word that lies `words_ahead`.
    #[inline(always)]
    pub fn within(&self, squares: u64) -> u64 {
        self.smear(squares << self.lowest, |reached, step| reached << step)
    }

    /// Those in the word after it, if there are any.
    #[inline(always)]
    pub fn beyond(&self, squares: u64) -> Option<u64> {
        let furthest = squares >> 1 >> (63 - self.highest);
        (furthest != 0).then(|| self.smear(furthest, |reached, step| reached >> step))
    }

    /// Given the squares that one end of the run reaches, adds those that its other totals reach.
    #[inline(always)]
    fn smear(&self, reached: u64, shift: impl Fn(u64, u8) -> u64) -> u64 {
        let widen = |reached, steps: [u8; 3]| {
            steps.into_iter().fold(reached, |reached, step| reached | shift(reached, step))
        };
        let [short, long] = self.steps;
        let reached = widen(reached, short);
        if long[0] == 0 { reached } else { widen(reached, long) }
    }
}
