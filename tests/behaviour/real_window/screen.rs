//! What reaches the screen.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use image::RgbImage;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, PropMode, WindowClass};
use x11rb::wrapper::ConnectionExt as _;

use super::desktop::{Desktop, Window, eventually, wait_until};
use crate::support::files_in;

/// Waits until the screen shows what F12 saves, to within `tolerance`, and returns that.
fn shown_buffer(desktop: &Desktop, window: &Window, tolerance: u8) -> RgbImage {
    window.xdotool("key F12");
    let is_png = |path: &std::path::PathBuf| path.extension().is_some_and(|end| end == "png");
    let path = eventually("the shot", || files_in(desktop.home.path()).into_iter().find(is_png));
    let buffer = eventually("all of the shot", || image::open(&path).ok()).to_rgb8();
    fs::remove_file(path).unwrap();
    wait_until("the screen to equal the buffer", || {
        // A key that does nothing takes the message about the shot away.
        let screen = window.xdotool("key F8").picture();
        let mut channels = screen.iter().zip(buffer.iter());
        screen.dimensions() == buffer.dimensions()
            && channels.all(|(shown, meant)| shown.abs_diff(*meant) <= tolerance)
    });
    buffer
}

#[test]
#[ignore = "needs a desktop"]
fn the_screen_equals_the_buffer_after_play_uncovering_and_resizing() {
    let desktop = Desktop::new();
    let window = desktop.open("lobsters --tank reef --paused");
    let stories = [
        ("", ""),
        ("key F3 F4", "key F3 F4"),
        ("windowmove --sync @ -400 -200", "windowmove --sync @ 100 100"),
        ("windowsize --sync @ 701 433", ""),
        ("", "windowsize --sync @ 1003 601"),
    ];
    for (before, after) in stories {
        println!("{before}, some play, {after}");
        window.xdotool(&format!("{before} key space"));
        for place in ["--window @ 500 300", "--window @ 600 400", "1279 799"] {
            window.change_by(&format!("mousemove {place}"));
        }
        window.xdotool(&format!("key space {after}"));
        shown_buffer(&desktop, &window, 0);
    }
    window.xdotool("key space windowminimize --sync @").activate().xdotool("key space");
    shown_buffer(&desktop, &window, 0);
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
    window.xdotool("windowminimize --sync @");
    let one_square = 32 * 32 * 4;
    wait_until("a second without a frame", || bytes_in_a_second() < one_square);
}

#[test]
#[ignore = "needs a desktop"]
fn a_30_bit_display_shows_the_same_colours() {
    let desktop = Desktop::with_screen("1280x800x30");
    let window = desktop.open("lobsters --paused");
    shown_buffer(&desktop, window.xdotool("key period period mousemove 1279 799"), 1);
}

#[test]
#[ignore = "needs a desktop"]
fn f11_and_the_flag_fill_the_screen_with_or_without_a_window_manager() {
    for desktop in [Desktop::new(), Desktop::without_window_manager("1280x800x24")] {
        let window = desktop.start("--fullscreen");
        for size in [(1280, 800), (960, 540), (1280, 800)] {
            wait_until("the size", || window.picture().dimensions() == size && window.is_painted());
            window.xdotool("windowfocus --sync @ key F11");
        }
    }
}

#[test]
#[ignore = "needs a desktop"]
fn the_size_and_scale_follow_the_desktop_unless_flags_say_otherwise() {
    let desktop = Desktop::with_screen("2000x1200x24");
    let picture = |flags: &str| {
        let window = desktop.open(&format!("life --seed 1 {flags}"));
        let picture = shown_buffer(&desktop, window.xdotool("mousemove 1999 1199"), 0);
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

#[test]
#[ignore = "needs a desktop"]
fn a_scale_that_is_published_only_through_xsettings_counts() {
    let desktop = Desktop::with_screen("2000x1200x24");
    let (x, screen) = x11rb::connect(Some(&desktop.display)).unwrap();
    let atom = |name: &str| x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    let (owner, root) = (x.generate_id().unwrap(), x.setup().roots[screen].root);
    let class = WindowClass::INPUT_ONLY;
    x.create_window(0, owner, root, 0, 0, 1, 1, 0, class, 0, &Default::default()).unwrap();
    // A header for one little-endian setting, and then that setting as an integer.
    let header = [0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0];
    let value = (192 * 1024_i32).to_le_bytes();
    let settings = [&header[..], &[0, 0, 7, 0], b"Xft/DPI\0", &[1, 0, 0, 0], &value].concat();
    let name = atom("_XSETTINGS_SETTINGS");
    x.change_property8(PropMode::REPLACE, owner, name, name, &settings).unwrap();
    let selection = atom("_XSETTINGS_S0");
    x.set_selection_owner(owner, selection, x11rb::CURRENT_TIME).unwrap().check().unwrap();

    assert_eq!(desktop.open("").picture().dimensions(), (1920, 1080));
}
