//! Longest paths in an acyclic graph, by one pass in topological order (Kelley and Walker,
//! "Critical-path planning and scheduling", 1959).

use super::query::PathOf;
use crate::collections::prefetch;
use crate::collections::rows::Rows;
use crate::collections::topological::topological_order;
use crate::engine::cost::rounding::Uncertain;
use crate::engine::graph::network::{Adjacency, Link, LinkOf, Network};
use crate::engine::graph::nodes::Nodes;
use crate::engine::graph_labels::GraphLabels;
use crate::engine::labels::{Label, Labels, Position, ancestry, trace};
use crate::{Cost, Error, Search};

impl<S: Network> Search<'_, S> {
    /// A dearest path from a source to a target, or `None` if there is no path.
    ///
    /// Edges may cost less than zero. It takes time linear in all that the sources reach.
    ///
    /// # Errors
    ///
    /// [`Error::Cycle`] if a source reaches a cycle, as any undirected edge is.
    /// [`Error::LongestOverLimit`] if the path costs more than `max_cost`.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<_, i32>::from_edges([(1, 2, 4), (2, 3, -1), (1, 3, 2)]);
    /// assert_eq!(Search::weighted(&graph, |e| *e.2).longest(1, 3)?.unwrap().nodes(), [1, 2, 3]);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    #[doc(alias("longest_path", "dag"))]
    pub fn longest(
        &mut self,
        from: impl Nodes<S::Node>,
        to: impl Nodes<S::Node>,
    ) -> Result<Option<PathOf<S>>, Error> {
        let (sources, targets) = self.endpoints(from, to)?;
        self.longest_between(sources.as_slice(), |index| targets.contains(index))
    }

    /// The dearest path in the whole graph, as [`longest`](Self::longest) finds it from every node to
    /// every node. It is `None` only if the graph has no nodes.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let days = [("dig", "pour", 3), ("pour", "build", 7), ("order", "build", 9)];
    /// let plan = DiGraphMap::<_, u32>::from_edges(days);
    /// let critical = Search::weighted(&plan, |e| *e.2).critical_path()?.unwrap();
    /// assert_eq!((critical.nodes(), critical.cost()), (&["dig", "pour", "build"][..], 10));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn critical_path(&mut self) -> Result<Option<PathOf<S>>, Error> {
        Error::check_size(self.network.bound())?;
        self.longest_between(&self.network.indices().collect::<Vec<_>>(), |_| true)
    }

    fn longest_between(
        &mut self,
        sources: &[u32],
        is_target: impl Fn(u32) -> bool,
    ) -> Result<Option<PathOf<S>>, Error> {
        let budget = self.budget()?;
        self.with_workspace(|network, workspace| {
            let rows = copy_reachable(network, &mut workspace.forward.labels, sources)?;
            // The costs change in the list alone, which is all that the next search resets from.
            let labels = &mut workspace.forward.labels.reached;
            let Some(last) = dearest(&rows, labels, is_target)? else { return Ok(None) };
            // Each step is as uncertain backwards as forwards.
            let uncertainty =
                Uncertain::along(ancestry(labels, last).map(|label| label.cost)).uncertainty;
            if !budget.allows_uncertain(Uncertain { sum: labels[last.index()].cost, uncertainty }) {
                return Err(Error::LongestOverLimit);
            }
            Ok(Some(trace(labels, last, |&index| network.node(index))))
        })
    }
}

/// The links of all that the sources reach, by position. Only the sources' labels mean anything yet.
fn copy_reachable<S: Adjacency>(
    network: &mut S,
    labels: &mut GraphLabels<S::Cost, S::Edge>,
    sources: &[u32],
) -> Result<Rows<LinkOf<S>>, Error> {
    labels.begin(network.bound());
    sources.iter().for_each(|&source| _ = labels.set(Label::source(source, Cost::ZERO)));
    let (mut rows, mut batch) = (Rows::new(), Vec::new());
    while rows.row_count() < labels.len() {
        batch.clear();
        batch.extend(
            labels.reached[rows.row_count()..].iter().take(prefetch::MOST).map(|label| label.node),
        );
        if network.bound() >= prefetch::LARGE {
            network.prefetch(&batch);
        }
        for &tail in &batch {
            network.scan(tail, |link| {
                let known = labels.get(link.neighbour).map(|label| label.position);
                let head = known.unwrap_or_else(|| {
                    labels.set(Label::along(link, Position::new(0), Cost::ZERO))
                });
                rows.push(Link { neighbour: head.index() as u32, ..link });
                link.check_valid(tail)
            })?;
            Error::check_size(rows.items().len())?;
            rows.end_row();
        }
    }
    Ok(rows)
}

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Unlabelled,
    Labelled,
    /// The cost of some path to the node does not fit.
    Overflowed,
}

/// Labels each node with its dearest path, and finds the dearest target.
fn dearest<C: Cost, E: Copy>(
    rows: &Rows<Link<C, E>>,
    labels: &mut [Label<C, u32, E>],
    is_target: impl Fn(u32) -> bool,
) -> Result<Option<Position>, Error> {
    let order = topological_order(rows, |link| link.neighbour)
        .map_err(|position| Error::Cycle { node: labels[position as usize].node as usize })?;
    let at_first =
        |label: &Label<C, u32, E>| label.edge.map_or(Progress::Labelled, |_| Progress::Unlabelled);
    let (mut progress, mut best): (Vec<_>, Option<usize>) =
        (labels.iter().map(at_first).collect(), None);
    for tail in order.into_iter().map(|position| position as usize) {
        let Label { node, cost, .. } = labels[tail];
        let so_far = Some(cost).filter(|_| progress[tail] == Progress::Labelled);
        if is_target(node) {
            let cost = so_far.ok_or(Error::overflow(node))?;
            best = best.filter(|&best| labels[best].cost >= cost).or(Some(tail));
        }
        for link in rows.row(tail as u32) {
            let (head, progress) =
                (&mut labels[link.neighbour as usize], &mut progress[link.neighbour as usize]);
            match (so_far.and_then(|cost| cost.checked_add(link.cost)), *progress) {
                (None, _) | (_, Progress::Overflowed) => *progress = Progress::Overflowed,
                (Some(cost), Progress::Labelled) if cost <= head.cost => {}
                (Some(cost), _) => {
                    (head.parent, head.cost, head.edge) =
                        (Position::new(tail), cost, Some(link.edge));
                    *progress = Progress::Labelled;
                }
            }
        }
    }
    Ok(best.map(Position::new))
}
