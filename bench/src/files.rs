//! The whole command on large graph files, against igraph and Graphviz. GNU `time` gives the peak memory.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::process::Command;

use crate::race::{median, show, time};
use crate::workloads::Random;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// Four edges to a node. The table has spaces between its cells, since igraph reads no other.
fn write(path: &str, edges: usize) -> std::io::Result<()> {
    let (mut out, mut random, nodes) = (BufWriter::new(File::create(path)?), Random(3), edges / 4);
    let kind = path.rsplit('.').next().unwrap_or_default();
    if kind == "dot" {
        writeln!(out, "digraph {{")?;
    } else if kind == "graphml" {
        writeln!(
            out,
            r#"<graphml xmlns="http://graphml.graphdrawing.org/xmlns"><key id="w" for="edge" attr.name="weight" attr.type="double"/>"#
        )?;
        writeln!(out, r#"<graph edgedefault="directed">"#)?;
        (0..nodes).try_for_each(|node| writeln!(out, r#"<node id="town{node}"/>"#))?;
    }
    for edge in 0..edges {
        // A ring keeps every node within reach.
        let [from, to] = if edge < nodes {
            [edge, (edge + 1) % nodes]
        } else {
            [(); 2].map(|()| random.below(nodes))
        };
        let cost = random.between(1, 1000);
        match kind {
            "dot" => writeln!(out, "town{from} -> town{to} [len={cost}];"),
            "graphml" => writeln!(
                out,
                r#"<edge source="town{from}" target="town{to}"><data key="w">{cost}</data></edge>"#
            ),
            _ => writeln!(out, "town{from} town{to} {cost}"),
        }?;
    }
    writeln!(
        out,
        "{}",
        if kind == "dot" {
            "}"
        } else if kind == "graphml" {
            "</graph></graphml>"
        } else {
            ""
        }
    )
}

/// The median seconds, the peak megabytes, and what was printed.
fn measure(words: &[&str], rounds: usize) -> (f64, f64, String) {
    let runs = Vec::from_iter((0..rounds).map(|_| {
        time(|| Command::new("time").args(["-f", "%M"]).args(words).output().expect("GNU time"))
    }));
    let output = &runs[0].1;
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let kilobytes: f64 =
        String::from_utf8_lossy(&output.stderr).trim().parse().expect("the memory");
    (
        median(&Vec::from_iter(runs.iter().map(|run| run.0))),
        kilobytes / 1e3,
        String::from_utf8_lossy(&output.stdout).into(),
    )
}

pub fn table() {
    let Ok(python) = std::env::var("LADDERWALK_PYTHON") else {
        return eprintln!("The graph files sit out: set LADDERWALK_PYTHON");
    };
    let target = format!("{ROOT}/target");
    let build = ["build", "-q", "--release", "--features", "cli", "--target-dir", &target];
    assert!(Command::new("cargo").args(build).current_dir(ROOT).status().expect("cargo").success());
    let (command, script) =
        (format!("{target}/release/ladderwalk"), format!("{ROOT}/bench/igraph_path.py"));
    println!(
        "\n| 10⁶ edges | Peer | `ladderwalk path` | Ratio | Ten times the edges |\n|---|---|---|---|---|"
    );
    for (title, kind) in [("A table", "txt"), ("DOT", "dot"), ("GraphML", "graphml")] {
        let path = format!("{target}/bench-graph.{kind}");
        let ours = |edges, rounds| {
            write(&path, edges).expect("room for the file");
            measure(&[&command, "path", &path, "town0", "town99999", "--json"], rounds)
        };
        let (large, large_memory, _) = ours(10_000_000, 1);
        let (seconds, memory, answer) = ours(1_000_000, 5);
        let (peer, (theirs, their_memory, their_answer)) = match kind {
            "dot" => ("Graphviz's `gc`", measure(&["gc", &path], 3)),
            _ => ("igraph", measure(&[&python, &script, &path, "town0", "town99999"], 3)),
        };
        assert!(
            kind == "dot"
                || answer
                    .contains(&format!("\"cost\":{},", their_answer.trim().trim_end_matches(".0")))
        );
        println!(
            "| {title} | {peer}, {}, {their_memory:.0} MB | {}, {memory:.0} MB | **{:.1}×** | {:.1} times the time, {:.1} the memory |",
            show(theirs),
            show(seconds),
            theirs / seconds,
            large / seconds,
            large_memory / memory,
        );
        fs::remove_file(&path).expect("the file");
    }
}
