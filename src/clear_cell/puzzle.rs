//! How fast rows enter in a puzzle, counted in clicks. Stored games replay by these numbers, so
//! they must never change.

use super::board::Size;

/// The number of rows that enter during one level.
const LEVEL_ROWS: u64 = 25;
/// The clicks for each row on the first levels, on a board of `USUAL_COLUMNS`. Later levels
/// keep the last number.
const CLICKS: [usize; 4] = [4, 3, 2, 1];
const USUAL_COLUMNS: usize = 9;

/// How many rows a puzzle starts with.
pub fn first_rows(size: Size) -> usize {
    size.rows.div_ceil(3)
}

/// The level, from 1, after `rows_dealt` rows.
pub fn level(size: Size, rows_dealt: u64) -> u64 {
    1 + rows_dealt.saturating_sub(first_rows(size) as u64) / LEVEL_ROWS
}

/// The clicks until the next row. A wider board gets more.
pub fn clicks_per_row(size: Size, level: u64) -> usize {
    let clicks = CLICKS[(level as usize).min(CLICKS.len()) - 1];
    (clicks * size.columns).div_ceil(USUAL_COLUMNS)
}

/// How many rows enter together. On a narrow board one click can keep up with one row for ever, so
/// the late levels bring several.
pub fn rows_at_once(level: u64) -> u64 {
    1 + level.saturating_sub(CLICKS.len() as u64)
}

/// The level after `rows_dealt` rows, and how fast rows enter on it, in words.
pub fn describe_level(size: Size, rows_dealt: u64) -> String {
    let level = level(size, rows_dealt);
    let clicks = clicks_per_row(size, level);
    let rows = match rows_at_once(level) {
        1 => "a row".to_owned(),
        count => format!("{count} rows"),
    };
    let clicks = if clicks == 1 { "click".to_owned() } else { format!("{clicks} clicks") };
    format!("Level {level}: {rows} every {clicks}")
}
