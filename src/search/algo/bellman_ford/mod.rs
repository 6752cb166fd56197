//! Bellman-Ford with a FIFO queue and Tarjan's subtree disassembly, as in Cherkassky and
//! Goldberg, "Negative-cycle detection algorithms", 1999.
//!
//! When a node improves, all below it in the tree will too, so they are cut off and not scanned
//! until then. If the node that improves it is among them, the two close a negative cycle.

mod preorder;

use std::collections::VecDeque;

use self::preorder::Preorder;
use super::explore::refuse_if_reachable;
use crate::search::cost::Known;
use crate::search::engine::prefetch;
use crate::search::engine::{
    expand::Expand,
    graph_labels::GraphLabels,
    labels::{Label, Labels, Position, Reached},
};
use crate::search::graph::network::{Adjacency, Link};
use crate::search::query::{PathOf, TreeOf};
use crate::search::{Cost, Error, Network, Nodes, Path, Search, Tree, Workspace};

impl<S: Network> Search<'_, S> {
    /// Like [`tree`](Self::tree), but edges may cost less than zero. It takes O(VE) time at
    /// worst, and often little more than O(E).
    ///
    /// A path may then pass `max_cost` on its way and end within it, so the limit trims the
    /// answer but not the work.
    ///
    /// # Errors
    ///
    /// [`Error::NegativeCycle`] if a source reaches a cycle of negative cost. A negative edge in
    /// an undirected graph is such a cycle.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<_, i32>::from_edges([(0, 1, 2), (0, 2, 3), (2, 1, -2)]);
    /// assert_eq!(Search::weighted(&graph, |e| *e.2).bellman_ford(0)?.cost(1), Some(1));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn bellman_ford(&mut self, from: impl Nodes<S::Node>) -> Result<TreeOf<S>, Error> {
        let (sources, budget) = (self.sources(from)?, self.budget()?);
        let (network, workspace) = self.parts();
        bellman_ford(network, workspace, sources.as_slice())?;
        Ok(Tree::new(network, &mut workspace.forward.labels, budget))
    }

    /// A cycle of negative cost that a source reaches, as a path that ends where it starts.
    ///
    /// Enough turns of such a cycle bring it within any `max_cost`, so no limit hides one.
    /// It takes the time of [`bellman_ford`](Self::bellman_ford).
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<_, i32>::from_edges([(0, 1, 5), (1, 2, 2), (2, 1, -3)]);
    /// let cycle = Search::weighted(&graph, |e| *e.2).negative_cycle(0)?.unwrap();
    /// assert_eq!((cycle.nodes(), cycle.cost()), (&[1, 2, 1][..], -1));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn negative_cycle(
        &mut self,
        from: impl Nodes<S::Node>,
    ) -> Result<Option<PathOf<S>>, Error> {
        let sources = self.sources(from)?;
        self.budget()?;
        let (network, workspace) = self.parts();
        let cycle = match correct_labels(network, workspace, sources.as_slice()) {
            Ok(()) => return Ok(None),
            Err(Halt::Failed(error)) => return Err(error),
            Err(Halt::Cycle(cycle)) => cycle,
        };
        let first = cycle.last().map_or(0, |link| link.neighbour);
        let cost = total(&cycle).ok_or(Error::overflow(first))?;
        let indices = std::iter::once(first).chain(cycle.iter().map(|link| link.neighbour));
        let nodes = indices.map(|index| network.node(index)).collect();
        Ok(Some(Path::new(nodes, cycle.iter().map(|link| link.edge).collect(), cost)))
    }
}

/// Labels every node that a source reaches with its final cost.
pub(crate) fn bellman_ford<S: Adjacency>(
    network: &mut S,
    workspace: &mut Workspace<S::Cost, S::Edge>,
    sources: &[u32],
) -> Result<(), Error> {
    correct_labels(network, workspace, sources).map_err(|halt| match halt {
        Halt::Cycle(cycle) => Error::NegativeCycle { node: cycle[0].neighbour as usize },
        Halt::Failed(error) => error,
    })
}

enum Halt<C, E> {
    Cycle(Vec<Link<C, E>>),
    Failed(Error),
}

impl<C, E> From<Error> for Halt<C, E> {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

fn correct_labels<S: Adjacency>(
    network: &mut S,
    workspace: &mut Workspace<S::Cost, S::Edge>,
    sources: &[u32],
) -> Result<(), Halt<S::Cost, S::Edge>> {
    let (labels, ahead) = (&mut workspace.forward.labels, &mut workspace.forward.ahead);
    labels.begin(network.bound());
    let mut state = Correction {
        labels,
        forest: Preorder::new(),
        queue: VecDeque::new(),
        extras: Vec::new(),
        overflowed: false,
        underflow: None,
    };
    for &source in sources {
        state.adopt(Label::source(source, S::Cost::ZERO), S::Cost::ZERO);
    }
    let reads_ahead = network.reads_ahead();
    while !state.queue.is_empty() {
        let batch = state.queue.len().min(prefetch::MOST);
        if reads_ahead && batch >= prefetch::FEWEST {
            let positions =
                state.queue.range(..batch).filter(|&&position| state.forest.contains(position));
            ahead.clear();
            ahead.extend(positions.map(|&position| state.labels.reached[position.index()].node));
            network.prefetch(ahead);
        }
        for _ in 0..batch {
            if let Some((node, position)) = state.pop() {
                let tail = Reached { node, position, cost: state.labels.cost(node) };
                network.scan(
                    node,
                    #[inline(always)]
                    |link| state.relax(tail, link),
                )?;
            }
        }
    }
    if let Some(node) = state.underflow {
        return Err(Error::overflow(node).into());
    }
    if state.overflowed {
        refuse_if_reachable(network, sources, |_, node| state.labels.get(node).is_none())?;
    }
    Ok(())
}

struct Correction<'a, C, E> {
    labels: &'a mut GraphLabels<C, E>,
    forest: Preorder,
    queue: VecDeque<Position>,
    /// By position.
    extras: Vec<Extra<C>>,
    overflowed: bool,
    /// A node whose cost is too far below zero to fit. A negative cycle, if one turns up, is the
    /// better explanation.
    underflow: Option<u32>,
}

