//! A small multigraph with a query on it, and every loopless path and cycle of it by brute force.

use std::cell::Cell;
use std::collections::BTreeSet;

use ladderwalk::petgraph::EdgeType;

use crate::common::{Random, without_one};

/// Directed or undirected, as this thread last set it. The searches are built anew for each type of graph,
/// so one type for both halves the time that the tests take to build.
#[derive(Clone, Copy, Debug)]
pub enum EitherWay {}

thread_local! {
    static IS_DIRECTED: Cell<bool> = const { Cell::new(true) };
}

impl EitherWay {
    pub fn set_directed(is_directed: bool) {
        IS_DIRECTED.set(is_directed);
    }
}

impl EdgeType for EitherWay {
    fn is_directed() -> bool {
        IS_DIRECTED.get()
    }
}

/// A small graph and a query on it.
#[derive(Clone, Debug)]
pub struct Case {
    pub nodes: usize,
    pub edges: Vec<(usize, usize, i64)>,
    pub directed: bool,
    pub from: Vec<usize>,
    pub to: Vec<usize>,
    pub max_cost: Option<i64>,
}

pub fn random_case(random: &mut Random, costs: &[i64]) -> Case {
    let nodes = 1 + random.below(6);
    let edge = |random: &mut Random| (random.below(nodes), random.below(nodes), random.pick(costs));
    let some_nodes = |random: &mut Random| {
        (0..random.pick(&[0, 1, 1, 1, 1, 1, 2, 2, 3])).map(|_| random.below(nodes)).collect()
    };
    Case {
        nodes,
        edges: (0..random.below(2 * nodes + 3)).map(|_| edge(random)).collect(),
        directed: !random.one_in(4),
        from: some_nodes(random),
        to: some_nodes(random),
        max_cost: random.one_in(3).then(|| random.pick(costs).max(random.pick(costs))),
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Walk {
    pub cost: i64,
    pub nodes: Vec<usize>,
    /// Places in `Case::edges`.
    pub edges: Vec<usize>,
}

impl Case {
    /// The edges that leave a node: place, far end and cost.
    pub fn leaving(&self, node: usize) -> impl Iterator<Item = (usize, usize, i64)> {
        self.edges.iter().enumerate().filter_map(move |(place, &(a, b, cost))| {
            let far_end =
                if a == node { Some(b) } else { (!self.directed && b == node).then_some(a) };
            Some((place, far_end?, cost))
        })
    }

    /// Every loopless path from any of `sources`, cheapest first.
    pub fn walks(&self, sources: &[usize]) -> Vec<Walk> {
        let start = |&node: &usize| Walk { cost: 0, nodes: vec![node], edges: vec![] };
        let mut walks: Vec<_> = BTreeSet::from_iter(sources).into_iter().map(start).collect();
        let mut next = 0;
        while let Some(walk) = walks.get(next).cloned() {
            for (edge, head, cost) in
                self.leaving(walk.end()).filter(|e| !walk.nodes.contains(&e.1))
            {
                let (nodes, edges) =
                    ([&walk.nodes[..], &[head]].concat(), [&walk.edges[..], &[edge]].concat());
                walks.push(Walk { cost: walk.cost + cost, nodes, edges });
            }
            next += 1;
        }
        walks.sort();
        walks
    }

    /// The costs of the cycles through `node`.
    pub fn cycles(&self, node: usize) -> Vec<i64> {
        let close = |walk: &Walk| -> Vec<_> {
            self.leaving(walk.end()).filter(|e| e.1 == node).map(|e| walk.cost + e.2).collect()
        };
        self.walks(&[node]).iter().flat_map(close).collect()
    }

    pub fn allows(&self, cost: i64) -> bool {
        self.max_cost.is_none_or(|limit| cost <= limit)
    }
}

impl Walk {
    pub fn end(&self) -> usize {
        self.nodes[self.edges.len()]
    }
}

pub fn best_to(walks: &[Walk], node: usize) -> Option<i64> {
    walks.iter().find(|walk| walk.end() == node).map(|walk| walk.cost)
}

impl Case {
    /// The cases that are one step simpler: an edge, a node, an end or the limit fewer.
    pub fn simpler(&self) -> Vec<Self> {
        let mut cases: Vec<_> =
            without_one(&self.edges).map(|edges| Self { edges, ..self.clone() }).collect();
        cases.extend(without_one(&self.from).map(|from| Self { from, ..self.clone() }));
        cases.extend(without_one(&self.to).map(|to| Self { to, ..self.clone() }));
        cases.extend(self.max_cost.map(|_| Self { max_cost: None, ..self.clone() }));
        let ends = self.edges.iter().flat_map(|edge| [&edge.0, &edge.1]);
        let nodes = ends.chain(&self.from).chain(&self.to).max().map_or(1, |last| last + 1);
        cases.extend((nodes < self.nodes).then(|| Self { nodes, ..self.clone() }));
        cases
    }
}

/// Declares a wrapper of [`Case`] that quickcheck draws by the given function, and can shrink.
macro_rules! shrinking {
    ($name:ident, $draw:expr) => {
        #[derive(Clone, Debug)]
        struct $name($crate::case::Case);

        impl quickcheck::Arbitrary for $name {
            fn arbitrary(generator: &mut quickcheck::Gen) -> Self {
                let draw: fn(&mut $crate::common::Random) -> $crate::case::Case = $draw;
                Self(draw(&mut quickcheck::Arbitrary::arbitrary(generator)))
            }

            fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
                Box::new(self.0.simpler().into_iter().map(Self))
            }
        }
    };
}
pub(crate) use shrinking;
