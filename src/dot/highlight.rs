//! What can be highlighted, and how a node or edge then looks.

use std::collections::HashMap;
use std::hash::Hash;

use super::Attrs;
use super::palette::HIGHLIGHTS;
use super::paths::Walk;
use crate::engine::answers::ties::Ties;
use crate::engine::answers::tree::Tree;
use crate::{Cost, Path};

/// What [`Dot`](super::Dot) can highlight: a [`Path`], a [`Tree`], [`Ties`], or a pair `(nodes, edges)`
/// of any collections or iterators of ids.
///
/// This trait is sealed.
pub trait Highlight<N, E>: Parts<N, E> {}

impl<N, E, T: Parts<N, E>> Highlight<N, E> for T {}

pub trait Parts<N, E> {
    /// Whether the nodes and the edges are those of one path, in order.
    const IS_PATH: bool = false;

    fn parts(&self) -> (impl Iterator<Item = N>, impl Iterator<Item = E>);
}

impl<C: Copy, N: Copy, E: Copy> Parts<N, E> for Path<C, N, E> {
    const IS_PATH: bool = true;

    fn parts(&self) -> (impl Iterator<Item = N>, impl Iterator<Item = E>) {
        (self.nodes().iter().copied(), self.edges().iter().copied())
    }
}

impl<C: Cost, N: Copy + Eq + Hash, E: Copy> Parts<N, E> for Tree<C, N, E> {
    fn parts(&self) -> (impl Iterator<Item = N>, impl Iterator<Item = E>) {
        let nodes = self.iter().map(|(node, _)| node);
        (nodes.clone(), nodes.filter_map(|node| self.parent_edge(node)))
    }
}

impl<C: Cost, N: Copy, E: Copy + Eq + Hash> Parts<N, E> for Ties<C, N, E> {
    fn parts(&self) -> (impl Iterator<Item = N>, impl Iterator<Item = E>) {
        (self.nodes().iter().copied(), self.edges().iter().copied())
    }
}

impl<N, E, A: IntoIterator<Item = N> + Clone, B: IntoIterator<Item = E> + Clone> Parts<N, E>
    for (A, B)
{
    fn parts(&self) -> (impl Iterator<Item = N>, impl Iterator<Item = E>) {
        (self.0.clone().into_iter(), self.1.clone().into_iter())
    }
}

pub(super) enum Style {
    Colour(&'static str),
    Custom { nodes: Attrs, edges: Attrs },
}

/// The highlights so far, and which of them each node and edge is in.
pub(super) struct Marks<N, E> {
    styles: Vec<Style>,
    /// Those that have names, each after its colour.
    pub names: Vec<(&'static str, String)>,
    pub walks: Vec<Walk<N, E>>,
    pub nodes: HashMap<N, Vec<usize>>,
    pub edges: HashMap<E, Vec<usize>>,
}

impl<N: Eq + Hash, E: Eq + Hash> Marks<N, E> {
    pub fn new() -> Self {
        Self {
            styles: Vec::new(),
            names: Vec::new(),
            walks: Vec::new(),
            nodes: HashMap::new(),
            edges: HashMap::new(),
        }
    }

    pub fn next_colour(&self) -> &'static str {
        let used = self.styles.iter().filter(|style| matches!(style, Style::Colour(_))).count();
        HIGHLIGHTS[used % HIGHLIGHTS.len()]
    }

    pub fn count(&self) -> usize {
        self.styles.len()
    }

    pub fn add<H: Parts<N, E>>(&mut self, result: &H, style: Style) {
        if H::IS_PATH {
            let ((nodes, edges), shows_ends) = (result.parts(), matches!(style, Style::Colour(_)));
            self.walks.push(Walk::new(self.styles.len(), shows_ends, nodes.collect(), edges));
        }
        let (nodes, edges) = result.parts();
        nodes.for_each(|node| self.nodes.entry(node).or_default().push(self.styles.len()));
        edges.for_each(|edge| self.edges.entry(edge).or_default().push(self.styles.len()));
        self.styles.push(style);
    }

    /// A node takes the colour of its first highlight.
    pub fn style_node(&self, attrs: Attrs, marks: &[usize]) -> Attrs {
        let attrs = match self.colours(marks).first() {
            Some(colour) => attrs.set("color", colour).set("penwidth", 2.5),
            None => attrs,
        };
        self.customs(marks).fold(attrs, |attrs, (nodes, _)| attrs.merge(nodes))
    }

    /// An edge takes the colours of all its highlights, as strokes side by side.
    pub fn style_edge(&self, attrs: Attrs, marks: &[usize]) -> Attrs {
        let attrs = match &self.colours(marks)[..] {
            [] => attrs,
            colours => attrs.set("color", colours.join(":invis:")).set("penwidth", 2.5),
        };
        self.customs(marks).fold(attrs, |attrs, (_, edges)| attrs.merge(edges))
    }

    fn colours(&self, marks: &[usize]) -> Vec<&'static str> {
        let mut colours = Vec::new();
        for &mark in marks {
            match self.styles[mark] {
                Style::Colour(colour) if !colours.contains(&colour) => colours.push(colour),
                _ => {}
            }
        }
        colours
    }

    fn customs(&self, marks: &[usize]) -> impl Iterator<Item = (&Attrs, &Attrs)> {
        marks.iter().filter_map(|&mark| match &self.styles[mark] {
            Style::Custom { nodes, edges } => Some((nodes, edges)),
            Style::Colour(_) => None,
        })
    }
}
