//! The one error type of every search.

use std::fmt;

/// Why a search gave no answer. "No path" is an answer, not an error.
///
/// Nodes are named by their index in the graph (`NodeIndexable::to_index`), and edges by the
/// indices of their ends, so the type borrows nothing and `?` can box it. A [`Space`](crate::Space)
/// names a state by its number, which [`Space::state`](crate::Space::state) looks up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A source or target is not in the graph.
    #[error(
        "the {endpoint} {} is not in the graph; it may have been removed or filtered out",
        unknown_name(*.id, *.position)
    )]
    #[non_exhaustive]
    UnknownNode {
        /// Whether it was given as a source or as a target.
        endpoint: Endpoint,
        /// Its position in the list that was given, from 0.
        position: usize,
        /// Its id, if that is an index or an unsigned number.
        id: Option<u64>,
    },
    /// An edge costs less than zero, in a call that cannot handle that.
    #[error(
        "the edge from node {from} to node {to} has a negative cost, or lowers the total; {}",
        if *.is_one_of_two { "a search on two costs allows that in neither" } else { "on a stored graph, `bellman_ford` and `all_pairs` allow that" }
    )]
    #[non_exhaustive]
    NegativeCost {
        /// The node that the edge leaves.
        from: usize,
        /// The node that the edge enters.
        to: usize,
        /// Whether it is one of the two costs of [`path_within`](crate::Search::path_within) or [`trade_offs`](crate::Search::trade_offs).
        is_one_of_two: bool,
    },
    /// An edge's cost is NaN or infinite.
    #[error(
        "the cost of the edge from node {from} to node {to} is NaN or infinite; \
         to close an edge, give it `None` in `filtered`"
    )]
    #[non_exhaustive]
    InvalidCost {
        /// The node that the edge leaves.
        from: usize,
        /// The node that the edge enters.
        to: usize,
    },
    /// An A* estimate is NaN, infinite or negative, or is not zero at a target.
    #[error(
        "the estimate at node {node} is not usable; \
         it must be finite, not negative, and zero at a target"
    )]
    #[non_exhaustive]
    InvalidEstimate {
        /// The node whose estimate is wrong.
        node: usize,
    },
    /// The limit given to [`max_cost`](crate::Search::max_cost) is NaN.
    #[error("`max_cost` is NaN; give a number, or leave the limit out")]
    InvalidMaxCost,
    /// The cost at which [`Space::accumulating`](crate::Space::accumulating) starts is NaN.
    #[error("the cost at the start is NaN; give a number")]
    InvalidStartCost,
    /// The cost of an answer does not fit in the cost type.
    #[error("the cost of a path to node {node} does not fit its type; use a wider cost type")]
    #[non_exhaustive]
    Overflow {
        /// The node at which the path ends.
        node: usize,
    },
    /// A cycle of negative cost makes some paths as cheap as one likes.
    #[error(
        "a cycle through node {node} has a negative cost, so no path is cheapest; \
         `negative_cycle` returns it"
    )]
    #[non_exhaustive]
    NegativeCycle {
        /// A node on the cycle.
        node: usize,
    },
    /// Best paths cannot be counted, because a cycle that costs nothing touches one.
    #[error(
        "a zero-cost cycle through node {node} touches a best path, so the paths cannot be \
         counted (rounding or `tolerance` can make a small cost count as zero); list them with `paths`, or break the tie with a cost such as `(cost, 1)`"
    )]
    #[non_exhaustive]
    ZeroCostCycle {
        /// A node on the cycle.
        node: usize,
    },
    /// There are more best paths than a `u128` can count.
    #[error("there are more best paths than a u128 can count; `paths` lists them one by one")]
    TooManyPaths,
    /// The graph's node indices or edges do not fit in 32 bits.
    #[error("the graph has more than 2^32 - 4 nodes or edges; search a part of it")]
    GraphTooLarge,
    /// The result of [`table`](crate::Search::table) or [`all_pairs`](crate::Search::all_pairs) would be too large.
    #[error(
        "a table of {pairs} pairs passes the limit of {limit} or the memory at hand; \
         raise `max_pairs`, or ask `table` for it in parts"
    )]
    #[non_exhaustive]
    TableTooLarge {
        /// The sources times the targets.
        pairs: usize,
        /// The limit in force.
        limit: usize,
    },
    /// A longest path was asked for where there is a cycle.
    #[error("node {node} lies on a cycle, and a longest path needs a directed graph with none")]
    #[non_exhaustive]
    Cycle {
        /// A node on the cycle.
        node: usize,
    },
    /// The longest path costs more than `max_cost`. The search does not go on to look for the longest
    /// of the paths that are within the limit, because that problem is NP-hard.
    #[error("the longest path costs more than `max_cost`; raise the limit, or leave it out")]
    LongestOverLimit,
    /// An edge to be changed is not in the [`Snapshot`](crate::Snapshot).
    #[error(
        "the snapshot has no such edge; it knows only those of the graph that it was made from"
    )]
    UnknownEdge,
    /// A [`Hierarchy`](crate::Hierarchy) from version 1 of the stored form does not know whether an edge leads both ways.
    #[error(
        "the hierarchy was first stored by a release before 0.4, which did not record whether the edges between nodes \
         {from} and {to} are one; give the costs of both ways in one `set_costs`, or prepare it again"
    )]
    #[non_exhaustive]
    UnknownDirection {
        /// The node that the edge leaves.
        from: usize,
        /// The node that the edge enters.
        to: usize,
    },
    /// The caller stopped the preparation of a [`Hierarchy`](crate::Hierarchy).
    #[error("the preparation was cancelled")]
    Cancelled,
    /// The [`tolerance`](crate::Search::tolerance) is negative, NaN or infinite.
    #[error("`tolerance` must be finite and not negative")]
    InvalidTolerance,
    /// The limit given to [`max_stretch`](crate::Search::max_stretch) is below 1, or NaN.
    #[error(
        "`max_stretch` is a multiple of the best cost, so it must be at least 1; 1.25 allows a quarter more"
    )]
    InvalidMaxStretch,
    /// The limit given to [`max_overlap`](crate::Search::max_overlap) is not from 0 to 1.
    #[error("`max_overlap` is a share of the best cost, so it must be from 0 to 1")]
    InvalidMaxOverlap,
    /// [`alternatives`](crate::Search::alternatives) was asked of a cost that it cannot take a share of.
    #[error(
        "`alternatives` needs a cost that it can take a share of; give one number or a `Duration`"
    )]
    UnscalableCost,
    /// The closure of [`path_with_turns`](crate::Search::path_with_turns) gave a cost that is negative, NaN or infinite.
    #[error(
        "the turn at node {at}, from node {from} to node {to}, has a cost that is negative, NaN or infinite; \
         to ban a turn, give `None`"
    )]
    #[non_exhaustive]
    InvalidTurnCost {
        /// The node before the turn.
        from: usize,
        /// The node at which the turn is made.
        at: usize,
        /// The node after the turn.
        to: usize,
    },
    /// A [`Space`](crate::Space) met more states than it may.
    #[error(
        "the search passed the limit of {limit} states; raise `max_states`, \
         or check that a goal can be reached and that equal states compare equal"
    )]
    #[non_exhaustive]
    TooManyStates {
        /// The limit in force.
        limit: usize,
    },
    /// A search on two costs held more partial paths than it may.
    #[error(
        "the search on two costs passed the limit of {limit} labels; raise `max_labels`, or round the costs more coarsely"
    )]
    #[non_exhaustive]
    TooManyLabels {
        /// The limit in force.
        limit: usize,
    },
    /// One state of a [`Space`](crate::Space) has so many successors that they seem never to end.
    #[error(
        "state {node} has more than {limit} successors; \
         check that their iterator ends, or raise `max_states`"
    )]
    #[non_exhaustive]
    TooManySuccessors {
        /// The state's number.
        node: usize,
        /// The limit in force.
        limit: usize,
    },
    /// A step of a path is not among the successors that a [`Space`](crate::Space) is given.
    #[error(
        "state {to} is not among the successors of state {from}, though it was before or has it as \
         a predecessor; the closures must agree with each other, and give the same answer each time"
    )]
    #[non_exhaustive]
    MissingSuccessor {
        /// The number of the state that the step leaves.
        from: usize,
        /// The number of the state that it enters.
        to: usize,
    },
    /// A source or target was given a cost of its own that is NaN or infinite or, except on a [`Grid`](crate::Grid), negative.
    #[error(
        "the cost of the {endpoint} at position {position} of those given must be finite and, except on a `Grid`, not negative"
    )]
    #[non_exhaustive]
    InvalidEndCost {
        /// Whether it was given as a source or as a target.
        endpoint: Endpoint,
        /// Its position in the list that was given, from 0.
        position: usize,
    },
    /// A cell is not on the [`Grid`](crate::Grid).
    #[error(
        "the cell {cell:?} is off the map, which is {width} wide and {height} high and counts from (0, 0)"
    )]
    #[non_exhaustive]
    OffTheMap {
        /// The cell that was given.
        cell: (u32, u32),
        /// The map's width.
        width: u32,
        /// The map's height.
        height: u32,
    },
    /// A cell of a [`Grid`](crate::Grid) was given a cost that is negative, NaN or too great.
    #[error(
        "the cost of the cell {cell:?} must be from 0 to 1e290; to close a cell, use `set_open`"
    )]
    #[non_exhaustive]
    InvalidCellCost {
        /// The cell.
        cell: (u32, u32),
    },
    /// The closure given to [`Unit::costs`](crate::grid::Unit::costs) gave a cost that is negative, NaN or too great.
    #[error(
        "the unit's cost for terrain like that of the cell {cell:?} must be from 0 to 1e290; to bar it, give `None`"
    )]
    #[non_exhaustive]
    InvalidUnitCost {
        /// A cell with that terrain.
        cell: (u32, u32),
    },
    /// A [`Unit`](crate::grid::Unit) was given a size of 0.
    #[error("a unit's size must be at least 1")]
    InvalidUnitSize,
    /// A [`Grid`](crate::Grid) would have too many cells.
    #[error(
        "a grid of {width} by {height} passes the limit of 2^28 cells, which is 16384 by 16384"
    )]
    #[non_exhaustive]
    GridTooLarge {
        /// The width that was asked for.
        width: u32,
        /// The height that was asked for.
        height: u32,
    },
}

