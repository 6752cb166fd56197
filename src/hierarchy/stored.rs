//! The stored form of a hierarchy.
//!
//! It is the eight bytes `LWHIERAR`, the version and the CRC-32 of the body as little-endian `u32`s,
//! and the body, in postcard's encoding. The body says which types it holds, and then gives the graph and the order
//! of its nodes. The arcs and their costs are worked out again, and every index is checked.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::ops::ControlFlow;

use serde::de::{DeserializeOwned, Error as _};
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::index::Hierarchy;
use super::signature::signature;
use crate::engine::cost::Known;
use crate::engine::cost::stored::StoredCost;
use crate::engine::graph::network::{Adjacency, Network};
use crate::{Cost, Error, Snapshot};

const MAGIC: [u8; 8] = *b"LWHIERAR";
const VERSION: u32 = 3;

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
    #[error("the hierarchy was stored with another type of cost, node id or edge id")]
    WrongTypes,
    /// A cost or an id could not be serialised, or could not be read back.
    #[error("a cost or an id cannot be stored: {message}")]
    #[non_exhaustive]
    Unstorable {
        /// Why not.
        message: String,
    },
}

/// Version 2 is the result of [`type_names`], and then this. Version 3 has between them the [`signature`] of
/// this, and whether its edges may be undirected.
#[derive(Serialize, Deserialize)]
struct Body<C, N, E> {
    /// By index. A hole in the graph is `None`.
    nodes: Vec<Option<N>>,
    is_directed: bool,
    /// Each link as its tail and head, its cost unless it is closed, and its id, in the order of the tails.
    links: Vec<([u32; 2], Option<StoredCost<C>>, E)>,
    /// The nodes that are contracted, in order.
    order: Vec<u32>,
}

/// The whole body of version 1. Only its graph is of use, which lacks the closed edges.
#[derive(Deserialize)]
struct Version1<C, N, E> {
    /// All that it knows of its types: the encoding of the cost zero, and whether there are costs below that.
    types: (Vec<u8>, bool),
    nodes: Vec<Option<N>>,
    links: Vec<([u32; 2], StoredCost<C>, E)>,
    _order_and_core: (Vec<u32>, u32),
    _shortcuts: (Vec<[u32; 2]>, bool, Vec<u32>),
}

fn encode(value: &impl Serialize) -> Result<Vec<u8>, StorageError> {
    postcard::to_allocvec(value)
        .map_err(|error| StorageError::Unstorable { message: error.to_string() })
}

/// The encoding does not describe itself, so the names of the types go with it. Their modules and lifetimes
/// are left out, since those can change while a type does not.
fn type_names<C, N, E>() -> Vec<String> {
    let paths = std::any::type_name::<(C, N, E)>()
        .split(|letter: char| !letter.is_alphanumeric() && !":_'".contains(letter));
    let names = paths.filter_map(|path| path.rsplit(':').next());
    names.filter(|name| !name.is_empty() && !name.starts_with('\'')).map(String::from).collect()
}

/// Reads the whole of `bytes`. Their checksum was right, so if that fails, the types are wrong.
fn decode<'b, T: Deserialize<'b>>(bytes: &'b [u8]) -> Result<T, StorageError> {
    match postcard::take_from_bytes(bytes) {
        Ok((value, [])) => Ok(value),
        _ => Err(StorageError::WrongTypes),
    }
}

/// Refuses what could be written and never read: a cost that does not come back the same, or an id that asks the format what it holds.
fn check_readable<C, N, E>(body: &Body<C, N, E>) -> Result<(), StorageError>
where
    C: Cost + Serialize + DeserializeOwned,
    N: Deserialize<'static>,
    E: Deserialize<'static>,
{
    let refuse = |message: &str| Err(StorageError::Unstorable { message: message.into() });
    let costs = Vec::from_iter(body.links.iter().filter_map(|link| link.1));
    let read: Result<Vec<StoredCost<C>>, _> = decode(&encode(&costs)?);
    if !read.is_ok_and(|read| read.iter().map(|cost| cost.0).eq(costs.iter().map(|cost| cost.0))) {
        return refuse(
            "the costs would not be read back as they are, as when `Decimal` is written as a float by the feature `serde-float`",
        );
    }
    // Zeros are the first of each choice, and enough to show what a type asks for.
    static ZEROS: [u8; 256] = [0; 256];
    if [postcard::from_bytes::<N>(&ZEROS).err(), postcard::from_bytes::<E>(&ZEROS).err()]
        .contains(&Some(postcard::Error::WontImplement))
    {
        return refuse("an id needs a format that describes itself, as an untagged enum does");
    }
    Ok(())
}

/// Whether every link has a reverse with another id, as in an undirected `GraphMap`, `Csr` or `MatrixGraph`. A `Graph` gives both the same.
fn may_be_undirected<C, E: Eq + Hash>(links: &[([u32; 2], C, E)]) -> bool {
    let ids: HashMap<_, _> = links.iter().map(|(ends, _, edge)| (*ends, edge)).collect();
    !type_names::<(), (), E>().contains(&"EdgeIndex".into())
        && ids.values().collect::<HashSet<_>>().len() == links.len()
        && ids.keys().all(|&[from, to]| ids.contains_key(&[to, from]))
}

