//! Games of any kind: compiling their rules.

#[path = "../common/mod.rs"]
mod common;

mod rules;
