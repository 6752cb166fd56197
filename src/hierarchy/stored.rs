//! The stored form of a hierarchy.
//!
//! It is the eight bytes `LWHIERAR`, the version and the CRC-32 of the body as little-endian `u32`s,
//! and the body. That of version 1 is a [`Types`] and then a [`Body`], both in postcard's encoding.
//! Costs of shortcuts are not stored but added up again, and every index is checked.

use std::hash::Hash;

use serde::de::{DeserializeOwned, Error as _};
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::index::{Hierarchy, Layout};
use crate::engine::cost::Known;
use crate::engine::cost::stored::StoredCost;
use crate::engine::graph::network::{Adjacency, Network};
use crate::engine::graph::subgraph::{Arc, LinkId};
use crate::{Cost, Error, Snapshot};

const MAGIC: [u8; 8] = *b"LWHIERAR";
const VERSION: u32 = 1;

/// Why a [`Hierarchy`] could not be saved or loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StorageError {
    /// The bytes do not begin as a stored hierarchy does.
    #[error("this is not a stored hierarchy")]
    NotAHierarchy,
    /// A later release stored it.
    #[error(
        "the hierarchy was stored in version {version} of the format, and this release reads up to {VERSION}; upgrade ladderwalk, or prepare it again"
    )]
    #[non_exhaustive]
    NewerVersion {
        /// The version found.
        version: u32,
    },
    /// It is cut off, or some of it has changed.
    #[error("the stored hierarchy is cut off or damaged; prepare it again")]
    Damaged,
    /// It is sound, but does not hold these types of cost, node id and edge id.
    #[error(
        "the hierarchy was stored with another type of cost, node id or edge id, or with an id that needs a self-describing format"
    )]
    WrongTypes,
    /// A cost or an id could not be serialised.
    #[error("a cost or an id cannot be stored: {message}")]
    #[non_exhaustive]
    Unstorable {
        /// What the serialiser said.
        message: String,
    },
}

/// What tells cost types apart, since the encoding does not describe itself: the encoding of zero,
/// and whether there are costs below it.
#[derive(PartialEq, Serialize, Deserialize)]
struct Types {
    zero: Vec<u8>,
    is_signed: bool,
}

#[derive(Serialize, Deserialize)]
struct Body<C, N, E> {
    /// By index. A hole in the graph is `None`.
    nodes: Vec<Option<N>>,
    /// Each open link as its tail, head, cost and id, in the order of the tails.
    links: Vec<(u32, u32, StoredCost<C>, E)>,
    order: Vec<u32>,
    core: u32,
    shortcuts: Vec<[u32; 2]>,
    overflowed: bool,
    kept: Vec<u32>,
}

fn encode(value: &impl Serialize) -> Result<Vec<u8>, StorageError> {
    postcard::to_allocvec(value)
        .map_err(|error| StorageError::Unstorable { message: error.to_string() })
}

fn types<C: Cost + Serialize>() -> Result<Types, StorageError> {
    Ok(Types { zero: encode(&C::ZERO)?, is_signed: C::ZERO.key() != 0 })
}

impl<C: Cost + Serialize, N: Copy + Eq + Hash + Serialize, E: Copy + Eq + Hash + Serialize>
    Hierarchy<C, N, E>
{
    /// The stored form, which [`from_bytes`](Self::from_bytes) opens in this and every later release.
    /// Both take linear time. `Serialize` and `Deserialize` give the same bytes, for use inside data
    /// of your own.
    ///
    /// ```
    /// # use ladderwalk::{Hierarchy, petgraph::graph::{DiGraph, NodeIndex}};
    /// let graph = DiGraph::<(), u32>::from_edges([(0, 1, 2), (1, 2, 3)]);
    /// let bytes = Hierarchy::new(&graph, |e| *e.weight())?.to_bytes()?;
    ///
    /// let index = Hierarchy::<u32>::from_bytes(&bytes)?;
    /// assert_eq!(index.cost(NodeIndex::new(0), NodeIndex::new(2))?, Some(5));
    /// assert!(Hierarchy::<u32>::from_bytes(&bytes[..40]).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_bytes(&self) -> Result<Vec<u8>, StorageError> {
        let snapshot = &self.snapshot;
        let mut nodes = vec![None; snapshot.bound()];
        snapshot.indices().for_each(|index| nodes[index as usize] = Some(snapshot.node(index)));
        // Closed links are left out, which lowers the ids after them.
        let closed: Vec<_> =
            (0..).zip(snapshot.arcs()).filter(|(_, arc)| arc.is_none()).map(|(id, _)| id).collect();
        let stored_id =
            |id: LinkId| id.0 - closed.partition_point(|&closed: &u32| closed < id.0) as u32;
        let down = self.down.iter().filter(|&(rank, _)| rank >= self.layout.core);
        let body = Body {
            nodes,
            links: snapshot
                .arcs()
                .flatten()
                .map(|arc| (arc.tail, arc.head, StoredCost(arc.cost), arc.edge))
                .collect(),
            order: self.layout.order.clone(),
            core: self.layout.core,
            shortcuts: self.layout.shortcuts.iter().map(|halves| halves.map(stored_id)).collect(),
            overflowed: self.layout.overflowed,
            kept: self.up.iter().chain(down).map(|(_, link)| stored_id(link.edge)).collect(),
        };
        let body = encode(&(types::<C>()?, body))?;
        Ok([&MAGIC[..], &VERSION.to_le_bytes(), &crc32fast::hash(&body).to_le_bytes(), &body]
            .concat())
    }
}

