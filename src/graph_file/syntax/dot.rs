//! The statements of DOT, with the meaning that Graphviz gives them (<https://graphviz.org/doc/info/lang.html>).
//!
//! A node or an edge takes the defaults of the subgraph in which it is first met, as they are at that time.

use std::collections::{BTreeMap, HashMap, HashSet};

use encoding_rs::WINDOWS_1252;
use foldhash::fast::RandomState;

use super::dot_tokens::{Id, Keyword, Token, Tokens};
use super::lines::Lines;
use crate::graph_file::attributes::{Attributes, List};
use crate::graph_file::draft::{Draft, NAME_KEYS, Subgraph};
use crate::graph_file::error::{Problem, Result};
use crate::graph_file::limits::MAX_DEPTH;

const ROOT: usize = 0;
/// The values of `charset` that Graphviz takes for Latin-1.
const LATIN_1: [&str; 7] =
    ["latin-1", "latin1", "l1", "iso-8859-1", "iso_8859-1", "iso8859-1", "iso-ir-100"];

type Setting<'t> = (Id<'t>, Id<'t>);

/// The subgraph that is open, and its defaults.
#[derive(Clone, Copy, Default)]
struct Scope {
    subgraph: usize,
    depth: usize,
    node_defaults: List,
    edge_defaults: List,
}

/// What stands on one side of an arrow.
enum Operand {
    /// A range of `Parser::ends`.
    Nodes(usize, usize),
    Subgraph(usize),
}

struct Parser<'t, 'd> {
    tokens: Tokens<'t>,
    /// The one that has been read, and not yet taken.
    token: Token<'t>,
    lines: Lines<'t>,
    draft: &'d mut Draft,
    is_strict: bool,
    is_directed: bool,
    /// The nodes of the statements that are open, each with its port.
    ends: Vec<(u32, Option<String>)>,
    /// The edges that a later statement can name again: all in a strict graph, and otherwise those with a `key`.
    named_edges: HashMap<([u32; 2], u32), usize, RandomState>,
    edge_keys: HashMap<String, u32>,
    /// By parent and name.
    named_subgraphs: HashMap<(usize, String), usize>,
    /// By subgraph, the defaults that it has set itself, which hold again if it is opened again.
    own_defaults: HashMap<usize, BTreeMap<(bool, String), Setting<'t>>>,
    memberships: HashSet<(usize, u32), RandomState>,
    /// The steps taken to list subgraphs and to merge edges. They add no edge, but count towards that limit.
    repeated_work: usize,
}

/// Whether a text begins as a graph does, up to its brace.
pub(super) fn begins(text: &str) -> bool {
    Parser::new(text, &mut Draft::default()).heading().is_ok()
}

pub(super) fn parse(text: &str, draft: &mut Draft) -> Result {
    let mut parser = Parser::new(text, draft);
    let outcome = parser.graph();
    parser.note_line();
    outcome
}

impl<'t, 'd> Parser<'t, 'd> {
    fn new(text: &'t str, draft: &'d mut Draft) -> Self {
        Self {
            tokens: Tokens::new(text),
            token: Token::End,
            lines: Lines::new(text),
            draft,
            is_strict: false,
            is_directed: false,
            ends: Vec::new(),
            named_edges: HashMap::default(),
            edge_keys: HashMap::new(),
            named_subgraphs: HashMap::new(),
            own_defaults: HashMap::new(),
            memberships: HashSet::default(),
            repeated_work: 0,
        }
    }

    fn heading(&mut self) -> Result {
        self.take()?;
        self.is_strict = self.take_if(Token::Keyword(Keyword::Strict))?;
        self.is_directed = self.take_if(Token::Keyword(Keyword::Digraph))?;
        if !self.is_directed {
            self.expect(Token::Keyword(Keyword::Graph), "`graph` or `digraph`")?;
        }
        let name = self.name()?;
        self.draft.subgraphs.push(Subgraph { name, ..Subgraph::default() });
        (self.token == Token::Mark(b'{')).then_some(()).ok_or_else(|| self.expected("`{`"))
    }

