//! Saving and loading.

use ladderwalk::Hierarchy;
use ladderwalk::petgraph::graph::{EdgeIndex, UnGraph, node_index as n};
use ladderwalk::petgraph::graphmap::UnGraphMap;
use ladderwalk::search::StorageError;

use crate::common::{Random, check};

/// Stored by the first release that had hierarchies. It must open in every later one.
const VERSION_1: &[u8] = include_bytes!("../cases/hierarchy-1.bin");

/// The same in version 2.
const VERSION_2: &[u8] = include_bytes!("../cases/hierarchy-2.bin");

const VERSION_3: &[u8] = include_bytes!("../cases/hierarchy-3.bin");

/// A ring of twelve with two chords, in which two edges are closed.
fn sample() -> Hierarchy<f64> {
    let ring = (0..12).map(|at| (at, (at + 1) % 12, f64::from(at) / 10.0));
    let graph = UnGraph::<(), f64>::from_edges(ring.chain([(0, 6, 0.7), (3, 9, 0.2)]));
    Hierarchy::filtered(&graph, |e| Some(*e.weight()).filter(|&cost| cost != 0.4 && cost != 0.9))
        .unwrap()
}

fn answers(index: &Hierarchy<f64>) -> Vec<Option<i64>> {
    let cost = |pair: usize| {
        Some((index.path(n(pair / 12), n(pair % 12)).unwrap()?.cost() * 10.0).round() as i64)
    };
    (0..144).map(cost).collect()
}

#[test]
fn a_stored_hierarchy_answers_as_a_new_one() {
    let (index, json) = (sample(), serde_json::to_string(&sample()).unwrap());
    for loaded in [
        Hierarchy::from_bytes(VERSION_1).unwrap(),
        Hierarchy::from_bytes(VERSION_2).unwrap(),
        Hierarchy::from_bytes(VERSION_3).unwrap(),
        Hierarchy::from_bytes(&index.to_bytes().unwrap()).unwrap(),
        serde_json::from_str(&json).unwrap(),
    ] {
        assert_eq!(answers(&loaded), answers(&index));
        assert_eq!(loaded.tree(n(4)).unwrap().path(n(8)).unwrap().nodes(), [4, 3, 9, 8].map(n));
        assert_eq!(
            loaded.costs_to(n(8)).unwrap().cost(n(4)).map(|cost| (cost * 10.0).round()),
            Some(13.0)
        );
    }
}

#[test]
fn a_stored_hierarchy_can_be_changed() {
    let (road, closed_road) = (EdgeIndex::new(12), EdgeIndex::new(4));
    for bytes in [VERSION_1, VERSION_2] {
        let (mut loaded, mut index) = (Hierarchy::<f64>::from_bytes(bytes).unwrap(), sample());
        assert_eq!([loaded.set_cost(road, 0.1), index.set_cost(road, 0.1)], [Ok(()), Ok(())]);
        assert_eq!((answers(&loaded), loaded.cost(n(6), n(0))), (answers(&index), Ok(Some(0.1))));
        assert_eq!(loaded.set_cost(closed_road, 0.1).is_ok(), bytes == VERSION_2);
    }
    let roads = UnGraphMap::<u8, u32>::from_edges([(1, 2, 4)]);
    let bytes = Hierarchy::new(&roads, |e| *e.2).unwrap().to_bytes().unwrap();
    let mut loaded = Hierarchy::<u32, u8, (u8, u8)>::from_bytes(&bytes).unwrap();
    loaded.set_cost((1, 2), 3).unwrap();
    assert_eq!(loaded.cost(2, 1), Ok(Some(3)));
}

