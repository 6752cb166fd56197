//! The outlines of nodes and the curves of edges, for figures that carry their own layout.
//!
//! Graphviz places each edge label that has no position by a search over the whole picture, and takes a
//! label's position only from an edge that has its curve too. So those are worked out here. Lengths are in points.

use std::collections::HashMap;
use std::fmt::Write;

use super::Attrs;
use super::figure::{Figure, Id, POINTS_PER_INCH};

pub(super) type Point = [f64; 2];

/// The width of a letter and the height of a line, in font sizes. Few texts are wider.
const LETTER: f64 = 0.62;
const LINE: f64 = 1.22;
/// The room between a cluster's box and its nodes, and the height of its name.
pub(super) const CLUSTER_MARGIN: f64 = 8.0;
const CLUSTER_NAME: f64 = 18.0;

/// A statement's own attributes, over the defaults of its kind.
#[derive(Clone, Copy)]
pub(super) struct Styled<'a>(pub &'a Attrs, pub &'a Attrs);

impl<'a> Styled<'a> {
    pub fn text(self, key: &str) -> Option<&'a str> {
        self.0.written(key).or_else(|| self.1.written(key))
    }

    fn number(self, key: &str, default: f64) -> f64 {
        self.text(key)
            .and_then(|text| text.parse().ok())
            .filter(|number: &f64| number.is_finite())
            .unwrap_or(default)
    }

    /// The size of the label, which is `unset` if there is none.
    pub fn label_size(self, unset: &str) -> Point {
        let (label, size) = (self.text("label").unwrap_or(unset), self.number("fontsize", 14.0));
        // The scripts of East Asia, and pictographs, are twice as wide.
        let width =
            |line: &str| line.chars().map(|c| if c < '\u{2e80}' { 1.0 } else { 2.0 }).sum::<f64>();
        let widest = label.lines().map(width).fold(0.0, f64::max);
        [widest * LETTER * size, label.lines().count() as f64 * LINE * size]
    }
}

#[derive(Clone, Copy)]
pub(super) struct Outline {
    pub centre: Point,
    pub size: Point,
    /// Whether it is a plain shape round plain text, so that the estimate is good.
    pub is_known: bool,
    is_box: bool,
    /// The room that any further outlines take, on each side.
    rim: f64,
}

impl Outline {
    /// An estimate of how large Graphviz makes a node.
    pub fn of(id: Id, node: Styled) -> Self {
        let shape = node.text("shape").unwrap_or("ellipse");
        let is_box = [
            "box",
            "rect",
            "rectangle",
            "square",
            "plain",
            "plaintext",
            "none",
            "note",
            "record",
            "Mrecord",
        ]
        .contains(&shape);
        let is_regular = ["circle", "doublecircle", "square", "point"].contains(&shape);
        let least =
            if shape == "point" { [0.05; 2] } else { [if is_regular { 0.5 } else { 0.75 }, 0.5] };
        let least = match (node.text("width").is_some(), is_regular) {
            (true, true) => [node.number("width", 0.0); 2],
            _ => [node.number("width", least[0]), node.number("height", least[1])],
        };
        let has_markup = [node.0, node.1]
            .iter()
            .find(|attrs| attrs.has("label"))
            .is_some_and(|attrs| attrs.text("label").is_none());
        let is_plain =
            is_regular || ["box", "rect", "rectangle", "ellipse", "oval"].contains(&shape);
        let is_known = is_plain && !has_markup && node.text("image").is_none();
        let mut size = least.map(|inches| inches * POINTS_PER_INCH);
        if shape != "point" && node.text("fixedsize").is_none_or(|fixed| fixed == "false") {
            let ([width, height], slack) =
                (node.label_size(&id.to_string()), if is_box { 1.0 } else { 1.42 });
            // Markup is far longer than what it shows.
            let width = if has_markup { width.min(120.0) } else { width };
            size = [size[0].max(slack * (width + 16.0)), size[1].max(slack * (height + 8.0))];
        }
        let rim = 4.0
            * (node.number("peripheries", if shape == "doublecircle" { 2.0 } else { 1.0 }) - 1.0)
                .max(0.0);
        let size = if is_regular { [size[0].max(size[1]); 2] } else { size };
        Self { centre: [0.0; 2], size: size.map(|side| side + 2.0 * rim), is_known, is_box, rim }
    }

