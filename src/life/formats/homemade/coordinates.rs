//! Reading a list of live cells that has no header: a pair of numbers on each line.

use std::collections::BTreeSet;

use crate::life::formats::notes::Notes;
use crate::life::formats::rle;
use crate::life::formats::text::{
    Body, DELIMITERS, is_comment, is_prose, is_size, whole_number, words,
};
use crate::life::model::{Cell, Pattern, Run};
use crate::{Refusal, excerpt, refuse};

/// Whether a file is mostly pairs of numbers, and those are not the rows of a narrow grid.
pub fn is_list(body: Body<'_>) -> Result<bool, Refusal> {
    let lines = body.lines().map(|line| line.text.trim());
    let (pairs, count) = (pairs(body), pairs(body).count());
    let below_title =
        lines.skip_while(|line| pair(line).is_none() && (is_text(line) || is_size(line)));
    let mut others = below_title.filter(|line| pair(line).is_none() && !is_text(line));
    let most_others = if pairs.clone().all(is_binary) { 0 } else { (count - 1) / 2 };
    if count < 2 || others.nth(most_others).is_some() {
        return Ok(false);
    }
    let is_row = |cell| matches!(cell, Cell { x: 0 | 1, y: 0 | 1 });
    if pairs.clone().all(is_row) && pairs.clone().collect::<BTreeSet<Cell>>().len() == count {
        refuse!(
            "pairs of 0 and 1 may be coordinates or rows of cells: put `#Life 1.06` above \
             coordinates, or take the gaps out of rows"
        );
    }
    let rows = count as i64 - 1;
    let is_their_size = |Cell { x, y }| [x, y] == [2, rows] || [x, y] == [rows, 2];
    Ok(!pairs.enumerate().all(|(index, cell)| is_row(cell) || index == 0 && is_their_size(cell)))
}

pub fn read(body: Body<'_>, notes: &mut Notes) -> Result<Pattern, Refusal> {
    let mut builder = body.builder();
    let mut size = leading_size(body, notes);
    if size.is_none() && pairs(body).all(is_binary) {
        notes.warn("the numbers were read as coordinates: if they are rows, take the gaps out");
    }
    let (mut is_row_first, mut has_begun, mut has_ended) = (false, false, false);
    body.read(|line| {
        match (pair(line), row_comes_first(line)) {
            (Some(_), _) if has_ended => refuse!("text stands between this pair and those above"),
            (Some(_), _) if size.take().is_some() => {}
            (Some(Cell { x, y }), _) => {
                let start = if is_row_first { Cell { x: y, y: x } } else { Cell { x, y } };
                builder.add_run(Run { start, length: 1 })?;
                has_begun = true;
            }
            (None, Some(answer)) if !has_begun => is_row_first = answer,
            _ if words(line).next().is_none() => {}
            _ if is_text(line) => {
                notes.add_prose(line);
                has_ended |= has_begun && !is_comment(line);
            }
            _ if !has_begun && !line.contains(DELIMITERS) && is_size(line) => {}
            _ => refuse!("a cell must be two whole numbers, not {}", excerpt(line)),
        }
        Ok(())
    })?;
    notes.position = Some(Cell::ORIGIN);
    Ok(builder.finish())
}

/// The cell that a line such as `3 -4`, `3,-4` or `(3, -4)` is.
pub fn pair(line: &str) -> Option<Cell> {
    let mut numbers =
        words(line.trim().trim_matches(['(', ')', '[', ']', ',', ' '])).map(whole_number);
    let cell = Cell { x: numbers.next()??, y: numbers.next()?? };
    numbers.next().is_none().then_some(cell)
}

fn pairs(body: Body<'_>) -> impl Iterator<Item = Cell> + Clone {
    body.lines().filter_map(|line| pair(line.text))
}

/// Whether a pair has only the digits 0 and 1, as a row such as `1010 1010` has.
fn is_binary(Cell { x, y }: Cell) -> bool {
    format!("{x}{y}").bytes().all(|digit| b"01".contains(&digit))
}

/// A damaged pair, or one with a remark behind it, is not text, as its cell would be lost.
fn is_text(line: &str) -> bool {
    let is_number = |text: &str| whole_number(text.trim()).is_some();
    let is_half_pair = line.split_once(DELIMITERS).is_some_and(|(x, y)| {
        // A spreadsheet's error, such as `#DIV/0!`, only looks like a comment.
        is_number(x) || is_number(y) && !(is_comment(x) && x.contains(' '))
    });
    let starts_with_pair = words(line).take(2).filter(|word| is_number(word)).count() == 2;
    let is_remark = is_comment(line) && (line.len() == 1 || line.contains(char::is_alphanumeric));
    words(line).next().is_none()
        || row_comes_first(line).is_some()
        || rle::is_header(line)
        || (is_remark || is_prose(line)) && !is_half_pair && !starts_with_pair
}

/// What the headings of a table, such as `x,y` or `row col`, say about the order.
fn row_comes_first(line: &str) -> Option<bool> {
    let headings = words(line.trim_start_matches('#')).take(3).map(str::to_ascii_lowercase);
    match headings.collect::<Vec<String>>().join(" ").as_str() {
        "x y" | "col row" | "column row" => Some(false),
        "y x" | "row col" | "row column" => Some(true),
        _ => None,
    }
}

/// The first pair, if it is the size of a grid that holds the others and is beside none of them.
fn leading_size(body: Body<'_>, notes: &mut Notes) -> Option<Cell> {
    let (size @ Cell { x, y }, mut others) = (pairs(body).next()?, pairs(body).skip(1));
    if !others.clone().all(|cell| (0..x).contains(&cell.x) && (0..y).contains(&cell.y)) {
        return None;
    }
    let is_size = others.all(|cell| x - cell.x > 2 || y - cell.y > 2);
    let reading = if is_size { "a size and not for a cell" } else { "a cell and not for a size" };
    notes.warn(format!("the first pair, {x} {y}, was taken for {reading}"));
    is_size.then_some(size)
}
