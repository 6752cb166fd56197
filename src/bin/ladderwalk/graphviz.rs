//! Runs Graphviz's `dot`, without a shell.

use std::fmt::Display;
use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::Command;

use crate::Outcome;
use crate::file::write_whole;
use crate::terminal::as_text;

const MISSING: &str = "this needs Graphviz, and its `dot` program was not found. Install it with \
    `apt install graphviz`, `brew install graphviz` or `winget install graphviz`, or write a .dot file";

/// What Graphviz is to make for a file of this name, or `None` if it holds the DOT itself.
pub fn format_of(file: &Path) -> Outcome<Option<String>> {
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match extension.as_str() {
        "dot" | "gv" => Ok(None),
        "svg" | "png" | "pdf" => Ok(Some(extension)),
        _ => Err("the name must end in .dot, .gv, .svg, .png or .pdf".into()),
    }
}

pub fn save(diagram: &impl Display, file: &Path) -> Outcome {
    match format_of(file)? {
        None => write_whole(file, |out| Ok(write!(out, "{diagram}")?)),
        Some(format) => write_whole(file, |out| Ok(out.write_all(&render(diagram, &format)?)?)),
    }
}

fn render(diagram: &impl Display, format: &str) -> Outcome<Vec<u8>> {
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
        return Err(format!(
            "Graphviz drew nothing ({}): {}",
            finished.status,
            as_text(complaint.trim())
        )
        .into());
    }
    Ok(finished.stdout)
}
