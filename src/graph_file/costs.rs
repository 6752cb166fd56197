//! Which of the numbers on the edges is the cost, and the graph that has it. No guess may change an answer.

use petgraph::graph::{DiGraph, NodeIndex};

use super::error::{Problem, ReadError, quoted};
use super::numbers::{Mark, is_number, is_rounded, parse};
use super::syntax::is_unnamed_column;
use super::{Format, GraphFile};

const COST_NAMES: [&str; 5] = ["cost", "weight", "length", "len", "distance"];
const ID_NAMES: [&str; 8] = ["id", "key", "osmid", "fid", "gid", "index", "#", "unnamed: 0"];

/// Graphviz's attributes of edges that may hold a number, but for its labels, `len` and `weight`.
const DRAWING_NAMES: &str = "arrowsize class color comment constraint decorate fillcolor fontcolor fontname fontsize head_lp \
    headclip headport height labelangle labeldistance labelfloat labelfontcolor labelfontsize layer lp minlen nojustify penwidth pos \
    samehead sametail showboxes tail_lp tailclip tailport tooltip edgetooltip headtooltip labeltooltip tailtooltip width xlp";

impl GraphFile {
    /// The names of the numbers that the edges carry. Ids and Graphviz's drawing attributes are not among them.
    pub fn numbers(&self) -> Vec<&str> {
        let attributes = &self.draft.edge_attributes;
        // By key, how many more of its values are numbers than are not.
        let mut leads = vec![None::<i64>; attributes.keys.len()];
        let is_named =
            Vec::from_iter(attributes.keys.iter().map(|(_, name)| is_named_as_a_cost(name)));
        let values = attributes.used_by(self.draft.edges.iter().map(|edge| edge.attributes));
        for (key, value) in values.filter(|(_, value)| !value.is_empty()) {
            *leads[key as usize].get_or_insert(0) +=
                if is_named[key as usize] || is_number(value) { 1 } else { -1 };
        }
        let is_drawing = |name| {
            self.format() == Format::Dot
                && DRAWING_NAMES.split_whitespace().any(|known| known == name)
        };
        let numbers = attributes
            .keys
            .iter()
            .filter(|&(key, _)| leads[key as usize].is_some_and(|lead| lead >= 0));
        numbers.map(|(_, name)| name).filter(|&name| !is_id(name) && !is_drawing(name)).collect()
    }

    /// The name of the cost that [`graph`](Self::graph) uses, or `None` if the edges carry no numbers, so that it counts hops.
    ///
    /// # Errors
    ///
    /// [`Problem::UnclearCost`], unless the edges carry just one kind of number, and that has no name or is named `cost`,
    /// `weight`, `length`, `len` or `distance`. DOT's `weight` does not count, since there heavier may mean shorter.
    pub fn cost_name(&self) -> Result<Option<&str>, ReadError> {
        match self.numbers()[..] {
            [] => Ok(None),
            [only]
                if is_named_as_a_cost(only)
                    && !(self.format() == Format::Dot && only.eq_ignore_ascii_case("weight")) =>
            {
                Ok(Some(only))
            }
            ref choices => Err(Problem::UnclearCost(owned(choices)).at(&self.source, None)),
        }
    }

    /// A plain petgraph graph, with the nodes' [names](Self::name), and the costs that [`cost_name`](Self::cost_name) names.
    ///
    /// The file's edges come first, in its order. Each that leads both ways is then added again, turned round.
    pub fn graph(&self) -> Result<DiGraph<&str, f64>, ReadError> {
        self.cost_name()?.map_or_else(|| Ok(self.graph_by_hops()), |name| self.graph_by(name))
    }

    /// The same, where each edge costs 1.
    pub fn graph_by_hops(&self) -> DiGraph<&str, f64> {
        self.graph_with(|_| 1.0)
    }

