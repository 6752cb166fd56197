//! The signs by which a text is known for TOML, a table or code.

use super::error::{Result, unexpected};
use super::syntax::tokens::{
    after_quoted, after_word, before, is_quote, skip_blanks, skip_character, skip_space,
    starts_with_number, triple_quotes,
};
use super::syntax::{
    DELIMITERS, Records, after_quoted_cell, has_digit, inside_quoted_list, without_comments,
};
use super::vocabulary::{Role, adds, kind, plain, role};

/// A header is looked for in this many lines at the top.
const HEADER_LINES: usize = 60;

fn filled_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// Whether a text has keys, and no row such as `4 = 25` above its first section.
pub(super) fn may_be_toml(text: &str) -> bool {
    let mut top = filled_lines(text).take_while(|line| !line.starts_with('['));
    text.contains('=')
        && !top.any(|line| {
            starts_with_number(line)
                && line.split(['#', '{']).next().is_some_and(|it| it.contains('='))
        })
}

/// Whether a text without comments has a TOML section that rows could not have: a `[name]` over a `key = value`,
/// in a text that also has lists or names something other than jumps below its first line.
pub(super) fn has_sections(text: &str) -> bool {
    let is_key = |name: &str| name.starts_with(char::is_alphabetic) && !name.contains([',', ' ']);
    let heading = |line: &'_ str| {
        Some(line.strip_prefix('[')?.strip_suffix(']')?.trim_matches(['[', ']', ' ']).to_owned())
            .filter(|name| is_key(name))
    };
    let is_entry =
        |line: &str| line.split_once('=').is_some_and(|(_, value)| !value.starts_with('>'));
    let lines = filled_lines(text);
    let mut sections = lines
        .clone()
        .zip(lines.skip(1))
        .enumerate()
        .filter_map(|(at, (line, next))| Some((at, heading(line)?)).filter(|_| is_entry(next)))
        .peekable();
    sections.peek().is_some()
        && (is_code(text)
            || sections
                .any(|(at, name)| at > 0 && kind(&name).is_none() && plain(&name) != "jumps"))
}

/// For each cell of a header, whether its column holds an end or the kind of a jump. `None` if it is no header.
pub(super) fn ends_in_header(cells: &[&str]) -> Option<Vec<bool>> {
    let roles = Vec::from_iter(cells.iter().map(|cell| role(cell)));
    let ends = roles.iter().flatten().filter(|&&role| role != Role::Kind).count();
    (ends >= 2 && !cells.iter().any(|cell| starts_with_number(cell)))
        .then(|| roles.iter().map(Option::is_some).collect())
}

/// The separator of a header that has no code above it, and a row with a number in its place below it.
pub(super) fn separator_of_table(text: &str) -> Option<char> {
    let mut rest = text;
    for line in text
        .split_inclusive('\n')
        .take(10 * HEADER_LINES)
        .filter(|line| !line.trim().is_empty())
        .take(HEADER_LINES)
    {
        rest = &rest[line.as_ptr().addr() - rest.as_ptr().addr()..];
        let separates = |&separator: &char| {
            let mut records = Records::new(rest, separator);
            let Some(ends) = records
                .next()
                .filter(|header| !header.is_comment())
                .and_then(|header| ends_in_header(&header.texts()))
            else {
                return false;
            };
            records.take(HEADER_LINES).any(|row| row.has_a_number_under(&ends))
        };
        if let Some(separator) = DELIMITERS
            .into_iter()
            .chain([' '])
            .filter(|&it| line.len() < 10_000 && line.contains(it))
            .find(separates)
        {
            let above = without_comments(before(text, &rest[line.len()..]), true);
            return (!is_code(&above) && !above.contains("/*")).then_some(separator);
        }
    }
    None
}

