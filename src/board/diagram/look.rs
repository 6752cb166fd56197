//! The colours and wording that the views share.

use super::Solved;
use crate::board::{Board, Jump, Objective, Route, Throw};
use crate::dot::Attrs;
pub use crate::dot::palette::{
    BLUE as LADDER, CREAM as LIGHT_SQUARE, FAINT, FONT, INK, ORANGE as SNAKE, SAND as DARK_SQUARE,
    SOFT_INK, YELLOW as ON_ROUTE,
};

pub const UNUSED_LADDER: &str = "#5FA5CF";
pub const UNUSED_SNAKE: &str = "#E58A45";
pub const SNAKE_OUTLINE: &str = "#6B2F00";

pub fn square_name(square: u32) -> String {
    if square == 0 { "Start".into() } else { square.to_string() }
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A graph's attributes: a title, and under it a note and any house rules.
pub fn heading(board: &Board, title: &str, note: &str) -> Attrs {
    let shortened = |rule: String| match rule.char_indices().nth(48) {
        Some((end, _)) => format!("{}…", &rule[..end]),
        None => rule,
    };
    let rules = Vec::from_iter(board.house_rules_in_words().map(shortened));
    let small = |text: &str| match text {
        "" => String::new(),
        _ => format!(
            r#"<TR><TD><FONT POINT-SIZE="13" COLOR="{SOFT_INK}">{}</FONT></TD></TR>"#,
            Attrs::escape_html(text)
        ),
    };
    let rows = format!(
        "<TR><TD>{}</TD></TR>{}{}",
        Attrs::escape_html(title),
        small(note),
        small(&rules.join(" · "))
    );
    let label = format!(r#"<TABLE BORDER="0" CELLPADDING="3">{rows}</TABLE>"#);
    let text = Attrs::new()
        .set_html("label", label)
        .set("labelloc", "t")
        .set("fontsize", (2 * board.columns().min(board.squares())).clamp(20, 60));
    text.set("fontname", FONT).set("fontcolor", INK).set("pad", 0.25)
}

/// `7 throws`, or with the objective's own figure, `8 throws and 27 pips`.
pub fn achievement(route: &Route, by: Objective) -> String {
    let throws = count(route.throws(), "throw");
    match by {
        Objective::Throws => throws,
        Objective::Turns => format!("{throws} and {}", count(route.turns(), "turn")),
        Objective::Pips => format!("{throws} and {}", count(route.pips() as usize, "pip")),
        Objective::Snakes => format!("{throws} with {}", count(route.snakes(), "snake")),
        Objective::Likely => format!("{throws}, by the likeliest rolls"),
    }
}

/// The title of a view that shows one route.
pub fn outcome(solved: &Solved) -> String {
    let Some(route) = &solved.route else { return "This board cannot be won".into() };
    let won = format!("Won in {}", achievement(route, solved.by));
    let rolls: Vec<_> =
        route.steps().iter().take(15).map(|step| step.throw().roll().to_string()).collect();
    if (1..15).contains(&rolls.len()) { format!("{won}: {}", rolls.join(", ")) } else { won }
}

/// The defaults of the views that draw squares as circles.
pub fn circles() -> Attrs {
    let circle = Attrs::new().set("shape", "circle").set("fixedsize", true).set("width", 0.55);
    let paint = circle.set("style", "filled").set("fillcolor", LIGHT_SQUARE).set("color", SOFT_INK);
    paint.set("fontname", FONT).set("fontsize", 12)
}

pub fn circle(square: u32) -> Attrs {
    let attrs = Attrs::new().label(square_name(square));
    if square < 10_000 { attrs } else { attrs.set("fontsize", 8) }
}

pub fn circle_on_route() -> Attrs {
    Attrs::new().set("fillcolor", ON_ROUTE).set("penwidth", 2)
}

pub fn arrows() -> Attrs {
    let arrow = Attrs::new().set("color", FAINT).set("arrowsize", 0.6);
    arrow.set("fontname", FONT).set("fontsize", 10).set("fontcolor", SOFT_INK)
}

/// The line of a throw: dashed up a ladder, dotted down a snake, and bold on the route.
pub fn arrow(throw: &Throw, is_on_route: bool) -> Attrs {
    let attrs = if is_on_route {
        Attrs::new().set("penwidth", 2.6).set("color", INK)
    } else if throw.jump() == Some(Jump::Snake) {
        Attrs::new().set("penwidth", 1.6)
    } else {
        Attrs::new()
    };
    let (colour, style) = match throw.jump() {
        Some(Jump::Ladder) => (LADDER, "dashed"),
        Some(Jump::Snake) => (SNAKE, "dotted"),
        None => return attrs,
    };
    attrs.set("color", colour).set("fontcolor", colour).set("style", style)
}

pub const JUMP_KEY: &str = "Dashed blue: the throw ends up a ladder. Dotted orange: down a snake.";
