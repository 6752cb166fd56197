//! Alternatives and turns on real roads, each against what a user would call without them.

use ladderwalk::{Hierarchy, Search, Space};
use petgraph::Incoming;
use petgraph::graph::{DiGraph, EdgeIndex, NodeIndex, node_index};
use petgraph::visit::EdgeRef;

use crate::queries::found;
use crate::race::Race;
use crate::race::Team::{Graph, Peer};
use crate::workloads::{Random, random_pairs, roads};

type Roads = DiGraph<(), u32>;
type Trips = [(NodeIndex, NodeIndex)];

pub fn all() {
    let Some(networks) = roads() else {
        return eprintln!("The routes sit out: set LADDERWALK_GRAPHS");
    };
    for (name, graph) in networks.iter().filter(|network| network.0 != "Bremen by distance") {
        let mut search = Search::hops(graph);
        let has_a_route = |&(from, to): &(_, _)| matches!(search.path(from, to), Ok(Some(_)));
        let trips =
            Vec::from_iter(random_pairs(graph, 200).into_iter().filter(has_a_route).take(60));
        alternatives(name, graph, &trips);
        turns(name, graph, &trips[..20]);
    }
    indexed_turns(networks[3].0, &networks[3].1);
}

fn alternatives(name: &str, graph: &Roads, trips: &Trips) {
    let search = || Search::weighted(graph, |e| *e.weight());
    let counts = Vec::from_iter(
        trips.iter().map(|&(from, to)| search().alternatives(from, to).take(4).count()),
    );
    let [second, third, fourth] =
        [2, 3, 4].map(|routes| counts.iter().filter(|&&count| count >= routes).count());
    let title = format!(
        "Four alternatives, {name}: of 60 trips, {second} have a second, {third} a third and {fourth} a fourth"
    );
    let (mut one, mut several) = (search(), search());
    let mut race = Race::new(title, trips.len()).rounds(5);
    race.enter_each(Peer, "one `path` of our own", trips, |&(from, to)| found(one.path(from, to)));
    race.enter_each(Graph, "alternatives", trips, |&(from, to)| {
        let routes = Vec::from_iter(several.by_ref().alternatives(from, to).take(4));
        found(routes.into_iter().next().transpose())
    });
    race.print();
}

/// One turn in twenty is banned.
fn turn_cost(arrive: EdgeIndex, leave: EdgeIndex) -> Option<u32> {
    (!Random((arrive.index() << 32 | leave.index()) as u64).one_in(20)).then_some(0)
}

fn turns(name: &str, graph: &Roads, trips: &Trips) {
    let mut search = Search::weighted(graph, |e| *e.weight());
    let mut race = Race::new(format!("5% of turns banned, {name}"), trips.len()).rounds(5);
    race.enter_each(Peer, "our own `Space` of edges", trips, |&(from, to)| {
        let at = |last: Option<EdgeIndex>| {
            last.map_or(from, |edge| graph.raw_edges()[edge.index()].target())
        };
        let mut space = Space::weighted(None, |&last| {
            graph.edges(at(last)).filter_map(move |next| {
                let turn = last.map_or(Some(0), |last| turn_cost(last, next.id()))?;
                Some((Some(next.id()), turn + next.weight()))
            })
        });
        found(space.path(|&last| at(last) == to))
    });
    race.enter_each(Graph, "path_with_turns", trips, |&(from, to)| {
        found(search.path_with_turns(from, to, |arrive, _, leave| turn_cost(arrive, leave)))
    });
    race.print();
}

/// The recipe of docs/hierarchy.md. The two sides answer different questions, so no digests are compared.
fn indexed_turns(name: &str, graph: &Roads) {
    let node = |edge: EdgeIndex| node_index(edge.index());
    let mut line = Roads::new();
    graph.edge_indices().for_each(|_| _ = line.add_node(()));
    line.extend_with_edges(graph.edge_references().flat_map(|arrive| {
        graph.edges(arrive.target()).filter_map(move |leave| {
            Some((
                node(arrive.id()),
                node(leave.id()),
                turn_cost(arrive.id(), leave.id())? + leave.weight(),
            ))
        })
    }));
    let [plain, turns] =
        [graph, &line].map(|graph| Hierarchy::new(graph, |e| *e.weight()).expect("valid costs"));
    let with_turns = |&(from, to): &(NodeIndex, NodeIndex)| {
        let first = graph.edges(from).map(|road| (node(road.id()), *road.weight()));
        found(turns.path_with_costs(
            first,
            graph.edges_directed(to, Incoming).map(|road| (node(road.id()), 0)),
        ))
    };
    let (trips, mut search) = (random_pairs(graph, 1000), Search::weighted(graph, |e| *e.weight()));
    for trip in &trips[..10] {
        assert_eq!(
            with_turns(trip),
            found(search.path_with_turns(trip.0, trip.1, |a, _, b| turn_cost(a, b)))
        );
    }
    let mut race = Race::new(
        format!("5% of turns banned, by a `Hierarchy` of the line graph, {name}"),
        trips.len(),
    );
    let without_turns = || trips.iter().map(|&(from, to)| found(plain.path(from, to))).sum::<f64>();
    race.enter(Peer, "our own `Hierarchy` with no turns", without_turns, |_| None);
    race.enter(Graph, "path_with_costs", || trips.iter().map(with_turns).sum::<f64>(), |_| None);
    race.print();
}
