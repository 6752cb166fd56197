//! The picture of a game by its stages: the parts within which every move can be undone.

use std::collections::HashMap;
use std::fmt::Debug;

use petgraph::graph::{DiGraph, NodeIndex};

use super::states::{MARKS, look_of_state};
use crate::dot::figure::Id;
use crate::dot::numbers::{count, range};
use crate::dot::palette::FONT;
use crate::dot::states::{Printable, debug_label};
use crate::dot::{Attrs, Dot, layered};
use crate::game::Game;
use crate::game::breadth_first::UNREACHED;
use crate::game::solver::components;

/// With more stages than this, they are merged by their moves left, into no more than `MOST_MERGED` nodes.
const MOST_STAGES: usize = 40;
const MOST_MERGED: usize = 16;
/// The colour of the moves into the traps.
const FATAL: &str = "#EDBB93";

/// The most names on an arrow.
const MOST_NAMES: usize = 3;

/// How to print a state and a move.
type Texts<S, M> = (fn(&S) -> String, fn(&M) -> String);

/// The names of an arrow's moves if they are few, and otherwise their number.
fn name_arrow(names: &[String], moves: usize) -> String {
    match names.len() {
        1..=MOST_NAMES => {
            names.join(if names.iter().all(|name| name.chars().count() < 4) { " " } else { "\n" })
        }
        _ => count(moves, "move"),
    }
}

/// States that are drawn as one node.
#[derive(Clone, Copy)]
struct Group {
    /// The first that play can reach, which stands for them all.
    first: Option<u32>,
    states: usize,
    stages: usize,
    /// The least and the greatest of its stages' fewest moves left.
    moves_left: [u32; 2],
    level: u32,
}

impl Group {
    const EMPTY: Self =
        Self { first: None, states: 0, stages: 0, moves_left: [UNREACHED, 0], level: 0 };

    fn label(&self) -> String {
        let [least, greatest] = self.moves_left;
        let stages = if self.stages > 1 && self.stages < self.states {
            format!(" in {} stages", self.stages)
        } else {
            String::new()
        };
        match (least, greatest) {
            (UNREACHED, _) => count(self.states, "trap"),
            (0, 0) => format!("{}{stages}\nwith a goal", count(self.states, "state")),
            _ => format!(
                "{}{stages}\n{} left",
                count(self.states, "state"),
                count(range(least as usize, greatest as usize), "move")
            ),
        }
    }
}

