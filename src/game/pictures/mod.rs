//! Pictures of any game: state by state, with best play, by its stages, or as a landscape.

mod landscape;
mod pivot_mds;
mod play;
mod stages;
mod states;
