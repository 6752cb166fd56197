//! Lays a figure out in rows (Sugiyama, Tagawa and Toda, "Methods for visual understanding of hierarchical
//! system structures", 1981). Graphviz's `dot` does that better, but its time grows so steeply with long
//! edges that only a small figure is left to it.

use std::collections::HashMap;

use super::Attrs;
use super::figure::{Figure, Id};

/// `dot` gets a figure whose nodes, and the rows that its edges span, add up to no more than this.
const MOST_FOR_DOT: usize = 260;
/// With more edges than this, only those that are highlighted show their labels. The rest become tooltips.
const MOST_LABELS: usize = 60;
const SWEEPS: usize = 6;
/// In points: the width of a letter, the height of a line, and the room between two nodes of a row.
const LETTER: f64 = 7.4;
const LINE: f64 = 14.5;
const GAP: f64 = 22.0;

/// `level` gives each node's distance from the top, and must rise by at most 1 along an edge if `dot` is to keep to it.
pub(crate) fn lay_out(figure: &mut Figure, level: impl Fn(usize) -> u32) {
    if figure.is_placed {
        return;
    }
    let level = |id| match id {
        Id::Node(index) => u64::from(level(index)),
        Id::Stub(index) => u64::from(level(index)) + 1,
        Id::Caption => 0,
    };
    let mut levels = Vec::from_iter(figure.nodes.iter().map(|node| level(node.id)));
    levels.sort_unstable();
    levels.dedup();
    let numbers: HashMap<_, _> =
        figure.nodes.iter().enumerate().map(|(number, node)| (node.id, number)).collect();
    let rows = Vec::from_iter(
        figure.nodes.iter().map(|node| levels.partition_point(|&other| other < level(node.id))),
    );
    let ends = Vec::from_iter(figure.edges.iter().map(|edge| edge.ends.map(|end| numbers[&end])));
    let spans = ends
        .iter()
        .map(|&[from, to]| if rows[from] == rows[to] { 3 } else { rows[from].abs_diff(rows[to]) });
    if rows.len() + spans.sum::<usize>() > MOST_FOR_DOT {
        return place(figure, &rows, &ends);
    }
    for (edge, &[from, to]) in figure.edges.iter_mut().zip(&ends) {
        if rows[to] <= rows[from] && from != to {
            edge.attrs.put_unless_set("constraint", false);
        }
    }
}

/// The width and the height of a node, by its label.
fn size(attrs: &Attrs) -> (f64, f64) {
    let lines = || attrs.plain_label().unwrap_or("......").lines();
    let letters = lines().map(|line| line.chars().count()).max().unwrap_or(0);
    // An oval or a hexagon needs more room round its text than a box.
    let slack = if attrs.text("shape").is_some_and(|shape| shape != "box") { 1.4 } else { 1.0 };
    (
        slack * (letters as f64 * LETTER + 16.0).max(29.0),
        slack * (lines().count() as f64 * LINE + 10.0).max(25.0),
    )
}

