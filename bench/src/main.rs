//! Races ladderwalk against its peers and prints Markdown tables.
//!
//! `cargo run --release --manifest-path bench/Cargo.toml [GROUP...]`

mod boards;
mod boost;
mod builds;
mod chance;
mod changes;
mod everyday;
mod explorer;
mod files;
mod grids;
mod growth;
mod hierarchy;
mod negative;
mod play;
mod queries;
mod race;
mod routes;
mod threads;
mod trees;
mod two_costs;
mod units;

#[path = "../../examples/readers/moving_ai.rs"]
#[allow(dead_code, reason = "the tests check the published lengths")]
mod moving_ai;

use std::task::Poll;

use ladderwalk::{Path, Space};
use ladderwalk_bench::{spaces, workloads};
use race::{Race, Team};

const RACES: &[(&str, fn())] = &[
    ("trees", trees::large),
    ("bfs", trees::breadth_first),
    ("queries", queries::short),
    ("everyday", everyday::all),
    ("negative", negative::trees),
    ("ranked", queries::ranked),
    ("two-costs", two_costs::all),
    ("all-pairs", negative::all_pairs),
    ("small", queries::small),
    ("real", queries::real),
    ("boards", boards::all),
    ("spaces", race_spaces),
    ("grids", grids::all),
    ("units", units::all),
    ("fields", units::fields),
    ("hierarchy", hierarchy::all),
    ("changes", changes::all),
    ("routes", routes::all),
    ("play", play::all),
    ("chance", chance::all),
];
const TABLES: [(&str, fn()); 6] = [
    ("storm", play::storm),
    ("threads", threads::table),
    ("growth", growth::table),
    ("files", files::table),
    ("explorer", explorer::table),
    ("builds", builds::table),
];

fn race_spaces() {
    spaces::each_row(|row| {
        let runs = vec![(); row.repeats];
        let mut race = Race::new(row.title, row.repeats);
        race.enter_each(Team::Peer, row.call, &runs, |()| (row.theirs)());
        race.enter_each(Team::Graph, "Space", &runs, |()| (row.ours)());
        race.print();
    });
    paused();
}

/// A search that is advanced a little at a time, against the same in one call.
fn paused() {
    const SIDE: i32 = 500;
    let mut random = workloads::Random(1);
    let map: Vec<_> = (0..SIDE * SIDE).map(|_| random.between(1, 9)).collect();
    let steps = |&(x, y): &(i32, i32)| {
        let around = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)].into_iter();
        let on_map = around.filter(|(x, y)| (0..SIDE).contains(x) && (0..SIDE).contains(y));
        on_map.map(|(x, y)| ((x, y), map[(y * SIDE + x) as usize]))
    };
    let estimate = |&(x, y): &(i32, i32)| (2 * (SIDE - 1) - x - y) as u32;
    let (space, is_goal) = (|| Space::weighted((0, 0), steps), |at: &(i32, i32)| estimate(at) == 0);
    let cost = |path: Option<Path<u32, _, _>>| path.map(|path| path.cost().into());
    let mut race = Race::new("A* on a 500×500 map, 100 expansions at a time", 1);
    race.enter(
        Team::Peer,
        "our own `astar`",
        || space().astar(is_goal, estimate).expect("no error"),
        cost,
    );
    let in_steps = || {
        let mut running = space().start_astar(is_goal, estimate);
        loop {
            if let Poll::Ready(path) = running.advance(100).expect("no error") {
                return path;
            }
        }
    };
    race.enter(Team::Graph, "advance", in_steps, cost);
    race.print();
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
