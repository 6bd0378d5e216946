//! The dialogs that every scene has: Open, Save as and Go to.

use std::fs;
use std::time::Duration;

use pixtank::gfx::Pos;
use pixtank::internal::{Event, Stroke};
use pixtank::{Gesture, Key, MouseButton};

use crate::support::{User, files_in, in_tests, json_of};

const OPEN: Key = Key::Ctrl('o');
const SAVE_AS: Key = Key::CtrlShift('s');
const GLIDER: &str = "x = 3, y = 3\nbo$2bo$3o!";

#[test]
fn every_saved_run_is_listed_with_its_age_and_length_and_can_be_continued() {
    let mut first = User::opens("lobsters --paused");
    let tank = first.types("c.......").json();
    first.types("1n").app.close().unwrap();
    let mut next = first.next_window();
    next.clicks_on("Open").sees("Random cells, just now").sees("Tank of 3").sees("7 ticks");
    assert_eq!(next.types("lob\n").json(), tank);
    next.types(".").app.close().unwrap();
    assert_eq!(first.autosaves("lobsters").len(), 1);
}

#[test]
fn what_the_first_release_stored_opens_from_the_dialog() {
    for scene in ["life", "lobsters", "clear-cell"] {
        let (mut user, name) = (User::opens(""), format!("recordings/{scene}.pixtank"));
        let folder = user.data_folder().join("autosaves").join(scene);
        fs::create_dir_all(&folder).unwrap();
        fs::copy(in_tests(&name), folder.join("1700000000000-1.pixtank")).unwrap();
        let stored = json_of("play -", fs::read(in_tests(&name)).unwrap());
        assert_eq!(user.presses(OPEN).types("\n").json(), stored);
    }
}

#[test]
fn typing_filters_and_runs_no_command() {
    let mut user = User::opens("life --soup 40 --seed 1");
    for number in 0..5000 {
        fs::write(user.home.path().join(format!("pattern-{number}.rle")), "o!").unwrap();
    }
    fs::write(user.home.path().join("Primer.rle"), GLIDER).unwrap();
    let before = user.json();
    user.types("pprimer").sees("Primer.rle");
    assert!(!user.screen().contains("pattern-") && user.json() == before);
    assert_eq!(user.types("\n").json()["alive"], 5);
}

#[test]
fn folders_are_browsed_by_mouse_or_keys_and_a_path_is_typed_or_pasted() {
    let mut user = User::opens("lobsters");
    let folder = user.home.path().join("née deep");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("a.rle"), GLIDER).unwrap();
    fs::write(folder.join("no extension"), "3o!").unwrap();

    user.presses(OPEN).clicks_on("Folder").clicks_on("née deep").waits(500).clicks_on("a.rle");
    assert_eq!(user.json()["alive"], 5);
    assert_eq!(
        user.presses(OPEN)
            .presses(Key::Left)
            .types("\n")
            .sees("née deep")
            .types("née deep/no extension\n")
            .json()["alive"],
        3
    );
    user.app.services.clipboard.set(format!("\"{}\"\n", folder.join("a.rle").display())).unwrap();
    assert_eq!(user.presses(OPEN).presses(Key::Ctrl('v')).types("\n").json()["alive"], 5);
}

#[test]
fn a_file_that_does_not_open_says_why_and_the_dialog_stays() {
    let mut user = User::opens("life");
    fs::write(user.home.path().join("cut.pixtank"), "pixtank 7\nscene life").unwrap();
    user.presses(OPEN)
        .types("cut")
        .sees("no preview")
        .types("\n")
        .sees("version 7")
        .sees("Built in");
}

#[test]
fn a_mistyped_path_stays_to_be_corrected() {
    let mut user = User::opens("life");
    fs::write(user.home.path().join("glider.rle"), GLIDER).unwrap();
    user.presses(OPEN).types("./glider.rlee\n").presses(Key::End).presses(Key::Backspace);
    assert_eq!(user.types("\n").json()["alive"], 5);
}

#[test]
fn a_preview_gives_up_on_what_is_endless_or_huge() {
    let mut user = User::opens("life");
    let endless = "pixtank 1\nscene lobsters\ncrowd 50\ntick 999999999999";
    fs::write(user.home.path().join("endless.pixtank"), endless).unwrap();
    fs::write(user.home.path().join("large.rle"), "ob".repeat(3 << 20)).unwrap();
    let giant = "pixtank 1\nscene life\nedges open\nfill 0 0 60000 60000 50\ntick 77";
    fs::write(user.home.path().join("giant.pixtank"), giant).unwrap();
    user.presses(OPEN)
        .clicks_on("Folder")
        .sees("77 days")
        .sees("999,999,999,999 ticks")
        .sees("large file");
}

#[test]
fn a_preview_gives_up_on_a_fill_whose_bytes_cannot_be_counted() {
    let mut user = User::opens("life");
    let vast = "pixtank 1\nscene life\nfill 0 0 99999999999999 99999999999999 50\ntick 78";
    fs::write(user.home.path().join("vast.pixtank"), vast).unwrap();
    user.presses(OPEN).clicks_on("Folder").sees("78 days");
}

