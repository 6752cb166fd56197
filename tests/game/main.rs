//! Games of any kind: their rules, their statistics, and best play.

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/models.rs"]
#[allow(dead_code, reason = "the largest need an optimised build")]
mod models;

mod checks;
mod extremes;
#[path = "../common/fair.rs"]
mod fair;
mod fairness;
mod inspect;
mod known;
mod large;
mod pictures;
#[path = "../common/puzzles.rs"]
mod puzzles;
mod rewards;
mod rules;
mod stats;