#[test]
fn types_with_the_same_encoding_are_told_apart() {
    let roads = UnGraphMap::<u32, u32>::from_edges([(2, 4, 6)]);
    let bytes = Hierarchy::new(&roads, |e| (*e.2, 2_u32)).unwrap().to_bytes().unwrap();
    assert!(Hierarchy::<(u32, u32), u32, (u32, u32)>::from_bytes(&bytes).is_ok());
    let errors = [
        Hierarchy::<(i32, i32), u32, (u32, u32)>::from_bytes(&bytes).err(),
        Hierarchy::<(u32, i32), u32, (u32, u32)>::from_bytes(&bytes).err(),
        Hierarchy::<(u32, u32), i32, (u32, u32)>::from_bytes(&bytes).err(),
        Hierarchy::<(u32, u32), u32, (i32, i32)>::from_bytes(&bytes).err(),
    ];
    assert!(errors.iter().all(|error| *error == Some(StorageError::WrongTypes)));
}

#[test]
fn what_is_cut_off_damaged_newer_or_of_other_types_is_refused() {
    let load = |bytes: &[u8]| Hierarchy::<f64>::from_bytes(bytes).unwrap_err();
    for (bytes, at) in [VERSION_1, VERSION_2]
        .into_iter()
        .flat_map(|bytes| (0..bytes.len()).map(move |at| (bytes, at)))
    {
        let mut damaged = bytes.to_vec();
        damaged[at] ^= 1 << (at % 8);
        assert!(
            at < 12
                || [load(&damaged), load(&bytes[..at])]
                    == [StorageError::Damaged, StorageError::Damaged]
        );
    }
    assert_eq!(load(b"p sp 6 9"), StorageError::NotAHierarchy);
    let newer = [&VERSION_1[..8], &[4], &VERSION_1[9..]].concat();
    assert!(matches!(load(&newer), StorageError::NewerVersion { version: 4, .. }));
    let whole =
        Hierarchy::new(&UnGraph::<(), u32>::from_edges([(0, 1, 4)]), |e| *e.weight()).unwrap();
    assert_eq!(
        Hierarchy::<i32>::from_bytes(&whole.to_bytes().unwrap()).unwrap_err(),
        StorageError::WrongTypes
    );
}

#[test]
fn damage_under_a_right_checksum_causes_no_panic_and_no_loop() {
    fn property(mut random: Random) {
        let mut bytes = random.pick(&[VERSION_1, VERSION_2, VERSION_3]).to_vec();
        for _ in 0..=random.below(3) {
            let at = 16 + random.below(bytes.len() - 16);
            bytes[at] = random.below(40) as u8;
        }
        let checksum = crc32fast::hash(&bytes[16..]);
        bytes[12..16].copy_from_slice(&checksum.to_le_bytes());
        let Ok(mut index) = Hierarchy::<f64>::from_bytes(&bytes) else { return };
        _ = index.close(EdgeIndex::new(random.below(14)));
        for node in (0..12).map(n) {
            _ = index.costs_to(node).map(|mut left| left.cost(n(3)));
            _ = index.tree_to(node).map(|field| field.path(n(5)));
            let tree = index.tree(node).ok().and_then(|tree| tree.path(n(5)));
            for path in tree.into_iter().chain(index.path(node, n(7)).ok().flatten()) {
                assert_eq!(path.nodes().len(), path.edges().len() + 1);
            }
        }
    }
    check(5000, property as fn(Random));
}

#[cfg(feature = "rust_decimal")]
#[test]
fn decimal_costs_load_alone_and_in_a_pair() {
    use rust_decimal::Decimal;
    let graph = UnGraph::<(), i64>::from_edges([(0, 1, 125), (1, 2, 250)]);
    let bytes =
        Hierarchy::new(&graph, |e| Decimal::new(*e.weight(), 2)).unwrap().to_bytes().unwrap();
    assert_eq!(
        Hierarchy::<Decimal>::from_bytes(&bytes).unwrap().cost(n(0), n(2)),
        Ok(Some(Decimal::new(375, 2)))
    );
    assert_eq!(Hierarchy::<u32>::from_bytes(&bytes).unwrap_err(), StorageError::WrongTypes);

    let bytes = Hierarchy::new(&graph, |e| (1_u8, Decimal::new(*e.weight(), 2)))
        .unwrap()
        .to_bytes()
        .unwrap();
    let loaded = Hierarchy::<(u8, Decimal)>::from_bytes(&bytes).unwrap();
    assert_eq!(loaded.cost(n(0), n(2)), Ok(Some((2, Decimal::new(375, 2)))));
}

