//! Short ways to make a graph and to search it.

use ladderwalk::petgraph::graph::DiGraph;
pub use ladderwalk::petgraph::graph::node_index as n;
use ladderwalk::petgraph::visit::{Data, EdgeRef, IntoEdgeReferences};
use ladderwalk::search::{Costed, Searchable};
use ladderwalk::{Cost, Error, Path, Search};

pub fn digraph<C: Copy>(edges: &[(u32, u32, C)]) -> DiGraph<(), C> {
    DiGraph::from_edges(edges.iter().copied())
}

pub type Weight<G> = fn(<G as IntoEdgeReferences>::EdgeRef) -> <G as Data>::EdgeWeight;

/// A search whose costs are the graph's weights. The algorithms are built anew for each closure, so
/// the tests share this one and the two below.
pub fn weighted<'w, G: Searchable<EdgeWeight: Cost>>(graph: G) -> Search<'w, Costed<G, Weight<G>>> {
    let weight: Weight<G> = |edge| *edge.weight();
    Search::weighted(graph, weight)
}

pub fn is<N: PartialEq>(target: N) -> impl Fn(N) -> bool {
    move |node| node == target
}

pub fn no_estimate<N, C: Cost>(_: N) -> C {
    C::ZERO
}

/// The cost of a path that must be there.
#[track_caller]
pub fn cost<C: Copy, N: Copy, E>(answer: Result<Option<Path<C, N, E>>, Error>) -> C {
    answer.expect("no error").expect("a path").cost()
}

/// What each call that wants costs of zero or more says a cheapest path costs.
macro_rules! every_call {
    ($search:expr, $from:expr, $to:expr) => {{
        let (from, to) = ($from, $to);
        let cost = |path: Option<ladderwalk::Path<_, _, _>>| path.map(|path| path.cost());
        [
            $search.path(from, to).map(cost),
            $search.nearest(from, $crate::helpers::is(to)).map(cost),
            $search.astar(from, to, $crate::helpers::no_estimate).map(cost),
            $search.bidirectional(from, to).map(cost),
            $search.ties(from, to).map(|ties| ties.map(|ties| ties.cost())),
            $search.ranked(from, to).next().transpose().map(cost),
            $search.tree(from).map(|tree| tree.cost(to)),
        ]
    }};
}
pub(crate) use every_call;

pub fn costs<C: Copy, N, E>(routes: impl Iterator<Item = Result<Path<C, N, E>, Error>>) -> Vec<C> {
    routes.map(|route| route.unwrap().cost()).collect()
}
