//! All the cheapest paths at once: the subgraph of tight edges, and how many paths it holds.

use std::collections::HashSet;
use std::hash::Hash;

use foldhash::fast::FixedState;
use petgraph::graph::{EdgeIndex, NodeIndex};

use super::loopless::Loopless;
use crate::collections::rows::Rows;
use crate::collections::topological::topological_order;
use crate::engine::explore::reachable;
use crate::engine::graph::network::Link;
use crate::engine::graph::subgraph::{Arc, LinkId, Subgraph};
use crate::{Cost, Error, Path};

/// All the cheapest paths of one query, from [`Search::ties`](crate::Search::ties) or [`Space::ties`](crate::Space::ties).
///
/// Where a cycle that costs nothing touches a cheapest path, [`nodes`](Self::nodes) and
/// [`edges`](Self::edges) include that cycle: to tell which of its edges lie on a loopless path is
/// NP-hard.
#[derive(Clone, Debug)]
pub struct Ties<C, N = NodeIndex, E = EdgeIndex> {
    graph: Subgraph<C, E>,
    rows: Rows<Link<C, LinkId>>,
    sources: Vec<u32>,
    is_target: Vec<bool>,
    nodes: Vec<N>,
    edges: Vec<E>,
    cost: C,
}

impl<C: Cost, N: Clone, E: Clone> Ties<C, N, E> {
    /// Keeps those of the `tight` edges that lead on to a target. An edge is tight if it is the
    /// last of some cheapest path. The closures are given a node's index in the graph, and are `dyn` so
    /// that the user's build has one copy of this, and not one for each call.
    pub(crate) fn new(
        tight: Subgraph<C, E>,
        cost: C,
        is_source: &dyn Fn(u32) -> bool,
        is_target: &dyn Fn(u32) -> bool,
        id: &dyn Fn(u32) -> N,
    ) -> Result<Self, Error> {
        let members = |indices: &[u32], is_member: &dyn Fn(u32) -> bool| -> Vec<u32> {
            (0..)
                .zip(indices)
                .filter(|&(_, &index)| is_member(index))
                .map(|(node, _)| node)
                .collect()
        };
        let mut kept =
            reachable(&mut &tight.rows().reversed(), &members(&tight.indices, is_target))?;
        kept.sort_unstable();
        let mut numbers = vec![None; tight.indices.len()];
        (0..).zip(&kept).for_each(|(number, &node)| numbers[node as usize] = Some(number));
        let renumbered = |arc: Arc<C, E>| {
            Some(Arc {
                tail: numbers[arc.tail as usize]?,
                head: numbers[arc.head as usize]?,
                ..arc
            })
        };
        let graph = Subgraph {
            indices: kept.iter().map(|&node| tight.indices[node as usize]).collect(),
            arcs: tight.arcs.into_iter().filter_map(renumbered).collect(),
        };
        // A self-loop is on no loopless path.
        let edges = graph.arcs.iter().filter(|arc| arc.tail != arc.head);
        Ok(Self {
            rows: graph.rows(),
            sources: members(&graph.indices, is_source),
            is_target: graph.indices.iter().map(|&index| is_target(index)).collect(),
            nodes: graph.indices.iter().map(|&index| id(index)).collect(),
            edges: edges.map(|arc| arc.edge.clone()).collect(),
            cost,
            graph,
        })
    }

    /// What the paths cost: under a tolerance, the least of them.
    pub fn cost(&self) -> C {
        self.cost
    }

    /// The nodes on at least one of the paths.
    pub fn nodes(&self) -> &[N] {
        &self.nodes
    }

    /// The edges on at least one of the paths.
    pub fn edges(&self) -> &[E] {
        &self.edges
    }

    /// The number of paths, in time linear in the number of their edges.
    ///
    /// # Errors
    ///
    /// [`Error::TooManyPaths`] past `u128::MAX`, and [`Error::ZeroCostCycle`] where such a cycle
    /// touches a cheapest path. An undirected edge that costs nothing is such a cycle.
    pub fn count(&self) -> Result<u128, Error> {
        let order = topological_order(&self.rows, |link| link.neighbour)
            .map_err(|node| self.graph.renumber(Error::ZeroCostCycle { node: node as usize }))?;
        let (mut ways, mut total) = (vec![0_u128; order.len()], 0);
        self.sources.iter().for_each(|&source| ways[source as usize] = 1);
        let add = |a: u128, b| a.checked_add(b).ok_or(Error::TooManyPaths);
        for node in order {
            let here = ways[node as usize];
            if self.is_target[node as usize] {
                total = add(total, here)?;
            }
            for link in self.rows.row(node) {
                ways[link.neighbour as usize] = add(ways[link.neighbour as usize], here)?;
            }
        }
        Ok(total)
    }

    /// The loopless paths, one by one, each with the cost of the cheapest. Each takes time linear
    /// in the number of tied edges at worst, however many zero-cost cycles there are.
    pub fn paths(&self) -> impl Iterator<Item = Path<C, N, E>> {
        Loopless::new(&self.rows, &self.sources, &self.is_target)
            .map(|(start, links)| self.graph.path(&self.nodes, start, &links, self.cost))
    }
}

impl<C, N, E: Copy + Eq + Hash> Ties<C, N, E> {
    /// An undirected edge can be tight both ways.
    pub(crate) fn remove_repeated_edges(&mut self) {
        let mut listed = HashSet::with_capacity_and_hasher(self.edges.len(), FixedState::default());
        self.edges.retain(|&edge| listed.insert(edge));
    }
}
