//! The picture of a game as a cloud of points, coloured by their moves left.

use std::collections::HashMap;

use petgraph::graph::{DiGraph, NodeIndex};

use super::pivot_mds;
use crate::collections::rows::Rows;
use crate::dot::figure::{Edge, Figure, Id, Node, POINTS_PER_INCH};
use crate::dot::numbers::count;
use crate::dot::palette::{FONT, INK, SOFT_INK, distance};
use crate::dot::{Attrs, Dot};
use crate::game::Game;
use crate::game::breadth_first::{Flood, UNREACHED};

/// What Graphviz draws in a few seconds. Past these, a sample is drawn.
const MOST_POINTS: usize = 30_000;
const MOST_LINES: usize = 60_000;
/// In points, the width and the height that the picture may fill.
const FRAME: [f64; 2] = [900.0, 720.0];
/// In points, the most length of all the lines together. More would hide the points.
const MOST_INK: f64 = 150_000.0;
/// A sample of a game with no more moves than this is placed by the distances in the whole game. That of a
/// larger one is placed by those in the sample, which takes less time and shows less.
const MOST_MOVES_PLACED: usize = 600_000;
const TRAP: &str = "#C9C2B4";
const GOAL: &str = "#D1236F";
const SWATCHES: u32 = 12;

impl<S, M> Game<S, M> {
    /// A picture for a game whose moves can be undone, at any size. Each state that play can reach is a point,
    /// coloured by its moves left, and states that are few moves apart lie near each other. Past 30,000 states it
    /// draws a sample, in which a point stands for the states nearest to it, and says so. It takes linear time.
    ///
    /// Restyle it as any other [`Dot`].
    ///
    /// ```
    /// # use ladderwalk::game::Game;
    /// let turns = |&(a, b): &(u8, u8)| [((), ((a + 1) % 10, b)), ((), (a, (b + 1) % 10))];
    /// let lock = Game::from_fn((0, 0), turns, |&dials| dials == (4, 2), 100)?;
    /// let dot = lock.landscape().highlight(&lock.solve().unwrap()).to_string();
    /// assert!(dot.contains("100 states"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn landscape(&self) -> Dot<'_, &DiGraph<S, M>> {
        let (reached, mut left) = (self.moves_made().order, self.moves_left());
        let (points, point_of) = self.sample(&reached, MOST_POINTS);
        let whole = (points.len() < reached.len()
            && self.graph().edge_count() <= MOST_MOVES_PLACED)
            .then(|| self.sample(&reached, reached.len()));
        let (placed, placed_of) =
            whole.as_ref().map_or((&points, &point_of), |whole| (&whole.0, &whole.1));
        let places = self.place(placed.len(), placed_of);
        let places =
            points.iter().filter_map(|&state| Some(places[placed_of[state as usize]? as usize]));
        let places: HashMap<_, _> =
            points.iter().map(|&state| state as usize).zip(framed(places.collect())).collect();
        let drawn_as =
            Vec::from_iter(point_of.iter().map(|point| Some(points[(*point)? as usize])));

