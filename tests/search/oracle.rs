//! The checks that hold each call of a search to brute force.

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::hash::Hash;

use ladderwalk::search::{Network, Tree};
use ladderwalk::{Cost, Error, Path, Search};

use crate::calls::{Answer, Calls, Reached, TiesAnswer};
use crate::case::{Case, Walk, best_to};

/// A cost type under test. It holds the whole numbers from `MIN` to `MAX`.
pub trait Whole: Cost + Debug {
    const MIN: i64;
    const MAX: i64;
    fn new(value: i64) -> Self;
    fn get(self) -> i64;
}

macro_rules! whole {
    ($($type:ty: $min:expr, $max:expr);*) => {$(
        impl Whole for $type {
            const MIN: i64 = $min;
            const MAX: i64 = $max;
            fn new(value: i64) -> Self { value as $type }
            fn get(self) -> i64 { self as i64 }
        }
    )*};
}
whole!(u8: 0, 255; i8: -128, 127; i32: -1 << 31, (1 << 31) - 1; usize: 0, 1 << 31; f64: -1 << 53, 1 << 53);

/// A case, and what brute force finds in it.
pub struct Oracle {
    case: Case,
    /// The loopless paths from the case's sources.
    walks: Vec<Walk>,
    /// Those from any node.
    all_walks: Vec<Walk>,
    /// By node, those from it.
    walks_from: Vec<Vec<Walk>>,
    /// By node, the costs of the cycles through it.
    cycles: Vec<Vec<i64>>,
}

impl Oracle {
    pub fn new(case: Case) -> Self {
        let nodes = Vec::from_iter(0..case.nodes);
        Self {
            walks: case.walks(&case.from),
            all_walks: case.walks(&nodes),
            walks_from: nodes.iter().map(|&node| case.walks(&[node])).collect(),
            cycles: nodes.iter().map(|&node| case.cycles(node)).collect(),
            case,
        }
    }

    /// Holds every call of a search on some representation of the case to brute force. `place` gives an
    /// edge id's place in `Case::edges`.
    pub fn check<S: Network<Cost: Whole, Node: Debug> + Clone>(
        &self,
        mut search: Search<S>,
        ids: &[S::Node],
        place: &dyn Fn(S::Edge) -> usize,
    ) {
        if let Some(limit) = self.case.max_cost {
            search = search.max_cost(Whole::new(limit));
        }
        Subject { case: &self.case, oracle: self, search: &mut search, ids, place }.check();
    }
}

/// A search under test, and how to read its ids.
struct Subject<'a, C, N, E> {
    case: &'a Case,
    oracle: &'a Oracle,
    search: &'a mut dyn Calls<C, N, E>,
    ids: &'a [N],
    place: &'a dyn Fn(E) -> usize,
}

