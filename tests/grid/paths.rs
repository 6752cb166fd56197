//! A map's own paths, and the map as a graph.

use ladderwalk::petgraph::algo::dijkstra;
use ladderwalk::petgraph::visit::{EdgeRef, IntoEdgeReferences, Reversed};
use ladderwalk::{Error, Grid, Hierarchy, Search};

use crate::common::{Random, check};
use crate::plain::{Cell, random_cells, random_map};

/// Asks for paths while cells open, close and take on these `costs`.
fn changing(mut random: Random, costs: &[f64]) {
    let (mut grid, mut plain) = random_map(&mut random);
    for _ in 0..8 {
        let counts = [
            random.pick(&[1, 1, 1, 2]),
            random.pick(&[1, 1, 1, 3, 20]),
            random.pick(&[0, 1, 5, 30]),
        ];
        let [from, to, changed] = counts.map(|count| random_cells(&mut random, &grid, count));
        plain.check(grid.path(&from, &to).unwrap(), &from, &to);
        for cell in changed {
            let (is_open, cost) = (random.one_in(2), random.pick(costs));
            grid.set_cost(cell, cost).unwrap();
            grid.set_open(cell, is_open).unwrap();
            plain.costs[cell.1 as usize][cell.0 as usize] = is_open.then_some(cost);
        }
        plain.check(grid.path(&from, &to).unwrap(), &from, &to);
    }
}

#[test]
fn jumps_find_a_shortest_path_while_cells_open_and_close() {
    check(300, (|random| changing(random, &[1.0])) as fn(Random));
}

#[test]
fn cells_with_costs_give_a_cheapest_path() {
    check(60, (|random| changing(random, &[1.0, 1.5, 9.0])) as fn(Random));
    check(60, (|random| changing(random, &[0.0, -0.0, 0.1, 1.0])) as fn(Random));
}

#[test]
fn search_hierarchy_and_petgraph_agree_with_it() {
    fn property(mut random: Random) {
        let (mut grid, _) = random_map(&mut random);
        random_cells(&mut random, &grid, 20)
            .into_iter()
            .for_each(|cell| grid.set_cost(cell, 2.5).unwrap());
        let ends = random_cells(&mut random, &grid, 2);
        let (from, to) = (ends[0], ends[1]);
        ends.iter().for_each(|&cell| grid.set_open(cell, true).unwrap());
        let mut search = Search::weighted(&grid, |e| *e.weight()).tolerance(1e-9);
        let costs = [
            grid.path(from, to).unwrap().map(|path| path.cost()),
            search.bidirectional(from, to).unwrap().map(|path| path.cost()),
            search.ties(from, to).unwrap().map(|ties| ties.cost()),
            search.tree_to(to).unwrap().cost(from),
            search.ranked(from, to).next().map(|path| path.unwrap().cost()),
            Hierarchy::new(&grid, |e| *e.weight()).unwrap().cost(from, to).unwrap(),
            dijkstra(&grid, from, None, |e| *e.weight()).get(&to).copied(),
            dijkstra(Reversed(&grid), to, None, |e| *e.weight()).get(&from).copied(),
        ];
        let rounded = costs.map(|cost| cost.map(|cost| (cost * 1e6).round()));
        assert_eq!(rounded, [rounded[0]; 8]);
    }
    check(15, property as fn(Random));
}

#[test]
fn equal_costs_other_than_one_scale_the_path() {
    let mut grid = Grid::new(5, 1, |x, _| x < 4).unwrap();
    (0..4).for_each(|x| grid.set_cost((x, 0), 2.5).unwrap());
    assert_eq!(grid.path((0, 0), (3, 0)).unwrap().unwrap().cost(), 7.5);
}

#[test]
fn bad_input_is_named_and_changes_nothing() {
    let mut grid = Grid::new(3, 2, |_, _| true).unwrap();
    let before: Vec<_> = grid.edge_references().collect();
    for cell in [(3, 0), (0, 2), (u32::MAX, u32::MAX)] {
        let errors = [
            grid.path(cell, (0, 0)).err(),
            grid.path((0, 0), cell).err(),
            grid.set_open(cell, false).err(),
            grid.set_cost(cell, 2.0).err(),
        ];
        assert!(errors.iter().all(
            |error| matches!(error, Some(Error::OffTheMap { cell: named, .. }) if *named == cell)
        ));
        assert!(matches!(Search::hops(&grid).tree(cell), Err(Error::UnknownNode { .. })));
        assert_eq!((grid.is_open(cell), grid.cost(cell)), (false, None));
    }
    for cost in [-1.0, f64::NAN, f64::INFINITY, f64::MAX] {
        assert!(matches!(
            grid.set_cost((1, 1), cost),
            Err(Error::InvalidCellCost { cell: (1, 1), .. })
        ));
    }
    assert!(grid.edge_references().eq(before));
    for (width, height) in [(16_385, 16_384), (u32::MAX, u32::MAX), (1, u32::MAX)] {
        let refusal = Grid::new(width, height, |_, _| panic!("it is refused first"));
        assert!(matches!(refusal, Err(Error::GridTooLarge { .. })));
    }
}

#[test]
fn a_grid_with_no_cells_has_no_paths() {
    for (width, height) in [(0, 0), (0, u32::MAX), (u32::MAX, 0)] {
        let (grid, nowhere) = (Grid::new(width, height, |_, _| true).unwrap(), Vec::<Cell>::new());
        assert!(matches!(grid.path((0, 0), (0, 0)), Err(Error::OffTheMap { .. })));
        assert_eq!((grid.path(&nowhere, &nowhere), grid.edge_references().count()), (Ok(None), 0));
        assert!(Hierarchy::new(&grid, |e| *e.weight()).unwrap().tree(&nowhere).unwrap().is_empty());
        assert!(!grid.dot().to_string().contains("pos"));
    }
}

/// Its square does not fit in 32 bits. `.ci/run` runs this on a 32-bit target too.
#[test]
fn a_trip_of_more_than_65536_steps() {
    let grid = Grid::new(300_000, 2, |_, _| true).unwrap();
    assert_eq!(grid.path((0, 0), (299_999, 0)).unwrap().unwrap().cost(), 299_999.0);
    assert_eq!(grid.unit().tree((0, 0)).unwrap().len(), 600_000);
}
