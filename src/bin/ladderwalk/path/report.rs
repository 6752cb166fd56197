//! The answer of `ladderwalk path`, for people and as JSON.

use std::io::Write;

use ladderwalk::Path;
use ladderwalk::graph_file::{Format, GraphFile};
use ladderwalk::petgraph::graph::{EdgeIndex, NodeIndex};
use ladderwalk::search::Tree;
use serde::Serialize;

use super::search::{Graph, Want};
use super::sums::{as_json, rounding, shown};
use crate::Outcome;
use crate::graph::direction;
use crate::terminal::{Output, as_text};
use crate::wording::count;

/// Names that are longer than this do not widen a column.
const WIDEST: usize = 40;

pub struct Report<'r> {
    pub file: &'r GraphFile,
    pub graph: &'r Graph<'r>,
    /// `None` for hops.
    pub cost: Option<&'r str>,
    pub is_json: bool,
}

#[derive(Serialize)]
struct Paths<'r> {
    by: &'r str,
    paths: Vec<PathEntry<'r>>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct PathEntry<'r> {
    cost: serde_json::Number,
    nodes: Vec<&'r str>,
    names: Vec<&'r str>,
}

#[derive(Serialize)]
struct Costs<'r> {
    by: &'r str,
    costs: Vec<CostEntry<'r>>,
}

#[derive(Serialize)]
struct CostEntry<'r> {
    node: &'r str,
    name: &'r str,
    cost: Option<serde_json::Number>,
    previous: Option<&'r str>,
}

