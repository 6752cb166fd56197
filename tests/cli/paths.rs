//! The commands that take a graph file.

use serde_json::{Value, json};

use crate::common::boards::cases;
use crate::{command, finish, run};

#[test]
fn graph_files_as_people_write_them() {
    for case in cases("graph-files") {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in case["files"].as_object().unwrap() {
            let text = text.as_str().unwrap();
            let bytes = match case["encoding"].as_str() {
                Some("utf-16") => [0xfeff]
                    .into_iter()
                    .chain(text.encode_utf16())
                    .flat_map(u16::to_le_bytes)
                    .collect(),
                Some(_) => text.chars().map(|c| c as u8).collect(),
                None => text.as_bytes().to_vec(),
            };
            std::fs::write(folder.path().join(name), bytes).unwrap();
        }
        let args = case["args"].as_array().unwrap().iter().map(|word| word.as_str().unwrap());
        let run = finish(command(folder.path()).args(["path", "--json"]).args(args));
        if let Some(words) = case["error_mentions"].as_array() {
            assert_eq!((run.status, run.out.as_str()), (1, ""), "{case}");
            assert!(
                words.iter().all(|word| run.err.to_lowercase().contains(word.as_str().unwrap())),
                "{}",
                run.err
            );
            continue;
        }
        let paths = &run.json()[0]["paths"];
        for (key, expected) in case["expect"].as_object().unwrap() {
            let found = if key == "paths" {
                &json!(paths.as_array().unwrap().len())
            } else {
                &paths[0][key]
            };
            assert_eq!(found, expected, "{case}");
        }
    }
}

fn costs(line: &str, input: &str) -> Vec<Value> {
    let answer = &run(&format!("path - {line} --json"), input).json()[0];
    answer["paths"].as_array().unwrap().iter().map(|path| path["cost"].clone()).collect()
}

#[test]
fn negative_costs_just_work() {
    let table = "a b 0.7\nb z -0.4\na c 0.1\nc z 0.2\na z 5\na trap 1\ntrap trap -1";
    assert_eq!(costs("a z --all", table), [json!(0.3), json!(0.3)]);
    assert_eq!(costs("a z --top 9", table), [json!(0.3), json!(0.3), json!(5)]);
    assert_eq!(
        [costs("a z --longest", table), costs("a z --via b", table)],
        [[json!(5)], [json!(0.3)]]
    );
    assert!(run("path - a", table).err.contains("trap -> trap"));
}

#[test]
fn every_node_gets_its_cost() {
    let answer = &run("path - a --avoid d --json", "a b 0.1\nb c 0.2\na d 0\nd c 0").json()[0];
    let costs = Vec::from_iter(
        answer["costs"]
            .as_array()
            .unwrap()
            .iter()
            .map(|entry| json!([entry["node"], entry["cost"]])),
    );
    assert_eq!(json!(costs), json!([["a", 0], ["b", 0.1], ["c", 0.3], ["d", null]]));
}

#[test]
fn an_answer_tells_what_a_reader_would_not_see() {
    let dot = "digraph { a -> b [style=invis]; b -> c [dir=back]; \"\x1b[2J\" -> c; lone }";
    let out = run("path - a c", dot).out;
    assert!(
        out.contains("a to b is invisible")
            && out.contains("b to c is drawn with its arrow the other way"),
        "{out}"
    );
    assert!(run("path - c a", dot).out.contains("--undirected"));
    assert!(!run("path - a lone", dot).out.contains("--undirected"));
    assert!(run("path - a", dot).out.contains("\u{fffd}[2J"));
}

#[test]
fn a_question_that_has_no_answer_is_refused_by_names() {
    for (line, input, status, words) in [
        ("path - a c --longest", "a b\nb a\nb c", 1, "\"b\" lies on a cycle"),
        ("path - a c", "a b 9007199254740992\nb c 1", 1, "exact"),
        ("path - a c", "a b 9007199254740992\nb x 1\nx c -9007199254740992\na c 0", 1, "exact"),
        ("path - a b", "digraph { a -> b [Weight=2] }", 1, "--cost"),
        ("path - a b --avoid b", "a b", 1, "avoided"),
        ("path - a b --cost km", "from,to,miles\na,b,1", 1, "miles"),
        ("path - a b -o x.jpg", "a b", 1, ".svg"),
        ("path - a b --all --top 2", "", 2, "--top"),
        ("path - a b --via c --longest", "", 2, "--via"),
        ("path - a b --hops --cost km", "", 2, "--cost"),
        ("path - a --all", "", 2, "TO"),
        ("solve -", "digraph { 1 -> 5; 5 -> 9; 9 -> 12; }", 1, "ladderwalk path"),
        ("solve -", "<?xml version='1.0'?>\n<graphml></graphml>", 1, "ladderwalk path"),
    ] {
        let run = run(line, input);
        assert_eq!((run.status, run.out.as_str()), (status, ""), "{line}");
        assert!(run.err.contains(words), "{line}: {}", run.err);
    }
}

#[test]
fn a_picture_never_replaces_the_graph_that_it_shows() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("deps.dot");
    std::fs::write(&file, "digraph { a -> b }").unwrap();
    let run =
        finish(command(folder.path()).args(["path", "deps.dot", "a", "b", "-o", "./deps.dot"]));
    assert_eq!(
        (run.status, std::fs::read_to_string(file).unwrap().as_str()),
        (1, "digraph { a -> b }")
    );
}

#[test]
fn graph_counts_as_the_file_does() {
    let found = &run("graph - --json", "graph { a -- b -- c [weight=2]; d }").json()[0];
    assert_eq!(
        found,
        &json!({"format": "dot", "nodes": 4, "edges": 2, "one_way": 0, "numbers": ["weight"], "by": null})
    );
}

#[test]
fn a_board_and_a_graph_file_have_pages() {
    assert!(run("explore milton-bradley", "").out.contains("value 39.23"));
    let level = r#"digraph { hall -> cellar [label="go down"]; hall -> vault; cellar -> exit; attic -> hall }"#;
    let page = run("explore - --start hall --goal exit attic", level).out;
    assert!(page.contains("Won in 2 moves") && page.contains("go down") && page.contains("1 trap"));
    for (line, status, words) in [
        ("explore -", 1, "--goal"),
        ("explore - --start hall", 2, "--goal"),
        ("explore - --goal exit", 2, "--start"),
        ("explore - --start hall --goal exit --die 4", 2, "--die"),
        ("explore milton-bradley --undirected", 2, "--goal"),
        ("explore - --start hal --goal exit", 1, "did you mean \"hall\""),
        ("explore milton-bradley -o board.svg", 1, ".html"),
        ("explore milton-bradley --squares 19000000", 1, "landscape()"),
    ] {
        let run = run(line, level);
        assert_eq!((run.status, run.out.as_str()), (status, ""), "{line}");
        assert!(run.err.contains(words), "{line}: {}", run.err);
    }
}
