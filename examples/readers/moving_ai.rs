//! Reads the grid maps and scenarios of Nathan Sturtevant's Moving AI benchmarks.

use std::collections::HashMap;
use std::f64::consts::SQRT_2;

use ladderwalk::petgraph::graph::{DiGraph, NodeIndex};

/// A node for each open cell, holding its x and y. Moves go eight ways and cut no corner.
pub struct Map {
    pub graph: DiGraph<(i32, i32), f64>,
    cells: HashMap<(i32, i32), NodeIndex>,
}

impl Map {
    pub fn read(text: &str) -> Result<Self, String> {
        let mut lines = text.lines().map(str::trim_end);
        let header: Vec<_> = lines.by_ref().take_while(|&line| line != "map").collect();
        let size = |name: &str| {
            let value = header.iter().find_map(|line| line.strip_prefix(name)?.trim().parse().ok());
            value.ok_or(format!("the header has no `{name} N` line"))
        };
        let (height, width): (usize, usize) = (size("height")?, size("width")?);
        let rows: Vec<_> = lines.filter(|row| !row.is_empty()).collect();
        if rows.len() != height {
            return Err(format!("the header says {height} rows, but there are {}", rows.len()));
        }
        let (mut graph, mut cells) = (DiGraph::new(), HashMap::new());
        for (y, row) in (0..).zip(rows) {
            if row.len() != width || !row.chars().all(|cell| ".GS@OTW".contains(cell)) {
                return Err(format!("row {y}: expected {width} of `.GS@OTW`, found {row:?}"));
            }
            for (x, _) in (0..).zip(row.chars()).filter(|&(_, cell)| ".GS".contains(cell)) {
                cells.insert((x, y), graph.add_node((x, y)));
            }
        }
        for node in graph.node_indices() {
            let (x, y) = graph[node];
            for (dx, dy) in [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)] {
                let clear = cells.contains_key(&(x + dx, y)) && cells.contains_key(&(x, y + dy));
                if let Some(&next) = cells.get(&(x + dx, y + dy)).filter(|_| clear) {
                    graph.add_edge(node, next, if dx * dy == 0 { 1.0 } else { SQRT_2 });
                }
            }
        }
        Ok(Self { graph, cells })
    }

    /// The length of the way between two cells if nothing stood in it.
    pub fn estimate(&self, from: NodeIndex, to: NodeIndex) -> f64 {
        let ((x, y), (to_x, to_y)) = (self.graph[from], self.graph[to]);
        let (dx, dy) = (x.abs_diff(to_x), y.abs_diff(to_y));
        f64::from(dx.abs_diff(dy)) + SQRT_2 * f64::from(dx.min(dy))
    }

    /// Each row of a `.scen` file: start, goal and published length.
    pub fn scenarios(&self, text: &str) -> Result<Vec<(NodeIndex, NodeIndex, f64)>, String> {
        let cell = |x: &str, y: &str| self.cells.get(&(x.parse().ok()?, y.parse().ok()?)).copied();
        let scenario = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
            [_, _, .., _, _, x, y, to_x, to_y, length] => {
                Some((cell(x, y)?, cell(to_x, to_y)?, length.parse().ok()?))
            }
            _ => None,
        };
        let is_heading = |line: &str| line.trim_start_matches('\u{feff}').starts_with("version");
        let mut rows = Vec::new();
        for (number, line) in (1..).zip(text.lines()) {
            if !line.trim().is_empty() && !is_heading(line) {
                rows.push(scenario(line).ok_or(format!(
                    "line {number}: expected a scenario between open cells, found {line:?}"
                ))?);
            }
        }
        if rows.is_empty() { Err("there are no scenarios, one to a line".into()) } else { Ok(rows) }
    }
}
