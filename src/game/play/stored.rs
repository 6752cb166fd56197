//! [`BestPlay`] and [`Policy`] in serde's data model. Whatever is loaded is checked.

use std::collections::HashSet;
use std::hash::Hash;

use petgraph::graph::EdgeIndex;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{BestPlay, Policy};

/// By node.
#[derive(Deserialize)]
#[serde(rename = "BestPlay")]
struct Stored {
    values: Vec<Option<f64>>,
    choices: Vec<Option<EdgeIndex>>,
}

/// Loads what earlier releases saved. Check it against its game with [`BestPlay::policy`].
impl<'de> Deserialize<'de> for BestPlay {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Stored::deserialize(deserializer)?;
        stored.check().map_err(D::Error::custom)?;
        let values = stored.values.into_iter().map(|value| value.unwrap_or(f64::NAN));
        Ok(Self { values: values.collect(), choices: stored.choices, game: None })
    }
}

impl Stored {
    fn check(&self) -> Result<(), String> {
        let (values, choices) = (self.values.len(), self.choices.len());
        if values != choices {
            return Err(format!(
                "best play has {values} values and {choices} choices; it must have one of each for every node"
            ));
        }
        if let Some(node) =
            self.values.iter().position(|value| value.is_some_and(|value| !value.is_finite()))
        {
            return Err(format!("the value of node {node} is NaN or infinite"));
        }
        // A game's edges lie in the order of the nodes that they leave.
        let mut last = None;
        for (node, &choice) in
            self.choices.iter().enumerate().filter(|(_, choice)| choice.is_some())
        {
            if choice <= last || choice == Some(EdgeIndex::end()) {
                return Err(format!("the choice at node {node} cannot be one of its edges"));
            }
            last = choice;
        }
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
struct Entry<S, A> {
    state: S,
    value: Option<f64>,
    action: Taken<A>,
}

/// An `Option` would not do, since JSON writes `Some(None)` and `Some(())` as it writes `None`.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Taken<A> {
    None,
    Take(A),
}

/// As a list, with the `state`, `value` and `action` of each state.
impl<S: Serialize, A: Serialize> Serialize for Policy<S, A> {
    fn serialize<T: Serializer>(&self, serializer: T) -> Result<T::Ok, T::Error> {
        let entries = self.entries.iter();
        serializer.collect_seq(entries.map(|(state, value, action)| Entry {
            state,
            value: *value,
            action: action.as_ref().map_or(Taken::None, Taken::Take),
        }))
    }
}

impl<'de, S: Eq + Hash + Deserialize<'de>, A: Deserialize<'de>> Deserialize<'de> for Policy<S, A> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (entries, mut seen) = (Vec::<Entry<S, A>>::deserialize(deserializer)?, HashSet::new());
        for (at, Entry { state, value, .. }) in entries.iter().enumerate() {
            if !seen.insert(state) {
                return Err(D::Error::custom(format_args!(
                    "the state at position {at} of a policy is listed twice"
                )));
            }
            if value.is_some_and(|value| !value.is_finite()) {
                return Err(D::Error::custom(format_args!(
                    "the value at position {at} of a policy is NaN or infinite"
                )));
            }
        }
        Ok(Self::new(
            entries
                .into_iter()
                .map(|entry| {
                    (
                        entry.state,
                        entry.value,
                        if let Taken::Take(action) = entry.action { Some(action) } else { None },
                    )
                })
                .collect(),
        ))
    }
}
