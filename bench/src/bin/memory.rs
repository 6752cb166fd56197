//! The peak of the heap, beside the peers.
//!
//! Counting slows every allocation, so this is a program of its own and times nothing.
//!
//! `cargo run --release --manifest-path bench/Cargo.toml --bin memory`

use grid_util::ValueGrid;
use ladderwalk::{Grid, Hierarchy};
use ladderwalk_bench::spaces;
use ladderwalk_bench::workloads::{for_fast_paths, roads, without_loops_or_zeros};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// How far the heap rises during `run`, and how much of that its answer keeps.
fn measure<T>(run: impl FnOnce() -> T) -> (usize, usize) {
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    let _answer = run();
    (HEAP.peak_usage() - before, HEAP.current_usage() - before)
}

fn show(bytes: usize) -> String {
    match bytes as f64 / 1024.0 {
        kibibytes @ ..1024.0 => format!("{kibibytes:.1} KiB"),
        kibibytes => format!("{:.1} MiB", kibibytes / 1024.0),
    }
}

fn main() {
    println!("| Workload | Peer | ladderwalk |\n|---|---|---|");
    spaces::each_row(|row| {
        let [theirs, ours] = [row.theirs, row.ours].map(|run| show(measure(run).0));
        println!("| {} | {theirs} | {ours} |", row.title);
    });
    let walls = |x, y| (x * 7 + y * 3) % 11 != 0;
    let theirs = measure(|| grid_pathfinding::PathingGrid::new(512, 512, false));
    let ours = measure(|| Grid::new(512, 512, walls));
    println!(
        "| A tile map of 512×512, beside grid_pathfinding | {} | {} |",
        show(theirs.1),
        show(ours.1)
    );
    for (name, graph) in roads().iter().flatten().skip(1) {
        let graph = without_loops_or_zeros(graph);
        let input = for_fast_paths(&graph);
        let (theirs, ours) = (
            measure(|| fast_paths::prepare(&input)),
            measure(|| Hierarchy::new(&graph, |e| *e.weight())),
        );
        println!("| {name}: preparing a hierarchy | {} | {} |", show(theirs.0), show(ours.0));
        println!("| {name}: the index | {} | {} |", show(theirs.1), show(ours.1));
    }
}
