//! Reads the grid maps and scenarios of Nathan Sturtevant's Moving AI benchmarks.

use ladderwalk::Grid;

/// The tiles that can be walked on. Water can be crossed too, but not entered from land.
pub const LAND: &[u8] = b".GS";

pub struct Map {
    width: u32,
    rows: Vec<Vec<u8>>,
}

/// A query with its published length.
pub struct Scenario {
    pub from: (u32, u32),
    pub to: (u32, u32),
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
        let (height, width): (u32, u32) = (size("height")?, size("width")?);
        let rows: Vec<_> = lines.filter(|row| !row.is_empty()).collect();
        if rows.len() != height as usize {
            return Err(format!("the header says {height} rows, but there are {}", rows.len()));
        }
        for (y, row) in rows.iter().enumerate() {
            if row.len() != width as usize || !row.chars().all(|cell| ".GS@OTW".contains(cell)) {
                return Err(format!("row {y}: expected {width} of `.GS@OTW`, found {row:?}"));
            }
        }
        Ok(Self { width, rows: rows.into_iter().map(Vec::from).collect() })
    }

    pub fn tile(&self, (x, y): (u32, u32)) -> Option<u8> {
        self.rows.get(y as usize)?.get(x as usize).copied()
    }

    /// The grid in which these tiles are open. Moves go eight ways and cut no corner.
    pub fn grid(&self, open: &[u8]) -> Result<Grid, ladderwalk::Error> {
        Grid::new(self.width, self.rows.len() as u32, |x, y| {
            open.contains(&self.rows[y as usize][x as usize])
        })
    }

    /// Each row of a `.scen` file: start, goal and published length.
    pub fn scenarios(&self, text: &str) -> Result<Vec<Scenario>, String> {
        let cell = |x: &str, y: &str| {
            let cell = (x.parse().ok()?, y.parse().ok()?);
            b".GSW".contains(&self.tile(cell)?).then_some(cell)
        };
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