impl<C: Whole, N: Copy + Eq + Hash + Debug, E: Copy + Eq + Hash> Subject<'_, C, N, E> {
    fn check(mut self) {
        let walks = &self.oracle.walks;
        let negative = |node| self.case.leaving(node).any(|edge| edge.2 < 0);
        if walks.iter().any(|walk| negative(walk.end())) {
            self.check_refusals(walks);
        } else {
            self.check_without_negatives(walks);
        }
        self.check_bellman_ford(walks);
        self.check_all_pairs();
        self.check_longest(walks);
    }

    fn named(&self, nodes: &[usize]) -> Vec<N> {
        nodes.iter().map(|&node| self.ids[node]).collect()
    }

    fn number(&self, id: N) -> usize {
        self.ids.iter().position(|&known| known == id).expect("a node of the graph")
    }

    fn read(&self, path: &Path<C, N, E>) -> Walk {
        Walk {
            cost: path.cost().get(),
            nodes: path.nodes().iter().map(|&id| self.number(id)).collect(),
            edges: path.edges().iter().map(|&id| (self.place)(id)).collect(),
        }
    }

    /// A call that labels all within the limit must refuse a negative edge that it comes to.
    fn check_refusals(&mut self, walks: &[Walk]) {
        let case = self.case;
        let (from, to) = (self.named(&case.from), self.named(&case.to));
        let is_before_any_negative =
            |walk: &&Walk| walk.edges.iter().all(|&e| case.edges[e].2 >= 0);
        let within =
            walks.iter().filter(is_before_any_negative).filter(|walk| case.allows(walk.cost));
        let meets_one = within.clone().any(|walk| case.leaving(walk.end()).any(|edge| edge.2 < 0));
        let overflows = within.clone().any(|walk| walk.cost > C::MAX);
        let ranked = self.search.ranked(&from, &to, 1).pop().and_then(Result::err);
        assert!(!meets_one || matches!(ranked, Some(Error::NegativeCost { .. })), "{ranked:?}");
        match self.search.tree(&from) {
            Err(Error::Overflow { .. }) if overflows => {}
            // A snapshot knows of the edges that the limit keeps a search from.
            Err(Error::NegativeCost { .. }) => {}
            Ok(tree) if !meets_one => self.check_tree(&tree, &within.cloned().collect::<Vec<_>>()),
            other => panic!("tree gave {:?}", other.err()),
        }
    }

    fn check_without_negatives(&mut self, walks: &[Walk]) {
        let case = self.case;
        let (from, to) = (self.named(&case.from), self.named(&case.to));
        // A snapshot, or a search from the targets, may know of a negative edge out of reach.
        if case.edges.iter().any(|edge| edge.2 < 0) {
            if matches!(self.search.path(&from, &to), Err(Error::NegativeCost { .. })) {
                return;
            }
        } else {
            let answer = self.search.bidirectional(&from, &to);
            self.check_best(answer, walks);
        }
        let answer = self.search.path(&from, &to);
        self.check_best(answer, walks);
        let answer = self.search.nearest(&from, &|node| to.contains(&node));
        self.check_best(answer, walks);

        // Exact at some nodes and zero at the others: admissible, and far from consistent.
        let walks_from = &self.oracle.walks_from;
        let left = |node: usize| {
            walks_from[node].iter().find(|w| case.to.contains(&w.end())).map(|w| w.cost)
        };
        for exact in [0b000000, 0b010101, 0b101110, 0b111111] {
            let estimate =
                |node: usize| left(node).unwrap_or(9).clamp(0, C::MAX) * (exact >> node & 1);
            let estimates: Vec<_> = (0..case.nodes).map(estimate).collect();
            let place = |id| self.ids.iter().position(|&known| known == id).unwrap();
            let answer = self.search.astar(&from, &to, &|id| Whole::new(estimates[place(id)]));
            self.check_best(answer, walks);
            let ties = self.search.astar_ties(&from, &to, &|id| Whole::new(estimates[place(id)]));
            self.check_ties(ties, walks);
        }
        let too_dear = |node| best_to(walks, node).is_some_and(|c| c > C::MAX && case.allows(c));
        match self.search.tree(&from) {
            Ok(tree) => self.check_tree(&tree, walks),
            Err(error) => {
                assert!(matches!(error, Error::Overflow { .. }) && (0..case.nodes).any(too_dear))
            }
        }
        self.check_ranked(walks);
        let ties = self.search.ties(&from, &to);
        self.check_ties(ties, walks);
        self.check_end_costs(walks);
        self.check_reach(walks);
        if case.edges.iter().all(|edge| edge.2 >= 0) {
            self.check_table();
            self.check_tree_to();
        }
    }

    fn check_reach(&mut self, walks: &[Walk]) {
        let (case, from) = (self.case, self.named(&self.case.from));
        let best = |node| Some((best_to(walks, node).filter(|&cost| case.allows(cost))?, node));
        let (fitting, too_dear): (BTreeSet<_>, _) =
            (0..case.nodes).filter_map(best).partition(|best| best.0 <= C::MAX);
        let Reached { mut items, paths } = self.search.reach(&from, case.nodes + 2);
        for (&item, path) in items.iter().flatten().zip(paths) {
            assert_eq!(path.map(|path| (path.target(), path.cost())), Some(item));
        }
        if !too_dear.is_empty() {
            assert!(matches!(items.pop(), Some(Err(Error::Overflow { .. }))));
        }
        let reached: Vec<_> = items
            .into_iter()
            .map(Result::unwrap)
            .map(|(id, cost)| (cost.get(), self.number(id)))
            .collect();
        assert!(reached.is_sorted_by_key(|item| item.0) && reached.len() == fitting.len());
        assert_eq!(BTreeSet::from_iter(reached), fitting);
    }

    /// Each end costs something that depends on its number.
    fn check_end_costs(&mut self, walks: &[Walk]) {
        let own_cost = |node: usize| [0, 2, 1, C::MAX.min(200)][node % 4];
        let ends = |nodes: &[usize]| {
            Vec::from_iter(nodes.iter().map(|&node| (self.ids[node], Whole::new(own_cost(node)))))
        };
        let with_ends = |walk: &Walk| Walk {
            cost: own_cost(walk.nodes[0]) + walk.cost + own_cost(walk.end()),
            ..walk.clone()
        };
        let mut walks: Vec<_> = walks.iter().map(with_ends).collect();
        walks.sort();
        let answer = self.search.path_with_costs(ends(&self.case.from), ends(&self.case.to));
        self.check_best(answer, &walks);
    }

    fn check_tree_to(&mut self) {
        let field = self.search.tree_to(&self.named(&self.case.to));
        let from_each = &self.oracle.walks_from;
        let Ok(field) = field else {
            let is_too_dear = |walks: &Vec<Walk>| {
                self.answers(walks).first().is_some_and(|best| best.cost > C::MAX)
            };
            return assert!(from_each.iter().any(is_too_dear));
        };
        for (&id, walks) in self.ids.iter().zip(from_each) {
            assert_eq!(
                field.parent(id),
                field.path(id).and_then(|path| path.nodes().get(1).copied())
            );
            self.check_best(Ok(field.path(id)), walks);
        }
    }

    fn check_table(&mut self) {
        let (case, walks_from) = (self.case, &self.oracle.walks_from);
        let best =
            |from: usize, to| best_to(&walks_from[from], to).filter(|&cost| case.allows(cost));
        let mut pairs =
            case.from.iter().flat_map(|&from| case.to.iter().map(move |&to| (from, to)));
        match self.search.table(&self.named(&case.from), &self.named(&case.to)) {
            Ok(table) => {
                assert!(pairs.all(
                    |(a, b)| table.cost(self.ids[a], self.ids[b]).map(Whole::get) == best(a, b)
                ))
            }
            Err(error) => assert!(
                matches!(error, Error::Overflow { .. })
                    && pairs.any(|(a, b)| best(a, b) > Some(C::MAX))
            ),
        }
    }

    fn check_longest(&mut self, walks: &[Walk]) {
        let (case, everywhere) = (self.case, Vec::from_iter(0..self.case.nodes));
        let between = self.search.longest(&self.named(&case.from), &self.named(&case.to));
        let (whole, all_walks) = (self.search.critical_path(), &self.oracle.all_walks[..]);
        for (answer, walks, to) in [(between, walks, &case.to), (whole, all_walks, &everywhere)] {
            let has_cycle = walks.iter().any(|walk| !self.oracle.cycles[walk.end()].is_empty());
            let dearest = walks.iter().rfind(|walk| to.contains(&walk.end())).map(|walk| walk.cost);
            match answer {
                Err(Error::Cycle { .. }) => assert!(has_cycle),
                Err(Error::LongestOverLimit) => assert!(!case.allows(dearest.unwrap())),
                Err(Error::Overflow { .. }) => {
                    assert!(walks.iter().any(|walk| !(C::MIN..=C::MAX).contains(&walk.cost)))
                }
                other => {
                    let found = other.unwrap().map(|path| self.read(&path));
                    assert_eq!((has_cycle, found.as_ref().map(|walk| walk.cost)), (false, dearest));
                    assert!(
                        found.is_none_or(|walk| walks.contains(&walk) && to.contains(&walk.end()))
                    );
                }
            }
        }
    }

    fn answers<'w>(&self, walks: &'w [Walk]) -> Vec<&'w Walk> {
        let ends_well =
            |walk: &&Walk| self.case.to.contains(&walk.end()) && self.case.allows(walk.cost);
        walks.iter().filter(ends_well).collect()
    }

    #[track_caller]
    fn check_best(&self, answer: Answer<C, N, E>, walks: &[Walk]) {
        let answers = self.answers(walks);
        match (answer, answers.first()) {
            (Ok(None), None) => {}
            (Ok(Some(path)), Some(best)) => {
                assert_eq!(path.cost().get(), best.cost);
                assert!(answers.contains(&&self.read(&path)), "{:?}", self.read(&path));
            }
            (Err(Error::Overflow { .. }), Some(best)) => assert!(best.cost > C::MAX),
            (answer, best) => {
                panic!("{:?}, not {best:?}", answer.map(|p| p.map(|p| self.read(&p))))
            }
        }
    }

    fn check_tree(&self, tree: &Tree<C, N, E>, walks: &[Walk]) {
        let mut listed: Vec<_> =
            tree.iter().map(|(id, cost)| (self.number(id), cost.get())).collect();
        listed.sort_unstable();
        let best =
            |node| Some((node, best_to(walks, node).filter(|&cost| self.case.allows(cost))?));
        assert_eq!(listed, (0..self.case.nodes).filter_map(best).collect::<Vec<_>>());
        for (node, &id) in self.ids.iter().enumerate() {
            assert_eq!(tree.cost(id).map(|cost| (node, cost.get())), best(node));
            let path = tree.path(id);
            assert_eq!(path.as_ref().map(|path| (node, path.cost().get())), best(node));
            if let Some(path) = path {
                assert!(walks.contains(&self.read(&path)) && path.target() == id);
                assert_eq!(tree.parent(id), path.nodes().iter().rev().nth(1).copied());
                assert!(tree.parent_edge(id) == path.edges().last().copied());
            }
        }
    }

    fn check_ranked(&self, walks: &[Walk]) {
        let (from, to) = (self.named(&self.case.from), self.named(&self.case.to));
        let (fitting, too_dear): (Vec<_>, Vec<_>) =
            self.answers(walks).into_iter().cloned().partition(|walk| walk.cost <= C::MAX);
        let mut items = self.search.ranked(&from, &to, fitting.len() + 2);
        if !too_dear.is_empty() {
            assert!(matches!(items.pop(), Some(Err(Error::Overflow { .. }))));
        }
        let mut ranked: Vec<_> = items.into_iter().map(|path| self.read(&path.unwrap())).collect();
        assert!(ranked.is_sorted_by_key(|walk| walk.cost));
        ranked.sort();
        assert_eq!(ranked, fitting);
    }

    fn check_ties(&self, ties: TiesAnswer<C, N, E>, walks: &[Walk]) {
        let answers = self.answers(walks);
        let best: Vec<_> =
            answers.iter().filter(|w| w.cost == answers[0].cost).map(|&w| w.clone()).collect();
        let ties = match ties {
            Ok(Some(ties)) => ties,
            Ok(None) => return assert!(best.is_empty()),
            Err(error) => {
                return assert!(matches!(error, Error::Overflow { .. }) && best[0].cost > C::MAX);
            }
        };
        let mut listed: Vec<_> =
            ties.paths().take(best.len() + 1).map(|path| self.read(&path)).collect();
        listed.sort();
        assert_eq!((ties.cost().get(), &listed), (best[0].cost, &best));

        let nodes: BTreeSet<_> = best.iter().flat_map(|walk| walk.nodes.clone()).collect();
        let edges: BTreeSet<_> = best.iter().flat_map(|walk| walk.edges.clone()).collect();
        let tied_nodes: BTreeSet<_> = ties.nodes().iter().map(|&id| self.number(id)).collect();
        let tied_edges: BTreeSet<_> = ties.edges().iter().map(|&id| (self.place)(id)).collect();
        if nodes.iter().any(|&node| self.oracle.cycles[node].contains(&0)) {
            assert!(matches!(ties.count(), Err(Error::ZeroCostCycle { .. })));
            assert!(tied_nodes.is_superset(&nodes) && tied_edges.is_superset(&edges));
        } else {
            assert_eq!(ties.count(), Ok(best.len() as u128));
            assert_eq!((ties.nodes().len(), ties.edges().len()), (nodes.len(), edges.len()));
            assert_eq!((tied_nodes, tied_edges), (nodes, edges));
        }
    }

    /// Whether there is a negative cycle, and whether the cheapest way to some node does not fit.
    fn troubles(&self, walks: &[Walk]) -> (bool, bool) {
        let reached =
            || (0..self.case.nodes).filter_map(|node| Some((node, best_to(walks, node)?)));
        let has_cycle =
            reached().any(|(node, _)| self.oracle.cycles[node].iter().any(|&cost| cost < 0));
        let fits = |cost| (C::MIN..=C::MAX).contains(&cost);
        // With a negative cycle no way is cheapest, and any loopless one may be what is tried.
        let overflows = if has_cycle {
            walks.iter().any(|walk| !fits(walk.cost))
                || reached().any(|(node, _)| !self.oracle.cycles[node].iter().copied().all(fits))
        } else {
            reached().any(|(_, cost)| !fits(cost))
        };
        (has_cycle, overflows)
    }

    fn check_bellman_ford(&mut self, walks: &[Walk]) {
        let (from, (has_cycle, overflows)) = (self.named(&self.case.from), self.troubles(walks));
        match self.search.bellman_ford(&from) {
            Ok(tree) if !has_cycle => self.check_tree(&tree, walks),
            Err(Error::NegativeCycle { .. }) if has_cycle => {}
            Err(Error::Overflow { .. }) if overflows => {}
            other => panic!("bellman_ford gave {:?}", other.err()),
        }
        match self.search.negative_cycle(&from) {
            Ok(None) if !has_cycle => {}
            Err(Error::Overflow { .. }) if overflows => {}
            Ok(Some(cycle)) => {
                let Walk { cost, nodes, edges } = self.read(&cycle);
                let step = |at: usize| {
                    self.case.leaving(nodes[at]).find(|e| (e.0, e.1) == (edges[at], nodes[at + 1]))
                };
                assert_eq!((0..edges.len()).map(|at| step(at).unwrap().2).sum::<i64>(), cost);
                assert!(
                    cost < 0
                        && cycle.source() == cycle.target()
                        && best_to(walks, nodes[0]).is_some()
                );
                assert_eq!(BTreeSet::from_iter(&nodes).len(), edges.len());
            }
            other => panic!("negative_cycle gave {:?}", other.err()),
        }
    }

    fn check_all_pairs(&mut self) {
        let walks = &self.oracle.walks_from;
        let troubles: Vec<_> = walks.iter().map(|walks| self.troubles(walks)).collect();
        let has_cycle = troubles.iter().any(|trouble| trouble.0);
        let table = match self.search.all_pairs() {
            Ok(table) if !has_cycle => table,
            Err(Error::NegativeCycle { .. }) if has_cycle => return,
            Err(Error::Overflow { .. }) if troubles.iter().any(|trouble| trouble.1) => return,
            other => panic!("all_pairs gave {:?}", other.err()),
        };
        for (walks, &from) in walks.iter().zip(self.ids) {
            for (node, &to) in self.ids.iter().enumerate() {
                let best = best_to(walks, node).filter(|&cost| self.case.allows(cost));
                assert_eq!(table.cost(from, to).map(Whole::get), best);
                let path = table.path(from, to).map(|path| self.read(&path));
                assert_eq!(path.as_ref().map(|path| path.cost), best);
                assert!(path.is_none_or(|path| walks.contains(&path) && path.end() == node));
            }
        }
    }
}
