//! Lays a figure out in rows (Sugiyama, Tagawa and Toda, "Methods for visual understanding of hierarchical
//! system structures", 1981). Graphviz's `dot` does that better, but its time grows so steeply with long
//! edges that only a small figure is left to it.
//!
//! That one is left wholly to it. With `constraint=false` on the edges that lead back, `dot` loses some of them.
//!
//! The functions are `#[inline]` so that only a program that draws states compiles them.

use std::collections::HashMap;

use super::Attrs;
use super::figure::{Figure, Id};
use super::geometry::{CLUSTER_MARGIN, Outline, Point};
use crate::collections::rows::Rows;

/// `dot` gets a figure whose nodes, and the ranks that its edges would span, add up to no more than this.
const MOST_FOR_DOT: usize = 600;
/// With more edges than this, only those that are highlighted show their labels. The rest become tooltips.
const MOST_LABELS: usize = 60;
/// Up to so many places in all, an edge is given a place of its own in each row that it passes.
const MOST_BENDS: usize = 4000;
/// A row that is wider than about four times this is folded.
const FOLDING_WIDTH: f64 = 4000.0;
const SWEEPS: usize = 6;
/// In points, the room between two nodes of a row, and that which an edge takes as it passes between them.
const GAP: f64 = 22.0;
const BEND: f64 = 8.0;

/// A place in a row, for a node or for an edge that passes.
#[derive(Clone, Copy)]
struct Slot {
    row: usize,
    /// The nodes of a cluster keep to a lane, down all the rows.
    lane: usize,
    width: f64,
}

/// `level` gives each node's distance from the top.
#[inline]
pub(crate) fn lay_out(figure: &mut Figure, level: impl Fn(usize) -> u32) {
    let ends = figure.ends();
    // With clusters, `dot` fails on some figures however small.
    if figure.is_placed || figure.clusters.is_empty() && suits_dot(figure.nodes.len(), &ends) {
        return;
    }
    let levels = Vec::from_iter(figure.nodes.iter().map(|node| match node.id {
        Id::Node(index) => u64::from(level(index)),
        Id::Stub(index) => u64::from(level(index)) + 1,
        _ => 0,
    }));
    let mut distinct = levels.clone();
    distinct.sort_unstable();
    distinct.dedup();
    let rows =
        Vec::from_iter(levels.iter().map(|level| distinct.partition_point(|other| other < level)));
    for (edge, &[from, to]) in
        figure.edges.iter_mut().zip(&ends).filter(|(edge, _)| !edge.is_highlighted)
    {
        if ends.len() > MOST_LABELS {
            edge.attrs.make_label_a_tooltip();
        }
        if rows[to] <= rows[from] {
            edge.attrs.put_unless_set("penwidth", 0.5);
        }
    }
    place(figure, &rows, &ends);
    let own =
        Attrs::new().set("layout", "nop2").set("splines", "line").set("outputorder", "edgesfirst");
    figure.attrs = own.merge(&figure.attrs);
}

/// Ranks the nodes roughly as `dot` will: it turns round the edges that close a cycle, and then every edge leads down.
#[inline]
fn suits_dot(nodes: usize, ends: &[[usize; 2]]) -> bool {
    fn visit(node: usize, onward: &Rows<usize>, is_seen: &mut [bool], finished: &mut Vec<usize>) {
        if !std::mem::replace(&mut is_seen[node], true) {
            onward.row(node as u32).iter().for_each(|&next| visit(next, onward, is_seen, finished));
            finished.push(node);
        }
    }
    if nodes + ends.len() > MOST_FOR_DOT {
        return false;
    }
    let onward = Rows::group(nodes, ends.iter().map(|&[from, to]| (from as u32, to)));
    let (mut is_seen, mut finished, mut ranks) =
        (vec![false; nodes], Vec::new(), vec![None; nodes]);
    (0..nodes).for_each(|node| visit(node, &onward, &mut is_seen, &mut finished));
    let neighbours =
        Rows::group(nodes, ends.iter().flat_map(|&[a, b]| [(a as u32, b), (b as u32, a)]));
    for &node in finished.iter().rev() {
        let above = neighbours.row(node as u32).iter().filter_map(|&other| ranks[other]).max();
        ranks[node] = Some(above.map_or(0, |rank: usize| rank + 1));
    }
    let spans = ends
        .iter()
        .map(|ends| ends.map(|end| ranks[end].unwrap_or(0)))
        .map(|[a, b]| a.abs_diff(b).max(1));
    nodes + spans.sum::<usize>() <= MOST_FOR_DOT
}

