//! How large a board may be.

pub(crate) const MAX_SQUARES: u32 = 1_000_000_000;
pub(crate) const MAX_COMPILED_SQUARES: u32 = 20_000_000;
