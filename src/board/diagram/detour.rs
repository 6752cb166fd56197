//! Bends an arc round the nodes that it does not end at.

use super::geometry::{Arc, Point, spline};

/// The distance between the points that a bent arc goes through, and how far along it a bend reaches.
const STEP: f64 = 22.0;
const REACH: f64 = 75.0;

/// An arc as points along it, and as the `pos` of an edge.
pub struct Detour {
    pub points: Vec<Point>,
    pub pos: String,
}

impl Detour {
    /// It keeps `clear` of the centre of each node that `nearest` gives for a point on it.
    pub fn new(arc: &Arc, clear: f64, nearest: impl Fn(Point) -> Option<Point>) -> Self {
        let steps = ((arc.at(1.0) - arc.at(0.0)).length() / STEP).ceil().max(6.0);
        let mut points: Vec<_> =
            (0..=steps as usize).map(|step| arc.at(step as f64 / steps)).collect();
        let mut nodes: Vec<_> = points.iter().filter_map(|&point| nearest(point)).collect();
        nodes.dedup();
        let (last, mut is_bent) = (points.len() - 1, false);
        for node in nodes {
            let distance = |place: &usize| (points[*place] - node).length();
            let Some(place) = (1..last).min_by(|a, b| distance(a).total_cmp(&distance(b))) else {
                continue;
            };
            let along = (points[place + 1] - points[place - 1]).unit();
            let across = (points[place] - node).dot(along.left());
            if across.abs() >= clear || distance(&place) >= clear + STEP / 2.0 {
                continue;
            }
            // Those that would pass nearer stay nearer, so that arcs side by side do not fuse.
            let push = along.left() * (across.signum() * 0.7 * (clear - across.abs()));
            for point in &mut points[1..last] {
                let share = ((*point - node).length() - across.abs()).clamp(0.0, REACH) / REACH;
                *point = *point + push * (share * std::f64::consts::FRAC_PI_2).cos().powi(2);
            }
            is_bent = true;
        }
        let pos = if is_bent {
            format!("e,{} {}", arc.tip, spline(&smooth(&points)))
        } else {
            arc.to_string()
        };
        Self { points, pos }
    }

    /// The point this share of the way along.
    pub fn at(&self, share: f64) -> Point {
        let place = share * (self.points.len() - 1) as f64;
        self.points[place.floor() as usize]
            .towards(self.points[place.ceil() as usize], place.fract())
    }
}

/// The Catmull-Rom curve through some points, as cubic curves.
fn smooth(points: &[Point]) -> Vec<Point> {
    let slope = |place: usize| {
        (points[(place + 1).min(points.len() - 1)] - points[place.saturating_sub(1)]) * (1.0 / 6.0)
    };
    let piece = |place: usize| {
        [points[place - 1] + slope(place - 1), points[place] - slope(place), points[place]]
    };
    points[..1].iter().copied().chain((1..points.len()).flat_map(piece)).collect()
}