impl<C, N, E> Hierarchy<C, N, E>
where
    C: Cost + Serialize + DeserializeOwned,
    N: Copy + Eq + Hash + DeserializeOwned,
    E: Copy + Eq + Hash + DeserializeOwned,
{
    /// Opens what [`to_bytes`](Self::to_bytes) gave for the same types.
    ///
    /// # Errors
    ///
    /// [`StorageError`] if it is cut off, damaged, of other types or from a later release.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, StorageError> {
        let rest = bytes.strip_prefix(&MAGIC).ok_or(StorageError::NotAHierarchy)?;
        let (&version, rest) = rest.split_first_chunk().ok_or(StorageError::Damaged)?;
        let (&checksum, body) = rest.split_first_chunk().ok_or(StorageError::Damaged)?;
        match u32::from_le_bytes(version) {
            VERSION if u32::from_le_bytes(checksum) == crc32fast::hash(body) => {}
            ..=VERSION => return Err(StorageError::Damaged),
            version => return Err(StorageError::NewerVersion { version }),
        }
        match postcard::take_from_bytes::<(Types, Body<C, N, E>)>(body) {
            Ok(((stored, body), [])) if stored == types::<C>()? => {
                Self::from_body(body).ok_or(StorageError::Damaged)
            }
            _ => Err(StorageError::WrongTypes),
        }
    }

    fn from_body(body: Body<C, N, E>) -> Option<Self> {
        Error::check_size(body.nodes.len().max(body.links.len() + body.shortcuts.len())).ok()?;
        let arcs: Vec<_> = body
            .links
            .into_iter()
            .map(|(tail, head, StoredCost(cost), edge)| Arc { tail, head, cost, edge })
            .collect();
        let has_node = |index: u32| body.nodes.get(index as usize).is_some_and(Option::is_some);
        let is_sound = |arc: &Arc<C, E>| {
            has_node(arc.tail) && has_node(arc.head) && arc.cost.is_valid() && arc.cost >= C::ZERO
        };
        if !arcs.iter().all(is_sound) || !arcs.is_sorted_by_key(|arc| arc.tail) {
            return None;
        }
        let shortcuts = body.shortcuts.into_iter().map(|halves| halves.map(LinkId)).collect();
        let layout =
            Layout { order: body.order, core: body.core, shortcuts, overflowed: body.overflowed };
        Self::assemble(
            Snapshot::from_arcs(&body.nodes, &arcs),
            layout,
            &Vec::from_iter(body.kept.into_iter().map(LinkId)),
        )
    }
}

impl<C: Cost + Serialize, N: Copy + Eq + Hash + Serialize, E: Copy + Eq + Hash + Serialize>
    Serialize for Hierarchy<C, N, E>
{
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_bytes().map_err(S::Error::custom)?.serialize(serializer)
    }
}

impl<'de, C, N, E> Deserialize<'de> for Hierarchy<C, N, E>
where
    C: Cost + Serialize + DeserializeOwned,
    N: Copy + Eq + Hash + DeserializeOwned,
    E: Copy + Eq + Hash + DeserializeOwned,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_bytes(&Vec::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
