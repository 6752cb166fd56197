//! Answers that are sent or saved with serde. The texts here must load in every later release.

use ladderwalk::game::{BestPlay, Game, Turn};
use ladderwalk::petgraph::graph::{DiGraph, node_index as n};
use ladderwalk::search::Table;
use ladderwalk::{Path, Search};
use serde_json::{from_str, to_string};

fn graph() -> DiGraph<(), u32> {
    DiGraph::from_edges([(0, 1, 2), (1, 2, 3)])
}

#[track_caller]
fn assert_refused<T>(loaded: serde_json::Result<T>, cause: &str) {
    let message = loaded.err().expect("an error").to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn a_path_comes_back_and_a_broken_one_is_refused() {
    let text = r#"{"nodes":[0,1,2],"edges":[0,1],"cost":5}"#;
    let path = Search::weighted(&graph(), |e| *e.weight()).path(n(0), n(2)).unwrap().unwrap();
    assert_eq!(
        (to_string(&path).unwrap(), from_str::<Path<u32>>(text).unwrap()),
        (text.into(), path)
    );
    assert_refused(
        from_str::<Path<u32>>(r#"{"nodes":[],"edges":[],"cost":0}"#),
        "0 nodes and 0 edges",
    );
    assert_refused(from_str::<Path<f32>>(r#"{"nodes":[0],"edges":[],"cost":1e300}"#), "infinite");
}

#[test]
fn a_table_comes_back_and_a_broken_one_is_refused() {
    let text = r#"{"sources":[0,2],"targets":[1,2],"costs":[[2,5],[null,0]]}"#;
    let table =
        Search::weighted(&graph(), |e| *e.weight()).table([n(0), n(2)], [n(1), n(2)]).unwrap();
    assert_eq!(to_string(&table).unwrap(), text);
    let loaded: Table<u32> = from_str(text).unwrap();
    assert_eq!(
        [(0, 2), (2, 1), (1, 1)].map(|(a, b)| loaded.cost(n(a), n(b))),
        [Some(5), None, None]
    );
    for (right, wrong, cause) in [
        ("[0,2]", "[2,2]", "source at position 1"),
        ("[0,2]", "[0]", "2 rows for 1 sources"),
        ("[null,0]", "[0]", "row 1"),
        ("[2,5]", "[2,-5]", "negative"),
    ] {
        assert_refused(from_str::<Table<i32>>(&text.replace(right, wrong)), cause);
    }
}

#[test]
fn stored_best_play_loads_and_broken_play_is_refused() {
    let text = r#"{"values":[2.0,1.0,null,0.0],"choices":[1,2,null,null]}"#;
    let moves = |&state: &u8| {
        [vec![1, 2], vec![3], vec![], vec![]][usize::from(state)]
            .clone()
            .into_iter()
            .map(|next| ((), next))
    };
    let game = Game::from_fn(0, moves, |&state| state == 3, 9).unwrap();
    let best = game.play(|_| Turn::Player, |_| 0.0).unwrap().least_cost(|_| 1.0).unwrap();
    let loaded = from_str::<BestPlay>(text).unwrap();
    assert_eq!((loaded.policy(&game).unwrap().value(&1), &loaded), (Some(1.0), &best));
    let turned = |state: &u8| moves(state).rev();
    let other = Game::from_fn(0, turned, |&state| state == 3, 9).unwrap();
    assert_eq!(loaded.policy(&other).err(), Some(ladderwalk::game::PlayError::OtherGame));
    assert_refused(from_str::<BestPlay>(&text.replace("2.0,", "")), "3 values and 4 choices");
    assert_refused(from_str::<BestPlay>(&text.replace("[1,2", "[2,2")), "choice at node 1");
}

#[cfg(feature = "rust_decimal")]
#[test]
fn decimals_come_back_from_a_format_that_stores_no_types() {
    use rust_decimal::Decimal;

    let graph = graph();
    let mut search = Search::weighted(&graph, |e| (Decimal::new((*e.weight()).into(), 1), 1_u8));
    let (path, table) =
        (search.path(n(0), n(2)).unwrap().unwrap(), search.table(n(0), n(2)).unwrap());
    let bytes = postcard::to_allocvec(&(&path, table)).unwrap();
    type Pair = (Decimal, u8);
    let loaded: (Path<Pair>, Table<Pair>) = postcard::from_bytes(&bytes).unwrap();
    assert_eq!((loaded.1.cost(n(0), n(2)), loaded.0), (Some((Decimal::new(5, 1), 2)), path));
}

#[test]
fn a_policy_is_saved_by_state_and_action() {
    use ladderwalk::game::{Policy, Process};

    let text = r#"[{"state":"a","value":2.0,"action":{"take":null}},{"state":"b","value":0.0,"action":"none"}]"#;
    let process =
        Process::new(["a"], |_| [()], |_, _| [(1.0, "b", 2.0)], |&at| at == "b", 9).unwrap();
    assert_eq!(to_string(&process.least_cost().unwrap()).unwrap(), text);
    let loaded: Policy<&str, ()> = from_str(text).unwrap();
    assert_eq!(
        (loaded.value(&"a"), loaded.action(&"a"), loaded.action(&"b")),
        (Some(2.0), Some(&()), None)
    );
    assert_refused(from_str::<Policy<&str, ()>>(&text.replace("\"b\"", "\"a\"")), "listed twice");
}
