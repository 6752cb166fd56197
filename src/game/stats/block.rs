//! The equations of states that lead to one another, solved by a race between iteration and elimination.
//!
//! Under a strategy most states are mere passages, with a single way on. Their equations are put into
//! those of their neighbours, the core, so that neither method sees them.

use crate::collections::rows::Rows;
use crate::game::solver::{
    Action, Arena, Factors, Failure, Method, Order, Outcome, Predecessors, Race, Settings, Side,
    Watch,
};

pub(super) struct Block {
    /// By place, the state of the chain: first the core, in the order of the sweeps, and then the passages.
    pub states: Vec<u32>,
    /// Each state of the core has one action, of the same number.
    core: Arena,
    order: Order,
    /// By state of the core, the passages that it leads to, with their weights.
    detours: Rows<Outcome>,
    /// By passage, the place to which it leads.
    outlets: Vec<u32>,
    /// Once elimination has won a race, it answers all the later questions.
    factors: Option<Factors>,
    has_iterated: bool,
    /// The sweeps that iteration gets before elimination is tried.
    head_start: usize,
}

impl Block {
    /// `terms` has the other states in each one's equation. `places` is scratch memory, by state, and is left empty.
    pub fn new(
        states: &[u32],
        terms: &Rows<Outcome>,
        places: &mut [Option<u32>],
        head_start: usize,
    ) -> Self {
        let passes =
            |state: &u32| matches!(*terms.row(*state), [(next, _)] if terms.row(next).len() != 1);
        let mut states = states.to_vec();
        states.sort_unstable_by(|a, b| b.cmp(a));
        let (passages, core): (Vec<_>, Vec<_>) = states.into_iter().partition(passes);
        let draft = Self::lay_out(core, &passages, terms, places);
        let order =
            Predecessors::new(&draft.core).order(|action| draft.core.action(action).leaves());
        let core = order.states.iter().map(|&place| draft.states[place as usize]).collect();
        drop(draft);
        Self { order, head_start, ..Self::lay_out(core, &passages, terms, places) }
    }

    fn lay_out(
        mut states: Vec<u32>,
        passages: &[u32],
        terms: &Rows<Outcome>,
        places: &mut [Option<u32>],
    ) -> Self {
        let (count, mut core, mut detours) = (states.len(), Arena::new(0.0), Rows::new());
        states.extend(passages);
        (0..).zip(&states).for_each(|(place, &state)| places[state as usize] = Some(place));
        let outlet = |&passage: &u32| {
            places[terms.row(passage)[0].0 as usize].expect("a passage leads on within its block")
        };
        let outlets = Vec::from_iter(passages.iter().map(outlet));
        for &state in &states[..count] {
            let mut exit = 0.0;
            for &(next, weight) in terms.row(state) {
                match places[next as usize]
                    .map(|place| (place, (place as usize).checked_sub(count)))
                {
                    None => exit += weight,
                    Some((place, None)) => core.outcomes.push((place, weight)),
                    Some((place, Some(passage))) => {
                        detours.push((place, weight));
                        core.outcomes.push((outlets[passage], weight));
                    }
                }
            }
            detours.end_row();
            core.terms = core.terms.max(terms.row(state).len());
            core.end_action(Action::free(exit));
            core.end_state(Side::Player);
        }
        states.iter().for_each(|&state| places[state as usize] = None);
        let order = Order { states: Vec::new(), depth: 0, width: 0 };
        Self {
            states,
            core,
            order,
            detours,
            outlets,
            factors: None,
            has_iterated: false,
            head_start: 0,
        }
    }

    /// Whether its answers so far have all their digits.
    pub fn is_exact(&self) -> bool {
        !self.has_iterated
    }

    /// By place, the total that is collected until play leaves, given what one step from each collects.
    pub fn totals(
        &mut self,
        mut totals: Vec<f64>,
        settings: Settings,
        watch: &mut Watch,
    ) -> Result<Vec<f64>, Failure> {
        if totals.iter().all(|&constant| constant == 0.0) {
            return Ok(totals);
        }
        let with_detours = |place: u32| {
            let detours = self
                .detours
                .row(place)
                .iter()
                .map(|&(passage, weight)| weight * totals[passage as usize]);
            totals[place as usize] + detours.sum::<f64>()
        };
        let constants = Vec::from_iter(self.core.states().map(with_detours));
        set_constants(&mut self.core, &constants);
        let found = match self.race(None, settings, watch)? {
            Winner::Iteration(found) => found,
            Winner::Elimination(factors) => factors.totals(constants),
        };
        let (core, passages) = totals.split_at_mut(found.len());
        core.copy_from_slice(&found);
        passages
            .iter_mut()
            .zip(&self.outlets)
            .for_each(|(total, &outlet)| *total += found[outlet as usize]);
        Ok(totals)
    }

