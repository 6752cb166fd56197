//! Lines of sight and waypoints, held to plane geometry.

use ladderwalk::grid::{Grid, Moves};

use crate::common::{Random, check};
use crate::plain::{Cell, Plain};
use crate::units::Rules;

/// Tests each cell in the box round the line for whether its square meets the line.
fn is_clear(plain: &Plain, from: Cell, to: Cell) -> bool {
    let gap = |a: u32, b: u32| i64::from(b) - i64::from(a);
    let (across, down) = (gap(from.0, to.0), gap(from.1, to.1));
    let span = |a: u32, b: u32| a.min(b)..=a.max(b);
    span(from.0, to.0).flat_map(|x| span(from.1, to.1).map(move |y| (x, y))).all(|cell| {
        let (aside, corner) = (
            2 * (across * gap(from.1, cell.1) - down * gap(from.0, cell.0)).abs(),
            across.abs() + down.abs(),
        );
        let is_missed = aside > corner
            || aside == corner && aside > 0 && plain.moves == Moves::EightCuttingCorners;
        is_missed || plain.cost(cell).is_some()
    })
}

/// Whether the square that slides along a leg overlaps no cell at which the unit cannot stand. Two unit squares overlap
/// just if the line from the middle of one comes inside a square of twice the side round the other.
fn sweeps_clear(plain: &Plain, from: Cell, to: Cell) -> bool {
    let gap = |a: u32, b: u32| i64::from(b) - i64::from(a);
    let (across, down) = (gap(from.0, to.0), gap(from.1, to.1));
    let span = |a: u32, b: u32| a.min(b)..=a.max(b);
    let is_missed = |(x, y): Cell| {
        (across * gap(from.1, y) - down * gap(from.0, x)).abs()
            >= (across.abs() + down.abs()).max(1)
    };
    let mut cells = span(from.0, to.0).flat_map(|x| span(from.1, to.1).map(move |y| (x, y)));
    is_clear(plain, from, to)
        && (plain.moves == Moves::EightCuttingCorners
            || cells.all(|cell| is_missed(cell) || plain.cost(cell).is_some()))
}

#[test]
fn a_line_is_clear_if_it_meets_no_cell_that_bars_the_unit() {
    fn property(mut random: Random) {
        let rules = Rules::random(&mut random);
        for _ in 0..5 {
            let [from, to] = [(); 2].map(|()| rules.start(&mut random));
            let expected = Ok(is_clear(&rules.plain(&[from, to]), from, to));
            assert!(
                rules.unit().can_see(from, to) == expected
                    && rules.unit().can_see(to, from) == expected
            );

            let Some(path) = rules.unit().path(from, to).unwrap() else { continue };
            let (straight, plain) =
                (rules.unit().waypoints(&path).unwrap().unwrap(), rules.plain(&[from]));
            assert!(straight.edges().iter().all(|&(a, b)| sweeps_clear(&plain, a, b)));
            // On even ground a straight leg never costs more, so only a wall can keep a waypoint.
            let mut costs = plain.costs.iter().flatten().flatten();
            if costs.next().is_some_and(|first| costs.all(|cost| cost == first)) {
                assert!(
                    straight
                        .nodes()
                        .windows(3)
                        .all(|three| !sweeps_clear(&plain, three[0], three[2]))
                );
                assert!(straight.edges().len() <= 1 || !sweeps_clear(&plain, from, to));
            }
            assert!(
                straight.cost() <= path.cost()
                    && (straight.source(), straight.target()) == (from, to)
            );
        }
    }
    check(80, property as fn(Random));
}

#[test]
fn waypoints_go_round_a_marsh_and_notice_a_new_wall() {
    let mut grid = Grid::new(9, 4, |_, _| true).unwrap();
    (0..3).for_each(|y| grid.set_cost((4, y), 50.0).unwrap());
    let path = grid.path((0, 0), (8, 0)).unwrap().unwrap();
    let straight = grid.unit().waypoints(&path).unwrap().unwrap();
    assert!(
        straight.nodes().len() <= 4 && (10.0..path.cost()).contains(&straight.cost()),
        "{straight:?}"
    );
    grid.set_open((4, 3), false).unwrap();
    assert_eq!(grid.unit().waypoints(&path), Ok(None));
}

#[test]
fn a_wide_unit_does_not_clip_a_corner() {
    let grid = Grid::new(7, 4, |x, y| (x, y) != (1, 2)).unwrap();
    let cart = grid.unit().size(2);
    let straight = cart.waypoints(&cart.path((0, 0), (4, 1)).unwrap().unwrap()).unwrap().unwrap();
    assert!(matches!(straight.nodes(), [(0, 0), (2 | 3, 0), (4, 1)]), "{straight:?}");
}
