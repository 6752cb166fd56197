//! Pictures of games and searches, as DOT: `gallery NAME`. With no name it lists them.

#[path = "games/bumping.rs"]
mod bumping;
#[path = "games/dungeon.rs"]
mod dungeon;
#[path = "games/in_a_row.rs"]
mod in_a_row;
#[path = "games/pig.rs"]
mod pig;
#[path = "games/rush_hour.rs"]
mod rush_hour;

use bumping::Bumping;
use ladderwalk::dot::{Attrs, Dot};
use ladderwalk::game::Game;
use ladderwalk::petgraph::graphmap::UnGraphMap;
use ladderwalk::{Grid, Search, Space};
use pig::{Move, Pig};

type Picture = Result<String, Box<dyn std::error::Error>>;

/// Every way to go on from one position. X is the player.
fn tic_tac_toe() -> Picture {
    let cells = |cells: &[u32]| cells.iter().map(|cell| 1 << cell).sum();
    let (game, solved) = in_a_row::TIC_TAC_TOE.solve([cells(&[2, 5, 9]), cells(&[1, 8])])?;
    let graph = game.graph();
    let grid = |node| {
        let [x, o]: [u32; 2] = graph[node];
        let mark = |cell: u32| {
            if x >> cell & 1 == 1 {
                "X"
            } else if o >> cell & 1 == 1 {
                "O"
            } else {
                "·"
            }
        };
        let rows = [2, 1, 0].map(|row| [0, 4, 8].map(|column| mark(column + row)).join(" "));
        Attrs::new().label(rows.join("\n"))
    };
    let dot = game.dot_debug().minimax(&solved).nodes(grid).edges(|_| Attrs::new().label(""));
    Ok(dot.to_string())
}

/// Pig alone, to 5. A value is the mean number of rolls left.
fn pig() -> Picture {
    let game = pig::game(1, 5)?;
    let (graph, play) = (game.graph(), game.play(Pig::turn, |_| 1.0 / 6.0)?);
    let best = play.least_cost(|edge| f64::from(*edge.weight() == Move::Roll))?;
    let state = |node| {
        let Pig { scores, at_risk, .. } = graph[node];
        Attrs::new().label(format_args!("{} + {at_risk}", scores[0]))
    };
    let dot = game.dot_debug().best_play(&play, &best).nodes(state).only_highlighted();
    Ok(dot.to_string())
}

const MAZE: [&str; 9] = [
    "......#.......",
    ".##...#..###..",
    ".#....#....#..",
    ".#..........#.",
    "....S...#...G.",
    ".###....#.....",
    "........#.##..",
    "..#..##.......",
    "..#...........",
];

fn inches((x, y): (i32, i32)) -> (f64, f64) {
    (f64::from(x) * 0.55, f64::from(y) * -0.55)
}

/// The cells that one search of the maze meets.
fn maze(is_guided: bool) -> Picture {
    let cell =
        |&(x, y): &(i32, i32)| MAZE.get(usize::try_from(y).ok()?)?.chars().nth(x.try_into().ok()?);
    let steps = |&(x, y): &(i32, i32)| {
        let around = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)].into_iter();
        around.filter(|next| cell(next).is_some_and(|cell| cell != '#')).map(|next| (next, 1))
    };
    let (mut space, goal) = (Space::weighted((4, 4), steps), (12, 4));
    let distance = |&(x, y): &(i32, i32)| (x - goal.0).abs() + (y - goal.1).abs();
    let path = if is_guided {
        space.astar(|&at| at == goal, distance)
    } else {
        space.path(|&at| at == goal)
    };
    let (path, explored) = (path?.ok_or("there is no way through")?, space.explored()?);

    let graph = explored.graph();
    let expanded = graph.node_indices().filter(|&node| explored.is_expanded(node)).count();
    let name = if is_guided { "A*" } else { "Dijkstra" };
    let dot = explored
        .dot_debug()
        .graph(
            Attrs::new()
                .label(format_args!(
                    " \n{name} expands the {expanded} filled cells. Dashed: the frontier."
                ))
                .set("fontsize", 20),
        )
        .node_defaults(Attrs::new().set("fixedsize", true).set("height", 0.3).set("width", 0.3))
        .edge_defaults(Attrs::new().set("arrowsize", 0.3))
        .nodes(|node| {
            Attrs::new()
                .label(cell(&graph[node]).filter(|&cell| cell != '.').unwrap_or(' '))
                .set("xlabel", "")
        })
        .positions(|node| inches(graph[node]))
        .highlight(&explored.locate(&path).ok_or("the path is not in the graph")?);

    // Walls are no states, so they are added as plain DOT, which counts in points.
    let places = (-1..=14).flat_map(|x| (-1..=9).map(move |y| (x, y)));
    let wall = |(x, y): (i32, i32)| {
        let (right, up) = inches((x, y));
        let attrs = Attrs::new()
            .label("")
            .set("pos", format_args!("{},{}", 72.0 * right, 72.0 * up))
            .set("style", "filled");
        format!(
            "  \"{x},{y}\" {};\n",
            attrs.set("fillcolor", "#55503F").set("width", 0.55).set("height", 0.55)
        )
    };
    let walls: String =
        places.filter(|at| cell(at).is_none_or(|cell| cell == '#')).map(wall).collect();
    Ok(format!("{}{walls}}}\n", dot.to_string().trim_end().trim_end_matches('}')))
}

/// The same maze as a tile map, with a marsh in the way.
fn grid() -> Picture {
    let mut grid = Grid::new(14, 9, |x, y| MAZE[y as usize].as_bytes()[x as usize] != b'#')?;
    for cell in [(7, 2), (7, 3), (8, 2), (8, 3), (9, 3), (9, 4)] {
        grid.set_cost(cell, 5.0)?;
    }
    let path = grid.path((0, 2), (13, 3))?.ok_or("there is no way through")?;
    Ok(grid.dot().highlight(&path).to_string())
}