    fn graph(&mut self) -> Result {
        self.heading()?;
        self.body(Scope::default())?;
        while self.take_if(Token::Mark(b';'))? {}
        match self.token {
            Token::End => Ok(()),
            Token::Keyword(Keyword::Strict | Keyword::Graph | Keyword::Digraph) => {
                Err(Problem::second_graph())
            }
            _ => Err(self.expected("the end of the file after the graph's `}`")),
        }
    }

    fn body(&mut self, mut scope: Scope) -> Result {
        self.expect(Token::Mark(b'{'), "`{`")?;
        while !self.take_if(Token::Mark(b'}'))? {
            self.statement(&mut scope)?;
            while self.take_if(Token::Mark(b';'))? {}
        }
        Ok(())
    }

    fn statement(&mut self, scope: &mut Scope) -> Result {
        self.note_line();
        let first = match self.token {
            Token::Keyword(kind @ (Keyword::Graph | Keyword::Node | Keyword::Edge)) => {
                self.take()?;
                if self.token != Token::Mark(b'[') {
                    return Err(self.expected("`[`"));
                }
                return self
                    .settings()?
                    .into_iter()
                    .try_for_each(|setting| self.set_default(scope, kind, setting));
            }
            Token::Id(_) => Some(self.id("a name")?),
            Token::Keyword(Keyword::Subgraph) | Token::Mark(b'{') => None,
            _ => return Err(self.expected("a statement or `}`")),
        };
        match first {
            Some(key) if self.take_if(Token::Mark(b'='))? => {
                let value = self.id("a value")?;
                self.set_default(scope, Keyword::Graph, (key, value))
            }
            first => self.nodes_or_edges(*scope, first),
        }
    }

    /// A statement of nodes, of a subgraph or of edges, of which the `first` id may have been taken.
    fn nodes_or_edges(&mut self, scope: Scope, first: Option<Id<'t>>) -> Result {
        let (line, outer_ends) = (self.draft.line, self.ends.len());
        let first = self.operand(scope, first)?;
        let mut others = Vec::new();
        while let Token::Arrow { is_directed } = self.token {
            if is_directed != self.is_directed {
                return Err(self.expected(if self.is_directed {
                    "`->` in a digraph"
                } else {
                    "`--` in a graph"
                }));
            }
            self.take()?;
            others.push(self.operand(scope, None)?);
        }
        let settings = self.settings()?;
        self.draft.line = line;
        if !others.is_empty() {
            self.edges(scope, std::iter::once(first).chain(others), &settings)?;
        } else if let Operand::Nodes(start, end) = first {
            for (key, value) in &settings {
                self.check_if_a_name(key, value);
                for &(node, _) in &self.ends[start..end] {
                    set(
                        &mut self.draft.node_attributes,
                        &mut self.draft.nodes[node as usize],
                        key,
                        value,
                    )?;
                }
            }
        }
        self.ends.truncate(outer_ends);
        Ok(())
    }

    fn operand(&mut self, scope: Scope, mut first: Option<Id<'t>>) -> Result<Operand> {
        if first.is_none()
            && matches!(self.token, Token::Keyword(Keyword::Subgraph) | Token::Mark(b'{'))
        {
            return self.subgraph(scope).map(Operand::Subgraph);
        }
        let start = self.ends.len();
        loop {
            let id = first.take().map_or_else(|| self.id("a node"), Ok)?;
            let node = self.draft.node(&id.text, scope.node_defaults)?;
            if scope.subgraph != ROOT && self.memberships.insert((scope.subgraph, node)) {
                self.draft.subgraphs[scope.subgraph].nodes.push(node);
            }
            let mut parts = Vec::new();
            while parts.len() < 2 && self.take_if(Token::Mark(b':'))? {
                parts.push(self.id("a port")?.text);
            }
            self.ends.push((node, (!parts.is_empty()).then(|| parts.join(":"))));
            if !self.take_if(Token::Mark(b','))? {
                return Ok(Operand::Nodes(start, self.ends.len()));
            }
        }
    }

