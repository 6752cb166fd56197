//! The words that people use for the parts of a board.

use crate::board::Jump;
use crate::formats::rule::Rule;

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
    let is_any = |names: &[&str]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
    let is_snake = is_any(&["snake", "snakes", "chute", "chutes", "slide", "slides", "s", "down"]);
    is_snake
        .then_some(Jump::Snake)
        .or(is_any(&["ladder", "ladders", "l", "up"]).then_some(Jump::Ladder))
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
    match words(name).join(" ").as_str() {
        "size" | "board size" => Some(Rule::Squares),
        "dice" => Some(Rule::Die),
        key => Rule::ALL.into_iter().find(|rule| rule.key() == key),
    }
}

/// Whether a name is one for a list of jumps.
pub(crate) fn holds_jumps(name: &str) -> bool {
    name.eq_ignore_ascii_case("jumps") || !kinds(name).is_empty()
}

/// Whether a word in a declaration or a title tells what its value is.
pub(crate) fn is_name_of_interest(word: &str) -> bool {
    holds_jumps(word) || rule(word).is_some()
}

/// Puts two ends in the order from, to. `None` if their roles, and the kind of jump, do not say.
pub(crate) fn orient<T: Copy>(ends: &[(Role, T)], kind: Option<Jump>) -> Option<(T, T)> {
    let is_from = |role| match role {
        Role::From | Role::To => Some(role == Role::From),
        Role::Low | Role::High => Some((role == Role::Low) == (kind? == Jump::Ladder)),
        Role::Kind => None,
    };
    let &[(first_role, first), (second_role, second)] = ends else { return None };
    match (is_from(first_role)?, is_from(second_role)?) {
        (true, false) => Some((first, second)),
        (false, true) => Some((second, first)),
        _ => None,
    }
}