    /// By place, how often play leaves it for another state, given how often it enters the block there.
    pub fn departures(
        &mut self,
        mut tokens: Vec<f64>,
        settings: Settings,
        watch: &mut Watch,
    ) -> Result<Vec<f64>, Failure> {
        if tokens.iter().all(|&entering| entering == 0.0) {
            return Ok(tokens);
        }
        let count = self.core.len();
        let mut found = tokens[..count].to_vec();
        self.outlets
            .iter()
            .zip(&tokens[count..])
            .for_each(|(&outlet, entering)| found[outlet as usize] += entering);
        let backwards = self.factors.is_none().then(|| self.backwards(&found));
        match self.race(backwards.as_ref(), settings, watch)? {
            Winner::Iteration(values) => found = values.into_iter().rev().collect(),
            Winner::Elimination(factors) => factors.visits(&mut found),
        }
        tokens[..count].copy_from_slice(&found);
        self.detours.iter().for_each(|(place, (passage, weight))| {
            tokens[passage as usize] += weight * found[place as usize]
        });
        Ok(tokens)
    }

    /// The transposed equations, in which a state's value comes from those that lead to it. Their order is reversed.
    fn backwards(&self, entering: &[f64]) -> Arena {
        let (count, last) = (self.core.len(), self.core.len() as u32 - 1);
        let transposed = self
            .core
            .outcomes
            .iter()
            .map(|(from, (to, weight))| (last - to, (last - from, weight)));
        let mut arena = Arena {
            outcomes: Rows::group(count, transposed),
            has_subtracted_exits: true,
            ..Arena::new(0.0)
        };
        for state in 0..count as u32 {
            arena.terms = arena.terms.max(self.core.terms).max(arena.outcomes.row(state).len());
            arena.actions.push(Action::free(1.0 - arena.mean(state, |_| 1.0)));
            arena.end_state(Side::Player);
        }
        set_constants(&mut arena, entering.iter().rev());
        arena
    }

    /// Solves the core, or the `other` form of its equations.
    fn race(
        &mut self,
        other: Option<&Arena>,
        mut settings: Settings,
        watch: &mut Watch,
    ) -> Result<Winner<'_>, Failure> {
        let core = &self.core;
        let row = |state: u32| {
            let outcomes =
                core.outcomes.row(state).iter().map(|&(next, weight)| (Some(next), weight));
            outcomes.chain([(None, core.action(state).exit)])
        };
        if settings.method == Method::Either {
            settings.method = Method::for_game(core.size());
        }
        if self.factors.is_none() {
            let mut race =
                Race::new(other.unwrap_or(core), &self.order, settings, self.head_start, watch)?;
            while self.factors.is_none() {
                if let Some(found) = race.iterate(watch)? {
                    (self.head_start, self.has_iterated) =
                        (self.head_start.max(race.head_start()), true);
                    return Ok(Winner::Iteration(
                        found.values.into_iter().map(|value| value.max(0.0)).collect(),
                    ));
                }
                match Factors::new(core.len(), row, race.allowance(), watch) {
                    Err(Failure::TooTangled { .. }) if !race.is_last_turn() => {}
                    factors => self.factors = Some(factors?),
                }
            }
        }
        Ok(Winner::Elimination(self.factors.as_ref().expect("the race has ended")))
    }
}

enum Winner<'b> {
    Iteration(Vec<f64>),
    Elimination(&'b Factors),
}

fn set_constants<'c>(arena: &mut Arena, constants: impl IntoIterator<Item = &'c f64>) {
    for (action, &constant) in arena.actions.items_mut().iter_mut().zip(constants) {
        *action = Action::free(action.exit);
        action.collect(&1.0, constant);
    }
}
