//! Dijkstra from both ends at once (Pohl, "Bi-directional search", 1971).

use crate::search::cost::Known;
use crate::search::engine::budget::Budget;
use crate::search::engine::expand::ExpandBack;
use crate::search::engine::labels::{Labels, Position, Reached, ancestry, trace};
use crate::search::engine::side::{GraphSide, Side};
use crate::search::graph::network::Link;
use crate::search::query::PathOf;
use crate::search::{Cost, Error, Network, Nodes, Path, Search};

impl<S: Network> Search<'_, S> {
    /// A cheapest path, searched for from both ends. It usually examines far fewer edges than
    /// [`path`](Self::path), and does not see a negative edge among the rest. It takes
    /// O(E log V) time at worst.
    ///
    /// `Csr`, `adj::List`, `MatrixGraph` and `UndirectedAdaptor` cannot list a node's incoming
    /// edges rightly, so there it searches from one end. A [`Snapshot`](crate::Snapshot) of them
    /// is searched from both.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<_, u32>::from_edges([(1, 2, 2), (2, 3, 3), (1, 3, 9)]);
    /// let path = Search::weighted(&graph, |e| *e.2).bidirectional(1, 3)?;
    /// assert_eq!(path.unwrap().nodes(), [1, 2, 3]);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn bidirectional(
        &mut self,
        from: impl Nodes<S::Node>,
        to: impl Nodes<S::Node>,
    ) -> Result<Option<PathOf<S>>, Error> {
        let (sources, targets) = self.endpoints(from, to)?;
        let budget = self.budget_without_negatives()?;
        let path = self.with_workspace(|network, workspace| {
            let forward = &mut workspace.forward;
            let backward = &mut **workspace.backward.get_or_insert_default();
            forward.begin(network.bound(), &budget, sources.as_slice(), Cost::ZERO);
            backward.begin(network.bound(), &budget, targets.as_slice(), Cost::ZERO);
            meet(network, forward, backward, budget).and_then(|meeting| {
                meeting.map(|meeting| join(network, forward, backward, meeting)).transpose()
            })
        });
        match path.and_then(|path| Halt::unless_within(path, budget)) {
            Ok(path) => Ok(path),
            Err(Halt::Failed(error)) => Err(error),
            Err(Halt::GoOneWay) => self.path_between(&sources, &targets),
        }
    }
}

pub(crate) enum Halt {
    Failed(Error),
    /// There are no incoming edges, or a sum overflowed or rounded. A search from one end copes.
    GoOneWay,
}

impl Halt {
    /// Holds a path that the two sides found to `max_cost`. They added its costs in another order
    /// than from the source on, so where sums round, only a search from one end can rule it out.
    pub fn unless_within<C: Cost, N, E>(
        path: Option<Path<C, N, E>>,
        budget: Budget<C>,
    ) -> Result<Option<Path<C, N, E>>, Self> {
        match path.filter(|path| budget.allows(path.cost())) {
            None if !C::IS_EXACT && budget.max_cost().is_some() => Err(Self::GoOneWay),
            path => Ok(path),
        }
    }
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        match error {
            Error::Overflow { .. } => Self::GoOneWay,
            other => Self::Failed(other),
        }
    }
}

/// A node that both sides have reached: its position on each, and the sum of its two costs.
#[derive(Clone, Copy)]
pub(crate) struct Meeting<C> {
    pub forward: Position,
    pub backward: Position,
    pub cost: C,
}

