//! Best play, beside the value iteration that people write for themselves.

use std::io::Write;

use ladderwalk::game::{Game, Turn};
use ladderwalk::petgraph::graph::EdgeReference;
use ladderwalk::petgraph::visit::EdgeRef;
use ladderwalk_bench::models::{self, Floor, Model, is_drawn};

use crate::race::Team::{Graph, Peer};
use crate::race::{Race, median, show, time};

#[path = "../../examples/games/pig.rs"]
mod pig;
use pig::Pig;

/// Value iteration gives up after looking at this many outcomes.
const PATIENCE: usize = 2_000_000_000;

/// A game as flat arrays of states, actions and outcomes. A node of chance that follows a choice is
/// that choice's action.
struct Flat {
    /// By state, whether high values are wanted there, and where its actions end.
    states: Vec<(bool, u32)>,
    /// By action, its mean cost, and where its outcomes end.
    actions: Vec<(f64, u32)>,
    outcomes: Vec<(u32, f64)>,
    goals: Vec<usize>,
    is_chance_sought: bool,
}

impl Flat {
    /// Each choice must lead to chance or to another choice, and chance never to chance.
    fn new<S, M>(
        game: &Game<S, M>,
        turn: impl Fn(&S) -> Turn,
        chance_and_cost: impl Fn(EdgeReference<M>) -> (f64, f64),
        is_chance_sought: bool,
    ) -> Self {
        let graph = game.graph();
        let nodes =
            Vec::from_iter(graph.node_indices().filter(|&node| turn(&graph[node]) != Turn::Chance));
        let number = |node| nodes.binary_search(&node).expect("a state");
        let goals = game.goals().iter().map(|&goal| number(goal)).collect();
        let (mut states, mut actions, mut outcomes) = (Vec::new(), Vec::new(), Vec::new());
        for &node in &nodes {
            for next in graph.neighbors(node) {
                let mut mean_cost = 0.0;
                if turn(&graph[next]) == Turn::Chance {
                    for edge in graph.edges(next) {
                        let (chance, cost) = chance_and_cost(edge);
                        outcomes.push((number(edge.target()) as u32, chance));
                        mean_cost += if is_chance_sought { 0.0 } else { chance * cost };
                    }
                } else {
                    outcomes.push((number(next) as u32, 1.0));
                }
                actions.push((mean_cost, outcomes.len() as u32));
            }
            states.push((
                (turn(&graph[node]) == Turn::Player) == is_chance_sought,
                actions.len() as u32,
            ));
        }
        Self { states, actions, outcomes, goals, is_chance_sought }
    }

    fn of_model(model: &Model, is_chance_sought: bool) -> Self {
        let turn = |node: &(u32, Option<u32>)| node.1.map_or(Turn::Player, |_| Turn::Chance);
        Self::new(
            model.game(),
            turn,
            |e| (e.weight().probability(), e.weight().amount()),
            is_chance_sought,
        )
    }

    fn actions_of(&self, state: usize) -> std::ops::Range<usize> {
        state.checked_sub(1).map_or(0, |before| self.states[before].1 as usize)
            ..self.states[state].1 as usize
    }

    fn outcomes_of(&self, action: usize) -> &[(u32, f64)] {
        let start = action.checked_sub(1).map_or(0, |before| self.actions[before].1 as usize);
        &self.outcomes[start..self.actions[action].1 as usize]
    }

    /// Sweeps in place, the last states first, until the start's value is as accurate as ours. It is
    /// told that value, which no real caller would be.
    fn value_iteration(&self, truth: f64) -> Option<f64> {
        let mut values = vec![0.0; self.states.len()];
        self.goals.iter().for_each(|&goal| values[goal] = f64::from(self.is_chance_sought));
        for _ in 0..PATIENCE / self.outcomes.len() {
            for state in (0..values.len()).rev() {
                let worths = self.actions_of(state).map(|action| {
                    let outcomes = self.outcomes_of(action).iter();
                    outcomes.fold(self.actions[action].0, |sum, &(to, chance)| {
                        sum + chance * values[to as usize]
                    })
                });
                let wants_high = self.states[state].0;
                let best = worths.reduce(|a, b| if (a > b) == wants_high { a } else { b });
                values[state] = best.unwrap_or(values[state]);
            }
            if (values[0] - truth).abs() <= 9e-10 * truth {
                return Some(values[0]);
            }
        }
        None
    }

