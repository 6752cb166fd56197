//! The inputs of HackerRank's "Snakes and Ladders: The Quickest Way Up" and Baekjoon 16928.

use super::arrays::JUMP;
use super::draft::{Draft, Entry};
use crate::board::Jump;
use crate::formats::error::{check_count, unexpected};
use crate::formats::syntax::rows::Row;
use crate::formats::{Format, Problem, ReadError};

const MAX_BOARDS: i64 = 100_000;

pub(crate) fn read_hackerrank(mut rows: &[Row]) -> Result<Vec<Draft>, ReadError> {
    let (line, said) = take_count(&mut rows, 1, "the number of boards")?;
    if !(1..=MAX_BOARDS).contains(&said) {
        return Err(unexpected(line, "from 1 to 100000 boards", said));
    }
    let mut drafts = Vec::new();
    while let Some(first) = rows.first().filter(|_| drafts.len() as i64 <= MAX_BOARDS) {
        let mut draft = judged_board();
        for (kind, expected) in
            [(Jump::Ladder, "the number of ladders"), (Jump::Snake, "the number of snakes")]
        {
            let (line, said) = take_count(&mut rows, first.line, expected)?;
            let found = rows.iter().take_while(|row| row.words.len() > 1).count();
            add_jumps(rows.split_off(..found).unwrap_or_default(), kind, &mut draft)?;
            check_count(line, said, found, "jumps")?;
        }
        drafts.push(draft);
    }
    check_count(line, said, drafts.len(), "boards")?;
    Ok(drafts)
}

pub(crate) fn read_baekjoon(rows: &[Row]) -> Result<Draft, ReadError> {
    let (first, jumps) = rows.split_first().ok_or(Problem::Empty)?;
    let counts = first.just().filter(|counts| counts.iter().all(|&count| count >= 0));
    let [ladders, snakes] =
        counts.ok_or_else(|| first.is_not("the numbers of ladders and of snakes"))?;
    check_count(first.line, ladders.saturating_add(snakes), jumps.len(), "jumps")?;
    let (mut draft, (up, down)) = (judged_board(), jumps.split_at(ladders as usize));
    add_jumps(up, Jump::Ladder, &mut draft)?;
    add_jumps(down, Jump::Snake, &mut draft)?;
    Ok(draft)
}

/// The Baekjoon reading of rows that might be plain pairs, if it is the only one that fits.
pub(crate) fn detect_baekjoon(rows: &[Row]) -> Result<Option<Draft>, ReadError> {
    let Ok(draft) = read_baekjoon(rows) else { return Ok(None) };
    let goes_its_way = |jump: &Entry| (jump.to > jump.from) == (jump.kind == Some(Jump::Ladder));
    let Some([from, to]) = rows[0].just().filter(|_| draft.jumps.iter().all(goes_its_way)) else {
        return Ok(None);
    };
    // As a jump the first line may be impossible, or change nothing.
    if from == 0 || to == 0 || from == to || draft.jumps.iter().any(|jump| jump.from == from) {
        return Ok(Some(draft));
    }
    let reason = "the first line may be two counts or a jump";
    Err(Problem::Ambiguous { first: Format::Baekjoon, second: Format::Pairs, reason }
        .at(rows[0].line))
}

fn judged_board() -> Draft {
    let mut draft = Draft::default();
    draft.settings.squares = Some(100);
    draft
}

fn take_count(
    rows: &mut &[Row],
    last_line: u32,
    expected: &'static str,
) -> Result<(u32, i64), ReadError> {
    let row = rows
        .split_off_first()
        .ok_or_else(|| unexpected(last_line, expected, "the end of the file"))?;
    let [count] = row.just().ok_or_else(|| row.is_not(expected))?;
    Ok((row.line, count))
}

fn add_jumps(rows: &[Row], kind: Jump, draft: &mut Draft) -> Result<(), ReadError> {
    for row in rows {
        let [from, to] = row.just().ok_or_else(|| row.is_not(JUMP))?;
        draft.jumps.push(Entry { from, to, kind: Some(kind), place: row.line.into() });
    }
    Ok(())
}
