//! The fewest throws with no graph: BFS on words of 64 squares, in which a throw is a few shifts.

use super::run::Run;
use crate::board::Board;

/// For 64 squares: which have been landed on, which need a closer look when they are (jumps, the
/// goal and beyond), and the place of their first jump. A tuple of zeros costs nothing until used.
type Word = (u64, u64, u32);

impl Board {
    /// The fewest throws that win, or `None` if none do.
    ///
    /// It equals the cost of [`Game::solve`](crate::game::Game::solve) under every rule, but
    /// builds no graph: it takes 3 bits a square, and suits scoring many boards or huge ones.
    ///
    /// ```
    /// # use ladderwalk::board::Board;
    /// assert_eq!(Board::builder(6_000_001).build()?.fewest_throws(), Some(1_000_000));
    /// # Ok::<(), ladderwalk::board::BoardError>(())
    /// ```
    pub fn fewest_throws(&self) -> Option<usize> {
        if self.start == self.squares {
            return Some(0);
        }
        let (runs, mut words) = (Run::all(&self.dice), self.words());
        let (mut frontier, mut next) = (Vec::with_capacity(32), Vec::with_capacity(32));
        frontier.push((self.start / 64, 1_u64 << (self.start % 64)));
        let mut throws = 0;
        while !frontier.is_empty() {
            throws += 1;
            for &(word, squares) in &frontier {
                for run in &runs {
                    let word = word + run.words_ahead;
                    if self.land(&mut words, &mut next, word, run.within(squares))
                        || run.beyond(squares).is_some_and(|reached| {
                            self.land(&mut words, &mut next, word + 1, reached)
                        })
                    {
                        return Some(throws);
                    }
                }
            }
            std::mem::swap(&mut frontier, &mut next);
            next.clear();
        }
        None
    }

    /// Lands on some squares of a word, adding where tokens rest to `next`. Says if one wins.
    #[inline(always)]
    fn land(
        &self,
        words: &mut [Word],
        next: &mut Vec<(u32, u64)>,
        word: u32,
        reached: u64,
    ) -> bool {
        let (landed, special, first_jump) = words[word as usize];
        let fresh = reached & !landed;
        if fresh == 0 {
            return false;
        }
        words[word as usize].0 = landed | fresh;
        let (mut plain, mut pending) = (fresh & !special, fresh & special);
        while pending != 0 {
            let (reach, below) = (word * 64 + pending.trailing_zeros(), (pending - 1) & !pending);
            pending &= pending - 1;
            let rest = if reach < self.squares {
                self.rests[(first_jump + (special & below).count_ones()) as usize]
            } else {
                let Some(landed) = self.landing(reach) else { continue };
                self.jump_place(landed).map_or(landed, |place| self.rests[place])
            };
            if rest == self.squares {
                return true;
            }
            // To rest on the foot of a jump is not to land on it, so that stays to be done.
            let ((landed, special, _), bit) = (&mut words[rest as usize / 64], 1 << (rest % 64));
            if *landed & !*special & bit == 0 {
                *landed |= bit & !*special;
                if rest / 64 == word { plain |= bit } else { add(next, rest / 64, bit) }
            }
        }
        if plain != 0 {
            add(next, word, plain);
        }
        false
    }

    fn words(&self) -> Vec<Word> {
        let mut words = vec![(0, 0, 0); ((self.squares + self.dice.highest()) / 64 + 2) as usize];
        for (place, &(from, _)) in self.jumps.iter().enumerate().rev() {
            let word = &mut words[from as usize / 64];
            (word.1, word.2) = (word.1 | 1 << (from % 64), place as u32);
        }
        let last = self.squares as usize / 64;
        words[last].1 |= u64::MAX << (self.squares % 64);
        words[last + 1..].iter_mut().for_each(|word| word.1 = u64::MAX);
        words
    }
}

#[inline(always)]
fn add(frontier: &mut Vec<(u32, u64)>, word: u32, squares: u64) {
    match frontier.last_mut() {
        Some(last) if last.0 == word => last.1 |= squares,
        _ => frontier.push((word, squares)),
    }
}
