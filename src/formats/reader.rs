//! The calls that read files.

use super::readers::classify;
use super::readers::draft::{Draft, finish};
use super::readers::settings::Settings;
use super::syntax::comments::without_comments;
use super::syntax::decode::{check, decode};
use super::{Format, Loaded, Problem, ReadError};
use crate::board::{Board, Dice, Overshoot};

/// Reads one board, in any [`Format`] and any usual text encoding.
///
/// Where the text does not say, there are 100 squares and play starts on 1, or on 0 if a jump
/// leaves square 1. A [`Reader`] tells what it assumed, and can be told instead.
///
/// ```
/// use ladderwalk::formats::read;
///
/// let board = read("Type,From,To\nLadder,4,25\nSnake,27,5")?;
/// assert_eq!(board, read("ladders = {4: 25}\nsnakes = {27: 5}")?);
///
/// let error = read("4 25\n13 4b").unwrap_err();
/// assert_eq!(error.to_string(), r#"line 2: expected the number of a square, found "4b""#);
/// # Ok::<(), ladderwalk::formats::ReadError>(())
/// ```
pub fn read(content: impl AsRef<[u8]>) -> Result<Board, ReadError> {
    match <[Loaded; 1]>::try_from(Reader::new().read([("", content)])?) {
        Ok([loaded]) => Ok(loaded.into_board()),
        Err(all) => Err(Problem::SeveralBoards { count: all.len() }.into()),
    }
}

/// Reads several files as one board, or one file of several boards, under rules that override
/// theirs.
///
/// ```
/// use ladderwalk::formats::{Assumption, Reader};
///
/// let files = [("snakes.txt", "27 5"), ("ladders.txt", "4 25")];
/// let boards = Reader::new().squares(30).read(files)?;
/// assert_eq!(boards[0].board().jumps(), [(4, 25), (27, 5)]);
/// assert_eq!(boards[0].assumptions(), [Assumption::StartOnOne]);
/// # Ok::<(), ladderwalk::formats::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Reader {
    format: Option<Format>,
    fixed: Settings,
}

impl Reader {
    /// A reader that tells the format from the content and overrides nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads every file in this format.
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Overrides the number of squares.
    pub fn squares(mut self, squares: u32) -> Self {
        self.fixed.squares = Some(squares);
        self
    }

    /// Overrides the number of squares in a row of the picture.
    pub fn columns(mut self, columns: u32) -> Self {
        self.fixed.columns = Some(columns);
        self
    }

    /// Overrides the square on which play starts.
    pub fn start(mut self, start: u32) -> Self {
        self.fixed.start = Some(start);
        self
    }

    /// Overrides the dice.
    pub fn dice(mut self, dice: Dice) -> Self {
        self.fixed.die = Some(dice);
        self
    }

    /// Overrides what happens to a throw that would pass the goal.
    pub fn overshoot(mut self, overshoot: Overshoot) -> Self {
        self.fixed.overshoot = Some(overshoot);
        self
    }

    /// Overrides whether jumps are chained.
    pub fn chain(mut self, chain: bool) -> Self {
        self.fixed.chain = Some(chain);
        self
    }

    /// Overrides the total that throws again.
    pub fn again(mut self, total: impl Into<Option<u32>>) -> Self {
        self.fixed.again = Some(total.into());
        self
    }

    /// Overrides the only totals that leave the start. With none, all do.
    pub fn enter(mut self, totals: impl IntoIterator<Item = u32>) -> Self {
        self.fixed.enter = Some(totals.into_iter().collect());
        self
    }

    /// Overrides the squares that lose a turn.
    pub fn skip(mut self, squares: impl IntoIterator<Item = u32>) -> Self {
        self.fixed.skip = Some(squares.into_iter().collect());
        self
    }

    /// Overrides whether a token may stay on a ladder's foot.
    pub fn optional_ladders(mut self, optional_ladders: bool) -> Self {
        self.fixed.optional_ladders = Some(optional_ladders);
        self
    }

    /// Reads files, each given as a name for messages and its content. They merge into one board,
    /// unless there is one file that holds several: HackerRank's input, or one matrix after another.
    pub fn read(
        &self,
        files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>,
    ) -> Result<Vec<Loaded>, ReadError> {
        let (mut read, mut texts) = (Vec::new(), Vec::new());
        for (name, content) in files {
            let (name, bytes) = (name.as_ref(), content.as_ref());
            let text = decode(bytes).map_err(|error| error.in_file(name))?;
            let drafts = self
                .drafts(name, &text, bytes)
                .map_err(|error| error.in_file(name).quoting(&text))?;
            read.push((name.to_owned(), drafts));
            texts.push(text);
        }
        self.finish(&read).map_err(|error| {
            match read.iter().position(|(name, _)| name == error.file()) {
                Some(place) => error.quoting(&texts[place]),
                None => error,
            }
        })
    }

    fn drafts(&self, name: &str, text: &str, bytes: &[u8]) -> Result<Vec<Draft>, ReadError> {
        let text = without_comments(text);
        check(&text, bytes)?;
        let mut drafts = classify::read(name, &text, self.format)?;
        drafts.iter_mut().for_each(Draft::settle);
        if text.contains(char::REPLACEMENT_CHARACTER) {
            drafts[0].read_as(
                char::REPLACEMENT_CHARACTER,
                "is a byte that is not UTF-8, and is a space or the sign of -1",
            );
        }
        Ok(drafts)
    }

    fn finish(&self, files: &[(String, Vec<Draft>)]) -> Result<Vec<Loaded>, ReadError> {
        if let [(name, drafts)] = files {
            return drafts.iter().map(|draft| finish(&[(name, draft)], &self.fixed)).collect();
        }
        let parts = files.iter().map(|(name, drafts)| match &drafts[..] {
            [draft] => Ok((name.as_str(), draft)),
            _ => Err(ReadError::from(Problem::SeveralBoards { count: drafts.len() }).in_file(name)),
        });
        match &parts.collect::<Result<Vec<_>, _>>()?[..] {
            [] => Err(Problem::Empty.into()),
            parts => Ok(vec![finish(parts, &self.fixed)?]),
        }
    }
}
