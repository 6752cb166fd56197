//! All that the page says of a game, under the keys that `web/game.js` describes.
//!
//! The page numbers moves state by state, in the order in which the rules gave them.

use super::ExplorerError;
use super::json::Object;
use super::layout::{SPACING, lay_out};
use super::solution::Solution;
use crate::dot::numbers::{figure, rounded};
use crate::dot::palette;
use crate::game::breadth_first::{Flood, UNREACHED};
use crate::game::solver::components;
use crate::game::{Game, Inspection, Turn};

const NONE: u32 = u32::MAX;
const SHADES: u32 = 64;

/// The edges in the order of the page's moves.
pub(super) fn in_order<S, M>(game: &Game<S, M>) -> impl Iterator<Item = usize> {
    (0..game.graph().node_count() as u32).flat_map(|state| game.edge_span(state).rev())
}

struct Facts<'a, S, M> {
    game: &'a Game<S, M>,
    made: Flood,
    found: Inspection,
    solution: Option<&'a Solution>,
}

pub(super) fn write<S, M>(
    game: &Game<S, M>,
    solution: Option<&Solution>,
    positions: Option<Vec<(f64, f64)>>,
    json: &mut Object,
) -> Result<(), ExplorerError> {
    let facts = Facts { game, made: game.moves_made(), found: game.inspect(), solution };
    let is_one_way = facts.write_stages(json);
    let (layout, places) = lay_out(game, &facts.made, is_one_way, positions);
    json.plain("layout", format_args!("\"{layout}\""));
    json.plain("spacing", SPACING);
    json.numbers("x", places.iter().map(|place| place[0].round() as i64));
    json.numbers("y", places.iter().map(|place| place[1].round() as i64));
    let jumps = game.board_shape.iter().flat_map(|shape| {
        shape
            .jumps
            .iter()
            .flat_map(|&(from, to)| [from, to].map(|square| square - shape.first_square))
    });
    json.numbers("jumps", jumps);
    json.texts(
        "shades",
        (0..SHADES).map(|shade| palette::distance(f64::from(shade) / f64::from(SHADES - 1))),
    )?;
    facts.write_moves(json);
    facts.write_summary(json)?;
    solution.map_or(Ok(()), |solution| facts.write_solution(solution, json))
}

