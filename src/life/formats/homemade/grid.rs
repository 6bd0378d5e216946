//! Reading rows of a dead symbol and a live one, as in plaintext (`.cells`) or a table of 0 and 1.

use super::alphabet::{ALIVE, Alphabet, cells, symbol_for, two_symbols};
use crate::life::formats::notes::Notes;
use crate::life::formats::rle;
use crate::life::formats::text::{
    Body, DELIMITERS, add_cells, is_comment, is_separator, is_size, words,
};
use crate::life::model::{Cell, Pattern, PatternBuilder};
use crate::memory::Share;
use crate::{Line, Refusal, refuse};

const NO_CELLS: &str = "this is not a Life pattern: it has no RLE, no lines of just two coordinates, \
    and no rows drawn in two symbols";

/// How a row's text gives the columns of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Spacing {
    /// Each value is a cell, whatever stands between them.
    Values,
    /// Each field between delimiters is a cell, and an empty one is dead.
    Fields,
    /// Each character is a cell, and a space is dead.
    Columns,
    /// The same, but with a space after each cell.
    EveryOtherColumn,
}

impl Spacing {
    /// `is_even` says that all rows have the same number of values.
    fn of(rows: &[Row<'_>], Alphabet { dead, alive }: Alphabet, is_even: bool) -> Self {
        let rows = || rows.iter().map(|row| row.line.text);
        let has_delimiter = |row: &str| row.trim().trim_matches('|').contains(DELIMITERS);
        let has_long_field = |row: &str| {
            let filled = row.split(DELIMITERS).filter(|field| words(field).next().is_some());
            filled.count() < cells(row).count() && cells(row).any(|it| it != dead)
        };
        let has_both_symbols = |row: &str| two_symbols(row).is_some_and(|[a, b]| a != b);
        let has_long_value = |row: &str| words(row).any(|word| symbol_for(word).is_some());
        let lives = || rows().flat_map(|row| row.chars().zip(0..).filter(|it| it.0 == alive));
        let is_spread = || (0..2).any(|parity| lives().all(|(_, x)| x % 2 == parity));
        if rows().any(has_delimiter) && !rows().any(has_long_field) {
            Self::Fields
        } else if dead != ' ' && is_even
            || rows().any(has_both_symbols)
            || rows().any(has_long_value)
        {
            Self::Values
        } else if is_spread() && lives().count() > 2 && rows().any(|row| cells(row).count() > 1) {
            Self::EveryOtherColumn
        } else {
            Self::Columns
        }
    }
}

/// A line that holds only cells, and how many.
struct Row<'a> {
    line: Line<'a>,
    length: usize,
}

/// Where the rows are in a file, and how they are laid out.
struct DrawnRows<'a> {
    alphabet: Alphabet,
    rows: Vec<Row<'a>>,
    first: Line<'a>,
    last: Line<'a>,
    /// The most cells in a row.
    width: usize,
    /// Whether all rows have that many.
    is_even: bool,
    spacing: Spacing,
}