/// Refuses a comment such as `# to,from` above the data. As a header it would turn every jump round.
pub(super) fn check_commented_header(text: &str) -> Result {
    let mut comments = Vec::new();
    for (number, line) in (1..).zip(text.lines()).take(HEADER_LINES) {
        match line.trim_start().strip_prefix('#').or(line.trim_start().strip_prefix("//")) {
            Some(comment) => comments.push((number, line, comment)),
            None if has_digit(line) => break,
            None if plain(line).split('_').any(|word| role(word).is_some()) => return Ok(()),
            None => {}
        }
    }
    let is_backwards = |comment: &str| {
        let has_cells = comment.contains(DELIMITERS);
        let cells = Vec::from_iter(
            comment
                .split(|c| if has_cells { DELIMITERS.contains(&c) } else { c == ' ' })
                .map(plain)
                .filter(|it| !it.is_empty()),
        );
        let is_short = cells.iter().all(|cell| {
            if has_cells { cell.matches('_').count() <= 1 } else { role(cell).is_some() }
        });
        is_short
            && cells
                .iter()
                .filter_map(|cell| role(cell))
                .filter(|&role| role != Role::Kind)
                .eq([Role::To, Role::From])
    };
    match comments.into_iter().find(|(_, _, comment)| is_backwards(comment)) {
        Some((number, line, _)) => Err(unexpected(
            number,
            "a header that is not a comment, since this one would turn every jump round",
            line,
        )),
        None => Ok(()),
    }
}

/// The text has no comments.
pub(super) fn is_code(text: &str) -> bool {
    text.contains(['[', '{', '(', '=']) && has_mark_of_code(text)
}

/// Whether a text has a mark that only code has, outside its strings and quoted cells.
fn has_mark_of_code(mut text: &str) -> bool {
    while !text.is_empty() {
        if is_mark_of_code(text) {
            return true;
        }
        text = if let Some(rest) = after_word(text) {
            // A quote that touches a word is an apostrophe, or stands for inches.
            rest.strip_prefix(is_quote).unwrap_or(rest)
        } else if let Some(cell) = text.strip_prefix(DELIMITERS).or(text.strip_prefix('\n')) {
            after_quoted_cell(cell).filter(|_| !is_mark_of_code(cell)).unwrap_or(cell)
        } else {
            after_quoted(text).unwrap_or_else(|| skip_character(text))
        };
    }
    false
}

fn is_mark_of_code(text: &str) -> bool {
    let Some(first) = text.chars().next() else { return false };
    let next = || skip_space(&text[first.len_utf8()..]);
    match first {
        '{' => true,
        // `[snakes]` may head rows, and `(4, 25)` may be one.
        '[' => !next().starts_with(char::is_alphabetic),
        '(' => next().starts_with('('),
        '=' => {
            let value = next();
            value.starts_with(['(', '['])
                || triple_quotes(value).or(inside_quoted_list(value)).is_some()
        }
        '.' => arguments_of_adding(&text[1..]).is_some(),
        _ if is_quote(first) => inside_quoted_list(text)
            .is_some_and(|list| skip_space(&list[1..]).starts_with(['[', '{'])),
        _ if first.is_alphabetic() || first == '_' => arguments_of_adding(text)
            .and_then(after_word)
            .is_some_and(|rest| skip_blanks(rest).starts_with(',')),
        _ => false,
    }
}

/// The text at the arguments of a call such as `put(` or `addSnake(`.
fn arguments_of_adding(text: &str) -> Option<&str> {
    let rest = after_word(text)?;
    let arguments = skip_blanks(rest).strip_prefix('(')?;
    adds(before(text, rest)).then(|| skip_blanks(arguments))
}

/// Whether a text is GraphML, or begins as DOT does.
pub(super) fn is_graph_file(text: &str) -> bool {
    let Some((heading, _)) = text.split_once('{').filter(|_| !text.trim_start().starts_with('<'))
    else {
        return text.trim_start().starts_with('<') && text.contains("<graphml");
    };
    let heading = super::syntax::without_comments(heading, true).to_lowercase();
    let heading = heading.trim_start().trim_start_matches("strict").trim_start();
    let name = heading.strip_prefix("digraph").or(heading.strip_prefix("graph"));
    // `graph = {4: 25}` is a board in code.
    name.is_some_and(|name| {
        name.is_empty()
            || name.starts_with('"')
            || name.starts_with(char::is_whitespace)
                && (name.contains('"') || !name.contains(['=', ':']))
    })
}
