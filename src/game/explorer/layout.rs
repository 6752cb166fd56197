//! Where each state stands on the map, with y downwards. Neighbours are about `SPACING` apart.

use std::collections::HashMap;

use foldhash::fast::FixedState;

use crate::game::Game;
use crate::game::board_shape::zigzag;
use crate::game::breadth_first::{Flood, UNREACHED};

pub(super) const SPACING: f64 = 64.0;
/// A game of no more states is laid out in rows, even if its moves can be undone.
const MOST_IN_ROWS: usize = 120;

pub(super) type Place = [f64; 2];

/// The name of the layout, and the places by state.
pub(super) fn lay_out<S, M>(
    game: &Game<S, M>,
    made: &Flood,
    is_one_way: bool,
    given: Option<Vec<(f64, f64)>>,
) -> (&'static str, Vec<Place>) {
    let states = game.graph().node_count();
    match (given, &game.board_shape) {
        (Some(given), _) => {
            ("given", kept_apart(given.into_iter().map(|(x, y)| [x, -y]).collect(), 2.0))
        }
        (None, Some(shape)) => {
            let place = |state| zigzag(state as u32 + shape.first_square, shape.columns);
            ("board", (0..states).map(place).map(|[x, y]| [x * SPACING, -y * SPACING]).collect())
        }
        _ if is_one_way || states <= MOST_IN_ROWS => ("rows", rows(game, made)),
        _ => ("landscape", kept_apart(landscape(game, made), 3.0)),
    }
}

fn landscape<S, M>(game: &Game<S, M>, made: &Flood) -> Vec<Place> {
    let mut point_of = vec![None; made.distances.len()];
    (0..).zip(&made.order).for_each(|(point, &state)| point_of[state as usize] = Some(point));
    let places = game.place(made.order.len(), &point_of);
    // The start is on the left, and near the top.
    let signs = places[0].map(|coordinate| if coordinate > 0.0 { -1.0 } else { 1.0 });
    let place = |point: Option<u32>| {
        point.map_or([f64::NAN; 2], |point| {
            [0, 1].map(|axis| places[point as usize][axis] * signs[axis])
        })
    };
    point_of.into_iter().map(place).collect()
}

/// Scales places to a lattice of `room` × √n cells across. States that fall in one cell wind round it as the
/// seeds of a sunflower do, so that each can be clicked on.
fn kept_apart(places: Vec<Place>, room: f64) -> Vec<Place> {
    const GOLDEN_ANGLE: f64 = 2.399_963_229_728_653;
    // Halves, so that the widest range of floats has a width.
    let finite =
        |axis: usize| places.iter().map(move |place| place[axis] / 2.0).filter(|at| at.is_finite());
    let least = [0, 1].map(|axis| finite(axis).fold(f64::MAX, f64::min));
    let width = (0..2)
        .flat_map(|axis| finite(axis).map(move |at| at - least[axis]))
        .fold(f64::MIN_POSITIVE, f64::max);
    let (cells, mut counts) =
        (room * (places.len() as f64).sqrt(), HashMap::<_, f64, FixedState>::default());
    let spread = |place: &Place| {
        let exact = [0, 1].map(|axis| {
            if place[axis].is_finite() {
                (place[axis] / 2.0 - least[axis]) / width * cells
            } else {
                -2.0
            }
        });
        let count = counts.entry(exact.map(|at| at.round() as i64)).or_default();
        let (radius, (sine, cosine)) = (0.4 * count.sqrt(), (*count * GOLDEN_ANGLE).sin_cos());
        *count += 1.0;
        [(exact[0] + radius * cosine) * SPACING, (exact[1] + radius * sine) * SPACING]
    };
    places.iter().map(spread).collect()
}

/// A row for each number of moves made, in which a state stands near those that lead to it. A long row is folded into a band.
fn rows<S, M>(game: &Game<S, M>, made: &Flood) -> Vec<Place> {
    const ACROSS: f64 = 1.5 * SPACING;
    let (states, level) = (made.distances.len(), |state: u32| made.distances[state as usize]);
    let unreached = (0..states as u32).filter(|&state| level(state) == UNREACHED);
    let mut order = Vec::from_iter(made.order.iter().copied().chain(unreached));
    let (widest, depth) = (
        ((states as f64).sqrt() * 1.2).max(16.0) as usize,
        level(made.order[made.order.len() - 1]),
    );
    let gap = (ACROSS * widest.min(states / (depth as usize + 1) * 2) as f64
        / f64::from(depth + 1)
        / 3.0)
        .max(1.2 * SPACING);

    // By state, the sum of the places across of the states that lead to it, and their number.
    let (mut places, mut pulls, mut top) =
        (vec![[0.0; 2]; states], vec![(0.0, 0.0_f64); states], 0.0);
    for row in order.chunk_by_mut(|&a, &b| level(a) == level(b)) {
        let pull = |state: u32| pulls[state as usize].0 / pulls[state as usize].1.max(1.0);
        row.sort_by(|&a, &b| pull(a).total_cmp(&pull(b)));
        let lines = row.len().div_ceil(widest);
        let middle = (row.len().div_ceil(lines) - 1) as f64 / 2.0;
        for (place, &state) in row.iter().enumerate() {
            let x = ((place / lines) as f64 - middle) * ACROSS;
            places[state as usize] = [x, top + (place % lines) as f64 * SPACING];
            for &next in game.targets.row(state) {
                pulls[next as usize] = (pulls[next as usize].0 + x, pulls[next as usize].1 + 1.0);
            }
        }
        top += (lines - 1) as f64 * SPACING + gap;
    }
    places
}
