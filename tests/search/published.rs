//! Public graphs with known answers. They are not in the repository; see docs/architecture.md.

use std::collections::HashMap;

use ladderwalk::petgraph::graphmap::DiGraphMap;
use ladderwalk::{Search, Snapshot};

use crate::common::public_graph;
use crate::helpers::{cost, weighted};

#[path = "../../examples/readers/moving_ai.rs"]
mod moving_ai;

#[test]
#[cfg(feature = "graph-files")]
#[ignore = "needs LADDERWALK_GRAPHS"]
fn the_roads_of_rome() {
    use crate::helpers::n;

    let roads = crate::common::public_roads("rome99");
    let mut search = weighted(&roads);
    for tree in [search.tree(n(0)).unwrap(), search.bellman_ford(n(0)).unwrap()] {
        assert_eq!((tree.iter().count(), tree.cost(n(3352))), (3353, Some(30_305)));
        assert_eq!(tree.iter().map(|(_, metres)| metres).sum::<i64>(), 116_006_476);
    }
    assert_eq!(cost(search.bidirectional(n(0), n(3352))), 30_305);
}

#[test]
#[ignore = "needs LADDERWALK_GRAPHS"]
fn the_moving_ai_scenarios() {
    let mut met = 0;
    for name in ["arena", "den312d"] {
        let map = moving_ai::Map::read(&public_graph(&format!("movingai/{name}.map"))).unwrap();
        let scenarios = map.scenarios(&public_graph(&format!("movingai/{name}.map.scen"))).unwrap();
        let grid = map.grid(moving_ai::LAND).unwrap();
        let mut search = weighted(&grid);
        let snapshot = Snapshot::new(&grid, |e| *e.weight()).unwrap();
        for scenario in scenarios {
            let (from, to) = (scenario.from, scenario.to);
            for found in [
                search.astar(from, to, |(x, y)| {
                    f64::from(x.abs_diff(to.0)).hypot(y.abs_diff(to.1).into()).floor()
                }),
                search.path(from, to),
                search.bidirectional(from, to),
                snapshot.search().bidirectional(from, to),
            ] {
                assert!(scenario.is_met_by(cost(found)), "{name}: {from:?} to {to:?}");
            }
            met += 1;
        }
    }
    assert_eq!(met, 480);
}

#[test]
#[ignore = "needs LADDERWALK_GRAPHS"]
fn the_ldbc_validation_graphs() {
    let rows = |name: &str| -> Vec<Vec<f64>> {
        let numbers =
            |line: &str| line.split_whitespace().map(|word| word.parse().unwrap()).collect();
        public_graph(&format!("ldbc/{name}")).lines().map(numbers).collect()
    };
    for (input, output, source) in [
        ("bfs/dir-input", "bfs/dir-output", 1),
        ("bfs/undir-input", "bfs/undir-output", 1),
        ("sssp/dir-input.e", "sssp/dir-output", 1),
        ("sssp/undir-input.e", "sssp/undir-output", 1),
        ("example/example-directed.e", "example/example-directed-BFS", 1),
        ("example/example-directed.e", "example/example-directed-SSSP", 1),
        ("example/example-undirected.e", "example/example-undirected-BFS", 2),
        ("example/example-undirected.e", "example/example-undirected-SSSP", 2),
    ] {
        let mut graph = DiGraphMap::<u32, f64>::new();
        for row in rows(input) {
            let (heads, weight) =
                if input.ends_with(".e") { (&row[1..2], row[2]) } else { (&row[1..], 1.0) };
            for &head in heads {
                graph.add_edge(row[0] as u32, head as u32, weight);
                if input.contains("undir") {
                    graph.add_edge(head as u32, row[0] as u32, weight);
                }
            }
        }
        let found: HashMap<_, _> = if output.to_lowercase().contains("bfs") {
            Search::hops(&graph)
                .tree(source)
                .unwrap()
                .iter()
                .map(|(node, hops)| (node, hops as f64))
                .collect()
        } else {
            weighted(&graph).tree(source).unwrap().iter().collect()
        };
        let reached: Vec<_> = rows(output).into_iter().filter(|row| row[1] < 1e18).collect();
        assert_eq!(found.len(), reached.len(), "{output}");
        for row in reached {
            assert!((found[&(row[0] as u32)] - row[1]).abs() < 1e-9, "{output}: {row:?}");
        }
    }
}