pub fn read(body: Body<'_>, notes: &mut Notes) -> Result<Pattern, Refusal> {
    Share::Recording.check("this file", size_of::<Row<'_>>() * body.lines().count())?;
    let Some(grid) = DrawnRows::find(body) else { refuse!("{NO_CELLS}") };
    let DrawnRows { alphabet: alphabet @ Alphabet { dead, alive }, first, last, .. } = grid;
    if !alphabet.is_certain() {
        notes.warn(format!("{dead} was read as a dead cell and {alive} as a live one"));
    }
    if grid.spacing == Spacing::EveryOtherColumn {
        notes.warn("every other column was read as a gap between cells");
    }
    if first.text == "#" && body.text.starts_with("# ") {
        notes.warn(format!("the # on line {} was read as a cell, and not a comment", first.number));
    }
    // Plaintext allows short rows, and they are no slip where only dead cells at the end are left out.
    let may_be_ragged = grid.is_even || dead == ' ' || body.text.starts_with('!');
    if !may_be_ragged && grid.rows.iter().any(|row| grid.is_padded(row.line.text)) {
        notes.warn("the rows are not equally long, and were lined up on the left");
    }
    let (mut builder, mut rows) = (body.builder(), grid.rows.iter().peekable());
    let (mut y, mut size, mut text_lines) = (0, Cell::ORIGIN, 0);
    for line in body.lines() {
        if rows.next_if(|row| row.line.number == line.number).is_some() {
            let width = grid.add_row(&mut builder, y, line.text).map_err(|e| line.blame(e))?;
            y += 1;
            size = Cell { x: size.x.max(width), y };
        } else if words(line.text).next().is_none() {
            y += i64::from(grid.is_dead_row(line, notes));
        } else {
            grid.read_text(line, notes).map_err(|e| line.blame(e))?;
            text_lines += usize::from(!is_comment(line.text.trim()));
            // Blank lines above or among the opening comments are not rows.
            y = if line.number < first.number { 0 } else { y };
        }
    }
    if text_lines > grid.rows.len() + 2 {
        notes.warn(format!("only lines {} to {} were read as cells", first.number, last.number));
    }
    notes.claimed_size = Some(size);
    Ok(builder.finish())
}

impl<'a> DrawnRows<'a> {
    fn find(body: Body<'a>) -> Option<Self> {
        let alphabet = Alphabet::of(body)?;
        let row = |line: Line<'a>| Some(Row { line, length: alphabet.row_length(line.text)? });
        let mut rows: Vec<Row<'a>> = body.lines().filter_map(row).collect();
        rows.drain(..count_titles(&rows, body)?);
        let (first, last) = (rows.first()?.line, rows.last()?.line);
        let width = rows.iter().map(|row| row.length).max()?;
        let is_even = rows.iter().all(|row| row.length == width);
        // A stray line of two letters, such as `x,y`, is no pattern.
        let is_convincing = match alphabet.is_unknown() {
            true => rows.len() >= 3 && is_even,
            false => rows.len() >= 2 || alphabet.is_certain(),
        };
        let spacing = Spacing::of(&rows, alphabet, is_even);
        is_convincing.then_some(Self { alphabet, rows, first, last, width, is_even, spacing })
    }

    /// Whether a row has dead cells after its live ones, or is indented unlike the first row.
    fn is_padded(&self, row: &'a str) -> bool {
        let indent = |row: &'a str| row.strip_suffix(row.trim_start());
        let dead = self.alphabet.dead;
        self.spacing != Spacing::Columns
            && (cells(row).last() == Some(dead) && cells(row).any(|it| it != dead)
                || indent(row) != indent(self.first.text))
    }

    /// Whether a blank line is a row. Among digits it is not, nor in a double-spaced table.
    fn is_dead_row(&self, line: Line<'_>, notes: &mut Notes) -> bool {
        let between = self.first.number..self.last.number;
        let is_gap = self.rows.len() > 2
            && between.len() == 2 * (self.rows.len() - 1)
            && !line.text.contains(DELIMITERS);
        let is_skipped = self.alphabet.dead == '0' || is_gap && self.spacing == Spacing::Fields;
        if between.contains(&line.number) && is_skipped != is_gap {
            let reading = if is_skipped { "skipped" } else { "read as dead rows" };
            notes.warn(format!("blank lines between the rows were {reading}"));
        }
        !is_skipped
    }

    /// Adds a row's live cells, and returns how many cells it has.
    fn add_row(&self, builder: &mut PatternBuilder, y: i64, row: &str) -> Result<i64, Refusal> {
        let (row, first, dead) = (row.trim_end(), Cell { x: 0, y }, self.alphabet.dead);
        let mut values = cells(row).map(|symbol| symbol != dead);
        let columns = row.chars().filter(|&c| c.is_whitespace() || !is_separator(c));
        let mut columns = columns.map(|c| !c.is_whitespace() && c != dead);
        match self.spacing {
            Spacing::Values => add_cells(builder, first, values),
            Spacing::Fields => {
                let is_alive = |field| words(field).next().is_some() && values.next() == Some(true);
                add_cells(builder, first, row.split(DELIMITERS).map(is_alive))
            }
            Spacing::Columns => add_cells(builder, first, columns),
            Spacing::EveryOtherColumn => {
                let pairs = || Some(columns.next()? | columns.next().unwrap_or(false));
                add_cells(builder, first, std::iter::from_fn(pairs))
            }
        }
    }

    /// Keeps a line that is no row as a comment. One that could be a row gives a warning, and is
    /// refused if it touches the rows and is divided as they are.
    fn read_text(&self, line: Line<'_>, notes: &mut Notes) -> Result<(), Refusal> {
        let (alphabet @ Alphabet { dead, alive }, text) = (self.alphabet, line.text.trim());
        let (first, last) = (self.first.number, self.last.number);
        let is_frame = text.starts_with("+-") && text.chars().all(|c| "+-".contains(c));
        let is_like_row = self.is_like_row(text);
        let is_size = is_size(text) && !(is_like_row && cells(text).count() == self.width);
        if line.number < first && rle::is_header(text) {
            return rle::read_header(text, notes);
        } else if is_frame || line.number < first && is_size {
            return Ok(());
        }
        let is_between = (first..last).contains(&line.number);
        let is_drawn = !is_comment(text) && cells(text).all(|it| ALIVE.contains(it) || it == dead);
        if is_like_row
            && (first - 1..=last + 1).contains(&line.number)
            && words(text).count() == words(self.first.text).count()
            && let Some(stray) = cells(text).find(|&it| !alphabet.has(it))
        {
            refuse!(
                "the cells are drawn with {dead:?} and {alive:?}, but this row also has {stray:?}"
            );
        } else if is_between && !is_comment(text) {
            refuse!("text stands between rows of cells: a file holds one pattern");
        } else if is_like_row || is_drawn || is_between && text.starts_with(alive) {
            notes.warn_of_skipped(line);
        }
        notes.add_prose(text);
        Ok(())
    }

    /// Whether a line has half of a row's fields, two thirds of its symbols, or a whole row in it.
    fn is_like_row(&self, text: &str) -> bool {
        let lengths = || words(text).filter_map(|word| self.alphabet.row_length(word));
        let own = cells(text).filter(|&it| self.alphabet.has(it)).count();
        // A spreadsheet's error, such as `#DIV/0!`, only looks like a comment.
        let is_remark = text == "#" || is_comment(text) && !text.starts_with(self.alphabet.alive);
        text.contains(DELIMITERS) && !text.starts_with("# ") && 2 * lengths().count() >= self.width
            || !is_remark && 3 * own >= 2 * cells(text).count()
            || !is_remark && self.width > 2 && lengths().any(|length| length == self.width)
    }
}

/// How many rows at the top are really a size such as `10 10`, or an empty `#` comment. They count as
/// such only above rows that are equally long.
fn count_titles(rows: &[Row<'_>], body: Body<'_>) -> Option<usize> {
    let (top, width) = (rows.first()?.line.number + 1, rows.last()?.length);
    let has_comments = body.lines().take(top).any(|line| line.text.trim().starts_with("# "));
    let is_title = |row: &&Row<'_>| {
        let sides: Vec<usize> = words(row.line.text).map(|it| it.parse().unwrap_or(0)).collect();
        let is_side =
            |side: usize| side == width || (side..=side.saturating_add(2)).contains(&rows.len());
        let is_size =
            sides.iter().all(|&side| side >= 10) && (sides.len() > 1 || is_side(sides[0]));
        row.length != width && (is_size || has_comments && row.line.text.trim_end() == "#")
    };
    let titles = rows.iter().take_while(is_title).count();
    Some(if rows[titles..].iter().all(|row| row.length == width) { titles } else { 0 })
}