#[test]
fn a_cut_pattern_opens_with_a_warning() {
    let mut user = User::opens("");
    let path = user.home.path().join("cut.rle");
    fs::write(&path, "x = 3, y = 9\nbo$2bo$3o").unwrap();
    user.app.open_file(&path);
    user.looks();
    assert_eq!(user.sees("cut short").json()["alive"], 5);
}

#[test]
fn save_as_writes_each_format_under_the_name_given() {
    let mut user = User::opens("life --size 20 --edges wrap --soup 40 --seed 1 --ticks 4");
    let (home, state) = (user.home.path().to_owned(), user.json());
    user.presses(SAVE_AS).types("my.world\n").sees("my.world.pixtank");
    assert_eq!(json_of("play -", fs::read(home.join("my.world.pixtank")).unwrap()), state);

    user.presses(SAVE_AS).types("a.RLE\n");
    assert_eq!(json_of("life -", fs::read(home.join("a.RLE")).unwrap())["alive"], state["alive"]);

    user.presses(SAVE_AS).clicks_on(".png").clicks_on("Save");
    assert_eq!(image::image_dimensions(home.join("life.png")).unwrap(), (960, 540));
    user.presses(SAVE_AS).types("bare.png").clicks_on("Bare").types("\n");
    let (width, height) = image::image_dimensions(home.join("bare.png")).unwrap();
    assert!(width == height && width % 20 == 0);

    user.presses(SAVE_AS).types("film.gif\n").sees("film.gif");
    let mut film = gif::Decoder::new(fs::File::open(home.join("film.gif")).unwrap()).unwrap();
    assert_eq!(std::iter::from_fn(|| film.read_next_frame().unwrap().map(drop)).count(), 5);
    assert_eq!(user.json(), state);
}

#[test]
fn save_as_asks_before_it_replaces_and_takes_a_folder() {
    let mut user = User::opens("lobsters");
    let path = user.home.path().join("tanks/mine.pixtank");
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, "precious").unwrap();
    let folder = format!("tanks{}", std::path::MAIN_SEPARATOR);
    user.presses(SAVE_AS).types("mine").clicks_on(&folder).types("\n").sees("Replace it?");
    user.types("\n").sees("Save as").types("\n\x1b").sees("Save as");
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
    user.types("\n").clicks_on("Replace").sees("Saved");
    assert!(fs::read_to_string(&path).unwrap().starts_with("pixtank 1"));
}

#[test]
fn a_gif_shows_progress_and_a_cancelled_one_leaves_nothing() {
    let mut user = User::opens("lobsters --ticks 500 --paused --window 480x320");
    let state = user.json();
    user.presses(SAVE_AS).types("film.gif").app.services.slice = Duration::ZERO;
    user.types("\n").waits(500).app.open_file(&in_tests("recordings/life.pixtank"));
    user.waits(50).sees("A GIF is being made").sees("Filming").clicks_on("Cancel");
    assert!(files_in(user.home.path()).is_empty());
    assert_eq!(user.json(), state);
}

#[test]
fn a_typed_tick_may_be_past_or_future() {
    let mut user = User::opens("lobsters --tank reef --ticks 50");
    let at = |ticks: u64| json_of(&format!("lobsters --tank reef --ticks {ticks}"), "");
    assert_eq!(user.presses(Key::Ctrl('g')).types("1,024\n").json(), at(1024));
    assert_eq!(user.clicks_on("tick 1,024").types("2^4\n").sees("of 1,024").json(), at(16));
    user.presses(Key::Ctrl('g')).types("soon\n").sees("whole number");
}

#[test]
fn a_long_way_to_a_tick_shows_progress_and_can_be_cancelled() {
    let mut user = User::opens("lobsters --tank reef --ticks 5");
    user.app.services.slice = Duration::ZERO;
    user.presses(Key::Ctrl('g')).types("100\n").waits(1000).sees("seeking 2");
    assert_eq!(user.clicks_on("Cancel").waits(1000).json()["ticks"], 5);
}

#[test]
fn the_scrubber_snaps_to_its_marks() {
    let text = "pixtank 1\nscene lobsters\ntick 1234\ncollisions on\ntick 1766";
    let mut user = User::plays(text, "--paused");
    let ticks: Vec<u64> = (350..620)
        .map(|x| {
            user.drags(MouseButton::Left, &[Pos::new(x, 522)]).json()["ticks"].as_u64().unwrap()
        })
        .collect();
    assert!((7..=9).contains(&ticks.iter().filter(|&&tick| tick == 1234).count()), "{ticks:?}");
}

#[test]
fn a_held_key_does_not_type_into_the_field_that_it_opened() {
    for (key, untouched) in [('b', "B3/S23"), ('p', "Search, or type a path")] {
        let mut user = User::opens("life");
        let repeat = Event::Key(Stroke { key: Key::Char(key), is_repeat: true });
        user.presses(Key::Char(key)).does(repeat).does(repeat).sees(untouched);
        user.presses(Key::Char(key)).does(repeat).sees(&format!("{key}{key}"));
    }
}