#[inline]
fn place(figure: &mut Figure, rows: &[usize], ends: &[[usize; 2]]) {
    let mut outlines = figure.outlines();
    let members = figure
        .clusters
        .iter()
        .zip(1..)
        .flat_map(|(cluster, lane)| cluster.members.iter().map(move |&index| (index, lane)));
    let lanes: HashMap<_, _> = members.collect();
    let slot = |node: usize| {
        let lane = if let Id::Node(index) | Id::Stub(index) = figure.nodes[node].id {
            lanes.get(&index)
        } else {
            None
        };
        Slot { row: rows[node], lane: *lane.unwrap_or(&0), width: outlines[node].size[0] + GAP }
    };
    let mut slots = Vec::from_iter((0..rows.len()).map(slot));
    let chains = chain_edges(&mut slots, ends);
    let (across, widest) = spread(&slots, &chains);

    let tallest = outlines.iter().fold(0.0, |most: f64, node| most.max(node.size[1]));
    let row_count = rows.iter().max().map_or(1, |last| last + 1);
    // Very wide rows are folded: their nodes take turns on several lines.
    let lines = if slots.len() > rows.len() || !lanes.is_empty() {
        1
    } else {
        (widest / FOLDING_WIDTH).sqrt().max(1.0) as usize
    };
    let band = lines as f64 * (tallest + GAP) - GAP;
    // A wide figure gets its rows further apart, so that its edges do not all lie flat.
    let gap = (0.6 * widest / (lines * row_count) as f64 - band).clamp(60.0, 1200.0);
    let centre = |slot: usize| {
        let (x, place) = across[slot];
        [
            x / lines as f64,
            -(band + gap) * slots[slot].row as f64 - (place % lines) as f64 * (tallest + GAP),
        ]
    };
    for (node, outline) in outlines.iter_mut().enumerate() {
        outline.centre = centre(node);
        outline.fix(&mut figure.nodes[node].attrs);
    }
    for (edge, &[from, to]) in ends.iter().enumerate() {
        let chain = chains.row(edge as u32);
        if rows[from] == rows[to] && from != to {
            figure.route_with_label(edge, arch(&outlines[from], &outlines[to], gap));
        } else if chain.len() > 2 {
            let bends = Vec::from_iter(chain[1..chain.len() - 1].iter().map(|&slot| centre(slot)));
            figure.route_with_label(edge, weave(&outlines[from], &bends, &outlines[to], tallest));
        }
    }
    figure.route_labelled_edges(&outlines, ends);
    figure.box_clusters(&outlines);
}

/// By edge, its slots from end to end. It adds those of the rows between, unless they would be too many.
#[inline]
fn chain_edges(slots: &mut Vec<Slot>, ends: &[[usize; 2]]) -> Rows<usize> {
    let passed = |slots: &[Slot], [from, to]: [usize; 2]| {
        slots[from].row.abs_diff(slots[to].row).saturating_sub(1)
    };
    let may_bend =
        slots.len() + ends.iter().map(|&ends| passed(slots, ends)).sum::<usize>() <= MOST_BENDS;
    let mut chains = Rows::new();
    for &[from, to] in ends {
        chains.push(from);
        for step in (1..=passed(slots, [from, to])).take_while(|_| may_bend) {
            let row = if slots[to].row > slots[from].row {
                slots[from].row + step
            } else {
                slots[from].row - step
            };
            chains.push(slots.len());
            slots.push(Slot { row, width: BEND, ..slots[from] });
        }
        chains.push(to);
        chains.end_row();
    }
    chains
}

/// An edge within a row arches over the nodes between its ends.
#[inline]
fn arch(from: &Outline, to: &Outline, gap: f64) -> Vec<Point> {
    let [[x1, y1], [x2, y2]] =
        [from, to].map(|node| [node.centre[0], node.centre[1] + node.size[1] / 2.0]);
    let top = y1.max(y2) + ((x1 - x2).abs() / 5.0).clamp(22.0, gap * 0.9);
    vec![[x1, y1], [x1 + (x2 - x1) / 6.0, top], [x2 - (x2 - x1) / 6.0, top], [x2, y2]]
}

