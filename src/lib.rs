//! Shortest paths on any [petgraph] graph or state space, best play in games, and Graphviz diagrams
//! of them.
//!
//! | You have | Start at |
//! |---|---|
//! | A petgraph graph | [`Search`] |
//! | A function from a state to its successors | [`Space`] |
//! | Many queries on one graph | [`Snapshot`], or [`Hierarchy`] for long trips on roads |
//! | A game or a puzzle | [`game::Game`] |
//! | A snakes-and-ladders board | [`board::Board`] |
//! | Any of these to draw | [`dot::Dot`] |
//!
//! Data flows one way: text → `Board` → `Game` (a `DiGraph`) → `Search` → `Path` → `Dot`.
//!
//! ```
//! use ladderwalk::{Search, board::Board};
//!
//! let game = Board::builder(30).jumps([(3, 22), (27, 1)]).build()?.compile()?;
//! let graph = game.graph();
//!
//! let mut by_pips = Search::weighted(graph, |e| e.weight().roll());
//! let path = by_pips.path(game.start(), game.goals())?.unwrap();
//! assert_eq!(path.cost(), 10);
//!
//! let dot = game.dot().highlight(&path);
//! assert!(dot.to_string().starts_with("digraph {"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `formats` | The `formats` module, which reads and writes board files |
//! | `rayon` | `Search::par_all_pairs` and `Search::par_paths` |
//! | `serde` | Saving and loading a [`Hierarchy`] |
//! | `ordered-float`, `rust_decimal` | `OrderedFloat`, `NotNan` and `Decimal` as costs |
//! | `cli` | The `ladderwalk` command |
//!
//! None is on by default. petgraph 0.8 is a public dependency: its types appear in this API, and
//! it is re-exported so that you can be sure of using the same version.
#![cfg_attr(docsrs, feature(doc_cfg))]

pub mod board;
pub mod dot;
#[cfg(feature = "formats")]
pub mod formats;
pub mod game;
pub mod grid;
pub mod search;

#[doc(inline)]
pub use grid::Grid;
pub use petgraph;
#[doc(inline)]
pub use search::{Cost, Error, Hierarchy, Path, Search, Snapshot, Space, Workspace};

/// Runs the Rust snippets in the README and the manual as doctests.
#[cfg(doctest)]
mod manual {
    macro_rules! pages {
        ($($(#[$condition:meta])? $name:ident $path:literal)*) => {$(
            $(#[$condition])?
            #[doc = include_str!($path)]
            struct $name;
        )*};
    }
    pages! {
        Readme "../README.md"
        Search "../docs/search.md"
        Grids "../docs/grids.md"
        Spaces "../docs/spaces.md"
        Hierarchy "../docs/hierarchy.md"
        Boards "../docs/boards.md"
        Games "../docs/games.md"
        Diagrams "../docs/diagrams.md"
        Statistics "../docs/statistics.md"
        #[cfg(feature = "formats")] Formats "../docs/formats.md"
    }
}
