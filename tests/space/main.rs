//! Spaces, checked against brute force and at their limits.

#[path = "../search/case.rs"]
#[allow(dead_code, reason = "the tests of stored graphs use the rest")]
mod case;
#[path = "../common/mod.rs"]
mod common;

mod brute_force;
mod endless;
mod limits;
mod running;
