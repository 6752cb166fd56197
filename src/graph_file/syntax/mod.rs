//! A parser for each format, and the choice among them.

mod cells;
mod dimacs;
mod dot;
mod dot_tokens;
mod graphml;
mod header;
mod lines;
mod node_link;
mod table;

pub(super) use header::is_unnamed_column;

use super::Format;
use super::draft::Draft;
use super::error::{Problem, Result};

/// How the first line begins in formats that would pass for a table.
const OTHER_FORMATS: [(&str, &str); 6] = [
    ("graph [", "GML"),
    ("creator \"", "GML"),
    ("*vertices", "Pajek's format"),
    ("*network", "Pajek's format"),
    ("%%matrixmarket", "a Matrix Market file"),
    ("nodedef>", "GDF"),
];

/// Gives the format in which it read the text. The `ends` are the names of two columns of a table.
pub(super) fn parse(
    name: &str,
    text: &str,
    format: Option<Format>,
    ends: Option<&[String; 2]>,
    draft: &mut Draft,
) -> Result<Format> {
    if text.contains('\0') {
        return Err(Problem::NotText);
    }
    if text.trim().is_empty() {
        return Err(Problem::Empty);
    }
    let format = format.map_or_else(|| detect(name, text), Ok)?;
    match format {
        Format::Table => table::parse(text, ends, draft),
        _ if ends.is_some() => {
            Err(Problem::Syntax(format!("this is {format}, and only a table has columns of ends")))
        }
        Format::Dot => dot::parse(text, draft),
        Format::GraphMl => graphml::parse(text, draft),
        Format::NodeLink => node_link::parse(text, draft),
        Format::Dimacs => dimacs::parse(text, draft),
    }?;
    Ok(format)
}

/// By how the text begins, and only then by how its name ends.
fn detect(name: &str, text: &str) -> Result<Format> {
    let extension =
        name.rsplit_once('.').map(|(_, extension)| extension.to_lowercase()).unwrap_or_default();
    let start = String::from_iter(text.trim_start().chars().take(20)).to_lowercase();
    if let Some((_, other)) = OTHER_FORMATS.iter().find(|(mark, _)| start.starts_with(mark)) {
        return Err(Problem::OtherFormat(other));
    }
    Ok(match &extension[..] {
        _ if dot::begins(text) => Format::Dot,
        _ if dimacs::begins(text) => Format::Dimacs,
        _ if ["<?", "<!", "<graphml", "<gexf"].iter().any(|mark| start.starts_with(mark)) => {
            Format::GraphMl
        }
        "csv" | "tsv" => Format::Table,
        _ if start.starts_with('{') => Format::NodeLink,
        "dot" | "gv" => Format::Dot,
        "gr" => Format::Dimacs,
        "graphml" | "xml" => Format::GraphMl,
        "json" => Format::NodeLink,
        _ => Format::Table,
    })
}