        let most = reached
            .iter()
            .map(|&state| left[state as usize])
            .filter(|&left| left != UNREACHED)
            .max();
        let has_traps = reached.iter().any(|&state| left[state as usize] == UNREACHED);
        // However few the goals are, the sample shows them.
        self.goals()
            .iter()
            .filter_map(|goal| drawn_as[goal.index()])
            .for_each(|state| left[state as usize] = 0);
        let goals = points.iter().filter(|&&state| left[state as usize] == 0).count();
        let width = (3.2 / (points.len() as f64).sqrt()).clamp(0.03, 0.16);
        let goal_width = width.max(0.2 / (goals as f64).sqrt().sqrt()) * 1.1;
        let look = move |node: NodeIndex| {
            let attrs = match left[node.index()] {
                UNREACHED => Attrs::new().set("fillcolor", TRAP),
                0 => Attrs::new()
                    .set("fillcolor", GOAL)
                    .set("width", format_args!("{goal_width:.3}")),
                left => Attrs::new()
                    .set("fillcolor", distance(f64::from(left) / f64::from(most.unwrap_or(1)))),
            };
            (
                if node == self.start() {
                    attrs.set("width", 0.2).set("penwidth", 2.5)
                } else {
                    attrs
                },
                None,
            )
        };
        let heading = match points.len() < reached.len() {
            true => {
                format!("A sample of {} of the {}", points.len(), count(reached.len(), "state"))
            }
            false => count(reached.len(), "state"),
        };
        let point = Attrs::new()
            .set("shape", "point")
            .set("width", format_args!("{width:.3}"))
            .set("penwidth", 0)
            .set("color", INK);
        let shade = if self.graph().edge_count() > 5000 { "#55503F28" } else { "#55503F50" };
        let start = self.start().index();
        Dot::new(self.graph())
            .graph(
                Attrs::new()
                    .set("pad", 0.3)
                    .set("fontname", FONT)
                    .set("fontsize", 13)
                    .set("fontcolor", SOFT_INK),
            )
            .node_defaults(point.label(""))
            .edge_defaults(
                Attrs::new()
                    .set("dir", "none")
                    .set("color", shade)
                    .set("penwidth", format_args!("{:.2}", 8.0 * width)),
            )
            .layer(look, |_| (Attrs::new(), None))
            .grouped(drawn_as)
            .arranged(move |figure, _| {
                let heading = if thin_out(figure, &places) {
                    format!("{heading}. Moves between far points are left out.")
                } else {
                    heading.clone()
                };
                figure.attrs = Attrs::new()
                    .set_html("label", legend(&heading, most, has_traps))
                    .set("outputorder", "nodesfirst");
                if !figure.is_placed {
                    put_in_place(figure, &places, start);
                }
            })
    }

    /// By point, its place in the landscape. `point_of` gives the point that stands for each state.
    pub(in crate::game) fn place(&self, points: usize, point_of: &[Option<u32>]) -> Vec<[f64; 2]> {
        let links = self
            .targets
            .iter()
            .filter_map(|(from, to)| point_of[from as usize].zip(point_of[to as usize]));
        let mut links = Vec::from_iter(
            links.filter(|(from, to)| from != to).map(|(from, to)| (from.min(to), from.max(to))),
        );
        links.sort_unstable();
        links.dedup();
        pivot_mds::place(&Rows::group(points, links.iter().flat_map(|&(a, b)| [(a, b), (b, a)])))
    }

    /// Up to `most` states, the start first; and by state, the number of the one that stands for it.
    fn sample(&self, reached: &[u32], most: usize) -> (Vec<u32>, Vec<Option<u32>>) {
        let count = reached.len().min(most) as u64;
        let points = Vec::from_iter(
            (0..count).map(|point| reached[(point * reached.len() as u64 / count) as usize]),
        );
        let mut point_of = vec![None; self.targets.row_count()];
        (0..).zip(&points).for_each(|(point, &state)| point_of[state as usize] = Some(point));
        Flood::new(&self.targets, points.iter().copied(), |from, to| {
            point_of[to as usize] = point_of[from as usize]
        });
        (points, point_of)
    }
}

/// Scales places to fill the frame, with the first on the left.
fn framed(mut places: Vec<[f64; 2]>) -> Vec<[f64; 2]> {
    let spread = |axis: usize| {
        let all = || places.iter().map(move |place| place[axis]);
        all().fold(f64::MIN, f64::max) - all().fold(f64::MAX, f64::min)
    };
    // A few points need less room.
    let fill = ((places.len() as f64).sqrt() / 12.0).clamp(0.4, 1.0);
    let scale = fill / (spread(0) / FRAME[0]).max(spread(1) / FRAME[1]).max(1e-9);
    let signs =
        [if places[0][0] > 0.0 { -1.0 } else { 1.0 }, if places[0][1] < 0.0 { -1.0 } else { 1.0 }];
    places
        .iter_mut()
        .for_each(|place| *place = [0, 1].map(|axis| place[axis] * scale * signs[axis]));
    places
}

