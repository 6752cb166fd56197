//! `ladderwalk inspect`.

use std::io::Write;

use ladderwalk::formats::Loaded;
use serde::Serialize;

use crate::Outcome;
use crate::args::InspectArgs;
use crate::terminal::{Output, with_progress};
use crate::wording::{self, count, list};

#[derive(Serialize)]
struct Report<'a> {
    squares: u32,
    start: u32,
    nodes: usize,
    edges: usize,
    throws: Option<usize>,
    unreachable: Vec<u32>,
    traps: Vec<u32>,
    used_jumps: &'a [(u32, u32)],
    needed_jumps: &'a [(u32, u32)],
    never_taken_jumps: &'a [(u32, u32)],
    /// By square, from 0.
    throws_left: Vec<Option<usize>>,
    assumed: Vec<String>,
}

pub fn run(args: &InspectArgs, loaded: &Loaded, out: &mut Output) -> Outcome {
    let board = loaded.board();
    let found = with_progress("Inspecting", || board.inspect())?;
    let throws = found.throws_left(board.start());
    if args.json {
        return out.json_line(&Report {
            squares: board.squares(),
            start: board.start(),
            nodes: found.node_count(),
            edges: found.edge_count(),
            throws,
            unreachable: found.unreachable().collect(),
            traps: found.traps().collect(),
            used_jumps: found.used_jumps(),
            needed_jumps: found.needed_jumps(),
            never_taken_jumps: found.never_taken_jumps(),
            throws_left: (0..=board.squares()).map(|square| found.throws_left(square)).collect(),
            assumed: wording::assumptions(loaded),
        });
    }
    out.headline(format!(
        "The graph has {} and {}.",
        count(found.node_count(), "node"),
        count(found.edge_count(), "edge")
    ))?;
    writeln!(
        out,
        "Fewest throws: {}",
        throws.map_or("the board cannot be won".into(), |throws| throws.to_string())
    )?;
    writeln!(out, "Squares never rested on: {}", list(found.unreachable()))?;
    writeln!(out, "Traps, from which the goal cannot be reached: {}", list(found.traps()))?;
    for (name, jumps) in [
        ("on some best route", found.used_jumps()),
        ("on every best route", found.needed_jumps()),
        ("that can never be taken", found.never_taken_jumps()),
    ] {
        writeln!(out, "Jumps {name}: {}", list(jumps.iter().copied().map(wording::jump)))?;
    }
    Ok(())
}