/// Advances two sides in turn, until no meeting can be cheaper than the one found.
pub(crate) fn meet<S: ExpandBack, L: Labels<S::Cost, S::Edge>>(
    network: &mut S,
    forward: &mut Side<S::Cost, L>,
    backward: &mut Side<S::Cost, L>,
    budget: Budget<S::Cost>,
) -> Result<Option<Meeting<S::Cost>>, Halt> {
    let mut best = Best { budget, node_and_cost: None };
    for index in 0..forward.labels.len() {
        let start = forward.labels.at(Position::new(index));
        best.consider(start.node, start.cost, &backward.labels)?;
    }
    let mut behind = S::Cost::ZERO;
    while let Some(tail) = forward.settle()
        && best.may_improve(tail.cost, behind)?
    {
        network.expand(
            tail,
            #[inline(always)]
            |link| best.follow(forward, &backward.labels, tail, link),
        )?;
        let Some(head) = backward.settle() else { break };
        behind = head.cost;
        if !best.may_improve(tail.cost, behind)? {
            break;
        }
        let expanded = network.expand_back(
            head.node,
            #[inline(always)]
            |link| {
                // Checked here first, so that an error names the ends the right way round.
                Link { neighbour: head.node, ..link }.check_not_negative(link.neighbour)?;
                best.follow(backward, &forward.labels, head, link)
            },
        );
        expanded.ok_or(Halt::GoOneWay)??;
    }
    if best.budget.overflowed {
        return Err(Halt::GoOneWay);
    }
    Ok(best.node_and_cost.and_then(|(node, cost)| {
        let (forward, backward) = (forward.labels.get(node)?, backward.labels.get(node)?);
        Some(Meeting { forward: forward.position, backward: backward.position, cost })
    }))
}

/// The cheapest meeting so far.
struct Best<C> {
    budget: Budget<C>,
    node_and_cost: Option<(u32, C)>,
}

impl<C: Cost> Best<C> {
    #[inline(always)]
    fn is_beaten_by(&self, total: C) -> bool {
        self.node_and_cost.is_none_or(|(_, best)| total < best)
    }

    /// Whether a better path may remain, once the two sides have settled all below these costs.
    #[inline]
    fn may_improve(&self, ahead: C, behind: C) -> Result<bool, Halt> {
        let least = ahead.checked_add(behind).ok_or(Halt::GoOneWay)?;
        Ok(self.is_beaten_by(least) && self.budget.may_allow(least))
    }

    #[inline(always)]
    fn follow<E: Copy, L: Labels<C, E>>(
        &mut self,
        side: &mut Side<C, L>,
        other: &L,
        tail: Reached<C>,
        link: Link<C, E>,
    ) -> Result<(), Halt> {
        match side.relax(&mut self.budget, tail, link)? {
            Some(cost) => self.consider(link.neighbour, cost, other),
            None => Ok(()),
        }
    }

    /// One side has reached `node` at `cost`. It is a meeting if the other has reached it too.
    #[inline(always)]
    fn consider<E>(&mut self, node: u32, cost: C, other: &impl Labels<C, E>) -> Result<(), Halt> {
        if let Some(rest) = other.get(node) {
            let total = cost.checked_add(rest.cost).ok_or(Halt::GoOneWay)?;
            if self.is_beaten_by(total) {
                self.node_and_cost = Some((node, total));
            }
        }
        Ok(())
    }
}

/// The path from a source through the meeting to a target.
fn join<S: Network>(
    network: &mut S,
    forward: &GraphSide<S::Cost, S::Edge>,
    backward: &GraphSide<S::Cost, S::Edge>,
    meeting: Meeting<S::Cost>,
) -> Result<PathOf<S>, Halt> {
    let first_half = trace(&forward.labels.reached, meeting.forward, |&index| network.node(index));
    let mut sum = Some(first_half.cost());
    let (mut nodes, mut edges) = first_half.into_parts();
    let labels = &backward.labels.reached;
    for label in ancestry(labels, meeting.backward) {
        let Some(edge) = label.edge else { break };
        nodes.push(network.node(labels[label.parent.index()].node));
        edges.push(edge);
        if !S::Cost::IS_EXACT {
            // Floats are added again from the source on, to give the sum that `path` would.
            let _found = network.scan(label.node, |link| {
                if link.edge != edge {
                    return Ok(());
                }
                sum = sum.and_then(|sum| sum.checked_add(link.cost));
                Err(())
            });
        }
    }
    let cost = if S::Cost::IS_EXACT { meeting.cost } else { sum.ok_or(Halt::GoOneWay)? };
    Ok(Path::new(nodes, edges, cost))
}
