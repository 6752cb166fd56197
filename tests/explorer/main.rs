//! The explorer's pages. What they show is held to the library's own answers by `browser/explorer.test.js`.

#[path = "../../examples/games/in_a_row.rs"]
mod in_a_row;
#[path = "../../examples/games/sokoban.rs"]
mod sokoban;

use std::fmt::Display;
use std::path::Path;

use ladderwalk::board::Board;
use ladderwalk::game::{ExplorerError, Game, Turn};
use ladderwalk::petgraph::Incoming;
use ladderwalk::petgraph::graph::NodeIndex;
use ladderwalk::petgraph::visit::EdgeRef;
use serde_json::{Value, json};

const HOSTILE: [&str; 5] = [
    "</script><script>alert(1)</script>",
    "<!--<script>",
    "<img src=x onerror=alert(1)>",
    "{{script}} \"\\ \u{2028}&amp;",
    "a.*(b",
];

fn chain(states: u32) -> Game<u32, &'static str> {
    Game::from_fn(1, |&n| (n < states).then_some(("on", n + 1)), |&n| n == states, usize::MAX)
        .unwrap()
}

/// A sliding game on a square, large enough to be a landscape.
fn field() -> Game<String, char> {
    let moves = |state: &String| {
        let (x, y) = state
            .split_once(' ')
            .map(|(x, y)| (x.parse::<u8>().unwrap(), y.parse::<u8>().unwrap()))
            .unwrap();
        let steps = [
            ('→', x + 1, y),
            ('↓', x, y + 1),
            ('←', x.wrapping_sub(1), y),
            ('↑', x, y.wrapping_sub(1)),
        ];
        steps
            .into_iter()
            .filter(|&(_, x, y)| x < 90 && y < 60)
            .map(|(name, x, y)| (name, format!("{x} {y}")))
    };
    Game::from_fn("0 0".to_owned(), moves, |state| state == "89 59", 10_000).unwrap()
}

#[test]
fn a_page_has_the_same_bytes_on_every_run() {
    assert_eq!(field().explorer().to_string(), field().explorer().to_string());
}

#[test]
fn no_text_can_end_the_script_that_holds_it() {
    let game = chain(5);
    let page = game
        .explorer_with(|&n| HOSTILE[n as usize - 1].into(), |_| HOSTILE[0].into())
        .title(HOSTILE[0])
        .to_string();
    assert_eq!(
        [
            page.matches("<script").count(),
            page.matches("</script").count(),
            page.matches("<!--").count()
        ],
        [2, 2, 0]
    );
}

#[test]
fn a_game_past_a_limit_is_sent_to_the_landscape() {
    assert_eq!(ExplorerError::check_size(2_000_000, 10_000_000), Ok(()));
    assert!(matches!(
        ExplorerError::check_size(1, 10_000_001),
        Err(ExplorerError::TooLarge { what: "moves", .. })
    ));
    let game = Board::builder(2_000_001).faces(1).build().unwrap().compile().unwrap();
    assert!(matches!(game.explorer().html(), Err(ExplorerError::TooLarge { what: "states", .. })));
    assert!(game.explorer().to_string().contains("landscape()"));
}

#[test]
fn best_play_of_another_game_is_refused() {
    let (short, long) = (chain(3), chain(4));
    let play = short.play(|_| Turn::Player, |_| 0.0).unwrap();
    let (best, solved) =
        (play.win_chance().unwrap(), short.minimax(|_| Turn::Player, |_| false).unwrap());
    assert_eq!(long.explorer().best_play(&play, &best).html(), Err(ExplorerError::OtherGame));
    assert_eq!(long.explorer().minimax(&solved).html(), Err(ExplorerError::OtherGame));
}

