//! Answers in serde's data model. Whatever is loaded is checked.

use std::collections::HashSet;
use std::hash::Hash;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::table::Table;
use crate::engine::cost::stored::StoredCost;
use crate::{Cost, Path};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Path")]
struct StoredPath<C, Nodes, Edges> {
    nodes: Nodes,
    edges: Edges,
    cost: C,
}

/// As `nodes`, `edges` and `cost`.
impl<C: Copy + Serialize, N: Serialize, E: Serialize> Serialize for Path<C, N, E> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredPath { nodes: self.nodes(), edges: self.edges(), cost: self.cost() }
            .serialize(serializer)
    }
}

impl<'de, C: Cost + Deserialize<'de>, N: Deserialize<'de>, E: Deserialize<'de>> Deserialize<'de>
    for Path<C, N, E>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredPath::<StoredCost<C>, Vec<N>, Vec<E>> { nodes, edges, cost: StoredCost(cost) } =
            StoredPath::deserialize(deserializer)?;
        if nodes.len() != edges.len() + 1 {
            let (nodes, edges) = (nodes.len(), edges.len());
            return Err(D::Error::custom(format_args!(
                "a path has {nodes} nodes and {edges} edges; it must have one node more than edges"
            )));
        }
        if !cost.is_valid() {
            return Err(D::Error::custom("the cost of a path is NaN or infinite"));
        }
        Ok(Self::new(nodes, edges, cost))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Table")]
struct StoredTable<Nodes, Row> {
    sources: Nodes,
    targets: Nodes,
    costs: Vec<Row>,
}

/// As `sources`, `targets` and `costs`, which has a row for each source.
impl<C: Serialize, N: Serialize> Serialize for Table<C, N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (sources, targets) = self.headings();
        let costs = (0..sources.len())
            .map(|row| &self.costs[row * targets.len()..][..targets.len()])
            .collect();
        StoredTable { sources, targets, costs }.serialize(serializer)
    }
}

impl<'de, C: Cost + Deserialize<'de>, N: Eq + Hash + Deserialize<'de>> Deserialize<'de>
    for Table<C, N>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredTable::<Vec<N>, Row<C>>::deserialize(deserializer)?;
        check(&stored).map_err(D::Error::custom)?;
        let costs = stored.costs.into_iter().flatten().map(|cell| cell.map(|cost| cost.0));
        Ok(Self::from_parts(stored.sources, stored.targets, costs.collect()))
    }
}

type Row<C> = Vec<Option<StoredCost<C>>>;

fn check<C: Cost, N: Eq + Hash>(table: &StoredTable<Vec<N>, Row<C>>) -> Result<(), String> {
    for (name, nodes) in [("source", &table.sources), ("target", &table.targets)] {
        let mut seen = HashSet::new();
        if let Some(position) = nodes.iter().position(|node| !seen.insert(node)) {
            return Err(format!("the {name} at position {position} of a table is listed twice"));
        }
    }
    let (height, width) = (table.sources.len(), table.targets.len());
    if table.costs.len() != height {
        return Err(format!("a table has {} rows for {height} sources", table.costs.len()));
    }
    for (number, row) in table.costs.iter().enumerate() {
        if row.len() != width {
            return Err(format!(
                "row {number} of a table has {} costs for {width} targets",
                row.len()
            ));
        }
        if !row.iter().flatten().all(|&StoredCost(cost)| cost.is_valid() && cost >= C::ZERO) {
            return Err(format!(
                "row {number} of a table has a cost that is negative, NaN or infinite"
            ));
        }
    }
    Ok(())
}
