//! A successor function as a graph: states are numbered as they are met.
//!
//! In a large space each lookup of a state is a cache miss. So several states are expanded into a
//! buffer, and each step of the lookup is taken for all their successors before the next step, which
//! overlaps the misses.

use std::collections::VecDeque;
use std::hash::Hash;

use super::successors::Generate;
use crate::collections::numbering::hash_of;
use crate::collections::prefetch::touch;
use crate::collections::states::States;
use crate::engine::budget::Budget;
use crate::engine::expand::Expand;
use crate::engine::graph::network::Link;
use crate::engine::labels::Reached;
use crate::engine::numbered_labels::Ordinal;
use crate::{Cost, Error, Path};

/// With fewer states than this the table fits the cache.
const LARGE: usize = 1 << 15;
/// A batch takes no more states once it has this many successors.
const FULL_BATCH: usize = 512;
/// However low `max_states` is, one state may have this many successors.
const ALLOWED_SUCCESSORS: usize = 1 << 20;

const UNKNOWN: u32 = u32::MAX;

pub(super) struct Generated<S, G: Generate<S>> {
    pub successors: G,
    pub start_cost: G::Cost,
    pub states: States<S>,
    /// By number. It may be shorter than `states`.
    pub is_expanded: Vec<bool>,
    /// Successors that have been generated and not yet numbered.
    buffer: Vec<Successor<S, G::Cost>>,
    /// The states that have been expanded ahead, in order, and all their links.
    batch: VecDeque<Expansion>,
    links: Vec<(u32, G::Cost)>,
}

struct Successor<S, C> {
    state: S,
    hash: u64,
    cost: C,
}

/// A state, and where its links lie.
struct Expansion {
    node: u32,
    links: std::ops::Range<usize>,
}

impl<S: Clone + Eq + Hash, G: Generate<S>> Generated<S, G> {
    pub fn new(successors: G, start_cost: G::Cost) -> Self {
        Self {
            successors,
            start_cost,
            states: States::new(0),
            is_expanded: Vec::new(),
            buffer: Vec::new(),
            batch: VecDeque::new(),
            links: Vec::new(),
        }
    }

    pub fn forget(&mut self, max_states: usize) {
        self.states.clear(max_states);
        self.is_expanded.clear();
        self.batch.clear();
    }

    #[inline(always)]
    pub fn state(&self, number: u32) -> &S {
        &self.states.list[number as usize]
    }

    pub fn number(&mut self, state: S) -> Result<u32, Error> {
        let hash = hash_of(&state);
        self.states.number(state, hash).ok_or_else(|| self.too_many_states())
    }

    #[cold]
    pub fn too_many_states(&self) -> Error {
        Error::TooManyStates { limit: self.states.limit() }
    }

    /// The most successors of one state. It ends an iterator that never does.
    #[inline]
    pub fn max_successors(&self) -> usize {
        self.states.limit().max(ALLOWED_SUCCESSORS)
    }

    /// Visits the successors of a numbered state. `visit` is given the table to look them up in.
    #[inline(always)]
    pub fn successors_of(
        &mut self,
        node: u32,
        so_far: G::Cost,
        mut visit: impl FnMut(&States<S>, G::Move, S, G::Cost),
    ) -> Result<(), Error> {
        let (limit, states, mut count) = (self.max_successors(), &self.states, 0);
        self.successors.generate(
            &states.list[node as usize],
            so_far,
            #[inline(always)]
            |made, next, cost| {
                count += 1;
                visit(states, made, next, cost);
                if count > limit {
                    Err(Error::TooManySuccessors { node: node as usize, limit })
                } else {
                    Ok(())
                }
            },
        )
    }

    /// Adds the successors of a state to `buffer`.
    #[inline(always)]
    fn buffer_successors(
        &mut self,
        node: u32,
        so_far: G::Cost,
        buffer: &mut Vec<Successor<S, G::Cost>>,
    ) -> Result<(), Error> {
        self.successors_of(
            node,
            so_far,
            #[inline(always)]
            |_, _, state, cost| buffer.push(Successor { hash: hash_of(&state), state, cost }),
        )
    }

    /// Expands `tails` and numbers their successors. `None` if that passes a limit.
    fn fill_batch(
        &mut self,
        tails: &[u32],
        so_far: G::Cost,
        buffer: &mut Vec<Successor<S, G::Cost>>,
    ) -> Option<()> {
        touch(tails.iter().map(|&node| hash_of(self.state(node)) as u32));
        for &node in tails {
            let first = buffer.len();
            self.buffer_successors(node, so_far, buffer).ok()?;
            self.batch.push_back(Expansion { node, links: first..buffer.len() });
            if buffer.len() >= FULL_BATCH {
                break;
            }
        }
        let States { list, numbering, .. } = &self.states;
        self.links.extend(buffer.iter().map(|next| (numbering.guess(next.hash), next.cost)));
        for ((guess, _), next) in self.links.iter_mut().zip(&*buffer) {
            *guess = std::hint::select_unpredictable(
                list[*guess as usize] == next.state,
                *guess,
                UNKNOWN,
            );
        }
        for ((number, _), Successor { state, hash, .. }) in
            self.links.iter_mut().zip(buffer.drain(..))
        {
            if *number == UNKNOWN {
                *number = self.states.number(state, hash)?;
            }
        }
        Some(())
    }

