//! What a highlighted path shows besides its colour: where it starts, which way it goes and where it ends.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use super::Attrs;
use super::palette::YELLOW;

/// A highlighted path in the caller's ids.
pub(super) struct Walk<N, E> {
    /// Its number among the highlights.
    pub mark: usize,
    /// Whether it has the library's look, and not the caller's own.
    pub shows_ends: bool,
    pub nodes: Vec<N>,
    /// By edge, the first step that takes it; and by step, the first that takes the same edge.
    pub step_of: HashMap<E, usize>,
    pub first_steps: Vec<usize>,
}

impl<N, E: Eq + Hash> Walk<N, E> {
    pub fn new(
        mark: usize,
        shows_ends: bool,
        nodes: Vec<N>,
        edges: impl Iterator<Item = E>,
    ) -> Self {
        let mut step_of = HashMap::new();
        let first_steps =
            edges.enumerate().map(|(step, edge)| *step_of.entry(edge).or_insert(step)).collect();
        Self { mark, shows_ends, nodes, step_of, first_steps }
    }
}

/// A [`Walk`] whose nodes are all in the graph, by their indices.
pub(super) struct Trail<'w> {
    pub mark: usize,
    pub shows_ends: bool,
    pub nodes: Vec<usize>,
    pub first_steps: &'w [usize],
}

#[derive(Clone, Copy)]
pub(super) enum End {
    Start,
    /// One path ends here and the next begins. They are counted from 1.
    Stop(usize),
    Finish,
    /// Of a round trip.
    StartAndFinish,
}

/// How the ends of paths are marked.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum EndMarks {
    Shapes,
    /// For a picture in which those shapes already mean the start and the goals of a game.
    Words,
    Both,
    Neither,
}

#[derive(Default)]
pub(super) struct Ways {
    ends: HashMap<usize, End>,
    /// Each highlight, with the two nodes of one of its steps.
    steps: HashSet<(usize, usize, usize)>,
}

impl Ways {
    pub fn new(trails: &[Trail]) -> Self {
        let mut ways = Self::default();
        for Trail { mark, nodes, .. } in trails {
            ways.steps.extend(nodes.windows(2).map(|step| (*mark, step[0], step[1])));
        }
        let legs = Vec::from_iter(
            trails
                .iter()
                .filter(|trail| trail.shows_ends)
                .map(|trail| (trail.nodes[0], trail.nodes[trail.nodes.len() - 1])),
        );
        for route in legs.chunk_by(|leg, next| leg.1 == next.0) {
            let (start, finish) = (route[0].0, route[route.len() - 1].1);
            ways.ends
                .extend((1..).zip(&route[1..]).map(|(number, leg)| (leg.0, End::Stop(number))));
            ways.ends.extend([
                (finish, End::Finish),
                (start, if start == finish { End::StartAndFinish } else { End::Start }),
            ]);
        }
        ways
    }

    /// Puts first the highlights that go from one node to the other, since an edge's head has its first colour.
    pub fn put_forward_first(&self, marks: &mut [usize], (from, to): (usize, usize)) {
        marks.sort_by_key(|&mark| {
            self.steps.contains(&(mark, to, from)) && !self.steps.contains(&(mark, from, to))
        });
    }

    /// Gives an undirected edge an arrow for each way in which its highlights take it.
    pub fn point(&self, attrs: &mut Attrs, marks: &[usize], (from, to): (usize, usize)) {
        let is_taken = |from, to| marks.iter().any(|&mark| self.steps.contains(&(mark, from, to)));
        match (is_taken(from, to), from != to && is_taken(to, from)) {
            (false, false) => {}
            (true, false) => attrs.put_unless_set("dir", "forward"),
            (false, true) => attrs.put_unless_set("dir", "back"),
            (true, true) => attrs.put_unless_set("dir", "both"),
        }
    }

    /// A start is yellow, a finish has a double outline, and each has its name beside it.
    pub fn mark_end(&self, attrs: &mut Attrs, defaults: &Attrs, index: usize, how: EndMarks) {
        let Some(&end) = self.ends.get(&index) else { return };
        let (is_start, is_finish) = (
            matches!(end, End::Start | End::StartAndFinish),
            matches!(end, End::Finish | End::StartAndFinish),
        );
        let is_marked = is_start && attrs.text("fillcolor") == Some(YELLOW)
            || is_finish && attrs.has("peripheries");
        if how == EndMarks::Both || how == EndMarks::Words && !is_marked {
            let name = match end {
                End::Start => "start".into(),
                End::Stop(number) => format!("stop {number}"),
                End::Finish => "end".into(),
                End::StartAndFinish => "start and end".into(),
            };
            attrs.put_unless_set("xlabel", name);
        }
        if matches!(how, EndMarks::Shapes | EndMarks::Both) {
            if is_start && !attrs.has("fillcolor") {
                let style =
                    attrs.written("style").or(defaults.written("style")).unwrap_or_default();
                let styles = style
                    .split(',')
                    .filter(|style| !["", "filled"].contains(&style.trim()))
                    .chain(["filled"]);
                attrs.put_text("style", Vec::from_iter(styles).join(","));
                attrs.put_text("fillcolor", YELLOW);
                attrs.put_unless_set("fontcolor", super::palette::INK);
            }
            if is_finish {
                attrs.put_unless_set("peripheries", 2);
            }
        }
    }
}
