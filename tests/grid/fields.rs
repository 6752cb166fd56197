//! Ranges and flow fields, held to plain Dijkstra.

use std::collections::{BTreeMap, BTreeSet};

use ladderwalk::grid::Grid;
use ladderwalk::search::Tree;

use crate::common::{Random, check};
use crate::plain::{Cell, Plain, RULES, random_cells};
use crate::units::Rules;

type Field = Tree<f64, Cell, (Cell, Cell)>;

fn assert_matches(tree: &Field, plain: &Plain, roots: &[(Cell, f64)], backwards: bool, limit: f64) {
    let mut costs = plain.costs_from(roots.iter().copied(), backwards);
    costs.retain(|_, cost| *cost <= limit);
    let roots = BTreeSet::from_iter(roots.iter().map(|&(cell, cost)| (cell, cost.to_bits())));
    let listed = BTreeMap::from_iter(tree);
    assert_eq!((tree.len(), tree.iter().count()), (costs.len(), costs.len()));
    for (cell, least) in costs {
        // Paths that tie are added up in different orders.
        let (cost, path) = (tree.cost(cell).unwrap(), tree.path(cell).unwrap());
        let root = if backwards { path.target() } else { path.source() };
        assert!((cost - least).abs() <= 1e-13 * (least.abs() + tree.cost(root).unwrap().abs()));
        assert!(roots.contains(&(root, tree.cost(root).unwrap().to_bits())));
        assert_eq!((listed[&cell], path.cost()), (cost, cost));
        if let Some((parent, (a, b))) = tree.parent(cell).zip(tree.parent_edge(cell)) {
            assert_eq!((a, b), if backwards { (cell, parent) } else { (parent, cell) });
            assert_eq!(tree.cost(parent).unwrap() + plain.step(a, b).unwrap(), cost);
        }
    }
}

#[test]
fn ranges_and_flow_fields_have_every_cell_at_its_cost() {
    fn property(mut random: Random) {
        let (rules, limit) = (Rules::random(&mut random), random.pick(&[f64::INFINITY, 7.001]));
        let (unit, from) = (rules.unit().max_cost(limit), rules.start(&mut random));
        let costs = random.pick(&[
            [0.0, 2.5, 30.0],
            [-40.5, -3.0, 1.0],
            [-1e17, 0.0, 1e300],
            [-0.0, 0.0, 500.0],
        ]);
        let count = random.pick(&[3, 3, 200]);
        let goals = Vec::from_iter(
            random_cells(&mut random, &rules.grid, count)
                .into_iter()
                .map(|cell| (cell, random.pick(&costs))),
        );
        let (range, field) = (unit.tree(from), unit.tree_to_with_costs(goals.clone()));
        assert_matches(&range.unwrap(), &rules.plain(&[from]), &[(from, 0.0)], false, limit);
        assert_matches(&field.unwrap(), &rules.plain(&[]), &goals, true, limit);
    }
    check(80, property as fn(Random));
}

/// Here scans reach their longest, cross one another, and tie.
#[test]
fn so_do_those_on_wide_ground_with_few_walls() {
    fn property(mut random: Random) {
        let (moves, rarity) = (random.pick(&RULES), random.pick(&[15, 40, 200]));
        let row = |_| Vec::from_iter((0..70).map(|_| (!random.one_in(rarity)).then_some(0.7)));
        let plain = Plain { costs: (0..60).map(row).collect(), moves };
        let grid = Grid::new(70, 60, |x, y| plain.cost((x, y)).is_some()).unwrap().moves(moves);
        let goal = [(random_cells(&mut random, &grid, 1)[0], 0.0)];
        let field = grid.unit().costs(|_| Some(0.7)).tree_to_with_costs(goal).unwrap();
        assert_matches(&field, &plain, &goal, true, f64::INFINITY);

        let threats = Vec::from_iter(field.iter().map(|(cell, cost)| (cell, -1.2 * cost)));
        let flee = grid.unit().costs(|_| Some(0.7)).tree_to_with_costs(threats.clone()).unwrap();
        assert_matches(&flee, &plain, &threats, true, f64::INFINITY);
    }
    check(10, property as fn(Random));
}

#[test]
fn ranges_far_apart_hold_their_own_cells_and_no_others() {
    let (side, far) = (300, u32::MAX);
    let grid = Grid::new(side, side, |_, _| true).unwrap();
    let field = grid.unit().max_cost(1.0).tree_to([(0, 9), (side - 1, side - 1)]).unwrap();
    assert_eq!((field.len(), field.parent((side - 1, side - 2))), (7, Some((side - 1, side - 1))));
    let past_the_row = (side..2 * side).map(|x| (x, 8));
    for cell in past_the_row.chain([(0, 0), (2, 9), (150, 150), (0, far), (far, 9), (far, far)]) {
        assert_eq!((field.cost(cell), field.parent(cell), field.path(cell)), (None, None, None));
    }
}

#[test]
fn a_flee_map_leads_to_the_far_end() {
    let grid = Grid::new(7, 1, |_, _| true).unwrap();
    let field = grid
        .unit()
        .tree_to_with_costs((0..7_u32).map(|x| ((x, 0), -1.2 * f64::from(x.abs_diff(2)))))
        .unwrap();
    let tenths = Vec::from_iter((0..7).map(|x| (10.0 * field.cost((x, 0)).unwrap()).round()));
    assert_eq!(tenths, [-24.0, -14.0, -8.0, -18.0, -28.0, -38.0, -48.0]);
    assert_eq!(field.path((2, 0)).unwrap().target(), (6, 0));
}
