//! The statements of a picture, which the library's own pictures arrange before they are written.

use std::fmt::{self, Display, Formatter};

use super::Attrs;

/// Graphviz takes positions in points.
pub(crate) const POINTS_PER_INCH: f64 = 72.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Id {
    /// A node of the graph, by its index.
    Node(usize),
    /// What stands for the edges of that node which are left out.
    Stub(usize),
    /// A node once more, in this frame of a storyboard.
    Again(usize),
    /// Words that are part of the picture.
    Caption,
}

impl Display for Id {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Node(index) => index.fmt(f),
            Self::Stub(index) => write!(f, "cut_{index}"),
            Self::Again(frame) => write!(f, "frame_{frame}"),
            Self::Caption => f.write_str("caption"),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Node {
    pub id: Id,
    pub attrs: Attrs,
    pub is_highlighted: bool,
}

#[derive(Clone)]
pub(crate) struct Edge {
    pub ends: [Id; 2],
    pub attrs: Attrs,
    pub is_highlighted: bool,
    /// How many of the graph's edges it stands for.
    pub count: usize,
    /// The first step of the first highlighted path that takes it.
    pub first_step: Option<usize>,
}

pub(crate) struct Cluster {
    pub number: usize,
    pub attrs: Attrs,
    /// By their indices.
    pub members: Vec<usize>,
}

pub(super) enum Statement {
    Node(Node),
    Edge(Edge),
    Cluster(Cluster),
}

#[derive(Default)]
pub(crate) struct Figure {
    /// The caller's own attributes are set over these.
    pub attrs: Attrs,
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    pub clusters: Vec<Cluster>,
    pub node_defaults: Attrs,
    pub edge_defaults: Attrs,
    pub is_directed: bool,
    /// Whether the caller has given positions or a layout, so that no more may be given here.
    pub is_placed: bool,
}

impl Figure {
    /// Draws an edge and its reverse as one, with an arrow at each end. It keeps the look and the direction of
    /// the one that is highlighted, or else of the one that `leads_on`.
    #[cfg(feature = "game")]
    pub fn join_reverses(&mut self, leads_on: impl Fn([Id; 2]) -> bool) {
        let (mut unpaired, mut kept) =
            (std::collections::HashMap::<_, Vec<usize>>::new(), Vec::<Edge>::new());
        for mut edge in std::mem::take(&mut self.edges) {
            let [from, to] = edge.ends;
            let twins = unpaired.get_mut(&[to, from]).filter(|_| from != to);
            // Two highlights may differ, so each keeps its own edge.
            let is_free = |twin: &mut usize| !(edge.is_highlighted && kept[*twin].is_highlighted);
            let Some(twin) = twins.and_then(|twins| twins.pop_if(is_free)) else {
                unpaired.entry(edge.ends).or_default().push(kept.len());
                kept.push(edge);
                continue;
            };
            let first = &mut kept[twin];
            if edge.is_highlighted || !first.is_highlighted && leads_on(edge.ends) {
                std::mem::swap(first, &mut edge);
            }
            let both = first
                .attrs
                .plain_label()
                .zip(edge.attrs.plain_label())
                .filter(|(there, back)| there != back);
            if let Some(label) =
                both.map(|(there, back)| format!("{} / {}", there.trim_end(), back.trim_start()))
            {
                first.attrs.put_text("label", label);
            }
            first.attrs.put_unless_set("dir", "both");
            if first.is_highlighted {
                first.attrs.put_unless_set("arrowtail", "empty");
            }
        }
        self.edges = kept;
    }
}