    /// The path through these states, by the cheapest move between each two. If `cost` is known
    /// and there is only one move, the successor function is not asked again.
    pub fn path(
        &mut self,
        numbers: &[u32],
        cost: Option<G::Cost>,
    ) -> Result<Path<G::Cost, S, G::Move>, Error> {
        let states = numbers.iter().map(|&number| self.state(number).clone()).collect();
        if let Some((cost, moves)) = cost.zip(numbers[1..].iter().map(|_| G::ONLY_MOVE).collect()) {
            return Ok(Path::new(states, moves, cost));
        }
        let (mut moves, mut so_far) = (Vec::new(), self.start_cost);
        for step in numbers.windows(2) {
            let mut best = None::<(G::Move, G::Cost)>;
            self.successors_of(step[0], so_far, |states, made, next, cost| {
                if next == states.list[step[1] as usize]
                    && best.as_ref().is_none_or(|best| cost < best.1)
                {
                    best = Some((made, cost));
                }
            })?;
            let (made, cost) = best.ok_or(missing_successor(step[0], step[1]))?;
            let total = if G::GIVES_TOTALS { Some(cost) } else { so_far.checked_add(cost) };
            so_far = total.ok_or(Error::overflow(step[1]))?;
            moves.push(made);
        }
        Ok(Path::new(states, moves, so_far))
    }
}

pub(super) fn missing_successor(from: u32, to: u32) -> Error {
    Error::MissingSuccessor { from: from as usize, to: to as usize }
}

impl<S: Clone + Eq + Hash, G: Generate<S>> Expand for Generated<S, G> {
    type Cost = G::Cost;
    type Edge = Ordinal;
    const GENERATES: bool = true;
    const MAY_HAVE_UNIT_COST: bool = G::UNIT.is_some();

    fn node_bound(&self) -> usize {
        usize::MAX
    }

    fn unit_cost(&self) -> Option<G::Cost> {
        G::UNIT
    }

    fn start_cost(&self) -> G::Cost {
        self.start_cost
    }

    #[inline(always)]
    fn expand<Stop: From<Error>>(
        &mut self,
        tail: Reached<G::Cost>,
        mut visit: impl FnMut(Link<G::Cost, Ordinal>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        if tail.node as usize >= self.is_expanded.len() {
            self.is_expanded.resize(self.states.list.len() + FULL_BATCH, false);
        }
        self.is_expanded[tail.node as usize] = true;
        if self.has_generated(tail.node)
            && let Some(Expansion { links, .. }) = self.batch.pop_front()
        {
            for (edge, &(neighbour, cost)) in (0..).zip(&self.links[links]) {
                visit(Link { neighbour, cost, edge })?;
            }
            return Ok(());
        }
        let mut buffer = std::mem::take(&mut self.buffer);
        self.buffer_successors(tail.node, tail.cost, &mut buffer)?;
        for (edge, Successor { state, hash, cost }) in (0..).zip(buffer.drain(..)) {
            let neighbour =
                self.states.number(state, hash).ok_or_else(|| self.too_many_states())?;
            visit(Link { neighbour, cost, edge })?;
        }
        self.buffer = buffer;
        Ok(())
    }

    #[inline(always)]
    fn arrive(
        budget: &mut Budget<G::Cost>,
        tail: Reached<G::Cost>,
        link: &Link<G::Cost, Ordinal>,
    ) -> Result<Option<G::Cost>, Error> {
        if !G::GIVES_TOTALS {
            return budget.extend(tail.node, tail.cost, link);
        }
        link.check_at_least(tail.cost, tail.node)?;
        Ok(Some(link.cost))
    }

    #[inline]
    fn reads_ahead(&self) -> bool {
        self.states.list.len() >= LARGE
    }

    fn has_generated(&self, tail: u32) -> bool {
        self.batch.front().is_some_and(|first| first.node == tail)
    }

    fn neighbours_ahead(&self) -> impl Iterator<Item = u32> {
        self.links.iter().map(|&(neighbour, _)| neighbour)
    }

    fn read_ahead(&mut self, tails: &[u32], cost: G::Cost) {
        self.batch.clear();
        self.links.clear();
        let mut buffer = std::mem::take(&mut self.buffer);
        match self.fill_batch(tails, cost, &mut buffer) {
            Some(()) => self.buffer = buffer,
            // The search meets the limit again when it gets that far, and reports it then.
            None => self.batch.clear(),
        }
    }
}
