//! Races ladderwalk against its peers and prints Markdown tables.
//!
//! `cargo run --release --manifest-path bench/Cargo.toml [GROUP...]`

mod boards;
mod boost;
mod everyday;
mod growth;
mod hierarchy;
mod negative;
mod play;
mod queries;
mod race;
mod threads;
mod trees;

#[path = "../../examples/readers/moving_ai.rs"]
#[allow(dead_code, reason = "the tests check the published lengths")]
mod moving_ai;

use ladderwalk_bench::{spaces, workloads};
use race::{Race, Team};

const RACES: &[(&str, fn())] = &[
    ("trees", trees::large),
    ("bfs", trees::breadth_first),
    ("queries", queries::short),
    ("everyday", everyday::all),
    ("negative", negative::trees),
    ("ranked", queries::ranked),
    ("all-pairs", negative::all_pairs),
    ("small", queries::small),
    ("real", queries::real),
    ("boards", boards::all),
    ("spaces", race_spaces),
    ("hierarchy", hierarchy::all),
    ("play", play::all),
];
const TABLES: [(&str, fn()); 3] =
    [("storm", play::storm), ("threads", threads::table), ("growth", growth::table)];

fn race_spaces() {
    spaces::each_row(|row| {
        let runs = vec![(); row.repeats];
        let mut race = Race::new(row.title, row.repeats);
        race.enter_each(Team::Peer, row.call, &runs, |()| (row.theirs)());
        race.enter_each(Team::Graph, "Space", &runs, |()| (row.ours)());
        race.print();
    });
}

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).collect();
    if let [flag, job, scale] = &wanted[..]
        && flag == growth::CHILD
    {
        return growth::measure(job, scale);
    }
    let names = || RACES.iter().chain(&TABLES).map(|group| group.0);
    if !wanted.iter().all(|name| names().any(|known| known == name)) {
        eprintln!("the groups are: {}", names().collect::<Vec<_>>().join(" "));
        std::process::exit(2);
    }
    let is_wanted =
        |group: &&(&str, fn())| wanted.is_empty() || wanted.iter().any(|name| name == group.0);
    if RACES.iter().any(|group| is_wanted(&group)) {
        race::print_heading();
    }
    RACES.iter().chain(&TABLES).filter(is_wanted).for_each(|group| group.1());
}
