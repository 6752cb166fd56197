//! Dice: which totals can be thrown, and how likely each is.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

/// The totals that a throw can give, each with its probability.
///
/// It parses from `6` (one fair die), `2d6` (a sum), `1,2,2,5` (listed faces) and `1:0.3,2:0.7`
/// (weighted faces), and displays in a form that parses back the same. The default is `6`.
///
/// ```
/// use ladderwalk::board::Dice;
///
/// let dice: Dice = "1,2,2,5".parse()?;
/// assert_eq!(dice.totals().collect::<Vec<_>>(), [(1, 0.25), (2, 0.5), (5, 0.25)]);
/// assert_eq!("2d6".parse(), Dice::sum(2, 6));
/// # Ok::<(), ladderwalk::board::DiceError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Dice {
    /// In rising order. Both are shared, since a file can hold many boards with the same large dice.
    totals: Arc<[(u32, f64)]>,
    notation: Arc<str>,
}

/// Dice that cannot be thrown.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum DiceError {
    /// There are no dice, no faces, or no face with a weight above 0.
    #[error("the die has no faces that can come up")]
    NoFaces,
    /// A face shows 0.
    #[error("the die has a face of 0; a throw must move at least one square")]
    ZeroFace,
    /// A weight is negative, NaN or infinite, or is too far from the others to give a probability.
    #[error(
        "the weight of face {face} is {weight:?}; it must be 0 or more, finite, and within 300 powers of ten of the others"
    )]
    #[non_exhaustive]
    BadWeight {
        /// The face.
        face: u32,
        /// Its weight.
        weight: f64,
    },
    /// There are more than [`Dice::MAX_COUNT`] dice, or they can total more than [`Dice::MAX_TOTAL`].
    #[error(
        "the dice are past the limit of {} dice and a highest total of {}",
        Dice::MAX_COUNT,
        Dice::MAX_TOTAL
    )]
    TooLarge,
    /// The text is in none of the notations.
    #[error("cannot read {text:?} as dice; write 6, 2d6, 1,2,2,5 or 1:0.3,2:0.7")]
    #[non_exhaustive]
    Unreadable {
        /// The part that could not be read.
        text: String,
    },
}

impl Dice {
    /// The most dice thrown together.
    pub const MAX_COUNT: u32 = 100;
    /// The highest total.
    pub const MAX_TOTAL: u32 = 10_000;

    /// The sum of `count` fair dice, each numbered from 1 to `faces`.
    pub fn sum(count: u32, faces: u32) -> Result<Self, DiceError> {
        if count == 0 || faces == 0 {
            return Err(DiceError::NoFaces);
        }
        if count > Self::MAX_COUNT || faces > Self::MAX_TOTAL / count {
            return Err(DiceError::TooLarge);
        }
        // By how far the total is above the least, the number of ways to throw it.
        let mut ways = vec![1.0];
        for _ in 0..count {
            let mut next = vec![0.0; ways.len() + faces as usize - 1];
            for (above, &ways) in ways.iter().enumerate() {
                next[above..][..faces as usize].iter_mut().for_each(|sum| *sum += ways);
            }
            ways = next;
        }
        let notation = if count == 1 { faces.to_string() } else { format!("{count}d{faces}") };
        Self::normalised((count..).zip(ways).collect(), notation)
    }

    /// One die whose faces come up in proportion to their weights. A repeated face adds its
    /// weights, and one of weight 0 never comes up.
    pub fn weighted(faces: impl IntoIterator<Item = (u32, f64)>) -> Result<Self, DiceError> {
        let mut weights = BTreeMap::new();
        for (face, weight) in faces {
            match face {
                0 => return Err(DiceError::ZeroFace),
                _ if face > Self::MAX_TOTAL => return Err(DiceError::TooLarge),
                _ if !(0.0..=f64::MAX).contains(&weight) => {
                    return Err(DiceError::BadWeight { face, weight });
                }
                _ => *weights.entry(face).or_insert(0.0) += weight,
            }
        }
        weights.retain(|_, weight| *weight > 0.0);
        let is_plain = weights.len() > 1 && weights.values().all(|&weight| weight == 1.0);
        let write = |(face, weight): (&u32, &f64)| match is_plain {
            true => face.to_string(),
            false => format!("{face}:{}", format!("{weight:?}").trim_end_matches(".0")),
        };
        let notation = weights.iter().map(write).collect::<Vec<_>>().join(",");
        Self::normalised(weights.into_iter().collect(), notation)
    }

    fn normalised(weights: Vec<(u32, f64)>, notation: String) -> Result<Self, DiceError> {
        if weights.is_empty() {
            return Err(DiceError::NoFaces);
        }
        let sum: f64 = weights.iter().map(|total| total.1).sum();
        let share = |(face, weight): (u32, f64)| match weight / sum {
            probability if probability.is_normal() => Ok((face, probability)),
            _ => Err(DiceError::BadWeight { face, weight }),
        };
        Ok(Self {
            totals: weights.into_iter().map(share).collect::<Result<_, _>>()?,
            notation: notation.into(),
        })
    }

    /// Each total and its probability, lowest total first.
    pub fn totals(
        &self,
    ) -> impl DoubleEndedIterator<Item = (u32, f64)> + ExactSizeIterator + Clone {
        self.totals.iter().copied()
    }

    /// The lowest totals, as far as `holds` does.
    #[inline]
    pub(crate) fn totals_while(&self, holds: impl Fn(u32) -> bool) -> &[(u32, f64)] {
        if holds(self.highest()) {
            return &self.totals;
        }
        &self.totals[..self.totals.partition_point(|total| holds(total.0))]
    }

    pub(crate) fn highest(&self) -> u32 {
        self.totals.last().map_or(0, |total| total.0)
    }
}

impl Default for Dice {
    fn default() -> Self {
        Self { totals: (1..=6).map(|face| (face, 1.0 / 6.0)).collect(), notation: "6".into() }
    }
}

/// Dice are equal if they throw alike, however they were written.
impl PartialEq for Dice {
    fn eq(&self, other: &Self) -> bool {
        self.totals == other.totals
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.notation)
    }
}

impl FromStr for Dice {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self, DiceError> {
        let unreadable =
            |part: &str| DiceError::Unreadable { text: part.trim().chars().take(40).collect() };
        let number = |part: &str| {
            part.trim().parse().map_err(|error: std::num::ParseIntError| match error.kind() {
                std::num::IntErrorKind::PosOverflow => DiceError::TooLarge,
                _ => unreadable(if part.trim().is_empty() { text } else { part }),
            })
        };
        if !text.contains([',', ':']) && !text.trim().is_empty() {
            let (count, faces) = text.trim().split_once(['d', 'D']).unwrap_or(("", text));
            let sum =
                || Self::sum(if count.is_empty() { 1 } else { number(count)? }, number(faces)?);
            return sum().map_err(|error| match error {
                DiceError::Unreadable { .. } => unreadable(text),
                other => other,
            });
        }
        let face = |item: &str| {
            let (face, weight) = item.split_once(':').unwrap_or((item, "1"));
            Ok((number(face)?, weight.trim().parse().map_err(|_| unreadable(item))?))
        };
        let items = text.trim().split_terminator(',').map(face);
        Self::weighted(items.collect::<Result<Vec<_>, _>>()?)
    }
}
