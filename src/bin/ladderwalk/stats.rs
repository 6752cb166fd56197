//! `ladderwalk stats`.

use std::collections::BTreeMap;
use std::io::Write;

use ladderwalk::board::{Board, BoardStats};
use ladderwalk::formats::Loaded;
use ladderwalk::game::{Distribution, Players};
use serde::Serialize;

use crate::Outcome;
use crate::args::StatsArgs;
use crate::terminal::{Output, with_progress};
use crate::wording::{self, count, figure};

const QUANTILES: [f64; 4] = [0.1, 0.25, 0.75, 0.9];

/// The board is solved again without each jump only if it has no more jumps than this, and the throws of all
/// those boards are no more than that.
const MOST_REMOVED: usize = 200;
const MOST_THROWS: u64 = 6_000_000;

#[derive(Serialize)]
struct Report<'a> {
    squares: u32,
    start: u32,
    finish_probability: f64,
    traps: Vec<u32>,
    mean: Option<f64>,
    std_dev: Option<f64>,
    min: Option<usize>,
    median: Option<usize>,
    mode: Option<usize>,
    quantiles: BTreeMap<String, Option<usize>>,
    distribution: Option<&'a [f64]>,
    /// Why the distribution, and all that comes from it, is null.
    omitted: Option<String>,
    players: Option<PlayersReport<'a>>,
    jumps: Vec<JumpReport>,
    /// Why no jump has a `mean_without`.
    without_omitted: Option<&'static str>,
    ladders_to_pass: &'a [(u32, u32)],
    /// By square, from 0.
    turns_left: Vec<Option<f64>>,
    assumed: Vec<String>,
}

#[derive(Serialize)]
struct PlayersReport<'a> {
    count: usize,
    mean_turns: Option<f64>,
    mean_rounds: Option<f64>,
    win_by_seat: &'a [f64],
}

#[derive(Serialize)]
struct JumpReport {
    from: u32,
    to: u32,
    taken: f64,
    mean_without: Option<f64>,
    change_without: Option<f64>,
}

/// Each jump, with the mean length of a game without it if the board `is_small` enough to solve so often.
fn jump_reports(board: &Board, stats: &BoardStats, is_small: bool) -> Vec<JumpReport> {
    let report = |&((from, to), taken): &((u32, u32), f64)| {
        let without = || board.to_builder().without_jump(from).build()?.stats();
        let mean_without = is_small.then(without).and_then(|stats| stats.ok()?.length().mean());
        let change_without =
            mean_without.zip(stats.length().mean()).map(|(without, with)| without - with);
        JumpReport { from, to, taken, mean_without, change_without }
    };
    stats.jumps_taken().iter().map(report).collect()
}

pub fn run(args: &StatsArgs, loaded: &Loaded, out: &mut Output) -> Outcome {
    let stats = with_progress("Solving the chain", || loaded.board().stats())?;
    let length = stats.length();
    let worked_out = with_progress("Working out the distribution", || length.distribution());
    let distribution = worked_out.as_ref().ok();
    let players = distribution
        .zip(args.players)
        .map(|(known, count)| known.players(count.into()))
        .transpose()?;
    let quantile =
        |share: f64| (share.to_string(), distribution.and_then(|known| known.quantile(share)));
    let (board, jumps) = (loaded.board(), loaded.board().jumps().len());
    let throws = u64::from(board.squares()) * board.dice().totals().count() as u64;
    let is_small = jumps <= MOST_REMOVED && jumps as u64 * throws <= MOST_THROWS;
    let report = Report {
        squares: loaded.board().squares(),
        start: loaded.board().start(),
        finish_probability: length.finish_probability(),
        traps: match length.mean() {
            Some(_) => Vec::new(),
            None => loaded.board().inspect()?.traps().collect(),
        },
        mean: length.mean(),
        std_dev: length.std_dev(),
        min: length.min(),
        median: distribution.and_then(Distribution::median),
        mode: distribution.and_then(Distribution::mode),
        quantiles: QUANTILES.map(quantile).into(),
        distribution: distribution.map(Distribution::probabilities),
        omitted: worked_out.as_ref().err().map(ToString::to_string),
        players: players.as_ref().map(|players| PlayersReport {
            count: players.win_by_seat().len(),
            mean_turns: players.mean_turns(),
            mean_rounds: players.mean_rounds(),
            win_by_seat: players.win_by_seat(),
        }),
        jumps: with_progress("Solving it without each jump", || {
            jump_reports(board, &stats, is_small)
        }),
        without_omitted: (!is_small)
            .then_some("the board is too large to solve again for each jump"),
        ladders_to_pass: stats.ladders_to_pass(),
        turns_left: (0..=loaded.board().squares())
            .filter(|_| args.json)
            .map(|square| stats.mean_from(square))
            .collect(),
        assumed: wording::assumptions(loaded),
    };
    if args.json {
        return out.json_line(&report);
    }
    let Some(min) = report.min else { return Ok(out.headline("This board cannot be won.")?) };
    write_length(&report, min, out)?;
    if loaded.board().optional_ladders() {
        let ladders = report.ladders_to_pass.iter().map(|(foot, top)| format!("{foot}->{top}"));
        writeln!(out, "These are for best play. Ladders to pass by: {}", wording::list(ladders))?;
    }
    if let Some(probabilities) = report.distribution {
        write_histogram(probabilities, min, out)?;
    }
    if let Some(players) = &players {
        write_players(players, out)?;
    }
    write_jumps(&report, out)
}

fn percent(share: f64) -> String {
    format!("{:.2}%", 100.0 * share)
}

