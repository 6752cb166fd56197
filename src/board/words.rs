//! The words for the enums, as files and flags write them.

use super::{Objective, Overshoot, View};

/// Implements `Display` and `FromStr`, in any letter case, for an enum of plain words.
macro_rules! words {
    ($type:ty: $($variant:ident $word:literal),*) => {
        impl $type {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),*];

            pub(crate) fn word(self) -> &'static str {
                match self { $(Self::$variant => $word),* }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.word())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::board::BoardError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let found = Self::ALL.iter().find(|it| text.trim().eq_ignore_ascii_case(it.word()));
                found.copied().ok_or_else(|| {
                    let known = format!("one of {}", [$($word),*].join(", "));
                    Self::Err::UnknownWord { text: text.chars().take(40).collect(), known }
                })
            }
        }
    };
}
#[cfg(feature = "formats")]
pub(crate) use words;

words!(Objective: Throws "throws", Turns "turns", Pips "pips", Snakes "snakes", Likely "likely");
words!(View: Board "board", Graph "graph", Routes "routes", Plain "plain");
words!(Overshoot: Stay "stay", Win "win", Bounce "bounce");