    /// Writes the model in Storm's explicit format, for `storm.py`.
    fn write(
        &self,
        title: &str,
        value: f64,
        seconds: f64,
        path: &std::path::Path,
    ) -> std::io::Result<()> {
        let out = &mut std::io::BufWriter::new(std::fs::File::create(path)?);
        let question = if self.is_chance_sought { "Pmax" } else { "Rmin" };
        writeln!(
            out,
            "// {title}|{question}|{value}|{seconds}\n@type: MDP\n@parameters\n\n@reward_models\ncost"
        )?;
        let choices: usize =
            (0..self.states.len()).map(|state| self.actions_of(state).len().max(1)).sum();
        writeln!(out, "@nr_states\n{}\n@nr_choices\n{choices}\n@model", self.states.len())?;
        for state in 0..self.states.len() {
            let goal = if self.goals.binary_search(&state).is_ok() { " goal" } else { "" };
            writeln!(out, "state {state} [0]{}{goal}", if state == 0 { " init" } else { "" })?;
            if self.actions_of(state).is_empty() {
                writeln!(out, "\taction 0 [0]\n\t\t{state} : 1")?;
            }
            for (number, action) in self.actions_of(state).enumerate() {
                writeln!(out, "\taction {number} [{}]", self.actions[action].0)?;
                let mut merged = std::collections::BTreeMap::new();
                self.outcomes_of(action)
                    .iter()
                    .for_each(|&(to, chance)| *merged.entry(to).or_insert(0.0) += chance);
                merged.iter().try_for_each(|(to, chance)| writeln!(out, "\t\t{to} : {chance}"))?;
            }
        }
        out.flush()
    }
}

/// Each model with its title, and whether it is the chance of a win that is sought.
fn each_model(mut visit: impl FnMut(&str, &Model, bool)) {
    for (side, dimensions) in [(100, 2), (200, 2), (300, 2), (20, 3), (30, 3)] {
        let power = if dimensions == 2 { '²' } else { '³' };
        visit(
            &format!("Slippery floor, {side}{power}"),
            &Floor::new(side, dimensions).model(),
            false,
        );
    }
    let half_free = Floor { cost: |cell| is_drawn(cell, 2, 1).into(), ..Floor::new(100, 2) };
    visit("Floor with half of the cells free, 100²", &half_free.model(), false);
    for (side, straight, name) in
        [(40, 0.8, "Floor"), (100, 0.8, "Floor"), (100, 1.0 / 3.0, "Frozen lake")]
    {
        let floor = Floor { holes: Some(1), straight, ..Floor::new(side, 2) };
        visit(&format!("{name} with holes, {side}²"), &floor.model(), true);
    }
    visit("Random process, 10⁴ states", &models::random_process(10_000), false);
    visit("Random process, 10⁵ states", &models::random_process(100_000), false);
    visit("Fair gambler, goal 300", &models::fair_gambler(300), true);
    visit("Queue of 8,000", &models::queue(8000), false);
}

pub fn solve(model: &Model, is_chance_sought: bool) -> f64 {
    let policy = if is_chance_sought { model.win_chance() } else { model.least_cost() };
    policy.expect("values").value(&model.game().graph()[model.game().start()].0).expect("a value")
}

fn race(title: &str, flat: &Flat, ours: impl Fn() -> f64) {
    let (seconds, truth) = time(&ours);
    if let (patience, None) = time(|| flat.value_iteration(truth)) {
        return println!(
            "| {title} | value iteration, not there after {} | {} |  |  |",
            show(patience),
            show(seconds)
        );
    }
    let mut race = Race::new(title, 1).rounds(3);
    race.enter(Graph, "ladderwalk", ours, Some);
    race.enter(Peer, "value iteration", || flat.value_iteration(truth), |value| value);
    race.print();
}

pub fn all() {
    each_model(|title, model, is_chance_sought| {
        race(title, &Flat::of_model(model, is_chance_sought), || solve(model, is_chance_sought));
    });

    let pig = pig::game(2, 100).expect("a game");
    race("Pig for two", &Flat::new(&pig, Pig::turn, |_| (1.0 / 6.0, 0.0), true), || {
        let best = pig.play(Pig::turn, |_| 1.0 / 6.0).and_then(|play| play.win_chance());
        best.expect("values").value(pig.start()).expect("a value")
    });

    for (states, discount) in [(2500, 0.99), (20_000, 0.99), (2500, 0.99999), (20_000, 0.99999)] {
        let river = models::river_swim(states);
        let seconds =
            median(&[(); 3].map(|()| time(|| river.most_reward(discount).expect("values")).0));
        println!(
            "| RiverSwim, {states} states, discount {discount} |  | {} |  |  |",
            show(seconds)
        );
    }
}

/// Races Storm, if `LADDERWALK_PYTHON` names a Python that has `stormpy`.
pub fn storm() {
    let Ok(python) = std::env::var("LADDERWALK_PYTHON") else {
        return eprintln!("Storm sits out: LADDERWALK_PYTHON names no Python with stormpy");
    };
    println!("\n| Model | Storm | ladderwalk | Relative difference |\n|---|---|---|---|");
    let path = std::env::temp_dir().join(format!("ladderwalk-{}.drn", std::process::id()));
    each_model(|title, model, is_chance_sought| {
        let runs = [(); 3].map(|()| time(|| solve(model, is_chance_sought)));
        let seconds = median(&runs.map(|run| run.0));
        Flat::of_model(model, is_chance_sought)
            .write(title, runs[0].1, seconds, &path)
            .expect("a file");
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/storm.py");
        let status = std::process::Command::new(&python).arg(script).arg(&path).status();
        assert!(status.expect("Python").success());
    });
    std::fs::remove_file(path).expect("a file");
}
