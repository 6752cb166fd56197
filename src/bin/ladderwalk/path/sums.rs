//! Sums of costs, as an answer gives them.

use ladderwalk::graph_file::tidy_sums;

use crate::Outcome;

/// Writes a sum of these costs as a person would, or refuses it if they are whole and it may not be exact.
pub fn rounding(costs: impl Iterator<Item = f64> + Clone) -> impl Fn(f64) -> Outcome<f64> {
    let are_exact = costs.clone().all(|cost| cost.fract() == 0.0 && cost.abs() < 1e20);
    let tidy = tidy_sums(costs);
    move |sum| {
        match are_exact && sum.abs() >= 2_f64.powi(53) {
        true => Err("these whole costs add up to 2^53 or more, which is too large to keep exact; use a larger unit".into()),
        false => Ok(tidy(sum)),
    }
    }
}

pub fn shown(cost: f64) -> String {
    if cost == 0.0 || (1e-9..1e21).contains(&cost.abs()) {
        cost.to_string()
    } else {
        format!("{cost:e}")
    }
}

/// A whole number has no decimals.
pub fn as_json(cost: f64) -> serde_json::Number {
    let with_decimals = serde_json::Number::from_f64(cost)
        .filter(|_| cost as i64 as f64 != cost || cost.abs() > 1e18);
    with_decimals.unwrap_or((cost as i64).into())
}
