//! Finds the boards that the command line names.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use ladderwalk::board::Board;
use ladderwalk::formats::{self, Loaded, MAX_BYTES, Reader};

use crate::args::BoardArgs;
use crate::terminal::{Colour, as_text, report, with_progress};
use crate::{Outcome, wording};

pub fn load(args: &BoardArgs) -> Outcome<Vec<Loaded>> {
    let files = args.sources.iter().map(|source| fetch(source)).collect::<Outcome<Vec<_>>>()?;
    let (mut reader, rules) = (Reader::new(), &args.rules);
    macro_rules! apply {
        ($($setter:ident: $value:expr),*) => {$(
            if let Some(value) = $value {
                reader = reader.$setter(value);
            }
        )*};
    }
    apply!(format: args.format, squares: rules.squares, columns: rules.columns, start: args.start);
    apply!(dice: rules.die.clone(), overshoot: rules.overshoot, chain: rules.chain);
    apply!(again: rules.again.map(|again| again.0), optional_ladders: rules.optional_ladders);
    apply!(enter: rules.enter.clone().map(|totals| totals.0), skip: rules.skip.clone().map(|squares| squares.0));
    Ok(with_progress("Reading", || reader.read(files)).map_err(|error| format!("{error:#}"))?)
}

/// Tells on standard error what was assumed, once for boards in a row of which the same was.
pub fn report_assumptions(boards: &[Loaded]) {
    for same in boards.chunk_by(|a, b| a.assumptions() == b.assumptions()) {
        if !same[0].assumptions().is_empty() {
            report(Colour::Bold, "assumed", wording::assumptions(&same[0]).join("; "));
        }
    }
}

/// A source's name for messages, and its content. A file wins over a built-in board of its name.
fn fetch(source: &Path) -> Outcome<(String, Vec<u8>)> {
    let name = printable(source);
    if name == "-" {
        return Ok(("standard input".into(), read_within_limit(io::stdin().lock())?));
    }
    match (File::open(source).and_then(read_within_limit), Board::built_in(&name.to_lowercase())) {
        (Ok(content), _) => Ok((name, content)),
        (Err(_), Some(board)) if !source.is_file() => Ok((name, formats::to_json(&board).into())),
        (Err(error), _) if error.kind() == io::ErrorKind::NotFound => {
            Err(format!("{name}: no such file or built-in board; {}", hint(&name)).into())
        }
        (Err(error), _) => Err(format!("{name}: {error}").into()),
    }
}

/// One byte past the limit is enough for the library to refuse it.
fn read_within_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let mut content = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut content)?;
    Ok(content)
}

fn hint(name: &str) -> String {
    let scored = Board::built_in_names()
        .map(|known| (strsim::jaro_winkler(&name.to_lowercase(), known), known));
    match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((likeness, known)) if likeness > 0.8 => format!("did you mean {known}?"),
        _ => format!(
            "the built-in boards are {}",
            Board::built_in_names().collect::<Vec<_>>().join(", ")
        ),
    }
}

/// A path that cannot send control codes to a terminal.
pub fn printable(path: &Path) -> String {
    as_text(&path.to_string_lossy())
}