impl<S, M> Game<S, M> {
    /// A picture for a game whose moves cannot all be undone, at any size. A node is a stage: a strongly
    /// connected component that can still be won, with its size and its fewest moves left. All the traps are one
    /// node. Past 40 stages, they are merged by their moves left. It takes linear time.
    ///
    /// Restyle it as any other [`Dot`]. A node is highlighted if one of its states is, and takes the
    /// attributes of the first state in it that play reaches. So does an edge, by its moves.
    ///
    /// ```
    /// # use ladderwalk::game::Game;
    /// // Walk round a ring of five rooms. From room 2 a slide leads to the exit.
    /// let moves = |&room: &u8| [(room < 5).then_some((room + 1) % 5), (room == 2).then_some(9)];
    /// let game = Game::from_fn(0, |room| moves(room).into_iter().flatten().map(|to| ((), to)), |&room| room == 9, 10)?;
    /// let dot = game.stages().highlight(&game.solve().unwrap()).to_string();
    /// assert!(dot.contains("5 states") && dot.matches(" -> ").count() == 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stages(&self) -> Dot<'_, &DiGraph<S, M>> {
        self.stages_with(None)
    }

    /// [`stages`](Self::stages), in which each stage shows the first of its states that play reaches, and each
    /// arrow names its moves.
    ///
    /// ```
    /// # use ladderwalk::game::Game;
    /// let moves = |&room: &&str| match room {
    ///     "hall" => vec![("go down", "cellar"), ("unlock the vault", "vault")],
    ///     "cellar" => vec![("go up", "hall")],
    ///     _ => vec![],
    /// };
    /// let game = Game::from_fn("hall", moves, |&room| room == "vault", 10)?;
    /// assert!(game.labelled_stages().to_string().contains("unlock the vault"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn labelled_stages(&self) -> Dot<'_, &DiGraph<S, M>>
    where
        S: Printable,
        M: Printable,
    {
        self.stages_with(Some((S::to_string, M::to_string)))
    }

    /// The same as [`labelled_stages`](Self::labelled_stages), for states or moves that are only `Debug`.
    pub fn labelled_stages_debug(&self) -> Dot<'_, &DiGraph<S, M>>
    where
        S: Debug,
        M: Debug,
    {
        self.stages_with(Some((debug_label, debug_label)))
    }

    fn stages_with(&self, texts: Option<Texts<S, M>>) -> Dot<'_, &DiGraph<S, M>> {
        let (groups, group_of, is_merged) = self.group_by_stage();
        let drawn_as =
            Vec::from_iter(group_of.iter().map(|group| groups[(*group)? as usize].first));
        let by_first =
            Vec::from_iter(groups.iter().filter_map(|group| Some((group.first? as usize, *group))));
        let stages = by_first.iter().map(|known| known.1.stages).sum::<usize>();
        let is_one_stage =
            stages == 1 && by_first.iter().any(|known| known.1.stages == 1 && known.1.states > 1);
        let group = move |index: usize| {
            by_first.iter().find(|known| known.0 == index).map_or(Group::EMPTY, |known| known.1)
        };
        let group_of_node = group.clone();
        let look = move |node: NodeIndex| {
            let group = group_of_node(node.index());
            let attrs = look_of_state(group.moves_left[0], node == self.start());
            match texts.map(|(state, _)| state(&self.graph()[node])).filter(|text| !text.is_empty())
            {
                Some(state) => (attrs.label(state), Some(format!(" \n{}", group.label()))),
                None => (attrs.label(group.label()).set("fontname", FONT), None),
            }
        };
        let names =
            texts.map_or_else(HashMap::new, |(_, name)| self.names_of_moves(&drawn_as, name));
        let kind = match () {
            () if is_merged => {
                "A box holds all the stages that are about as many moves from a goal."
            }
            () if is_one_stage => {
                "The game is one stage: every move can be undone, unless it loses.\nIts landscape() shows more of it."
            }
            () => {
                "A box is a stage, with its fewest moves left. Within it, every move can be undone."
            }
        };
        let shown = if texts.is_some() {
            "\nIt shows the first of its states that play can reach."
        } else {
            ""
        };
        Dot::of_states(self.graph(), |_| String::new(), |_| String::new())
            .layer(look, |_| (Attrs::new(), None))
            .key(&format!("{kind}{shown}\n{MARKS}"))
            .grouped(drawn_as)
            .arranged(move |figure, _| {
                for edge in &mut figure.edges {
                    let [Id::Node(from), Id::Node(to)] = edge.ends else { continue };
                    if edge.attrs.plain_label().is_none() {
                        let label = name_arrow(
                            names.get(&(from, to)).map_or(&[], Vec::as_slice),
                            edge.count,
                        );
                        edge.attrs =
                            std::mem::take(&mut edge.attrs).label(label).with_padded_label();
                    }
                    if group(to).moves_left[0] == UNREACHED {
                        edge.attrs.put_unless_set("color", FATAL);
                        edge.attrs.put_unless_set("weight", 0);
                    }
                }
                layered::lay_out(figure, |index| group(index).level);
            })
    }

    /// By the two nodes that are drawn, the names of the moves between them, up to one more than are shown.
    fn names_of_moves(
        &self,
        drawn_as: &[Option<u32>],
        name: fn(&M) -> String,
    ) -> HashMap<(usize, usize), Vec<String>> {
        let mut names = HashMap::<_, Vec<_>>::new();
        for edge in self.graph().raw_edges() {
            let ends = drawn_as[edge.source().index()].zip(drawn_as[edge.target().index()]);
            let Some((from, to)) = ends.filter(|(from, to)| from != to) else { continue };
            let known = names.entry((from as usize, to as usize)).or_default();
            let new = (known.len() <= MOST_NAMES).then(|| name(&edge.weight));
            known.extend(new.filter(|name| !name.is_empty() && !known.contains(name)));
        }
        names
    }

    /// The groups, of which the last is the traps; by state, its group; and whether stages were merged.
    fn group_by_stage(&self) -> (Vec<Group>, Vec<Option<u32>>, bool) {
        let (made, left) = (self.moves_made(), self.moves_left());
        let can_win = |state: &u32| left[*state as usize] != UNREACHED;
        let onward = |state| self.targets.row(state).iter().copied().filter(can_win);
        let stages =
            components(left.len(), made.order.iter().copied().take(1).filter(can_win), onward).rows;
        let fewest = |stage: u32| {
            stages.row(stage).iter().map(|&state| left[state as usize]).min().unwrap_or(0)
        };
        let fewest = Vec::from_iter((0..stages.row_count() as u32).map(fewest));
        let (is_merged, most) =
            (fewest.len() > MOST_STAGES, fewest.iter().copied().max().unwrap_or(0));
        // When stages are merged, those with a goal are a group of their own.
        let width = most.div_ceil(MOST_MERGED as u32 - 1).max(1);
        let traps = if is_merged { most.div_ceil(width) + 1 } else { fewest.len() as u32 };
        let (mut groups, mut group_of) =
            (vec![Group::EMPTY; traps as usize + 1], vec![None; left.len()]);
        for (stage, &fewest) in (0..).zip(&fewest) {
            let number = if is_merged { fewest.div_ceil(width) } else { stage };
            let group = &mut groups[number as usize];
            group.stages += 1;
            group.moves_left = [group.moves_left[0].min(fewest), group.moves_left[1].max(fewest)];
            group.level = if is_merged { traps - 1 - number } else { 0 };
            stages.row(stage).iter().for_each(|&state| group_of[state as usize] = Some(number));
        }
        for &state in &made.order {
            let group = &mut groups[*group_of[state as usize].get_or_insert(traps) as usize];
            (group.first, group.states) = (group.first.or(Some(state)), group.states + 1);
        }
        // Each stage comes after all that it leads to, so backwards this finds the longest way down to each.
        for stage in (0..traps).rev().filter(|_| !is_merged) {
            let below = stages
                .row(stage)
                .iter()
                .flat_map(|&state| onward(state))
                .filter_map(|next| group_of[next as usize]);
            for next in below.filter(|&next| next != stage) {
                groups[next as usize].level =
                    groups[next as usize].level.max(groups[stage as usize].level + 1);
            }
        }
        groups[traps as usize].level =
            groups.iter().map(|group| group.level + 1).max().unwrap_or(0);
        (groups, group_of, is_merged)
    }
}