#[test]
fn a_double_click_does_not_fall_through_a_dialog() {
    let mut user = User::opens("life");
    let pos =
        user.types("pglider").app.texts().find(|&(text, _)| text == "Glider").unwrap().1.center();
    assert_eq!(user.clicks(pos).waits(150).clicks(pos).json()["alive"], 5);
    assert_eq!(user.waits(400).clicks(pos).json()["alive"], 6);
}

#[test]
fn making_a_gif_leaves_the_view_as_it_was() {
    let mut user = User::opens("life --size 20 --soup 40 --seed 1 --ticks 3");
    let before = user.types("iii").presses(Key::Left).json();
    assert_eq!(user.presses(SAVE_AS).types("film.gif\n").sees("Saved").json(), before);
}

#[test]
fn a_saved_run_is_found_by_its_title() {
    let mut user = User::opens("life");
    user.types("pacorn\n...").types("pglider\n").presses(OPEN).sees("Acorn, just now");
    assert_eq!(user.types("life acorn\n").json()["days"], 3);
}

#[test]
fn a_long_name_keeps_its_end() {
    let mut user = User::opens("life");
    let name = "a_pattern_whose_name_goes_on_and_on_number_17.rle";
    fs::write(user.home.path().join(name), "3o!").unwrap();
    user.presses(OPEN).types("whose").sees("a_pattern").sees("17.rle");
}

#[test]
fn the_scrubber_s_knob_can_be_taken_by_its_outer_half() {
    let mut user = User::opens("life --soup 40 --seed 1 --size 30 --ticks 100");
    let is_knob = |&x: &i32| user.app.frame().pixels()[(522 * 960 + x) as usize] & 0xFF > 200;
    let rim = (400..560).rfind(is_knob).unwrap();
    user.drags(MouseButton::Left, &[Pos::new(rim, 522), Pos::new(0, 522)]);
    assert_eq!(user.json()["days"], 0);
}

#[test]
fn only_the_event_that_begins_a_load_waits_for_it() {
    let mut user = User::opens("");
    let path = user.home.path().join("long.pixtank");
    fs::write(&path, "pixtank 1\nscene lobsters\ncrowd 5\ntick 1000").unwrap();
    user.app.services.slice = Duration::ZERO;
    user.app.open_file(&path);
    user.looks();
    let part = user.waits(500).app.loading().unwrap();
    user.mouse(Gesture::Move, Pos::new(9, 9)).mouse(Gesture::Wheel(1), Pos::new(9, 9)).types("x");
    assert_eq!(user.app.loading(), Some(part));
}

#[test]
fn a_pasted_file_is_limited_after_it_is_unpacked() {
    let mut user = User::opens("life");
    let file = fs::File::create(user.home.path().join("wide.rle.gz")).unwrap();
    let mut packed = flate2::write::GzEncoder::new(file, flate2::Compression::fast());
    let text = format!("3o!{}", " ".repeat(pixtank::MAX_PASTE_BYTES));
    std::io::Write::write_all(&mut packed, text.as_bytes()).unwrap();
    packed.finish().unwrap();
    user.presses(OPEN).types("wide").presses(Key::Ctrl('p')).types("\n").sees("more than 64 MiB");
}

#[test]
fn only_esc_cancels_a_load() {
    let mut user = User::opens("life");
    let path = user.home.path().join("long.pixtank");
    fs::write(&path, "pixtank 1\nscene lobsters\ncrowd 5\ntick 1000").unwrap();
    user.app.services.slice = Duration::ZERO;
    user.app.open_file(&path);
    user.waits(100).types("72?").sees("Loading");
    assert_eq!(user.types("\x1b").app.loading(), None);
    assert_eq!(user.json()["scene"], "life");
}

#[test]
fn a_refused_command_leaves_the_dialog_and_the_typed_path() {
    let mut user = User::opens("life");
    fs::write(user.home.path().join("bad.pixtank"), "pixtank 1\nscene life\nset 99 0 1").unwrap();
    user.presses(OPEN)
        .types("./bad.pixtank\n")
        .sees("line 3")
        .sees("Built in")
        .sees("./bad.pixtank");
}

#[test]
fn no_function_key_discards_a_typed_name() {
    let mut user = User::opens("life");
    user.presses(SAVE_AS).types("mine");
    for number in 1..=4 {
        user.presses(Key::F(number)).sees("Save as");
    }
    user.types("\n").sees("mine.pixtank");
}

#[test]
#[cfg(unix)]
fn a_clicked_folder_keeps_the_quote_or_space_that_its_name_ends_in() {
    for name in ["kids'", "kids "] {
        let mut user = User::opens("life");
        for folder in ["kids", name] {
            fs::create_dir(user.home.path().join(folder)).unwrap();
        }
        user.presses(SAVE_AS).types("mine").clicks_on(&format!("{name}/")).clicks_on("Save");
        assert!(user.home.path().join(name).join("mine.pixtank").exists());
    }
}
