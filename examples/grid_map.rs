//! Paths on a Moving AI tile map, with each length checked against its scenario.
//!
//! `cargo run --release --example grid_map -- [FILE.map FILE.scen]`

#[path = "readers/moving_ai.rs"]
mod moving_ai;

const ROOM: &str = "\
type octile
height 4
width 7
map
...@...
.@.@.@.
.@...@.
.@@@@@.
";
const ROOM_SCENARIOS: &str = "version 1\n0 room.map 7 4 0 3 6 3 16\n";

fn run(map: &str, scenarios: &str) -> Result<String, Box<dyn std::error::Error>> {
    let map = moving_ai::Map::read(map)?;
    let scenarios = map.scenarios(scenarios)?;
    let (land, water) = (map.grid(moving_ai::LAND)?, map.grid(b"W")?);
    let mut met = 0;
    for scenario in &scenarios {
        let grid = if land.is_open(scenario.from) { &land } else { &water };
        let path = grid.path(scenario.from, scenario.to)?;
        met += usize::from(path.is_some_and(|path| scenario.is_met_by(path.cost())));
    }
    Ok(format!("{met} of {} scenarios have the length that they state", scenarios.len()))
}

fn main() {
    let read = |file| std::fs::read_to_string(&file).map_err(|error| format!("{file}: {error}"));
    let files: Result<Vec<_>, _> = std::env::args().skip(1).map(read).collect();
    let outcome = match files.as_deref() {
        Ok([]) => run(ROOM, ROOM_SCENARIOS),
        Ok([map, scenarios]) => run(map, scenarios),
        Ok(_) => Err("usage: grid_map [FILE.map FILE.scen]".into()),
        Err(error) => Err(error.as_str().into()),
    };
    match outcome {
        Ok(summary) => println!("{summary}"),
        Err(error) => {
            eprintln!("error: {error}");
            std::process::exit(1);
        }
    }
}

#[test]
fn finds_the_way_through_the_room() {
    assert!(run(ROOM, ROOM_SCENARIOS).unwrap().starts_with("1 of 1 "));
}

#[test]
fn takes_water_two_decimals_and_old_line_ends() {
    let map = "type octile\rheight 2\rwidth 3\rmap\rWW.\rWW.\r";
    let scenarios = "version 1\r0 m 3 2 0 0 1 1 1.41\r0 m 3 2 2 0 1 0 1\r0 m 3 2 0 0 1 1 1.42\r";
    assert!(run(map, scenarios).unwrap().starts_with("1 of 3 "));
}
