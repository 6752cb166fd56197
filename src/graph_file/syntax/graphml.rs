//! GraphML (<http://graphml.graphdrawing.org/specification.html>), as a stream of events from quick-xml.
//!
//! Entities that the file defines are never expanded, so they cannot ask for memory or for other files.

use std::borrow::Cow;
use std::collections::HashMap;
use std::error::Error;

use encoding_rs::Encoding;
use foldhash::fast::RandomState;
use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::lines::Lines;
use crate::graph_file::attributes::List;
use crate::graph_file::draft::Draft;
use crate::graph_file::error::{Problem, Result, quoted};
use crate::graph_file::limits::MAX_DEPTH;

/// An element that is open.
#[derive(Clone, Copy)]
enum Element {
    Root,
    /// The numbers here are places in `keys`.
    Key(usize),
    Default(usize),
    Graph {
        is_directed: bool,
    },
    Node(u32),
    Edge(usize),
    Data(usize),
    /// yEd's element for a label, inside its data.
    Label,
    Other,
}

impl Element {
    fn holds_text(self) -> bool {
        matches!(self, Self::Data(_) | Self::Default(_) | Self::Label)
    }
}

struct Key {
    name: String,
    /// What it is `for`.
    domain: String,
}

struct Parser<'d> {
    draft: &'d mut Draft,
    keys: Vec<Key>,
    key_by_id: HashMap<String, usize, RandomState>,
    node_defaults: List,
    edge_defaults: List,
    open: Vec<Element>,
    /// Of the value that is being read.
    text: String,
    has_graph: bool,
}

pub(super) fn parse(text: &str, draft: &mut Draft) -> Result {
    let (mut events, mut lines) = (quick_xml::Reader::from_str(text), Lines::new(text));
    let mut parser = Parser {
        draft,
        keys: Vec::new(),
        key_by_id: HashMap::default(),
        node_defaults: List::default(),
        edge_defaults: List::default(),
        open: Vec::new(),
        text: String::new(),
        has_graph: false,
    };
    loop {
        parser.draft.line = lines.at(events.buffer_position() as usize);
        match events.read_event().map_err(not_xml)? {
            Event::Start(tag) => parser.start(&tag)?,
            Event::Empty(tag) => parser.start(&tag).and_then(|()| parser.end())?,
            Event::End(_) => parser.end()?,
            Event::Text(text) => parser.add_text(&text),
            Event::CData(text) => parser.add_text(&text),
            Event::GeneralRef(name) => {
                parser.add_text(
                    &quick_xml::escape::unescape(&format!("&{};", &*name)).map_err(not_xml)?,
                );
            }
            Event::Decl(declaration) => {
                let label = declaration.encoding().and_then(|label| label.ok());
                // A file whose declaration could be read is not in UTF-16 without a mark, whatever it says.
                parser.draft.declared_encoding = label
                    .and_then(|label| Encoding::for_label(label.as_bytes()))
                    .map(Encoding::output_encoding);
            }
            Event::Eof if !parser.open.is_empty() => {
                return Err(Problem::expected("`</graphml>`", None));
            }
            Event::Eof => {
                return parser
                    .has_graph
                    .then_some(())
                    .ok_or(Problem::expected("a `<graph>`", None));
            }
            _ => {}
        }
    }
}

