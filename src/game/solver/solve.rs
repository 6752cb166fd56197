//! The solver's entry. It gives every node its value, one strongly connected component at a time, from the
//! end of the game backwards. Each value carries a bound on its error, and none is returned unless that is small.

use std::collections::HashSet;

use petgraph::graph::EdgeIndex;

use super::carry::Carried;
use super::check::Verdict;
use super::propose::propose_and_check;
use super::qualitative::Reduction;
use super::valued::{NODE_WORK, Role, Valued, endless_for};
use super::{
    Failure, Method, Model, NEGLIGIBLE, Objective, Refusal, Settings, Tolerance, Turn, Watch,
    components,
};

/// Far below overflow, and far above any amount that is meant as a number.
const PENALTY_CAP: f64 = 1e200;

/// What is asked of a solve.
#[derive(Clone, Copy)]
pub(crate) struct Request {
    pub method: Method,
    pub accuracy: f64,
    /// Whether the caller is shown the values of the nodes of chance, so that they must be accurate too.
    pub shows_chance: bool,
}

/// By node. A value is infinite or NaN where there is none.
pub(crate) struct Values {
    pub values: Vec<f64>,
    pub choices: Vec<Option<EdgeIndex>>,
}

pub(crate) fn solve(
    model: &Model,
    objective: &Objective,
    request: Request,
    watch: &mut Watch,
) -> Result<Values, Refusal> {
    let mut valued = Valued::new(model, objective, PENALTY_CAP);
    let relative = request.accuracy / (1.0 + request.accuracy);
    let tolerance =
        Tolerance { relative: relative / 2.0, has_mixed_signs: valued.has_mixed_signs() };
    let settings = Settings { method: request.method, tolerance };
    solve_by_components(&mut valued, settings, watch)?;

    let is_shown =
        |&node: &u32| request.shows_chance || model.turns[node as usize] != Some(Turn::Chance);
    let nodes = || 0..model.turns.len() as u32;
    let first_in_doubt = |valued: &Valued| {
        nodes()
            .filter(is_shown)
            .find(|&node| valued.errors[node as usize] > relative * scale(valued, node))
    };
    if !valued.has_relied_on_cap {
        refuse_unbounded_start(&valued)?;
    }
    if valued.has_relied_on_cap || first_in_doubt(&valued).is_some() {
        // Errors have added up, large values have cancelled, or a cap has mattered. As one component, the game
        // has no rounded values among its constants, and can be solved to any precision.
        valued = Valued::new(model, objective, f64::INFINITY);
        let in_play = Vec::from_iter(nodes().filter(|&node| model.turns[node as usize].is_some()));
        solve_component(&mut valued, &in_play, settings, false, watch)?;
        refuse_unbounded_start(&valued)?;
    }
    if let Some(node) = first_in_doubt(&valued) {
        let has_overflowed = valued.values[node as usize].abs() == f64::MAX;
        return Err(if has_overflowed { Failure::TooLarge } else { Failure::Unchecked }.at(node));
    }

    for node in nodes() {
        let (value, error) = (valued.values[node as usize], valued.errors[node as usize]);
        let may_be_zero =
            value.abs() <= error && value.abs() + error <= relative * valued.reward_scale(node);
        valued.values[node as usize] = if may_be_zero { 0.0 } else { objective.publish(value) };
    }
    Ok(Values { values: valued.values, choices: valued.choices })
}

/// What a node's error is measured against.
fn scale(valued: &Valued, node: u32) -> f64 {
    valued.values[node as usize].abs().max(valued.reward_scale(node)).max(NEGLIGIBLE)
}

fn solve_by_components(
    valued: &mut Valued,
    mut settings: Settings,
    watch: &mut Watch,
) -> Result<(), Refusal> {
    let (model, count) = (valued.model, valued.values.len());
    let found = components(count, (0..count as u32).rev(), |node| model.successors(node));
    // A component inherits the errors of those that it leads to, so they divide the tolerance.
    let each = settings.tolerance.relative / f64::from(found.most_in_a_row.max(1));
    settings.tolerance.relative = each.max(4.0 * f64::EPSILON);
    for component in 0..found.rows.row_count() as u32 {
        let (span, nodes) = (found.rows.span(component), found.rows.row(component));
        watch.begin_stage(span.start as f64 / count as f64..span.end as f64 / count as f64);
        if nodes.len() > 1 || !valued.solve_alone(nodes[0]) {
            solve_component(valued, nodes, settings, true, watch)?;
        }
        watch.spend(NODE_WORK).map_err(|failure| failure.at(nodes[0]))?;
    }
    Ok(())
}

/// Solves nodes that lead to one another, and whose other successors all have their values.
fn solve_component(
    valued: &mut Valued,
    component: &[u32],
    settings: Settings,
    may_fold: bool,
    watch: &mut Watch,
) -> Result<(), Refusal> {
    let (nodes, folded) = valued.assign_roles(component, may_fold);
    let refuse = |failure: Failure| failure.at(nodes[nodes.len() - 1]);
    let layout = valued.lay_out(&nodes);
    watch.spend(NODE_WORK * nodes.len()).map_err(refuse)?;

    let (mut reduction, mut carried) = (Reduction::new(valued, &nodes, &layout), None);
    while let Some(open) = reduction.reduce(watch).map_err(refuse)? {
        match propose_and_check(&reduction, &open, settings, watch).map_err(refuse)? {
            // These states have no value, and the others are reduced again without them.
            Verdict::Unbounded(states) => reduction.mark_unbounded(&open, states),
            Verdict::Solved(solution) => {
                carried = Some(Carried::new(&reduction, open, solution, component));
                break;
            }
        }
    }

    let settled = reduction.settled;
    component.iter().for_each(|&node| valued.roles[node as usize] = Role::Outside);
    settled.record(valued, &nodes, &layout);
    carried.inspect(|carried| carried.record(valued, &nodes, &settled));
    folded.iter().for_each(|&node| _ = valued.solve_alone(node));
    Ok(())
}

fn refuse_unbounded_start(valued: &Valued) -> Result<(), Refusal> {
    let start = valued.model.start.index() as u32;
    if !valued.objective.allows_endless_play() || valued.values[start as usize].is_finite() {
        return Ok(());
    }
    let gainers = |node: u32| endless_for(valued.values[node as usize]);
    let is_alike = |&node: &u32| (0..2).any(|side| gainers(node)[side] && gainers(start)[side]);
    let onward = |node| valued.model.successors(node).filter(is_alike);
    let reached = components(valued.values.len(), std::iter::once(start), onward).rows;
    // The first component leads to no other, so the cause lies in it.
    let causes: HashSet<_> = valued.unbounded.iter().collect();
    let cause = reached.items().iter().find(|node| causes.contains(node));
    Err(Failure::Unbounded.at(*cause.unwrap_or(&start)))
}
