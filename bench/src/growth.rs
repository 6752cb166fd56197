//! Time and peak memory at one and ten times each workload's size.
//!
//! Each measurement has a process of its own. The memory is how far its peak resident size rises
//! during the first run, which Linux tells; the input is not counted.

use std::process::Command;

use ladderwalk::board::Board;
use ladderwalk::game::{Game, Turn};
use ladderwalk::{Grid, Hierarchy, Search, Snapshot, formats};
use ladderwalk_bench::models::Floor;
use petgraph::graph::{DiGraph, NodeIndex};

use crate::race::{median, show, time};
use crate::workloads::{
    Random, board, fractional, grid, n, near_pairs, random_graph, with_negatives,
};

#[path = "../../examples/games/in_a_row.rs"]
#[allow(dead_code, reason = "the example uses the rest")]
mod in_a_row;
use in_a_row::InARow;

pub const CHILD: &str = "--measure";

/// Each takes the scale, 1 or 10, and calls `report` once.
type Job = (&'static str, fn(u32));

const JOBS: &[Job] = &[
    ("Tree, grid of 10⁶", |scale| tree(&square(1_000_000 * scale, 100))),
    ("Tree, grid of 10⁶, `f64`", |scale| tree(&fractional(&square(1_000_000 * scale, 100)))),
    ("Tree, 10⁶ random nodes", |scale| tree(&random_graph(1_000_000 * scale, 1))),
    ("BFS, grid of 10⁶", |scale| bfs(&square(1_000_000 * scale, 100))),
    ("BFS, 10⁶ random nodes", |scale| bfs(&random_graph(1_000_000 * scale, 1))),
    ("`Snapshot::new`, grid of 10⁶", |scale| {
        on(square(1_000_000 * scale, 100), |graph| Snapshot::new(graph, |e| *e.weight()))
    }),
    ("10,000 short queries, grid of 10³", |scale| short_queries(1000 * scale)),
    ("10,000 short queries, grid of 10⁶", |scale| short_queries(1_000_000 * scale)),
    ("Negative costs, grid of 10⁵", |scale| {
        negative(&with_negatives(&square(100_000 * scale, 100), 100))
    }),
    ("Negative costs, 10⁵ random nodes", |scale| {
        negative(&with_negatives(&random_graph(100_000 * scale, 1), 1000))
    }),
    ("Negative costs, 10-wide strip of 50,000", |scale| {
        negative(&with_negatives(&grid(10, 5000 * scale, 100), 100))
    }),
    ("Negative cycle, far corner of a grid of 22,500", |scale| {
        let mut graph = with_negatives(&square(22_500 * scale, 100), 100);
        graph.add_edge(n(graph.node_count() - 1), n(graph.node_count() - 2), -1000.0);
        report(|| Search::weighted(&graph, |e| *e.weight()).negative_cycle(n(0)));
    }),
    ("100 best paths, grid of 10⁴", |scale| {
        on(square(10_000 * scale, 1_000_000), |graph| {
            Search::weighted(graph, |e| *e.weight())
                .ranked(n(0), n(graph.node_count() - 1))
                .take(100)
                .count()
        });
    }),
    ("`Grid::new`, 10⁶ cells", |scale| report(|| scattered(1_000_000 * scale))),
    ("`Grid::path`, corner to corner of 10⁶ cells, a fifth closed", |scale| {
        on(scattered(1_000_000 * scale), |grid| {
            grid.path((0, 0), (grid.width() - 1, grid.height() - 1))
                .expect("no error")
                .expect("a path")
        })
    }),
    ("10,000 short paths on an empty `Grid` of 10⁶", |scale| {
        let side = (1_000_000 * scale).isqrt();
        let cell = |node: NodeIndex| (node.index() as u32 % side, node.index() as u32 / side);
        on(
            (Grid::new(side, side, |_, _| true).expect("a grid"), near_pairs(side, 10_000)),
            |(grid, pairs)| {
                pairs.iter().filter_map(|&(from, to)| grid.path(cell(from), cell(to)).ok()).count()
            },
        )
    }),
    ("1,000 paths on a `Hierarchy`, grid of 3·10⁴", |scale| {
        let graph = square(30_000 * scale, 100);
        let (index, pairs) = (
            Hierarchy::new(&graph, |e| *e.weight()).expect("valid costs"),
            crate::workloads::random_pairs(&graph, 1000),
        );
        on(index, move |index| {
            pairs.iter().filter(|&&(from, to)| index.path(from, to).is_ok()).count()
        })
    }),
    ("`Hierarchy::new`, grid of 3·10⁴", |scale| {
        on(square(30_000 * scale, 100), |graph| Hierarchy::new(graph, |e| *e.weight()))
    }),
    (
        "`minimax` with its `from_fn`, Connect Four on 5×3, then 5×4, which is 25 times the size",
        |scale| {
            on(InARow { width: 5, height: 3 + scale / 10, length: 4, has_gravity: true }, |rules| {
                rules.solve([0, 0]).expect("a solution")
            })
        },
    ),
    ("`least_cost`, slippery floor of 10⁵ cells", |scale| {
        let side = f64::from(100_000 * scale).sqrt() as u32;
        on(Floor::new(side, 2).model(), |model| crate::play::solve(model, false))
    }),
    ("`minimax`, taking 1 to 3 of 10⁵ stones", |scale| {
        let moves = |&(left, mine): &(u32, bool)| {
            (1..=left.min(3)).map(move |taken| ((), (left - taken, !mine)))
        };
        let game =
            Game::from_fn((100_000 * scale, true), moves, |&state| state == (0, false), usize::MAX)
                .expect("a game");
        report(|| {
            game.minimax(
                |state| if state.1 { Turn::Player } else { Turn::Opponent },
                |&state| state == (0, true),
            )
        });
    }),
    ("`compile`, 10⁶ squares", |scale| on(near(1_000_000 * scale), Board::compile)),
    ("`solve`, 10⁶ squares", |scale| {
        on(near(1_000_000 * scale).compile().expect("a game"), |game| game.solve())
    }),
    ("`inspect` with its `compile`, 10⁶ squares", |scale| {
        on(near(1_000_000 * scale), Board::inspect)
    }),
    ("`fewest_throws`, 10⁷ squares", |scale| on(near(10_000_000 * scale), Board::fewest_throws)),
    ("`stats`, 10⁵ squares, near jumps", |scale| {
        on(near(100_000 * scale), |board| board.stats().expect("statistics"))
    }),
    ("`stats`, 10⁵ squares, 500 far jumps", |scale| {
        on(board(100_000, 500 * scale, 100_000, 1), |board| board.stats().expect("statistics"))
    }),
    ("Reading 10⁵ jumps, CSV", |scale| {
        read(scale, |board| {
            board.jumps().iter().map(|(from, to)| format!("{from},{to}\n")).collect()
        })
    }),
    ("Reading 10⁵ jumps, a literal", |scale| {
        read(scale, |board| format!("const jumps = {:?};", board.jumps()))
    }),
    ("Reading 10⁵ jumps, JSON", |scale| read(scale, formats::to_json)),
    ("Reading 10⁵ jumps, TOML", |scale| read(scale, formats::to_toml)),
];

fn square(nodes: u32, most: u32) -> DiGraph<(), u32> {
    grid(nodes.isqrt(), nodes.isqrt(), most)
}

/// A square map with a fifth of its cells closed at random, and its first row and last column open.
fn scattered(cells: u32) -> Grid {
    let (side, mut random) = (cells.isqrt(), Random(1));
    Grid::new(side, side, |x, y| y == 0 || x == side - 1 || !random.one_in(5)).expect("a grid")
}

fn near(squares: u32) -> Board {
    board(squares, squares / 20, 20, 1)
}

fn on<I, T>(input: I, run: impl Fn(&I) -> T) {
    report(|| run(&input));
}

fn tree<C: ladderwalk::Cost>(graph: &DiGraph<(), C>) {
    report(|| Search::weighted(graph, |e| *e.weight()).tree(n(0)));
}

fn bfs(graph: &DiGraph<(), u32>) {
    report(|| Search::hops(graph).tree(n(0)));
}

fn negative(graph: &DiGraph<(), f64>) {
    report(|| Search::weighted(graph, |e| *e.weight()).bellman_ford(n(0)));
}

fn short_queries(nodes: u32) {
    let (graph, pairs) = (square(nodes, 100), near_pairs(nodes.isqrt(), 10_000));
    let mut search = Search::weighted(&graph, |e| *e.weight());
    report(|| pairs.iter().filter_map(|&(from, to)| search.bidirectional(from, to).ok()).count());
}

fn read(scale: u32, write: fn(&Board) -> String) {
    let board = near(2_000_000 * scale);
    let (reader, text) = (formats::Reader::new().squares(board.squares()), write(&board));
    report(|| reader.read([("", &text)]).expect("a board"));
}

fn kibibytes(field: &str) -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status
        .lines()
        .find_map(|line| line.strip_prefix(field)?.trim_end_matches("kB").trim().parse().ok())
}

