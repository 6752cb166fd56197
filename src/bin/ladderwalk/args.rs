//! The command line.

use std::path::PathBuf;

use clap::builder::{BoolishValueParser, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};
use ladderwalk::board::{Dice, Objective, Overshoot, View};
use ladderwalk::formats::Format;
use ladderwalk::game::Players;

use crate::explore::ExploreArgs;
use crate::graph::GraphArgs;
use crate::path::PathArgs;

const EXAMPLES: &str = "\
Examples:
  ladderwalk path roads.csv Bath Street -o trip.svg
  ladderwalk solve milton-bradley
  ladderwalk solve snakes.txt ladders.txt --die 2d6 --overshoot bounce
  echo '[[-1,-1],[-1,3]]' | ladderwalk solve - --bare
  ladderwalk dot milton-bradley -o board.svg
  ladderwalk stats milton-bradley --players 2

Exit status: 0 for an answer (\"no path\" is one), 1 for bad input, 2 for bad usage.";

/// Find paths in graph files; solve, inspect, draw and measure snakes-and-ladders boards
#[derive(Parser)]
#[command(name = "ladderwalk", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Find paths by name in a graph file: DOT, CSV, GraphML, node-link JSON or DIMACS
    #[command(
        after_help = "Examples:\n  ladderwalk path deps.dot server zlib -o why.svg\n  ladderwalk path roads.csv Bath Street --cost minutes --via Frome\n  ladderwalk path city.graphml 101 2750 --cost length --alternatives 3 --json"
    )]
    Path(PathArgs),
    /// Say what a graph file holds
    #[command(after_help = "Example:\n  ladderwalk graph deps.dot")]
    Graph(GraphArgs),
    /// Find a best route to the goal of a board
    #[command(
        after_help = "Examples:\n  ladderwalk solve milton-bradley --by pips --top 3\n  ladderwalk solve board.csv --squares 64 --from 20 --json"
    )]
    Solve(SolveArgs),
    /// Show the graph's size, its dead ends, and the jumps that matter
    #[command(after_help = "Example:\n  ladderwalk inspect techie-delight --chain")]
    Inspect(InspectArgs),
    /// Draw the board, its graph or its best routes with Graphviz
    #[command(
        after_help = "Examples:\n  ladderwalk dot milton-bradley -o board.png\n  ladderwalk dot milton-bradley --view graph > graph.dot"
    )]
    Dot(DotArgs),
    /// Write a page on which to walk through a board, or a game in a graph file, in a browser
    #[command(
        after_help = "Examples:\n  ladderwalk explore milton-bradley -o board.html\n  ladderwalk explore level.dot --start entrance --goal exit vault -o level.html"
    )]
    Explore(ExploreArgs),
    /// Compute how long a game takes
    #[command(after_help = "Example:\n  ladderwalk stats milton-bradley --players 4 --again 6")]
    Stats(StatsArgs),
    /// Print the board as it was read, with its flags applied, in the native form
    #[command(
        after_help = "Examples:\n  ladderwalk show pasted.txt\n  ladderwalk show milton-bradley --skip 19 > mine.toml"
    )]
    Show(ShowArgs),
    /// Print a script that completes this command in a shell
    #[command(
        after_help = "Example:\n  ladderwalk completions bash > ~/.local/share/bash-completion/completions/ladderwalk"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// A parser for one of the library's enums, which lists its words in help and completions.
macro_rules! one_of {
    ($type:ty: $($word:literal),*) => {
        PossibleValuesParser::new([$($word),*]).try_map(|word| word.parse::<$type>())
    };
}

#[derive(Args)]
pub struct BoardArgs {
    /// Files that make up the board, - for standard input, or a built-in board: milton-bradley,
    /// milton-bradley-48, techie-delight, leetcode-909, thirty-squares
    #[arg(value_name = "BOARD", required = true)]
    pub sources: Vec<PathBuf>,
    /// Read the files in this format [default: told from the content]
    #[arg(long, ignore_case = true, value_parser = one_of!(Format: "matrix", "moves", "pairs", "hackerrank", "baekjoon", "json", "toml"))]
    pub format: Option<Format>,
    /// The square to start on; 0 is off the board [default: 1, or 0 if a jump leaves 1]
    #[arg(long, value_name = "SQUARE", help_heading = RULES)]
    pub start: Option<u32>,
    #[command(flatten)]
    pub rules: RuleArgs,
}

