//! End components of free actions, in which the side that a bound favours would collect the
//! bias for ever.
//!
//! That side can get from any state of a component to any other for nothing. So for that bound a
//! component counts as one state, worth its best way out (Haddad and Monmege, "Interval iteration
//! algorithm for MDPs and IMDPs", 2018). Which components there are depends on what the other side
//! chooses, so they are found anew as its choices settle (Kelmendi and others, "Value iteration for
//! simple stochastic games", 2018).

use super::bounds::Bounds;
use crate::collections::rows::Rows;
use crate::game::solver::{Action, Arena, Predecessors, Side};

/// The sweeps between two searches for components. The wait doubles with each that finds nothing new.
const LEAST_WAIT: usize = 16;

pub(super) struct FreeComponents<'a> {
    arena: &'a Arena,
    /// What staying in a component for ever is worth.
    pub endless: f64,
    /// Made when first needed.
    predecessors: Option<Predecessors<'a>>,
    /// By the side that is favoured.
    pub(super) found: [Found; 2],
    /// By state, whether each of its bounds is held by a component. Empty while there are none.
    held: Vec<[bool; 2]>,
    wait: usize,
    next_search: usize,
}

/// The components of one side.
pub(super) struct Found {
    /// A row for each component: its states, each with an action that stays within it.
    pub members: Rows<(u32, u32)>,
    /// A row for each component: the other actions that the favoured side has there.
    pub ways_out: Rows<u32>,
}

impl Found {
    fn new() -> Self {
        Self { members: Rows::new(), ways_out: Rows::new() }
    }
}

impl<'a> FreeComponents<'a> {
    pub fn new(arena: &'a Arena) -> Self {
        let found = [(); 2].map(|()| Found::new());
        Self {
            arena,
            endless: arena.endless,
            predecessors: None,
            found,
            held: Vec::new(),
            wait: LEAST_WAIT,
            next_search: LEAST_WAIT,
        }
    }

    #[inline]
    pub fn holds(&self, state: u32) -> [bool; 2] {
        self.held.get(state as usize).copied().unwrap_or_default()
    }

    pub fn are_none(&self) -> bool {
        self.found.iter().all(|found| found.members.items().is_empty())
    }

    /// Finds the components anew, if that is due after so many sweeps.
    pub fn update(&mut self, bounds: &mut [Bounds], sweeps: usize) {
        if sweeps >= self.next_search {
            self.wait = if self.find_anew(bounds) { LEAST_WAIT } else { 2 * self.wait };
            self.next_search = sweeps + self.wait;
        }
    }

    /// Says whether the components have changed.
    pub fn find_anew(&mut self, bounds: &mut [Bounds]) -> bool {
        let arena = self.arena;
        if arena.action_count() == arena.len()
            || !arena.actions.items().iter().any(Action::is_free_to_repeat)
        {
            return false;
        }
        // A guess or an extrapolation can leave a bound too far from `endless`, and a cycle then keeps it there.
        for bounds in bounds.iter_mut().filter(|[low, high]| low > high) {
            *bounds = [self.endless.clamp(bounds[1], bounds[0]); 2];
        }
        // Where all values have one sign, endless play is the worst for one side and the best for the other.
        let leaver = if self.endless == 0.0 { arena.gaining_side() } else { Some(Side::Player) };
        let mut has_changed = false;
        for side in
            Side::BOTH.into_iter().filter(|&side| leaver.is_none_or(|leaver| leaver == side))
        {
            let found = self.find(side, bounds);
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

    /// The components in which the other side's choices keep `side`, unless it takes a way out.
    fn find(&mut self, side: Side, bounds: &[Bounds]) -> Found {
        let (arena, other, endless) = (self.arena, side.other(), self.endless);
        let predecessors = self.predecessors.get_or_insert_with(|| Predecessors::new(arena));
        let mut allowed =
            Vec::from_iter(arena.actions.items().iter().map(Action::is_free_to_repeat));
        for state in arena.states().filter(|&state| arena.side(state) == other) {
            // The bound that favours the other side makes it choose a cycle where that ties with leaving.
            let (choice, _) = arena
                .best_by(state, |action| arena.worth(action, |next| bounds[next][other as usize]));
            arena.actions_of(state).for_each(|action| allowed[action as usize] &= action == choice);
        }
        let mut components = predecessors.end_components(|action| allowed[action as usize]);
        // Where that side has a way out that is surely better than endless play, its bias makes it leave.
        let is_better = |action| {
            let worth = arena.worth(action, |next| bounds[next][side as usize]);
            !components.stays[action as usize] && other.sign() * worth > other.sign() * endless
        };
        let leaves = |state| arena.side(state) == other && arena.actions_of(state).any(is_better);
        if components.states.items().iter().any(|&state| leaves(state)) {
            components = predecessors.end_components(|action| {
                components.stays[action as usize] && !leaves(predecessors.owners[action as usize])
            });
        }
        let stays = |action: &u32| components.stays[*action as usize];
        let mut found = Found::new();
        for component in 0..components.states.row_count() as u32 {
            for &state in components.states.row(component) {
                let staying = arena.actions_of(state).find(stays);
                found.members.push((state, staying.expect("play can stay in an end component")));
                if arena.side(state) == side {
                    let ways_out = arena.actions_of(state).filter(|action| !stays(action));
                    ways_out.for_each(|action| found.ways_out.push(action));
                }
            }
            found.members.end_row();
            found.ways_out.end_row();
        }
        found
    }
}