/// What the library says of a game and of each state.
fn answers<S, M: Display>(
    game: &Game<S, M>,
    text: impl Fn(&S) -> String,
    value: impl Fn(NodeIndex) -> Value,
) -> Value {
    let (graph, found) = (game.graph(), game.inspect());
    let state = |node| {
        let moves = graph
            .edges(node)
            .map(|edge| json!({"name": edge.weight().to_string(), "to": edge.target().index()}));
        json!({
            "text": text(&graph[node]),
            "left": found.moves_left(node),
            "moves": Vec::from_iter(moves),
            "arrivals": graph.edges_directed(node, Incoming).count(),
            "value": value(node),
        })
    };
    let indices = |nodes: &[NodeIndex]| Vec::from_iter(nodes.iter().map(|node| node.index()));
    json!({
        "states": Vec::from_iter(graph.node_indices().map(state)),
        "needed": indices(found.needed()),
        "hardest": indices(found.hardest()),
        "fatal": found.fatal_moves().len(),
    })
}

fn write_pages(folder: &Path) {
    let write = |name: &str, page: String, answers: Value| {
        std::fs::write(folder.join(format!("{name}.html")), page).unwrap();
        std::fs::write(folder.join(format!("{name}.json")), answers.to_string()).unwrap();
    };
    fn puzzle<S: Display, M: Display>(game: &Game<S, M>) -> (String, Value) {
        (game.explorer().to_string(), answers(game, S::to_string, |_| Value::Null))
    }
    let hub = |&n: &u32| (1..=if n == 0 { 5000 } else { 0 }).map(|to| (to, to));
    let long = |&n: &u32| if n == 2 { "wide".repeat(100_000) } else { "line\n".repeat(20_000) };
    let hostile = Game::from_fn(
        HOSTILE[0],
        |_| HOSTILE.map(|name| (name, name)),
        |&state| state == HOSTILE[4],
        9,
    )
    .unwrap();
    for (name, (page, answers)) in [
        ("sokoban", puzzle(&sokoban::game(sokoban::LEVELS[1]).unwrap())),
        ("field", puzzle(&field())),
        ("one", puzzle(&chain(1))),
        (
            "unwinnable",
            puzzle(&Game::from_fn(0, |&n| [("turn", (n + 1) % 3)], |_| false, 9).unwrap()),
        ),
        ("hub", puzzle(&Game::from_fn(0, hub, |&n| n == 5000, 9999).unwrap())),
        ("hostile", (hostile.explorer().title(HOSTILE[0]).to_string(), puzzle(&hostile).1)),
        (
            "long",
            (chain(3).explorer_with(long, |_| "far ".repeat(50_000)).to_string(), Value::Null),
        ),
        (
            "markup",
            (
                chain(3)
                    .explorer()
                    .state_markup(|n| format!("<svg><circle r='{n}'/></svg>"))
                    .positions(|&n| (n.into(), f64::NAN))
                    .to_string(),
                Value::Null,
            ),
        ),
    ] {
        write(name, page, answers);
    }

    let (game, solved) = in_a_row::TIC_TAC_TOE.solve([0, 0]).unwrap();
    let outcome =
        |node| json!(solved.outcome(node).map(|outcome| format!("{outcome:?}").to_lowercase()));
    write(
        "opponent",
        game.explorer_debug().minimax(&solved).to_string(),
        answers(&game, |cells| format!("{cells:?}"), outcome),
    );

    let game = Board::built_in("milton-bradley").unwrap().compile().unwrap();
    let play = game.play(|_| Turn::Chance, |edge| edge.weight().probability()).unwrap();
    let best = play.least_cost(|_| 1.0).unwrap();
    write(
        "chance",
        game.explorer().best_play(&play, &best).to_string(),
        answers(&game, u32::to_string, |node| json!(best.value(node))),
    );
}

#[test]
#[ignore = "needs Chromium, and `npm ci` in browser/"]
fn the_pages_work_in_chromium() {
    let folder = tempfile::tempdir().unwrap();
    write_pages(folder.path());
    let mut node = std::process::Command::new("node");
    node.args(["--test", "explorer.test.js"])
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/browser"));
    let output = node.env("PAGES", folder.path()).output().expect("install Node.js");
    assert!(
        output.status.success(),
        "{}{}",
        String::from_utf8_lossy(&output.stdout),
        String::from_utf8_lossy(&output.stderr)
    );
}
