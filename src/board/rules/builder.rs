//! Puts a [`Board`] together and checks it.

use crate::board::{Board, BoardError, Dice, DiceError, Jump, Overshoot};

/// A board in the making, from [`Board::builder`]. Nothing is checked until [`build`](Self::build).
#[derive(Clone, Debug)]
#[must_use]
pub struct Builder {
    squares: u32,
    columns: Option<u32>,
    start: u32,
    dice: Result<Dice, DiceError>,
    overshoot: Overshoot,
    chain: bool,
    again: Option<u32>,
    /// Each with what it was said to be, if anything.
    jumps: Vec<(u32, u32, Option<Jump>)>,
}

impl Board {
    /// Begins a board of so many squares: start on 1, one six-faced die, an exact throw to win,
    /// and at most one jump a throw.
    ///
    /// ```
    /// use ladderwalk::board::{Board, Overshoot};
    ///
    /// let board = Board::builder(64)
    ///     .ladders([(4, 25), (33, 50)])
    ///     .snakes([(61, 12)])
    ///     .dice("2d6".parse()?)
    ///     .overshoot(Overshoot::Bounce)
    ///     .build()?;
    /// assert_eq!(board.fewest_throws(), Some(4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn builder(squares: u32) -> Builder {
        Builder {
            squares,
            columns: None,
            start: 1,
            dice: Ok(Dice::default()),
            overshoot: Overshoot::Stay,
            chain: false,
            again: None,
            jumps: Vec::new(),
        }
    }

    /// Begins a board like this one, to change its rules or add to it.
    pub fn to_builder(&self) -> Builder {
        let builder = Self::builder(self.squares).columns(self.columns).start(self.start);
        let builder = builder.dice(self.dice.clone()).overshoot(self.overshoot).chain(self.chain);
        builder.again(self.again).jumps(self.jumps.iter().copied())
    }
}

impl Builder {
    /// Starts play on a square, or off the board on 0.
    pub fn start(self, start: u32) -> Self {
        Self { start, ..self }
    }

    /// Sets the number of squares in a row of the picture. By default it is about square.
    pub fn columns(self, columns: u32) -> Self {
        Self { columns: Some(columns), ..self }
    }

    /// Plays with one fair die of so many faces.
    pub fn faces(self, faces: u32) -> Self {
        Self { dice: Dice::sum(1, faces), ..self }
    }

    /// Plays with any dice.
    pub fn dice(self, dice: Dice) -> Self {
        Self { dice: Ok(dice), ..self }
    }

    /// Sets what happens to a throw that would pass the goal.
    pub fn overshoot(self, overshoot: Overshoot) -> Self {
        Self { overshoot, ..self }
    }

    /// Sets whether a token follows jump after jump until it is on a plain square.
    pub fn chain(self, chain: bool) -> Self {
        Self { chain, ..self }
    }

    /// Sets a total that, wasted or not, throws again in the same turn unless it wins.
    pub fn again(self, total: impl Into<Option<u32>>) -> Self {
        Self { again: total.into(), ..self }
    }

    /// Adds snakes and ladders as `(from, to)`. A jump to its own square is no jump, and one given
    /// twice counts once.
    pub fn jumps(self, jumps: impl IntoIterator<Item = (u32, u32)>) -> Self {
        self.add(jumps, None)
    }

    /// Adds jumps that must go down.
    pub fn snakes(self, snakes: impl IntoIterator<Item = (u32, u32)>) -> Self {
        self.add(snakes, Some(Jump::Snake))
    }

    /// Adds jumps that must go up.
    pub fn ladders(self, ladders: impl IntoIterator<Item = (u32, u32)>) -> Self {
        self.add(ladders, Some(Jump::Ladder))
    }

    pub(crate) fn add(
        mut self,
        jumps: impl IntoIterator<Item = (u32, u32)>,
        kind: Option<Jump>,
    ) -> Self {
        self.jumps.extend(jumps.into_iter().map(|(from, to)| (from, to, kind)));
        self
    }

    /// Checks the board, and says what is wrong with it if anything is.
    pub fn build(self) -> Result<Board, BoardError> {
        let Self { squares, start, overshoot, chain, again, .. } = self;
        check_size(squares.into())?;
        if start > squares {
            return Err(BoardError::StartOffBoard { square: start, first: 1, last: squares });
        }
        let columns = self.columns.unwrap_or((squares - 1).isqrt() + 1);
        if columns == 0 {
            return Err(BoardError::NoColumns);
        }
        let jumps = self.checked_jumps()?;
        let dice = self.dice?;
        if let Some(total) = again.filter(|&again| dice.totals().all(|total| total.0 != again)) {
            return Err(BoardError::AgainNeverThrown { total });
        }
        let rests = jumps.iter().map(|jump| jump.1).collect();
        let mut board =
            Board { squares, columns, start, dice, overshoot, chain, again, jumps, rests };
        for (index, next) in board.chained()?.into_iter().rev() {
            board.rests[index] = board.rests[next];
        }
        Ok(board)
    }

    fn checked_jumps(&self) -> Result<Vec<(u32, u32)>, BoardError> {
        let (first, last) = (self.start.min(1), self.squares);
        let mut jumps = Vec::with_capacity(self.jumps.len());
        for &(from, to, given_as) in &self.jumps {
            if from.min(to) < first || from.max(to) > last {
                return Err(BoardError::JumpOffBoard {
                    from: from.into(),
                    to: to.into(),
                    first,
                    last,
                });
            }
            let Some(kind) = Jump::between(from, to) else { continue };
            match given_as {
                Some(given_as) if given_as != kind => {
                    return Err(BoardError::WrongWay { given_as, from, to });
                }
                _ if from == last => return Err(BoardError::JumpFromGoal { from, to }),
                _ if from == self.start => return Err(BoardError::JumpFromStart { from, to }),
                _ => jumps.push((from, to)),
            }
        }
        jumps.sort_by_key(|jump| jump.0);
        jumps.dedup();
        match jumps.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            Some(&[(from, first), (_, second)]) => {
                Err(BoardError::TwoJumps { from, first, second })
            }
            _ => Ok(jumps),
        }
    }
}

pub(crate) fn check_size(squares: u64) -> Result<u32, BoardError> {
    match u32::try_from(squares) {
        Ok(0) => Err(BoardError::NoSquares),
        Ok(squares) if squares <= Board::MAX_SQUARES => Ok(squares),
        _ => Err(BoardError::TooManySquares { squares }),
    }
}
