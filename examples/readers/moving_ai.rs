//! Reads the grid maps and scenarios of Nathan Sturtevant's Moving AI benchmarks.

use std::collections::HashMap;
use std::f64::consts::SQRT_2;

use ladderwalk::petgraph::graph::{DiGraph, NodeIndex};

/// A node for each open cell, holding its x and y. Moves go eight ways and cut no corner.
/// Water can be crossed, but not entered from land.
pub struct Map {
    pub graph: DiGraph<(i32, i32), f64>,
    cells: HashMap<(i32, i32), NodeIndex>,
}

/// A query with its published length.
pub struct Scenario {
    pub from: NodeIndex,
    pub to: NodeIndex,
    length: f64,
    /// Half a unit in the last decimal that was published.
    rounding: f64,
}

impl Scenario {
    pub fn is_met_by(&self, cost: f64) -> bool {
        (cost - self.length).abs() <= self.rounding + 1e-5 * self.length
    }
}

impl Map {
    pub fn read(text: &str) -> Result<Self, String> {
        let mut lines = text.split(['\n', '\r']).map(str::trim_end);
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
        for (y, row) in (0..).zip(&rows) {
            if row.len() != width || !row.chars().all(|cell| ".GS@OTW".contains(cell)) {
                return Err(format!("row {y}: expected {width} of `.GS@OTW`, found {row:?}"));
            }
            for (x, _) in (0..).zip(row.chars()).filter(|&(_, cell)| ".GSW".contains(cell)) {
                cells.insert((x, y), graph.add_node((x, y)));
            }
        }
        let is_water = |(x, y): (i32, i32)| rows[y as usize].as_bytes()[x as usize] == b'W';
        for node in graph.node_indices() {
            let (x, y) = graph[node];
            for (dx, dy) in [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)] {
                let is_open =
                    |cell| cells.contains_key(&cell) && is_water(cell) == is_water((x, y));
                let clear = [(x + dx, y), (x, y + dy), (x + dx, y + dy)].into_iter().all(is_open);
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
    pub fn scenarios(&self, text: &str) -> Result<Vec<Scenario>, String> {
        let cell = |x: &str, y: &str| self.cells.get(&(x.parse().ok()?, y.parse().ok()?)).copied();
        let scenario = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
            [_, _, .., _, _, x, y, to_x, to_y, length] => {
                let decimals = length.split_once('.').map_or(0, |(_, decimals)| decimals.len());
                // A length with few decimals may be exact, with its zeros left off.
                let rounding = 0.5 / 10_f64.powi(decimals.max(2) as i32);
                Some(Scenario {
                    from: cell(x, y)?,
                    to: cell(to_x, to_y)?,
                    length: length.parse().ok()?,
                    rounding,
                })
            }
            _ => None,
        };
        let is_heading = |line: &str| line.trim_start_matches('\u{feff}').starts_with("version");
        let mut rows = Vec::new();
        for (number, line) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
            if !line.trim().is_empty() && !is_heading(line) {
                rows.push(scenario(line).ok_or(format!(
                    "line {number}: expected a scenario between open cells, found {line:?}"
                ))?);
            }
        }
        if rows.is_empty() { Err("there are no scenarios, one to a line".into()) } else { Ok(rows) }
    }
}
