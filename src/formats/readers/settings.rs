//! What a `name = value` is: a rule, a remark about the board, or a mistake.

use std::collections::BTreeSet;

use super::draft::Draft;
use crate::board::rules::builder::check_size;
use crate::board::{BoardError, Dice, Overshoot};
use crate::formats::Assumption;
use crate::formats::error::{Problem, Result, excerpt, unexpected};
use crate::formats::rule::{Rule, Setting, all_keys};
use crate::formats::syntax::{Shape, Value};
use crate::formats::vocabulary::{
    holds_jumps, is_among, means_something_else, mentions, numbers_a_title, plain, rule,
};

/// Reads `name = value` as a rule or as `N`, or passes it over if it only describes the board.
pub(super) fn read(name: &Value, value: &Value, draft: &mut Draft) -> Result {
    let (key, whole) = (&*name.text, format!("{} = {}", name.text, value.text));
    if key.eq_ignore_ascii_case("dice") && matches!(value.as_number(), Some(1..=3)) {
        let expected = "dice such as 2d6, or `die` and its faces, since this may count the dice";
        return Err(unexpected(name.line, expected, &whole));
    }
    match rule(key) {
        Some(rule) => draft.set(rule, setting(rule, value)?, value.line)?,
        None if key.eq_ignore_ascii_case("n") && draft.n.is_none() => {
            draft.n = Some((value.number("the number of squares")?, value.line));
        }
        None if value.as_number().is_some() && numbers_a_title(key) && !is_misspelt(key) => {
            draft.assume(Assumption::Title { text: excerpt(&whole) });
        }
        None if describes(key, value) => draft.pass_over(name.line, &whole),
        None => return Err(Problem::UnknownKey { key: excerpt(key) }.at(name.line)),
    }
    Ok(())
}

/// Whether a name is a slip or two away from a key of the native form, or has a rule's key among its words.
pub(super) fn is_misspelt(name: &str) -> bool {
    let name = plain(name);
    let is_near = |key: &str| {
        let slips = 1 + key.len() / 7;
        name.chars().count().abs_diff(key.len()) <= slips
            && strsim::osa_distance(&name, key) <= slips
    };
    let has_a_rule = name.split('_').any(|word| rule(word).is_some())
        && !means_something_else(&name)
        && !says_it_describes(&name);
    (all_keys().any(is_near) || has_a_rule)
        && name != "square"
        && rule(&name).is_none()
        && !holds_jumps(&name)
}

fn says_it_describes(name: &str) -> bool {
    let known = "name title description author comment note version id date year created updated \
                 url license tag meta metadata player output example label";
    plain(name).rsplit('_').next().is_some_and(|last| is_among(last, known))
}

/// Whether `name = value` only describes a board. A number needs a name that says so; words may
/// have any name, unless they or it look like a rule.
pub(super) fn describes(name: &str, value: &Value) -> bool {
    let (text, is_nested) = (&value.text, !value.items().iter().all(Value::is_word));
    let is_rule = || {
        text.parse::<Overshoot>().is_ok()
            || text.parse::<Dice>().is_ok()
            || mentions(text, "bounce overshoot exact")
    };
    let is_words = text.contains(char::is_alphabetic) && !text.starts_with(char::is_numeric);
    let is_prose = value.is_word() && is_words && truth(value).is_none() && !is_rule();
    (says_it_describes(name) && !is_nested && !holds_jumps(name) || is_prose)
        && rule(name).is_none()
        && !is_misspelt(name)
}

fn setting(rule: Rule, value: &Value) -> Result<Setting> {
    let wrong = |error: BoardError| Problem::Board(error).at(value.line);
    let truth = || truth(value).ok_or_else(|| value.is_not("true or false"));
    let dice = || with_commas(value).parse().map_err(BoardError::Dice);
    let squares = |count: u64| count.try_into().or_else(|_| check_size(count)).map_err(wrong);
    Ok(match rule {
        Rule::Squares => Setting::Squares(squares(value.number("the number of squares")?)?),
        Rule::Columns => Setting::Columns(value.number("the number of columns")?),
        Rule::Start => Setting::Start(value.number("the square to start on")?),
        Rule::Die => Setting::Die(dice().map_err(wrong)?),
        Rule::Overshoot => Setting::Overshoot(value.text.parse().map_err(wrong)?),
        Rule::Chain => Setting::Chain(truth()?),
        Rule::Again if is_off(value) => Setting::Again(None),
        Rule::Again => Setting::Again(Some(value.number("the total that throws again, or none")?)),
        Rule::Enter => Setting::Enter(numbers(value, "a total that leaves the start")?),
        Rule::Skip => Setting::Skip(numbers(value, "a square that loses a turn")?),
        Rule::OptionalLadders => Setting::OptionalLadders(truth()?),
    })
}

fn truth(value: &Value) -> Option<bool> {
    match value.text.to_lowercase().as_str() {
        "true" | "on" | "yes" | "1" => Some(true),
        "false" | "off" | "no" | "0" | "none" | "null" => Some(false),
        _ => None,
    }
}

/// Whether a value says that a rule of numbers is not in force: `none` or `off`, but not `0`.
fn is_off(value: &Value) -> bool {
    truth(value) == Some(false) && value.as_number().is_none()
}

fn numbers(value: &Value, expected: &'static str) -> Result<BTreeSet<u32>> {
    let text = if is_off(value) { String::new() } else { with_commas(value) };
    let parts = text.split([',', ' ']).filter(|part| !part.is_empty());
    parts.map(|part| Value::word(value.line, part).number(expected)).collect()
}

/// A list, or a map from faces to weights, as it would be written for a flag.
fn with_commas(value: &Value) -> String {
    let face = |ends: &[Value; 2]| ends.each_ref().map(with_commas).join(":") + ",";
    match &value.shape {
        Shape::Word(Some(number)) if !value.text.contains(',') => number.to_string(),
        Shape::Word(_) => value.text.to_string(),
        Shape::List(items) => items.iter().map(|item| with_commas(item) + ",").collect(),
        Shape::Map(faces) => faces.iter().map(face).collect(),
    }
}
