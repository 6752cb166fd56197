//! Routes that a person would call different: the public call.

use std::fmt;
use std::iter::FusedIterator;

use super::query::PathOf;
use crate::engine::budget::Budget;
use crate::engine::cost::Known;
use crate::engine::graph::network::Network;
use crate::engine::graph::nodes::{Indices, Nodes};
use crate::engine::plateaus::{Limits, Plateaus};
use crate::{Cost, Error, Path, Search};

/// A part of a route that costs no more than this share of the best must be a cheapest path.
const LOCAL_SHARE: f64 = 0.1;

impl<'w, S: Network> Search<'w, S> {
    /// A cheapest path and then, by rising cost, routes that a person would call different, worked out
    /// as they are asked for. Each of those:
    ///
    /// - is loopless, and costs at most a quarter more than the best ([`max_stretch`](Self::max_stretch));
    /// - shares with all the earlier ones together at most 0.7 of the best's cost ([`max_overlap`](Self::max_overlap));
    /// - has no needless detour: any part of it that costs at most a tenth of the best is itself a cheapest path.
    ///
    /// It may not find every such route. A route that ties with the best counts like any other, and
    /// if the best costs nothing it is the only item. No route passes a source or a target on its way.
    ///
    /// An error is the last item. Float costs that differ only by rounding may come in either order.
    /// The first route takes the time of [`path`](Self::path), the second a few times that, and later ones much less.
    ///
    /// # Errors
    ///
    /// [`Error::UnscalableCost`] for a tuple or a cost type of your own, since the limits are shares of a cost.
    ///
    /// ```
    /// # use ladderwalk::{Search, petgraph::graphmap::UnGraphMap};
    /// let roads = UnGraphMap::<_, u32>::from_edges([
    ///     ("home", "bridge", 90), ("bridge", "work", 10),
    ///     ("bridge", "lane", 5), ("lane", "work", 6), // Nearly the same route.
    ///     ("home", "ferry", 60), ("ferry", "work", 55),
    /// ]);
    /// let routes = Search::weighted(&roads, |e| *e.2).alternatives("home", "work");
    /// let costs: Result<Vec<_>, _> = routes.map(|route| route.map(|route| route.cost())).collect();
    /// assert_eq!(costs?, [100, 115]);
    /// # Ok::<(), ladderwalk::Error>(())
    /// ```
    #[doc(alias("alternative_routes", "plateau", "dissimilar_paths"))]
    pub fn alternatives(
        self,
        from: impl Nodes<S::Node>,
        to: impl Nodes<S::Node>,
    ) -> Alternatives<'w, S> {
        let ends = self.endpoints(from, to).map(<[Indices; 2]>::from);
        Alternatives { search: self, stage: Stage::Unbegun(ends) }
    }

    /// The most that one of the [`alternatives`](Self::alternatives) may cost, as a multiple of the best's cost.
    /// It is 1.25 unless you set it, and must be at least 1.
    #[must_use]
    pub fn max_stretch(mut self, multiple: f64) -> Self {
        self.options.max_stretch = multiple;
        self
    }

    /// The most that one of the [`alternatives`](Self::alternatives) may share with all the earlier ones, as a share
    /// of the best's cost. It is 0.7 unless you set it, and must be from 0 to 1.
    #[must_use]
    pub fn max_overlap(mut self, share: f64) -> Self {
        self.options.max_overlap = share;
        self
    }

    /// Checks the options, and gives the limits that follow from the cost of the best route.
    fn limits(&self, best: S::Cost) -> Result<Limits<S::Cost>, Error> {
        let (stretch, overlap) = (self.options.max_stretch, self.options.max_overlap);
        if !(1.0..).contains(&stretch) {
            return Err(Error::InvalidMaxStretch);
        }
        if !(0.0..=1.0).contains(&overlap) {
            return Err(Error::InvalidMaxOverlap);
        }
        let scale = S::Cost::SCALE.ok_or(Error::UnscalableCost)?;
        let most = scale(best, stretch.min(f64::MAX));
        let budget =
            Budget::new(Some(self.options.max_cost.filter(|&limit| limit < most).unwrap_or(most)))?;
        Ok(Limits { budget, shared: scale(best, overlap), local: scale(best, LOCAL_SHARE) })
    }
}

/// The iterator of [`Search::alternatives`].
#[must_use = "iterators are lazy"]
pub struct Alternatives<'w, S: Network> {
    search: Search<'w, S>,
    stage: Stage<S::Cost, S::Edge>,
}

#[derive(Clone)]
enum Stage<C, E> {
    /// The sources and the targets, or the error that is the only item.
    Unbegun(Result<[Indices; 2], Error>),
    AfterBest([Indices; 2], Path<C, u32, E>),
    Listing(Box<Plateaus<C, E>>),
    Ended,
}

impl<S: Network> Alternatives<'_, S> {
    fn advance(&mut self) -> Result<Option<PathOf<S>>, Error> {
        let search = &mut self.search;
        let mut plateaus = match std::mem::replace(&mut self.stage, Stage::Ended) {
            Stage::Unbegun(ends) => {
                let ends = ends?;
                search.limits(Cost::ZERO)?;
                let best = search.path_between(&ends[0], &ends[1])?;
                if let Some(best) = best.clone().filter(|best| best.cost() > Cost::ZERO) {
                    let index = |node| search.network.index(node).expect("a node of this graph");
                    self.stage = Stage::AfterBest(ends, best.map_nodes(index));
                }
                return Ok(best);
            }
            Stage::AfterBest(ends, best) => {
                let limits = search.limits(best.cost())?;
                Box::new(search.with_workspace(|network, workspace| {
                    Plateaus::new(network, workspace, ends, best, limits)
                })?)
            }
            Stage::Listing(plateaus) => plateaus,
            Stage::Ended => return Ok(None),
        };
        let Some(route) = plateaus.next_route() else { return Ok(None) };
        self.stage = Stage::Listing(plateaus);
        Ok(Some(route.map_nodes(|index| search.network.node(index))))
    }
}

impl<S: Network> Iterator for Alternatives<'_, S> {
    type Item = Result<PathOf<S>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.advance().transpose()
    }
}

impl<S: Network> FusedIterator for Alternatives<'_, S> {}

impl<S: Network + Clone> Clone for Alternatives<'_, S> {
    fn clone(&self) -> Self {
        Self { search: self.search.clone(), stage: self.stage.clone() }
    }
}

impl<S: Network> fmt::Debug for Alternatives<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Alternatives").finish_non_exhaustive()
    }
}
