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
    let newer = [&VERSION_1[..8], &[3], &VERSION_1[9..]].concat();
    assert!(matches!(load(&newer), StorageError::NewerVersion { version: 3, .. }));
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
        let mut bytes = random.pick(&[VERSION_1, VERSION_2]).to_vec();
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
