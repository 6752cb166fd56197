//! The rules that a file, or the caller, has stated.

use std::collections::BTreeSet;

use crate::board::{Dice, Overshoot};
use crate::formats::Problem;

#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    pub squares: Option<u32>,
    pub columns: Option<u32>,
    pub start: Option<u32>,
    pub die: Option<Dice>,
    pub overshoot: Option<Overshoot>,
    pub chain: Option<bool>,
    pub again: Option<Option<u32>>,
    pub enter: Option<BTreeSet<u32>>,
    pub skip: Option<BTreeSet<u32>>,
    pub optional_ladders: Option<bool>,
}

impl Settings {
    /// Takes what `other` says, unless `fixed` says it. The two must not disagree.
    pub fn merge(&mut self, other: Self, fixed: &Self) -> Result<(), Problem> {
        macro_rules! merge {
            ($($key:ident),*) => {$(
                match (&fixed.$key, &self.$key, other.$key) {
                    (Some(fixed), ..) => self.$key = Some(fixed.clone()),
                    (_, Some(old), Some(new)) if *old != new => return Err(Problem::Conflict { key: stringify!($key) }),
                    (_, None, new) => self.$key = new,
                    _ => {}
                }
            )*};
        }
        merge!(
            squares,
            columns,
            start,
            die,
            overshoot,
            chain,
            again,
            enter,
            skip,
            optional_ladders
        );
        Ok(())
    }
}
