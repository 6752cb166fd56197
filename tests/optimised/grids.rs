//! Tile maps with published lengths.

use crate::common::public_graph;

#[path = "../../examples/readers/moving_ai.rs"]
mod moving_ai;

#[test]
#[ignore = "needs LADDERWALK_GRAPHS and an optimised build"]
fn every_published_length_is_met() {
    let large = ["16room_000", "AR0011SR", "Aftershock", "maze512-8-0", "random512-20-0"]
        .map(|name| format!("large/{name}"));
    let mut met = 0;
    for name in ["arena".into(), "den312d".into()].iter().chain(&large) {
        let map = moving_ai::Map::read(&public_graph(&format!("movingai/{name}.map"))).unwrap();
        let grid = map.grid(moving_ai::LAND).unwrap();
        for scenario in map.scenarios(&public_graph(&format!("movingai/{name}.map.scen"))).unwrap()
        {
            let path = grid.path(scenario.from, scenario.to).unwrap();
            assert!(
                scenario.is_met_by(path.unwrap().cost()),
                "{name}: from {:?} to {:?}",
                scenario.from,
                scenario.to
            );
            met += 1;
        }
    }
    assert_eq!(met, 13_300);
}
