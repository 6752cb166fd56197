//! Bellman-Ford with a FIFO queue and Tarjan's subtree disassembly, as in Cherkassky and
//! Goldberg, "Negative-cycle detection algorithms", 1999.
//!
//! When a node improves, all below it in the tree will too, so they are cut off and not scanned
//! until then. If the node that improves it is among them, the two close a negative cycle.

mod preorder;

use std::collections::VecDeque;

use self::preorder::Preorder;
use super::dijkstra::Settled as Tail;
use super::explore::refuse_if_reachable;
use crate::search::engine::labels::{Labels, Step, ancestry};
use crate::search::engine::prefetch;
use crate::search::graph::network::{Adjacency, Link};
use crate::search::query::{PathOf, TreeOf};
use crate::search::{Cost, Error, Network, Nodes, Path, Search, Tree, Workspace};

impl<S: Network> Search<'_, S> {
    /// Like [`tree`](Self::tree), but edges may cost less than zero.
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
        let first = cycle.last().map_or(0, |link| link.head);
        let cost = total(&cycle).ok_or(Error::overflow(first))?;
        let indices = std::iter::once(first).chain(cycle.iter().map(|link| link.head));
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
        Halt::Cycle(cycle) => Error::NegativeCycle { node: cycle[0].head as usize },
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
    let (labels, ahead) = (&mut workspace.forward.labels, &mut workspace.ahead);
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
        state.adopt(Step::source(source), S::Cost::ZERO);
    }
    let reads_ahead = prefetch::pays(network);
    while !state.queue.is_empty() {
        let batch = state.queue.len().min(prefetch::MOST);
        if reads_ahead && batch >= prefetch::FEWEST {
            let places = state.queue.range(..batch).filter(|&&place| state.forest.contains(place));
            ahead.clear();
            ahead.extend(places.map(|&place| state.labels.trail[place as usize].node));
            network.prefetch(ahead);
        }
        for _ in 0..batch {
            if let Some((node, place)) = state.pop() {
                let tail = Tail { node, place, cost: state.labels.cost(node) };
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
    labels: &'a mut Labels<C, E>,
    forest: Preorder,
    queue: VecDeque<u32>,
    /// By place: whether it is in the queue, and the cost of its parent edge.
    extras: Vec<(bool, C)>,
    overflowed: bool,
    /// A node whose cost is too far below zero to fit. A negative cycle, if one turns up, is the
    /// better explanation.
    underflow: Option<u32>,
}

impl<C: Cost, E: Copy + Eq> Correction<'_, C, E> {
    /// Takes the next node and its place off the queue. `None` if it has been cut off meanwhile.
    #[inline]
    fn pop(&mut self) -> Option<(u32, u32)> {
        let place = self.queue.pop_front()?;
        self.extras[place as usize].0 = false;
        self.forest.contains(place).then(|| (self.labels.trail[place as usize].node, place))
    }

    #[inline(always)]
    fn relax(&mut self, tail: Tail<C>, link: Link<C, E>) -> Result<(), Halt<C, E>> {
        link.check_valid(tail.node)?;
        let parent = tail.place;

        let Some(cost) = tail.cost.checked_add(link.cost) else {
            return self.pass_over_overflow(parent, link);
        };
        if let Some((place, known)) = self.labels.get(link.head) {
            // Rounding can make a plain number equal to what it was, and a tuple even greater.
            let may_be_rounded = !C::EXACT && (!C::RADIX || cost == known);
            if cost >= known && !(may_be_rounded && self.must_rejoin(place, link.edge)) {
                return Ok(());
            }
            if self.forest.contains(place) && !self.forest.cut_unless_above(place, parent) {
                return self.close_cycle(place, parent, link);
            }
        }
        self.adopt(Step::along(link, parent, cost), link.cost);
        Ok(())
    }

    /// Rounding can swallow an improvement before it reaches a node that was cut off in
    /// expectation of it. That node rejoins the tree by its old edge.
    #[inline]
    fn must_rejoin(&self, place: u32, edge: E) -> bool {
        !self.forest.contains(place) && self.labels.trail[place as usize].edge == Some(edge)
    }

    #[inline(always)]
    fn adopt(&mut self, step: Step<C, u32, E>, edge_cost: C) {
        let place = self.labels.set(step);
        self.forest.attach(place, step.edge.map(|_| step.parent));
        if place as usize == self.extras.len() {
            self.extras.push((false, edge_cost));
        }
        let (queued, _) = std::mem::replace(&mut self.extras[place as usize], (true, edge_cost));
        if !queued {
            self.queue.push_back(place);
        }
    }

    #[cold]
    fn pass_over_overflow(&mut self, parent: u32, link: Link<C, E>) -> Result<(), Halt<C, E>> {
        if !C::OVERFLOW_IS_GREATEST {
            return Err(Error::overflow(link.head).into());
        }
        if link.cost > C::ZERO {
            self.overflowed = true;
            return Ok(());
        }
        self.underflow.get_or_insert(link.head);
        match self.labels.get(link.head) {
            Some((place, _)) if self.is_above(place, parent) => {
                self.close_cycle(place, parent, link)
            }
            _ => Ok(()),
        }
    }

    fn is_above(&self, place: u32, below: u32) -> bool {
        let node = self.labels.trail[place as usize].node;
        ancestry(&self.labels.trail, below).any(|step| step.node == node)
    }

    /// Halts with the cycle down the tree from `top` to `bottom` and back by `link`, unless it
    /// only seemed negative through the rounding of the costs that lead to it.
    #[cold]
    fn close_cycle(&self, top: u32, bottom: u32, link: Link<C, E>) -> Result<(), Halt<C, E>> {
        let (mut cycle, mut place) = (vec![link], bottom);
        while place != top
            && let Step { node, parent, edge: Some(edge), .. } = self.labels.trail[place as usize]
        {
            cycle.push(Link { head: node, cost: self.extras[place as usize].1, edge });
            place = parent;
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
