//! Runs Graphviz's `dot`, without a shell.

use std::io::{self, Seek, Write};
use std::process::Command;

use ladderwalk::board::Diagram;

use crate::Outcome;

const MISSING: &str = "this needs Graphviz, and its `dot` program was not found. Install it with \
    `apt install graphviz`, `brew install graphviz` or `winget install graphviz`, or write a .dot file";

pub fn render(diagram: &Diagram, format: &str) -> Outcome<Vec<u8>> {
    // From a file and not a pipe, so that neither side can be left waiting for the other.
    let mut source = tempfile::tempfile()?;
    source.write_all(diagram.to_string().as_bytes())?;
    source.rewind()?;
    let mut dot = Command::new("dot");
    let finished = dot.arg(format!("-T{format}")).stdin(source).output();
    let finished = finished.map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => MISSING.to_owned(),
        _ => format!("cannot start Graphviz's `dot`: {error}"),
    })?;
    if !finished.status.success() || finished.stdout.is_empty() {
        let complaint = String::from_utf8_lossy(&finished.stderr);
        return Err(
            format!("Graphviz drew nothing ({}): {}", finished.status, complaint.trim()).into()
        );
    }
    Ok(finished.stdout)
}
