//! Searches, hierarchies and pictures on every type of graph, view and cost.
//!
//! Each is built anew for each of some eighty types, which takes longer than any other test. So this
//! program runs only when it is named: `cargo test --all-features --test types`.

#[path = "../search/calls.rs"]
mod calls;
#[path = "../search/case.rs"]
mod case;
#[path = "../hierarchy/checks.rs"]
#[allow(dead_code, reason = "the tests of `Hierarchy` use the rest")]
mod checks;
#[path = "../common/mod.rs"]
mod common;
#[path = "../hierarchy/drawn.rs"]
mod drawn;
#[path = "../search/forms.rs"]
mod forms;
#[path = "../search/helpers.rs"]
mod helpers;
#[path = "../search/oracle.rs"]
mod oracle;

mod costs;
mod drawing;
mod graphs;
mod hierarchies;
mod missing_nodes;
mod narrow_costs;
mod routes;
mod views;
