//! One file to its drafts. JSON and TOML go to their own libraries, and all else is code or rows.

use super::detect::is_code;
use super::error::{Problem, ReadError, Result};
use super::readers::draft::Draft;
use super::readers::finish::File;
use super::readers::{layout, named};
use super::syntax::{self, Statement, is_numeral, with_plain_breaks, without_comments};
use super::{Format, vocabulary};

pub(super) fn read_file(name: &str, bytes: &[u8], format: Option<Format>) -> Result<File> {
    let mut text = syntax::decode(bytes).map_err(|error| error.in_file(name, ""))?;
    let native = format.filter(|format| matches!(format, Format::Json | Format::Toml));
    let reading = Reading { name, bytes, native, layout: format.filter(|_| native.is_none()) };
    let drafts = match reading.as_standard(&text) {
        Standard::Read(Ok(drafts)) => Ok(drafts),
        standard => {
            let drafts = reading.as_code_or_rows(&text, standard);
            text = with_plain_breaks(&text).into_owned();
            drafts
        }
    };
    let mut drafts = drafts.map_err(|error| reading.cause_of(error).in_file(name, &text))?;
    drafts.iter_mut().for_each(Draft::settle);
    if text.contains(char::REPLACEMENT_CHARACTER) {
        let meaning = "is a byte that is not UTF-8, and is a space or the sign of -1";
        drafts[0].read_as("\u{fffd}", meaning);
    }
    Ok(File { name: name.to_owned(), text, drafts })
}

/// A file, and what the caller says of it.
struct Reading<'f> {
    name: &'f str,
    bytes: &'f [u8],
    /// JSON or TOML.
    native: Option<Format>,
    /// Any other format.
    layout: Option<Format>,
}

/// What comes of taking a text for JSON or TOML.
enum Standard {
    /// It is one of them.
    Read(Result<Vec<Draft>>),
    /// It is neither. If it was said to be one, this is what that library has against it.
    Neither(Option<ReadError>),
}

impl Reading<'_> {
    fn is_judges_input(&self) -> bool {
        matches!(self.layout, Some(Format::HackerRank | Format::Baekjoon))
    }

    fn as_standard(&self, text: &str) -> Standard {
        if self.is_judges_input() || syntax::check_size(text).is_err() {
            return Standard::Neither(None);
        }
        let is_said_toml =
            self.native.map_or(self.name.ends_with(".toml"), |it| it == Format::Toml);
        let is_said_json = self.native == Some(Format::Json);
        let mut fault = None;
        if is_said_json || text.trim_start().starts_with(['[', '{']) {
            match syntax::parse_json(text) {
                Ok(statements) => return Standard::Read(named::read(statements, self.layout)),
                Err(error) => fault = is_said_json.then_some(error),
            }
        }
        match (is_said_toml || text.contains('=')).then(|| syntax::parse_toml(text)).flatten() {
            Some(Ok(statements)) if has_only_names(&statements) => {
                Standard::Read(named::read(statements, self.layout))
            }
            Some(Err(error)) if is_said_toml => Standard::Neither(Some(error)),
            _ => Standard::Neither(fault),
        }
    }

    /// Rows such as `4 = 25` under `[ladders]` may be valid TOML by chance, and so get a second try.
    fn as_code_or_rows(&self, text: &str, standard: Standard) -> Result<Vec<Draft>> {
        let text = without_comments(text, true);
        syntax::check_characters(&text, self.bytes)?;
        syntax::check_size(&text)?;
        if self.native.is_none() && (self.is_judges_input() || !is_code(&text)) {
            return layout::read(self.name, &syntax::split(&text), self.layout);
        }
        let fault = match standard {
            Standard::Read(drafts) => return drafts,
            Standard::Neither(fault) => fault,
        };
        let text = without_comments(&text, false);
        let statements = syntax::parse_code(&text, &vocabulary::PROSE_LABELS).map_err(|error| {
            fault.filter(|_| matches!(error.problem(), Problem::Unexpected { .. })).unwrap_or(error)
        })?;
        named::read(statements, self.layout)
    }

    /// UTF-16 with no mark is read only as far as it is Latin-1, so anything else in it is the likely fault.
    fn cause_of(&self, error: ReadError) -> ReadError {
        let nuls = self.bytes.iter().filter(|&&byte| byte == 0).count();
        let is_unmarked = encoding_rs::Encoding::for_bom(self.bytes).is_none();
        let has_wide_letters = (self.bytes.len() / 4 + 1..self.bytes.len() / 2).contains(&nuls);
        if is_unmarked && has_wide_letters { Problem::NotText.into() } else { error }
    }
}

/// Whether a document has keys at its top, and none is a number, as in the row `4 = 25`.
fn has_only_names(statements: &[Statement]) -> bool {
    let is_row = |it: &Statement| matches!(it, Statement::Is(key, _) if is_numeral(&key.text));
    !statements.is_empty() && !statements.iter().any(is_row)
}
