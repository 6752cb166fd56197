//! The calls that read files.

use super::readers::detect;
use super::readers::draft::{Settings, finish};
use super::syntax::decode::decode;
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

    /// Reads files, each given as a name for messages and its content. They merge into one board,
    /// unless there is one file, in HackerRank's format, that holds several.
    pub fn read(
        &self,
        files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>,
    ) -> Result<Vec<Loaded>, ReadError> {
        let mut read = Vec::new();
        for (name, content) in files {
            let name = name.as_ref().to_owned();
            let drafts =
                decode(content.as_ref()).and_then(|text| detect::read(&name, &text, self.format));
            read.push((drafts.map_err(|error| error.in_file(&name))?, name));
        }
        match &read[..] {
            [] => Err(Problem::Empty.into()),
            [(drafts, name)] => {
                drafts.iter().map(|draft| finish(&[(name, draft)], &self.fixed)).collect()
            }
            _ => {
                let parts = read.iter().map(|(drafts, name)| match &drafts[..] {
                    [draft] => Ok((name.as_str(), draft)),
                    _ => Err(ReadError::from(Problem::SeveralBoards { count: drafts.len() })
                        .in_file(name)),
                });
                Ok(vec![finish(&parts.collect::<Result<Vec<_>, _>>()?, &self.fixed)?])
            }
        }
    }
}
