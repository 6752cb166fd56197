//! Words, strings and blanks. A function named `after_x` gives the text that follows an x at the start of
//! its argument, or `None` if there is no x there.

/// The part of `text` that comes before `rest`, which is its end.
pub(crate) fn before<'t>(text: &'t str, rest: &str) -> &'t str {
    &text[..text.len() - rest.len()]
}

/// Passes as many parts as there are, up to `most`.
pub(crate) fn skip_parts<'t>(
    mut text: &'t str,
    most: usize,
    after_part: impl Fn(&'t str) -> Option<&'t str>,
) -> &'t str {
    for _ in 0..most {
        let Some(rest) = after_part(text) else { break };
        text = rest;
    }
    text
}

pub(crate) fn is_letter(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

pub(crate) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '‘'..='”')
}

pub(crate) fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// Whether a text starts with a number, which may have a sign and be in quotes.
pub(crate) fn starts_with_number(text: &str) -> bool {
    let text = text.strip_prefix(is_quote).unwrap_or(text);
    starts_with_digit(after_sign(text).unwrap_or(text))
}

pub(crate) fn is_line_end(text: &str) -> bool {
    text.is_empty() || text.starts_with('\n')
}

/// Passes all up to the next line break.
pub(crate) fn skip_line(text: &str) -> &str {
    &text[text.find('\n').unwrap_or(text.len())..]
}

pub(crate) fn skip_digits(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_ascii_digit())
}

pub(crate) fn after_blank(text: &str) -> Option<&str> {
    text.strip_prefix(|c: char| c.is_whitespace() && c != '\n')
}

/// Passes blanks, and stays on the line.
pub(crate) fn skip_blanks(text: &str) -> &str {
    skip_parts(text, usize::MAX, after_blank)
}

/// Passes blanks and line breaks.
pub(crate) fn skip_space(text: &str) -> &str {
    text.trim_start()
}

pub(crate) fn after_minus(text: &str) -> Option<&str> {
    text.strip_prefix(['-', '−', '–'])
}

/// A plus or a minus that a digit follows.
pub(crate) fn after_sign(text: &str) -> Option<&str> {
    text.strip_prefix('+').or_else(|| after_minus(text)).filter(|rest| starts_with_digit(rest))
}

/// Digits, and the sign of any exponent.
fn after_digits(text: &str) -> Option<&str> {
    let rest = starts_with_digit(text).then(|| skip_digits(text))?;
    Some(rest.strip_prefix(['e', 'E']).and_then(after_sign).unwrap_or(rest))
}

/// A number or a name. A slip such as `4b` is one word, so that it is refused whole.
pub(crate) fn after_word(text: &str) -> Option<&str> {
    let rest = after_digits(after_sign(text).unwrap_or(text)).or(text.strip_prefix(is_letter))?;
    Some(skip_parts(rest, usize::MAX, |rest| {
        rest.strip_prefix(is_letter).or_else(|| after_digits(rest.strip_prefix(['.', '+'])?))
    }))
}

/// A string in any quotes. Only one in triple quotes may go on to another line.
pub(crate) fn after_string(text: &str) -> Option<&str> {
    if let Some(quotes) = triple_quotes(text) {
        let rest = after_closing(&text[3..], quotes)?;
        // The string may itself end in one or two quotes.
        return Some(skip_parts(rest, 2, |rest| rest.strip_prefix(&quotes[..1])));
    }
    let inside = text.strip_prefix(is_quote)?;
    let same_quote = ["\"", "'"].into_iter().find(|&quote| text.starts_with(quote));
    let any_quote =
        || inside.trim_start_matches(|c| !is_quote(c) && c != '\n').strip_prefix(is_quote);
    same_quote.and_then(|quote| after_closing(inside, quote)).or_else(any_quote)
}

pub(crate) fn triple_quotes(text: &str) -> Option<&'static str> {
    ["\"\"\"", "'''"].into_iter().find(|&quotes| text.starts_with(quotes))
}

/// The rest of a string up to these `quotes`. In double quotes a backslash escapes what follows it.
fn after_closing<'t>(mut text: &'t str, quotes: &str) -> Option<&'t str> {
    let is_inside = |c: char| c != '\n' || quotes.len() == 3;
    while !text.starts_with(quotes) {
        let escaped = text.strip_prefix('\\').filter(|_| quotes.starts_with('"'));
        text = escaped.unwrap_or(text).strip_prefix(is_inside)?;
    }
    text.strip_prefix(quotes)
}

/// A string, or one that is left open, which runs as far as it could have.
pub(crate) fn after_quoted(text: &str) -> Option<&str> {
    after_string(text).or_else(|| match triple_quotes(text) {
        Some(_) => Some(&text[text.len()..]),
        None => text.strip_prefix('"').map(skip_line),
    })
}

/// Passes one character, or an escaped quote, which opens no string.
pub(crate) fn skip_character(text: &str) -> &str {
    let escaped = text.strip_prefix('\\').and_then(|rest| rest.strip_prefix(['"', '\\']));
    escaped.or(text.strip_prefix(|_| true)).unwrap_or(text)
}
