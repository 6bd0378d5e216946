//! Files that name no format: plaintext, and whatever people type or have a program print.
//!
//! Each is a table of values, with text around it. A table of pairs of numbers is a list of
//! [`coordinates`], and one of two different values is a [`grid`]. Whatever has to be guessed on the
//! way gives a warning.

mod alphabet;
mod coordinates;
mod grid;
mod lists;

use super::notes::Notes;
use super::text::{Body, is_comment};
use crate::Refusal;
use crate::life::model::Located;

pub fn read(body: Body<'_>, notes: &mut Notes) -> Result<Located, Refusal> {
    // Pairs such as `(3, -4)` are a table already, and may have headings above them.
    let is_table = !body.text.contains(['[', '{']) && coordinates::is_list(body)?;
    let listed = if is_table { None } else { lists::rows(body.text)? };
    if listed.is_some() {
        let lines = body.lines().map(|line| line.text.trim());
        lines.filter(|line| !is_comment(line)).for_each(|line| notes.look_for_rule(line));
    }
    let table = listed.or_else(|| lists::without_index_column(body));
    let body = Body { text: table.as_deref().unwrap_or(body.text), ..body };
    if is_table || coordinates::is_list(body)? {
        coordinates::read(body, notes)
    } else {
        grid::read(body, notes)
    }
}
