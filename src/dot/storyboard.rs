//! A path alone, as rows of states that are read like the lines of a page, with each move on its arrow.

use std::collections::{HashMap, HashSet};

use super::figure::{Edge, Figure, Id, Node};
use super::geometry::{between, straight};
use super::paths::Trail;

/// In points: the width of a page, the least length of an arrow, and the room between two rows.
const PAGE: f64 = 720.0;
const LEAST_ARROW: f64 = 34.0;
const ROW_GAP: f64 = 34.0;
/// A path that is too long for a page gets wider rows, and keeps this shape.
const HEIGHT_OVER_WIDTH: f64 = 1.3;

/// Says whether it could, which needs the figure to have all of the trail.
pub(super) fn lay_out(figure: &mut Figure, trail: &Trail, numbers_moves: bool) -> bool {
    let Some((nodes, edges)) = frames(figure, trail) else { return false };
    (figure.nodes, figure.edges) = (nodes, edges);
    for (number, edge) in (1..)
        .zip(&mut figure.edges)
        .filter(|(_, edge)| numbers_moves && edge.attrs.text("label").is_some())
    {
        let label = format!("{number}. {}", edge.attrs.plain_label().unwrap_or_default().trim());
        edge.attrs.put_text("label", label.trim_end());
    }
    let mut outlines = figure.outlines();
    let most = |sizes: &mut dyn Iterator<Item = [f64; 2]>| {
        sizes.fold([0.0_f64; 2], |most, size| [most[0].max(size[0]), most[1].max(size[1])])
    };
    let [width, height] = most(&mut outlines.iter().map(|node| node.size));
    let [label_width, label_height] =
        most(&mut (0..figure.edges.len()).map(|edge| figure.label_size(edge)));
    let arrow = LEAST_ARROW.max(label_width + 10.0);
    let pitch = [width + arrow, height.max(2.0 * label_height) + ROW_GAP];
    let count = outlines.len();
    let columns = (PAGE / pitch[0])
        .max((count as f64 * pitch[1] / pitch[0] / HEIGHT_OVER_WIDTH).sqrt().ceil())
        .max(2.0) as usize;
    // The rows are evened out, so that the last is not left with a frame or two.
    let columns = count.div_ceil(count.div_ceil(columns));
    for (frame, (outline, node)) in outlines.iter_mut().zip(&mut figure.nodes).enumerate() {
        outline.centre =
            [(frame % columns) as f64 * pitch[0], (frame / columns) as f64 * -pitch[1]];
        outline.fix(&mut node.attrs);
    }
    for (step, pair) in outlines.windows(2).enumerate() {
        let ([x, y], [next_x, next_y]) = (pair[0].centre, pair[1].centre);
        let (start, end) =
            (pair[0].towards([x + pitch[0], y]), pair[1].towards([next_x - pitch[0], next_y]));
        let (right, left) = (x + width / 2.0 + 12.0, next_x - width / 2.0 - arrow);
        let corners = match y == next_y {
            true => vec![start, end],
            false => vec![
                start,
                [right, y],
                [right, y.midpoint(next_y)],
                [left, y.midpoint(next_y)],
                [left, next_y],
                end,
            ],
        };
        let [label_x, label_y] = between(corners[corners.len() - 2], end, 0.5);
        figure.route(
            step,
            straight(&corners),
            [label_x - 1.0, label_y + figure.label_size(step)[1] / 2.0 + 5.0],
        );
    }
    figure.attrs.put_text("layout", "nop2");
    true
}

/// A node for each state of the trail, however often it comes back to one, and an edge for each move.
fn frames(figure: &Figure, trail: &Trail) -> Option<(Vec<Node>, Vec<Edge>)> {
    let drawn: HashMap<_, _> = figure.nodes.iter().map(|node| (node.id, node)).collect();
    let (mut nodes, mut seen) = (Vec::new(), HashSet::new());
    for (frame, &index) in trail.nodes.iter().enumerate() {
        let mut node = (*drawn.get(&Id::Node(index))?).clone();
        if !seen.insert(index) {
            node.id = Id::Again(frame);
            if !figure.node_defaults.has("label") {
                node.attrs.put_unless_set("label", index);
            }
        }
        nodes.push(node);
    }
    let by_step: HashMap<_, _> =
        figure.edges.iter().filter_map(|edge| Some((edge.first_step?, edge))).collect();
    let by_ends: HashMap<_, _> = figure.edges.iter().map(|edge| (edge.ends, edge)).collect();
    let edge = |(step, ends): (usize, &[usize])| {
        let [from, to] = [ends[0], ends[1]].map(Id::Node);
        let found = by_step
            .get(&trail.first_steps[step])
            .or(by_ends.get(&[from, to]))
            .or(by_ends.get(&[to, from]));
        let mut edge = Edge { ends: [nodes[step].id, nodes[step + 1].id], ..(*found?).clone() };
        edge.attrs.put_text("dir", "forward");
        Some(edge)
    };
    let edges = trail.nodes.windows(2).enumerate().map(edge).collect::<Option<_>>()?;
    Some((nodes, edges))
}
