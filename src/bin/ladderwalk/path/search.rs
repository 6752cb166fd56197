//! Chooses the library's call for a question about a graph file.

use ladderwalk::graph_file::GraphFile;
use ladderwalk::petgraph::graph::{DiGraph, EdgeReference, NodeIndex};
use ladderwalk::petgraph::visit::{EdgeFiltered, EdgeRef, UndirectedAdaptor};
use ladderwalk::search::{Costed, Filtered, Tree};
use ladderwalk::{Error, Path, Search};

use super::sums::rounding;
use crate::Outcome;
use crate::terminal::as_text;

/// The most steps in all the paths of one answer.
const MOST_STEPS: usize = 10_000_000;

pub type Graph<'f> = DiGraph<&'f str, f64>;
type Cost<'g> = Box<dyn Fn(EdgeReference<'g, f64>) -> Option<f64> + 'g>;

#[derive(Clone, Copy, PartialEq)]
pub enum Want {
    Cheapest,
    All,
    Top(usize),
    Alternatives(usize),
    Longest,
}

/// The graph without the nodes that are to be avoided.
pub struct Map<'g> {
    file: &'g GraphFile,
    graph: &'g Graph<'g>,
    is_open: Vec<bool>,
    has_negative_costs: bool,
}

impl<'g> Map<'g> {
    pub fn new(
        file: &'g GraphFile,
        graph: &'g Graph,
        avoided: &[NodeIndex],
        stops: &[NodeIndex],
    ) -> Outcome<Self> {
        let mut is_open = vec![true; graph.node_count()];
        avoided.iter().for_each(|node| is_open[node.index()] = false);
        if let Some(&stop) = stops.iter().find(|stop| !is_open[stop.index()]) {
            return Err(format!(
                "{} is both to be visited and to be avoided",
                as_text(graph[stop])
            )
            .into());
        }
        let has_negative_costs = graph.edge_weights().any(|&cost| cost < 0.0);
        // A rounded sum could then cancel back into range, where nothing would show that it had been rounded.
        if has_negative_costs {
            let sizes = graph.raw_edges().iter().map(|edge| edge.weight.abs());
            rounding(sizes.clone())(sizes.sum())?;
        }
        Ok(Self { file, graph, is_open, has_negative_costs })
    }