impl<S, M> Facts<'_, S, M> {
    fn states(&self) -> std::ops::Range<u32> {
        0..self.found.node_count() as u32
    }

    fn left(&self, state: u32) -> u32 {
        self.found.moves_left(state.into()).map_or(UNREACHED, |left| left as u32)
    }

    fn target(&self, edge: usize) -> u32 {
        self.game.targets.items()[edge]
    }

    fn source(&self, edge: usize) -> u32 {
        self.game.graph().raw_edges()[edge].source().index() as u32
    }

    /// The page's number for an edge.
    fn move_of(&self, edge: usize) -> u32 {
        let span = self.game.edge_span(self.source(edge));
        (span.start + span.end - 1 - edge) as u32
    }

    /// 0 if a move leads closer to a goal, 1 if it does not, 2 if it is fatal, and 3 if the game is already won or lost.
    fn verdict(&self, edge: usize) -> u8 {
        match (self.left(self.source(edge)), self.left(self.target(edge))) {
            (0 | UNREACHED, _) => 3,
            (_, UNREACHED) => 2,
            (before, after) => u8::from(after >= before),
        }
    }

    /// The move that was chosen for a state or, in a puzzle, one that leads closer. For chance, it is the likeliest that does.
    fn best_edge(&self, state: u32) -> Option<usize> {
        let edges = self.game.edge_span(state);
        let Some(solution) = self.solution else {
            return edges.rev().find(|&edge| self.verdict(edge) == 0);
        };
        if solution.turns[state as usize] != Some(Turn::Chance) {
            return Some(solution.choices[state as usize]?.index());
        }
        let merit = |edge: usize| (self.verdict(edge) == 0, solution.chances[edge].to_bits());
        edges.filter(|&edge| solution.chances[edge] > 0.0).max_by_key(|&edge| merit(edge))
    }

    fn write_moves(&self, json: &mut Object) {
        let mut last_moves = vec![NONE; self.found.node_count()];
        for edge in self.made.order.iter().flat_map(|&state| self.game.edge_span(state).rev()) {
            let next = self.target(edge) as usize;
            if last_moves[next] == NONE && next != self.game.start().index() {
                last_moves[next] = self.move_of(edge);
            }
        }
        json.plain("start", self.game.start().index());
        json.numbers(
            "firstMoves",
            self.states()
                .map(|state| self.game.edge_span(state).start)
                .chain([self.found.edge_count()]),
        );
        json.numbers("targets", in_order(self.game).map(|edge| self.target(edge)));
        json.plain(
            "verdicts",
            format_args!(
                "\"{}\"",
                String::from_iter(
                    in_order(self.game).map(|edge| char::from(b'0' + self.verdict(edge)))
                )
            ),
        );
        json.indices("movesLeft", self.states().map(|state| self.left(state)));
        json.indices("movesMade", self.made.distances.iter().copied());
        json.indices("lastMoves", last_moves);
        json.indices(
            "bestMoves",
            self.states()
                .map(|state| self.best_edge(state).map_or(NONE, |edge| self.move_of(edge))),
        );
    }

    /// Numbers the stages in the order in which play can first reach them. Says whether the game is one-way: whether no
    /// state can be come back to.
    fn write_stages(&self, json: &mut Object) -> bool {
        let onward = |state| self.game.targets.row(state).iter().copied();
        let parts =
            components(self.found.node_count(), self.made.order.iter().copied().take(1), onward)
                .rows;
        let mut part_of = vec![NONE; self.found.node_count()];
        parts.iter().for_each(|(part, state)| part_of[state as usize] = part);
        let (mut stages, mut sizes, mut entries) =
            (vec![NONE; part_of.len()], Vec::new(), Vec::new());
        for &state in self.made.order.iter().filter(|&&state| self.left(state) != UNREACHED) {
            if stages[state as usize] == NONE {
                let members = parts.row(part_of[state as usize]);
                members.iter().for_each(|&member| stages[member as usize] = sizes.len() as u32);
                sizes.push(members.len());
                entries.extend((members.len() > 1).then_some(state));
            }
        }
        json.indices("stages", stages);
        json.numbers("stageSizes", sizes);
        json.numbers("stageEntries", entries);
        parts.row_count() == self.made.order.len()
    }

    fn write_summary(&self, json: &mut Object) -> Result<(), ExplorerError> {
        let summary = self.found.to_string();
        json.texts("summary", summary.lines().take_while(|line| !line.is_empty()))?;
        json.numbers("byMovesLeft", &self.found.by_moves_left);
        json.numbers("needed", self.found.needed().iter().map(|node| node.index()));
        json.numbers("hardest", self.found.hardest().iter().map(|node| node.index()));
        // Both of these lists have first what play can come to soonest.
        let made = |state: u32| self.made.distances[state as usize];
        let mut fatal = Vec::from_iter(self.found.fatal_moves().iter().map(|edge| edge.index()));
        fatal.sort_by_key(|&edge| (made(self.source(edge)), self.move_of(edge)));
        json.numbers("fatalMoves", fatal.into_iter().map(|edge| self.move_of(edge)));
        json.numbers("goals", self.made.order.iter().filter(|&&state| self.left(state) == 0));
        Ok(())
    }

    fn write_solution(&self, solution: &Solution, json: &mut Object) -> Result<(), ExplorerError> {
        let turn = |turn: &Option<Turn>| match turn {
            Some(Turn::Player) => 'p',
            Some(Turn::Opponent) => 'o',
            Some(Turn::Chance) => 'c',
            None => '-',
        };
        json.plain(
            "turns",
            format_args!("\"{}\"", String::from_iter(solution.turns.iter().map(turn))),
        );
        json.plain("isMinimax", solution.is_minimax);
        json.repeated_texts("values", solution.words.iter().cloned())?;

        let values = || solution.values.iter().flatten().copied();
        let (least, most) = if solution.is_minimax {
            (-1.0, 1.0)
        } else {
            (values().fold(f64::MAX, f64::min), values().fold(f64::MIN, f64::max))
        };
        let share = |value: f64| {
            if most > least {
                (value / 2.0 - least / 2.0) / (most / 2.0 - least / 2.0)
            } else {
                0.5
            }
        };
        json.indices(
            "valueShades",
            solution.values.iter().map(|value| {
                value.map_or(NONE, |value| (share(value) * f64::from(SHADES - 1)).round() as u32)
            }),
        );
        json.texts("valueRange", [least, most].into_iter().filter(|_| least <= most).map(rounded))?;

        let is_chance = |edge| solution.turns[self.source(edge) as usize] == Some(Turn::Chance);
        let chance =
            |edge| if is_chance(edge) { figure(solution.chances[edge]) } else { String::new() };
        json.repeated_texts("chances", in_order(self.game).map(chance))?;
        let stays = || {
            solution
                .stays
                .chunk_by(|a, b| a.0 == b.0)
                .filter(|throws| solution.turns[throws[0].0 as usize] == Some(Turn::Chance))
        };
        json.numbers("stayStates", stays().map(|throws| throws[0].0));
        json.texts(
            "stayChances",
            stays().map(|throws| figure(throws.iter().map(|throw| throw.1).sum())),
        )
    }
}
