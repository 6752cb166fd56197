//! How a table is laid out: its separator, where its rows begin, and what its columns hold.

use super::cells::{Row, SEPARATORS, Splitter};
use crate::graph_file::draft::Draft;
use crate::graph_file::error::{Problem, Result};
use crate::graph_file::numbers::is_number;

/// A header is looked for in so many lines that are not comments.
const SAMPLE: usize = 40;

/// Names of the ends that no node is likely to have.
const PLAIN_ENDS: [[&str; 2]; 8] = [
    ["from", "to"],
    ["source", "target"],
    ["source", "destination"],
    ["source", "dest"],
    ["src", "dst"],
    ["src", "dest"],
    ["origin", "destination"],
    ["origin", "dest"],
];
/// Names that may as well be those of nodes, or of other columns.
const VAGUE_ENDS: [[&str; 2]; 6] = [
    ["start", "end"],
    ["tail", "head"],
    ["u", "v"],
    ["node1", "node2"],
    ["parent", "child"],
    ["nodea", "nodeb"],
];

pub(super) struct Layout<'t> {
    pub separator: char,
    /// The text from the first row of edges on, and the number of that line.
    pub body: &'t str,
    pub first_line: u32,
    /// As it is written. A table whose header is a comment has none.
    pub header: Option<Row<'t>>,
    /// By column, its name, or `None` if it is to be passed over.
    pub names: Vec<Option<String>>,
    pub ends: [usize; 2],
}

#[derive(Clone, Copy)]
struct Line<'t> {
    number: u32,
    text: &'t str,
    /// The file from this line on.
    onwards: &'t str,
}

pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\t']);
    line.starts_with('#') || line.starts_with("% ")
}

pub(crate) fn is_unnamed_column(name: &str) -> bool {
    name.strip_prefix("column ").is_some_and(|number| number.parse::<u32>().is_ok())
}

fn unnamed_column(index: usize) -> String {
    format!("column {}", index + 1)
}

pub(super) fn find<'t>(
    text: &'t str,
    ends: Option<&[String; 2]>,
    draft: &mut Draft,
) -> Result<Layout<'t>> {
    let (mut lines, mut onwards) = (Vec::<Line>::new(), text);
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        if line.contains(|c: char| !c.is_whitespace() && !",;\"".contains(c)) {
            // Of a run of comments, only the last can be a header. A first column may be named `#`.
            lines.pop_if(|last| is_comment(last.text) && is_comment(line) && !is_header(last.text));
            lines.push(Line { number, text: line.trim_end_matches('\n'), onwards });
        }
        onwards = &onwards[line.len()..];
        if lines.len() > SAMPLE {
            break;
        }
    }
    // Excel's line for the separator.
    let named = lines
        .first()
        .and_then(|line| line.text.trim_matches('"').strip_prefix("sep=")?.chars().next());
    let separators = match named.filter(char::is_ascii) {
        Some(separator) => {
            lines.remove(0);
            vec![separator]
        }
        None => SEPARATORS.to_vec(),
    };
    let mut splitters = Vec::from_iter(
        separators.iter().map(|&separator| (separator, Splitter::new(separator, false))),
    );
    for place in 0..lines.len() {
        draft.line = lines[place].number;
        for (separator, splitter) in &mut splitters {
            if let Some(layout) = with_header(&lines, place, *separator, splitter, ends)? {
                return Ok(layout);
            }
        }
    }
    lines.retain(|line| !is_comment(line.text));
    draft.line = lines.first().map_or(0, |line| line.number);
    without_header(&lines, &separators, ends.is_some())
}

fn is_header(line: &str) -> bool {
    line.split(SEPARATORS).any(|word| PLAIN_ENDS.iter().any(|pair| pair[0] == stem(word)))
        && line.contains([',', ';', '\t'])
}

/// The layout, if the line at `place` is a header that names the ends.
fn with_header<'t>(
    lines: &[Line<'t>],
    place: usize,
    separator: char,
    splitter: &mut Splitter,
    ends: Option<&[String; 2]>,
) -> Result<Option<Layout<'t>>> {
    let (above, line, below) = (&lines[..place], lines[place], &lines[place + 1..]);
    let uncommented = line
        .text
        .trim_start()
        .strip_prefix(['#', '%'])
        .filter(|rest| separator == ' ' || !rest.starts_with(separator));
    let cells = splitter.cells(uncommented.unwrap_or(line.text));
    let Some((columns, is_vague)) = find_ends(&cells, ends)? else { return Ok(None) };

    let mut rows = |lines: &[Line<'t>]| {
        Vec::from_iter(
            lines
                .iter()
                .filter(|line| !is_comment(line.text))
                .map(|line| splitter.cells(line.text)),
        )
    };
    let (above, rows) = (rows(above), rows(below));
    let filled = |row: &Row| row.iter().filter(|cell| !cell.is_empty()).count();
    // A title is narrower than the table or, between spaces, just not as wide. Prose can hold "from" and "to".
    let has_only_titles_above = above
        .iter()
        .all(|row| filled(row) < filled(&cells) || separator == ' ' && row.len() != cells.len());
    let is_prose = (separator == ' ' || uncommented.is_some())
        && rows.first().is_some_and(|row| row.len() != cells.len());
    let names_nodes = cells.iter().any(|cell| is_number(cell))
        || rows
            .iter()
            .any(|row| *row != cells && columns.iter().any(|&column| row.contains(&cells[column])));
    if !has_only_titles_above || is_prose || is_vague && names_nodes {
        return Ok(None);
    }
    let mut names = Vec::<Option<String>>::new();
    let mut seen = std::collections::HashSet::new();
    for (index, cell) in cells.iter().enumerate() {
        names.push(match &cell[..] {
            // pandas and R number their rows in a first column that has no name.
            "" if index == 0 => None,
            _ if columns.contains(&index) => None,
            "" => Some(unnamed_column(index)),
            name if !seen.insert(name) => Some(format!("{name} ({})", unnamed_column(index))),
            name => Some(name.to_owned()),
        });
    }
    Ok(Some(Layout {
        separator,
        body: line.onwards.split_once('\n').map_or("", |(_, body)| body),
        first_line: line.number + 1,
        header: uncommented.is_none().then(|| cells.clone()),
        names,
        ends: columns,
    }))
}

