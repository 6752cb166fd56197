//! Dijkstra's algorithm in rough order: Meyer and Sanders' "Δ-stepping" (2003) on one thread.
//!
//! The nodes of one bucket are scanned as they come, and one that then improves is scanned again.
//! Nothing is compared or sorted, which spares most of the mispredicted branches of a heap. The
//! costs in a bucket are final once it is empty.
//!
//! The buckets' width follows the share of work that is done again. If that still comes to more than
//! the work done once, the exact queue takes over, so no graph can make the search quadratic.

use super::dijkstra::relax_all;
use crate::search::cost::{Cost, Known};
use crate::search::engine::budget::Budget;
use crate::search::engine::expand::Expand;
use crate::search::engine::labels::{Label, Labels};
use crate::search::engine::prefetch;
use crate::search::engine::queue::Entry;
use crate::search::engine::side::GraphSide;
use crate::search::error::Error;
use crate::search::graph::network::Adjacency;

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
    side.queue.clear();
    left.iter().for_each(|entry| side.enqueue(entry.cost, entry.item));
    while let Some(tail) =
        side.settle().filter(|tail| !goal.is_met(&side.labels, |cost| cost <= tail.cost))
    {
        relax_all(network, side, budget, tail)?;
    }
    Ok(())
}

/// Gives the entries that are left if the buckets do not pay.
fn in_buckets<S: Adjacency>(
    network: &mut S,
    GraphSide { labels, ahead, buckets, .. }: &mut GraphSide<S::Cost, S::Edge>,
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
    while let Some(is_new) = buckets.advance() {
        if is_new && goal.is_met(labels, |cost| buckets.has_passed(cost)) {
            break;
        }
        buckets.take_lowest(&mut entries);
        // Stale entries are dropped without a branch, so that their cache misses overlap.
        let mut kept = 0;
        for index in 0..entries.len() {
            let entry = entries[index];
            entries[kept] = entry;
            kept += usize::from(labels.cost(entry.item) == entry.cost);
        }
        if is_scanned.len() < labels.len() {
            is_scanned.resize(2 * labels.len() + 128, false);
        }
        for batch in entries[..kept].chunks(prefetch::MOST) {
            if network.reads_ahead() && batch.len() >= prefetch::FEWEST {
                ahead.clear();
                ahead.extend(batch.iter().map(|entry| entry.item));
                network.prefetch(ahead);
            }
            for entry in batch {
                let Some(tail) = labels.get(entry.item).filter(|tail| tail.cost == entry.cost)
                else {
                    continue;
                };
                let mut edges = 1;
                network.scan(
                    tail.node,
                    #[inline(always)]
                    |link| {
                        edges += 1;
                        if let Some(cost) = budget.extend(tail.node, tail.cost, &link)?
                            && labels.improve(Label::along(link, tail.position, cost)).is_some()
                        {
                            buckets.push(Entry { cost, item: link.neighbour });
                        }
                        Ok::<(), Error>(())
                    },
                )?;
                work.count(edges, std::mem::replace(&mut is_scanned[tail.position.index()], true));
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
