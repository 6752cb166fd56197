//! The search API, checked against brute force, known traps and published answers.

#[path = "../common/mod.rs"]
mod common;

mod alternatives;
mod brute_force;
mod calls;
mod case;
mod defaults;
mod errors;
mod forms;
mod helpers;
mod keeping;
mod large;
mod oracle;
mod published;
mod rounding;
mod trade_offs;
mod traps;
mod turns;
