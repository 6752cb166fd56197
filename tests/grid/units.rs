//! Units with any mix of options, each held to a map that is built to match its rules.

use ladderwalk::Error;
use ladderwalk::grid::{Grid, Moves, Unit};

use crate::common::{Random, check};
use crate::plain::{Cell, Plain, random_cells, random_map};

type Meaning = fn(f64) -> Option<f64>;

const MEANINGS: [Meaning; 5] = [
    Some,
    Some,
    |cost| (cost < 3.0).then_some(cost),
    |_| Some(0.3),
    |cost| (cost != 2.0).then_some(10.0 / (1.0 + cost)),
];

/// Paints patches and roads, and then opens and closes a few cells.
fn with_terrain(random: &mut Random) -> (Grid, Moves) {
    let (mut grid, plain) = random_map(random);
    let costs = random.pick(&[
        [2.0, 3.0, 1.0],
        [0.5, 2.0, 9.0],
        [0.0, 2.0, 1.1],
        [1e200, 0.7, 1e-30],
        [1.0; 3],
    ]);
    let count = random.pick(&[1, 3, 8, 60]);
    for (x, y) in random_cells(random, &grid, count) {
        let (cost, [width, height]) =
            (random.pick(&costs), [(); 2].map(|()| random.pick(&[1, 1, 2, 5, 11, 30])));
        for cell in
            (x..grid.width().min(x + width)).flat_map(|x| (y..y + height).map(move |y| (x, y)))
        {
            _ = grid.set_cost(cell, cost);
        }
    }
    random_cells(random, &grid, 6)
        .into_iter()
        .for_each(|cell| grid.set_open(cell, !grid.is_open(cell)).unwrap());
    (grid, plain.moves)
}

pub struct Rules {
    pub grid: Grid,
    moves: Moves,
    avoided: Vec<Cell>,
    size: u32,
    meaning: Meaning,
}

impl Rules {
    pub fn random(random: &mut Random) -> Self {
        let ((grid, moves), count) = (with_terrain(random), random.pick(&[0, 0, 3, 20]));
        let avoided = random_cells(random, &grid, count);
        Self {
            grid,
            moves,
            avoided,
            size: random.pick(&[1, 1, 1, 1, 2, 2, 3, 4, 5]),
            meaning: random.pick(&MEANINGS),
        }
    }

    pub fn unit(&self) -> Unit<'_> {
        self.grid
            .unit()
            .avoiding(self.avoided.clone())
            .avoiding([(u32::MAX, 7)])
            .size(self.size)
            .costs(self.meaning)
    }

    /// The map of the cells at which the unit can stand, if it starts at `own`.
    pub fn plain(&self, own: &[Cell]) -> Plain {
        let under = |(x, y): Cell| {
            (0..self.size * self.size).map(move |at| (x + at % self.size, y + at / self.size))
        };
        let avoided = Vec::from_iter(
            self.avoided
                .iter()
                .copied()
                .filter(|&cell| !own.iter().flat_map(|&own| under(own)).any(|own| own == cell)),
        );
        let cost = |cell| {
            self.grid
                .cost(cell)
                .filter(|_| self.grid.is_open(cell) && !avoided.contains(&cell))
                .and_then(self.meaning)
        };
        let dearest =
            |cell| under(cell).try_fold(0.0, |dearest: f64, cell| Some(dearest.max(cost(cell)?)));
        Plain {
            costs: (0..self.grid.height())
                .map(|y| (0..self.grid.width()).map(|x| dearest((x, y))).collect())
                .collect(),
            moves: self.moves,
        }
    }

    /// Mostly one at which the unit fits, and sometimes one that it avoids.
    pub fn start(&self, random: &mut Random) -> Cell {
        let mut cells = self
            .avoided
            .iter()
            .copied()
            .take(random.below(2))
            .chain(random_cells(random, &self.grid, 9));
        cells.find(|&cell| self.unit().can_see(cell, cell).unwrap()).unwrap_or_default()
    }
}

#[test]
fn paths_and_approaches_are_the_cheapest_with_and_without_a_limit() {
    fn property(mut random: Random) {
        let rules = Rules::random(&mut random);
        let from = [rules.start(&mut random)];
        let plain = rules.plain(&from);
        let mut costs = plain.costs_from([(from[0], 0.0)].into_iter(), false);
        for limit in [f64::INFINITY, random.pick(&[0.0, 3.001, 20.001])] {
            let unit = rules.unit().max_cost(limit);
            costs.retain(|_, cost| *cost <= limit);
            for count in [1, 1, 1, 1, 1, 1, 1, 1, 3, 20] {
                let to = random_cells(&mut random, &rules.grid, count);
                plain.check_among(&costs, unit.path(from, &to).unwrap(), &from, &to);

                let distance =
                    |cell: &Cell| cell.0.abs_diff(to[0].0).pow(2) + cell.1.abs_diff(to[0].1).pow(2);
                let least = costs.keys().map(distance).min();
                let nearest = Vec::from_iter(
                    costs.keys().copied().filter(|cell| Some(distance(cell)) == least),
                );
                plain.check_among(&costs, unit.approach(from, to[0]).unwrap(), &from, &nearest);
            }
        }
    }
    check(250, property as fn(Random));
}

