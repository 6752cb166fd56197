//! The board as it is played on.

use std::collections::HashSet;

use super::canvas::Canvas;
use super::geometry::{Arc, Point, cell};
use super::look::{self, DARK_SQUARE, INK, LIGHT_SQUARE, ON_ROUTE, SOFT_INK};
use super::{Solved, View, lanes, limit};
use crate::board::{Board, BoardError, BoardStats, Route, Step};
use crate::dot::palette::heat;

const PITCH: f64 = 72.0;

pub fn check_size(board: &Board, view: View) -> Result<(), BoardError> {
    limit(view, "squares", board.squares() as usize, 2500)
}

pub fn plain(board: &Board) -> String {
    let fill = |square| chequer(board, square);
    let mut canvas = draw_board(board, &fill, &board.jumps().iter().map(|jump| jump.0).collect());
    draw_numbers(&mut canvas, board, &fill, &squares(board).collect());
    canvas.finish(look::heading(board, "Snakes and ladders", ""))
}

fn chequer(board: &Board, square: u32) -> String {
    let Point(column, row) = cell(board, square);
    if (column + row) % 2.0 == 0.0 { DARK_SQUARE } else { LIGHT_SQUARE }.into()
}

pub fn with_route(solved: &Solved) -> String {
    let board = &solved.board;
    let (mut visited, mut jumped) = (HashSet::from([board.start()]), HashSet::new());
    for step in solved.route.iter().flat_map(Route::steps) {
        let mut square = step.throw().landed();
        visited.insert(square);
        while let Some(next) = board.jump_from(square).filter(|_| square != step.to()) {
            jumped.insert(square);
            visited.insert(next);
            square = next;
        }
    }
    let fill =
        |square| if visited.contains(&square) { ON_ROUTE.into() } else { chequer(board, square) };
    let mut canvas = draw_board(board, &fill, &jumped);
    let arcs = solved.route.as_ref().map_or_else(Vec::new, |route| arcs(board, route));
    arcs.iter().for_each(|arc| canvas.arrow(arc));
    draw_numbers(&mut canvas, board, &fill, &visited);
    draw_badges(&mut canvas, board, solved.route.iter().flat_map(Route::steps).zip(&arcs));
    canvas.finish(look::heading(board, &look::outcome(solved), ""))
}

pub fn with_heat(board: &Board, stats: &BoardStats) -> String {
    let rests = |square| stats.rests(square).unwrap_or(0.0);
    let (busiest, most) = squares(board)
        .map(|square| (square, rests(square)))
        .fold((0, 0.0), |a, b| if b.1 > a.1 { b } else { a });
    let fill = |square| heat(if most > 0.0 { rests(square) / most } else { 0.0 });
    let mut canvas = draw_board(board, &fill, &board.jumps().iter().map(|jump| jump.0).collect());
    draw_numbers(&mut canvas, board, &fill, &HashSet::new());
    let figure = |value: f64, decimals: usize| {
        if value < 1e6 { format!("{value:.decimals$}") } else { format!("{value:.2e}") }
    };
    let title = match stats.length().mean() {
        Some(mean) => format!("A game takes {} turns on average", figure(mean, 1)),
        None => "A game may never end".into(),
    };
    let note = format!(
        "Greener squares end more turns: from none to {} a game on {busiest}",
        figure(most, 2)
    );
    canvas.finish(look::heading(board, &title, if most > 0.0 { &note } else { "" }))
}

fn squares(board: &Board) -> impl Iterator<Item = u32> {
    board.first_square()..=board.squares()
}

/// Where things stand on a square: off centre, away from its number.
fn spot(board: &Board, square: u32) -> Point {
    cell(board, square) * PITCH + Point(3.0, -6.0)
}

/// The middle of a square's number, in its top left corner.
fn number_spot(board: &Board, square: u32) -> Point {
    let half_width = 3.3 * look::square_name(square).len() as f64;
    cell(board, square) * PITCH + Point(half_width - 31.0, 26.0)
}