fn report<T>(mut run: impl FnMut() -> T) {
    // Writing 5 resets the peak.
    let before =
        std::fs::write("/proc/self/clear_refs", "5").ok().and_then(|()| kibibytes("VmRSS:"));
    let mut seconds = vec![time(&mut run).0];
    let rise = before.zip(kibibytes("VmHWM:")).map_or(f64::NAN, |(before, peak)| peak - before);
    seconds.extend((0..if seconds[0] < 1.0 { 6 } else { 2 }).map(|_| time(&mut run).0));
    println!("{} {}", median(&seconds), rise / 1024.0);
}

pub fn measure(job: &str, scale: &str) {
    JOBS.iter().find(|known| known.0 == job).expect("a job").1(scale.parse().expect("a scale"));
}

pub fn table() {
    println!(
        "\n| Workload | Time | At 10 times the size | Memory | At 10 times the size |\n|---|---|---|---|---|"
    );
    for (job, _) in JOBS {
        let [(time, memory), (later_time, later_memory)] = ["1", "10"].map(|scale| {
            let mut child = Command::new(std::env::current_exe().expect("this program"));
            // A fixed threshold keeps glibc from reusing what building the input has freed.
            let output = child
                .args([CHILD, job, scale])
                .env("MALLOC_MMAP_THRESHOLD_", "131072")
                .output()
                .expect("a child");
            let reply = String::from_utf8_lossy(&output.stdout);
            let numbers: Vec<f64> = reply.split_whitespace().flat_map(str::parse).collect();
            assert_eq!(numbers.len(), 2, "{job}: {}", String::from_utf8_lossy(&output.stderr));
            (numbers[0], numbers[1])
        });
        let (slower, larger) = (later_time / time, later_memory / memory);
        let larger = if memory < 0.5 { String::new() } else { format!(", {larger:.1}×") };
        println!(
            "| {job} | {} | {}, {slower:.1}× | {memory:.1} MiB | {later_memory:.1} MiB{larger} |",
            show(time),
            show(later_time)
        );
    }
}
