//! The X-ray, the overlays of F3 and F4, and stepping by frames.

use std::time::Duration;

use pixtank::gfx::{Pos, Sprite};
use pixtank::internal::{Event, Image, Stroke};
use pixtank::{Gesture, Key, MouseButton};

use crate::support::User;

fn xray_of(arguments: &str) -> User {
    let mut user = User::opens(&format!("{arguments} --seed 1 --window 960x540"));
    user.presses(Key::F(2));
    user
}

/// The first text on screen that holds `part`.
fn text_with(user: &User, part: &str) -> String {
    let found = user.app.texts().find(|(text, _)| text.contains(part));
    found.unwrap_or_else(|| panic!("{part} is not in: {}", user.screen())).0.to_owned()
}

/// The frame down to the transport bar, which says what frame it is.
fn scene_pixels(user: &mut User) -> Vec<u32> {
    let area = user.app.screen().area;
    user.looks().pixels()[..area.area()].to_vec()
}

#[test]
fn it_freezes_the_scene_and_leaves_it_untouched() {
    let mut user = User::opens("lobsters");
    let before = user.waits(500).json();
    user.presses(Key::F(2)).waits(500).presses(Key::Home).sees("0 of").types("..").sees("gradient");
    user.clicks(Pos::new(200, 250)).sees("source RGBA").types(" ").waits(500).types("\x1b\x1b");
    assert_eq!(user.json(), before);
    assert_eq!(user.waits(500).json()["ticks"], 10);
}

#[test]
fn space_plays_the_frame_to_its_end_and_then_rests() {
    let mut user = xray_of("lobsters");
    assert_eq!(user.app.idle_time(), None);
    user.types(" ").sees("Nothing is painted").waits(1010);
    assert!(text_with(&user, "commands").starts_with("4 of"));
    assert!(user.app.idle_time().is_some_and(|wait| wait <= Duration::from_millis(250)));
    // The background ends just before the first object.
    user.types("s ,.").sees("sprite bed").types(".");
    assert!(!user.app.texts().any(|(text, rect)| rect.top() < 60 && text.contains("bed")));
    user.types("]]]] ").waits(5000).sees("Play");
    let count = text_with(&user, "commands");
    assert_eq!(count.split(' ').next(), count.split(' ').nth(2));
    assert_eq!(user.app.idle_time(), None);
}

#[test]
fn a_command_can_be_stepped_into_and_out_of() {
    let mut user = xray_of("lobsters");
    user.presses(Key::Home).types("i..").sees("2 of 540 rows").sees("960 pixels from 0, 1");
    user.types("\x1b").sees("1 of").types("s.");
    let outside = user.looks().clone();
    user.types("i.").sees("blended at").presses(Key::End).sees("copied to").sees("skipped");
    assert!(*user.types(",,,i").looks() == outside);
}

#[test]
fn zooming_keeps_the_pixel_under_the_pointer_and_a_drag_pans() {
    let (mut user, pos) = (xray_of("lobsters"), Pos::new(300, 200));
    let place = text_with(user.mouse(Gesture::Move, pos), ", y ");
    user.mouse(Gesture::Wheel(40), pos).sees("64×").sees("A 255");
    assert_eq!(text_with(&user, ", y "), place);
    user.drags(MouseButton::Left, &[pos, pos + Pos::new(64, 0)]);
    assert_eq!(text_with(&user, ", y "), place);
    assert_ne!(text_with(user.mouse(Gesture::Move, pos), ", y "), place);
    assert!(!user.screen().contains("source RGBA"));
    user.types("f")
        .sees("%")
        .types("\t\t\t")
        .mouse(Gesture::Wheel(40), Pos::new(200, 150))
        .sees("64×");
}

#[test]
fn the_damage_page_agrees_with_what_was_repainted() {
    let mut user = User::opens("lobsters --window 960x540 --ticks 20");
    user.app.advance(Duration::from_millis(120)).unwrap();
    user.app.render();
    user.app.advance(Duration::from_millis(16)).unwrap();
    user.app.render();
    user.app.note_present(Duration::ZERO, 2560);
    let pixels: usize = user.app.repainted().iter().map(|rect| rect.area()).sum();
    let (count, share) = (user.app.repainted().len(), pixels as f64 / 5184.0);
    assert!(pixels > 0);
    user.presses(Key::F(2)).types("\t\t").sees(&format!("{} of 510 squares", pixels / 1024));
    user.sees(&format!("repainted: {count} rectangle")).sees(&format!("{share:.1}%"));
    user.sees("sent: 10 of 2,025 KiB").sees("Through 4 commands new").sees("sprite lobster");
    user.types(">").sees("to send").sees("frame 3/6").clicks(Pos::new(600, 300)).sees("as before");
}

