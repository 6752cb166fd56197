//! Spaces, checked against brute force, their limits and published answers.

#[path = "../search/case.rs"]
#[allow(dead_code, reason = "the tests of stored graphs use the rest")]
mod case;
#[path = "../common/mod.rs"]
mod common;

mod brute_force;
mod limits;
mod published;
mod running;