fn dungeon() -> Picture {
    let game = dungeon::game()?;
    Ok(game.labelled_stages().highlight(&game.solve().ok_or("it cannot be won")?).to_string())
}

/// The solution alone, which makes a storyboard.
fn rush_hour() -> Picture {
    let game = rush_hour::game(rush_hour::HARDEST)?;
    Ok(game
        .dot()
        .highlight(&game.solve().ok_or("it cannot be won")?)
        .only_highlighted()
        .to_string())
}

/// A race of one token each, on a track of three squares.
fn race() -> Picture {
    let game = Game::compile(&Bumping { players: 2, tokens: 1, home: 3, faces: 2 }, 1000)?;
    let play = game.play(Bumping::turn, |_| 0.5)?;
    Ok(game.dot().best_play(&play, &play.win_chance()?).to_string())
}

/// A trip with two stops. The distances are made up.
fn towns() -> Picture {
    let places = [
        ("Bristol", 2.6, 4.3),
        ("Bath", 4.9, 3.8),
        ("Weston", 0.0, 3.3),
        ("Cheddar", 1.6, 2.6),
        ("Wells", 3.0, 1.9),
        ("Frome", 5.5, 2.0),
        ("Bridgwater", 0.0, 1.0),
        ("Street", 2.2, 0.6),
        ("Bruton", 4.4, 0.4),
    ];
    let map = UnGraphMap::<_, u32>::from_edges([
        ("Bristol", "Bath", 20),
        ("Bristol", "Weston", 34),
        ("Bristol", "Cheddar", 29),
        ("Bristol", "Wells", 35),
        ("Bath", "Wells", 33),
        ("Bath", "Frome", 22),
        ("Weston", "Cheddar", 20),
        ("Weston", "Bridgwater", 30),
        ("Cheddar", "Wells", 14),
        ("Wells", "Frome", 26),
        ("Wells", "Street", 12),
        ("Wells", "Bruton", 19),
        ("Frome", "Bruton", 18),
        ("Bridgwater", "Street", 21),
        ("Street", "Bruton", 24),
    ]);
    let font = Attrs::new().set("fontname", "Helvetica").set("fontsize", 12);
    let mut dot = Dot::labelled(&map)
        .node_defaults(font.clone().set("shape", "box").set("style", "rounded").set("height", 0.35))
        .edge_defaults(font.set("color", "gray65"))
        .positions(|town| {
            places
                .iter()
                .find(|place| place.0 == town)
                .map_or((0.0, 0.0), |place| (place.1, place.2))
        });
    let mut search = Search::weighted(&map, |e| *e.2);
    for leg in ["Bath", "Bruton", "Bridgwater", "Cheddar"].windows(2) {
        let path = search.path(leg[0], leg[1])?.ok_or("there is no road")?;
        dot = dot.highlight_as(format!("{} to {}, {} km", leg[0], leg[1], path.cost()), &path);
    }
    Ok(dot.to_string())
}

/// A made-up city, with a river that only three streets cross.
fn alternatives() -> Picture {
    let (width, height, river, bridges) = (16, 9, 7, [1, 4, 7]);
    let place = |(x, y): (i32, i32)| {
        let (across, down) = (f64::from(x), f64::from(y));
        let bank = if x > river { 0.9 } else { 0.0 };
        (
            across + bank + 0.3 * (1.1 * down + 2.0 * across).sin(),
            0.8 * down + 0.25 * (1.7 * across + down).sin(),
        )
    };
    let corners = (0..width).flat_map(|x| (0..height).map(move |y| (x, y)));
    let blocks = corners.flat_map(|(x, y)| [((x, y), (x + 1, y)), ((x, y), (x, y + 1))]);
    let streets = blocks.filter(|&((x, y), to)| {
        to.0 < width && to.1 < height && (x != river || to.0 == x || bridges.contains(&y))
    });
    let city = UnGraphMap::<_, u32>::from_edges(streets.map(|(from, to)| {
        let (a, b) = (place(from), place(to));
        (from, to, (200.0 * (a.0 - b.0).hypot(a.1 - b.1)) as u32)
    }));
    let mut dot = Dot::new(&city)
        .node_defaults(Attrs::new().set("shape", "point").set("width", 0.06).set("color", "gray65"))
        .edge_defaults(Attrs::new().set("color", "gray75").set("arrowsize", 0.5))
        .positions(move |corner| (0.5 * place(corner).0, 0.5 * place(corner).1));
    for route in
        Search::weighted(&city, |e| *e.2).max_overlap(0.25).alternatives((1, 4), (14, 4)).take(3)
    {
        let route = route?;
        dot = dot.highlight_as(format!("{} m", route.cost()), &route);
    }
    Ok(dot.to_string())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let pictures: &[(_, fn() -> Picture)] = &[
        ("tic-tac-toe", tic_tac_toe),
        ("pig", pig),
        ("astar", || maze(true)),
        ("dijkstra", || maze(false)),
        ("grid", grid),
        ("dungeon", dungeon),
        ("rush-hour", rush_hour),
        ("race", race),
        ("towns", towns),
        ("alternatives", alternatives),
    ];
    let wanted = std::env::args().nth(1).unwrap_or_default();
    let names = || {
        format!(
            "name one of: {}",
            Vec::from_iter(pictures.iter().map(|picture| picture.0)).join(" ")
        )
    };
    print!("{}", pictures.iter().find(|picture| picture.0 == wanted).ok_or_else(names)?.1()?);
    Ok(())
}
