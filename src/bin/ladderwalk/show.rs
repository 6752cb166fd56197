//! `ladderwalk show`.

use std::io::Write;

use ladderwalk::formats::{Loaded, to_json, to_toml};

use crate::Outcome;
use crate::args::ShowArgs;
use crate::input::report_assumptions;
use crate::terminal::Output;

pub fn run(args: &ShowArgs, boards: &[Loaded], out: &mut Output) -> Outcome {
    report_assumptions(boards);
    for (number, loaded) in (1..).zip(boards) {
        if boards.len() > 1 && !args.json {
            writeln!(out, "{}# Board {number}", if number > 1 { "\n" } else { "" })?;
        }
        write!(
            out,
            "{}",
            if args.json { to_json(loaded.board()) } else { to_toml(loaded.board()) }
        )?;
    }
    Ok(())
}
