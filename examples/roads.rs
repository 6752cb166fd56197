//! The shortest route on a road network in the DIMACS `.gr` format.
//!
//! `cargo run --release --example roads -- [FILE.gr [FROM TO]]`

#[path = "readers/dimacs.rs"]
mod dimacs;

use ladderwalk::Search;
use ladderwalk::petgraph::graph::NodeIndex;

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

fn route(args: &[String]) -> Result<String, Box<dyn std::error::Error>> {
    let text = match args.first() {
        Some(file) => std::fs::read_to_string(file).map_err(|error| format!("{file}: {error}"))?,
        None => VILLAGE.into(),
    };
    let roads = dimacs::read(&text)?;
    let junction = |word: &str| {
        let number = word.parse().ok().filter(|number| (1..=roads.node_count()).contains(number));
        number
            .map(|number| NodeIndex::new(number - 1))
            .ok_or(format!("there is no junction {word}"))
    };
    let (from, to) = match args {
        [] | [_] => (junction("1")?, junction(&roads.node_count().to_string())?),
        [_, from, to] => (junction(from)?, junction(to)?),
        _ => return Err("usage: roads [FILE.gr [FROM TO]]".into()),
    };

    let Some(path) = Search::weighted(&roads, |e| *e.weight()).bidirectional(from, to)? else {
        return Ok("There is no route.".into());
    };
    let junctions: Vec<_> = path.nodes().iter().map(|node| node.index() + 1).collect();
    Ok(format!("Length {}, by junctions {junctions:?}", path.cost()))
}

fn main() {
    match route(&std::env::args().skip(1).collect::<Vec<_>>()) {
        Ok(route) => println!("{route}"),
        Err(error) => {
            eprintln!("error: {error}");
            std::process::exit(1);
        }
    }
}

#[test]
fn crosses_the_village() {
    assert_eq!(route(&[]).unwrap(), "Length 1050, by junctions [1, 3, 2, 4, 5, 6]");
}
