//! [`BestPlay`] in serde's data model. Whatever is loaded is checked.

use petgraph::graph::{EdgeIndex, NodeIndex};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::BestPlay;

/// By node.
#[derive(Serialize, Deserialize)]
#[serde(rename = "BestPlay")]
struct Stored {
    values: Vec<Option<f64>>,
    choices: Vec<Option<EdgeIndex>>,
}

/// As `values` and `choices`, each by node. They fit any game that is compiled from the same rules,
/// since nodes and edges are numbered in the order in which the rules give them.
impl Serialize for BestPlay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let values = (0..self.values.len()).map(|node| self.value(NodeIndex::new(node))).collect();
        Stored { values, choices: self.choices.clone() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for BestPlay {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Stored::deserialize(deserializer)?;
        stored.check().map_err(D::Error::custom)?;
        let values = stored.values.into_iter().map(|value| value.unwrap_or(f64::INFINITY));
        Ok(Self { values: values.collect(), choices: stored.choices })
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
