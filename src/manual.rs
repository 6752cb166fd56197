//! The manual. Each page stands alone, so start with the one for what you have.

macro_rules! pages {
    ($($name:ident)*) => {$(
        #[doc = include_str!(concat!(env!("OUT_DIR"), "/", stringify!($name), ".md"))]
        pub mod $name {}
    )*};
}

pages! {
    architecture boards cli diagrams explorer files formats games grids hierarchy performance questions search spaces
    statistics
}

/// Runs the README's snippets as doctests.
#[cfg(all(doctest, feature = "game"))]
#[doc = include_str!("../README.md")]
struct Readme;
