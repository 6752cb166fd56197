//! `ladderwalk explore`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::error::ErrorKind;
use clap::{Args, ValueHint};
use ladderwalk::game::{ExplorerError, Game, Turn};
use ladderwalk::petgraph::graph::NodeIndex;
use ladderwalk::petgraph::visit::EdgeRef;

use crate::Outcome;
use crate::args::{BoardArgs, RuleArgs};
use crate::file::{check_not_an_input, write_whole};
use crate::graph::{ReadingArgs, format_named};
use crate::input::{self, printable, report_assumptions};
use crate::terminal::{Output, with_progress};

#[derive(Args)]
#[command(mut_group("ReadingArgs", |group| group.requires("goal")))]
pub struct ExploreArgs {
    /// A board, as for `solve`; or with --start and --goal, a graph file, as for `path`
    #[arg(value_name = "BOARD|FILE", required = true, value_hint = ValueHint::FilePath)]
    sources: Vec<PathBuf>,
    /// The node of a graph file, or the square of a board, at which play begins
    #[arg(long, value_name = "NODE")]
    start: Option<String>,
    /// The nodes of a graph file that win. An edge's `label` names its move
    #[arg(long, value_name = "NODE", num_args = 1.., requires = "start", conflicts_with = "RuleArgs")]
    goal: Vec<String>,
    /// Write the page to this file [default: standard output]
    #[arg(short, long, value_name = "PAGE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    /// Read the file in this format, as for `solve` or `path` [default: told from the content]
    #[arg(long, value_name = "NAME")]
    format: Option<String>,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    reading: ReadingArgs,
}

pub fn run(args: &ExploreArgs, out: &mut Output) -> Outcome {
    let file = args.output.as_deref().filter(|&file| file != Path::new("-"));
    let is_a_page = |file: &Path| {
        file.extension().is_some_and(|ending| {
            ["html", "htm"].iter().any(|known| ending.eq_ignore_ascii_case(known))
        })
    };
    if let Some(file) = file.filter(|file| !is_a_page(file)) {
        return Err(format!("{}: the name must end in .html", printable(file)).into());
    }
    if let Some(file) = file {
        check_not_an_input(file, &args.sources)
            .map_err(|error| format!("{}: {error}", printable(file)))?;
    }
    let title = args.sources[0]
        .file_stem()
        .filter(|&stem| stem != "-")
        .map_or("Game".into(), |stem| stem.to_string_lossy());
    let page = if args.goal.is_empty() { of_board(args, &title) } else { of_graph(args, &title) }?;
    match file {
        Some(file) => Ok(write_whole(file, |out| Ok(out.write_all(page.as_bytes())?))
            .map_err(|error| format!("{}: {error}", printable(file)))?),
        None => Ok(out.write_all(page.as_bytes())?),
    }
}

fn misuse<T>(message: impl std::fmt::Display) -> T {
    clap::Error::raw(ErrorKind::InvalidValue, format!("{message}\n")).exit()
}

fn of_board(args: &ExploreArgs, title: &str) -> Outcome<String> {
    const AS_A_GRAPH: &str = "to explore a graph file, give --start NODE and --goal NODE";
    let start = args.start.as_ref().map(|word| {
        word.parse().unwrap_or_else(|_| {
            misuse(format_args!("a board starts on a numbered square; {AS_A_GRAPH}"))
        })
    });
    let format = args.format.as_ref().map(|word| word.parse().unwrap_or_else(misuse));
    let boards = input::load(&BoardArgs {
        sources: args.sources.clone(),
        format,
        start,
        rules: args.rules.clone(),
    });
    let boards = boards.map_err(|error| format!("{error}\nOr, {AS_A_GRAPH}."))?;
    let [loaded] = &boards[..] else {
        return Err(format!("there are {} boards, and a page holds one", boards.len()).into());
    };
    let board = loaded.board();
    ExplorerError::check_size(board.squares() as usize, 0)?;
    report_assumptions(&boards);
    with_progress("Exploring", || {
        let game = board.compile()?;
        ExplorerError::check_size(game.graph().node_count(), game.graph().edge_count())?;
        // Where a ladder may be passed by, a throw has two edges, and their chances are no distribution.
        if board.optional_ladders() {
            return Ok(game.explorer().title(title).html()?);
        }
        let play = game.play(|_| Turn::Chance, |edge| edge.weight().probability())?;
        let turns = play.least_cost(|edge| edge.weight().turns().into())?;
        Ok(game
            .explorer()
            .title(format_args!("{title} (a value is the mean turns to win)"))
            .best_play(&play, &turns)
            .html()?)
    })
}

fn of_graph(args: &ExploreArgs, title: &str) -> Outcome<String> {
    let ([source], Some(start)) = (&args.sources[..], &args.start) else {
        misuse("a graph is read from one file")
    };
    let format = args.format.as_ref().map(|word| format_named(word).unwrap_or_else(misuse));
    let file = args.reading.load(source, format)?;
    let (start, mut is_goal) = (file.node(start)?, vec![false; file.node_count()]);
    for goal in &args.goal {
        is_goal[file.node(goal)?.index()] = true;
    }
    with_progress("Exploring", || {
        let (graph, states, labels) =
            (file.graph_by_hops(), file.node_labels(), file.edge_labels());
        let moves = |&node: &NodeIndex| {
            Vec::from_iter(graph.edges(node).map(|edge| (edge.id(), edge.target())))
                .into_iter()
                .rev()
        };
        let game = Game::from_fn(start, moves, |node| is_goal[node.index()], usize::MAX)?;
        Ok(game
            .explorer_with(|node| states[node.index()].clone(), |edge| labels[edge.index()].clone())
            .title(title)
            .html()?)
    })
}