impl<C, N, E> Hierarchy<C, N, E>
where
    C: Cost + Serialize + DeserializeOwned,
    N: Copy + Eq + Hash + Serialize + Deserialize<'static>,
    E: Copy + Eq + Hash + Serialize + Deserialize<'static>,
{
    /// The stored form, which [`from_bytes`](Self::from_bytes) opens in this and every later release.
    /// Opening takes a fraction of the time of preparing. `Serialize` and `Deserialize` give the same bytes, for use inside data
    /// of your own.
    ///
    /// # Errors
    ///
    /// [`StorageError::Unstorable`] for costs or ids that could not be opened again.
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
        let body = Body {
            nodes,
            is_directed: snapshot.is_directed(),
            links: snapshot
                .links()
                .map(|(ends, cost, edge)| (ends, cost.map(StoredCost), edge))
                .collect(),
            order: self
                .shape
                .order
                .iter()
                .copied()
                .filter(|&index| !self.shape.is_in_core(index))
                .collect(),
        };
        check_readable(&body)?;
        let unstorable = |_| StorageError::Unstorable {
            message: "it fails to serialise, or leaves out a field".into(),
        };
        let types = (type_names::<C, N, E>(), signature(&body).map_err(unstorable)?);
        let body = encode(&(types, self.may_be_undirected, body))?;
        Ok([&MAGIC[..], &VERSION.to_le_bytes(), &crc32fast::hash(&body).to_le_bytes(), &body]
            .concat())
    }
}

impl<'b, C, N, E> Hierarchy<C, N, E>
where
    C: Cost + Serialize + DeserializeOwned,
    N: Copy + Eq + Hash + Serialize + Deserialize<'b>,
    E: Copy + Eq + Hash + Serialize + Deserialize<'b>,
{
    /// Opens what [`to_bytes`](Self::to_bytes) gave for the same types. Ids of type `&str` borrow from the bytes.
    ///
    /// # Errors
    ///
    /// [`StorageError`] if it is cut off, damaged, of other types or from a later release.
    pub fn from_bytes(bytes: &'b [u8]) -> Result<Self, StorageError> {
        let rest = bytes.strip_prefix(&MAGIC).ok_or(StorageError::NotAHierarchy)?;
        let (&version, rest) = rest.split_first_chunk().ok_or(StorageError::Damaged)?;
        let (&checksum, body) = rest.split_first_chunk().ok_or(StorageError::Damaged)?;
        let index = match u32::from_le_bytes(version) {
            version if version > VERSION => return Err(StorageError::NewerVersion { version }),
            version if version == 0 || u32::from_le_bytes(checksum) != crc32fast::hash(body) => {
                None
            }
            1 => {
                let Version1 { types, nodes, links, .. } = decode::<Version1<C, N, E>>(body)?;
                if types != (encode(&C::ZERO)?, C::ZERO.key() != 0) {
                    return Err(StorageError::WrongTypes);
                }
                let may_be_undirected = may_be_undirected(&links);
                let links =
                    links.into_iter().map(|(ends, cost, edge)| (ends, Some(cost), edge)).collect();
                Self::from_body(Body { nodes, is_directed: true, links, order: Vec::new() }, false)
                    .map(|index| Self { may_be_undirected, ..index })
            }
            version => {
                let (names, body) = postcard::take_from_bytes::<Vec<String>>(body)
                    .map_err(|_| StorageError::Damaged)?;
                if names != type_names::<C, N, E>() {
                    return Err(StorageError::WrongTypes);
                }
                if version == 2 {
                    Self::from_body(decode(body)?, true)
                } else {
                    let (stored, may_be_undirected, body): (u32, _, Body<C, N, E>) = decode(body)?;
                    if signature(&body) != Ok(stored) {
                        return Err(StorageError::WrongTypes);
                    }
                    Self::from_body(body, true).map(|index| Self { may_be_undirected, ..index })
                }
            }
        };
        index.ok_or(StorageError::Damaged)
    }

    /// `None` if the parts do not fit together.
    fn from_body(
        Body { nodes, is_directed, links, order }: Body<C, N, E>,
        has_order: bool,
    ) -> Option<Self> {
        Error::check_size(nodes.len().max(links.len())).ok()?;
        let links = Vec::from_iter(
            links.into_iter().map(|(ends, cost, edge)| (ends, cost.map(|cost| cost.0), edge)),
        );
        let has_node = |&index: &u32| nodes.get(index as usize).is_some_and(Option::is_some);
        let mut is_contracted = vec![false; nodes.len()];
        let is_sound = links
            .iter()
            .all(|(ends, cost, _)| ends.iter().all(has_node) && cost.is_none_or(C::is_valid))
            && links.iter().all(|(_, cost, _)| cost.is_none_or(|cost| cost >= C::ZERO))
            && links.is_sorted_by_key(|&([tail, _], _, _)| tail)
            && order.iter().all(|&index| {
                is_contracted
                    .get_mut(index as usize)
                    .is_some_and(|is_contracted| !std::mem::replace(is_contracted, true))
            });
        let snapshot = is_sound.then(|| Snapshot::from_links(&nodes, is_directed, &links))?;
        Self::prepare(snapshot, has_order.then_some(order), &mut |_| ControlFlow::Continue(())).ok()
    }
}

impl<C, N, E> Serialize for Hierarchy<C, N, E>
where
    C: Cost + Serialize + DeserializeOwned,
    N: Copy + Eq + Hash + Serialize + Deserialize<'static>,
    E: Copy + Eq + Hash + Serialize + Deserialize<'static>,
{
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_bytes().map_err(S::Error::custom)?.serialize(serializer)
    }
}

impl<'de, C, N, E> Deserialize<'de> for Hierarchy<C, N, E>
where
    C: Cost + Serialize + DeserializeOwned,
    N: Copy + Eq + Hash + Serialize + DeserializeOwned,
    E: Copy + Eq + Hash + Serialize + DeserializeOwned,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_bytes(&Vec::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
