//! The inputs of HackerRank's "Snakes and Ladders: The Quickest Way Up" and Baekjoon 16928.

use super::arrays::ambiguous;
use super::draft::Draft;
use super::pairs::{JUMP, ends_of};
use crate::board::Jump;
use crate::formats::Format;
use crate::formats::error::{END, Result, check_count, unexpected};
use crate::formats::syntax::Row;

const SQUARES: u32 = 100;

/// `draft` has what the lines above say.
pub(super) fn read_hackerrank(first: &Row, rows: &[Row], draft: Draft) -> Result<Vec<Draft>> {
    let count = |row: &Row, what| row.just().map(|[count]| count).ok_or_else(|| row.is_not(what));
    let said = count(first, "the number of boards")?;
    // Each list is a count and the jumps below it.
    let lists: Vec<_> = rows.chunk_by(|_, row| row.items().len() > 1).collect();
    let drafts = draft.read_each(first.line, lists.chunks(2), |board, draft| {
        for (list, kind) in board.iter().zip([Jump::Ladder, Jump::Snake]) {
            add_jumps(&list[1..], kind, draft)?;
            check_count(list[0].line, count(&list[0], "a count")?, list.len() - 1, "jumps")?;
        }
        board.get(1).ok_or_else(|| unexpected(board[0][0].line, "the number of snakes", END))?;
        draft.set_squares(SQUARES, board[0][0].line)
    })?;
    check_count(first.line, said, drafts.len(), "boards").map(|()| drafts)
}

pub(super) fn read_baekjoon(first: &Row, rows: &[Row], draft: &mut Draft) -> Result {
    let Some([ladders @ (0..), snakes @ (0..)]) = first.just() else {
        return Err(first.is_not("the numbers of ladders and of snakes"));
    };
    check_count(first.line, ladders.saturating_add(snakes), rows.len(), "jumps")?;
    add_jumps(&rows[..ladders as usize], Jump::Ladder, draft)?;
    add_jumps(&rows[ladders as usize..], Jump::Snake, draft)?;
    draft.set_squares(SQUARES, first.line)
}

/// Whether rows that might be plain pairs fit only Baekjoon's format. If they fit both, it is an error.
pub(super) fn is_baekjoon(first: &Row, rows: &[Row]) -> Result<bool> {
    let mut draft = Draft::default();
    let fits = read_baekjoon(first, rows, &mut draft).is_ok()
        && draft.jumps.iter().all(|it| (it.to > it.from) == (it.kind == Some(Jump::Ladder)));
    let Some([from, to]) = first.just().filter(|_| fits) else { return Ok(false) };
    // As a jump the first line may be impossible, or change nothing.
    if from.min(to) == 0 || from == to || draft.jumps.iter().any(|jump| jump.from == from) {
        return Ok(true);
    }
    Err(ambiguous(first, Format::Baekjoon, "the first line may be two counts or a jump"))
}

fn add_jumps(rows: &[Row], kind: Jump, draft: &mut Draft) -> Result {
    for row in rows {
        let ([from, to], true) = (row.items(), row.is_numeric()) else {
            return Err(row.is_not(JUMP));
        };
        draft.add(ends_of([from, to])?, Some(kind), row.line);
    }
    Ok(())
}
