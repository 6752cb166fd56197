//! What can be asked of a board: its routes, its shape and its statistics.

pub(crate) mod choices;
pub(crate) mod fewest_throws;
pub(crate) mod inspect;
pub(crate) mod objective;
pub(crate) mod route;
pub(crate) mod routes;
pub(crate) mod run;
pub(crate) mod stats;