    /// A search that enters only the open nodes. One type of closure serves every call.
    fn search<'s>(
        &'s self,
        is_open: &'s [bool],
        cost: impl Fn(EdgeReference<f64>) -> f64 + 's,
    ) -> Search<'s, Costed<&'s Graph<'s>, Filtered<Cost<'s>>>> {
        Search::filtered(
            self.graph,
            Box::new(move |edge| is_usable(is_open, edge).then(|| cost(edge))) as Cost,
        )
    }

    pub fn tree(&self, from: NodeIndex) -> Outcome<Tree<f64>> {
        self.tree_within(&self.is_open, from)
    }

    fn tree_within(&self, is_open: &[bool], from: NodeIndex) -> Outcome<Tree<f64>> {
        let mut search = self.search(is_open, |edge| *edge.weight());
        let tree =
            if self.has_negative_costs { search.bellman_ford(from) } else { search.tree(from) };
        if let Err(Error::NegativeCycle { .. }) = tree
            && let Some(cycle) = search.negative_cycle(from)?
        {
            let names = Vec::from_iter(cycle.nodes().iter().map(|&node| as_text(self.graph[node])));
            return Err(format!(
                "no path is cheapest, because this cycle has a negative cost: {}",
                names.join(" -> ")
            )
            .into());
        }
        Ok(tree.map_err(|error| self.file.explain(&error))?)
    }

    /// The paths from the first of the `stops` to the last.
    pub fn paths(&self, stops: &[NodeIndex], want: Want) -> Outcome<Vec<Path<f64>>> {
        let mut paths = self.between(stops[0], stops[1], want)?;
        for leg in stops[1..].windows(2) {
            let Some((trip, next)) = paths.pop().zip(self.between(leg[0], leg[1], want)?.pop())
            else {
                return Ok(Vec::new());
            };
            paths.push(trip.join(next).ok_or("the cost of the trip is too great for a float")?);
        }
        Ok(paths)
    }

    /// With negative costs, the paths of `--all` and `--top` have the right order but other costs.
    fn between(&self, from: NodeIndex, to: NodeIndex, want: Want) -> Outcome<Vec<Path<f64>>> {
        // A cycle from which the target cannot be reached is no reason to give up.
        let mut is_open = self.is_open.clone();
        if self.has_negative_costs || want == Want::Longest {
            let leads_there = self.search(&self.is_open, |_| 1.0).tree_to(to)?;
            is_open =
                self.graph.node_indices().map(|node| leads_there.cost(node).is_some()).collect();
        }
        let tree = (self.has_negative_costs && want != Want::Longest)
            .then(|| self.tree_within(&is_open, from))
            .transpose()?;
        let mut search = match (&tree, want) {
            (Some(tree), Want::Cheapest) => return Ok(Vec::from_iter(tree.path(to))),
            (Some(_), Want::Alternatives(_)) => {
                return Err(
                    "--alternatives needs costs that are not negative; --top allows them".into()
                );
            }
            (Some(tree), _) => self.search(&is_open, |edge| reweighted(tree, edge)),
            (None, _) => self.search(&is_open, |edge| *edge.weight()),
        };
        let paths = match want {
            Want::Cheapest => search.path(from, to).map(|path| Some(Vec::from_iter(path))),
            Want::Longest => search.longest(from, to).map(|path| Some(Vec::from_iter(path))),
            Want::Top(count) => unless_too_many(search.ranked(from, to).take(count)),
            Want::Alternatives(count) => unless_too_many(search.alternatives(from, to).take(count)),
            Want::All => search.ties(from, to).and_then(|ties| {
                unless_too_many(ties.iter().flat_map(|ties| ties.paths()).map(Ok))
            }),
        };
        let too_many = || {
            format!("the paths have more than {MOST_STEPS} steps in all; ask for fewer with --top")
        };
        Ok(paths.map_err(|error| self.file.explain(&error))?.ok_or_else(too_many)?)
    }

    /// For a trip that has no path, what would give one if only the direction of edges is in the way.
    pub fn direction_in_the_way(&self, stops: &[NodeIndex]) -> Option<&'static str> {
        let open = EdgeFiltered::from_fn(self.graph, |edge| is_usable(&self.is_open, edge));
        let reached = Search::hops(UndirectedAdaptor(&open)).tree(stops[0]).ok()?;
        let mut search = self.search(&self.is_open, |_| 1.0);
        let leads_back =
            stops.windows(2).all(|leg| matches!(search.path(leg[1], leg[0]), Ok(Some(_))));
        stops.iter().all(|&stop| reached.cost(stop).is_some()).then_some(match leads_back {
            true => "Only the direction of the edges is in the way: there is a path the other way round, and --undirected would allow it.",
            false => "Only the direction of the edges is in the way: --undirected would give a path.",
        })
    }
}

/// Johnson's reweighting, which keeps the order of the paths between two nodes and leaves no cost negative. What
/// is zero but for rounding is made zero.
fn reweighted(tree: &Tree<f64>, edge: EdgeReference<f64>) -> f64 {
    let (Some(tail), Some(head)) = (tree.cost(edge.source()), tree.cost(edge.target())) else {
        return 0.0;
    };
    let (slack, size) = (tail + edge.weight() - head, tail.abs().max(head.abs()));
    if slack > 0.0 && slack.fract() == 0.0 || slack > 64.0 * f64::EPSILON * size {
        slack
    } else {
        0.0
    }
}

fn unless_too_many(
    paths: impl Iterator<Item = Result<Path<f64>, Error>>,
) -> Result<Option<Vec<Path<f64>>>, Error> {
    let mut steps = 0;
    let mut within_limit = |path: Path<f64>| {
        steps += path.nodes().len();
        (steps <= MOST_STEPS).then_some(path)
    };
    paths.map(|path| path.map(&mut within_limit)).collect()
}

/// Whether both ends of an edge are open.
fn is_usable(is_open: &[bool], edge: EdgeReference<f64>) -> bool {
    is_open[edge.source().index()] && is_open[edge.target().index()]
}
