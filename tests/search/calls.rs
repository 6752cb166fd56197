//! Every call of a search, behind a trait object.
//!
//! The checks are then built once for each type of cost and id, and not once for each graph and closure.

use ladderwalk::search::{AllPairs, Network, Table, Ties, Tree};
use ladderwalk::{Cost, Error, Path, Search};

pub type Answer<C, N, E> = Result<Option<Path<C, N, E>>, Error>;
pub type TiesAnswer<C, N, E> = Result<Option<Ties<C, N, E>>, Error>;

/// The first items of `reach`, and the paths that it then has to their nodes.
pub struct Reached<C, N, E> {
    pub items: Vec<Result<(N, C), Error>>,
    pub paths: Vec<Option<Path<C, N, E>>>,
}

/// Each method calls the method of `Search` that has its name.
pub trait Calls<C, N, E> {
    fn path(&mut self, from: &[N], to: &[N]) -> Answer<C, N, E>;
    fn path_with_costs(&mut self, from: Vec<(N, C)>, to: Vec<(N, C)>) -> Answer<C, N, E>;
    fn bidirectional(&mut self, from: &[N], to: &[N]) -> Answer<C, N, E>;
    fn nearest(&mut self, from: &[N], is_goal: &dyn Fn(N) -> bool) -> Answer<C, N, E>;
    fn astar(&mut self, from: &[N], to: &[N], estimate: &dyn Fn(N) -> C) -> Answer<C, N, E>;
    fn ties(&mut self, from: &[N], to: &[N]) -> TiesAnswer<C, N, E>;
    fn astar_ties(
        &mut self,
        from: &[N],
        to: &[N],
        estimate: &dyn Fn(N) -> C,
    ) -> TiesAnswer<C, N, E>;
    fn ranked(&self, from: &[N], to: &[N], most: usize) -> Vec<Result<Path<C, N, E>, Error>>;
    fn reach(&mut self, from: &[N], most: usize) -> Reached<C, N, E>;
    fn tree(&mut self, from: &[N]) -> Result<Tree<C, N, E>, Error>;
    fn tree_to(&mut self, to: &[N]) -> Result<Tree<C, N, E>, Error>;
    fn table(&mut self, from: &[N], to: &[N]) -> Result<Table<C, N>, Error>;
    fn all_pairs(&mut self) -> Result<AllPairs<C, N, E>, Error>;
    fn bellman_ford(&mut self, from: &[N]) -> Result<Tree<C, N, E>, Error>;
    fn negative_cycle(&mut self, from: &[N]) -> Answer<C, N, E>;
    fn longest(&mut self, from: &[N], to: &[N]) -> Answer<C, N, E>;
    fn critical_path(&mut self) -> Answer<C, N, E>;
}

impl<C: Cost, N: Copy, E, S> Calls<C, N, E> for Search<'_, S>
where
    S: Network<Cost = C, Node = N, Edge = E> + Clone,
{
    fn path(&mut self, from: &[N], to: &[N]) -> Answer<C, N, E> {
        self.path(from, to)
    }

    fn path_with_costs(&mut self, from: Vec<(N, C)>, to: Vec<(N, C)>) -> Answer<C, N, E> {
        self.path_with_costs(from, to)
    }

    fn bidirectional(&mut self, from: &[N], to: &[N]) -> Answer<C, N, E> {
        self.bidirectional(from, to)
    }

    fn nearest(&mut self, from: &[N], is_goal: &dyn Fn(N) -> bool) -> Answer<C, N, E> {
        self.nearest(from, is_goal)
    }

    fn astar(&mut self, from: &[N], to: &[N], estimate: &dyn Fn(N) -> C) -> Answer<C, N, E> {
        self.astar(from, to, estimate)
    }

    fn ties(&mut self, from: &[N], to: &[N]) -> TiesAnswer<C, N, E> {
        self.ties(from, to)
    }

    fn astar_ties(
        &mut self,
        from: &[N],
        to: &[N],
        estimate: &dyn Fn(N) -> C,
    ) -> TiesAnswer<C, N, E> {
        self.astar_ties(from, to, estimate)
    }

    fn ranked(&self, from: &[N], to: &[N], most: usize) -> Vec<Result<Path<C, N, E>, Error>> {
        self.clone().ranked_through(from, to).take(most).collect()
    }

    fn reach(&mut self, from: &[N], most: usize) -> Reached<C, N, E> {
        let mut reach = self.reach(from);
        let items: Vec<_> = reach.by_ref().take(most).collect();
        let paths = items.iter().flatten().map(|&(node, _)| reach.path(node)).collect();
        Reached { items, paths }
    }

    fn tree(&mut self, from: &[N]) -> Result<Tree<C, N, E>, Error> {
        self.tree(from)
    }

    fn tree_to(&mut self, to: &[N]) -> Result<Tree<C, N, E>, Error> {
        self.tree_to(to)
    }

    fn table(&mut self, from: &[N], to: &[N]) -> Result<Table<C, N>, Error> {
        self.table(from, to)
    }

    fn all_pairs(&mut self) -> Result<AllPairs<C, N, E>, Error> {
        self.all_pairs()
    }

    fn bellman_ford(&mut self, from: &[N]) -> Result<Tree<C, N, E>, Error> {
        self.bellman_ford(from)
    }

    fn negative_cycle(&mut self, from: &[N]) -> Answer<C, N, E> {
        self.negative_cycle(from)
    }

    fn longest(&mut self, from: &[N], to: &[N]) -> Answer<C, N, E> {
        self.longest(from, to)
    }

    fn critical_path(&mut self) -> Answer<C, N, E> {
        self.critical_path()
    }
}
