//! `ladderwalk path`.

mod report;
mod search;
mod sums;

use std::path::PathBuf;

use clap::{ArgGroup, Args, ValueHint, value_parser};
use report::Report;
use search::{Map, Want};

use crate::file::check_not_an_input;
use crate::graph::{FileArgs, with_advice};
use crate::input::printable;
use crate::terminal::{Output, with_progress};
use crate::{Outcome, graphviz};

#[derive(Args)]
#[command(allow_negative_numbers = true, group = ArgGroup::new("kind").requires("to"))]
pub struct PathArgs {
    #[command(flatten)]
    file: FileArgs,
    /// The node to start at: its id, or a label or name that it alone has
    from: String,
    /// The node to reach [default: list the cost of every node]
    to: Option<String>,
    /// Stop at this node on the way; repeat it for more stops, in order
    #[arg(long, value_name = "NODE", group = "kind")]
    via: Vec<String>,
    /// Keep off this node; it may be repeated
    #[arg(long, value_name = "NODE")]
    avoid: Vec<String>,
    /// The column or attribute that holds each edge's cost [default: the only number, if it is named as a cost]
    #[arg(long, value_name = "NAME")]
    cost: Option<String>,
    /// Count edges, whatever numbers they carry
    #[arg(long, conflicts_with = "cost")]
    hops: bool,
    /// List all the cheapest paths
    #[arg(long, group = "kind")]
    all: bool,
    /// List the K cheapest loopless paths
    #[arg(long, value_name = "K", group = "kind", value_parser = value_parser!(u32).range(1..=1_000_000))]
    top: Option<u32>,
    /// List up to K routes that a person would call different
    #[arg(long, value_name = "K", group = "kind", value_parser = value_parser!(u32).range(1..=1_000_000))]
    alternatives: Option<u32>,
    /// Find the dearest path, where no cycle lies between the two nodes
    #[arg(long, group = "kind")]
    longest: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Also draw the answer: to a .dot or .gv file, or through Graphviz to .svg, .png or .pdf
    #[arg(short, long, value_name = "PICTURE", requires = "to", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
}

pub fn run(args: &PathArgs, out: &mut Output) -> Outcome {
    let in_picture =
        |error| format!("{}: {error}", args.output.as_deref().map(printable).unwrap_or_default());
    if let Some(picture) = &args.output {
        graphviz::format_of(picture)
            .and_then(|_| check_not_an_input(picture, [&args.file.file]))
            .map_err(in_picture)?;
    }
    let file = args.file.load()?;
    let nodes = |names: &mut dyn Iterator<Item = &String>| {
        names.map(|name| file.node(name)).collect::<Result<Vec<_>, _>>()
    };
    let stops = nodes(&mut [&args.from].into_iter().chain(&args.via).chain(&args.to))?;
    let avoided = nodes(&mut args.avoid.iter())?;
    let cost = match &args.cost {
        None if !args.hops => file.cost_name().map_err(with_advice)?,
        chosen => chosen.as_deref(),
    };
    let graph = cost
        .map_or_else(|| Ok(file.graph_by_hops()), |name| file.graph_by(name))
        .map_err(with_advice)?;
    let map = Map::new(&file, &graph, &avoided, &stops)?;
    let report = Report { file: &file, graph: &graph, cost, is_json: args.json };
    if args.to.is_none() {
        return report.costs(stops[0], &with_progress("Searching", || map.tree(stops[0]))?, out);
    }
    let want = match (args.top, args.alternatives) {
        (Some(count), _) => Want::Top(count as usize),
        (_, Some(count)) => Want::Alternatives(count as usize),
        _ if args.all => Want::All,
        _ if args.longest => Want::Longest,
        _ => Want::Cheapest,
    };
    let paths = with_progress("Searching", || map.paths(&stops, want))?;
    if let Some(picture) = &args.output {
        with_progress("Drawing", || graphviz::save(&file.dot(&graph, &paths), picture))
            .map_err(in_picture)?;
    }
    let obstacle = paths.is_empty().then(|| map.direction_in_the_way(&stops)).flatten();
    report.paths(&stops, &paths, want, obstacle, out)
}
