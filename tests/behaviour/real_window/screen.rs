//! What reaches the screen.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use image::RgbImage;

use super::desktop::{Desktop, Window, eventually, wait_until};
use crate::support::files_in;

/// What F12 saves, which is the buffer that the screen should be showing.
fn buffer(desktop: &Desktop, window: &Window) -> RgbImage {
    window.xdotool("key F12");
    let is_png = |path: &std::path::PathBuf| path.extension().is_some_and(|end| end == "png");
    let path = eventually("the shot", || files_in(desktop.home.path()).into_iter().find(is_png));
    let buffer = eventually("all of the shot", || image::open(&path).ok()).to_rgb8();
    fs::remove_file(path).unwrap();
    // A key that does nothing takes the message about it away.
    window.still_picture();
    window.xdotool("key F8");
    buffer
}

#[test]
#[ignore = "needs a desktop"]
fn the_screen_equals_the_buffer_after_play_uncovering_and_resizing() {
    let desktop = Desktop::new();
    let window = desktop.open("lobsters --tank reef --paused");
    let play = "key space mousemove --window @ 300 200 sleep 0.5 mousemove 1279 799 key space";
    let stories = [
        play.to_owned(),
        format!("key F3 F4 {play} key F3 sleep 0.2 key F4"),
        format!("windowmove --sync @ -400 -200 {play} windowmove --sync @ 100 100"),
        format!("windowsize --sync @ 701 433 {play}"),
        "key space windowsize --sync @ 1003 601 sleep 0.3 key space".to_owned(),
    ];
    let check_after = |story: &str| {
        let screen = window.xdotool(story).still_picture();
        assert!(screen == buffer(&desktop, &window), "they differ after {story}");
    };
    for story in stories {
        check_after(&story);
    }
    window.xdotool("key space windowminimize --sync @ sleep 0.5").activate();
    check_after("key space");
}

#[test]
#[ignore = "needs a desktop"]
fn only_changes_are_sent_and_nothing_while_minimised() {
    let desktop = Desktop::new();
    let window = desktop.open("lobsters --fps 20");
    let bytes_in_a_second = || {
        let written = || -> usize {
            let io = fs::read_to_string(format!("/proc/{}/io", window.process.0.id())).unwrap();
            io.lines().find_map(|line| line.strip_prefix("wchar: ")?.parse().ok()).unwrap()
        };
        let before = written();
        sleep(Duration::from_secs(1));
        written() - before
    };
    let twenty_whole_frames = 20 * 960 * 540 * 4;
    assert!((1..twenty_whole_frames / 4).contains(&bytes_in_a_second()));
    window.xdotool("windowminimize --sync @ sleep 0.5");
    let one_square = 32 * 32 * 4;
    assert!(bytes_in_a_second() < one_square);
}

#[test]
#[ignore = "needs a desktop"]
fn a_30_bit_display_shows_the_same_colours() {
    let desktop = Desktop::with_screen("1280x800x30");
    let window = desktop.open("lobsters --paused");
    let screen = window.xdotool("key period period mousemove 1279 799").still_picture();
    let buffer = buffer(&desktop, &window);
    assert_eq!(screen.dimensions(), buffer.dimensions());
    assert!(screen.iter().zip(buffer.iter()).all(|(shown, meant)| shown.abs_diff(*meant) <= 1));
}

#[test]
#[ignore = "needs a desktop"]
fn f11_and_the_flag_fill_the_screen() {
    let desktop = Desktop::new();
    let window = desktop.open("--fullscreen");
    for size in [(1280, 800), (960, 540), (1280, 800)] {
        wait_until("the new size", || window.picture().dimensions() == size && window.is_painted());
        window.xdotool("key F11");
    }
}

#[test]
#[ignore = "needs a desktop"]
fn the_size_and_scale_follow_the_desktop_unless_flags_say_otherwise() {
    let desktop = Desktop::with_screen("2000x1200x24");
    let picture = |flags: &str| {
        let window = desktop.open(&format!("life --seed 1 {flags}"));
        let picture = window.xdotool("mousemove 1999 1199").still_picture();
        window.close();
        picture
    };
    let (small, large) = (picture("--window 1000x600"), picture("--window 1000x600 --scale 2"));
    assert!(small != large);

    fs::write(desktop.home.path().join("resources"), "Xft.dpi: 192\n").unwrap();
    desktop.run("xrdb -nocpp resources");
    assert_eq!(picture("").dimensions(), (1920, 1080));
    assert!(picture("--window 1000x600") == large);
    assert!(picture("--window 1000x600 --scale 1") == small);
}
