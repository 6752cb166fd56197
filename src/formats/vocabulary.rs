//! The words that people use for the parts of a board.

use crate::board::{Dice, Jump, Overshoot};
use crate::formats::rule::{Rule, all_keys};
use crate::formats::syntax::value::Value;

/// What a column of a table, or a key of an object, holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    From,
    To,
    /// The lower end: where a ladder starts and a snake ends.
    Low,
    High,
    Kind,
}

/// The lower-case words of a name such as `ladder_start`, `SnakeHead` or `To square`.
pub(crate) fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for c in name.chars().take(200) {
        spaced.extend((c.is_uppercase() && last.is_lowercase()).then_some(' '));
        spaced.push(if c.is_alphanumeric() { c } else { ' ' });
        last = c;
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

/// The kind of jump that one word names.
pub(crate) fn kind(word: &str) -> Option<Jump> {
    match word.to_ascii_lowercase().as_str() {
        "snake" | "snakes" | "chute" | "chutes" | "slide" | "slides" | "s" | "down" => {
            Some(Jump::Snake)
        }
        "ladder" | "ladders" | "l" | "up" => Some(Jump::Ladder),
        _ => None,
    }
}

/// The kinds that a longer name mentions. One letter is too little to go by there.
pub(crate) fn kinds(name: &str) -> Vec<Jump> {
    let mut kinds: Vec<_> =
        words(name).iter().filter(|word| word.len() > 4).filter_map(|word| kind(word)).collect();
    kinds.dedup();
    kinds
}

/// The kind that a name mentions, if it mentions only one.
pub(crate) fn sole_kind(name: &str) -> Option<Jump> {
    if let [kind] = kinds(name)[..] { Some(kind) } else { None }
}

pub(crate) fn role(name: &str) -> Option<Role> {
    let role = |word: &String| match word.as_str() {
        "from" | "start" | "starts" | "source" | "src" | "begin" | "origin" | "head" | "mouth"
        | "entry" => Some(Role::From),
        "to" | "end" | "ends" | "dest" | "dst" | "destination" | "target" | "finish" | "tail"
        | "exit" => Some(Role::To),
        "bottom" | "foot" | "base" | "low" | "lower" => Some(Role::Low),
        "top" | "high" | "upper" => Some(Role::High),
        "type" | "kind" => Some(Role::Kind),
        _ => None,
    };
    let mut roles = words(name).iter().filter_map(role).collect::<Vec<_>>();
    roles.dedup();
    if let [role] = roles[..] { Some(role) } else { None }
}

/// The key of the native form that a name stands for, if it is one for a rule.
pub(crate) fn rule(name: &str) -> Option<Rule> {
    match words(name).join("_").as_str() {
        "size" | "board_size" => Some(Rule::Squares),
        "dice" => Some(Rule::Die),
        key => Rule::ALL.iter().copied().find(|rule| rule.word() == key),
    }
}

/// Whether a name is one for a list of jumps.
pub(crate) fn holds_jumps(name: &str) -> bool {
    ["jump", "jumps"].iter().any(|jump| name.eq_ignore_ascii_case(jump)) || !kinds(name).is_empty()
}

/// Whether a name has one of some words, or its plural.
fn mentions(name: &str, known: &str) -> bool {
    words(name).iter().any(|word| {
        known.split(' ').any(|known| word == known || word.strip_suffix('s') == Some(known))
    })
}

/// Whether a name is one for how far a jump goes, and not for where it ends.
pub(crate) fn is_distance(name: &str) -> bool {
    let known = "length len distance step offset delta change shift gain amount height size \
                 länge laenge longueur longitud lunghezza lengte comprimento distanz distancia";
    mentions(name, known) || words(name).last().is_some_and(|last| last == "by")
}

/// Whether a name tells that its numbers are not both ends of jumps, though it may mention a ladder:
/// `LADDER_SIZE`, `snake_colors`, or for a flat list, `ladderStarts`.
pub(crate) fn names_something_else(name: &str, is_flat: bool) -> bool {
    let is_fit = |last: &String| {
        let is_label = last.len() < 3 || last.parse::<u32>().is_ok();
        is_label || holds_jumps(last) || mentions(last, "position pos pair")
    };
    let is_unfit = || {
        role(name).is_some()
            || words(name).last().is_some_and(|last| !is_fit(last) && role(last).is_none())
    };
    is_distance(name)
        || mentions(name, "width color colour count num speed image img sprite pixel px xy weight")
        || is_flat && sole_kind(name).is_some() && is_unfit()
}

/// Whether a method or a function adds to a collection: `put`, `push_back`, `addSnake`.
pub(crate) fn adds(name: &str) -> bool {
    let verbs = "put set add insert emplace push append extend update";
    words(name).first().is_some_and(|verb| mentions(verb, verbs))
}

pub(crate) fn truth(value: &Value) -> Option<bool> {
    match value.as_text()?.to_lowercase().as_str() {
        "true" | "on" | "yes" | "1" => Some(true),
        "false" | "off" | "no" | "0" | "none" | "null" => Some(false),
        _ => None,
    }
}

/// Whether a name is a slip or two away from a key of the native form.
pub(crate) fn is_misspelt(name: &str) -> bool {
    let name = words(name).join("_");
    let is_near = |key: &str| strsim::osa_distance(&name, key) <= 1 + key.len() / 7;
    name != "square" && rule(&name).is_none() && !holds_jumps(&name) && all_keys().any(is_near)
}

/// Whether `name = value` only describes a board. A number needs a name that says so; words may
/// have any name, unless they or it look like a rule.
pub(crate) fn describes(name: &str, value: &Value) -> bool {
    let known = "name title description author comment note version id date year created updated url license tag meta metadata player output example label";
    let is_nested =
        value.as_list().is_some_and(|list| list.iter().any(|it| it.as_text().is_none()));
    let says_so = words(name).last().is_some_and(|last| mentions(last, known)) && !is_nested;
    (says_so || is_words(value)) && !is_name_of_interest(name) && !is_misspelt(name)
}

/// Whether a value is words that no rule could take.
pub(crate) fn is_words(value: &Value) -> bool {
    let text = value.as_text().unwrap_or_default();
    text.contains(char::is_alphabetic)
        && !text.starts_with(char::is_numeric)
        && truth(value).is_none()
        && text.parse::<Overshoot>().is_err()
        && text.parse::<Dice>().is_err()
}

/// Whether a word in a declaration or a title tells what its value is.
pub(crate) fn is_name_of_interest(word: &str) -> bool {
    holds_jumps(word) || rule(word).is_some()
}

/// Puts two ends in the order from, to. `None` if their roles, and the kind of jump, do not say.
pub(crate) fn orient<T: Copy>(ends: &[(Role, T)], kind: Option<Jump>) -> Option<[T; 2]> {
    let is_from = |role| match role {
        Role::From | Role::To => Some(role == Role::From),
        Role::Low | Role::High => Some((role == Role::Low) == (kind? == Jump::Ladder)),
        Role::Kind => None,
    };
    let &[(first_role, first), (second_role, second)] = ends else { return None };
    match (is_from(first_role)?, is_from(second_role)?) {
        (true, false) => Some([first, second]),
        (false, true) => Some([second, first]),
        _ => None,
    }
}
