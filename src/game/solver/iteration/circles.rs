//! Circles: end components of free actions, in which the side that a bound favours would collect the
//! bias for ever.
//!
//! That side can get from any state of a circle to any other for nothing. So for that bound a
//! circle counts as one state, worth its best way out (Haddad and Monmege, "Interval iteration
//! algorithm for MDPs and IMDPs", 2018). Which circles there are depends on what the other side
//! chooses, so they are found anew as its choices settle (Kelmendi and others, "Value iteration for
//! simple stochastic games", 2018).

use super::{Bounds, Iteration};
use crate::game::solver::{Arena, Predecessors, Side};
use crate::search::collections::rows::Rows;

/// Circles are first sought after this many sweeps, and then each time that the number has doubled.
const FIRST_SEARCH: usize = 16;

pub(super) struct Circles<'a> {
    arena: &'a Arena,
    /// What staying in a circle for ever is worth.
    endless: f64,
    /// Made when first needed.
    predecessors: Option<Predecessors<'a>>,
    /// By the side that is favoured.
    pub(super) found: [Found; 2],
    /// By state, whether each of its bounds is held by a circle. Empty while there are none.
    held: Vec<[bool; 2]>,
}

/// The circles of one side.
pub(super) struct Found {
    /// A row for each circle: its states, each with an action that stays within it.
    pub members: Rows<(u32, u32)>,
    /// A row for each circle: the other actions that the favoured side has there.
    ways_out: Rows<u32>,
}

impl Found {
    fn new() -> Self {
        Self { members: Rows::new(), ways_out: Rows::new() }
    }
}

impl<'a> Circles<'a> {
    pub fn new(arena: &'a Arena, endless: f64) -> Self {
        let found = [(); 2].map(|()| Found::new());
        Self { arena, endless, predecessors: None, found, held: Vec::new() }
    }

    #[inline]
    pub fn holds(&self, state: u32) -> [bool; 2] {
        self.held.get(state as usize).copied().unwrap_or_default()
    }

    pub fn are_none(&self) -> bool {
        self.found.iter().all(|found| found.members.items().is_empty())
    }

    /// Finds the circles anew, if that is due after so many sweeps.
    pub fn update(&mut self, bounds: &[Bounds], sweeps: usize) {
        if sweeps >= FIRST_SEARCH && sweeps.is_power_of_two() {
            self.find_anew(bounds);
        }
    }

    /// Says whether the circles have changed.
    pub fn find_anew(&mut self, bounds: &[Bounds]) -> bool {
        let arena = self.arena;
        let is_free = |action| arena.action(action).is_free && arena.action(action).exit == 0.0;
        if arena.action_count() == arena.len() || !(0..arena.action_count() as u32).any(is_free) {
            return false;
        }
        // Where all values have one sign, endless play is the worst for one side and the best for the other.
        let leaver = if self.endless == 0.0 { arena.gaining_side() } else { Some(Side::Player) };
        let mut has_changed = false;
        for side in
            Side::BOTH.into_iter().filter(|&side| leaver.is_none_or(|leaver| leaver == side))
        {
            let (favoured, other) = (side as usize, side.other() as usize);
            let mut allowed = Vec::with_capacity(arena.action_count());
            for state in arena.states() {
                let choice = (arena.side(state) != side)
                    .then(|| arena.best_action(state, |next| bounds[next][other]).0);
                let may_be_best = |action| {
                    let worth = arena.worth(action, |next| bounds[next][favoured]);
                    side.sign() * worth >= side.sign() * bounds[state as usize][other]
                };
                let is_played =
                    |action| choice.map_or_else(|| may_be_best(action), |choice| action == choice);
                allowed.extend(
                    arena.actions_of(state).map(|action| is_free(action) && is_played(action)),
                );
            }
            let found = self.find(side, &allowed, bounds);
            has_changed |= found.members.items() != self.found[side as usize].members.items();
            self.found[side as usize] = found;
        }
        if has_changed {
            self.held = vec![[false; 2]; arena.len()];
            for (side, found) in self.found.iter().enumerate() {
                found
                    .members
                    .items()
                    .iter()
                    .for_each(|member| self.held[member.0 as usize][side] = true);
            }
        }
        has_changed
    }

    /// The circles of `allowed` actions that `side` would rather leave. It is for the other side to
    /// leave the rest, which its bias makes it do.
    fn find(&mut self, side: Side, allowed: &[bool], bounds: &[Bounds]) -> Found {
        let arena = self.arena;
        let predecessors = self.predecessors.get_or_insert_with(|| Predecessors::new(arena));
        let circles = predecessors.end_components(|action| allowed[action as usize]);
        let stays = |action: &u32| circles.stays[*action as usize];
        let mut found = Found::new();
        for circle in 0..circles.states.row_count() as u32 {
            let states = circles.states.row(circle);
            let own_states = states.iter().filter(|&&state| arena.side(state) == side);
            let ways_out = own_states
                .flat_map(|&state| arena.actions_of(state))
                .filter(|action| !stays(action));
            let worth = |action| arena.worth(action, |next| bounds[next][side as usize]);
            if !ways_out
                .clone()
                .any(|action| side.sign() * worth(action) > side.sign() * self.endless)
            {
                continue;
            }
            ways_out.for_each(|action| found.ways_out.push(action));
            for &state in states {
                let staying = arena.actions_of(state).find(stays);
                found.members.push((state, staying.expect("play can stay in an end component")));
            }
            found.members.end_row();
            found.ways_out.end_row();
        }
        found
    }
}

impl Iteration<'_> {
    /// What a circle of `side` is worth to it, by each of the bounds.
    pub(super) fn circle_worth(&self, side: Side, circle: u32) -> Bounds {
        let ways_out = self.circles.found[side as usize].ways_out.row(circle).iter();
        ways_out.fold([self.circles.endless; 2], |best, &action| {
            let worth = self.worth(action);
            [side.better(best[0], worth[0]), side.better(best[1], worth[1])]
        })
    }

    pub(super) fn sweep_circles(&mut self, change: &mut f64) {
        for side in Side::BOTH {
            for circle in 0..self.circles.found[side as usize].members.row_count() as u32 {
                let (worth, other) = (self.circle_worth(side, circle), side.other());
                for place in self.circles.found[side as usize].members.span(circle) {
                    let (state, _) = self.circles.found[side as usize].members.items()[place];
                    self.set_bound(state, side, worth[side as usize], change);
                    // The other bound would leave a value that is too good only by its bias each sweep.
                    let bound = &mut self.bounds[state as usize][other as usize];
                    *bound = other.better(*bound, worth[other as usize]);
                }
            }
        }
    }
}