/// What this algorithm adds to a label.
struct Extra<C> {
    is_queued: bool,
    /// The cost of the edge from the parent.
    edge_cost: C,
}

impl<C: Cost, E: Copy + Eq> Correction<'_, C, E> {
    /// Takes the next node and its position off the queue. `None` if it has been cut off meanwhile.
    #[inline]
    fn pop(&mut self) -> Option<(u32, Position)> {
        let position = self.queue.pop_front()?;
        self.extras[position.index()].is_queued = false;
        self.forest
            .contains(position)
            .then(|| (self.labels.reached[position.index()].node, position))
    }

    #[inline(always)]
    fn relax(&mut self, tail: Reached<C>, link: Link<C, E>) -> Result<(), Halt<C, E>> {
        link.check_valid(tail.node)?;
        let parent = tail.position;

        let Some(cost) = tail.cost.checked_add(link.cost) else {
            return self.pass_over_overflow(parent, link);
        };
        if let Some(Reached { position, cost: known, .. }) = self.labels.get(link.neighbour) {
            // Rounding can make a plain number equal to what it was, and a tuple even greater.
            let may_be_rounded = !C::IS_EXACT && (!C::HAS_KEY || cost == known);
            if cost >= known && !(may_be_rounded && self.must_rejoin(position, link.edge)) {
                return Ok(());
            }
            if self.forest.contains(position) && !self.forest.cut_unless_above(position, parent) {
                return self.close_cycle(position, parent, link);
            }
        }
        self.adopt(Label::along(link, parent, cost), link.cost);
        Ok(())
    }

    /// Rounding can swallow an improvement before it reaches a node that was cut off in
    /// expectation of it. That node rejoins the tree by its old edge.
    #[inline]
    fn must_rejoin(&self, position: Position, edge: E) -> bool {
        !self.forest.contains(position) && self.labels.reached[position.index()].edge == Some(edge)
    }

    #[inline(always)]
    fn adopt(&mut self, label: Label<C, u32, E>, edge_cost: C) {
        let position = self.labels.set(label);
        self.forest.attach(position, label.edge.map(|_| label.parent));
        if position.index() == self.extras.len() {
            self.extras.push(Extra { is_queued: false, edge_cost });
        }
        let Extra { is_queued, .. } = std::mem::replace(
            &mut self.extras[position.index()],
            Extra { is_queued: true, edge_cost },
        );
        if !is_queued {
            self.queue.push_back(position);
        }
    }

    #[cold]
    fn pass_over_overflow(&mut self, parent: Position, link: Link<C, E>) -> Result<(), Halt<C, E>> {
        if !C::OVERFLOW_IS_GREATEST {
            return Err(Error::overflow(link.neighbour).into());
        }
        if link.cost > C::ZERO {
            self.overflowed = true;
            return Ok(());
        }
        self.underflow.get_or_insert(link.neighbour);
        match self.labels.get(link.neighbour) {
            Some(Reached { position, .. }) if self.is_above(position, parent) => {
                self.close_cycle(position, parent, link)
            }
            _ => Ok(()),
        }
    }

    fn is_above(&self, position: Position, below: Position) -> bool {
        self.labels.ancestry(below).any(|ancestor| ancestor == position)
    }

    /// Halts with the cycle down the tree from `top` to `bottom` and back by `link`, unless it
    /// only seemed negative through the rounding of the costs that lead to it.
    #[cold]
    fn close_cycle(
        &self,
        top: Position,
        bottom: Position,
        link: Link<C, E>,
    ) -> Result<(), Halt<C, E>> {
        let (mut cycle, mut position) = (vec![link], bottom);
        while position != top
            && let Label { node, parent, edge: Some(edge), .. } =
                self.labels.reached[position.index()]
        {
            cycle.push(Link {
                neighbour: node,
                cost: self.extras[position.index()].edge_cost,
                edge,
            });
            position = parent;
        }
        cycle.reverse();
        match total(&cycle) {
            Some(cost) if cost >= C::ZERO => Ok(()),
            _ => Err(Halt::Cycle(cycle)),
        }
    }
}

/// The cost of a cycle, if it fits, even where a partial sum would not.
fn total<C: Cost, E>(cycle: &[Link<C, E>]) -> Option<C> {
    let costs = cycle.iter().map(|link| link.cost);
    costs.clone().try_fold(C::ZERO, C::checked_add).or_else(|| {
        let (mut losses, mut gains): (Vec<C>, Vec<C>) = costs.partition(|&cost| cost < C::ZERO);
        let mut sum = C::ZERO;
        loop {
            let (towards_zero, away) =
                if sum < C::ZERO { (&mut gains, &mut losses) } else { (&mut losses, &mut gains) };
            match towards_zero.pop().or_else(|| away.pop()) {
                Some(cost) => sum = sum.checked_add(cost)?,
                None => return Some(sum),
            }
        }
    })
}
