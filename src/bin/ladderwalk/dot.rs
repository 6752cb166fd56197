//! `ladderwalk dot`.

use std::io::{BufWriter, Write};
use std::path::Path;

use clap::CommandFactory;
use clap::error::ErrorKind;
use ladderwalk::board::{Diagram, View};
use ladderwalk::formats::Loaded;

use crate::args::{Cli, DotArgs};
use crate::input::printable;
use crate::terminal::{Colour, Output, report, with_progress};
use crate::{Outcome, graphviz, wording};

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
    for loaded in boards {
        let board = loaded.board();
        let diagram = with_progress("Drawing", || {
            if args.heat { board.heat_map() } else { board.diagram(args.view, args.objective.by) }
        })?;
        if !loaded.assumptions().is_empty() {
            report(Colour::Bold, "assumed", wording::assumptions(loaded).join("; "));
        }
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

/// Writes beside the file and then renames, so that a failure leaves it as it was.
fn save(diagram: &Diagram, file: &Path) -> Outcome {
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if !["dot", "gv", "svg", "png", "pdf"].contains(&extension.as_str()) {
        return Err("the name must end in .dot, .gv, .svg, .png or .pdf".into());
    }
    // Through a symbolic link, not over it.
    let file = file.canonicalize().unwrap_or_else(|_| file.to_owned());
    let folder =
        file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Made as any new file would be, and not private as a temporary file is.
    let create = |path: &Path| std::fs::File::create_new(path);
    let draft = tempfile::Builder::new()
        .make_in(folder, create)
        .map_err(|error| format!("cannot write there: {}", error.kind()))?;
    if ["dot", "gv"].contains(&extension.as_str()) {
        let mut writer = BufWriter::new(draft.as_file());
        write!(writer, "{diagram}").and_then(|()| writer.flush())?;
        warn_if_too_large(diagram);
    } else {
        diagram.check_drawable()?;
        graphviz::render(diagram, &extension, draft.as_file().try_clone()?)?;
    }
    if let Ok(old) = file.metadata() {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.persist(&file).map_err(|error| error.error)?;
    Ok(())
}
