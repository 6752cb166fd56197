//! Puts the files of `web/` together as one page.

const PAGE: &str = include_str!("web/page.html");
const STYLE: &str = include_str!("web/style.css");
/// Each comes after those that it imports.
const SCRIPTS: [&str; 10] = [
    include_str!("web/dom.js"),
    include_str!("web/game.js"),
    include_str!("web/trail.js"),
    include_str!("web/colours.js"),
    include_str!("web/camera.js"),
    include_str!("web/map.js"),
    include_str!("web/cards.js"),
    include_str!("web/state.js"),
    include_str!("web/summary.js"),
    include_str!("web/main.js"),
];

pub(super) fn with_game(title: &str, json: &str) -> String {
    // A page that stands alone cannot import, so the modules become one.
    let lines = SCRIPTS
        .iter()
        .flat_map(|script| script.lines())
        .filter(|line| !line.starts_with("import "));
    let (script, title) = (Vec::from_iter(lines).join("\n"), as_html(title));
    // The template has its slots between double braces. Only it is searched for them, and never a user's text.
    let parts = PAGE.split("{{").flat_map(|part| part.split("}}")).map(|part| match part {
        "title" => &title[..],
        "style" => STYLE,
        "game" => json,
        "script" => &script,
        text => text,
    });
    parts.collect()
}

pub(super) fn with_message(title: &str, message: &str) -> String {
    let [title, message] = [title, message].map(as_html);
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>{title}</title>\n<p>There is no page: {message}.</p>\n</html>\n"
    )
}

fn as_html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace(char::is_control, " ")
}
