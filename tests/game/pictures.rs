//! The pictures of any game.

use std::fmt::Display;

use ladderwalk::dot::{Attrs, Dot};
use ladderwalk::game::{Game, Turn};
use ladderwalk::petgraph::visit::EdgeRef;
use ladderwalk::{Grid, board::Board};

use crate::common::{Random, check, graphviz};
use crate::inspect::random_game;
use crate::puzzles::{hanoi, sokoban};

/// Each view of a game.
fn views<S: Display, M: Display>(game: &Game<S, M>) -> Vec<String> {
    let graph = game.graph();
    let turn = std::cell::Cell::new(0);
    let turn =
        |_: &S| [Turn::Chance, Turn::Player, Turn::Opponent][turn.replace(turn.get() + 1) % 3];
    let play = game.play(turn, |edge| 1.0 / graph.edges(edge.source()).count() as f64);
    let solved = play.as_ref().ok().map(|play| (play, play.win_chance().unwrap()));
    let mut views = vec![
        game.dot(),
        game.stages(),
        game.landscape(),
        game.labelled_stages(),
        game.dot().around_highlighted(1),
        game.dot().only_highlighted(),
        game.dot().clusters(|node| (node.index() % 3 > 0).then_some(node.index() % 3)),
    ];
    views.extend(solved.as_ref().map(|(play, best)| game.dot().best_play(play, best)));
    let path = game.solve();
    let with_path = |dot: Dot<'_, _>| {
        path.iter().fold(dot, |dot, path| dot.highlight_as("best", path)).to_string()
    };
    views.into_iter().map(with_path).collect()
}

