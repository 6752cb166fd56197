//! The inputs of HackerRank's "Snakes and Ladders: The Quickest Way Up" and Baekjoon 16928.

use super::draft::Draft;
use super::pairs::JUMP;
use crate::board::Jump;
use crate::formats::error::{END, check_count, unexpected};
use crate::formats::limits::MAX_BOARDS;
use crate::formats::syntax::rows::Row;
use crate::formats::{Format, Problem, ReadError};

const SQUARES: u32 = 100;
const LISTS: [(Jump, &str); 2] =
    [(Jump::Ladder, "the number of ladders"), (Jump::Snake, "the number of snakes")];

/// `first` is what the lines above say, and becomes the first board.
pub(crate) fn read_hackerrank(mut rows: &[Row], mut first: Draft) -> Result<Vec<Draft>, ReadError> {
    let (line, said) = take_count(&mut rows, 1, "the number of boards")?;
    if !(1..=MAX_BOARDS as i64).contains(&said) {
        return Err(unexpected(line, "from 1 to 100000 boards", said));
    }
    let mut drafts = Vec::new();
    while let Some(top) = rows.first().filter(|_| drafts.len() <= MAX_BOARDS) {
        let mut draft = std::mem::take(&mut first);
        draft.set_squares(SQUARES, top.line)?;
        for (kind, expected) in LISTS {
            let count = take_count(&mut rows, top.line, expected)?;
            let found = rows.iter().take_while(|row| row.words.len() > 1).count();
            add_jumps(rows.split_off(..found).unwrap_or_default(), kind, &mut draft)?;
            check_count(count, found, "jumps")?;
        }
        drafts.push(draft);
    }
    check_count((line, said), drafts.len(), "boards")?;
    Ok(drafts)
}

pub(crate) fn read_baekjoon(rows: &[Row], draft: &mut Draft) -> Result<(), ReadError> {
    let (first, jumps) = rows.split_first().ok_or(Problem::Empty)?;
    let counts = first.just().filter(|counts| counts.iter().all(|&count| count >= 0));
    let [ladders, snakes] =
        counts.ok_or_else(|| first.is_not("the numbers of ladders and of snakes"))?;
    check_count((first.line, ladders.saturating_add(snakes)), jumps.len(), "jumps")?;
    let (up, down) = jumps.split_at(ladders as usize);
    add_jumps(up, Jump::Ladder, draft)?;
    add_jumps(down, Jump::Snake, draft)?;
    draft.set_squares(SQUARES, first.line)
}

/// Whether rows that might be plain pairs fit only Baekjoon's format. If they fit both, it is an error.
pub(crate) fn is_baekjoon(rows: &[Row]) -> Result<bool, ReadError> {
    let pairs: Option<Vec<[i64; 2]>> = rows.iter().map(Row::just).collect();
    let Some(&[[ladders, snakes], ref jumps @ ..]) = pairs.as_deref() else { return Ok(false) };
    let goes_its_way = |(place, &[from, to]): (i64, &[i64; 2])| (to > from) == (place < ladders);
    let adds_up =
        ladders >= 0 && snakes >= 0 && ladders.saturating_add(snakes) == jumps.len() as i64;
    let fits = adds_up && (0..).zip(jumps).all(goes_its_way);
    // As a jump the first line may be impossible, or change nothing.
    let is_no_jump = ladders.min(snakes) == 0 || ladders == snakes;
    if !fits || is_no_jump || jumps.iter().any(|&[from, _]| from == ladders) {
        return Ok(fits);
    }
    let (first, reason) = (Format::Baekjoon, "the first line may be two counts or a jump");
    Err(Problem::Ambiguous { first, second: Format::Pairs, reason }.at(rows[0].line))
}

/// The line of a count, and its value.
fn take_count(rows: &mut &[Row], above: u32, what: &'static str) -> Result<(u32, i64), ReadError> {
    let row = rows.split_off_first().ok_or_else(|| unexpected(above, what, END))?;
    let [count] = row.just().ok_or_else(|| row.is_not(what))?;
    Ok((row.line, count))
}

fn add_jumps(rows: &[Row], kind: Jump, draft: &mut Draft) -> Result<(), ReadError> {
    for row in rows {
        draft.add(row.just().ok_or_else(|| row.is_not(JUMP))?, Some(kind), row.line);
    }
    Ok(())
}
