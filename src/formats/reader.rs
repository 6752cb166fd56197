//! The calls that read files.

use super::file::read_file;
use super::readers::finish::finish;
use super::rule::{Rule, Setting, Settings};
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
    pub fn squares(self, squares: u32) -> Self {
        self.fix(Rule::Squares, Setting::Squares(squares))
    }

    /// Overrides the number of squares in a row of the picture.
    pub fn columns(self, columns: u32) -> Self {
        self.fix(Rule::Columns, Setting::Columns(columns))
    }

    /// Overrides the square on which play starts.
    pub fn start(self, start: u32) -> Self {
        self.fix(Rule::Start, Setting::Start(start))
    }

    /// Overrides the dice.
    pub fn dice(self, dice: Dice) -> Self {
        self.fix(Rule::Die, Setting::Die(dice))
    }

    /// Overrides what happens to a throw that would pass the goal.
    pub fn overshoot(self, overshoot: Overshoot) -> Self {
        self.fix(Rule::Overshoot, Setting::Overshoot(overshoot))
    }

    /// Overrides whether jumps are chained.
    pub fn chain(self, chain: bool) -> Self {
        self.fix(Rule::Chain, Setting::Chain(chain))
    }

    /// Overrides the total that throws again.
    pub fn again(self, total: impl Into<Option<u32>>) -> Self {
        self.fix(Rule::Again, Setting::Again(total.into()))
    }

    /// Overrides the only totals that leave the start. With none, all do.
    pub fn enter(self, totals: impl IntoIterator<Item = u32>) -> Self {
        self.fix(Rule::Enter, Setting::Enter(totals.into_iter().collect()))
    }

    /// Overrides the squares that lose a turn.
    pub fn skip(self, squares: impl IntoIterator<Item = u32>) -> Self {
        self.fix(Rule::Skip, Setting::Skip(squares.into_iter().collect()))
    }

    /// Overrides whether a token may stay on a ladder's foot.
    pub fn optional_ladders(self, optional_ladders: bool) -> Self {
        self.fix(Rule::OptionalLadders, Setting::OptionalLadders(optional_ladders))
    }

    fn fix(mut self, rule: Rule, setting: Setting) -> Self {
        self.fixed.insert(rule, setting);
        self
    }

    /// Reads files, each given as a name for messages and its content. They merge into one board,
    /// unless there is one file that holds several: HackerRank's input, or one matrix after another.
    pub fn read(
        &self,
        files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>,
    ) -> Result<Vec<Loaded>, ReadError> {
        let mut read = Vec::new();
        for (name, content) in files {
            read.push(read_file(name.as_ref(), content.as_ref(), self.format)?);
        }
        if let Some(file) = read.iter().find(|file| file.drafts.len() > 1 && read.len() > 1) {
            let error = ReadError::from(Problem::SeveralBoards { count: file.drafts.len() });
            return Err(error.in_file(&file.name, ""));
        }
        let boards = read.first().ok_or(Problem::Empty)?.drafts.len();
        (0..boards).map(|board| finish(&read, board, &self.fixed)).collect()
    }
}
