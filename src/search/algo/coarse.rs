//! Dijkstra's algorithm in rough order: Meyer and Sanders' "Δ-stepping" (2003) on one thread.
//!
//! The nodes of one bucket are scanned as they come, and one that then improves is scanned again.
//! Nothing is compared or sorted, which spares most of the mispredicted branches of a heap. The
//! costs in a bucket are final once it is empty.
//!
//! The buckets' width follows the share of work that is done again. If that still comes to more than
//! the work done once, the exact queue takes over, so no graph can make the search quadratic.

use super::dijkstra::{read_ahead, relax_all};
use crate::search::cost::{Cost, Known};
use crate::search::engine::budget::Budget;
use crate::search::engine::expand::Expand;
use crate::search::engine::graph_labels::GraphLabels;
use crate::search::engine::labels::{Label, Labels, Reached};
use crate::search::engine::prefetch::{self, push_if};
use crate::search::engine::queue::Entry;
use crate::search::engine::side::GraphSide;
use crate::search::error::Error;
use crate::search::graph::network::Adjacency;

/// So many nodes are scanned before any label changes.
const BATCH: usize = prefetch::MOST;

/// With more entries than this in a bucket, the search waits for memory and not for branches, and
/// the exact queue makes better use of the cache.
const HUGE_BUCKET: usize = 4096;

/// Whether a graph's costs can be put in buckets. A search in rough order makes sums that an exact
/// one would not, so their overflow must be harmless.
pub(crate) fn suits<S: Adjacency>(network: &S) -> bool {
    network.unit().is_none()
        && S::Cost::OVERFLOW_IS_GREATEST
        && S::Cost::ZERO.approximate().is_some()
}

/// Labels nodes until all the `targets` have their final costs, or with no targets, until all do.
pub(crate) fn coarse<S: Adjacency>(
    network: &mut S,
    side: &mut GraphSide<S::Cost, S::Edge>,
    budget: &mut Budget<S::Cost>,
    sources: &[u32],
    targets: Option<&[u32]>,
) -> Result<(), Error> {
    let mut goal = Goal { targets };
    let left = in_buckets(network, side, budget, sources, &mut goal)?;
    if left.is_empty() {
        return Ok(());
    }
    side.clear_queue();
    left.iter().for_each(|entry| side.queue.push(entry.cost, entry.item));
    while let Some(tail) =
        side.settle().filter(|tail| !goal.is_met(&side.labels, |cost| cost <= tail.cost))
    {
        if network.reads_ahead() {
            read_ahead(network, side, tail, |_, _| false);
        }
        relax_all(network, side, budget, tail)?;
    }
    Ok(())
}

/// Gives the entries that are left if the buckets do not pay.
fn in_buckets<S: Adjacency>(
    network: &mut S,
    GraphSide { labels, buckets, .. }: &mut GraphSide<S::Cost, S::Edge>,
    budget: &mut Budget<S::Cost>,
    sources: &[u32],
    goal: &mut Goal,
) -> Result<Vec<Entry<S::Cost>>, Error> {
    let (buckets, mut entries, zero) =
        (buckets.get_or_insert_default(), Vec::with_capacity(64), S::Cost::ZERO);
    buckets.drain_into(&mut entries);
    entries.clear();
    labels.begin(network.bound());
    for &source in sources.iter().filter(|_| budget.allows(zero)) {
        entries.extend(
            labels.improve(Label::source(source, zero)).map(|_| Entry { cost: zero, item: source }),
        );
    }
    buckets.fill(first_width(network, sources), &entries);

    let (mut work, mut is_scanned) = (Work::default(), Vec::with_capacity(256));
    let (mut tails, mut offers) = ([0; BATCH], Vec::with_capacity(2 * BATCH));
    while let Some(is_new) = buckets.advance() {
        if is_new && goal.is_met(labels, |cost| buckets.has_passed(cost)) {
            break;
        }
        buckets.take_lowest(&mut entries);
        if entries.len() > HUGE_BUCKET && network.reads_ahead() {
            buckets.drain_into(&mut entries);
            return Ok(entries);
        }
        if is_scanned.len() < labels.len() {
            is_scanned.resize(2 * labels.len() + 128, false);
        }
        for batch in entries.chunks(BATCH) {
            // Stale entries are dropped without a branch, so that their cache misses overlap.
            let mut count = 0;
            for entry in batch {
                tails[count % BATCH] = entry.item;
                count += usize::from(labels.cost(entry.item) == entry.cost);
            }
            if network.reads_ahead() && count >= prefetch::FEWEST {
                network.prefetch(&tails[..count]);
            }
            for tail in tails[..count].iter().filter_map(|&node| labels.get(node)) {
                let edges = gather(network, labels, budget, tail, &mut offers)?;
                work.count(edges, std::mem::replace(&mut is_scanned[tail.position.index()], true));
            }
            for label in offers.drain(..) {
                if labels.improve_unpredictably(label) {
                    buckets.push(Entry { cost: label.cost, item: label.node });
                }
            }
        }
        if let Some(factor) = work.review(is_new) {
            entries.clear();
            buckets.drain_into(&mut entries);
            if !work.can_afford(entries.len()) {
                return Ok(entries);
            }
            buckets.fill(factor * buckets.width(), &entries);
        }
    }
    Ok(Vec::new())
}

