//! The search loop, in `advance`, and the parts that it and the other algorithms are made of.

pub(crate) mod advance;
mod buckets;
pub(crate) mod budget;
pub(crate) mod by_cost;
pub(crate) mod by_estimate;
pub(crate) mod by_hops;
pub(crate) mod coarse;
pub(crate) mod expand;
pub(crate) mod explore;
pub(crate) mod graph_labels;
pub(crate) mod labels;
pub(crate) mod open;
pub(crate) mod order;
pub(crate) mod queue;
pub(crate) mod side;
pub(crate) mod stepper;
mod tally;
pub(crate) mod workspace;
