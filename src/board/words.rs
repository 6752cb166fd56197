//! The words for the enums, as files and flags write them.

use super::{Objective, Overshoot, View};

/// Implements `Display` and `FromStr`, in any letter case, for an enum of plain words.
macro_rules! words {
    ($type:ty: $($variant:ident $word:literal),*) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(match self { $(Self::$variant => $word),* })
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::board::BoardError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $(if text.trim().eq_ignore_ascii_case($word) {
                    return Ok(Self::$variant);
                })*
                let known = format!("one of {}", [$($word),*].join(", "));
                Err(Self::Err::UnknownWord { text: text.chars().take(40).collect(), known })
            }
        }
    };
}
#[cfg(feature = "formats")]
pub(crate) use words;

words!(Objective: Throws "throws", Turns "turns", Pips "pips", Snakes "snakes", Likely "likely");
words!(View: Board "board", Graph "graph", Routes "routes", Plain "plain");
words!(Overshoot: Stay "stay", Win "win", Bounce "bounce");
