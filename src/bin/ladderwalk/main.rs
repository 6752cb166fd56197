//! The `ladderwalk` command: a thin shell over the library.

mod args;
mod dot;
mod explore;
mod file;
mod graph;
mod graphviz;
mod input;
mod inspect;
mod path;
mod show;
mod solve;
mod stats;
mod terminal;
mod wording;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use ladderwalk::formats::Loaded;

use args::{Cli, Command};
use terminal::{Colour, Output};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

fn main() -> ExitCode {
    let mut out = Output::new();
    let outcome = match Cli::try_parse() {
        Ok(cli) => run(&cli.command, &mut out).and_then(|()| Ok(out.flush()?)),
        Err(misuse) if misuse.use_stderr() => misuse.exit(),
        // This is the help or the version, and `exit` would not tell if it could not be written.
        Err(help) => help.print().map_err(|error| {
            io::Error::new(error.kind(), format!("cannot write the output: {error}")).into()
        }),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    // A reader such as `head` has all that it wants.
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    terminal::report(Colour::Error, "error", error);
    ExitCode::FAILURE
}

fn run(command: &Command, out: &mut Output) -> Outcome {
    match command {
        Command::Solve(args) => {
            let boards = input::load(&args.board)?;
            if args.bare {
                input::report_assumptions(&boards);
            }
            each_board(&boards, args.json || args.bare, out, |loaded, out| {
                solve::run(args, loaded, out)
            })
        }
        Command::Inspect(args) => {
            each_board(&input::load(&args.board)?, args.json, out, |loaded, out| {
                inspect::run(args, loaded, out)
            })
        }
        Command::Stats(args) => {
            each_board(&input::load(&args.board)?, args.json, out, |loaded, out| {
                stats::run(args, loaded, out)
            })
        }
        Command::Dot(args) => dot::run(args, &input::load(&args.board)?, out),
        Command::Show(args) => show::run(args, &input::load(&args.board)?, out),
        Command::Explore(args) => explore::run(args, out),
        Command::Graph(args) => graph::run(args, out),
        Command::Path(args) => path::run(args, out),
        Command::Completions { shell } => {
            // Through a buffer, because the generator panics if it cannot write.
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "ladderwalk", &mut script);
            Ok(out.write_all(&script)?)
        }
    }
}

/// Answers for each board. People get the rules in force above each answer.
fn each_board(
    boards: &[Loaded],
    is_for_programs: bool,
    out: &mut Output,
    answer: impl Fn(&Loaded, &mut Output) -> Outcome,
) -> Outcome {
    for (number, loaded) in (1..).zip(boards) {
        if !is_for_programs {
            let gap = if number > 1 { "\n" } else { "" };
            let place = if boards.len() > 1 { format!(" {number}") } else { String::new() };
            writeln!(out, "{gap}{}", wording::rules(loaded, &place))?;
        }
        answer(loaded, out)?;
    }
    Ok(())
}
