//! A graph with its edges turned round.

use std::convert::Infallible;

use super::network::{Adjacency, Link, LinkOf, Network};
use crate::collections::rows::Rows;

pub(crate) struct Backwards<'n, S: Network> {
    network: &'n mut S,
    /// By node, the edges that enter it. Made only if the graph cannot list them.
    entering: Option<Rows<LinkOf<S>>>,
}

impl<'n, S: Network> Backwards<'n, S> {
    pub fn new(network: &'n mut S) -> Self {
        Self { network, entering: None }
    }
}

impl<S: Network> Adjacency for Backwards<'_, S> {
    type Cost = S::Cost;
    type Edge = S::Edge;
    const MAY_HAVE_UNIT: bool = S::MAY_HAVE_UNIT;

    fn bound(&self) -> usize {
        self.network.bound()
    }

    fn unit(&self) -> Option<S::Cost> {
        self.network.unit()
    }

    #[inline(always)]
    fn scan<Stop>(
        &mut self,
        head: u32,
        mut visit: impl FnMut(LinkOf<S>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        self.network.scan_back(head, &mut visit).unwrap_or_else(|| {
            let entering = self.entering.get_or_insert_with(|| list_entering(self.network));
            entering.row(head).iter().copied().try_for_each(visit)
        })
    }
}

#[cold]
fn list_entering<S: Network>(network: &mut S) -> Rows<LinkOf<S>> {
    let mut links = Vec::new();
    for tail in Vec::from_iter(network.indices()) {
        let Ok(()) = network.scan(tail, |link| {
            links.push((link.neighbour, Link { neighbour: tail, ..link }));
            Ok::<(), Infallible>(())
        });
    }
    Rows::group(network.bound(), links.iter().copied())
}