#[test]
fn with_tracking_off_every_frame_is_repainted_whole() {
    let mut user = xray_of("lobsters");
    user.types("d\x1b").waits(50);
    assert_eq!(user.app.repainted(), [user.app.frame().rect()]);
    user.presses(Key::F(2)).types("\t\t").clicks_on("Tracking is off").types("\x1b").waits(50);
    assert_eq!(user.app.repainted(), []);
}

#[test]
fn the_overlays_change_no_pixel_that_they_do_not_report() {
    let mut user = User::opens("lobsters --tank reef --window 640x400");
    let mut shown: Image = user.looks().clone();
    user.app.take_changes();
    for step in 0..40 {
        let key = [(3, Key::F(3)), (9, Key::F(4)), (20, Key::F(3)), (30, Key::F(4))];
        if let Some(&(_, key)) = key.iter().find(|(at, _)| *at == step) {
            user.app.handle(Event::Key(Stroke { key, is_repeat: false }));
        }
        user.app.advance(Duration::from_millis(30)).unwrap();
        user.app.render();
        let (frame, changed) = user.app.take_changes();
        let is_changed = |pos| changed.iter().any(|rect| rect.contains(pos));
        shown =
            Image::from_fn(640, 400, |pos| if is_changed(pos) { frame } else { &shown }.get(pos));
        assert!(shown == *frame && changed != [frame.rect()]);
        assert_eq!(shown != *user.app.painted(), (3..30).contains(&step));
    }
}

#[test]
fn a_question_mark_lists_its_keys_and_leaves_it_open() {
    let mut user = xray_of("life");
    user.types("?").sees("X-ray keys").types("?").sees("Overdraw");
    assert!(!user.screen().contains("X-ray keys"));
    user.types("?").clicks_on("Next page").sees("a mean of").types("?\x1b").sees("a mean of");
}

#[test]
fn frames_step_both_ways_within_a_tick() {
    // Loading is a seek, so the scene has not seen this tick happen.
    let mut user = User::opens("lobsters --ticks 20 --paused");
    let mut frames = vec![scene_pixels(&mut user)];
    for number in (0..6).rev() {
        let frame = scene_pixels(user.types("<").sees(&format!("frame {number}/6")));
        assert!(!frames.contains(&frame));
        frames.push(frame);
    }
    assert!(scene_pixels(user.types("<").waits(500)) == frames.pop().unwrap());
    assert!(!user.app.wants_frame());
    while let Some(frame) = frames.pop() {
        assert!(scene_pixels(user.types(">")) == frame);
    }
    assert!(!user.types(">").sees("frame 6/6").types(".").screen().contains("frame"));
}

#[test]
fn stepping_frames_pauses_and_leaves_the_model_and_the_recording_alone() {
    for (scene, keys) in
        [("life --soup 30", "e"), ("lobsters --tank reef", "c"), ("clear-cell", "")]
    {
        let mut user = User::opens(&format!("{scene} --seed 1"));
        let mut undisturbed = User::opens(&format!("{scene} --seed 1"));
        user.types(keys).waits(2550);
        undisturbed.types(keys).waits(2550).types(" ");
        for keys in ["<<", ">>>>>>>>>>", "  >", "  <"] {
            user.types(keys).waits(300).sees("frame ");
            assert_eq!(user.json(), undisturbed.json());
            assert_eq!(user.recording(), undisturbed.recording());
        }
        assert_eq!(user.types(" ").waits(1500).json(), undisturbed.types(" ").waits(1500).json());
    }
}

#[test]
fn every_page_survives_any_window_size_at_any_zoom() {
    let mut user = xray_of("lobsters --ticks 5");
    user.presses(Key::Home).types("s.i...");
    for page in 0..4 {
        user.does(Event::Resize { width: 960, height: 540 }).types(&"+".repeat(14)).sees("64×");
        for (width, height) in [(1, 1), (40, 900), (900, 90), (200, 150), (1600, 960)] {
            user.does(Event::Resize { width, height }).presses(Key::Left).types("\n");
            assert!(user.app.texts().count() < 3000, "page {page} at {width}x{height}");
        }
        user.types("\t");
    }
}

#[test]
fn a_programs_own_sprite_is_among_the_assets() {
    Sprite::from_png("kite", include_bytes!("../../examples/first_frame.png")).unwrap();
    xray_of("life").types("\t\t\t").clicks_on("kite").sees("192×128, and its alpha");
}
