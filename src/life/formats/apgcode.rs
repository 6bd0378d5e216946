//! Reading an apgcode, such as `xq4_153`, alone or in the address of its page on Catagolue.

use super::notes::Notes;
use super::text::{Body, after, is_comment};
use crate::life::model::{Cell, Pattern, PatternBuilder, Run};
use crate::{Refusal, refuse};

const STRIP_HEIGHT: i64 = 5;

pub struct Code<'a> {
    /// What a still life's code says that its population is.
    population: Option<u64>,
    columns: &'a str,
    rule: Option<&'a str>,
}

/// The code that a trimmed line is.
pub fn parse(line: &str) -> Option<Code<'_>> {
    let path = line.split_once("/object/").map_or(line, |(_, path)| path);
    let (code, rule) = path.split_once('/').unwrap_or((path, ""));
    let (prefix, columns) = code.split_once('_')?;
    let number = ["xs", "xp", "xq"].iter().find_map(|kind| after(prefix, kind))?.parse().ok()?;
    let rule = Some(rule.trim_end_matches('/')).filter(|rule| !rule.is_empty());
    let population = after(prefix, "xs").map(|_| number);
    (!path.contains(char::is_whitespace)).then_some(Code { population, columns, rule })
}

pub fn read(body: Body<'_>, notes: &mut Notes) -> Result<Pattern, Refusal> {
    let mut found: Option<Pattern> = None;
    body.read(|line| {
        match if is_comment(line) { None } else { parse(line) } {
            None => notes.add_prose(line),
            Some(_) if found.is_some() => refuse!("a second apgcode: a file holds one pattern"),
            Some(code) => {
                code.rule.map_or(Ok(()), |rule| notes.set_rule(rule))?;
                found = Some(decode(&code, body.builder())?);
            }
        }
        Ok(())
    })?;
    found.ok_or_else(|| Refusal::new("this is not an apgcode"))
}

fn decode(code: &Code<'_>, mut builder: PatternBuilder) -> Result<Pattern, Refusal> {
    let (mut cursor, mut is_count_next) = (Cell::ORIGIN, false);
    for letter in code.columns.chars() {
        let Some(digit) = letter.to_digit(36).map(i64::from) else {
            refuse!("an apgcode may hold only letters and digits, not {letter:?}")
        };
        match letter.to_ascii_lowercase() {
            _ if std::mem::take(&mut is_count_next) => cursor.x += 4 + digit,
            'w' => cursor.x += 2,
            'x' => cursor.x += 3,
            'y' => is_count_next = true,
            'z' => cursor = Cell { x: 0, y: cursor.y + STRIP_HEIGHT },
            _ => {
                for y in (0..STRIP_HEIGHT).filter(|y| digit >> y & 1 == 1) {
                    builder.add_run(Run { start: cursor + Cell { x: 0, y }, length: 1 })?;
                }
                cursor.x += 1;
            }
        }
    }
    let found = builder.finish();
    match (code.population, found.population()) {
        _ if is_count_next => refuse!("the apgcode ends with y but no count"),
        (Some(named), it) if named != it => {
            refuse!("the apgcode names {named} cells but holds {it}")
        }
        (None, 0) => refuse!("the apgcode has no live cells"),
        _ => Ok(found),
    }
}