/// A curve that passes straight through each row at its bend, and swings across between the rows.
#[inline]
fn weave(from: &Outline, bends: &[Point], to: &Outline, row_height: f64) -> Vec<Point> {
    let half = (row_height / 2.0).copysign(to.centre[1] - from.centre[1]);
    // It meets a node a little to the side from which it comes, so that it is told from the straight edges.
    let port = |node: &Outline, [x, _]: Point, half: f64| {
        node.towards([
            node.centre[0] + (x - node.centre[0]).clamp(-node.size[0] / 2.0, node.size[0] / 2.0),
            node.centre[1] + 2.0 * half,
        ])
    };
    let passes = bends.iter().flat_map(|&[x, y]| [[x, y - half], [x, y + half]]);
    let mut curve = vec![port(from, bends[0], half)];
    for [x, y] in passes.chain([port(to, bends[bends.len() - 1], -half)]) {
        let [before_x, before_y] = curve[curve.len() - 1];
        curve.extend([[before_x, before_y.midpoint(y)], [x, before_y.midpoint(y)], [x, y]]);
    }
    curve
}

/// By slot, how far across it stands and its place in its row; and the width of the whole. Each row is sorted again and
/// again by where its slots' neighbours are, which undoes most crossings.
#[inline]
fn spread(slots: &[Slot], chains: &Rows<usize>) -> (Vec<(f64, usize)>, f64) {
    let count = |part: fn(&Slot) -> usize| slots.iter().map(part).max().map_or(0, |last| last + 1);
    let mut members = vec![Vec::new(); count(|slot| slot.row)];
    slots.iter().enumerate().for_each(|(at, slot)| members[slot.row].push(at));
    let links = (0..chains.row_count() as u32).flat_map(|edge| chains.row(edge).windows(2));
    let neighbours = Rows::group(
        slots.len(),
        links.flat_map(|link| [(link[0] as u32, link[1]), (link[1] as u32, link[0])]),
    );

    let width = |part: &[usize]| part.iter().map(|&at| slots[at].width).sum::<f64>();
    let same_lane = |a: &usize, b: &usize| slots[*a].lane == slots[*b].lane;
    let mut lane_widths = vec![0.0_f64; count(|slot| slot.lane)];
    for row in &mut members {
        row.sort_by_key(|&at| slots[at].lane);
        for part in row.chunk_by(same_lane) {
            lane_widths[slots[part[0]].lane] = lane_widths[slots[part[0]].lane].max(width(part));
        }
    }
    let mut widest = 0.0;
    let lane_centres = Vec::from_iter(lane_widths.iter().map(|width| {
        widest += width + 2.0 * CLUSTER_MARGIN;
        widest - width / 2.0
    }));

    let mut across = vec![(0.0_f64, 0); slots.len()];
    for sweep in 0..=SWEEPS {
        for step in 0..members.len() {
            let row = if sweep % 2 == 0 { step } else { members.len() - 1 - step };
            let is_placed = |&&other: &&usize| {
                if sweep % 2 == 0 { slots[other].row < row } else { slots[other].row > row }
            };
            for part in members[row].chunk_by(same_lane) {
                let wanted = |at: usize| {
                    let placed = neighbours
                        .row(at as u32)
                        .iter()
                        .filter(is_placed)
                        .map(|&other| across[other].0);
                    let (sum, count) =
                        placed.fold((0.0, 0.0), |(sum, count), x| (sum + x, count + 1.0));
                    if count > 0.0 { sum / count } else { across[at].0 }
                };
                let mut sorted = Vec::from_iter(part.iter().map(|&at| (wanted(at), at)));
                sorted.sort_by(|a, b| a.0.total_cmp(&b.0));
                // A narrow row is drawn out, so that its edges are less steeply bunched.
                let lane = slots[part[0]].lane;
                let stretch = (lane_widths[lane] / width(part)).sqrt().min(2.0);
                let mut x = lane_centres[lane] - stretch * width(part) / 2.0;
                for (place, (_, at)) in sorted.into_iter().enumerate() {
                    across[at] = (x + stretch * slots[at].width / 2.0, place);
                    x += stretch * slots[at].width;
                }
            }
        }
    }
    (across, widest)
}