    /// The same, with this attribute as the cost. Every edge must have it.
    ///
    /// Decimal commas are read, and so are marks between thousands, if some cost shows which is which. A whole number that a
    /// float would round is refused.
    ///
    /// ```
    /// # use ladderwalk::graph_file::GraphFile;
    /// let file: GraphFile = "from;to;km;minutes\nBath;Wells;33,5;48".parse()?;
    /// assert_eq!(file.numbers(), ["km", "minutes"]);
    /// assert!(file.graph().is_err());
    /// assert_eq!(Vec::from_iter(file.graph_by("km")?.edge_weights()), [&33.5]);
    /// # Ok::<(), ladderwalk::graph_file::ReadError>(())
    /// ```
    pub fn graph_by(&self, attribute: &str) -> Result<DiGraph<&str, f64>, ReadError> {
        let keys = &self.draft.edge_attributes.keys;
        let in_any_case = || {
            keys.iter()
                .find(|(_, key)| key.to_lowercase() == attribute.to_lowercase())
                .map(|(key, _)| key)
        };
        let Some(key) = keys.find(attribute).or_else(in_any_case) else {
            let problem = Problem::UnknownCost {
                name: attribute.to_owned(),
                choices: owned(&self.numbers()),
            };
            return Err(problem.at(&self.source, None));
        };
        let costs = self.costs(keys.get(key))?;
        Ok(self.graph_with(|edge| costs[edge]))
    }

    fn graph_with(&self, cost: impl Fn(usize) -> f64) -> DiGraph<&str, f64> {
        let mut graph =
            DiGraph::with_capacity(self.node_count(), 2 * self.edge_count() - self.one_way_count());
        (0..self.node_count()).for_each(|node| _ = graph.add_node(self.name(NodeIndex::new(node))));
        self.arcs()
            .for_each(|(edge, [from, to])| _ = graph.add_edge(from.into(), to.into(), cost(edge)));
        graph
    }

    /// By edge of the file.
    fn costs(&self, name: &str) -> Result<Vec<f64>, ReadError> {
        let (edges, value) = (&self.draft.edges, self.draft.edge_attributes.column(name));
        let text = |edge: usize| value(edges[edge].attributes).unwrap_or_default();
        let refuse = |edge: usize, reason: String| {
            let ends = edges[edge].ends.map(|node| self.name(node.into()).to_owned());
            Err(Problem::BadCost { name: name.to_owned(), ends, reason }
                .at(&self.source, Some(edges[edge].line)))
        };
        // A failure is the first edge that cannot be read.
        let read = |mark| {
            Result::<Vec<_>, _>::from_iter(
                (0..edges.len()).map(|edge| parse(text(edge), mark).ok_or(edge)),
            )
        };
        let with_comma = (0..edges.len()).find(|&edge| text(edge).contains(','));
        let (costs, mark) = match (
            read(Mark::Point),
            with_comma.map(|edge| (edge, read(Mark::Comma))),
        ) {
            (Ok(_), Some((edge, Ok(_)))) => {
                let advice = "where the comma may mark decimals or thousands; write the costs with a decimal point and no commas";
                return refuse(edge, format!("is {}, {advice}", quoted(text(edge))));
            }
            (Ok(costs), _) => (costs, Mark::Point),
            (_, Some((_, Ok(costs)))) => (costs, Mark::Comma),
            (Err(by_point), by_comma) => {
                let edge = by_point.max(by_comma.and_then(|(_, costs)| costs.err()).unwrap_or(0));
                return refuse(
                    edge,
                    match text(edge) {
                        "" => "is missing".into(),
                        text if is_number(text) => format!(
                            "is {}, but an earlier one marks its decimals otherwise",
                            quoted(text)
                        ),
                        text => format!("is {}, which is not a finite number", quoted(text)),
                    },
                );
            }
        };
        match (0..edges.len())
            .find(|&edge| costs[edge].abs() > 1e15 && is_rounded(text(edge), mark))
        {
            Some(edge) => refuse(
                edge,
                format!(
                    "is {}, which is too large to keep exact; use a larger unit",
                    quoted(text(edge))
                ),
            ),
            None => Ok(costs),
        }
    }
}

fn is_named_as_a_cost(name: &str) -> bool {
    COST_NAMES.iter().any(|known| known.eq_ignore_ascii_case(name)) || is_unnamed_column(name)
}

fn is_id(name: &str) -> bool {
    let lower = name.to_lowercase();
    ID_NAMES.contains(&&lower[..])
        || ["_id", " id", "-id"].iter().any(|ending| lower.ends_with(ending))
        || name
            .strip_suffix("Id")
            .or(name.strip_suffix("ID"))
            .is_some_and(|stem| stem.ends_with(char::is_lowercase))
}

fn owned(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.to_owned()).collect()
}
