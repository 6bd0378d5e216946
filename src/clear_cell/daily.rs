//! The daily game. Its seed is the date as YYYYMMDD, in UTC, so that it is the same all over the world.

use std::time::{SystemTime, UNIX_EPOCH};

pub fn todays_seed() -> u64 {
    let seconds = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    seed_of(seconds / (24 * 60 * 60))
}

/// The date that `seed` spells, as YYYY-MM-DD, if it is a daily game's.
pub fn date(seed: u64) -> Option<String> {
    let (year, month, day) = (seed / 10_000, seed / 100 % 100, seed % 100);
    let is_date = (2000..3000).contains(&year)
        && (1..=12).contains(&month)
        && (1..=days_in(year, month)).contains(&day);
    is_date.then(|| format!("{year}-{month:02}-{day:02}"))
}

/// The seed of the day that is `days` after 1 January 1970.
fn seed_of(mut days: u64) -> u64 {
    let (mut year, mut month) = (1970, 1);
    while days >= days_in(year, month) {
        days -= days_in(year, month);
        year += month / 12;
        month = month % 12 + 1;
    }
    year * 10_000 + month * 100 + days + 1
}

fn days_in(year: u64, month: u64) -> u64 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u64::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_seed_is_the_date() {
        let days = [0, 11_016, 20_818, 20_819, 47_540, 47_541];
        let seeds = [19700101, 20000229, 20261231, 20270101, 21000228, 21000301];
        assert_eq!(days.map(seed_of), seeds);
        assert_eq!(date(20280229).unwrap(), "2028-02-29");
        for seed in [20270229, 20271301, 20270100, 42] {
            assert_eq!(date(seed), None);
        }
    }
}
