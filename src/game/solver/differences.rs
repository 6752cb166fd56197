//! The differences between the values of states, to the accuracy of the differences themselves.
//!
//! Where play can linger for 10²⁰ steps, a move that gains 10⁻²⁰ each time decides the game, and
//! subtracting two values would never show it. So each state is given an anchor, the later state in
//! the elimination that it most likely goes to, and its value is kept as an offset from that one's.
//! States among which play lingers have anchors among themselves, and offsets as small as their
//! differences. A state that only leads to them can be anchored there too, provided that the last of
//! them is eliminated after it; `put_lingering_last` sees to that.

use super::{Arena, Factors};

/// A sum that is below this share of the size of its terms may be nothing but rounding.
pub(super) const NOISE: f64 = 1e-14;

/// A sum, with the sum of the sizes of its terms.
#[derive(Clone, Copy, Default)]
pub(super) struct Sum {
    value: f64,
    size: f64,
}

impl Sum {
    /// How much more an action is worth than the `value` of its state, given the `difference` of each
    /// next state from that. `leak` is added to its exit.
    pub fn gain(
        arena: &Arena,
        action: u32,
        value: f64,
        leak: f64,
        difference: impl Fn(usize) -> f64,
    ) -> Self {
        let mut gain = Self::default();
        gain.add(arena.action(action).constant);
        gain.add(-(arena.action(action).exit + leak) * value);
        for &(to, weight) in arena.outcomes.row(action) {
            gain.add(weight * difference(to as usize));
        }
        gain
    }

    /// The lowest and highest that it can be, if each term may be out by this `share`.
    pub fn within(self, share: f64) -> [f64; 2] {
        [self.value - share * self.size, self.value + share * self.size]
    }

    fn add(&mut self, term: f64) {
        self.value += term;
        self.size += term.abs();
    }

    /// Its value, or 0 if that may be rounding.
    pub fn significant(self) -> f64 {
        if self.value.abs() > NOISE * self.size { self.value } else { 0.0 }
    }
}

/// A state's rank rises by one for each factor of this by which play lingers there.
const RANK_STEP: f64 = 1e4;

/// Raises the `ranks` of the states to which play returns very often, so that the next elimination leaves
/// them to the end. Says whether any has risen.
pub(super) fn put_lingering_last(factors: &Factors, ranks: &mut [u8]) -> bool {
    let mut has_risen = false;
    for &(state, leaving) in factors.leavings().iter().filter(|pivot| pivot.1 * RANK_STEP < 1.0) {
        let rank = -leaving.log(RANK_STEP);
        if rank as u8 > ranks[state as usize] {
            (ranks[state as usize], has_risen) = (rank as u8, true);
        }
    }
    has_risen
}

pub(super) struct Differences {
    /// By state, its place in the elimination.
    places: Vec<u32>,
    /// By place, the place of the anchor and the offset from it. The place after the last stands for
    /// the outside of the arena, whose value is 0.
    anchors: Vec<(u32, Sum)>,
}

impl Differences {
    /// `values` are the totals of the `constants`, by `factors` that were made with these `exits`.
    pub fn new(factors: &Factors, constants: Vec<f64>, exits: Vec<f64>, values: &[f64]) -> Self {
        let (constants, exits) = (factors.gather(constants), factors.gather(exits));
        let outside = values.len() as u32;
        let mut found = Self {
            places: vec![0; values.len()],
            anchors: vec![(outside, Sum::default()); values.len()],
        };
        for (place, state) in factors.states().enumerate().rev() {
            found.places[state] = place as u32;
            let mut likeliest = (None, exits[state]);
            factors.visit_onward(place, |to, share| {
                if share > likeliest.1 {
                    likeliest = (Some(to), share);
                }
            });
            let mut offset = Sum::default();
            offset.add(constants[state]);
            let anchor = likeliest.0;
            offset.add(-exits[state] * anchor.map_or(0.0, |anchor| values[anchor]));
            factors.visit_onward(place, |to, share| {
                offset.add(share * anchor.map_or(values[to], |anchor| found.between(to, anchor)));
            });
            found.anchors[place] = (anchor.map_or(outside, |anchor| found.places[anchor]), offset);
        }
        found
    }

    /// The value of one state less that of another, or 0 if rounding could explain it.
    pub fn between(&self, state: usize, other: usize) -> f64 {
        let (mut ends, mut sum) = ([self.places[state], self.places[other]], Sum::default());
        while ends[0] != ends[1] {
            let (end, sign) = if ends[0] < ends[1] { (0, 1.0) } else { (1, -1.0) };
            let (anchor, offset) = self.anchors[ends[end] as usize];
            sum = Sum { value: sum.value + sign * offset.value, size: sum.size + offset.size };
            ends[end] = anchor;
        }
        sum.significant()
    }
}
