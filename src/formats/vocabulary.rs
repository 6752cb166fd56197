//! The words that people use for the parts of a board.

use super::rule::Rule;
use crate::board::Jump::{self, Ladder, Snake};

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

/// A name such as `ladder_start`, `SnakeHead` or `To square`, in lower case and with underscores.
pub(crate) fn plain(name: &str) -> String {
    let mut spaced = String::new();
    for c in name.chars().take(200) {
        spaced.extend((c.is_uppercase() && spaced.ends_with(char::is_lowercase)).then_some(' '));
        spaced.push(if c.is_alphanumeric() { c } else { ' ' });
    }
    Vec::from_iter(spaced.to_lowercase().split_whitespace()).join("_")
}

/// The kind of jump that one word names.
pub(crate) fn kind(word: &str) -> Option<Jump> {
    match word.to_ascii_lowercase().as_str() {
        "snake" | "snakes" | "chute" | "chutes" | "slide" | "slides" | "s" | "down" => Some(Snake),
        "ladder" | "ladders" | "l" | "up" => Some(Ladder),
        _ => None,
    }
}

/// The kinds that a longer name mentions, in order. One letter is too little to go by there.
pub(crate) fn kinds(name: &str) -> Vec<Jump> {
    plain(name).split('_').filter(|word| word.len() > 4).filter_map(kind).collect()
}

/// The first, if all the rest are the same.
fn sole<T: PartialEq>(mut all: impl Iterator<Item = T>) -> Option<T> {
    all.next().filter(|first| all.all(|other| other == *first))
}

/// The kind that a name mentions, if it mentions only one.
pub(crate) fn sole_kind(name: &str) -> Option<Jump> {
    sole(kinds(name).into_iter())
}

pub(crate) fn role(name: &str) -> Option<Role> {
    let role = |word: &str| match word {
        "from" | "start" | "starts" | "source" | "src" | "begin" | "origin" | "head" | "mouth"
        | "entry" | "von" | "anfang" | "startfeld" | "départ" | "depart" | "desde" | "origen"
        | "inicio" | "partenza" => Some(Role::From),
        "to" | "end" | "ends" | "dest" | "dst" | "destination" | "target" | "finish" | "tail"
        | "exit" | "nach" | "bis" | "ziel" | "zielfeld" | "ende" | "arrivée" | "arrivee"
        | "fin" | "hasta" | "destino" | "llegada" | "arrivo" | "naar" => Some(Role::To),
        "bottom" | "foot" | "base" | "low" | "lower" => Some(Role::Low),
        "top" | "high" | "upper" => Some(Role::High),
        "type" | "kind" => Some(Role::Kind),
        _ => None,
    };
    role(name).or_else(|| sole(plain(name).split('_').filter_map(role)))
}

/// The key of the native form that a name stands for, if it is one for a rule.
pub(crate) fn rule(name: &str) -> Option<Rule> {
    match plain(name).as_str() {
        "size" | "board_size" => Some(Rule::Squares),
        "dice" => Some(Rule::Die),
        key => Rule::ALL.iter().copied().find(|rule| rule.word() == key),
    }
}

/// Whether a name is one for a list of jumps.
pub(crate) fn holds_jumps(name: &str) -> bool {
    matches!(name.to_ascii_lowercase().as_str(), "jump" | "jumps") || !kinds(name).is_empty()
}

/// Whether a word, or its singular, is one of some that are set apart by spaces.
pub(crate) fn is_among(word: &str, known: &str) -> bool {
    known.split(' ').any(|known| word == known || word.strip_suffix('s') == Some(known))
}

/// Whether a name is one for how far a jump goes, and not for where it ends.
pub(crate) fn is_distance(name: &str) -> bool {
    let known = "length len distance step offset delta change shift gain amount height size \
                 länge laenge longueur longitud lunghezza lengte comprimento distanz distancia";
    plain(name).rsplit('_').enumerate().any(|word| word == (0, "by") || is_among(word.1, known))
}

/// Whether a column may hold how far a jump goes. A list named `moves` holds both ends, but not a column.
pub(crate) fn is_distance_column(name: &str) -> bool {
    let known = "move movement advance forward back backward bonus penalty effect diff difference \
                 modifier adjustment displacement relative plus climb drop rise fall zug schritte \
                 avance avanza movimiento déplacement deplacement";
    is_distance(name) || mentions(name, known)
}

/// Whether a column that names no end of a jump is the square on which a token lands.
pub(crate) fn is_square_column(name: &str) -> bool {
    let known =
        "square cell field tile space position pos feld case casilla casella casa vak de da van";
    is_among(&plain(name), known)
}

