//! Reading pictures: rows of a dead symbol and a live one, as in plaintext (`.cells`) and in most
//! home-made files.

use super::alphabet::{Alphabet, is_frame, is_usually_alive, symbols};
use super::body::Body;
use super::header::{self, Header};
use super::notes::Notes;
use super::text::{
    DELIMITERS, after_spreadsheet_error, has_any, is_comment, is_separator, size_numbers, values,
};
use crate::life::model::{Cell, Located, PatternBuilder, Run, Size};
use crate::{Line, Refusal, refuse};

const NO_CELLS: &str =
    "this is not a Life pattern: it has no RLE, no coordinates and no rows drawn in two symbols";

pub fn read(body: Body<'_>, notes: &mut Notes) -> Result<Located, Refusal> {
    let alphabet = Alphabet::of(body.lines().map(|line| line.text));
    let Some(picture) = alphabet.and_then(|alphabet| Picture::find(body, alphabet)) else {
        refuse!("{NO_CELLS}")
    };
    let Picture { alphabet, .. } = picture;
    // A stray line of two letters, such as `x,y`, is no picture.
    let fewest_rows = if alphabet.is_unheard_of() { 3 } else { 2 };
    if !alphabet.is_usual()
        && (picture.rows < fewest_rows || alphabet.is_unheard_of() && !picture.is_even)
    {
        refuse!("{NO_CELLS}");
    }
    if let (false, Some(dead)) = (alphabet.is_usual(), alphabet.dead) {
        notes.warn(format!("{dead} was read as a dead cell and {} as a live one", alphabet.alive));
    }
    if picture.spacing == Spacing::EveryOtherColumn {
        notes.warn("every other column was read as a gap between cells".to_owned());
    }

    let mut builder = body.builder();
    let (mut y, mut size) = (0, Cell::ORIGIN);
    let mut indent = None;
    for line in body.lines() {
        let text = line.text.trim();
        if (picture.first..=picture.last).contains(&line.number) && alphabet.is_row(text) {
            // Elsewhere a space might be meant as a dead cell.
            let own_indent = line.text.trim_end().strip_suffix(text);
            let is_aligned = *indent.get_or_insert(own_indent) == own_indent;
            if picture.spacing == Spacing::Symbols && !picture.is_even && !is_aligned {
                return Err(line.blame(Refusal::new("the rows of cells are not indented alike")));
            }
            let width = picture.add_row(&mut builder, y, line.text).map_err(|e| line.blame(e))?;
            y += 1;
            size = Cell { x: size.x.max(width), y };
        } else if symbols(text).next().is_none() {
            y += i64::from(picture.counts_blank(line));
        } else {
            picture.read_words(line, notes).map_err(|e| line.blame(e))?;
            // Blank lines above or among the opening comments are not rows.
            y = if line.number < picture.first { 0 } else { y };
        }
    }
    notes.claimed_size = Size::checked(size.x, size.y);
    builder.finish()
}

/// How a row's text gives the columns of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Spacing {
    /// Each symbol is a cell, whatever stands between them.
    Symbols,
    /// Each field between delimiters is a cell, and an empty one is dead.
    Fields,
    /// Each character is a cell, and a space is dead.
    Columns,
    /// The same, but with a space after each cell.
    EveryOtherColumn,
}

/// Where the rows are in a file, and how they are laid out.
#[derive(Clone, Copy)]
struct Picture {
    alphabet: Alphabet,
    /// The numbers of the lines of the first row and the last.
    first: usize,
    last: usize,
    rows: usize,
    /// The most symbols in a row, and whether every row has that many.
    width: usize,
    is_even: bool,
    spacing: Spacing,
}