#[derive(Args, Clone)]
pub struct RuleArgs {
    /// The number of squares [default: 100]
    #[arg(long, value_name = "N", help_heading = RULES)]
    pub squares: Option<u32>,
    /// The dice: 6, 2d6, listed faces 1,2,2,5 or weighted faces 1:0.3,2:0.7 [default: 6]
    #[arg(long, value_name = "DICE", alias = "dice", help_heading = RULES)]
    pub die: Option<Dice>,
    /// What a throw past the goal does [default: stay]
    #[arg(long, value_name = "RULE", ignore_case = true, help_heading = RULES, value_parser = one_of!(Overshoot: "stay", "win", "bounce"))]
    pub overshoot: Option<Overshoot>,
    /// Follow jump after jump; --chain=off overrides a file
    #[arg(long, value_name = "on|off", num_args = 0..=1, require_equals = true, default_missing_value = "on",
          hide_possible_values = true, value_parser = BoolishValueParser::new(), help_heading = RULES)]
    pub chain: Option<bool>,
    /// The total that throws again in the same turn [default: none]
    #[arg(long, value_name = "TOTAL", value_parser = again, help_heading = RULES)]
    pub again: Option<Again>,
    /// The only totals that leave the start square, such as 1,6 [default: any]
    #[arg(long, value_name = "TOTALS", value_parser = numbers, help_heading = RULES)]
    pub enter: Option<Numbers>,
    /// The squares on which the next turn is lost, such as 19,31 [default: none]
    #[arg(long, value_name = "SQUARES", value_parser = numbers, help_heading = RULES)]
    pub skip: Option<Numbers>,
    /// A token may stay on a ladder's foot; --optional-ladders=off overrides a file
    #[arg(long, value_name = "on|off", num_args = 0..=1, require_equals = true, default_missing_value = "on",
          hide_possible_values = true, value_parser = BoolishValueParser::new(), help_heading = RULES)]
    pub optional_ladders: Option<bool>,
    /// The number of squares in a row of a picture [default: about square]
    #[arg(long, value_name = "N", help_heading = RULES)]
    pub columns: Option<u32>,
}

const RULES: &str = "Rules (these override the files)";

#[derive(Clone, Copy)]
pub struct Again(pub Option<u32>);

fn again(text: &str) -> Result<Again, &'static str> {
    if text.eq_ignore_ascii_case("none") {
        return Ok(Again(None));
    }
    text.parse().map(|total| Again(Some(total))).map_err(|_| "expected a total, or none")
}

#[derive(Clone)]
pub struct Numbers(pub Vec<u32>);

fn numbers(text: &str) -> Result<Numbers, &'static str> {
    if text.eq_ignore_ascii_case("none") || text.eq_ignore_ascii_case("any") {
        return Ok(Numbers(Vec::new()));
    }
    let numbers: Result<_, _> = text.split(',').map(|number| number.trim().parse()).collect();
    numbers.map(Numbers).map_err(|_| "expected numbers with commas between, or none")
}

#[derive(Args)]
pub struct ShowArgs {
    /// Print JSON in place of TOML
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub board: BoardArgs,
}

#[derive(Args)]
pub struct ObjectiveArg {
    /// What a best route has the least of, or the likeliest route
    #[arg(long, value_name = "OBJECTIVE", default_value = "throws", ignore_case = true,
          value_parser = one_of!(Objective: "throws", "turns", "pips", "snakes", "likely"))]
    pub by: Objective,
}

#[derive(Args)]
pub struct SolveArgs {
    #[command(flatten)]
    pub objective: ObjectiveArg,
    /// Solve for a token that rests on this square
    #[arg(long, value_name = "SQUARE")]
    pub from: Option<u32>,
    /// Also list the K best routes
    #[arg(long, value_name = "K", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub top: Option<u32>,
    /// Print the cost alone, or -1 if there is no route
    #[arg(long, conflicts_with = "json")]
    pub bare: bool,
    /// Print one JSON object for each board
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub board: BoardArgs,
}

#[derive(Args)]
pub struct InspectArgs {
    /// Print one JSON object for each board
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub board: BoardArgs,
}

#[derive(Args)]
pub struct DotArgs {
    /// The board with a best route, the whole compiled graph, all the best routes, or the board alone
    #[arg(long, default_value = "board", ignore_case = true, value_parser = one_of!(View: "board", "graph", "routes", "plain"))]
    pub view: View,
    #[command(flatten)]
    pub objective: ObjectiveArg,
    /// Shade the board's squares by how often a token rests there, in place of the route
    #[arg(long)]
    pub heat: bool,
    /// Write to a .dot or .gv file, or through Graphviz to .svg, .png or .pdf
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub board: BoardArgs,
}

#[derive(Args)]
pub struct StatsArgs {
    /// Also give the length of a game between N players, and each one's chance to win
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=Players::MAX_COUNT as i64))]
    pub players: Option<u16>,
    /// Print one JSON object for each board
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub board: BoardArgs,
}
