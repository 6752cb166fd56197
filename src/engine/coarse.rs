//! A fast path for stored graphs: Dijkstra's algorithm in rough order, which is Meyer and Sanders'
//! "Δ-stepping" (2003) on one thread.
//!
//! The nodes of one bucket are scanned as they come, and one that then improves is scanned again.
//! Nothing is compared or sorted, which spares most of the mispredicted branches of a heap. The
//! costs in a bucket are final once it is empty. If more work is done again than for the first time, it
//! gives up, so no graph can make it quadratic.

use super::advance::{Order, advance};
use super::budget::Budget;
use super::by_cost::ByCost;
use super::cost::Known;
use super::graph::network::Adjacency;
use super::graph_labels::{GraphLabels, Slot};
use super::labels::{Label, Labels, Position};
use super::queue::Entry;
use super::side::GraphSide;
use crate::collections::prefetch::{self, push_if};
use crate::{Cost, Error};

/// So many nodes are scanned before any label changes.
const BATCH: usize = prefetch::MOST;
/// So many nodes are first taken in exact order. The edges to them show how wide a bucket should be.
const SAMPLE: usize = 8;

/// Labels nodes until all the `targets` have their final costs, or with no targets, until all do. Says
/// whether it did.
///
/// It makes sums that an exact search would not, and scans a little past the targets. So it leaves an
/// error, an overflow or a sum within rounding of the limit to the exact search, which can judge it.
pub(crate) fn settle_roughly<S: Adjacency>(
    network: &mut S,
    side: &mut GraphSide<S::Cost, S::Edge>,
    mut budget: Budget<S::Cost>,
    sources: &[u32],
    targets: Option<&[u32]>,
) -> bool {
    let suits = network.unit().is_none()
        && S::Cost::ZERO.approximate().is_some()
        && S::Cost::OVERFLOW_IS_GREATEST;
    suits && settle(network, side, &mut budget, sources, targets) == Ok(true) && !budget.overflowed
}

fn settle<S: Adjacency>(
    network: &mut S,
    side: &mut GraphSide<S::Cost, S::Edge>,
    budget: &mut Budget<S::Cost>,
    sources: &[u32],
    mut targets: Option<&[u32]>,
) -> Result<bool, Error> {
    ByCost.begin(network, side, budget, sources);
    if advance(network, side, &mut ByCost, budget, SAMPLE, |_, node| targets == Some(&[node]))?
        .is_ready()
    {
        return Ok(true);
    }
    let GraphSide { labels, queue, buckets, unexpanded, .. } = side;
    let mut entries = Vec::with_capacity(64);
    entries.extend(unexpanded.take().map(|next| Entry { cost: next.cost, item: next.node }));
    entries.extend(std::iter::from_fn(|| queue.pop()));
    let buckets = buckets.get_or_insert_default();
    buckets.fill(mean_edge(labels), &entries);

    // The work of scanning nodes for the first time, less that of scanning them again.
    let mut credit = (SAMPLE * BATCH) as isize;
    let mut scan = Scan {
        is_scanned: Vec::with_capacity(256),
        offers: Vec::with_capacity(2 * BATCH),
        is_in_doubt: false,
    };
    while let Some(is_new) = buckets.advance() {
        if is_new && let Some(targets) = &mut targets {
            let is_final =
                |&node: &u32| labels.get(node).is_some_and(|label| buckets.has_passed(label.cost));
            *targets = &targets[targets.iter().take_while(|node| is_final(node)).count()..];
            if targets.is_empty() {
                break;
            }
        }
        buckets.take_lowest(&mut entries);
        if scan.is_scanned.len() < labels.len() {
            scan.is_scanned.resize(2 * labels.len() + 128, false);
        }
        for batch in entries.chunks(BATCH) {
            // The layout of the labels is looked at once for the batch, and not for each edge.
            credit += match labels.as_array() {
                Some(slots) => {
                    gather(network, |node| slots[node as usize], budget, batch, &mut scan)
                }
                None => gather(network, |node| labels.slot_of(node), budget, batch, &mut scan),
            }?;
            for label in scan.offers.drain(..) {
                if labels.improve_unpredictably(label) {
                    buckets.push(Entry { cost: label.cost, item: label.node });
                }
            }
        }
        if credit < 0 || scan.is_in_doubt {
            return Ok(false);
        }
    }
    Ok(true)
}

struct Scan<C, E> {
    /// By position.
    is_scanned: Vec<bool>,
    /// The labels that a batch would improve.
    offers: Vec<Label<C, u32, E>>,
    /// Whether a sum was over the limit by no more than rounding might explain.
    is_in_doubt: bool,
}

/// Scans a batch, and gives the credit that it earns. Whether an entry is stale, or an edge improves
/// its head, cannot be predicted. So each is added to its list, and then taken back if need be.
#[inline(always)]
fn gather<S: Adjacency>(
    network: &mut S,
    slot_of: impl Fn(u32) -> Slot<S::Cost>,
    budget: &mut Budget<S::Cost>,
    batch: &[Entry<S::Cost>],
    Scan { is_scanned, offers, is_in_doubt }: &mut Scan<S::Cost, S::Edge>,
) -> Result<isize, Error> {
    let (mut tails, mut count, mut credit) = ([0; BATCH], 0, 0);
    for entry in batch {
        tails[count % BATCH] = entry.item;
        count += usize::from(slot_of(entry.item).1 == entry.cost);
    }
    if network.bound() >= prefetch::LARGE && count >= prefetch::FEWEST {
        network.prefetch(&tails[..count]);
    }
    for &tail in &tails[..count] {
        let ((mark, so_far), mut work) = (slot_of(tail), 1);
        let position = Position::new(mark as usize - 1);
        network.scan(
            tail,
            #[inline(always)]
            |link| {
                work += 1;
                if let Some(cost) = budget.extend(tail, so_far, &link)? {
                    if !budget.allows(cost) {
                        *is_in_doubt |= budget.is_in_doubt(cost, is_scanned.len());
                        return Ok(());
                    }
                    let (mark, known) = slot_of(link.neighbour);
                    push_if(
                        offers,
                        Label::along(link, position, cost),
                        (mark == 0) | (cost < known),
                    );
                }
                Ok::<(), Error>(())
            },
        )?;
        let is_again = std::mem::replace(&mut is_scanned[position.index()], true);
        credit += if is_again { -work } else { work };
    }
    Ok(credit)
}

/// The mean cost of the last edges of the labels so far, or 1 if they cost nothing.
fn mean_edge<C: Cost, E>(labels: &GraphLabels<C, E>) -> f64 {
    let cost = |label: &Label<C, u32, E>| label.cost.approximate().unwrap_or(0.0);
    let with_edges = || labels.reached.iter().filter(|label| label.edge.is_some());
    let sum: f64 =
        with_edges().map(|label| cost(label) - cost(&labels.reached[label.parent.index()])).sum();
    if sum > 0.0 { sum / with_edges().count() as f64 } else { 1.0 }
}
