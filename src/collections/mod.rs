//! Containers that know nothing of searching.

pub(crate) mod lookup;
pub(crate) mod numbering;
pub(crate) mod pool;
pub(crate) mod prefetch;
pub(crate) mod rows;
pub(crate) mod states;
pub(crate) mod topological;
