//! `ladderwalk dot`.

use std::io::Write;
use std::path::Path;

use clap::CommandFactory;
use clap::error::ErrorKind;
use ladderwalk::board::{Diagram, View};
use ladderwalk::formats::Loaded;

use crate::args::{Cli, DotArgs};
use crate::file::check_not_an_input;
use crate::input::{printable, report_assumptions};
use crate::terminal::{Colour, Output, report, with_progress};
use crate::{Outcome, graphviz};

pub fn run(args: &DotArgs, boards: &[Loaded], out: &mut Output) -> Outcome {
    if args.heat && args.view != View::Board {
        Cli::command()
            .error(ErrorKind::ArgumentConflict, "--heat shades the board view, and no other")
            .exit();
    }
    let file = args.output.as_deref().filter(|&file| file != Path::new("-"));
    if file.is_some() && boards.len() > 1 {
        return Err(format!(
            "there are {} boards, and a file holds one picture; leave out -o",
            boards.len()
        )
        .into());
    }
    if let Some(file) = file {
        check_not_an_input(file, &args.board.sources)
            .map_err(|error| format!("{}: {error}", printable(file)))?;
    }
    for loaded in boards {
        let board = loaded.board();
        let diagram = with_progress("Drawing", || {
            if args.heat { board.heat_map() } else { board.diagram(args.view, args.objective.by) }
        })?;
        report_assumptions(std::slice::from_ref(loaded));
        match file {
            Some(file) => with_progress("Writing", || save(&diagram, file))
                .map_err(|error| format!("{}: {error}", printable(file)))?,
            None => {
                write!(out, "{diagram}")?;
                warn_if_too_large(&diagram);
            }
        }
    }
    Ok(())
}

fn warn_if_too_large(diagram: &Diagram) {
    if let Err(error) = diagram.check_drawable() {
        report(Colour::Bold, "note", format!("as a picture, {error}"));
    }
}

fn save(diagram: &Diagram, file: &Path) -> Outcome {
    if graphviz::format_of(file)?.is_some() {
        diagram.check_drawable()?;
    }
    graphviz::save(diagram, file)?;
    warn_if_too_large(diagram);
    Ok(())
}