fn place(figure: &mut Figure, rows: &[usize], ends: &[[usize; 2]]) {
    let sizes = Vec::from_iter(figure.nodes.iter().map(|node| size(&node.attrs)));
    let (across, widest) = spread(rows, ends, &sizes);
    let tallest = sizes.iter().fold(0.0, |most: f64, size| most.max(size.1));
    let row_count = rows.iter().max().map_or(1, |last| last + 1);
    // Very wide rows are folded: their nodes take turns on several lines.
    let lines = (widest / 4000.0).sqrt().max(1.0) as usize;
    let band = lines as f64 * (tallest + GAP) - GAP;
    // A wide figure gets its rows further apart, so that its edges do not all lie flat.
    let pitch = band + (0.6 * widest / (lines * row_count) as f64 - band).clamp(60.0, 1200.0);
    let centre = |node: usize| {
        let (x, place) = across[node];
        (x / lines as f64, -pitch * rows[node] as f64 - (place % lines) as f64 * (tallest + GAP))
    };
    for (number, node) in figure.nodes.iter_mut().enumerate() {
        node.attrs.put_text("pos", format_args!("{:.1},{:.1}", centre(number).0, centre(number).1));
    }
    for (edge, &[from, to]) in figure.edges.iter_mut().zip(ends) {
        if !edge.is_highlighted && ends.len() > MOST_LABELS {
            edge.attrs.make_label_a_tooltip();
        }
        if !edge.is_highlighted && rows[to] <= rows[from] {
            edge.attrs.put_unless_set("penwidth", 0.4);
        }
        if rows[from] == rows[to] && from != to {
            // A straight edge would run through the nodes between, so it arches over them.
            let [(x1, y1), (x2, y2)] =
                [from, to].map(|node| (centre(node).0, centre(node).1 + sizes[node].1 / 2.0));
            let top = y1.max(y2) + ((x1 - x2).abs() / 5.0).clamp(22.0, (pitch - band) * 0.9);
            let (near, far) = (x1 + (x2 - x1) / 6.0, x2 - (x2 - x1) / 6.0);
            let back = if edge.attrs.text("dir") == Some("both") {
                format!("s,{x1:.1},{y1:.1} ")
            } else {
                String::new()
            };
            let (start, end) = (y1 + if back.is_empty() { 0.0 } else { 7.0 }, y2 + 7.0);
            let curve =
                format!("{x1:.1},{start:.1} {near:.1},{top:.1} {far:.1},{top:.1} {x2:.1},{end:.1}");
            edge.attrs.put_text("pos", format_args!("{back}e,{x2:.1},{y2:.1} {curve}"));
            if edge.attrs.plain_label().is_some() {
                edge.attrs.put_text("lp", format_args!("{:.1},{top:.1}", x1.midpoint(x2)));
            }
        }
    }
    figure.attrs = Attrs::new()
        .set("layout", "nop2")
        .set("splines", "line")
        .set("outputorder", "edgesfirst")
        .merge(&figure.attrs);
}

/// By node, how far across it stands and its place in its row; and the width of the widest row. Each row is sorted again and again by
/// where its nodes' neighbours are, which undoes most crossings.
fn spread(rows: &[usize], ends: &[[usize; 2]], sizes: &[(f64, f64)]) -> (Vec<(f64, usize)>, f64) {
    let mut members = vec![Vec::new(); rows.iter().max().map_or(0, |last| last + 1)];
    rows.iter().enumerate().for_each(|(node, &row)| members[row].push(node));
    let mut neighbours = vec![Vec::new(); rows.len()];
    for &[from, to] in ends {
        neighbours[from].push(to);
        neighbours[to].push(from);
    }
    let width = |row: &[usize]| row.iter().map(|&node| sizes[node].0 + GAP).sum::<f64>();
    let widest = members.iter().map(|row| width(row)).fold(0.0, f64::max);
    let mut across = vec![(0.0_f64, 0); rows.len()];
    for sweep in 0..=SWEEPS {
        for step in 0..members.len() {
            let row = if sweep % 2 == 0 { step } else { members.len() - 1 - step };
            let is_placed = |&&other: &&usize| {
                if sweep % 2 == 0 { rows[other] < row } else { rows[other] > row }
            };
            let wanted = |node: usize| {
                let placed =
                    neighbours[node].iter().filter(is_placed).map(|&other| across[other].0);
                let (sum, count) =
                    placed.fold((0.0, 0.0), |(sum, count), x| (sum + x, count + 1.0));
                if count > 0.0 { sum / count } else { across[node].0 }
            };
            let mut sorted = Vec::from_iter(members[row].iter().map(|&node| (wanted(node), node)));
            sorted.sort_by(|a, b| a.0.total_cmp(&b.0));
            // A narrow row is drawn out, so that its edges are less steeply bunched.
            let stretch = (widest / width(&members[row])).sqrt().min(2.0);
            let mut x = -stretch * width(&members[row]) / 2.0;
            for (place, (_, node)) in sorted.into_iter().enumerate() {
                across[node] = (x + stretch * (sizes[node].0 + GAP) / 2.0, place);
                x += stretch * (sizes[node].0 + GAP);
            }
        }
    }
    (across, widest)
}
