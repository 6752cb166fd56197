//! Moves jumps that lie along one line apart, so that none hides another.

use std::collections::BTreeMap;

use super::geometry::{Point, cell};
use crate::board::Board;

/// How far apart two lanes lie at most, and how wide all of them may be together.
const LANE: f64 = 22.0;
const ROAD: f64 = 44.0;

/// By jump, how far to shift it.
pub fn shifts(board: &Board) -> Vec<Point> {
    let mut lines = BTreeMap::<_, Vec<_>>::new();
    for (index, &(from, to)) in board.jumps().iter().enumerate() {
        let (a, b) = (cell(board, from.min(to)), cell(board, from.max(to)));
        let along = if (b.1, b.0) > (a.1, a.0) { b - a } else { a - b }.unit();
        let line = [along.0, along.1, along.left().dot(a)].map(|part| (part * 1e6).round() as i64);
        let (a, b) = (along.dot(a), along.dot(b));
        lines.entry(line).or_default().push((a.min(b), a.max(b), index, along));
    }
    let mut shifts = vec![Point(0.0, 0.0); board.jumps().len()];
    for jumps in lines.values_mut() {
        jumps.sort_by(|a, b| a.0.total_cmp(&b.0));
        // Where each lane is free again.
        let (mut ends, mut lanes) = (Vec::<f64>::new(), Vec::new());
        for &(start, end, ..) in jumps.iter() {
            let lane = ends.iter().position(|&free| free < start - 0.1).unwrap_or(ends.len());
            ends.resize(ends.len().max(lane + 1), 0.0);
            ends[lane] = end;
            lanes.push(lane as f64);
        }
        let last = (ends.len() - 1) as f64;
        for (&(.., index, along), lane) in jumps.iter().zip(lanes) {
            shifts[index] = along.left() * ((lane - last / 2.0) * LANE.min(ROAD / last));
        }
    }
    shifts
}