fn write_length(report: &Report, min: usize, out: &mut Output) -> Outcome {
    out.headline(match report.mean.zip(report.std_dev) {
        Some((mean, spread)) => format!(
            "A game takes {} turns on average (standard deviation {}).",
            figure(mean),
            figure(spread)
        ),
        None => format!(
            "A game may never end: {} of games are won.",
            match report.finish_probability {
                ..0.0001 => "under 0.01%".into(),
                0.9999.. => "over 99.99%".into(),
                share => percent(share),
            }
        ),
    })?;
    if !report.traps.is_empty() {
        writeln!(
            out,
            "Traps, from which the goal cannot be reached: {}",
            wording::list(report.traps.iter())
        )?;
    }
    let known = |(name, turns): (&str, Option<usize>)| Some(format!("{name} {}", turns?));
    let landmarks =
        [("Shortest", Some(min)), ("likeliest", report.mode), ("median", report.median)];
    writeln!(out, "{}.", landmarks.into_iter().filter_map(known).collect::<Vec<_>>().join(", "))?;
    let within = |(share, turns): (f64, &Option<usize>)| {
        Some(format!("{}% within {}", 100.0 * share, (*turns)?))
    };
    let quantiles: Vec<_> =
        QUANTILES.into_iter().zip(report.quantiles.values()).filter_map(within).collect();
    if !quantiles.is_empty() {
        writeln!(out, "Games won: {} turns.", quantiles.join(", "))?;
    }
    if let Some(reason) = &report.omitted {
        writeln!(out, "No median, histogram or figures for players: {reason}.")?;
    }
    Ok(())
}

/// Up to 16 bars for all but the shortest and longest wins, and a line for those on either side.
fn write_histogram(probabilities: &[f64], min: usize, out: &mut Output) -> Outcome {
    let won = |turns: std::ops::Range<usize>| {
        probabilities.iter().take(turns.end).skip(turns.start).fold(0.0, |sum, p| sum + p)
    };
    let (all, mut so_far) = (won(0..usize::MAX), 0.0);
    let shares: Vec<_> = probabilities
        .iter()
        .map(|chance| {
            so_far += chance;
            so_far / all
        })
        .collect();
    let (first, last) = (
        shares.partition_point(|&share| share < 1e-4),
        shares.partition_point(|&share| share < 0.98),
    );
    let width = (last + 1 - first).div_ceil(16);
    let bars: Vec<_> = (first..=last).step_by(width).map(|turn| turn..turn + width).collect();
    let tallest = bars.iter().map(|bar| won(bar.clone())).fold(0.0, f64::max);
    let (end, label_width) = (first + bars.len() * width, 2 * last.to_string().len() + 4);
    writeln!(out)?;
    if first > min {
        writeln!(out, "{:>label_width$} {:>7}", format!("< {first}"), percent(won(0..first)))?;
    }
    for bar in bars {
        let label = if width == 1 {
            bar.start.to_string()
        } else {
            format!("{}-{}", bar.start, bar.end - 1)
        };
        let share = won(bar);
        let line = format!(
            "{label:>label_width$} {:>7} {}",
            percent(share),
            "█".repeat((40.0 * share / tallest).round() as usize)
        );
        writeln!(out, "{}", line.trim_end())?;
    }
    if end < probabilities.len() {
        writeln!(out, "{:>label_width$} {:>7}", format!("{end}+"), percent(won(end..usize::MAX)))?;
    }
    Ok(())
}

fn write_players(players: &Players, out: &mut Output) -> Outcome {
    let seats = players.win_by_seat();
    writeln!(out)?;
    out.headline(match players.mean_rounds().zip(players.mean_turns()) {
        Some((rounds, turns)) => format!(
            "With {} it takes {} rounds, or {} turns in all.",
            count(seats.len(), "player"),
            figure(rounds),
            figure(turns)
        ),
        None => format!("With {} it may still never end.", count(seats.len(), "player")),
    })?;
    Ok(writeln!(
        out,
        "Chance to win, in order of play: {}",
        wording::list(seats.iter().copied().map(percent))
    )?)
}

fn write_jumps(report: &Report, out: &mut Output) -> Outcome {
    const SHOWN: usize = 20;
    let mut jumps = Vec::from_iter(&report.jumps);
    if jumps.is_empty() {
        return Ok(());
    }
    let weight = |jump: &JumpReport| match report.without_omitted.is_none() && report.mean.is_some()
    {
        true => jump.change_without.map_or(f64::INFINITY, f64::abs),
        false => jump.taken,
    };
    jumps.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
    let heading = match (report.without_omitted, report.mean) {
        (Some(_), _) => "",
        (None, Some(_)) => "Change without it",
        (None, None) => "Mean without it",
    };
    writeln!(out)?;
    out.headline(format!("{:<22}{:>12}{heading:>20}", "Jump", "Times taken").trim_end())?;
    for jump in jumps.iter().take(SHOWN) {
        let without = match (jump.change_without, jump.mean_without) {
            _ if heading.is_empty() => String::new(),
            (Some(change), _) => {
                format!("{}{} turns", if change < 0.0 { "-" } else { "+" }, figure(change.abs()))
            }
            (None, Some(mean)) => format!("{} turns", figure(mean)),
            (None, None) => "no mean".into(),
        };
        let line = format!(
            "{:<22}{:>12}{without:>20}",
            wording::jump((jump.from, jump.to)),
            figure(jump.taken)
        );
        writeln!(out, "{}", line.trim_end())?;
    }
    if jumps.len() > SHOWN {
        writeln!(out, "and {} more (see --json)", jumps.len() - SHOWN)?;
    }
    if let Some(reason) = report.without_omitted {
        writeln!(out, "The change without each jump is left out: {reason}.")?;
    }
    Ok(())
}
