//! Boards, checked against published answers and a throw-by-throw model.

#[path = "../common/mod.rs"]
mod common;

mod diagrams;
mod errors;
mod model;
mod published;
mod rules;
mod statistics;
