//! A search of a space from its starts and its goals at once.

use std::hash::Hash;

use super::generated::Generated;
use super::query::{PathIn, Space};
use super::successors::Additive;
use crate::engine::expand::{Expand, ExpandBack};
use crate::engine::graph::network::Link;
use crate::engine::graph::nodes::Nodes;
use crate::engine::labels::{Labels, Reached};
use crate::engine::meeting::{Halt, meet};
use crate::engine::numbered_labels::{NumberedLabels, Ordinal};
use crate::engine::side::Side;
use crate::{Cost, Error};

impl<S: Clone + Eq + Hash, G: Additive<S>> Space<S, G> {
    /// A cheapest path to a known goal, or to any of several, searched for from both ends.
    ///
    /// `predecessors` gives the states from which one move leads to a state, in the same form as
    /// the successors. Where every move can be undone at the same cost, it is the same function.
    /// It usually meets about the square root of the states that [`path`](Self::path) does.
    ///
    /// # Errors
    ///
    /// [`Error::MissingSuccessor`] if the path found has a step that only `predecessors` gives.
    ///
    /// ```
    /// # use ladderwalk::Space;
    /// let leaps = |&(x, y): &(i32, i32)| {
    ///     [(1, 2), (2, 1)].into_iter().flat_map(move |(a, b)| {
    ///         [(x + a, y + b), (x + a, y - b), (x - a, y + b), (x - a, y - b)]
    ///     })
    /// };
    /// assert_eq!(Space::hops((0, 0), leaps).bidirectional((7, 7), leaps)?.unwrap().cost(), 6);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn bidirectional<I: IntoIterator<Item = G::Item>>(
        &mut self,
        to: impl Nodes<S>,
        predecessors: impl FnMut(&S) -> I,
    ) -> Result<Option<PathIn<S, G>>, Error> {
        let (sources, budget) = self.begin()?;
        let to = to.as_nodes();
        let targets = to.iter().map(|goal| self.graph.number(goal.clone()));
        let targets = targets.collect::<Result<Vec<_>, _>>()?;
        let mut backward = Side::<_, NumberedLabels<_>>::default();
        self.side.begin(0, &budget, &sources, Cost::ZERO);
        backward.begin(0, &budget, &targets, Cost::ZERO);
        let mut both = BothWays { graph: &mut self.graph, predecessors };
        let path = meet(&mut both, &mut self.side, &mut backward, budget).and_then(|meeting| {
            let Some(meeting) = meeting else { return Ok(None) };
            let mut numbers = self.side.labels.numbers_to(meeting.forward);
            numbers.extend(
                backward.labels.ancestry(meeting.backward).skip(1).map(|at| at.index() as u32),
            );
            Ok(Some(self.graph.path(&numbers, None)?))
        });
        match path.and_then(|path| Halt::unless_within(path, budget)) {
            Ok(path) => Ok(path),
            Err(Halt::Failed(error)) => Err(error),
            Err(Halt::GoOneWay) => {
                let goals: std::collections::HashSet<_> = to.iter().collect();
                self.path(|state| goals.contains(state))
            }
        }
    }
}

struct BothWays<'a, S, G: Additive<S>, P> {
    graph: &'a mut Generated<S, G>,
    predecessors: P,
}

impl<S: Clone + Eq + Hash, G: Additive<S>, P> Expand for BothWays<'_, S, G, P> {
    type Cost = G::Cost;
    type Edge = Ordinal;

    fn node_bound(&self) -> usize {
        self.graph.node_bound()
    }

    #[inline(always)]
    fn expand<Stop: From<Error>>(
        &mut self,
        tail: Reached<G::Cost>,
        visit: impl FnMut(Link<G::Cost, Ordinal>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        self.graph.expand(tail, visit)
    }
}

impl<S, G, P, I> ExpandBack for BothWays<'_, S, G, P>
where
    S: Clone + Eq + Hash,
    G: Additive<S>,
    P: FnMut(&S) -> I,
    I: IntoIterator<Item = G::Item>,
{
    fn expand_back<Stop: From<Error>>(
        &mut self,
        head: u32,
        mut visit: impl FnMut(Link<G::Cost, Ordinal>) -> Result<(), Stop>,
    ) -> Option<Result<(), Stop>> {
        let limit = self.graph.max_successors();
        let mut items = (0..).zip((self.predecessors)(self.graph.state(head)));
        Some(items.try_for_each(|(edge, item)| {
            if edge as usize == limit {
                return Err(Error::TooManySuccessors { node: head as usize, limit }.into());
            }
            let (state, cost) = G::state_and_cost(item);
            visit(Link { neighbour: self.graph.number(state)?, cost, edge })
        }))
    }
}
