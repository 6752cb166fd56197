//! All the cheapest paths at once: the subgraph of tight edges, and how many paths it holds.

mod loopless;

use std::collections::HashSet;
use std::hash::Hash;

use petgraph::graph::{EdgeIndex, NodeIndex};

use self::loopless::Loopless;
use super::explore::{reachable, settle_all};
use crate::search::engine::budget::Budget;
use crate::search::graph::network::{Adjacency, LinkOf};
use crate::search::graph::subgraph::Subgraph;
use crate::search::nodes::Indices;
use crate::search::{Cost, Error, Network, Nodes, Path, Search};

type SubgraphOf<S> = Subgraph<<S as Adjacency>::Cost, <S as Network>::Node, <S as Adjacency>::Edge>;
type TiesOf<S> = Ties<<S as Adjacency>::Cost, <S as Network>::Node, <S as Adjacency>::Edge>;

impl<S: Network> Search<'_, S> {
    /// Every cheapest path from a source to a target, or `None` if there is no path.
    ///
    /// Costs tie only if they are exactly equal, which sums of floats often are not. It does not
    /// see a negative edge that lies further out than the targets. It takes O(E log V) time.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let diamond = DiGraphMap::<_, ()>::from_edges([(1, 2), (1, 3), (2, 4), (3, 4), (3, 5)]);
    /// let ties = Search::hops(&diamond).ties(1, 4)?.unwrap();
    /// assert_eq!((ties.cost(), ties.count()?, ties.edges().len()), (2, 2, 4));
    /// assert!(ties.paths().any(|path| path.nodes() == [1, 3, 4]));
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn ties(
        &mut self,
        from: impl Nodes<S::Node>,
        to: impl Nodes<S::Node>,
    ) -> Result<Option<TiesOf<S>>, Error> {
        let (sources, targets) = self.endpoints(from, to)?;
        let Some(best) = self.path_between(&sources, &targets)? else { return Ok(None) };
        let (network, workspace) = self.parts();
        settle_all(
            network,
            &mut workspace.forward,
            Budget::new(Some(best.cost()))?,
            sources.as_slice(),
        )?;
        let near: Vec<_> =
            workspace.forward.labels.reached.iter().map(|s| (s.node, s.cost)).collect();

        // A link is tight if it is the last of some cheapest path. Those that lead on to a target
        // are the ones wanted.
        let tight = tight_links(network, &near)?;
        let mut on_best = reachable(&mut &tight.rows.reversed(), &members(&tight, &targets))?;
        on_best.sort_unstable();
        let on_best: Vec<_> = on_best.iter().map(|&node| near[node as usize]).collect();
        Ok(Some(Ties::new(tight_links(network, &on_best)?, &sources, &targets, best.cost())))
    }
}

/// The tight links among `labelled`, which holds node indices with their final costs.
fn tight_links<S: Network>(
    network: &mut S,
    labelled: &[(u32, S::Cost)],
) -> Result<SubgraphOf<S>, Error> {
    let is_tight = |tail: usize, head: usize, link: &LinkOf<S>| {
        Ok(labelled[tail].1.checked_add(link.cost) == Some(labelled[head].1))
    };
    Subgraph::new(network, labelled.iter().map(|label| label.0).collect(), is_tight)
}

fn members<C, N, E>(graph: &Subgraph<C, N, E>, set: &Indices) -> Vec<u32> {
    let numbered = (0..).zip(&graph.indices);
    numbered.filter(|&(_, &index)| set.contains(index)).map(|(node, _)| node).collect()
}

/// All the cheapest paths of one query, from [`Search::ties`].
///
/// Where a cycle that costs nothing touches a cheapest path, [`nodes`](Self::nodes) and
/// [`edges`](Self::edges) include that cycle: to tell which of its edges lie on a loopless path is
/// NP-hard.
#[derive(Clone, Debug)]
pub struct Ties<C, N = NodeIndex, E = EdgeIndex> {
    graph: Subgraph<C, N, E>,
    sources: Vec<u32>,
    is_target: Vec<bool>,
    edges: Vec<E>,
    cost: C,
}

impl<C: Cost, N: Copy, E: Copy + Eq + Hash> Ties<C, N, E> {
    fn new(graph: Subgraph<C, N, E>, sources: &Indices, targets: &Indices, cost: C) -> Self {
        // An undirected edge can be tight both ways, and a self-loop is on no loopless path.
        let mut listed = HashSet::with_capacity(graph.links.len());
        let links = graph.rows.items().iter().zip(&graph.links);
        let edges =
            links.filter(|(link, (tail, edge))| link.neighbour != *tail && listed.insert(*edge));
        let edges = edges.map(|(_, &(_, edge))| edge).collect();
        let is_target = graph.indices.iter().map(|&index| targets.contains(index)).collect();
        Self { sources: members(&graph, sources), is_target, edges, cost, graph }
    }

    /// What each of the paths costs.
    pub fn cost(&self) -> C {
        self.cost
    }

    /// The nodes on at least one of the paths.
    pub fn nodes(&self) -> &[N] {
        &self.graph.nodes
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
        let rows = &self.graph.rows;
        let mut waiting = vec![0_u32; rows.row_count()];
        rows.items().iter().for_each(|link| waiting[link.neighbour as usize] += 1);
        let mut ways = vec![0_u128; rows.row_count()];
        self.sources.iter().for_each(|&source| ways[source as usize] = 1);
        let add = |a: u128, b| a.checked_add(b).ok_or(Error::TooManyPaths);

        let mut ready = self.sources.clone();
        ready.retain(|&source| waiting[source as usize] == 0);
        let mut total = 0;
        while let Some(node) = ready.pop() {
            let here = ways[node as usize];
            if self.is_target[node as usize] {
                total = add(total, here)?;
            }
            for link in rows.row(node) {
                let head = link.neighbour as usize;
                ways[head] = add(ways[head], here)?;
                waiting[head] -= 1;
                if waiting[head] == 0 {
                    ready.push(link.neighbour);
                }
            }
        }
        self.node_on_cycle(&waiting)
            .map_or(Ok(total), |node| Err(self.graph.renumber(Error::ZeroCostCycle { node })))
    }

    /// A node that still waits does so for another that waits, so walking back ends on a cycle.
    fn node_on_cycle(&self, waiting: &[u32]) -> Option<usize> {
        let first = waiting.iter().position(|&count| count > 0)?;
        let mut waits_for = vec![0; waiting.len()];
        for (tail, link) in self.graph.rows.iter().filter(|&(tail, _)| waiting[tail as usize] > 0) {
            waits_for[link.neighbour as usize] = tail as usize;
        }
        Some((0..waiting.len()).fold(first, |node, _| waits_for[node]))
    }

    /// The loopless paths, one by one. Each takes time linear in the number of tied edges at
    /// worst, however many zero-cost cycles there are.
    pub fn paths(&self) -> impl Iterator<Item = Path<C, N, E>> {
        Loopless::new(&self.graph.rows, &self.sources, &self.is_target)
            .map(|(start, links)| self.graph.path(start, &links, self.cost))
    }
}
