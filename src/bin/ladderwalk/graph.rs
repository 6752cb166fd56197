//! `ladderwalk graph`, and the reading of a graph file for any command.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};
use ladderwalk::graph_file::{Format, GraphFile, Problem, ReadError, Reader};
use ladderwalk::petgraph::graph::NodeIndex;
use serde_json::json;

use crate::Outcome;
use crate::terminal::{Output, as_text, with_progress};
use crate::wording::count;

const FORMATS: [(&str, Format); 6] = [
    ("dot", Format::Dot),
    ("csv", Format::Table),
    ("table", Format::Table),
    ("graphml", Format::GraphMl),
    ("json", Format::NodeLink),
    ("dimacs", Format::Dimacs),
];
const READING: &str = "Reading a graph file";

#[derive(Args)]
pub struct GraphArgs {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    file: FileArgs,
}

#[derive(Args)]
pub struct FileArgs {
    /// The graph, or - for standard input
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub file: PathBuf,
    /// Read the file in this format [default: told from the content]
    #[arg(long, value_name = "NAME", ignore_case = true, help_heading = READING,
          value_parser = PossibleValuesParser::new(FORMATS.map(|format| format.0)).try_map(|word| format_named(&word)))]
    format: Option<Format>,
    #[command(flatten)]
    reading: ReadingArgs,
}

#[derive(Args)]
pub struct ReadingArgs {
    /// Let every edge lead both ways
    #[arg(long, help_heading = READING)]
    undirected: bool,
    /// The file's encoding, such as windows-1252 [default: UTF-8, or what the file says]
    #[arg(long, value_name = "LABEL", help_heading = READING)]
    encoding: Option<String>,
    /// The two columns of a table that hold the ends of each edge [default: from,to or source,target or the like]
    #[arg(long, value_name = "FROM,TO", value_parser = two_names, help_heading = READING)]
    ends: Option<[String; 2]>,
}

pub fn format_named(word: &str) -> Result<Format, &'static str> {
    let known = FORMATS.iter().find(|format| format.0.eq_ignore_ascii_case(word));
    known.map(|format| format.1).ok_or("this is no format of a graph file")
}

fn two_names(text: &str) -> Result<[String; 2], &'static str> {
    let (from, to) = text.split_once(',').ok_or("expected two names with a comma between")?;
    Ok([from, to].map(|name| name.trim().to_owned()))
}

impl FileArgs {
    pub fn load(&self) -> Outcome<GraphFile> {
        self.reading.load(&self.file, self.format)
    }
}

impl ReadingArgs {
    pub fn load(&self, file: &Path, format: Option<Format>) -> Outcome<GraphFile> {
        let mut reader = format.into_iter().fold(Reader::new(), Reader::format);
        reader = self.encoding.as_deref().into_iter().fold(reader, Reader::encoding);
        reader = self.ends.iter().fold(reader, |reader, [from, to]| reader.ends(from, to));
        reader = if self.undirected { reader.undirected() } else { reader };
        let read = || {
            if file == Path::new("-") {
                reader.read("standard input", io::stdin().lock())
            } else {
                reader.open(file)
            }
        };
        Ok(with_progress("Reading", read).map_err(with_advice)?)
    }
}

/// The message, and the flag that would help.
pub fn with_advice(error: ReadError) -> String {
    let advice = match error.problem() {
        Problem::BadByte { .. } => {
            "; save the file as UTF-8, or name its encoding, as in --encoding windows-1252"
        }
        Problem::UnknownEnds(_) => "; name them with --ends FROM,TO",
        Problem::UnclearCost(_) | Problem::UnknownCost { .. } => {
            "; choose with --cost NAME, or count edges with --hops"
        }
        Problem::BadCost { .. } => "; --hops would count edges instead",
        _ => "",
    };
    format!("{error}{advice}")
}

pub fn direction(file: &GraphFile) -> String {
    match file.one_way_count() {
        0 => "edges lead both ways".into(),
        all if all == file.edge_count() => "edges are one-way".into(),
        some => format!("{some} of the {} edges are one-way", file.edge_count()),
    }
}

pub fn run(args: &GraphArgs, out: &mut Output) -> Outcome {
    const NAMES_SHOWN: usize = 8;
    let file = args.file.load()?;
    let (numbers, cost) = (file.numbers(), file.cost_name());
    if args.json {
        let format = FORMATS.iter().find(|format| format.1 == file.format()).map(|format| format.0);
        return out.json_line(&json!({
            "format": format,
            "nodes": file.node_count(),
            "edges": file.edge_count(),
            "one_way": file.one_way_count(),
            "numbers": numbers,
            "by": cost.ok().map(|name| name.unwrap_or("hops")),
        }));
    }
    let (nodes, edges) = (count(file.node_count(), "node"), count(file.edge_count(), "edge"));
    out.headline(format!("{nodes} and {edges} ({}); {}", file.format(), direction(&file)))?;
    match cost {
        Ok(None) => writeln!(out, "Cost: hops, since the edges carry no numbers"),
        Ok(Some(name)) => writeln!(out, "Cost: {}", as_text(name)),
        Err(_) => writeln!(
            out,
            "Cost: choose with --hops, or --cost and one of: {}",
            as_text(&numbers.join(", "))
        ),
    }?;
    let names = (0..file.node_count().min(NAMES_SHOWN))
        .map(|node| as_text(file.name(NodeIndex::new(node))));
    let more = if file.node_count() > NAMES_SHOWN { ", …" } else { "" };
    if file.node_count() > 0 {
        writeln!(out, "Nodes: {}{more}", Vec::from_iter(names).join(", "))?;
    }
    Ok(())
}