/// Adds the labels that `tail` would improve to `offers`, and gives the work done. Whether an edge
/// improves its head cannot be predicted, so each is added and then taken back if it does not.
#[inline(always)]
fn gather<S: Adjacency>(
    network: &mut S,
    labels: &GraphLabels<S::Cost, S::Edge>,
    budget: &mut Budget<S::Cost>,
    tail: Reached<S::Cost>,
    offers: &mut Vec<Label<S::Cost, u32, S::Edge>>,
) -> Result<usize, Error> {
    let mut work = 1;
    network.scan(
        tail.node,
        #[inline(always)]
        |link| {
            work += 1;
            if let Some(cost) = budget.extend(tail.node, tail.cost, &link)? {
                let (is_reached, known) = labels.peek(link.neighbour);
                push_if(
                    offers,
                    Label::along(link, tail.position, cost),
                    !is_reached | (cost < known),
                );
            }
            Ok::<(), Error>(())
        },
    )?;
    Ok(work)
}

/// Half the mean cost of the first edges from a source.
fn first_width<S: Adjacency>(network: &mut S, sources: &[u32]) -> f64 {
    let (mut sum, mut count) = (0.0, 0.0);
    for &source in sources.iter().take(1) {
        let _enough = network.scan(source, |link| {
            (sum, count) = (sum + link.cost.approximate().unwrap_or(0.0), count + 1.0);
            if count < 16.0 { Ok(()) } else { Err(()) }
        });
    }
    if sum > 0.0 { 0.5 * sum / count } else { 1.0 }
}

/// The targets whose costs are not yet known to be final. `None` to label everything.
struct Goal<'a> {
    targets: Option<&'a [u32]>,
}

impl Goal<'_> {
    #[inline]
    fn is_met<C: Cost, E>(
        &mut self,
        labels: &impl Labels<C, E>,
        is_final: impl Fn(C) -> bool,
    ) -> bool {
        let Some(targets) = &mut self.targets else { return false };
        while let [first, rest @ ..] = *targets
            && labels.get(*first).is_some_and(|label| is_final(label.cost))
        {
            *targets = rest;
        }
        targets.is_empty()
    }
}

/// The nodes and edges that have been scanned, for the first time or again.
#[derive(Default)]
struct Work {
    /// Since the last review.
    first: usize,
    again: usize,
    buckets: usize,
    /// Before it.
    earlier_first: usize,
    earlier_again: usize,
}

impl Work {
    /// So little work is not worth a review.
    const SLIGHT: usize = 256;
    /// A bucket with this much work in it gains nothing by more.
    const FULL_BUCKET: usize = 512;

    #[inline(always)]
    fn count(&mut self, amount: usize, is_again: bool) {
        self.first += amount * usize::from(!is_again);
        self.again += amount * usize::from(is_again);
    }

    /// The factor by which the width should change, if it should. Wider buckets are considered only
    /// each time that the work has grown by a quarter.
    #[inline]
    fn review(&mut self, is_new_bucket: bool) -> Option<f64> {
        self.buckets += usize::from(is_new_bucket);
        let is_wasteful = self.again > self.first / 8 + Self::SLIGHT;
        if !is_wasteful && self.first < self.earlier_first / 4 + Self::SLIGHT {
            return None;
        }
        let Self { first, again, buckets, earlier_first, earlier_again } = std::mem::take(self);
        (self.earlier_first, self.earlier_again) = (earlier_first + first, earlier_again + again);
        if is_wasteful {
            return Some(0.5);
        }
        let is_sparse = again < first / 50 && first < buckets * Self::FULL_BUCKET;
        is_sparse.then_some(if first < 8 * buckets { 8.0 } else { 2.0 })
    }

    /// Counts the work of sorting the entries into new buckets. Says whether buckets still pay.
    fn can_afford(&mut self, entries: usize) -> bool {
        self.earlier_again += entries / 4;
        self.earlier_again <= self.earlier_first + 16 * Self::SLIGHT
    }
}
