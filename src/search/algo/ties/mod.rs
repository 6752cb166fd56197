//! All the cheapest paths at once: the subgraph of tight edges, and how many paths it holds.

pub(crate) mod guided;
mod loopless;

use std::collections::HashSet;
use std::hash::Hash;

use petgraph::graph::{EdgeIndex, NodeIndex};

use self::guided::find_tied_goals;
use self::loopless::Loopless;
use crate::search::collections::rows::Rows;
use crate::search::collections::topological::topological_order;
use crate::search::engine::budget::{Budget, Tolerance};
use crate::search::engine::by_estimate::{ByEstimate, check_estimate};
use crate::search::engine::explore::{find, reachable, refuse_if_reachable, settle_all};
use crate::search::engine::labels::{Label, Labels, nodes_of};
use crate::search::graph::network::{Adjacency, Link};
use crate::search::graph::subgraph::{Arc, LinkId, Subgraph};
use crate::search::nodes::Indices;
use crate::search::{Cost, Error, Network, Nodes, Path, Search, Workspace};

type TiesOf<S> = Ties<<S as Adjacency>::Cost, <S as Network>::Node, <S as Adjacency>::Edge>;

impl<S: Network> Search<'_, S> {
    /// Lets [`ties`](Self::ties) count costs as equal if they differ by no more than `tolerance`.
    ///
    /// Each edge is judged by itself, so make it far smaller than any real difference. By default
    /// costs must be exactly equal.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<_, f64>::from_edges([(0, 1, 0.1), (1, 2, 0.2), (0, 2, 0.3)]);
    /// let ties = Search::weighted(&graph, |e| *e.2).tolerance(1e-9).ties(0, 2)?.unwrap();
    /// assert_eq!(ties.count()?, 2);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    #[must_use]
    pub fn tolerance(mut self, tolerance: S::Cost) -> Self {
        self.options.tolerance = tolerance;
        self
    }

    /// Every cheapest path from a source to a target, or `None` if there is no path.
    ///
    /// Two paths tie if they have the same cost at every node that they share. Sums of floats often
    /// do not, so give those a [`tolerance`](Self::tolerance). It does not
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
        let tolerance = Tolerance::new(self.options.tolerance)?;
        let budget = self.budget_without_negatives()?;
        self.with_workspace(|network, Workspace { forward: side, .. }| {
            let is_target = |_: &S, node| targets.contains(node);
            let Some(last) = find(network, side, budget, sources.as_slice(), is_target)? else {
                return Ok(None);
            };
            // A pair of floats can be higher on the way than at the end.
            let on_path = side.labels.ancestry(last).map(|position| side.labels.at(position).cost);
            let best = side.labels.at(last).cost;
            let highest =
                on_path.fold(best, |highest, cost| if cost > highest { cost } else { highest });
            settle_all(network, side, Budget::new(tolerance.above(highest))?, sources.as_slice())?;
            let is_target = |node| targets.contains(node);
            collect(network, &side.labels.reached, tolerance, best, &sources, &is_target).map(Some)
        })
    }

    /// [`ties`](Self::ties), found sooner with an `estimate` as [`astar`](Self::astar) takes it.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::DiGraphMap};
    /// let graph = DiGraphMap::<i32, ()>::from_edges((0..50).flat_map(|n| [(n, n + 1), (n, n + 2)]));
    /// let ties = Search::hops(&graph).astar_ties(0, 9, |n| n.abs_diff(9) as usize / 2)?.unwrap();
    /// assert_eq!(ties.count()?, 5);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    pub fn astar_ties(
        &mut self,
        from: impl Nodes<S::Node>,
        to: impl Nodes<S::Node>,
        mut estimate: impl FnMut(S::Node) -> S::Cost,
    ) -> Result<Option<TiesOf<S>>, Error> {
        let (sources, targets) = self.endpoints(from, to)?;
        let tolerance = Tolerance::new(self.options.tolerance)?;
        let mut budget = self.budget_without_negatives()?;
        self.with_workspace(|network, Workspace { forward: side, open, .. }| {
            let mut is_target = |_: &S, node| targets.contains(node);
            let estimate = |network: &S, node| {
                check_estimate(estimate(network.node(node)), node, targets.contains(node))
            };
            let order = ByEstimate { open: open.get_or_insert_default(), estimate };
            let limits = (&mut budget, tolerance);
            let Some(goals) =
                find_tied_goals(network, side, order, limits, sources.as_slice(), is_target)?
            else {
                if budget.overflowed {
                    refuse_if_reachable(network, sources.as_slice(), &mut is_target)?;
                }
                return Ok(None);
            };
            let is_tied_goal = |node| goals.nodes.binary_search(&node).is_ok();
            collect(network, &side.labels.reached, tolerance, goals.cost, &sources, &is_tied_goal)
                .map(Some)
        })
    }
}

/// The ties among the nodes that a search has labelled, where the cheapest path costs `best`.
fn collect<S: Network>(
    network: &mut S,
    labels: &[Label<S::Cost, u32, S::Edge>],
    tolerance: Tolerance<S::Cost>,
    best: S::Cost,
    sources: &Indices,
    is_target: &dyn Fn(u32) -> bool,
) -> Result<TiesOf<S>, Error> {
    let tight = Subgraph::new(network, &nodes_of(labels), |tail, head, link| {
        // The edges of a node that was reached and not expanded have not been checked.
        Ok(link.cost >= Cost::ZERO
            && tolerance.is_tight(labels[tail].cost, link.cost, labels[head].cost))
    })?;
    let mut ties = Ties::new(tight, best, &|node| sources.contains(node), is_target, &|node| {
        network.node(node)
    })?;
    remove_repeats(&mut ties.edges);
    Ok(ties)
}

/// An undirected edge can be tight both ways.
fn remove_repeats<E: Copy + Eq + Hash>(edges: &mut Vec<E>) {
    let mut listed =
        HashSet::with_capacity_and_hasher(edges.len(), foldhash::fast::FixedState::default());
    edges.retain(|&edge| listed.insert(edge));
}

/// All the cheapest paths of one query, from [`Search::ties`] or [`Space::ties`](crate::Space::ties).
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