    fn subgraph(&mut self, outer: Scope) -> Result<usize> {
        if outer.depth >= MAX_DEPTH {
            return Err(Problem::TooDeep);
        }
        let name = if self.take_if(Token::Keyword(Keyword::Subgraph))? {
            self.name()?
        } else {
            String::new()
        };
        let (new, subgraphs) = (self.draft.subgraphs.len(), &mut self.draft.subgraphs);
        let subgraph = if name.is_empty() {
            new
        } else {
            *self.named_subgraphs.entry((outer.subgraph, name.clone())).or_insert(new)
        };
        if subgraph == new {
            subgraphs[outer.subgraph].children.push(new);
            subgraphs.push(Subgraph {
                name,
                attributes: subgraphs[outer.subgraph].attributes,
                ..Subgraph::default()
            });
        }
        let mut scope = Scope { subgraph, depth: outer.depth + 1, ..outer };
        for ((is_of_nodes, _), setting) in self.own_defaults.remove(&subgraph).unwrap_or_default() {
            self.set_default(
                &mut scope,
                if is_of_nodes { Keyword::Node } else { Keyword::Edge },
                setting,
            )?;
        }
        self.body(scope)?;
        Ok(subgraph)
    }

    fn set_default(
        &mut self,
        scope: &mut Scope,
        kind: Keyword,
        (key, value): Setting<'t>,
    ) -> Result {
        match kind {
            Keyword::Node => {
                self.check_if_a_name(&key, &value);
                set(&mut self.draft.node_attributes, &mut scope.node_defaults, &key, &value)?;
            }
            Keyword::Edge => {
                set(&mut self.draft.edge_attributes, &mut scope.edge_defaults, &key, &value)?
            }
            _ => {
                if scope.subgraph == ROOT && key.text == "charset" {
                    let is_latin_1 =
                        LATIN_1.iter().any(|label| label.eq_ignore_ascii_case(&value.text));
                    self.draft.declared_encoding = match is_latin_1 {
                        true => Some(WINDOWS_1252),
                        false => {
                            encoding_rs::Encoding::for_label(value.text.replace('-', "").as_bytes())
                                .map(|known| known.output_encoding())
                        }
                    };
                }
                let list = &mut self.draft.subgraphs[scope.subgraph].attributes;
                return set(&mut self.draft.subgraph_attributes, list, &key, &value);
            }
        }
        if scope.subgraph != ROOT && !self.draft.subgraphs[scope.subgraph].name.is_empty() {
            let own = self.own_defaults.entry(scope.subgraph).or_default();
            own.insert((kind == Keyword::Node, key.text.to_string()), (key, value));
        }
        Ok(())
    }

    fn edges(
        &mut self,
        scope: Scope,
        operands: impl Iterator<Item = Operand>,
        settings: &[Setting],
    ) -> Result {
        let (mut shared, mut key) = (scope.edge_defaults, None);
        for (name, value) in settings {
            set(&mut self.draft.edge_attributes, &mut shared, name, value)?;
            if name.text == "key" {
                let next = self.edge_keys.len() as u32;
                key = Some(*self.edge_keys.entry(value.text.to_string()).or_insert(next));
            }
        }
        let (key, mut tails) = (if self.is_strict { Some(0) } else { key }, 0..0);
        for operand in operands {
            let heads = match operand {
                Operand::Nodes(start, end) => start..end,
                Operand::Subgraph(subgraph) => self.list_members(subgraph)?,
            };
            self.draft.check_room(
                0,
                tails.len().saturating_mul(heads.len()).saturating_add(self.repeated_work),
            )?;
            for tail in std::mem::replace(&mut tails, heads.clone()) {
                heads
                    .clone()
                    .try_for_each(|head| self.edge([tail, head], key, shared, settings))?;
            }
        }
        Ok(())
    }

