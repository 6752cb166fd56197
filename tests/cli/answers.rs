//! What the command answers.

use serde_json::{Value, json};

use crate::common::boards::cases;
use crate::{command, finish, run};

fn flags(case: &Value) -> Vec<&str> {
    case["flags"].as_array().unwrap().iter().map(|flag| flag.as_str().unwrap()).collect()
}

#[test]
fn board_files_as_people_write_them() {
    for case in ["board-files", "more-board-files", "board-misreads", "board-tables"]
        .into_iter()
        .flat_map(cases)
    {
        let (folder, files) = (tempfile::tempdir().unwrap(), case["files"].as_object().unwrap());
        for (name, text) in files {
            std::fs::write(folder.path().join(name), text.as_str().unwrap()).unwrap();
        }
        let run = finish(
            command(folder.path()).args(["solve", "--json"]).args(files.keys()).args(flags(&case)),
        );
        let is_read = run.status == 0 && case["expect"].is_array();
        if let Some(words) = case["error_mentions"].as_array().filter(|_| !is_read) {
            assert_eq!((run.status, run.out.as_str()), (1, ""), "{case}");
            assert!(files.keys().any(|name| run.err.contains(name)), "{}", run.err);
            assert!(
                words.iter().all(|word| run
                    .err
                    .to_lowercase()
                    .contains(&word.as_str().unwrap().to_lowercase())),
                "{}",
                run.err
            );
            continue;
        }
        let (found, expected) = (run.json(), case["expect"].as_array().unwrap());
        assert_eq!(found.len(), expected.len());
        for (found, expected) in found.iter().zip(expected) {
            expected
                .as_object()
                .unwrap()
                .iter()
                .for_each(|(key, value)| assert_eq!(&found[key], value, "{case}"));
        }
    }
}

#[test]
fn published_statistics() {
    for case in cases("published-statistics") {
        let line = format!(
            "stats {} --json {}",
            case["board"].as_str().unwrap_or("-"),
            flags(&case).join(" ")
        );
        let stats = run(&line, &case["board"].to_string()).json().remove(0);
        let found = stats
            .pointer(&format!("/{}", case["figure"].as_str().unwrap()))
            .unwrap()
            .as_f64()
            .unwrap();
        assert!(
            (found - case["value"].as_f64().unwrap()).abs() <= case["within"].as_f64().unwrap(),
            "{found}: {case}"
        );
    }
}

#[test]
fn solve_has_its_keys() {
    let answer = &run("solve - --json --by pips --top 2", "[[-1,-1],[-1,4]]").json()[0];
    let best = json!([{"from": 1, "roll": 1, "landed": 2, "to": 4}]);
    let second =
        json!({"cost": 3, "throws": 1, "moves": [{"from": 1, "roll": 3, "landed": 4, "to": 4}]});
    let expected = json!({
        "squares": 4, "start": 1, "from": 1, "by": "pips", "cost": 1, "throws": 1, "moves": best, "routes": 1,
        "ranked": [{"cost": 1, "throws": 1, "moves": best}, second], "assumed": ["play starts on 1"],
    });
    assert_eq!(answer, &expected);
    let likely = &run("solve milton-bradley --json --by likely --from 99", "").json()[0];
    assert_eq!((&likely["cost"], &likely["routes"]), (&json!(1.0 / 6.0), &Value::Null));
}

#[test]
fn a_chance_too_small_for_a_float_is_null() {
    let answer = &run("solve - --squares 3000 --json --by likely", "4 25").json()[0];
    assert_eq!((&answer["cost"], &answer["throws"]), (&Value::Null, &json!(497)));
}

#[test]
fn a_count_is_exact_up_to_u128_and_null_beyond() {
    // From each multiple of three, either face leads to the next.
    let ladders = |count: u32| {
        (0..count)
            .map(|at| format!("{0} {1}\n{2} {1}\n", 3 * at + 1, 3 * at + 3, 3 * at + 2))
            .collect::<String>()
    };
    let routes = |count| {
        run(&format!("solve - --json --die 2 --squares {}", 3 * count), &ladders(count)).out
    };
    assert!(routes(127).contains(&format!("\"routes\":{},", 1_u128 << 127)));
    assert!(routes(128).contains("\"routes\":null,"));
}

