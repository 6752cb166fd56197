//! Puts a [`Board`] together and checks it.

use std::collections::BTreeSet;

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
    enter: BTreeSet<u32>,
    skip: BTreeSet<u32>,
    optional_ladders: bool,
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
            enter: BTreeSet::new(),
            skip: BTreeSet::new(),
            optional_ladders: false,
            jumps: Vec::new(),
        }
    }

    /// Begins a board like this one, to change its rules or add to it.
    pub fn to_builder(&self) -> Builder {
        let builder = Self::builder(self.squares).columns(self.columns).start(self.start);
        let builder = builder.dice(self.dice.clone()).overshoot(self.overshoot).chain(self.chain);
        let builder = builder.again(self.again).enter(self.enter.clone()).skip(self.skip.clone());
        builder.optional_ladders(self.optional_ladders).jumps(self.jumps.iter().copied())
    }
}

impl Builder {
    /// Starts play on a square, or off the board on 0.
    pub fn start(self, start: u32) -> Self {
        Self { start, ..self }
    }

    /// Sets the number of squares in a row of the picture. By default it is about square, with a top row
    /// that is as full as can be.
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

    /// Sets the only totals that move a token on the start square, whenever it is there. The others
    /// are wasted. With none given, all do.
    ///
    /// ```
    /// # use ladderwalk::board::Board;
    /// let board = Board::builder(7).enter([1]).build()?;
    /// assert_eq!(board.fewest_throws(), Some(2));
    /// # Ok::<(), ladderwalk::board::BoardError>(())
    /// ```
    pub fn enter(self, totals: impl IntoIterator<Item = u32>) -> Self {
        Self { enter: totals.into_iter().collect(), ..self }
    }

    /// Sets the squares that lose a turn. A throw that comes to rest on one ends the turn, and the
    /// next turn is lost and counted. A wasted throw there loses none, nor does a throw that wins.
    ///
    /// ```
    /// # use ladderwalk::board::Board;
    /// let board = Board::builder(3).faces(1).skip([2]).build()?;
    /// assert_eq!(board.stats()?.length().mean(), Some(3.0));
    /// # Ok::<(), ladderwalk::board::BoardError>(())
    /// ```
    pub fn skip(self, squares: impl IntoIterator<Item = u32>) -> Self {
        Self { skip: squares.into_iter().collect(), ..self }
    }

    /// Sets whether a token that a throw lands on a ladder's foot may stay there. If it climbs, it
    /// follows any chain of jumps to the end.
    ///
    /// ```
    /// # use ladderwalk::board::Board;
    /// // From the top of this ladder every throw is too high.
    /// let board = Board::builder(7).dice("2,4".parse()?).ladders([(3, 6)]).optional_ladders(true);
    /// assert_eq!(board.build()?.stats()?.ladders_to_pass(), [(3, 6)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn optional_ladders(self, optional_ladders: bool) -> Self {
        Self { optional_ladders, ..self }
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

    /// Removes the jump that starts on a square, if there is one.
    ///
    /// ```
    /// # use ladderwalk::board::Board;
    /// let board = Board::built_in("milton-bradley").unwrap();
    /// let harder = board.to_builder().without_jump(28).build()?;
    /// assert!(harder.stats()?.length().mean() > board.stats()?.length().mean());
    /// # Ok::<(), ladderwalk::board::BoardError>(())
    /// ```
    pub fn without_jump(mut self, from: u32) -> Self {
        self.jumps.retain(|jump| jump.0 != from);
        self
    }

    #[cfg(feature = "formats")]
    pub(crate) fn squares(self, squares: u32) -> Self {
        Self { squares, ..self }
    }

    /// Adds a jump as a file gives it, whose ends may be no squares at all.
    #[cfg(feature = "formats")]
    pub(crate) fn add_any(
        self,
        from: i64,
        to: i64,
        kind: Option<Jump>,
    ) -> Result<Self, BoardError> {
        match (from.try_into(), to.try_into()) {
            (Ok(from), Ok(to)) => Ok(self.add([(from, to)], kind)),
            _ => Err(BoardError::JumpOffBoard {
                from,
                to,
                first: self.start.min(1),
                last: self.squares,
            }),
        }
    }

    fn add(mut self, jumps: impl IntoIterator<Item = (u32, u32)>, kind: Option<Jump>) -> Self {
        self.jumps.extend(jumps.into_iter().map(|(from, to)| (from, to, kind)));
        self
    }

    /// Checks the board, and says what is wrong with it if anything is.
    pub fn build(self) -> Result<Board, BoardError> {
        let Self { squares, start, overshoot, chain, again, optional_ladders, .. } = self;
        check_size(squares.into())?;
        if start > squares {
            return Err(BoardError::StartOffBoard { square: start, first: 1, last: squares });
        }
        let columns = self.columns.unwrap_or_else(|| {
            let square = (squares - 1).isqrt() + 1;
            let empty_places = |&columns: &u32| squares.next_multiple_of(columns) - squares;
            (square..=square + (square / 3).min(100)).min_by_key(empty_places).unwrap_or(square)
        });
        if columns == 0 {
            return Err(BoardError::NoColumns);
        }
        let jumps = self.checked_jumps()?;
        let dice = self.dice?;
        let is_never_thrown = |&total: &u32| {
            dice.totals_while(|roll| roll <= total).last().is_none_or(|last| last.0 != total)
        };
        if let Some(total) = again.filter(is_never_thrown) {
            return Err(BoardError::AgainNeverThrown { total });
        }
        let (enter, skip) = (Vec::from_iter(self.enter), Vec::from_iter(self.skip));
        if let Some(total) = enter.iter().copied().find(is_never_thrown) {
            return Err(BoardError::EnterNeverThrown { total });
        }
        let (first, last) = (start.min(1), squares);
        if let Some(&square) = skip.iter().find(|square| !(first..=last).contains(square)) {
            return Err(BoardError::SkipOffBoard { square, first, last });
        }
        let rests = jumps.iter().map(|jump| jump.1).collect();
        let mut board = Board {
            squares,
            columns,
            start,
            dice,
            overshoot,
            chain,
            again,
            enter,
            skip,
            optional_ladders,
            jumps,
            rests,
        };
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
