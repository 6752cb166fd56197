//! Dijkstra from both ends at once (Pohl, "Bi-directional search", 1971).

use super::dijkstra::Settled;
use crate::search::engine::budget::Budget;
use crate::search::engine::labels::{ancestry, trace};
use crate::search::engine::workspace::Side;
use crate::search::graph::network::LinkOf;
use crate::search::query::PathOf;
use crate::search::{Cost, Error, Network, Nodes, Path, Search};

impl<S: Network> Search<'_, S> {
    /// A cheapest path, searched for from both ends. It usually examines far fewer edges than
    /// [`path`](Self::path), and does not see a negative edge among the rest.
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
        let (network, workspace) = self.parts();
        let forward = &mut workspace.forward;
        let backward = &mut **workspace.backward.get_or_insert_with(|| Box::new(Side::new()));
        forward.begin(network.bound(), &budget, sources.as_slice());
        backward.begin(network.bound(), &budget, targets.as_slice());

        let mut meeting = Meeting { budget, best: None };
        let path = meeting.search(network, forward, backward).and_then(|()| {
            meeting.best.map(|best| join(network, forward, backward, best)).transpose()
        });
        match path {
            Ok(path) => Ok(path.filter(|path| budget.allows(path.cost()))),
            Err(Halt::Failed(error)) => Err(error),
            Err(Halt::GoOneWay) => self.path_between(&sources, &targets),
        }
    }
}

enum Halt {
    Failed(Error),
    /// There are no incoming edges, or a sum overflowed. A search from one end copes with both.
    GoOneWay,
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        match error {
            Error::Overflow { .. } => Self::GoOneWay,
            other => Self::Failed(other),
        }
    }
}

struct Meeting<C> {
    budget: Budget<C>,
    /// The node that both sides have reached at the least total cost, and that total.
    best: Option<(u32, C)>,
}

impl<C: Cost> Meeting<C> {
    fn search<S: Network<Cost = C>>(
        &mut self,
        network: &mut S,
        forward: &mut Side<C, S::Edge>,
        backward: &mut Side<C, S::Edge>,
    ) -> Result<(), Halt> {
        let mut sources = forward.labels.trail.iter().map(|step| step.node);
        let shared = sources.find(|&node| backward.labels.get(node).is_some());
        self.best = shared.map(|node| (node, C::ZERO));
        let mut behind = C::ZERO;
        while let Some(tail) = forward.settle()
            && self.may_improve(tail.cost, behind)?
        {
            network.scan(
                tail.node,
                #[inline(always)]
                |link| self.follow::<S>(forward, backward, tail, link),
            )?;
            let Some(head) = backward.settle() else { break };
            behind = head.cost;
            if !self.may_improve(tail.cost, behind)? {
                break;
            }
            network
                .scan_back(
                    head.node,
                    #[inline(always)]
                    |link| {
                        // Checked here first, so that an error names the ends the right way round.
                        LinkOf::<S> { head: head.node, ..link }.check_not_negative(link.head)?;
                        self.follow::<S>(backward, forward, head, link)
                    },
                )
                .ok_or(Halt::GoOneWay)??;
        }
        if self.budget.overflowed { Err(Halt::GoOneWay) } else { Ok(()) }
    }

    /// Whether a better path may remain, once the two sides have settled all below these costs.
    #[inline]
    fn may_improve(&self, ahead: C, behind: C) -> Result<bool, Halt> {
        let least = ahead.checked_add(behind).ok_or(Halt::GoOneWay)?;
        Ok(self.best.is_none_or(|(_, best)| least < best) && self.budget.may_allow(least))
    }

    #[inline(always)]
    fn follow<S: Network<Cost = C>>(
        &mut self,
        side: &mut Side<C, S::Edge>,
        other: &Side<C, S::Edge>,
        tail: Settled<C>,
        link: LinkOf<S>,
    ) -> Result<(), Halt> {
        if let Some(cost) = side.relax(&mut self.budget, tail, link)?
            && let Some((_, rest)) = other.labels.get(link.head)
        {
            let total = cost.checked_add(rest).ok_or(Halt::GoOneWay)?;
            if self.best.is_none_or(|(_, best)| total < best) {
                self.best = Some((link.head, total));
            }
        }
        Ok(())
    }
}

/// The path from a source through `middle` to a target.
fn join<S: Network>(
    network: &mut S,
    forward: &Side<S::Cost, S::Edge>,
    backward: &Side<S::Cost, S::Edge>,
    (middle, total): (u32, S::Cost),
) -> Result<PathOf<S>, Halt> {
    let place =
        |side: &Side<_, _>| side.labels.get(middle).map(|label| label.0).ok_or(Halt::GoOneWay);
    let first_half = trace(&forward.labels.trail, place(forward)?, |index| network.node(index));
    let mut sum = Some(first_half.cost());
    let (mut nodes, mut edges) = first_half.into_parts();
    let trail = &backward.labels.trail;
    for step in ancestry(trail, place(backward)?) {
        let Some(edge) = step.edge else { break };
        nodes.push(network.node(trail[step.parent as usize].node));
        edges.push(edge);
        if !S::Cost::EXACT {
            // Floats are added again from the source on, to give the sum that `path` would.
            let _found = network.scan(step.node, |link| {
                if link.edge != edge {
                    return Ok(());
                }
                sum = sum.and_then(|sum| sum.checked_add(link.cost));
                Err(())
            });
        }
    }
    let cost = if S::Cost::EXACT { total } else { sum.ok_or(Halt::GoOneWay)? };
    Ok(Path::new(nodes, edges, cost))
}