/// Which end of a query a node was given for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Endpoint {
    /// The `from` argument.
    Source,
    /// The `to` argument.
    Target,
}

impl fmt::Display for Endpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Source => "source",
            Self::Target => "target",
        })
    }
}

fn unknown_name(id: Option<u64>, position: usize) -> String {
    match id {
        Some(id) => format!("node {id}"),
        None => format!("node at position {position} of those given"),
    }
}

impl Error {
    #[cold]
    pub(crate) fn overflow(node: u32) -> Self {
        Self::Overflow { node: node as usize }
    }

    /// Makes an error from a search on a renumbered copy name the graph's own node.
    pub(crate) fn renumber(self, index_of: impl Fn(usize) -> u32) -> Self {
        match self {
            Self::Overflow { node } => Self::overflow(index_of(node)),
            Self::NegativeCycle { node } => Self::NegativeCycle { node: index_of(node) as usize },
            Self::ZeroCostCycle { node } => Self::ZeroCostCycle { node: index_of(node) as usize },
            other => other,
        }
    }

    /// Makes an error from a search along the edges backwards name an edge the right way round.
    pub(crate) fn turned_round(self) -> Self {
        match self {
            Self::NegativeCost { from, to, is_one_of_two } => {
                Self::NegativeCost { from: to, to: from, is_one_of_two }
            }
            Self::InvalidCost { from, to } => Self::InvalidCost { from: to, to: from },
            other => other,
        }
    }

    /// Makes an error name a cost as one of two.
    pub(crate) fn of_two_costs(self) -> Self {
        match self {
            Self::NegativeCost { from, to, .. } => {
                Self::NegativeCost { from, to, is_one_of_two: true }
            }
            other => other,
        }
    }

    /// Refuses a number of nodes or edges that 32-bit labels cannot tell from their sentinels.
    pub(crate) fn check_size(count: usize) -> Result<(), Self> {
        if count > u32::MAX as usize - 3 {
            return Err(Self::GraphTooLarge);
        }
        Ok(())
    }
}
