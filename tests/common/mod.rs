//! What several test programs share. None uses all of it.
#![allow(dead_code)]

#[cfg(feature = "game")]
pub mod boards;
pub mod graphviz;
#[path = "../../src/property.rs"]
mod property;
mod random;

#[allow(unused_imports, reason = "some programs have no properties")]
pub use property::{check, is_thorough};
use quickcheck::Gen;
pub use random::Random;

/// Each copy of a list that has one item left out.
pub fn without_one<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    (0..items.len()).map(|index| [&items[..index], &items[index + 1..]].concat())
}

/// A property draws a seed, and builds its input from that.
impl quickcheck::Arbitrary for Random {
    fn arbitrary(generator: &mut Gen) -> Self {
        // quickcheck favours 0 and the extremes, so two draws are mixed.
        Self(u64::arbitrary(generator).rotate_left(17) ^ u64::arbitrary(generator))
    }
}

/// A file in the folder of public graphs that `LADDERWALK_GRAPHS` names.
pub fn public_graph(name: &str) -> String {
    let folder = std::env::var("LADDERWALK_GRAPHS")
        .expect("set LADDERWALK_GRAPHS; see docs/architecture.md");
    let path = std::path::Path::new(&folder).join(name);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// A public road network, whose lengths are whole.
#[cfg(feature = "graph-files")]
pub fn public_roads(name: &str) -> ladderwalk::petgraph::graph::DiGraph<(), i64> {
    let file: ladderwalk::graph_file::GraphFile =
        public_graph(&format!("dimacs/{name}.gr")).parse().unwrap();
    file.graph().unwrap().map(|_, _| (), |_, &length| length as i64)
}