#[test]
fn a_board_that_cannot_be_won_is_an_answer() {
    let ask = |line: &str| run(&format!("{line} - --squares 5 --die 1"), "4 2");
    let answer = &ask("solve --json --by likely").json()[0];
    assert_eq!(
        [&answer["cost"], &answer["throws"], &answer["routes"]],
        [&Value::Null, &Value::Null, &json!(0)]
    );
    assert_eq!([ask("solve --bare").out, ask("solve --bare --by pips").out], ["-1\n", "-1\n"]);
    let found = &ask("inspect --json").json()[0];
    assert_eq!(
        [&found["nodes"], &found["unreachable"], &found["traps"]],
        [&json!(5), &json!([4, 5]), &json!([1, 2, 3])]
    );
    let stats = &ask("stats --json --players 2").json()[0];
    assert_eq!(
        [&stats["finish_probability"], &stats["mean"], &stats["median"]],
        [&json!(0.0), &Value::Null, &Value::Null]
    );
    for line in ["solve", "inspect", "stats", "dot", "dot --view routes"] {
        assert!(ask(line).status == 0 && ask(line).out.contains("cannot be won"), "{line}");
    }
}

#[test]
fn a_distribution_too_long_is_left_out_with_its_reason() {
    let ask =
        |flag: &str| run(&format!("stats - --squares 2 --die 1:1e-9,2:1 {flag}"), "jumps = []");
    let stats = &ask("--json").json()[0];
    assert!(
        stats["distribution"].is_null()
            && stats["omitted"].is_string()
            && stats["mean"].as_f64() > Some(1e9)
    );
    assert!(ask("").out.contains("too long"));
}

#[test]
fn a_long_route_is_shortened_for_people() {
    let text = run("solve - --squares 6001", "jumps = []").out;
    assert!(
        text.lines().count() < 35
            && text.contains("976 more")
            && text.contains("1000. from 5995 roll 6 to 6001")
    );
}

#[test]
fn the_limit_on_top_counts_the_routes_listed() {
    let refused = run("solve - --squares 100000 --top 1500 --bare", "2 100000");
    assert!(refused.status == 1 && refused.err.contains("--top can be 12"), "{}", refused.err);
}

#[test]
#[ignore = "slow"]
fn a_distribution_follows_only_the_squares_in_play() {
    let ask = |goal: u32| {
        let snakes = |first, last, to| {
            (goal - first..=goal - last).map(move |from| format!("{from} {to}\n"))
        };
        let board: String = snakes(60, 55, 5)
            .chain(snakes(30, 26, goal - 50))
            .chain(snakes(10, 6, goal - 50))
            .collect();
        run(&format!("stats - --json --squares {goal} --start {}", goal - 50), &board)
            .json()
            .remove(0)
    };
    let (small, large) = (ask(1000), ask(100_000));
    assert!(large["median"].is_u64() && large["distribution"] == small["distribution"]);
}

#[test]
fn figures_for_people_are_finite_and_rounded() {
    let extreme = run("stats milton-bradley --die 1:1e-160,2:1,3:1e-160 --again 2", "");
    assert!(!extreme.out.contains("inf") && !extreme.out.contains("NaN"), "{}", extreme.out);
    let trapped = run("stats milton-bradley --die 2d6", "").out;
    assert!(trapped.contains("63.91% of games") && trapped.contains("reached: 99\n"), "{trapped}");
}

#[test]
fn show_prints_what_was_read_and_it_reads_back() {
    let flags = "--squares 30 --enter 6,1 --skip 19 --optional-ladders";
    let shown = run(&format!("show - {flags}"), "Ladders: 3-22, 5-8");
    let rules = "enter = [1, 6]\nskip = [19]\noptional_ladders = true\njumps = [[3, 22], [5, 8]]\n";
    assert!(shown.out.ends_with(rules), "{}", shown.out);
    assert_eq!(shown.err, "assumed: play starts on 1\n");
    assert_eq!(run("show -", &run("show - --json", &shown.out).out).out, shown.out);
    let plain = run("show - --enter any --skip none --optional-ladders=off", &shown.out);
    assert_eq!(plain.out, run("show - --squares 30", "3 22\n5 8").out);
}

#[test]
fn bare_answers_still_tell_what_was_assumed() {
    let answer = run("solve - --bare", "1 1\n4 25\n27 5");
    assert_eq!(answer.out, "14\n");
    assert!(
        answer.err.contains(r#""1 1" is the numbers of ladders and of snakes"#),
        "{}",
        answer.err
    );
}

#[test]
fn stats_gives_the_turns_left_and_the_ladders_to_pass() {
    let stats = &run("stats - --json --squares 7 --die 2,4 --optional-ladders", "3 6").json()[0];
    assert_eq!(stats["turns_left"], json!([null, 3.0, null, 2.0, null, 2.0, null, 0.0]));
    assert_eq!(stats["ladders_to_pass"], json!([[3, 6]]));
}

#[test]
fn stats_gives_the_mean_without_each_jump() {
    let stats = run("stats - --json --squares 7 --die 1", "2 6");
    assert!(
        stats.out.contains(r#""mean_without":6.0"#)
            && stats.out.contains(r#""change_without":4.0"#),
        "{}",
        stats.out
    );
}
