//! A way across a board, throw by throw.

use std::fmt;

use crate::Path;
use crate::board::{Jump, Throw};
use crate::game::Game;

/// A way across a board, from [`Routes`](crate::board::Routes). It displays as one throw a line.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    steps: Vec<Step>,
    path: Path<usize>,
}

/// A throw, with the squares on which the token rests before and after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    from: u32,
    throw: Throw,
    to: u32,
}

impl Route {
    pub(crate) fn new<C: Copy>(game: &Game<u32, Throw>, path: Path<C>) -> Self {
        let steps: Vec<_> =
            game.steps(&path).map(|(&from, &throw, &to)| Step { from, throw, to }).collect();
        let (nodes, edges) = path.into_parts();
        Self { path: Path::new(nodes, edges, steps.len()), steps }
    }

    /// The throws in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The same route as a path in the game's graph. Its cost is the number of throws.
    pub fn path(&self) -> &Path<usize> {
        &self.path
    }

    /// The number of throws.
    pub fn throws(&self) -> usize {
        self.steps.len()
    }

    /// The number of turns, lost ones included.
    pub fn turns(&self) -> usize {
        self.steps.iter().map(|step| usize::from(step.throw.turns)).sum()
    }

    /// The sum of the rolls.
    pub fn pips(&self) -> u64 {
        self.steps.iter().map(|step| u64::from(step.throw.roll)).sum()
    }

    /// The number of throws that end below the square landed on.
    pub fn snakes(&self) -> usize {
        self.steps.iter().filter(|step| step.throw.jump() == Some(Jump::Snake)).count()
    }

    /// The chance of throwing just this sequence. Below about 10⁻³²³ it rounds to 0.
    pub fn probability(&self) -> f64 {
        self.steps.iter().map(|step| step.throw.probability).product()
    }
}

impl Step {
    /// The square thrown from.
    pub fn from(&self) -> u32 {
        self.from
    }

    /// The throw.
    pub fn throw(&self) -> Throw {
        self.throw
    }

    /// The square on which the token comes to rest.
    pub fn to(&self) -> u32 {
        self.to
    }
}

/// `from 0 roll 1 to 1, up a ladder to 38`.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "from {} {}", self.from, self.throw)?;
        self.throw.jump().map_or(Ok(()), |_| write!(f, " to {}", self.to))
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.steps.iter().try_for_each(|step| writeln!(f, "{step}"))
    }
}
