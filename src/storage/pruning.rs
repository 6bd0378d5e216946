//! Chooses which of a scene's autosaves have to go.

use std::path::PathBuf;

/// How many of a scene's runs stay, and within how many bytes.
pub const KEPT: usize = 50;
const KEPT_BYTES: u64 = 256 << 20;
/// The newest spare runs count among those, so that the user's last few steps are there to go back to.
const SPARES_KEPT: usize = 5;

pub struct Candidate {
    pub path: PathBuf,
    pub bytes: u64,
    pub is_spare: bool,
    pub is_just_saved: bool,
}

/// Those of `files`, which come newest first, that there is no room for.
pub fn surplus(mut files: Vec<Candidate>) -> Vec<Candidate> {
    let mut reserved = files.iter().filter(|file| file.is_spare).count().min(SPARES_KEPT);
    let (mut places_left, mut bytes_left) = (KEPT, KEPT_BYTES);
    files.sort_by_key(|file| (!file.is_just_saved, file.is_spare));
    files.retain(|file| {
        let has_place = places_left > if file.is_spare { 0 } else { reserved };
        let rest = bytes_left.checked_sub(file.bytes);
        let stays = (has_place && rest.is_some()) || file.is_just_saved;
        if stays {
            // A file that is larger than all the room by itself takes none from the others.
            bytes_left = rest.unwrap_or(bytes_left);
            places_left -= 1;
            reserved = reserved.saturating_sub(file.is_spare.into());
        }
        !stays
    });
    files
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each word is a file's MiB, after an `s` if it is spare. The first has just been saved.
    fn places_of_surplus(files: &str) -> Vec<String> {
        let candidate = |(place, word): (usize, &str)| Candidate {
            path: place.to_string().into(),
            bytes: word.trim_start_matches('s').parse::<u64>().unwrap() << 20,
            is_spare: word.starts_with('s'),
            is_just_saved: place == 0,
        };
        let files = files.split_whitespace().enumerate().map(candidate).collect();
        surplus(files).iter().map(|file| file.path.display().to_string()).collect()
    }

    #[test]
    fn only_files_that_stay_use_up_the_bytes() {
        assert_eq!(places_of_surplus("200 100 50 10 6"), ["1", "3"]);
        assert_eq!(places_of_surplus("300 200 56 1"), ["3"]);
    }

    #[test]
    fn spares_give_up_their_bytes_first() {
        assert_eq!(places_of_surplus("s60 s60 s60 s60 100"), ["2", "3"]);
    }

    #[test]
    fn five_spares_keep_their_places() {
        let files = "s1 ".repeat(7) + &"1 ".repeat(46);
        assert_eq!(places_of_surplus(&files), ["52", "5", "6"]);
    }
}
