//! What iteration holds for each state.

/// A state's low and high bound. The one at `side as usize` favours that side.
pub(super) type Bounds = [f64; 2];
