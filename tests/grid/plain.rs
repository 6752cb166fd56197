//! A map kept in the plainest way, and Dijkstra's algorithm on it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};
use std::f64::consts::SQRT_2;

use ladderwalk::Path;
use ladderwalk::grid::{Grid, Moves};

use crate::common::Random;

pub type Cell = (u32, u32);
pub type GridPath = Path<f64, Cell, (Cell, Cell)>;

pub const RULES: [Moves; 3] = [Moves::Four, Moves::Eight, Moves::EightCuttingCorners];

pub struct Plain {
    /// By row and then column, the cost of each cell that is open.
    pub costs: Vec<Vec<Option<f64>>>,
    pub moves: Moves,
}

impl Plain {
    pub fn cost(&self, (x, y): Cell) -> Option<f64> {
        *self.costs.get(y as usize)?.get(x as usize)?
    }

    pub fn step(&self, from: Cell, to: Cell) -> Option<f64> {
        let is_clear =
            || self.cost((from.0, to.1)).is_some() && self.cost((to.0, from.1)).is_some();
        let length = match (from.0.abs_diff(to.0), from.1.abs_diff(to.1), self.moves) {
            (0, 1, _) | (1, 0, _) => 1.0,
            (1, 1, Moves::EightCuttingCorners) => SQRT_2,
            (1, 1, Moves::Eight) if is_clear() => SQRT_2,
            _ => return None,
        };
        Some(length * self.cost(from).and(self.cost(to))?)
    }

    /// The cost to every cell that is reached from some roots or, `backwards`, from it to them.
    pub fn costs_from(
        &self,
        roots: impl Iterator<Item = (Cell, f64)>,
        backwards: bool,
    ) -> BTreeMap<Cell, f64> {
        // Turning the bits of a negative float round, but for its sign, puts all floats in order.
        let turned = |bits: i64| bits ^ (bits >> 63 & i64::MAX);
        let key = |cost: f64| turned(cost.to_bits().cast_signed());
        let roots = roots.filter(|&(cell, _)| self.cost(cell).is_some());
        let mut frontier =
            BinaryHeap::from_iter(roots.map(|(cell, cost)| Reverse((key(cost), cell))));
        let (mut settled, mut is_settled) =
            (Vec::new(), Vec::from_iter(self.costs.iter().map(|row| vec![false; row.len()])));
        while let Some(Reverse((bits, (x, y)))) = frontier.pop() {
            if std::mem::replace(&mut is_settled[y as usize][x as usize], true) {
                continue;
            }
            let cost = f64::from_bits(turned(bits).cast_unsigned());
            settled.push(((x, y), cost));
            for next in
                (0..9).map(|at| ((x + at % 3).wrapping_sub(1), (y + at / 3).wrapping_sub(1)))
            {
                if let Some(step) =
                    if backwards { self.step(next, (x, y)) } else { self.step((x, y), next) }
                    && !is_settled[next.1 as usize][next.0 as usize]
                {
                    frontier.push(Reverse((key(cost + step), next)));
                }
            }
        }
        settled.into_iter().collect()
    }

    pub fn check(&self, path: Option<GridPath>, from: &[Cell], to: &[Cell]) {
        self.check_among(
            &self.costs_from(from.iter().map(|&cell| (cell, 0.0)), false),
            path,
            from,
            to,
        );
    }

    /// `costs` has those of the cells that a path may end at.
    pub fn check_among(
        &self,
        costs: &BTreeMap<Cell, f64>,
        path: Option<GridPath>,
        from: &[Cell],
        to: &[Cell],
    ) {
        let expected = to.iter().filter_map(|cell| costs.get(cell).copied()).reduce(f64::min);
        assert_eq!(path.is_some(), expected.is_some(), "{:?} from {from:?} to {to:?}", self.moves);
        if let Some((path, expected)) = path.zip(expected) {
            assert!(from.contains(&path.source()) && to.contains(&path.target()));
            assert!(
                path.edges()
                    .iter()
                    .copied()
                    .eq(path.nodes().windows(2).map(|step| (step[0], step[1])))
            );
            assert_eq!(BTreeSet::from_iter(path.nodes()).len(), path.nodes().len(), "{path:?}");
            let sum = path.edges().iter().fold(0.0, |sum, &(a, b)| sum + self.step(a, b).unwrap());
            assert!(
                sum == path.cost() && (sum - expected).abs() <= 1e-11 * expected,
                "{:?}: {path:?}, not {expected}",
                self.moves
            );
        }
    }
}

/// One side is round the end of a byte, a window or a word of bits.
pub fn random_map(random: &mut Random) -> (Grid, Plain) {
    let long = random.pick(&[2, 8, 16, 32, 54, 56, 64, 108, 112, 128]) + random.between(0, 2) - 1;
    let short = random.pick(&[1, 2, 3, 5, 9, 14, 40]);
    let (width, height) = if random.one_in(2) { (long, short) } else { (short, long) };
    let (moves, rarity) = (random.pick(&RULES), random.pick(&[2, 3, 5, 10, 50, 1000]));
    let row = |_| Vec::from_iter((0..width).map(|_| (!random.one_in(rarity)).then_some(1.0)));
    let plain = Plain { costs: (0..height).map(row).collect(), moves };
    (Grid::new(width, height, |x, y| plain.cost((x, y)).is_some()).unwrap().moves(moves), plain)
}

pub fn random_cells(random: &mut Random, grid: &Grid, count: usize) -> Vec<Cell> {
    (0..count)
        .map(|_| (random.between(0, grid.width() - 1), random.between(0, grid.height() - 1)))
        .collect()
}
