//! Two random costs on each edge of a grid, from corner to corner.

use std::fmt;

use ladderwalk::{Search, Space};
use petgraph::visit::EdgeRef;

use crate::boost;
use crate::race::Race;
use crate::race::Team::{Graph, Peer};
use crate::workloads::{Random, grid, n};

/// Both costs in one number, as Boost's side reads them.
struct Packed((u32, u32));

impl fmt::Display for Packed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", 1000 * self.0.0 + self.0.1)
    }
}

pub fn all() {
    let mut random = Random(2);
    let graph = grid(60, 60, 100).map(|_, _| (), |_, &first| (first, random.between(1, 100)));
    let (from, to) = (n(0), n(graph.node_count() - 1));
    let search = || Search::weighted(&graph, |e| *e.weight());
    let all =
        || Vec::from_iter(search().trade_offs(from, to).map(|path| path.expect("no error").cost()));
    let front = all();

    let budget = (front[0].1 + front[front.len() - 1].1) / 2;
    let steps = |&(at, spent): &(_, u32)| {
        let onward =
            graph.edges(at).map(move |e| ((e.target(), spent + e.weight().1), e.weight().0));
        onward.filter(|((_, spent), _)| *spent <= budget)
    };
    let mut race =
        Race::new("60 × 60, two costs: a budget halfway between the extremes", 1).rounds(3);
    let by_states =
        || Space::weighted((from, 0), steps).max_states(100_000_000).path(|state| state.0 == to);
    race.enter(Peer, "a `Space` whose state holds what is spent", by_states, |path| {
        Some(path.ok()??.cost().into())
    });
    race.enter(
        Graph,
        "path_within",
        || search().path_within(from, to, budget),
        |path| Some(path.ok()??.cost().0.into()),
    );
    race.print();

    let mut race =
        Race::new(format!("60 × 60, two costs: all {} trade-offs", front.len()), 1).rounds(2);
    boost::enter_as(Peer, &mut race, &graph.map(|_, _| (), |_, &cost| Packed(cost)), "pairs");
    race.enter(Graph, "trade_offs", all, |front| {
        Some(front.iter().map(|cost| f64::from(cost.0 + cost.1)).sum())
    });
    race.print();
}
