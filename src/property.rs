//! Runs a property test. The programs in `tests/` borrow this file.

use std::env;

use quickcheck::{Gen, QuickCheck, Testable};

/// Whether tests run on all their inputs, as they do in CI.
pub fn is_thorough() -> bool {
    env::var_os("LADDERWALK_THOROUGH").is_some()
}

/// Runs a property on the same inputs every time: all its `cases` if the run is thorough,
/// and otherwise the first fifth. `LADDERWALK_SEED` picks other inputs, and
/// `LADDERWALK_CASES` another number of them.
pub fn check(cases: u64, property: impl Testable) {
    let setting = |name| env::var(name).ok().map(|text| text.parse().expect("a whole number"));
    let cases = setting("LADDERWALK_CASES").unwrap_or(if is_thorough() {
        cases
    } else {
        cases.div_ceil(5)
    });
    QuickCheck::new()
        .rng(Gen::from_size_and_seed(40, setting("LADDERWALK_SEED").unwrap_or(2026)))
        .tests(cases)
        .max_tests(cases)
        .quickcheck(property);
}
