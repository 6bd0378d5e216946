//! Reading MCell files, in which every line starts with a keyword and `#L` lines hold RLE.

use super::notes::{Board, Notes};
use super::text::Body;
use crate::life::model::run_length::{Decoder, States};
use crate::life::model::{Cell, Edges, Located, Size};
use crate::{Refusal, excerpt, refuse};

pub fn read(body: Body<'_>, notes: &mut Notes) -> Result<Located, Refusal> {
    let mut decoder = Decoder::new(States::Two, body.builder());
    let mut size: Option<Size> = None;
    let mut edges = Edges::Dead;
    body.read(|line| {
        let (keyword, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let value = value.trim_start();
        match keyword.to_ascii_uppercase().as_str() {
            "#GAME" if value.eq_ignore_ascii_case("Life") => {}
            "#GAME" => refuse!("MCell's {} rules are not supported", excerpt(value)),
            "#RULE" | "#GOLLY" => notes.set_rule(value)?,
            "#BOARD" => size = Some(value.parse()?),
            "#WRAP" => edges = if value == "0" { Edges::Dead } else { Edges::Wrap },
            "#D" | "#N" => notes.add_comment(line),
            "#L" => decoder.feed(value)?,
            // The others set colours and the speed.
            _ if keyword.starts_with('#') => {}
            _ if line.contains('$') => refuse!("cells in an MCell file must follow #L"),
            _ => notes.add_comment(line),
        }
        Ok(())
    })?;
    let found = decoder.finish()?;
    if found.pattern.is_empty() {
        refuse!("this is not a whole MCell pattern: it has no live cells");
    }
    if let Some(size) = size {
        notes.board = Some(Board { size, edges });
        // In the middle, rounded as Golly does.
        let margin = |side: u32, length: i64| (i64::from(side) - length + 1) / 2;
        let x = margin(size.width, found.pattern.width());
        let y = margin(size.height, found.pattern.height());
        notes.position = Some(size.centered().top_left() + Cell { x, y });
    }
    Ok(found)
}
