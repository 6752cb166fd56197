//! The pictures of any game.

use ladderwalk::dot::Attrs;
use ladderwalk::game::{Game, Turn};
use ladderwalk::{Grid, board::Board};

use crate::common::{Random, check, graphviz};
use crate::inspect::random_game;
use crate::puzzles::{hanoi, sokoban};

fn views(game: &Game<u32, u32>) -> Vec<String> {
    let path = game.solve().map(|path| path.into_parts()).unwrap_or_default();
    let views = [
        game.dot(),
        game.stages(),
        game.landscape(),
        game.dot().around_highlighted(1),
        game.landscape().only_highlighted(),
    ];
    views.into_iter().map(|dot| dot.highlight(&path).to_string()).collect()
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_draws_every_view_of_any_game_without_a_warning() {
    fn property(mut random: Random) {
        let states = random.pick(&[1, 5, 20, 40, 80, 400]);
        let game = random_game(&mut random, states);
        assert_eq!(views(&game), views(&game));
        views(&game).iter().for_each(|dot| assert!(!graphviz::texts(dot).is_empty()));
    }
    check(60, property as fn(_));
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
fn links_and_font_names_stay_text_in_svg() {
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