/// The squares and the jumps. Those that start on a square in `bold` are drawn stronger, on top.
fn draw_board(board: &Board, fill: &impl Fn(u32) -> String, bold: &HashSet<u32>) -> Canvas {
    let mut canvas = Canvas::default();
    squares(board).for_each(|square| canvas.square(cell(board, square) * PITCH, &fill(square)));
    // Jumps get thinner as their total length crowds the board.
    let length: f64 = board
        .jumps()
        .iter()
        .map(|&(from, to)| (cell(board, from) - cell(board, to)).length())
        .sum();
    let slim = (0.75 * f64::from(board.squares()) / length.max(1.0)).sqrt().clamp(0.55, 1.0);
    let mut jumps: Vec<_> = board.jumps().iter().copied().zip(lanes::shifts(board)).collect();
    jumps.sort_by_key(|&((from, to), _)| (bold.contains(&from), to < from));
    for ((from, to), shift) in jumps {
        let (start, end, is_bold) =
            (spot(board, from) + shift, spot(board, to) + shift, bold.contains(&from));
        let size = if is_bold && bold.len() < board.jumps().len() { 1.15 } else { slim };
        if to > from {
            let colour = if is_bold { look::LADDER } else { look::UNUSED_LADDER };
            canvas.ladder(start, end, colour, 2.2 * size);
        } else {
            let colour = if is_bold || slim > 0.9 { look::SNAKE } else { look::UNUSED_SNAKE };
            canvas.snake(
                start,
                end,
                colour,
                size * if from.is_multiple_of(2) { 13.0 } else { -13.0 },
            );
        }
    }
    canvas.put_heads_on_top();
    canvas
}

/// Numbers go over the jumps and the route, each on a patch of its square's colour.
fn draw_numbers(
    canvas: &mut Canvas,
    board: &Board,
    fill: &impl Fn(u32) -> String,
    bold: &HashSet<u32>,
) {
    for square in squares(board) {
        let name = look::square_name(square);
        let markup = match bold.contains(&square) {
            true => format!(r#"<FONT COLOR="{INK}"><B>{name}</B></FONT>"#),
            false => format!(r#"<FONT COLOR="{SOFT_INK}">{name}</FONT>"#),
        };
        canvas.badge(number_spot(board, square), &markup, &fill(square), r#"CELLPADDING="1""#);
    }
    for &square in board.skip().iter().filter(|&&square| square != board.squares()) {
        let markup = format!(r#"<FONT COLOR="{INK}" POINT-SIZE="9">lose a turn</FONT>"#);
        canvas.badge(
            cell(board, square) * PITCH + Point(0.0, -27.0),
            &markup,
            &fill(square),
            r#"CELLPADDING="1""#,
        );
    }
}

/// An arc for each throw. Along a row it bows down, away from the numbers. It bows up if it
/// changes row or runs backwards, or to stay clear of a rising arc that it doubles back on.
fn arcs(board: &Board, route: &Route) -> Vec<Arc> {
    let mut last = None::<(Point, Point)>;
    let arc = |step: &Step| {
        let (from, to) = (spot(board, step.from()), spot(board, step.throw().landed()));
        let doubles_back = last.replace((from, to)).is_some_and(|(start, end)| {
            end == from && start.1 < end.1 && (end.0 - start.0) * (to.0 - from.0) < 0.0
        });
        let is_along_row = from.1 == to.1 && step.from() < step.throw().landed();
        let bow = (12.0 + (to - from).length() / 50.0).min(21.0);
        Arc::new(from, to, if is_along_row && !doubles_back { -bow } else { bow }, 9.0, 10.0)
    };
    route.steps().iter().map(arc).collect()
}

/// Each throw's roll, near the middle of its arc and, where it can be, clear of other numbers
/// and of snakes' heads.
fn draw_badges<'a>(
    canvas: &mut Canvas,
    board: &Board,
    throws: impl Iterator<Item = (&'a Step, &'a Arc)>,
) {
    let mut taken: Vec<_> = squares(board).map(|square| number_spot(board, square)).collect();
    taken.extend(board.jumps().iter().map(|jump| spot(board, jump.0)));
    for (step, arc) in throws {
        let room =
            |spot: Point| taken.iter().map(|&other| (spot - other).length()).fold(30.0, f64::min);
        let spots = [0.5, 0.44, 0.56, 0.38, 0.32, 0.62].map(|share| arc.at(share));
        let spot = spots
            .into_iter()
            .fold(spots[0], |best, spot| if room(spot) > room(best) { spot } else { best });
        let markup = format!(
            r#"<FONT COLOR="white" POINT-SIZE="10"><B>roll {}</B></FONT>"#,
            step.throw().roll()
        );
        canvas.badge(spot, &markup, INK, r#"STYLE="rounded" CELLPADDING="3""#);
        taken.push(spot);
    }
}