/// Keeps one line between two points, and no more of the shortest than can be seen. Says whether that left any out.
fn thin_out(figure: &mut Figure, places: &HashMap<usize, [f64; 2]>) -> bool {
    figure.join_reverses(|_| false);
    let length = |edge: &Edge| match edge.ends {
        [Id::Node(from), Id::Node(to)] if !edge.is_highlighted => {
            let ([x, y], [to_x, to_y]) = (places[&from], places[&to]);
            (to_x - x).hypot(to_y - y)
        }
        _ => 0.0,
    };
    figure.edges.sort_by_cached_key(|edge| (!edge.is_highlighted, length(edge).to_bits()));
    let (all, mut ink, mut lines) = (figure.edges.len(), 0.0, 0);
    figure.edges.retain(|edge| {
        (ink, lines) = (ink + length(edge), lines + 1);
        edge.is_highlighted || (ink <= MOST_INK && lines <= MOST_LINES)
    });
    for edge in figure.edges.iter_mut().filter(|edge| edge.attrs.text("dir") == Some("both")) {
        edge.attrs.remove(&["dir", "arrowtail"]);
    }
    figure.edges.len() < all
}

fn put_in_place(figure: &mut Figure, places: &HashMap<usize, [f64; 2]>, start: usize) {
    let at = |[x, y]: [f64; 2], up: f64| format!("{x:.1},{:.1}", y + up * POINTS_PER_INCH);
    for node in &mut figure.nodes {
        match node.id {
            Id::Node(index) => node.attrs.put_text("pos", at(places[&index], 0.0)),
            Id::Stub(index) => node.attrs.put_text("pos", at(places[&index], -0.3)),
            Id::Again(_) | Id::Caption => {}
        }
    }
    // What comes later is drawn on top: the goals, what is highlighted, and the start.
    figure.nodes.sort_by_key(|node| {
        (
            node.id == Id::Node(start),
            node.is_highlighted,
            node.attrs.text("fillcolor") != Some(TRAP),
            node.attrs.text("fillcolor") == Some(GOAL),
        )
    });
    if figure.nodes.last().is_some_and(|node| node.id == Id::Node(start)) {
        let attrs = Attrs::new()
            .label("start")
            .set("shape", "plain")
            .set("fontname", FONT)
            .set("fontsize", 15)
            .set("fontcolor", INK);
        let attrs = attrs
            .set("style", "filled")
            .set("fillcolor", "#FFFFFFC0")
            .set("pos", at(places[&start], 0.26));
        figure.nodes.push(Node { id: Id::Caption, attrs, is_highlighted: false });
    }
    figure.attrs.put_text("layout", "nop");
}

/// An HTML-like label. `most` is the most moves left, unless the game cannot be won.
fn legend(heading: &str, most: Option<u32>, has_traps: bool) -> String {
    let swatch = |colour: &str| format!(r#"<TD BGCOLOR="{colour}" WIDTH="9"></TD>"#);
    let entry = |name: &str, swatches: String| {
        format!(r#"<TD WIDTH="18"></TD>{swatches}<TD CELLPADDING="3">{name}</TD>"#)
    };
    let mut cells = format!("<TD>{heading}</TD>");
    if let Some(most) = most.filter(|&most| most > 0) {
        let steps = most.min(SWATCHES);
        let swatches: String =
            (1..=steps).map(|step| swatch(&distance(f64::from(step) / f64::from(steps)))).collect();
        let range = if most == 1 { "1 move".into() } else { format!("1 to {most} moves") };
        cells += &entry(&format!("{range} left"), swatches);
    }
    if most.is_some() {
        cells += &entry("a goal", swatch(GOAL));
    }
    if has_traps {
        cells += &entry("a trap", swatch(TRAP));
    }
    format!(
        r#"<TABLE BORDER="0" CELLSPACING="0" CELLPADDING="1"><TR><TD HEIGHT="14"></TD></TR><TR>{cells}</TR></TABLE>"#
    )
}
