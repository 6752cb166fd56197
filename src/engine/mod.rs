//! What every search shares: the loop, in `advance`, with its parts, its view of a graph and its answers.

pub(crate) mod advance;
pub(crate) mod answers;
mod buckets;
pub(crate) mod budget;
pub(crate) mod by_cost;
pub(crate) mod by_estimate;
pub(crate) mod by_hops;
pub(crate) mod coarse;
pub(crate) mod cost;
pub(crate) mod error;
pub(crate) mod expand;
pub(crate) mod explore;
pub(crate) mod graph;
pub(crate) mod graph_labels;
pub(crate) mod labels;
pub(crate) mod meeting;
pub(crate) mod open;
pub(crate) mod order;
pub(crate) mod pareto;
pub(crate) mod queue;
pub(crate) mod ranking;
pub(crate) mod side;
pub(crate) mod stepper;
mod tally;
pub(crate) mod tied_goals;
pub(crate) mod uncertainties;
pub(crate) mod workspace;