    /// Makes the node stand here, and be as large as was estimated.
    pub fn fix(&self, attrs: &mut Attrs) {
        attrs.put_unless_set("pos", point(self.centre));
        for (key, side) in ["width", "height"].into_iter().zip(self.inches()) {
            attrs.put_text(key, format_args!("{side:.3}"));
        }
    }

    /// The width and the height, as Graphviz counts them.
    pub fn inches(&self) -> Point {
        self.size.map(|side| (side - 2.0 * self.rim) / POINTS_PER_INCH)
    }

    /// Where the line from the centre to a point crosses the outline.
    pub fn towards(&self, target: Point) -> Point {
        let [x, y] =
            [0, 1].map(|axis| (target[axis] - self.centre[axis]) / (self.size[axis] / 2.0 + 1.0));
        let reach = if self.is_box { x.abs().max(y.abs()) } else { x.hypot(y) };
        between(self.centre, target, reach.max(1.0).recip())
    }
}

pub(super) fn point([x, y]: Point) -> String {
    format!("{x:.1},{y:.1}")
}

pub(super) fn between(from: Point, to: Point, share: f64) -> Point {
    [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]))
}

fn distance(from: Point, to: Point) -> f64 {
    (to[0] - from[0]).hypot(to[1] - from[1]).max(1e-9)
}

/// The control points of the straight lines through some points, as cubic Bézier curves.
pub(super) fn straight(corners: &[Point]) -> Vec<Point> {
    let legs = corners
        .windows(2)
        .flat_map(|leg| [1.0, 2.0, 3.0].map(|third| between(leg[0], leg[1], third / 3.0)));
    corners[..1].iter().copied().chain(legs).collect()
}

/// The point halfway along the middle one of some Bézier curves.
pub(super) fn middle(curve: &[Point]) -> Point {
    let [a, b, c, d] = std::array::from_fn(|at| curve[(curve.len() - 2) / 6 * 3 + at]);
    between(between(a, d, 0.5), between(b, c, 0.5), 0.75)
}

/// The curve of the `nth` edge between two nodes. The first is straight, and the others bow to each side in turn.
pub(super) fn fanned(from: &Outline, to: &Outline, nth: usize) -> Vec<Point> {
    let length = distance(from.centre, to.centre);
    if length < 1.0 {
        let ([x, y], reach) = (from.centre, from.size[0] / 2.0 + 26.0 + 14.0 * nth as f64);
        let [up, down] = [[x + reach, y + 14.0], [x + reach, y - 14.0]];
        return vec![from.towards(up), up, down, to.towards(down)];
    }
    // The side does not depend on which way the edge leads.
    let side = if nth.is_multiple_of(2) == (from.centre < to.centre) { 1.0 } else { -1.0 };
    let bow = side * 22.0 * nth.div_ceil(2) as f64 / length;
    let [near, far] = [1.0, 2.0].map(|third| {
        let [x, y] = between(from.centre, to.centre, third / 3.0);
        [x - bow * (to.centre[1] - from.centre[1]), y + bow * (to.centre[0] - from.centre[0])]
    });
    match nth {
        0 => straight(&[from.towards(to.centre), to.towards(from.centre)]),
        _ => vec![from.towards(near), near, far, to.towards(far)],
    }
}

impl Figure {
    /// By node, in their order.
    pub(super) fn outlines(&self) -> Vec<Outline> {
        self.nodes
            .iter()
            .map(|node| Outline::of(node.id, Styled(&node.attrs, &self.node_defaults)))
            .collect()
    }

    /// By edge, the places of its ends among the nodes.
    pub(super) fn ends(&self) -> Vec<[usize; 2]> {
        let places: HashMap<_, _> =
            self.nodes.iter().enumerate().map(|(place, node)| (node.id, place)).collect();
        self.edges.iter().map(|edge| edge.ends.map(|end| places[&end])).collect()
    }

    /// The size of an edge's label, which is 0 if it has none.
    pub(super) fn label_size(&self, edge: usize) -> Point {
        Styled(&self.edges[edge].attrs, &self.edge_defaults).label_size("")
    }