impl Report<'_> {
    pub fn paths(
        &self,
        stops: &[NodeIndex],
        paths: &[Path<f64>],
        want: Want,
        obstacle: Option<&str>,
        out: &mut Output,
    ) -> Outcome {
        let totals = paths.iter().map(|path| self.totals(path)).collect::<Outcome<Vec<_>>>()?;
        let cost_of = |totals: &[f64]| totals.last().copied().unwrap_or(0.0);
        let notes = Vec::from_iter(
            self.notes_on_drawing(paths).into_iter().chain(obstacle.map(String::from)),
        );
        if self.is_json {
            let entry = |(path, totals): (&Path<f64>, &Vec<f64>)| PathEntry {
                cost: as_json(cost_of(totals)),
                nodes: path.nodes().iter().map(|&node| self.file.id(node)).collect(),
                names: path.nodes().iter().map(|&node| self.graph[node]).collect(),
            };
            return out.json_line(&Paths {
                by: self.by(),
                paths: paths.iter().zip(&totals).map(entry).collect(),
                notes,
            });
        }
        self.write_basis(out)?;
        let (from, to) = (self.name(stops[0]), self.name(stops[stops.len() - 1]));
        if paths.is_empty() {
            let through = if stops.len() > 2 { " through those stops" } else { "" };
            out.headline(format!("There is no path from {from} to {to}{through}."))?;
        }
        for (number, (path, totals)) in (1..).zip(paths.iter().zip(&totals)) {
            let title = match want {
                Want::Cheapest => format!("{from} to {to}"),
                Want::Longest => format!("The longest from {from} to {to}"),
                _ => format!("Path {number} of {}", paths.len()),
            };
            let steps = count(path.edges().len(), "step");
            let size = if self.cost.is_some() {
                format!("cost {}, in {steps}", shown(cost_of(totals)))
            } else {
                steps
            };
            out.headline(format!("{}{title}: {size}", if number > 1 { "\n" } else { "" }))?;
            self.write_steps(path, totals, out)?;
        }
        Ok(notes.iter().try_for_each(|note| writeln!(out, "{note}"))?)
    }

    /// The cheapest first, and then those that cannot be reached.
    pub fn costs(&self, from: NodeIndex, tree: &Tree<f64>, out: &mut Output) -> Outcome {
        let round = rounding(self.graph.raw_edges().iter().map(|edge| edge.weight));
        let cost = |node| Ok((node, tree.cost(node).map(&round).transpose()?));
        let mut costs = self.graph.node_indices().map(cost).collect::<Outcome<Vec<_>>>()?;
        costs.sort_by(|a, b| a.1.unwrap_or(f64::INFINITY).total_cmp(&b.1.unwrap_or(f64::INFINITY)));
        if self.is_json {
            let entry = |&(node, cost): &(NodeIndex, Option<f64>)| CostEntry {
                node: self.file.id(node),
                name: self.graph[node],
                cost: cost.map(as_json),
                previous: tree.parent(node).map(|parent| self.file.id(parent)),
            };
            return out
                .json_line(&Costs { by: self.by(), costs: costs.iter().map(entry).collect() });
        }
        self.write_basis(out)?;
        out.headline(format!(
            "{} reaches {} of {}:",
            self.name(from),
            tree.len(),
            count(costs.len(), "node")
        ))?;
        let rows = costs.iter().map(|&(node, cost)| (cost.map_or("no path".into(), shown), node));
        let width = rows.clone().map(|(cost, _)| cost.len()).max().unwrap_or(0);
        Ok(rows
            .into_iter()
            .try_for_each(|(cost, node)| writeln!(out, "  {cost:>width$}  {}", self.name(node)))?)
    }

    fn by(&self) -> &str {
        self.cost.unwrap_or("hops")
    }

    fn name(&self, node: NodeIndex) -> String {
        as_text(self.graph[node])
    }

    fn write_basis(&self, out: &mut Output) -> Outcome {
        Ok(writeln!(out, "By {}; {}.", as_text(self.by()), direction(self.file))?)
    }

    /// The cost so far after each step.
    fn totals(&self, path: &Path<f64>) -> Outcome<Vec<f64>> {
        let costs = || path.edges().iter().map(|&edge| self.graph[edge]);
        let (round, mut sum) = (rounding(costs()), 0.0);
        costs()
            .map(|cost| {
                sum += cost;
                round(sum)
            })
            .collect()
    }

    fn write_steps(&self, path: &Path<f64>, totals: &[f64], out: &mut Output) -> Outcome {
        let row = |(step, &total): (usize, &f64)| {
            let [from, to] = [step, step + 1].map(|place| self.name(path.nodes()[place]));
            [from, to, shown(self.graph[path.edges()[step]]), shown(total)]
        };
        let rows = Vec::from_iter(totals.iter().enumerate().map(row));
        let width = |column: usize| {
            rows.iter().map(|row| row[column].chars().count().min(WIDEST)).max().unwrap_or(0)
        };
        let [a, b, c, d] = [0, 1, 2, 3].map(width);
        for [from, to, cost, total] in &rows {
            match self.cost {
                Some(_) => writeln!(out, "  {from:a$} -> {to:b$}  {cost:>c$}  (total {total:>d$})"),
                None => writeln!(out, "  {from:a$} -> {to}"),
            }?;
        }
        Ok(())
    }

    /// A sentence for each edge of the paths that a picture of the DOT file would not show as it is taken.
    fn notes_on_drawing(&self, paths: &[Path<f64>]) -> Vec<String> {
        if self.file.format() != Format::Dot {
            return Vec::new();
        }
        let [styles, colours, arrows] =
            ["style", "color", "dir"].map(|attribute| self.file.edge_values(attribute));
        let mut edges = Vec::from_iter(paths.iter().flat_map(Path::edges));
        edges.sort_unstable();
        edges.dedup();
        let note = |&edge: &EdgeIndex| {
            let ((from, to), index) = (self.graph.edge_endpoints(edge)?, edge.index());
            let is_invisible = styles[index].is_some_and(|style| style.contains("invis"))
                || colours[index]
                    .is_some_and(|colour| ["invis", "transparent", "none"].contains(&colour));
            let against = if index < self.file.edge_count() { "back" } else { "forward" };
            let how = match (is_invisible, arrows[index] == Some(against)) {
                (true, _) => "is invisible in the file's picture".to_owned(),
                (_, true) => format!("is drawn with its arrow the other way (dir={against})"),
                _ => return None,
            };
            Some(format!("The edge from {} to {} {how}.", self.name(from), self.name(to)))
        };
        edges.into_iter().filter_map(note).collect()
    }
}
