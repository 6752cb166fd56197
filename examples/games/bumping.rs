//! A race with bumping. Each player has some tokens on one track, throws a die, and picks a token to move.
//! A token that lands on a rival sends it back to the start. The first to bring all tokens home wins.

use std::fmt;

use ladderwalk::game::{Rules, Turn};

pub struct Bumping {
    pub players: usize,
    pub tokens: usize,
    /// The square that is home. Tokens start on 0, and need no exact throw.
    pub home: u8,
    pub faces: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// By seat, the squares of its tokens. They are sorted, since one token is as good as another.
    pub squares: Vec<Vec<u8>>,
    pub mover: usize,
    /// The roll, once the die has been thrown.
    pub roll: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Roll(u8),
    Advance { from: u8, bumps: bool },
}

impl Bumping {
    pub fn winner(&self, position: &Position) -> Option<usize> {
        position.squares.iter().position(|tokens| tokens[0] == self.home)
    }

    /// The first seat is the player, and all others play against it.
    pub fn turn(position: &Position) -> Turn {
        match (position.roll, position.mover) {
            (None, _) => Turn::Chance,
            (_, 0) => Turn::Player,
            _ => Turn::Opponent,
        }
    }

    fn advance(&self, position: &Position, token: usize, roll: u8) -> (Move, Position) {
        let (mut squares, mover) = (position.squares.clone(), position.mover);
        let (from, mut bumps) = (squares[mover][token], false);
        let to = self.home.min(from + roll);
        squares[mover][token] = to;
        for (seat, tokens) in squares.iter_mut().enumerate() {
            for square in
                tokens.iter_mut().filter(|square| seat != mover && **square == to && to < self.home)
            {
                (*square, bumps) = (0, true);
            }
            tokens.sort_unstable();
        }
        (
            Move::Advance { from, bumps },
            Position { squares, mover: (mover + 1) % self.players, roll: None },
        )
    }
}

impl Rules for Bumping {
    type State = Position;
    type Move = Move;

    fn start(&self) -> Position {
        Position { squares: vec![vec![0; self.tokens]; self.players], mover: 0, roll: None }
    }

    fn is_goal(&self, position: &Position) -> bool {
        self.winner(position) == Some(0)
    }

    fn moves(&self, position: &Position) -> impl Iterator<Item = (Move, Position)> {
        let own = &position.squares[position.mover];
        let is_distinct =
            |&token: &usize| own[token] < self.home && !own[..token].contains(&own[token]);
        let thrown = |roll| (Move::Roll(roll), Position { roll: Some(roll), ..position.clone() });
        let moves: Vec<_> = match position.roll {
            _ if self.winner(position).is_some() => Vec::new(),
            None => (1..=self.faces).map(thrown).collect(),
            Some(roll) => (0..self.tokens)
                .filter(is_distinct)
                .map(|token| self.advance(position, token, roll))
                .collect(),
        };
        moves.into_iter()
    }
}

/// `A 0 3 | B 2 2`, with the mover's roll if there is one.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (seat, (name, tokens)) in ('A'..).zip(&self.squares).enumerate() {
            write!(f, "{}{name}", if seat > 0 { " | " } else { "" })?;
            tokens.iter().try_for_each(|square| write!(f, " {square}"))?;
        }
        let mover = char::from(b'A' + self.mover as u8);
        match self.roll {
            Some(roll) => write!(f, "\n{mover} has rolled {roll}"),
            None => write!(f, "\n{mover} to roll"),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll(roll) => write!(f, "rolls {roll}"),
            Self::Advance { from, bumps: false } => write!(f, "moves from {from}"),
            Self::Advance { from, bumps: true } => write!(f, "bumps from {from}"),
        }
    }
}