#[test]
fn a_unit_cannot_squeeze_between_two_others() {
    let grid = Grid::new(2, 2, |_, _| true).unwrap();
    assert_eq!(grid.unit().avoiding([(0, 0), (1, 0), (0, 1)]).path((0, 0), (1, 1)), Ok(None));
    assert!(grid.path((0, 0), (1, 1)).unwrap().is_some());
}

#[test]
fn a_wide_unit_needs_a_gap_as_wide() {
    for gap in [55, 63, 64, 65, 66, 129] {
        let grid = Grid::new(140, 280, |x, y| y != 140 || (5..5 + gap).contains(&x)).unwrap();
        let fits = |size| grid.unit().size(size).path((0, 0), (1, 145)).unwrap().is_some();
        assert_eq!([gap, gap + 1, u32::MAX].map(fits), [true, false, false]);
    }
}

#[test]
fn a_room_is_open_or_shut_as_its_door_is() {
    let is_wall = |x: u32, y: u32| x.abs_diff(250).max(y.abs_diff(250)) == 4;
    let (mut grid, door) = (Grid::new(300, 300, |x, y| !is_wall(x, y)).unwrap(), (246, 250));
    for is_open in [false, true, false, true] {
        grid.set_open(door, is_open).unwrap();
        assert_eq!(grid.unit().avoiding([door]).path((0, 0), (250, 250)), Ok(None));
        assert_eq!(grid.path((0, 0), (250, 250)).unwrap().is_some(), is_open);
    }
}

#[test]
fn a_limit_allows_for_rounding() {
    let grid = Grid::new(4, 1, |_, _| true).unwrap();
    let unit = grid.unit().costs(|_| Some(0.1)).max_cost(0.3);
    assert!(unit.path((0, 0), (3, 0)).unwrap().is_some() && unit.tree((0, 0)).unwrap().len() == 4);
}

#[test]
fn bad_options_are_named() {
    let mut grid = Grid::new(3, 2, |_, _| true).unwrap();
    grid.set_cost((2, 1), 4.0).unwrap();
    let error = |unit: Unit| {
        let error = unit.path((0, 0), (1, 0)).unwrap_err();
        assert_eq!(
            [unit.approach((0, 0), (1, 0)).err(), unit.tree_to((0, 0)).err()],
            [Some(error.clone()), Some(error.clone())]
        );
        error
    };
    assert_eq!(error(grid.unit().size(0)), Error::InvalidUnitSize);
    assert_eq!(error(grid.unit().max_cost(f64::NAN)), Error::InvalidMaxCost);
    for bad in [-1.0, f64::NAN, f64::INFINITY] {
        let unit = grid.unit().costs(|cost| Some(if cost == 4.0 { bad } else { cost }));
        assert!(matches!(error(unit), Error::InvalidUnitCost { cell: (2, 1), .. }));
        let field = grid.unit().tree_to_with_costs([((0, 0), bad)]);
        assert_eq!(matches!(field, Err(Error::InvalidEndCost { .. })), !bad.is_finite());
    }
    let unit = grid.unit().avoiding([(1, 1)]);
    let errors = [
        unit.approach((0, 0), (3, 0)).err(),
        unit.can_see((0, 0), (0, 2)).err(),
        unit.tree((u32::MAX, 0)).err(),
    ];
    assert!(errors.iter().all(|error| matches!(error, Some(Error::OffTheMap { .. }))));
}

#[test]
fn a_path_over_free_cells_meets_none_twice() {
    let mut grid = Grid::new(6, 6, |_, _| true).unwrap();
    for cell in (0..36).map(|at| (at % 6, at / 6)).filter(|cell| ![(1, 1), (4, 5)].contains(cell)) {
        grid.set_cost(cell, 0.0).unwrap();
    }
    let path = grid.path((3, 0), (2, 2)).unwrap().unwrap();
    let nodes = path.nodes();
    assert!(
        path.cost() == 0.0 && (1..nodes.len()).all(|at| !nodes[..at].contains(&nodes[at])),
        "{path:?}"
    );
}

#[test]
fn a_large_unit_pays_for_the_dearest_cell_under_it() {
    let (mut random, mut grid) = (Random(4), Grid::new(90, 70, |_, _| true).unwrap());
    for cell in random_cells(&mut random, &grid, 40) {
        grid.set_cost(cell, random.between(2, 99).into()).unwrap();
    }
    for size in [3, 4, 16, 17, 33] {
        let rules = Rules {
            grid: grid.clone(),
            moves: Moves::Eight,
            avoided: Vec::new(),
            size,
            meaning: Some,
        };
        let (ends, plain) = ([(0, 0), (90 - size, 70 - size)], rules.plain(&[]));
        plain.check(rules.unit().path(ends[0], ends[1]).unwrap(), &ends[..1], &ends[1..]);
    }
}
