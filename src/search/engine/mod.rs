//! The working parts that the algorithms share.

pub(crate) mod budget;
pub(crate) mod expand;
pub(crate) mod graph_labels;
pub(crate) mod labels;
pub(crate) mod open;
pub(crate) mod order;
pub(crate) mod prefetch;
pub(crate) mod queue;
pub(crate) mod side;
pub(crate) mod workspace;
