//! Reading a list of live cells that has no header: a pair of numbers on each line.

use super::body::Body;
use super::notes::{Notes, parse_cell};
use super::text::{is_comment, is_prose, size_numbers, values};
use crate::life::model::{Cell, Located, Run};
use crate::{Refusal, refuse};

/// Whether a file is such a list, with perhaps words or a count around it.
pub fn is_list(body: Body<'_>) -> Result<bool, Refusal> {
    let mut count = 0;
    // The pairs of 0 and 1, which might be the rows of a narrow picture.
    let mut bits: Vec<Cell> = Vec::new();
    let (mut has_other_numbers, mut has_repeats, mut starts_with_size) = (false, false, false);
    for line in body.lines().map(|line| line.text.trim()) {
        match pair(line) {
            Some(cell @ Cell { x: 0 | 1, y: 0 | 1 }) if bits.contains(&cell) => has_repeats = true,
            Some(cell @ Cell { x: 0 | 1, y: 0 | 1 }) => bits.push(cell),
            Some(Cell { x, y }) if count == 0 => starts_with_size = x.min(y) >= 2,
            Some(_) => has_other_numbers = true,
            None if is_words(line) || count == 0 && size_numbers(line).is_some() => continue,
            None => return Ok(false),
        }
        count += 1;
    }
    if count > 1 && !has_other_numbers && !has_repeats && !starts_with_size && bits.len() == count {
        refuse!(
            "pairs of 0 and 1 may be coordinates or rows of cells: put `#Life 1.06` above \
             coordinates, or take the gaps out of rows"
        );
    }
    Ok(has_other_numbers && count > 1
        || count > 1 && bits.len() < count && !starts_with_size && !has_repeats)
}

pub fn read(body: Body<'_>, notes: &mut Notes) -> Result<Located, Refusal> {
    let mut builder = body.builder();
    let mut size = leading_size(body);
    if let Some(Cell { x, y }) = size {
        notes.warn(format!("the first pair, {x} {y}, was taken for a size and not for a cell"));
    }
    let (mut is_row_first, mut has_begun) = (false, false);
    body.read(|line| {
        match pair(line) {
            Some(_) if size.take().is_some() => {}
            Some(_) => {
                let Cell { x, y } = parse_cell(line)?;
                let start = if is_row_first { Cell { x: y, y: x } } else { Cell { x, y } };
                builder.add_run(Run { start, length: 1 })?;
                has_begun = true;
            }
            None => match row_comes_first(line) {
                Some(answer) if !has_begun => is_row_first = answer,
                _ if is_words(line) => notes.add_prose(line),
                _ => {}
            },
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

/// A pair with a remark behind it is not words, as its cell would be lost.
fn is_words(line: &str) -> bool {
    let starts_with_pair = values(line).take(2).filter(|it| it.parse::<i64>().is_ok()).count() == 2;
    values(line).next().is_none()
        || is_comment(line) && line.contains(char::is_alphanumeric)
        || line == "#"
        || is_prose(line) && !starts_with_pair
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
