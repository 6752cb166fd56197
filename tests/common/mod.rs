//! What several test programs share. None uses all of it.
#![allow(dead_code)]

use quickcheck::{Gen, QuickCheck, Testable};

/// Runs a property on `cases` inputs, the same ones every time.
pub fn check(cases: u64, property: impl Testable) {
    QuickCheck::new()
        .rng(Gen::from_size_and_seed(40, 2026))
        .tests(cases)
        .max_tests(cases)
        .quickcheck(property);
}

/// A small seeded generator (SplitMix64), for inputs built from one number that quickcheck draws.
#[derive(Clone, Debug)]
pub struct Random(pub u64);

impl quickcheck::Arbitrary for Random {
    fn arbitrary(generator: &mut Gen) -> Self {
        // quickcheck favours 0 and the extremes, so two draws are mixed.
        Self(u64::arbitrary(generator).rotate_left(17) ^ u64::arbitrary(generator))
    }
}

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((mixed ^ mixed >> 31) % bound as u64) as usize
    }

    /// From `low` to `high`, both included.
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.below((high - low) as usize + 1) as u32
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }
}

/// A file in the folder of public graphs that `LADDERWALK_GRAPHS` names.
pub fn public_graph(name: &str) -> String {
    let folder = std::env::var("LADDERWALK_GRAPHS").expect("set LADDERWALK_GRAPHS; see the README");
    let path = std::path::Path::new(&folder).join(name);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}