impl Parser<'_> {
    fn start(&mut self, tag: &BytesStart) -> Result {
        if self.open.len() >= MAX_DEPTH {
            return Err(Problem::TooDeep);
        }
        let element = match (self.open.last().copied(), tag.local_name().into_inner()) {
            (None, "graphml") => Element::Root,
            (None, "gexf") => return Err(Problem::OtherFormat("GEXF")),
            (None, other) => return Err(Problem::expected("`<graphml>`", Some(other))),
            (Some(Element::Root), "key") => self.key(tag)?,
            (Some(Element::Key(key)), "default") => Element::Default(key),
            (Some(Element::Root), "graph") if self.has_graph => {
                return Err(Problem::second_graph());
            }
            (Some(Element::Root | Element::Node(_) | Element::Edge(_)), "graph") => {
                self.has_graph = true;
                let [default] = attributes(tag, ["edgedefault"])?;
                let is_directed = choice(default, ["undirected", "directed"])?;
                Element::Graph { is_directed: is_directed.or(self.is_directed()).unwrap_or(true) }
            }
            (Some(Element::Graph { .. }), "node") => {
                let [id] = attributes(tag, ["id"])?;
                Element::Node(self.node(id, "an `id`", tag)?)
            }
            (Some(Element::Graph { is_directed }), "edge") => {
                let [source, target, directed] = attributes(tag, ["source", "target", "directed"])?;
                let ends =
                    [self.node(source, "a `source`", tag)?, self.node(target, "a `target`", tag)?];
                let is_one_way = choice(directed, ["false", "true"])?.unwrap_or(is_directed);
                self.draft.add_edge(ends, is_one_way, self.edge_defaults);
                Element::Edge(self.draft.edges.len() - 1)
            }
            (Some(Element::Graph { .. }), "hyperedge") => {
                return Err(Problem::Syntax(
                    "a hyperedge has no two ends, so no path can take it".into(),
                ));
            }
            (
                Some(Element::Root | Element::Node(_) | Element::Edge(_)),
                name @ ("node" | "edge"),
            ) => {
                return Err(Problem::Syntax(format!(
                    "this `<{name}>` does not stand directly in a `<graph>`"
                )));
            }
            (Some(Element::Node(_) | Element::Edge(_)), "data") => {
                let [id] = attributes(tag, ["key"])?;
                let id = id.ok_or_else(|| Problem::expected("a `key`", Some(tag)))?;
                let key = self.key_by_id.get(&*id);
                Element::Data(*key.ok_or_else(|| {
                    Problem::Syntax(format!("no `<key>` above has the id {}", quoted(&id)))
                })?)
            }
            (_, "NodeLabel" | "EdgeLabel") => Element::Label,
            _ => Element::Other,
        };
        if element.holds_text() {
            self.text.clear();
        }
        self.open.push(element);
        Ok(())
    }

    fn add_text(&mut self, text: &str) {
        if self.open.last().is_some_and(|element| element.holds_text()) {
            self.text.push_str(text);
        }
    }

    fn end(&mut self) -> Result {
        let closed = self.open.pop().filter(|element| element.holds_text());
        let (draft, value) =
            (&mut *self.draft, if closed.is_some() { self.text.trim() } else { "" });
        let name = match closed {
            Some(Element::Data(key)) => &self.keys[key].name,
            Some(Element::Label) => "label",
            Some(Element::Default(key)) => {
                let Key { name, domain } = &self.keys[key];
                if matches!(&domain[..], "node" | "all") {
                    draft.node_attributes.set_named(&mut self.node_defaults, name, value)?;
                }
                if matches!(&domain[..], "edge" | "all") {
                    draft.edge_attributes.set_named(&mut self.edge_defaults, name, value)?;
                }
                return Ok(());
            }
            _ => return Ok(()),
        };
        match self
            .open
            .iter()
            .rfind(|element| matches!(element, Element::Node(_) | Element::Edge(_)))
        {
            Some(&Element::Node(node)) => draft.set_on_node(node, name, value)?,
            Some(&Element::Edge(edge)) => {
                draft.edge_attributes.set_named(&mut draft.edges[edge].attributes, name, value)?
            }
            _ => {}
        }
        self.text.clear();
        Ok(())
    }

    fn key(&mut self, tag: &BytesStart) -> Result<Element> {
        let [id, name, domain] =
            attributes(tag, ["id", "attr.name", "for"])?.map(|value| value.map(Cow::into_owned));
        let id = id.ok_or_else(|| Problem::expected("an `id`", Some(tag)))?;
        self.keys.push(Key {
            name: name.unwrap_or_else(|| id.clone()),
            domain: domain.unwrap_or_else(|| "all".into()),
        });
        self.key_by_id.insert(id, self.keys.len() - 1);
        Ok(Element::Key(self.keys.len() - 1))
    }

    fn node(&mut self, id: Option<Cow<str>>, what: &str, tag: &BytesStart) -> Result<u32> {
        self.draft.node(&id.ok_or_else(|| Problem::expected(what, Some(tag)))?, self.node_defaults)
    }

    /// The default of the graph that is open.
    fn is_directed(&self) -> Option<bool> {
        self.open.iter().rev().find_map(|element| match element {
            Element::Graph { is_directed } => Some(*is_directed),
            _ => None,
        })
    }
}

fn attributes<'t, const N: usize>(
    tag: &'t BytesStart,
    names: [&str; N],
) -> Result<[Option<Cow<'t, str>>; N]> {
    let mut values = [const { None }; N];
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute.map_err(not_xml)?;
        if let Some(place) = names.iter().position(|&name| name == attribute.key.into_inner()) {
            let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(not_xml)?;
            if values[place].replace(value).is_some() {
                return Err(Problem::Syntax(format!("`{}` is given twice", names[place])));
            }
        }
    }
    Ok(values)
}

/// Whether a value is the second of two words. XML Schema also writes those of a boolean as 0 and 1.
fn choice(value: Option<Cow<str>>, [no, yes]: [&str; 2]) -> Result<Option<bool>> {
    let read = |value: Cow<str>| match value.trim() {
        word if word.eq_ignore_ascii_case(no) || word == "0" => Ok(false),
        word if word.eq_ignore_ascii_case(yes) || word == "1" => Ok(true),
        word => Err(Problem::expected(format_args!("`{yes}` or `{no}`"), Some(word))),
    };
    value.map(read).transpose()
}

/// quick-xml gives the details of an error in its sources.
fn not_xml(error: impl Error) -> Problem {
    let causes = std::iter::successors(Some(&error as &dyn Error), |&error| error.source());
    Problem::Syntax(format!(
        "cannot read this XML: {:.200}",
        Vec::from_iter(causes.map(ToString::to_string)).join(": ")
    ))
}