fn is_drawn_whole(views: &[String]) {
    for dot in views {
        let svg = graphviz::svg(dot);
        let drawn = svg
            .split(r#"class="edge">"#)
            .skip(1)
            .filter(|edge| edge.split("</g>").next().unwrap().contains("<path"));
        assert_eq!(drawn.count(), graphviz::edge_lines(dot).len(), "{dot}");
        assert_eq!(
            svg.matches(r#"class="cluster">"#).count(),
            dot.matches("subgraph").count(),
            "{dot}"
        );
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_draws_every_edge_in_every_view_without_a_warning() {
    fn property(mut random: Random) {
        let states = random.pick(&[1, 3, 5, 8, 12, 20, 20, 40, 80]);
        let game = random_game(&mut random, states);
        assert_eq!(views(&game), views(&game));
        is_drawn_whole(&views(&game));

        let squares = random.between(6, 24);
        let jumps =
            [(); 2].map(|()| (random.between(2, squares - 1), random.between(2, squares - 1)));
        let plain = || Board::builder(squares).faces(2 + squares % 3);
        let board = plain().jumps(jumps).build().or_else(|_| plain().build());
        is_drawn_whole(&views(&board.unwrap().compile().unwrap()));
    }
    is_drawn_whole(&views(
        &Board::builder(21).faces(4).jumps([(6, 3), (16, 6)]).build().unwrap().compile().unwrap(),
    ));
    is_drawn_whole(&views(&random_game(&mut Random(1), 400)));
    check(150, property as fn(_));
}

/// Graphviz places each label that has no position by a search over the whole picture.
#[test]
fn every_label_of_a_large_picture_has_its_place() {
    let steps = |&(x, y): &(u32, u32)| {
        [("east", (x + 1, y)), ("north", (x, y + 1))]
            .into_iter()
            .filter(|step| step.1.0.max(step.1.1) < 30)
    };
    let game = Game::from_fn((0, 0), steps, |&at| at == (29, 29), 900).unwrap();
    let (graph, path) = (game.graph(), game.solve().unwrap());
    for dot in [
        game.dot_debug().highlight(&path),
        game.dot_debug().clusters(|node| Some(graph[node].0 / 10)).highlight(&path),
        Dot::labelled_debug(graph).positions(|node| (graph[node].0.into(), graph[node].1.into())),
    ] {
        let dot = dot.to_string();
        let labelled = Vec::from_iter(
            dot.lines().filter(|line| line.contains(" -> ") && line.contains(r#""label""#)),
        );
        assert!(
            dot.contains("nop2")
                && labelled.len() >= 58
                && labelled.iter().all(|line| line.contains(r#""lp""#))
        );
        assert_eq!(dot.matches("subgraph").count(), dot.matches(r#""bb""#).count());
    }
}

#[test]
fn a_board_in_text_keeps_its_shape() {
    let game = Game::from_fn("  o\n o o\no \\ &", |_| None::<(u8, _)>, |_| true, 1).unwrap();
    assert!(game.dot().to_string().contains("\"\u{a0}\u{a0}o\\l\u{a0}o o\\lo \\\\ &amp;\\l\""));
}

#[test]
fn a_path_alone_is_a_storyboard_with_a_frame_for_each_visit() {
    let ring = Game::from_fn(0, |&at: &u8| [("on", (at + 1) % 7)], |_| false, 7).unwrap();
    let laps =
        ring.play(|_| Turn::Chance, |_| 1.0).unwrap().playthrough(|_| None, || 0.5, 51).unwrap();
    let dot = ring.dot().highlight(&laps).only_highlighted().to_string();
    let place = |line: &str| -> Option<[f64; 2]> {
        let (x, y) = line.split(r#""pos"=""#).nth(1)?.split('"').next()?.split_once(',')?;
        Some([x.parse().ok()?, y.parse().ok()?])
    };
    let frames = Vec::from_iter(dot.lines().filter_map(place));
    assert_eq!((frames.len(), dot.matches(" -> ").count()), (52, 51));
    assert!(frames.windows(2).all(|pair| pair[1][1] < pair[0][1] || pair[1][0] > pair[0][0]));
    assert!(
        frames.iter().all(|frame| frame[0] < 720.0 && frame[1] > -720.0) && dot.contains("51. on")
    );
}

#[test]
fn best_play_names_an_endless_loss_and_is_cut_down_to_its_likeliest_states() {
    let moves = |&at: &u8| [(-1.0, 1), (0.0, 2)].into_iter().take([2, 1, 0][usize::from(at)]);
    let pit = Game::from_fn(0, moves, |&at| at == 2, 3).unwrap();
    let play = pit.play(|_| Turn::Player, |_| 0.0).unwrap();
    let best = play.most_reward(|e| *e.weight(), |_| 1.0).unwrap();
    assert!(pit.dot().best_play(&play, &best).to_string().contains("value -∞"));

    for (last, kept) in [(99, 100), (100, 40)] {
        let tosses =
            |&at: &u8| [("heads", at + 1), ("tails", 0)].into_iter().filter(move |_| at < last);
        let game = Game::from_fn(0, tosses, |&at| at == last, 200).unwrap();
        let play = game.play(|_| Turn::Chance, |_| 0.5).unwrap();
        let dot =
            game.dot().best_play(&play, &play.win_chance().unwrap()).only_highlighted().to_string();
        assert_eq!(
            (dot.matches("value 1").count(), dot.contains("can reach 101 states")),
            (kept, kept == 40)
        );
    }
}

#[test]
fn stages_say_what_their_arrows_mean() {
    let game = sokoban::game(sokoban::LEVELS[0]).unwrap();
    let (plain, labelled) = (game.stages().to_string(), game.labelled_stages().to_string());
    assert!(
        plain.contains("  1 move  ")
            && labelled.contains("  →  ")
            && labelled.contains(r"######\l")
    );
    assert!(
        hanoi(3).stages().to_string().contains("landscape()") && !plain.contains("landscape()")
    );
}

#[test]
fn a_move_and_its_reverse_are_one_edge_and_only_a_large_game_is_placed() {
    let (small, large) = (hanoi(2).dot_debug().to_string(), hanoi(5).dot_debug().to_string());
    assert_eq!(
        [&small, &large].map(|dot| (dot.matches(" -> ").count(), dot.contains("nop2"))),
        [(12, false), (363, true)]
    );
    assert!(sokoban::game(sokoban::LEVELS[0]).unwrap().dot().to_string().contains("Courier"));
}

#[test]
#[ignore = "slow"]
fn a_long_game_has_its_stages_merged_and_its_landscape_sampled() {
    let game =
        Game::from_fn(0_u32, |&n| (n < 31_000).then_some(((), n + 1)), |&n| n == 31_000, 40_000)
            .unwrap();
    assert_eq!(game.stages().to_string().matches(" -> ").count(), 15);
    let landscape = game.landscape().nodes(|_| Attrs::new().set("tooltip", "mine")).to_string();
    assert!(landscape.contains("A sample of 30000 of the 31001 states"));
    assert_eq!(landscape.matches("mine").count(), 30_000);
}

#[test]
fn figures_are_shown_plainly_whatever_their_sign_and_size() {
    let game = Game::from_fn(0, |_| [("a\r\nb", 1)], |&n| n == 1, 2).unwrap();
    let play = game.play(|_| Turn::Player, |_| 0.0).unwrap();
    let best = play.most_reward(|_| -2.5, |_| 1.0).unwrap();
    let dot = game.dot().best_play(&play, &best).to_string();
    assert!(dot.contains("value -2.5\"") && dot.contains(r#""  a  \n  b  ""#), "{dot}");

    let mut grid = Grid::new(3, 1, |_, _| true).unwrap();
    (0..).zip([0.04, 0.96, 1234.56]).for_each(|(x, cost)| grid.set_cost((x, 0), cost).unwrap());
    assert!(
        ["\"0.04\"", "\"0.96\"", "\"1235\""]
            .iter()
            .all(|label| grid.dot().to_string().contains(label))
    );
}

#[test]
fn a_map_cut_down_to_a_path_has_only_its_edges_and_every_node_in_place() {
    let grid = Grid::new(9, 9, |_, _| true).unwrap();
    let dot = grid
        .dot()
        .highlight(&grid.path((2, 4), (5, 4)).unwrap().unwrap())
        .around_highlighted(1)
        .to_string();
    assert_eq!((dot.matches(" -> ").count(), dot.matches("\"pos\"").count()), (3, 18));
    assert!(dot.contains("\"nop\"") && !dot.contains("cut_"));
}

#[test]
#[ignore = "needs Graphviz"]
fn links_and_font_names_stay_text_in_graphviz() {
    let game = hanoi(1);
    for key in ["URL", "href", "target", "fontname", "class", "id"] {
        let attrs = |_| Attrs::new().set("URL", "a").set(key, r#"a<b>"c"&d\<e"#);
        assert!(
            graphviz::texts(&game.dot_debug().nodes(attrs).to_string()).contains(&"[0]".into()),
            "{key}"
        );
    }
}

#[test]
fn a_board_has_a_full_top_row_where_it_can() {
    assert_eq!(
        [30, 36, 47, 50, 100].map(|squares| Board::builder(squares).build().unwrap().columns()),
        [6, 6, 8, 10, 10]
    );
}
