//! Routes on a road network in the DIMACS `.gr` format, or in any other graph file.
//!
//! `cargo run --release --features graph-files --example roads -- [FILE.gr [FROM TO]...]` answers each pair of junctions,
//! or with none, a thousand pairs from all over the map. One pair is searched for directly, and
//! more by a hierarchy.

use std::ops::ControlFlow;
use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};
use ladderwalk::graph_file::GraphFile;
use ladderwalk::petgraph::graph::{DiGraph, NodeIndex};
use ladderwalk::{Hierarchy, Path, Search, Snapshot};

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

const VILLAGE: &str = "\
p sp 6 9
a 1 2 400
a 1 3 150
a 3 2 200
a 2 4 350
a 3 5 700
a 4 5 100
a 4 6 600
a 5 6 250
a 6 1 900
";

/// The bar shows only at a terminal.
fn prepare(roads: &DiGraph<&str, f64>) -> Outcome<Hierarchy<f64>> {
    let bar = ProgressBar::new(1000)
        .with_style(ProgressStyle::with_template("Preparing {wide_bar} {percent}%")?);
    let index = Hierarchy::from_snapshot(Snapshot::new(roads, |e| *e.weight())?, |share| {
        bar.set_position((1000.0 * share) as u64);
        ControlFlow::Continue(())
    });
    bar.finish_and_clear();
    Ok(index?)
}

fn answer(file: &GraphFile, words: &[String]) -> Outcome<Vec<String>> {
    let (roads, count) = (file.graph()?, file.node_count());
    let junctions = words.iter().map(|word| file.node(word)).collect::<Result<Vec<_>, _>>()?;
    let describe = |path: Option<Path<f64>>| {
        let Some(path) = path else { return "There is no route.".to_owned() };
        let junctions: Vec<_> = path.nodes().iter().map(|&node| roads[node]).collect();
        format!("Length {}, by junctions [{}]", path.cost(), junctions.join(", "))
    };
    let mut search = Search::weighted(&roads, |e| *e.weight());
    match junctions[..] {
        [from, to] if roads.edge_weights().any(|&length| length < 0.0) => {
            Ok(vec![describe(search.bellman_ford(from)?.path(to))])
        }
        [from, to] => Ok(vec![describe(search.bidirectional(from, to)?)]),
        [] if count > 0 => {
            let (index, began, mut found) = (prepare(&roads)?, Instant::now(), 0);
            for query in 0..1000 {
                let [from, to] =
                    [7919, 104_729].map(|stride| NodeIndex::new(query * stride % count));
                found += usize::from(index.path(from, to)?.is_some());
            }
            Ok(vec![format!(
                "{found} of 1000 pairs have a route; each took {:.1?}",
                began.elapsed() / 1000
            )])
        }
        _ if junctions.len().is_multiple_of(2) => {
            let index = prepare(&roads)?;
            junctions.chunks(2).map(|pair| Ok(describe(index.path(pair[0], pair[1])?))).collect()
        }
        _ => Err("usage: roads [FILE.gr [FROM TO]...]".into()),
    }
}

fn run(args: &[String]) -> Outcome<Vec<String>> {
    match args.split_first() {
        Some((file, words)) => answer(&GraphFile::open(file)?, words),
        None => answer(&VILLAGE.parse()?, &["1", "6", "4", "3"].map(String::from)),
    }
}

fn main() {
    match run(&std::env::args().skip(1).collect::<Vec<_>>()) {
        Ok(lines) => lines.iter().for_each(|line| println!("{line}")),
        Err(error) => {
            eprintln!("error: {error}");
            std::process::exit(1);
        }
    }
}

#[test]
fn crosses_the_village() {
    assert_eq!(run(&[]).unwrap()[0], "Length 1050, by junctions [1, 3, 2, 4, 5, 6]");
}

#[test]
fn takes_bare_comments_signed_lengths_and_old_line_ends() {
    let text = "c-----\rp sp 3 3\ra 1 2 +5\ra 2 3 -4\ra 1 3 2\r";
    assert_eq!(
        answer(&text.parse().unwrap(), &["1", "3"].map(String::from)).unwrap(),
        ["Length 1, by junctions [1, 2, 3]"]
    );
}
