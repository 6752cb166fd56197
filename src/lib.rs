//! Shortest paths on any [petgraph] graph, state space, tile map or road network, best play in games, and
//! Graphviz diagrams of them.
//!
//! | You have | Call | Read |
//! |---|---|---|
//! | A petgraph graph | [`Search::weighted`] or [`Search::hops`], then [`path`](Search::path) | [search](manual::search) |
//! | A file of DOT, CSV, GraphML, JSON or DIMACS | `GraphFile::open`, with the feature `graph-files` | [files](manual::files) |
//! | A function from a state to its successors | [`Space::weighted`] or [`Space::hops`], then [`path`](Space::path) | [spaces](manual::spaces) |
//! | A tile map | [`Grid::new`], then [`path`](Grid::path) | [grids](manual::grids) |
//! | A road network, and many queries | [`Hierarchy::new`], then [`path`](Hierarchy::path) | [hierarchy](manual::hierarchy) |
//! | A game of chance, or a decision process | [`Game::play`], or [`Process::new`] | [games](manual::games) |
//! | A snakes-and-ladders board | [`Board::builder`] | [boards](manual::boards), [files](manual::formats) |
//! | Any of these to draw | [`Dot::new`](dot::Dot::new), or its own `dot()` | [diagrams](manual::diagrams) |
//!
//! [From question to call](manual::questions) lists what else can be asked, and [`manual`] has every page.
//!
//! # A board compiled, solved, inspected and drawn
//!
//! ```
//! # #[cfg(feature = "game")] {
//! use ladderwalk::{Search, board::Board};
//!
//! let game = Board::builder(30).jumps([(3, 22), (27, 1)]).build()?.compile()?;
//! let fewest_throws = game.solve().unwrap();
//! assert_eq!(fewest_throws.cost(), 3);
//!
//! // The game is a plain `DiGraph`, so any search works on it.
//! let mut by_pips = Search::weighted(game.graph(), |e| e.weight().roll());
//! assert_eq!(by_pips.path(game.start(), game.goals())?.unwrap().cost(), 10);
//!
//! println!("{}", game.inspect());
//! println!("{}", game.dot().highlight(&fewest_throws));
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `game` | The `game` and `board` modules, and dashu's big numbers for their solver |
//! | `explorer` | `Game::explorer`, which writes a game as a [page for a browser](manual::explorer) |
//! | `formats` | The `formats` module, which reads and writes board files |
//! | `graph-files` | The `graph_file` module, which reads graphs from files. It does not need `game` |
//! | `rayon` | `Search::par_all_pairs` and `Search::par_paths`, and every core for preparing and changing a [`Hierarchy`] |
//! | `serde` | Saving and loading a [`Hierarchy`], a [`Path`], a [`Table`](search::Table) and a [`Policy`] |
//! | `ordered-float`, `rust_decimal` | `OrderedFloat`, `NotNan` and `Decimal` as costs |
//! | `cli` | The `ladderwalk` command |
//!
//! Only `game` is on by default. With `default-features = false` you build just the searches, [`Grid`] and [`dot`].
//! petgraph 0.8 is a public dependency: its types appear in this API, and
//! it is re-exported so that you can be sure of using the same version.
//!
#![cfg_attr(
    feature = "game",
    doc = "[`Game::play`]: game::Game::play",
    doc = "[`Process::new`]: game::Process::new",
    doc = "[`Board::builder`]: board::Board::builder",
    doc = "[`Policy`]: game::Policy"
)]
#![cfg_attr(
    not(feature = "game"),
    doc = "[`Game::play`]: #features",
    doc = "[`Process::new`]: #features",
    doc = "[`Board::builder`]: #features",
    doc = "[`Policy`]: #features"
)]
#![cfg_attr(
    not(all(feature = "game", feature = "graph-files")),
    allow(dead_code, reason = "games and graph files use parts of the other folders")
)]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "game")]
pub mod board;
mod collections;
pub mod dot;
mod engine;
#[cfg(feature = "formats")]
pub mod formats;
#[cfg(feature = "game")]
pub mod game;
#[cfg(feature = "graph-files")]
pub mod graph_file;
pub mod grid;
mod hierarchy;
#[cfg(any(doc, doctest))]
pub mod manual;
#[cfg(test)]
mod property;
pub mod search;
mod space;

#[doc(inline)]
pub use grid::Grid;
pub use petgraph;
#[doc(inline)]
pub use search::{Cost, Error, Hierarchy, Path, Search, Snapshot, Space, Workspace};
