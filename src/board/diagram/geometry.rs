//! Points and curves, in Graphviz's points with y upwards.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use crate::board::Board;
use crate::game::board_shape::zigzag;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point(pub f64, pub f64);

impl Point {
    pub fn length(self) -> f64 {
        self.0.hypot(self.1)
    }

    /// The same direction at length 1. No direction at all counts as to the right.
    pub fn unit(self) -> Self {
        if self.length() == 0.0 { Self(1.0, 0.0) } else { self * self.length().recip() }
    }

    /// A quarter turn anticlockwise.
    pub fn left(self) -> Self {
        Self(-self.1, self.0)
    }

    /// The quarter turn that does not point down.
    pub fn upper_side(self) -> Self {
        if self.0 < 0.0 { self.left() * -1.0 } else { self.left() }
    }

    pub fn dot(self, other: Self) -> f64 {
        self.0 * other.0 + self.1 * other.1
    }

    pub fn towards(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1},{:.1}", self.0, self.1)
    }
}

/// A square's column and row.
pub fn cell(board: &Board, square: u32) -> Point {
    let [column, row] = zigzag(square, board.columns());
    Point(column, row)
}

/// Points as the `pos` of one spline: a start, then three for each cubic curve.
pub fn spline(points: &[Point]) -> String {
    points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}

/// A bowed arrow between two places.
pub struct Arc {
    curve: [Point; 4],
    pub tip: Point,
}

impl Arc {
    /// It bows out by about `bow`, upwards if that is positive, stops `clear` of each end, and
    /// leaves `head` for the arrowhead. From a place to itself it is a loop.
    pub fn new(from: Point, to: Point, bow: f64, clear: f64, head: f64) -> Self {
        let side = (to - from).unit().upper_side() * (bow * 4.0 / 3.0);
        let (first, second) = if from == to {
            let reach = clear + 22.0 + bow.abs() / 2.0;
            (from + Point(-0.8, -1.0) * reach, from + Point(0.8, -1.0) * reach)
        } else {
            (from.towards(to, 0.3) + side, from.towards(to, 0.7) + side)
        };
        let (out, back) = ((first - from).unit(), (second - to).unit());
        let (start, end) = (from + out * clear, to + back * (clear + head));
        // On a short hop the controls would otherwise fall behind the ends and kink the curve.
        let first = if (first - from).length() < clear + 4.0 { start + out * 4.0 } else { first };
        let second =
            if (second - to).length() < clear + head + 4.0 { end + back * 4.0 } else { second };
        Self { curve: [start, first, second, end], tip: to + back * clear }
    }

    /// The point this share of the way along.
    pub fn at(&self, share: f64) -> Point {
        let [a, b, c, d] = self.curve;
        let [ab, bc, cd] = [(a, b), (b, c), (c, d)].map(|(from, to)| from.towards(to, share));
        ab.towards(bc, share).towards(bc.towards(cd, share), share)
    }
}

/// The arc as the `pos` of an edge.
impl fmt::Display for Arc {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "e,{} {}", self.tip, spline(&self.curve))
    }
}