/// The columns of the ends, and whether their names are vague.
fn find_ends(cells: &Row, given: Option<&[String; 2]>) -> Result<Option<([usize; 2], bool)>> {
    if let Some(given) = given {
        let column = |name: &str| {
            let in_any_case =
                || cells.iter().position(|cell| cell.to_lowercase() == name.to_lowercase());
            cells.iter().position(|cell| cell == name).or_else(in_any_case)
        };
        let columns = column(&given[0]).zip(column(&given[1])).filter(|(from, to)| from != to);
        return Ok(columns.map(|columns| (columns.into(), false)));
    }
    let stems = Vec::from_iter(cells.iter().map(|cell| stem(cell)));
    for (pairs, is_vague) in [(&PLAIN_ENDS[..], false), (&VAGUE_ENDS[..], true)] {
        let columns =
            |word| Vec::from_iter((0..stems.len()).filter(|&column| stems[column] == word));
        let found = Vec::from_iter(
            pairs
                .iter()
                .map(|pair| pair.map(columns))
                .filter(|pair| pair.iter().all(|end| !end.is_empty())),
        );
        match &found[..] {
            [] => {}
            [[from, to]] if from.len() == 1 && to.len() == 1 => {
                return Ok(Some(([from[0], to[0]], is_vague)));
            }
            // A sentence may repeat a word, and a header does not.
            [_] if (1..cells.len()).any(|column| cells[..column].contains(&cells[column])) => {
                return Ok(None);
            }
            _ => return Err(unknown_ends(cells)),
        }
    }
    Ok(None)
}

/// `from` for `From`, `from_id` and `FromNodeId`.
fn stem(name: &str) -> String {
    let word = String::from_iter(name.chars().filter(|c| c.is_alphanumeric())).to_lowercase();
    let without = |word: &str, ending| {
        word.strip_suffix(ending).filter(|stem| stem.len() > 1).unwrap_or(word).to_owned()
    };
    ["id", "name", "node", "vertex"].into_iter().fold(word, |word, ending| without(&word, ending))
}

/// Rows of two names, and perhaps numbers or the dictionary that networkx writes.
fn without_header<'t>(
    lines: &[Line<'t>],
    separators: &[char],
    needs_header: bool,
) -> Result<Layout<'t>> {
    let first = lines.first().ok_or(Problem::Empty)?;
    let split = |separator| {
        let mut splitter = Splitter::new(separator, true);
        lines.iter().map(move |line| splitter.cells(line.text))
    };
    // The comma in `a b 1,5` is no separator.
    let is_spaced = |row: Row| {
        row.len() > 2 && is_value(&row[2]) && !row[..2].iter().any(|cell| cell.contains([',', ';']))
    };
    let prefers_spaces = separators.contains(&' ')
        && !first.text.contains('\t')
        && split(' ').next().is_some_and(is_spaced);
    let splits = |&separator: &char| split(separator).filter(|row| row.len() > 1).count();
    // Of those that split the most lines, the first.
    let likeliest = separators.iter().copied().rev().max_by_key(splits).unwrap_or(' ');
    let separator = if prefers_spaces { ' ' } else { likeliest };

    let rows = Vec::from_iter(split(separator));
    let has_numbers_below = |column: usize| {
        rows.len() > 1
            && rows[1..].iter().all(|row| row.get(column).is_some_and(|cell| is_number(cell)))
    };
    let has_words_over_numbers = (0..2).all(|column| {
        rows[0].get(column).is_some_and(|cell| !is_number(cell)) && has_numbers_below(column)
    });
    if needs_header
        || has_words_over_numbers
        || rows[0].iter().skip(2).any(|cell| !cell.is_empty() && !is_value(cell))
    {
        return Err(unknown_ends(&rows[0]));
    }
    let width = rows.iter().map(Vec::len).max().unwrap_or(0).max(3);
    let names = (0..width).map(|index| (index >= 2).then(|| unnamed_column(index))).collect();
    Ok(Layout {
        separator,
        body: first.onwards,
        first_line: first.number,
        header: None,
        names,
        ends: [0, 1],
    })
}

fn is_value(cell: &str) -> bool {
    is_number(cell) || cell.starts_with('{')
}

fn unknown_ends(cells: &Row) -> Problem {
    Problem::UnknownEnds(cells.iter().map(|cell| cell.to_string()).collect())
}
