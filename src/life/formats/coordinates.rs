//! Reading a list of live cells that has no header: a pair of numbers on each line.

use super::body::Body;
use super::notes::{Notes, parse_cell};
use super::text::{
    DELIMITERS, after_spreadsheet_error, is_comment, is_prose, size_numbers, values,
};
use crate::life::model::{Cell, Located, Run};
use crate::{Refusal, excerpt, refuse};

/// Whether a file is mostly pairs of numbers, and those are not the rows of a narrow picture.
pub fn is_list(body: Body<'_>) -> Result<bool, Refusal> {
    if body.lines().filter_map(|line| pair(line.text.trim())).nth(1).is_none() {
        return Ok(false);
    }
    let (mut pairs, mut others) = (0, 0);
    let mut pairs_of_bits: Vec<Cell> = Vec::new();
    let (mut has_other_numbers, mut has_repeats, mut size) = (false, false, None);
    for line in body.lines().map(|line| line.text.trim()) {
        let Some(cell) = pair(line) else {
            others += usize::from(!is_words(line) && (pairs > 0 || size_numbers(line).is_none()));
            continue;
        };
        match cell {
            Cell { x: 0 | 1, y: 0 | 1 } if pairs_of_bits.contains(&cell) => has_repeats = true,
            Cell { x: 0 | 1, y: 0 | 1 } => pairs_of_bits.push(cell),
            Cell { x: 1.., y: 1.. } if pairs == 0 => size = Some([cell.x, cell.y]),
            _ => has_other_numbers = true,
        }
        pairs += 1;
    }
    if pairs <= 2 * others {
        return Ok(false);
    }
    // Only the size of the rows below it is no cell.
    let rows = pairs as i64 - 1;
    has_other_numbers |= size.is_some_and(|size| size != [2, rows] && size != [rows, 2]);
    if !(has_other_numbers || has_repeats || size.is_some()) {
        refuse!(
            "pairs of 0 and 1 may be coordinates or rows of cells: put `#Life 1.06` above \
             coordinates, or take the gaps out of rows"
        );
    }
    Ok(has_other_numbers)
}

pub fn read(body: Body<'_>, notes: &mut Notes) -> Result<Located, Refusal> {
    let mut builder = body.builder();
    let mut size = leading_size(body);
    if let Some(Cell { x, y }) = size {
        notes.warn(format!("the first pair, {x} {y}, was taken for a size and not for a cell"));
    }
    let (mut is_row_first, mut has_begun, mut has_ended) = (false, false, false);
    body.read(|line| {
        match (pair(line), row_comes_first(line)) {
            (Some(_), _) if has_ended => refuse!("text stands between this pair and those above"),
            (Some(_), _) if size.take().is_some() => {}
            (Some(_), _) => {
                let Cell { x, y } = parse_cell(line)?;
                let start = if is_row_first { Cell { x: y, y: x } } else { Cell { x, y } };
                builder.add_run(Run { start, length: 1 })?;
                has_begun = true;
            }
            (None, Some(answer)) if !has_begun => is_row_first = answer,
            _ if values(line).next().is_none() => {}
            _ if is_words(line) => {
                notes.add_prose(line);
                has_ended |= has_begun && !is_comment(line);
            }
            _ if !has_begun && !line.contains(DELIMITERS) && size_numbers(line).is_some() => {}
            _ => refuse!("a cell must be two whole numbers, not {}", excerpt(line)),
        }
        Ok(())
    })?;
    notes.position = Some(Cell::ORIGIN);
    builder.finish()
}

fn pair(line: &str) -> Option<Cell> {
    let number = |value: &str| {
        let has_leading_zero = value.len() > 1 && value.starts_with('0');
        value.parse().ok().filter(|_| !has_leading_zero)
    };
    let mut numbers = values(line.trim_matches(['(', ')', '[', ']', ',', ' '])).map(number);
    let cell = Cell { x: numbers.next()??, y: numbers.next()?? };
    numbers.next().is_none().then_some(cell)
}

/// A damaged pair, or one with a remark behind it, is not words, as its cell would be lost.
fn is_words(line: &str) -> bool {
    let is_number = |text: &str| text.trim().parse::<i64>().is_ok();
    if after_spreadsheet_error(line).is_some_and(is_number) {
        return false;
    }
    let is_like_pair = values(line).take(2).filter(|value| is_number(value)).count() == 2
        || line.split_once(DELIMITERS).is_some_and(|(x, y)| is_number(x) || is_number(y));
    values(line).next().is_none()
        || line == "#"
        || is_comment(line) && line.contains(char::is_alphanumeric)
        || is_prose(line) && !is_like_pair
        || row_comes_first(line).is_some()
}

/// What the headings of a table, such as `x,y` or `row col`, say about the order.
fn row_comes_first(line: &str) -> Option<bool> {
    let is_row = |heading: &str| match heading.to_ascii_lowercase().as_str() {
        "y" | "row" => Some(true),
        "x" | "col" | "column" => Some(false),
        _ => None,
    };
    let mut headings = values(line.trim_start_matches('#')).map(is_row);
    let (first, second) = (headings.next()??, headings.next()??);
    (first != second && headings.next().is_none()).then_some(first)
}

/// The first pair, if it is the size of a grid that holds the others and is beside none of them.
fn leading_size(body: Body<'_>) -> Option<Cell> {
    let mut pairs = body.lines().filter_map(|line| pair(line.text.trim()));
    let size = pairs.next()?;
    let fits = |cell: Cell| {
        let room = size - cell;
        cell.x.min(cell.y) >= 0 && room.x.min(room.y) >= 1 && room.x.max(room.y) > 2
    };
    pairs.all(fits).then_some(size)
}