    /// Adds the edge between two places in `ends` with the `shared` attributes or, if it is there already, applies the `settings` to it.
    #[inline]
    fn edge(
        &mut self,
        mut places: [usize; 2],
        key: Option<u32>,
        shared: List,
        settings: &[Setting],
    ) -> Result {
        let (ends, new) = (places.map(|place| self.ends[place].0), self.draft.edges.len());
        let pair = if self.is_directed || ends[0] < ends[1] { ends } else { [ends[1], ends[0]] };
        let number = key.map_or(new, |key| *self.named_edges.entry((pair, key)).or_insert(new));
        if number == new {
            self.draft.add_edge(ends, self.is_directed, shared);
        }
        let (attributes, edge) = (&mut self.draft.edge_attributes, &mut self.draft.edges[number]);
        if number != new {
            self.repeated_work += 1;
            settings
                .iter()
                .try_for_each(|(name, value)| set(attributes, &mut edge.attributes, name, value))?;
            if edge.ends != ends {
                places.reverse();
            }
        }
        for (name, place) in ["tailport", "headport"].into_iter().zip(places) {
            if let Some(port) = &self.ends[place].1 {
                attributes.set_named(&mut edge.attributes, name, port)?;
            }
        }
        Ok(())
    }

    /// Puts the nodes of a subgraph on `ends`, and gives their places.
    fn list_members(&mut self, subgraph: usize) -> Result<std::ops::Range<usize>> {
        let (mut members, mut pending) = (Vec::new(), vec![subgraph]);
        while let Some(next) = pending.pop() {
            let Subgraph { nodes, children, .. } = &self.draft.subgraphs[next];
            members.extend(nodes);
            pending.extend(children);
            self.repeated_work += nodes.len() + children.len();
        }
        self.draft.check_room(0, self.repeated_work)?;
        members.sort_unstable();
        members.dedup();
        let start = self.ends.len();
        self.ends.extend(members.into_iter().map(|node| (node, None)));
        Ok(start..self.ends.len())
    }

    /// Any number of lists in brackets.
    fn settings(&mut self) -> Result<Vec<Setting<'t>>> {
        let mut settings = Vec::new();
        while self.take_if(Token::Mark(b'['))? {
            while !self.take_if(Token::Mark(b']'))? {
                let key = self.id("an attribute or `]`")?;
                self.expect(Token::Mark(b'='), "`=`")?;
                settings.push((key, self.id("a value")?));
                let _is_separated =
                    self.take_if(Token::Mark(b','))? || self.take_if(Token::Mark(b';'))?;
            }
        }
        Ok(settings)
    }

    fn check_if_a_name(&mut self, key: &Id, value: &Id) {
        if NAME_KEYS.contains(&&*key.text) {
            self.draft.check_name(&value.text);
        }
    }

    /// The name of a graph, which may be left out.
    fn name(&mut self) -> Result<String> {
        Ok(if matches!(self.token, Token::Id(_)) {
            self.id("a name")?.text.into_owned()
        } else {
            String::new()
        })
    }

    #[inline]
    fn id(&mut self, what: &str) -> Result<Id<'t>> {
        let Token::Id(id) = std::mem::replace(&mut self.token, Token::End) else {
            return Err(self.expected(what));
        };
        self.take().map(|()| id)
    }

    #[inline]
    fn take(&mut self) -> Result {
        self.token = self.tokens.next()?;
        Ok(())
    }

    #[inline]
    fn take_if(&mut self, token: Token) -> Result<bool> {
        if self.token == token { self.take().map(|()| true) } else { Ok(false) }
    }

    fn expect(&mut self, token: Token, what: &str) -> Result {
        self.take_if(token)?.then_some(()).ok_or_else(|| self.expected(what))
    }

    fn expected(&self, what: &str) -> Problem {
        Problem::expected(what, self.tokens.written())
    }

    fn note_line(&mut self) {
        self.draft.line = self.lines.at(self.tokens.start);
    }
}

fn set(attributes: &mut Attributes, list: &mut List, key: &Id, value: &Id) -> Result {
    attributes.set_named(list, &key.text, &value.text)?;
    if value.is_markup {
        attributes.mark_as_markup(*list);
    }
    Ok(())
}
