//! `ladderwalk solve`.

use std::io::Write;

use ladderwalk::Error;
use ladderwalk::board::{Board, Jump, Objective, Route, Routes, Step};
use ladderwalk::formats::Loaded;
use serde::Serialize;
use serde_json::Value;

use crate::Outcome;
use crate::args::SolveArgs;
use crate::terminal::{Colour, Output, with_progress};
use crate::wording::{self, count};

/// A route longer than this is shortened for people.
const LONGEST_SHOWN: usize = 30;
/// The most throws in all the routes of `--top`.
const MAX_RANKED_THROWS: usize = 20_000_000;

struct Answer {
    best: Option<Route>,
    /// `None` if they cannot be counted.
    routes: Option<u128>,
    ranked: Option<Vec<Route>>,
}

pub fn run(args: &SolveArgs, loaded: &Loaded, out: &mut Output) -> Outcome {
    let (board, by) = (loaded.board(), args.objective.by);
    if args.bare && by == Objective::Throws && args.from.is_none() && args.top.is_none() {
        let throws = with_progress("Solving", || board.fewest_throws());
        return Ok(writeln!(out, "{}", throws.map_or(-1, |throws| throws as i64))?);
    }
    let answer = with_progress("Solving", || solve(args, board))?;
    if args.json {
        return out.json_line(&Report::new(args, loaded, &answer));
    }
    let Some(best) = &answer.best else {
        let place = args.from.map_or(String::new(), |square| format!(" from square {square}"));
        return Ok(if args.bare {
            writeln!(out, "-1")
        } else {
            out.headline(format!("This board cannot be won{place}."))
        }?);
    };
    if args.bare {
        let routes = answer.ranked.as_deref().unwrap_or(std::slice::from_ref(best));
        return Ok(routes.iter().try_for_each(|route| writeln!(out, "{}", cost(route, by)))?);
    }
    let ties =
        answer.routes.map_or(String::new(), |routes| format!(" ({})", count(routes, "best route")));
    out.headline(format!("Won in {}{ties}:", summary(best, by)))?;
    write_steps(board, best.steps(), out)?;
    if let Some(ranked) = &answer.ranked {
        writeln!(out)?;
        out.headline(format!("The {}:", count(ranked.len(), "best route")))?;
        for (rank, route) in (1..).zip(ranked) {
            let rolls = wording::list(route.steps().iter().map(|step| step.throw().roll()));
            writeln!(out, "{rank:>4}. {}: {rolls}", summary(route, by))?;
        }
    }
    Ok(())
}

fn solve(args: &SolveArgs, board: &Board) -> Outcome<Answer> {
    let (game, by) = (board.compile()?, args.objective.by);
    let routes = game.routes(by).from(args.from.unwrap_or(board.start()))?;
    let best = routes.best()?;
    let is_counted = best.is_none() || by != Objective::Likely && !args.bare;
    let counted = match is_counted.then(|| routes.count()) {
        Some(Err(Error::TooManyPaths)) => None,
        other => other.transpose()?,
    };
    let ranked = args.top.map(|top| rank(&routes, top as usize)).transpose()?;
    // Of several tied routes, the one shown is the one ranked first.
    let best = ranked.as_ref().map_or(best, |ranked| ranked.first().cloned());
    Ok(Answer { best, routes: counted, ranked })
}

/// The `top` best routes. It refuses as soon as they are on course to pass the limit.
fn rank(routes: &Routes, top: usize) -> Outcome<Vec<Route>> {
    let (mut ranked, mut room) = (Vec::new(), MAX_RANKED_THROWS);
    for route in routes.ranked().take(top) {
        let route = route?;
        let most = ranked.len() + room / route.throws().max(1);
        if top > most {
            return Err(format!(
                "the routes are too long to list so many; --top can be {most} at most"
            )
            .into());
        }
        room -= route.throws();
        ranked.push(route);
    }
    Ok(ranked)
}

fn cost(route: &Route, by: Objective) -> Value {
    match by {
        Objective::Turns => route.turns().into(),
        Objective::Pips => route.pips().into(),
        Objective::Snakes => route.snakes().into(),
        // A chance that has underflowed is not 0.
        Objective::Likely => Some(route.probability()).filter(|chance| chance.is_normal()).into(),
        _ => route.throws().into(),
    }
}

fn summary(route: &Route, by: Objective) -> String {
    let throws = count(route.throws(), "throw");
    match by {
        Objective::Turns => format!("{} and {throws}", count(route.turns(), "turn")),
        Objective::Pips => format!("{} and {throws}", count(route.pips(), "pip")),
        Objective::Snakes => format!("{throws} with {}", count(route.snakes(), "snake")),
        Objective::Likely if route.probability() == 0.0 => {
            format!("{throws} with a chance below 1e-323")
        }
        Objective::Likely => {
            format!("{throws} with a chance of {}", wording::figure(route.probability()))
        }
        _ => throws,
    }
}

fn write_steps(board: &Board, steps: &[Step], out: &mut Output) -> Outcome {
    let hidden = if steps.len() > LONGEST_SHOWN { 12..steps.len() - 12 } else { 0..0 };
    let width = steps.len().to_string().len() + 2;
    for (place, step) in steps.iter().enumerate() {
        if hidden.contains(&place) {
            if place == hidden.start {
                writeln!(out, "{:width$}  ({} more; --json lists them all)", "", hidden.len())?;
            }
            continue;
        }
        let throw = step.throw();
        let has_bounced =
            throw.landed() < board.squares() && step.from() + throw.roll() > board.squares();
        let text = match throw.jump() {
            Some(Jump::Snake) => Colour::Snake.paint(step),
            Some(_) => Colour::Ladder.paint(step),
            None => step.to_string(),
        };
        let notes = [
            (has_bounced, " (a bounce)"),
            (!throw.ends_turn(), " (and throw again)"),
            (throw.turns() > 1, " (and lose a turn)"),
        ];
        let notes: String = notes.iter().filter(|note| note.0).map(|note| note.1).collect();
        writeln!(out, "{:>width$}. {text}{notes}", place + 1)?;
    }
    Ok(())
}

#[derive(Serialize)]
struct Report {
    squares: u32,
    start: u32,
    from: u32,
    by: String,
    #[serde(flatten)]
    best: RouteReport,
    routes: Option<u128>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ranked: Option<Vec<RouteReport>>,
    assumed: Vec<String>,
}

#[derive(Default, Serialize)]
struct RouteReport {
    cost: Value,
    throws: Option<usize>,
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    from: u32,
    roll: u32,
    landed: u32,
    to: u32,
}

impl Report {
    fn new(args: &SolveArgs, loaded: &Loaded, answer: &Answer) -> Self {
        let (board, by) = (loaded.board(), args.objective.by);
        let made = |step: &Step| Move {
            from: step.from(),
            roll: step.throw().roll(),
            landed: step.throw().landed(),
            to: step.to(),
        };
        let report = |route: &Route| RouteReport {
            cost: cost(route, by),
            throws: Some(route.throws()),
            moves: route.steps().iter().map(made).collect(),
        };
        Self {
            squares: board.squares(),
            start: board.start(),
            from: args.from.unwrap_or(board.start()),
            by: by.to_string(),
            best: answer.best.as_ref().map(report).unwrap_or_default(),
            routes: answer.routes,
            ranked: answer.ranked.as_ref().map(|ranked| ranked.iter().map(report).collect()),
            assumed: wording::assumptions(loaded),
        }
    }
}
