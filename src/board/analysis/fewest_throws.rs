//! The fewest throws with no graph: BFS on words of 64 squares, in which a throw is a few shifts.

use super::run::Run;
use crate::board::Board;

/// What is known of 64 consecutive squares, a bit for each:
///
/// 0. The squares that have been landed on.
/// 1. The special squares, on which the move rule must be asked: jumps, the goal and beyond.
/// 2. The index of the first jump among them.
///
/// It is a tuple because `vec!` gets a tuple of zeros from the allocator as untouched pages. It is
/// only ever read by a pattern that names its parts.
type Word = (u64, u64, u32);

/// Some of the squares of one word.
#[derive(Clone, Copy)]
struct Squares {
    word: u32,
    bits: u64,
}

impl Squares {
    fn only(square: u32) -> Self {
        Self { word: square / 64, bits: 1 << (square % 64) }
    }
}

impl Board {
    /// The fewest throws that win, or `None` if none do.
    ///
    /// It equals the cost of [`Game::solve`](crate::game::Game::solve) under every rule, but
    /// builds no graph: it takes linear time and 3 bits a square, and suits scoring many boards or
    /// huge ones.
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
        let start = Squares::only(self.start);
        let mut throws = 0;
        if self.enter.is_empty() {
            frontier.push(start);
        } else {
            // Coming back to the start gains nothing, so no other total is ever thrown from it.
            let (landed, ..) = &mut words[start.word as usize];
            *landed |= start.bits;
            throws = 1;
            let wins =
                |total| self.land(&mut words, &mut frontier, Squares::only(self.start + total));
            if self.enter.iter().any(wins) {
                return Some(throws);
            }
        }
        while !frontier.is_empty() {
            throws += 1;
            for from in &frontier {
                for run in &runs {
                    let word = from.word + run.words_ahead;
                    if self.land(
                        &mut words,
                        &mut next,
                        Squares { word, bits: run.within(from.bits) },
                    ) || run.beyond(from.bits).is_some_and(|bits| {
                        self.land(&mut words, &mut next, Squares { word: word + 1, bits })
                    }) {
                        return Some(throws);
                    }
                }
            }
            std::mem::swap(&mut frontier, &mut next);
            next.clear();
        }
        None
    }

    /// Lands on some squares, and adds those where the tokens rest to `next`. Says if one wins.
    #[inline(always)]
    fn land(
        &self,
        words: &mut [Word],
        next: &mut Vec<Squares>,
        Squares { word, bits }: Squares,
    ) -> bool {
        let (ref mut landed, special, first_jump) = words[word as usize];
        let fresh = bits & !*landed;
        if fresh == 0 {
            return false;
        }
        *landed |= fresh;
        let (mut plain, mut pending) = (fresh & !special, fresh & special);
        while pending != 0 {
            let (count, below) = (word * 64 + pending.trailing_zeros(), (pending - 1) & !pending);
            pending &= pending - 1;
            let (square, rest) = if count < self.squares {
                (count, self.rests[(first_jump + (special & below).count_ones()) as usize])
            } else {
                let Some(landed) = self.landing(count) else { continue };
                (landed, self.rest_after(landed))
            };
            if self.may_stay_on(square) {
                add(next, Squares::only(square));
            }
            if rest == self.squares {
                return true;
            }
            // A jump can leave the token on the foot of another. That square is not marked as
            // landed on, because a throw that lands there later must still take its jump.
            let rest = Squares::only(rest);
            let (ref mut landed, special, _) = words[rest.word as usize];
            if *landed & !special & rest.bits == 0 {
                *landed |= rest.bits & !special;
                if rest.word == word { plain |= rest.bits } else { add(next, rest) }
            }
        }
        if plain != 0 {
            add(next, Squares { word, bits: plain });
        }
        false
    }

    fn words(&self) -> Vec<Word> {
        let mut words = vec![(0, 0, 0); ((self.squares + self.dice.highest()) / 64 + 2) as usize];
        for (index, &(from, _)) in self.jumps.iter().enumerate().rev() {
            let (_, special, first_jump) = &mut words[from as usize / 64];
            *special |= Squares::only(from).bits;
            *first_jump = index as u32;
        }
        let mut goal_and_beyond = u64::MAX << (self.squares % 64);
        for (_, special, _) in &mut words[self.squares as usize / 64..] {
            *special |= std::mem::replace(&mut goal_and_beyond, u64::MAX);
        }
        words
    }
}

#[inline(always)]
fn add(frontier: &mut Vec<Squares>, squares: Squares) {
    match frontier.last_mut() {
        Some(last) if last.word == squares.word => last.bits |= squares.bits,
        _ => frontier.push(squares),
    }
}
