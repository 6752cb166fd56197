//! One turn of a small tactics game, as a picture: `cargo run --example tactics | dot -Tsvg > turn.svg`.
//!
//! A knight shows its range and advances on an archer. An ogre, two cells wide, wades through the marsh.

use ladderwalk::dot::Attrs;
use ladderwalk::{Error, Grid, Path};

type Cell = (u32, u32);
type Walk = Path<f64, Cell, (Cell, Cell)>;

const MAP: [&str; 9] = [
    ".....#........",
    ".....#........",
    "..............",
    "....~~~..##...",
    "....~~~~......",
    "....~~~~......",
    ".....~~~......",
    ".....~~~..#...",
    "......~~..#...",
];
const MARSH: f64 = 4.0;
const KNIGHT: Cell = (1, 2);
const SQUIRE: Cell = (3, 2);
const ARCHER: Cell = (12, 5);
/// Its top left cell.
const OGRE: Cell = (0, 6);

struct Turn {
    range: Vec<Cell>,
    knight: Walk,
    ogre: Walk,
    is_knight_seen: bool,
}

fn map() -> Result<Grid, Error> {
    let tile = |x: u32, y: u32| MAP[y as usize].as_bytes()[x as usize];
    let mut grid = Grid::new(14, 9, |x, y| tile(x, y) != b'#')?;
    for (x, y) in
        (0..14).flat_map(|x| (0..9).map(move |y| (x, y))).filter(|&(x, y)| tile(x, y) == b'~')
    {
        grid.set_cost((x, y), MARSH)?;
    }
    Ok(grid)
}

fn ogre_cells() -> [Cell; 4] {
    [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| (OGRE.0 + x, OGRE.1 + y))
}

fn play(grid: &Grid) -> Result<Turn, Error> {
    let unit = || grid.unit().avoiding([KNIGHT, SQUIRE, ARCHER]).avoiding(ogre_cells());

    let knight = unit().costs(|cost| (cost != MARSH).then_some(cost)).max_cost(6.0);
    let range = knight.tree(KNIGHT)?.iter().map(|(cell, _)| cell).collect();
    let knight = knight.approach(KNIGHT, ARCHER)?.expect("the knight stands on open ground");

    let ogre = unit().size(2).costs(|cost| Some(cost.min(1.5))).max_cost(11.0);
    let ogre = ogre.approach(OGRE, ARCHER)?.expect("the ogre fits where it stands");

    Ok(Turn { range, is_knight_seen: grid.unit().can_see(ARCHER, knight.target())?, knight, ogre })
}

fn main() -> Result<(), Error> {
    let grid = map()?;
    let turn = play(&grid)?;
    let look = |cell: Cell| {
        let piece = |letter, colour| {
            Attrs::new().label(letter).set("fontsize", 13).set("fillcolor", colour)
        };
        match cell {
            KNIGHT => piece("K", "#F0E442"),
            SQUIRE => piece("S", "#F0E442"),
            ARCHER => piece("A", "#F4A6A0"),
            _ if ogre_cells().contains(&cell) => piece("O", "#F0E442"),
            _ if turn.range.contains(&cell) => Attrs::new().set("fillcolor", "#CDE8C5"),
            _ => Attrs::new(),
        }
    };
    println!("{}", grid.dot().nodes(look).highlight(&turn.knight).highlight(&turn.ogre));
    eprintln!("The archer {} see the knight.", if turn.is_knight_seen { "can" } else { "cannot" });
    Ok(())
}

#[test]
fn the_knight_keeps_out_of_the_marsh_and_the_ogre_crosses_it() {
    let grid = map().unwrap();
    let turn = play(&grid).unwrap();
    assert!(turn.range.iter().all(|&cell| grid.cost(cell) == Some(1.0) && cell != SQUIRE));
    assert!(turn.range.contains(&turn.knight.target()) && turn.ogre.target().0 > 6);
}
