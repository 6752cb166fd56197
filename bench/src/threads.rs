//! The calls of the `rayon` feature against their one-thread twins.

use ladderwalk::{Error, Path, Search, Snapshot};

use crate::race::Team::{Graph, Peer};
use crate::race::{Race, show};
use crate::trees::total;
use crate::workloads::{grid, n, near_pairs, random_graph};

pub fn table() {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    println!("\n| Workload | One thread | {threads} threads | Gain |\n|---|---|---|---|");

    let graph = random_graph(2000, 1);
    let search = || Search::weighted(&graph, |e| *e.weight());
    let row = |table: Result<ladderwalk::search::AllPairs<u32>, Error>| {
        let table = table.expect("a table");
        total(graph.node_indices().filter_map(|from| table.cost(from, n(1))))
    };
    let mut race = Race::new("", 1);
    race.enter(Peer, "all_pairs", || search().all_pairs(), row);
    race.enter(Graph, "par_all_pairs", || search().par_all_pairs(), row);
    print("All pairs, 2000 random nodes", race);

    let snapshot = Snapshot::new(&grid(1000, 1000, 100), |e| *e.weight()).expect("valid costs");
    let (mut search, queries) = (snapshot.search(), near_pairs(1000, 20_000));
    let costs = |paths: Vec<Result<Option<Path<u32>>, Error>>| {
        total(paths.into_iter().flatten().flatten().map(|path| path.cost()))
    };
    let mut race = Race::new("", 1);
    race.enter(
        Peer,
        "path",
        || queries.iter().map(|&(from, to)| search.path(from, to)).collect(),
        costs,
    );
    race.enter(Graph, "par_paths", || snapshot.search().par_paths(&queries), costs);
    print("20,000 short queries on a `Snapshot` of the grid", race);
}

fn print(title: &str, mut race: Race) {
    race.run();
    let [one, many] = [Peer, Graph].map(|team| race.best(team).expect("a contender").1);
    println!("| {title} | {} | {} | **{:.2}×** |", show(one), show(many), one / many);
}