/// Whether a column is where a jump ends, in a word too uncertain to give it that role.
pub(crate) fn is_destination_column(name: &str) -> bool {
    let known = "a à vers goto goes_to result arrival new_square new_position next_square after";
    is_among(&plain(name), known)
}

/// The number of squares in words such as `30 cells` or `6x6`.
pub(crate) fn size_in_title(title: &str) -> Option<u32> {
    let title = plain(&title.replace('×', "x")).replace("_x_", "x");
    let words = Vec::from_iter(title.split('_'));
    let counted = words.windows(2).find_map(|pair| {
        pair[0]
            .parse()
            .ok()
            .filter(|_| is_among(pair[1], "square cell field tile space felder casilla caselle"))
    });
    let sides = |word: &&str| {
        word.split_once('x').and_then(|(a, b)| {
            a.parse::<u32>().ok().filter(|&a| a > 0)?.checked_mul(b.parse().ok()?)
        })
    };
    counted.or_else(|| words.iter().find_map(sides))
}

pub(crate) fn mentions(name: &str, known: &str) -> bool {
    plain(name).split('_').any(|word| is_among(word, known))
}

/// Whether the names under this one are the board's own: `board`, `house_rules`, `snakes_and_ladders`.
pub(crate) fn means_the_board(name: &str) -> bool {
    let known = "board gameboard game rule ruleset setting config configuration cfg conf option setup \
                 param parameter property level variant layout map grid data root self this export \
                 module ladderwalk house general main default custom play my our the and n";
    let is_known = |word: &str| word.is_empty() || is_among(word, known) || holds_jumps(word);
    plain(name).split('_').all(is_known)
}

/// Whether a name is one for a thing that has its own size, start or columns.
pub(crate) fn means_something_else(name: &str) -> bool {
    let known = "image img picture font text theme style css color colour window screen canvas display \
                 view ui gui sprite icon token pawn animation audio sound music page print render \
                 legend margin border background logo thumbnail camera server log timer";
    // `theme_park_board` is a board.
    mentions(name, known) && !plain(name).ends_with("board")
}

/// Whether a name with a number is a title, as `Level = 3` is.
pub(crate) fn numbers_a_title(name: &str) -> bool {
    let known = "level stage round puzzle chapter episode edition variant difficulty star rating \
                 test case sample problem exercise task day week niveau nivel livello";
    let is_filler = |word: &str| is_among(word, "board game no nr number");
    mentions(name, known) && plain(name).split('_').all(|it| is_among(it, known) || is_filler(it))
}

/// The labels of the prose under a judge's sample.
pub(crate) const PROSE_LABELS: [&str; 2] = ["Explanation:", "explanation:"];

/// Whether a name tells that its numbers are not both ends of jumps, though it may mention a ladder:
/// `LADDER_SIZE`, `snake_colors`, or for a flat list, `ladderStarts`.
pub(crate) fn names_something_else(name: &str, is_flat: bool) -> bool {
    let others = "width color colour count num speed image img sprite pixel px xy weight";
    let plain = plain(name);
    let last = plain.rsplit('_').next().unwrap_or_default();
    let is_label = last.len() < 3 || last.parse::<u32>().is_ok() || role(last).is_some();
    let is_fit =
        is_label || holds_jumps(last) || is_among(last, "position pos pair list map dict array");
    is_distance(name)
        || mentions(name, others)
        || is_flat && sole_kind(name).is_some() && (role(name).is_some() || !is_fit)
}

/// Whether a method or a function adds to a collection: `put`, `push_back`, `addSnake`.
pub(crate) fn adds(name: &str) -> bool {
    let verbs = "put set add insert emplace push append extend update";
    plain(name).split('_').next().is_some_and(|verb| is_among(verb, verbs))
}

/// Whether a word in a declaration or a title tells what its value is.
pub(crate) fn is_name_of_interest(word: &str) -> bool {
    holds_jumps(word) || rule(word).is_some()
}

/// Puts two ends in the order from, to. `None` if their roles, and the kind of jump, do not say.
pub(crate) fn orient<T: Copy>(ends: &[(Role, T)], kind: Option<Jump>) -> Option<[T; 2]> {
    let is_from = |role| match role {
        Role::From | Role::To => Some(role == Role::From),
        Role::Low | Role::High => Some((role == Role::Low) == (kind? == Ladder)),
        Role::Kind => None,
    };
    let &[(first_role, first), (second_role, second)] = ends else { return None };
    let (is_first, is_second) = (is_from(first_role)?, is_from(second_role)?);
    (is_first != is_second).then_some(if is_first { [first, second] } else { [second, first] })
}