/// A module with a cost of this name round a number, which may be saved as another type.
macro_rules! minutes {
    ($module:ident, $number:ty $(, $attribute:meta)?) => {
        mod $module {
            #[derive(Clone, Copy, Debug, PartialEq, PartialOrd, serde::Serialize, serde::Deserialize)]
            pub struct Minutes($(#[$attribute])? pub $number);

            impl ladderwalk::Cost for Minutes {
                const ZERO: Self = Self(0);

                fn checked_add(self, other: Self) -> Option<Self> {
                    self.0.checked_add(other.0).map(Self)
                }
            }
        }
    };
}
minutes!(signed, i32);
minutes!(unsigned, u32);
minutes!(lopsided, u32, serde(serialize_with = "super::as_float"));

fn as_float<S: serde::Serializer>(number: &u32, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64((*number).into())
}

#[test]
fn nothing_is_saved_that_cannot_be_opened_nor_opened_as_another_type() {
    let road = UnGraph::<(), ()>::from_edges([(0, 1)]);
    let bytes = Hierarchy::new(&road, |_| signed::Minutes(5)).unwrap().to_bytes().unwrap();
    assert_eq!(
        Hierarchy::from_bytes(&bytes).map(|index: Hierarchy<_>| index.cost(n(0), n(1))),
        Ok(Ok(Some(signed::Minutes(5))))
    );
    assert_eq!(
        Hierarchy::<unsigned::Minutes>::from_bytes(&bytes).err(),
        Some(StorageError::WrongTypes)
    );

    #[derive(
        Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
    )]
    #[serde(untagged)]
    enum Stop {
        Number(u8),
    }
    let stops = UnGraphMap::<_, ()>::from_edges([(Stop::Number(1), Stop::Number(2))]);
    for saved in [
        Hierarchy::new(&road, |_| lopsided::Minutes(5)).unwrap().to_bytes(),
        Hierarchy::new(&stops, |_| 1).unwrap().to_bytes(),
    ] {
        assert!(matches!(saved, Err(StorageError::Unstorable { .. })));
    }

    let towns = UnGraphMap::<_, u32>::from_edges([("Bath", "Wells", 33)]);
    let bytes = Hierarchy::new(&towns, |e| *e.2).unwrap().to_bytes().unwrap();
    assert_eq!(
        Hierarchy::<u32, &str, (&str, &str)>::from_bytes(&bytes).unwrap().cost("Wells", "Bath"),
        Ok(Some(33))
    );
}

#[test]
fn an_edge_of_version_1_that_may_be_undirected_is_changed_both_ways_or_not_at_all() {
    // The `UnGraphMap` of one road, from 1 to 2 for 4.
    let links = vec![([0_u32, 1], 4_u32, (1_u8, 2_u8)), ([1, 0], 4, (2, 1))];
    let none = Vec::<u32>::new;
    let body = (
        (vec![0_u8], false),
        vec![Some(1_u8), Some(2)],
        links,
        (none(), 0_u32),
        (none(), false, none()),
    );
    let body = postcard::to_allocvec(&body).unwrap();
    let bytes = [&VERSION_1[..12], &crc32fast::hash(&body).to_le_bytes(), &body].concat();
    let load = Hierarchy::<u32, u8, (u8, u8)>::from_bytes;
    let saved_again = load(&bytes).unwrap().to_bytes().unwrap();
    for mut index in [load(&bytes).unwrap(), load(&saved_again).unwrap()] {
        assert!(matches!(index.close((1, 2)), Err(ladderwalk::Error::UnknownDirection { .. })));
        index.set_costs([((1, 2), None), ((2, 1), None)]).unwrap();
        assert_eq!([index.cost(1, 2), index.cost(2, 1)], [Ok(None), Ok(None)]);
    }
}
