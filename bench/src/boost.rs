//! Runs Boost in a child process, which takes its turn in each round and times itself.

use std::fmt::Display;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use petgraph::graph::DiGraph;

use crate::race::{Race, Team};

static PROGRAM: LazyLock<Option<std::path::PathBuf>> = LazyLock::new(|| {
    let program = std::env::current_exe().ok()?.with_file_name("boost-peer");
    let mut compiler = Command::new("c++");
    compiler
        .args(["-O3", "-DNDEBUG", concat!(env!("CARGO_MANIFEST_DIR"), "/boost.cpp"), "-o"])
        .arg(&program);
    let is_built = compiler.output().is_ok_and(|output| output.status.success());
    if !is_built {
        eprintln!("Boost sits out: it needs a C++ compiler and libboost-graph-dev");
    }
    is_built.then_some(program)
});

/// Enters Boost for a `job` that boost.cpp knows, if it can be built.
pub fn enter<C: Display>(race: &mut Race, graph: &DiGraph<(), C>, job: &'static str) {
    enter_as(Team::Boost, race, graph, job);
}

pub fn enter_as<C: Display>(
    team: Team,
    race: &mut Race,
    graph: &DiGraph<(), C>,
    job: &'static str,
) {
    let Some(program) = &*PROGRAM else { return };
    #[allow(clippy::zombie_processes, reason = "it ends when its input is dropped")]
    let mut child = Command::new(program)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("Boost starts");
    let mut input = BufWriter::new(child.stdin.take().expect("a pipe"));
    let mut replies = BufReader::new(child.stdout.take().expect("a pipe")).lines();
    writeln!(input, "{} {}", graph.node_count(), graph.edge_count()).expect("Boost reads");
    for edge in graph.raw_edges() {
        writeln!(input, "{} {} {}", edge.source().index(), edge.target().index(), edge.weight)
            .expect("Boost reads");
    }
    let mut run = move |job: &str| {
        writeln!(input, "{job}").and_then(|()| input.flush()).expect("Boost reads");
        let reply = replies.next().and_then(Result::ok).expect("Boost answers");
        let (seconds, sum) = reply.split_once(' ').expect("two numbers");
        (seconds.parse().expect("seconds"), sum.parse().ok())
    };
    // Waits for it to build its graph, so that this does not overlap another's turn.
    run(if job == "pairs" { "bfs" } else { job });
    race.enter_timed(team, "Boost", move || run(job));
}