impl Picture {
    /// Leaves out the lines at the top that look like rows but are something else.
    fn find(body: Body<'_>, alphabet: Alphabet) -> Option<Self> {
        let rows = || body.lines().filter(|line| alphabet.is_row(line.text));
        let is_comment_above = |number: usize| {
            body.lines().take_while(|line| line.number <= number + 1).any(|line| {
                line.text.starts_with('#')
                    && !alphabet.is_row(line.text)
                    && line.number + 1 >= number
            })
        };
        let fits_above = |line: Line<'_>, rest: &Self| {
            let is_size = size_numbers(line.text).is_some_and(|numbers| {
                let is_side = |&number: &u32| [rest.width, rest.rows].contains(&(number as usize));
                numbers.iter().all(|&number| number >= 10)
                    && (numbers.len() > 1 || numbers.iter().any(is_side))
            });
            let is_empty_comment = line.text.trim() == "#" && is_comment_above(line.number);
            symbols(line.text).count() != rest.width && (is_size || is_empty_comment)
        };
        let might_be_above =
            |line: &Line<'_>| line.text.trim() == "#" || size_numbers(line.text).is_some();
        let doubtful = rows().take(3).take_while(might_be_above).count();
        let without_top = (1..=doubtful).rev().find_map(|count| {
            let rest = Self::of(rows().skip(count), alphabet).filter(|rest| rest.is_even)?;
            rows().take(count).all(|line| fits_above(line, &rest)).then_some(rest)
        });
        without_top.or_else(|| Self::of(rows(), alphabet))
    }

    fn of<'a>(rows: impl Iterator<Item = Line<'a>>, alphabet: Alphabet) -> Option<Self> {
        let mut picture: Option<Self> = None;
        let (mut has_delimiters, mut has_long_fields) = (false, false);
        let mut cells_by_parity = [0_usize; 2];
        for Line { number, text, .. } in rows {
            let width = symbols(text).count();
            let picture = picture.get_or_insert(Self {
                alphabet,
                first: number,
                last: number,
                rows: 0,
                width,
                is_even: true,
                spacing: Spacing::Symbols,
            });
            picture.last = number;
            picture.rows += 1;
            picture.is_even &= width == picture.width;
            picture.width = picture.width.max(width);
            has_delimiters |= has_any(text.trim(), &DELIMITERS);
            has_long_fields = has_long_fields
                || text.split(DELIMITERS).any(|field| symbols(field).nth(1).is_some());
            if alphabet.dead.is_none() {
                for (x, _) in text.chars().enumerate().filter(|&(_, c)| alphabet.is_alive(c)) {
                    cells_by_parity[x % 2] += 1;
                }
            }
        }
        let spacing = match cells_by_parity {
            _ if has_delimiters && !has_long_fields => Spacing::Fields,
            _ if alphabet.dead.is_some() => Spacing::Symbols,
            [0, cells] | [cells, 0] if cells > 2 && picture?.width > 1 => Spacing::EveryOtherColumn,
            _ => Spacing::Columns,
        };
        Some(Self { spacing, ..picture? })
    }

    /// Whether a line without symbols is a row of dead cells. Tables are often spaced out with them.
    fn counts_blank(&self, line: Line<'_>) -> bool {
        let is_of_digits = self.alphabet == Alphabet { dead: Some('0'), alive: '1' };
        let is_spaced_out = self.spacing == Spacing::Fields
            && self.rows > 2
            && self.last - self.first == 2 * (self.rows - 1);
        !is_of_digits && (!is_spaced_out || line.text.contains(DELIMITERS))
    }

    /// Adds a row's live cells, and returns how many cells it has.
    fn add_row(&self, builder: &mut PatternBuilder, y: i64, row: &str) -> Result<i64, Refusal> {
        let row = row.trim_end();
        let is_alive = |symbol| self.alphabet.is_alive(symbol);
        match self.spacing {
            Spacing::Symbols => add_cells(builder, Cell { x: 0, y }, symbols(row).map(is_alive)),
            Spacing::Fields => {
                let fields = row.split(DELIMITERS).map(|field| field.chars().any(is_alive));
                add_cells(builder, Cell { x: 0, y }, fields)
            }
            Spacing::Columns => {
                let columns = row.chars().filter(|&c| c.is_whitespace() || !is_separator(c));
                add_cells(builder, Cell { x: 0, y }, columns.map(is_alive))
            }
            Spacing::EveryOtherColumn => {
                let mut letters = row.chars().map(is_alive);
                let pairs = || Some(letters.next()? | letters.next().unwrap_or(false));
                add_cells(builder, Cell { x: 0, y }, std::iter::from_fn(pairs))
            }
        }
    }

    /// Keeps a line that is no row as a comment, unless it seems meant as one.
    fn read_words(&self, line: Line<'_>, notes: &mut Notes) -> Result<(), Refusal> {
        let text = line.text.trim();
        let is_among_rows = (self.first..=self.last).contains(&line.number);
        let is_marked = is_comment(text) && !(self.alphabet.has('#') && text.starts_with('#'));
        let is_size = size_numbers(text).is_some() && line.number < self.first;
        if self.is_row_with_spreadsheet_error(text) {
            refuse!("this row starts with a spreadsheet's error in place of a cell");
        } else if is_marked || self.alphabet.is_row(text) && !is_size {
            notes.add_prose(text);
        } else if line.number < self.first && header::starts(text) {
            Header::default().read(text, notes)?;
        } else if is_frame(text) || is_size && !self.is_like_row_of_digits(text) {
            // These say nothing that the rows do not.
        } else if self.is_like_row(line) {
            let stray = symbols(text).find(|&symbol| !self.alphabet.has(symbol)).unwrap_or(' ');
            let Alphabet { dead, alive } = self.alphabet;
            refuse!(
                "the cells are drawn with {:?} and {alive:?}, but this row also has {stray:?}",
                dead.unwrap_or(' ')
            );
        } else if is_among_rows && !text.starts_with('#') {
            refuse!("text stands between rows of cells: a file holds one picture");
        } else {
            notes.add_prose(text);
        }
        Ok(())
    }

    fn is_row_with_spreadsheet_error(&self, text: &str) -> bool {
        let Some(rest) = after_spreadsheet_error(text) else { return false };
        self.spacing == Spacing::Fields
            && self.alphabet.is_row(rest)
            && symbols(rest).count() + 1 == self.width
    }

    fn is_like_row_of_digits(&self, text: &str) -> bool {
        let own = symbols(text).filter(|&symbol| self.alphabet.has(symbol)).count();
        symbols(text).count() == self.width && 2 * own > self.width
    }

    /// Whether a line is mostly cells, so that taking it for words would lose some.
    fn is_like_row(&self, line: Line<'_>) -> bool {
        let (alphabet, text) = (self.alphabet, line.text.trim());
        let mut strays = symbols(text).filter(|&symbol| !alphabet.has(symbol));
        let stray_count = strays.clone().count();
        let own_count = symbols(text).count() - stray_count;
        let is_tagged = text.starts_with('#') && own_count < 3;
        let Some(stray) = strays.next().filter(|_| !is_tagged) else { return false };
        if own_count >= 2 * stray_count && symbols(text).any(|symbol| alphabet.is_alive(symbol)) {
            return true;
        }
        // Less will do for a line that touches the rows.
        let has_one_stray =
            strays.all(|other| other == stray) && (own_count > 0 || is_usually_alive(stray));
        let mut own_values = values(text).filter(|value| alphabet.is_row(value));
        let has_most_values = own_values.clone().count() >= self.width.div_ceil(2)
            && (self.spacing == Spacing::Fields || self.width > 2);
        let has_whole_row =
            self.width > 2 && own_values.any(|value| value.chars().count() == self.width);
        (self.first - 1..=self.last + 1).contains(&line.number)
            && (has_one_stray || has_most_values || has_whole_row)
    }
}

/// Adds a row of cells, alive or not, from `first` on. Returns how many there were.
pub fn add_cells(
    builder: &mut PatternBuilder,
    first: Cell,
    cells: impl Iterator<Item = bool>,
) -> Result<i64, Refusal> {
    let mut run = Run { start: first, length: 0 };
    // A dead cell is put at the end, to close the last run.
    for is_alive in cells.chain([false]) {
        if is_alive {
            run.length += 1;
        } else {
            if run.length > 0 {
                builder.add_run(run)?;
            }
            run = Run { start: run.end() + Cell { x: 1, y: 0 }, length: 0 };
        }
    }
    Ok(run.start.x - first.x - 1)
}
