//! The time to build a program of one search from nothing, beside the same on petgraph alone.

use std::fs;
use std::process::Command;

use crate::race::{median, show, time};

const GRAPH: &str = "let graph = DiGraph::<(), u32>::from_edges([(0, 1, 2), (1, 2, 3)]);";
const OURS: &str =
    "ladderwalk::Search::weighted(&graph, |e| *e.weight()).path(node_index(0), node_index(2))";
const THEIRS: &str =
    "petgraph::algo::dijkstra(&graph, node_index(0), Some(node_index(2)), |e| *e.weight())";

fn build(dependency: &str, search: &str) -> f64 {
    let folder = std::env::temp_dir().join(format!("ladderwalk-build-{}", std::process::id()));
    let manifest = format!(
        "[package]\nname = 'one'\nedition = '2024'\n[dependencies]\npetgraph = '0.8.3'\n{dependency}"
    );
    let program =
        format!("use petgraph::graph::*; fn main() {{ {GRAPH} println!(\"{{:?}}\", {search}); }}");
    fs::create_dir_all(folder.join("src"))
        .and_then(|()| fs::write(folder.join("Cargo.toml"), manifest))
        .and_then(|()| fs::write(folder.join("src/main.rs"), program))
        .expect("a folder");
    let cargo = |arguments: &[&str]| {
        let mut command = Command::new("cargo");
        command
            .args(arguments)
            .current_dir(&folder)
            .env_remove("CARGO_TARGET_DIR")
            .env_remove("CARGO_INCREMENTAL");
        assert!(command.status().expect("cargo").success());
    };
    cargo(&["fetch", "-q"]);
    let (seconds, ()) = time(|| cargo(&["build", "-q", "--release"]));
    fs::remove_dir_all(&folder).expect("a folder");
    seconds
}

pub fn table() {
    println!("\n| Features | petgraph alone | ladderwalk | Times as long |\n|---|---|---|---|");
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
    for (title, has_defaults) in [("`default-features = false`", false), ("The default", true)] {
        let before = build("", THEIRS);
        let ours = build(
            &format!("ladderwalk = {{ path = '{path}', default-features = {has_defaults} }}"),
            OURS,
        );
        let peer = median(&[before, build("", THEIRS), build("", THEIRS)]);
        println!("| {title} | {} | {} | **{:.1}** |", show(peer), show(ours), ours / peer);
    }
}