    /// Gives an edge a `curve` from outline to outline, and its label a centre. The curve is shortened for the arrows.
    pub(super) fn route(&mut self, edge: usize, mut curve: Vec<Point>, label: Point) {
        let styled = Styled(&self.edges[edge].attrs, &self.edge_defaults);
        let direction =
            styled.text("dir").unwrap_or(if self.is_directed { "forward" } else { "none" });
        let (arrow, last, mut text) =
            (10.0 * styled.number("arrowsize", 1.0), curve.len() - 1, String::new());
        for (mark, way, end, inner) in [('s', "back", 0, 1), ('e', "forward", last, last - 1)] {
            if [way, "both"].contains(&direction) {
                let (tip, span) = (curve[end], distance(curve[end], curve[inner]));
                _ = write!(text, "{mark},{} ", point(tip));
                curve[end] = between(tip, curve[inner], arrow / span);
                curve[inner] = between(tip, curve[inner], (arrow / span).max(1.0));
            }
        }
        text += &Vec::from_iter(curve.into_iter().map(point)).join(" ");
        let has_label = self.label_size(edge)[0] > 0.0;
        self.edges[edge].attrs.put_unless_set("pos", text);
        if has_label {
            self.edges[edge].attrs.put_unless_set("lp", point(label));
        }
    }

    /// The same, with the label beside the middle of the curve.
    pub(super) fn route_with_label(&mut self, edge: usize, curve: Vec<Point>) {
        let ([x, y], [width, height]) = (middle(&curve), self.label_size(edge));
        let (from, to) = (curve[(curve.len() - 2) / 6 * 3], curve[(curve.len() - 2) / 6 * 3 + 3]);
        // It stands on the side to which the curve bows, or else to the right, just clear of the line.
        let across = [from[1] - to[1], to[0] - from[0]].map(|part| part / distance(from, to));
        let bow = across[0] * (x - from[0]) + across[1] * (y - from[1]);
        let side = if bow.abs() > 2.0 { bow } else { across[0] + across[1] / 2.0 };
        let offset =
            ((across[0].abs() * width + across[1].abs() * height) / 2.0 + 2.0).copysign(side);
        self.route(edge, curve, [x + offset * across[0], y + offset * across[1]]);
    }

    /// Routes each edge that has no curve yet, if it or another between the same nodes has a label.
    pub(super) fn route_labelled_edges(&mut self, outlines: &[Outline], ends: &[[usize; 2]]) {
        let pair =
            |edge: usize| [ends[edge][0].min(ends[edge][1]), ends[edge][0].max(ends[edge][1])];
        let labelled = (0..ends.len()).filter(|&edge| self.label_size(edge)[0] > 0.0);
        let mut drawn: HashMap<_, _> = labelled.map(|edge| (pair(edge), 0)).collect();
        for (edge, &[from, to]) in ends.iter().enumerate() {
            if let Some(nth) =
                drawn.get_mut(&pair(edge)).filter(|_| !self.edges[edge].attrs.has("pos"))
            {
                self.route_with_label(edge, fanned(&outlines[from], &outlines[to], *nth));
                *nth += 1;
            }
        }
    }

    /// Gives each cluster the box round its nodes, without which Graphviz leaves it out of such a figure.
    pub(super) fn box_clusters(&mut self, outlines: &[Outline]) {
        let outlines: HashMap<_, _> = self.nodes.iter().map(|node| node.id).zip(outlines).collect();
        for cluster in &mut self.clusters {
            let side = |axis: usize, sign: f64| {
                let members = cluster.members.iter().map(|&index| outlines[&Id::Node(index)]);
                sign * members
                    .map(|node| sign * node.centre[axis] + node.size[axis] / 2.0 + CLUSTER_MARGIN)
                    .fold(f64::MIN, f64::max)
            };
            let (low, high) =
                ([side(0, -1.0), side(1, -1.0)], [side(0, 1.0), side(1, 1.0) + CLUSTER_NAME]);
            cluster.attrs.put_unless_set("bb", format_args!("{},{}", point(low), point(high)));
            cluster.attrs.put_unless_set(
                "lp",
                point([low[0].midpoint(high[0]), high[1] - CLUSTER_NAME / 2.0 - 2.0]),
            );
        }
    }
}
