//! The X-ray, and the overlays of F3 and F4.

use std::time::Duration;

use pixtank::gfx::{Pos, Rect, Sprite};
use pixtank::internal::{Event, Image, Stroke};
use pixtank::{Gesture, Key, MouseButton};

use crate::support::User;

/// What a user does in the X-ray.
impl User {
    pub fn opens_xray(&mut self) -> &mut Self {
        self.presses(Key::F(2))
    }

    /// Steps from the start of the draw list to the first command whose name begins like this.
    pub fn steps_to(&mut self, name: &str) -> &mut Self {
        self.presses(Key::Home);
        while !self.app.texts().any(|(text, _)| text.starts_with(name)) {
            assert!(!is_at_the_end(self), "no command is called {name}");
            self.presses(STEP);
        }
        self
    }

    pub fn steps_in(&mut self) -> &mut Self {
        self.clicks_on("Step into")
    }

    pub fn runs_for(&mut self, milliseconds: u64) -> &mut Self {
        self.presses(RUN).waits(milliseconds).presses(RUN)
    }
}

pub const STEP: Key = Key::Char('.');
pub const NEXT_FRAME: Key = Key::Char('>');
const BACK: Key = Key::Char(',');
const RUN: Key = Key::Char(' ');

fn xray_of(arguments: &str) -> User {
    let mut user = User::opens(&format!("{arguments} --seed 1 --window 960x540"));
    user.opens_xray();
    user
}

/// Whether the slider's label reads like "137 of 137 commands".
fn is_at_the_end(user: &User) -> bool {
    let label = user.app.texts().map(|(text, _)| text).filter(|text| text.contains(" of ")).last();
    let words: Vec<&str> = label.unwrap().split(' ').collect();
    words[0] == words[2]
}

/// The first text on screen that holds `part`.
fn text_with(user: &User, part: &str) -> String {
    let found = user.app.texts().find(|(text, _)| text.contains(part));
    found.unwrap_or_else(|| panic!("{part} is not in: {}", user.screen())).0.to_owned()
}

#[test]
fn it_freezes_the_scene_and_leaves_it_untouched() {
    let mut user = User::opens("lobsters");
    let before = user.waits(500).json();
    user.opens_xray().waits(500).presses(Key::Home).sees("0 of").steps_to("gradient");
    user.clicks(Pos::new(200, 250)).sees("source RGBA").presses(RUN).waits(500);
    user.presses(Key::Escape).presses(Key::Escape);
    assert_eq!(user.json(), before);
    assert_eq!(user.waits(500).json()["ticks"], 10);
}

#[test]
fn it_opens_on_the_largest_sprite_in_a_finished_frame() {
    let mut user = xray_of("lobsters");
    assert!(is_at_the_end(&user));
    user.steps_in().sees("sprite simpleHouse").sees("chunks");
    // The patches of cells beside the board are as large as any, but empty.
    let mut user = xray_of("life --soup 30");
    assert_ne!(text_with(&user, "written"), "0 pixels written");
    user.steps_in().sees("cells ");
}

#[test]
fn space_plays_the_frame_to_its_end_and_then_rests() {
    let mut user = xray_of("lobsters");
    assert_eq!(user.app.idle_time(), None);
    user.presses(RUN).sees("Nothing is painted").waits(1010);
    assert!(text_with(&user, " of ").starts_with("4 of"));
    assert!(user.app.idle_time().is_some_and(|wait| wait <= Duration::from_millis(250)));
    // The background ends just before the first object.
    user.clicks_on("Skip layer").presses(RUN);
    assert!(text_with(&user, "sprite").starts_with("sprite bed"));
    assert!(!text_with(user.presses(STEP), "sprite").starts_with("sprite bed"));
    user.types("]]]]").presses(RUN).waits(5000).sees("Run");
    assert!(is_at_the_end(&user));
    assert_eq!(user.app.idle_time(), None);
}

#[test]
fn a_command_can_be_stepped_into_and_out_of() {
    let mut user = xray_of("lobsters");
    user.presses(Key::Home).types("i").presses(STEP).presses(STEP);
    user.sees("2 of 540 rows").sees("960 pixels from 0, 1").presses(Key::Escape).sees("1 of");
    user.steps_to("sprite lobster").types("i").presses(STEP).sees("blended at");
    user.presses(Key::End).sees("copied to").sees("skipped");
    let outside = xray_of("lobsters").steps_to("sprite lobster").looks().clone();
    let area = Rect::new(0, 0, 660, 540);
    let after = user.presses(BACK).presses(BACK).types("i").looks();
    assert!(after.rect() == outside.rect() && same_within(after, &outside, area));
}

fn same_within(a: &Image, b: &Image, rect: Rect) -> bool {
    (0..rect.height())
        .all(|y| (0..rect.width()).all(|x| a.get(Pos::new(x, y)) == b.get(Pos::new(x, y))))
}

#[test]
fn the_keyboard_alone_explains_a_pixel_and_scrolls_a_list() {
    let mut user = xray_of("lobsters");
    user.presses(Key::Left).sees("x 480, y 270").presses(Key::Left).sees("x 468, y 270");
    user.types("+").presses(Key::Down).presses(Key::Enter).sees("Pixel 468, 271");
    user.presses(Key::Escape).presses(Key::Home).sees("Background layer").presses(Key::PageDown);
    assert!(!user.screen().contains("Background layer"));
    user.presses(Key::PageUp).sees("Background layer");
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
        .clicks_on("Assets")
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
    let pixels: usize = user.app.renderer().repainted().iter().map(|rect| rect.area()).sum();
    let (count, share) = (user.app.renderer().repainted().len(), pixels as f64 / 5184.0);
    assert!(pixels > 0);
    user.opens_xray().clicks_on("Damage").sees(&format!("{} of 510 squares", pixels / 1024));
    user.sees(&format!("repainted: {count} rectangle")).sees(&format!("{share:.1}%"));
    user.sees("sent: 10 of 2,025 KiB").sees("Changed by 4 commands").sees("new  sprite lobster");
    user.types(">").sees("to send").sees("frame 3/6").clicks(Pos::new(600, 300)).sees("as before");
}

#[test]
fn the_damage_page_always_has_changes_to_show() {
    let mut user = User::opens("lobsters --ticks 20 --paused --window 480x320");
    user.opens_xray();
    for key in ['>'; 8].into_iter().chain(['<'; 16]) {
        user.presses(Key::Char(key)).clicks_on("Damage");
        assert!(!text_with(&user, "squares changed").starts_with("0 of"));
        // Coming back shows the same frame twice, which must not count as a change.
        user.does(Event::PointerLeft).presses(Key::Escape).opens_xray().presses(Key::Escape);
        user.opens_xray().clicks_on("Damage");
        assert!(!text_with(&user, "squares changed").starts_with("0 of"));
    }
}

#[test]
fn with_tracking_off_every_frame_is_repainted_whole() {
    let mut user = xray_of("lobsters");
    user.types("d").sees("repainted: 1 rectangle, 100.0%").presses(Key::Escape).waits(50);
    assert_eq!(user.app.renderer().repainted(), [user.app.frame().rect()]);
    user.opens_xray().clicks_on("Damage").clicks_on("Damage tracking");
    user.presses(Key::Escape).waits(50);
    assert_eq!(user.app.renderer().repainted(), []);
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
        assert_eq!(shown != *user.app.renderer().frame(), (3..30).contains(&step));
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
fn every_page_survives_any_window_size_at_any_zoom() {
    let mut user = xray_of("lobsters --ticks 5");
    user.steps_in().presses(STEP);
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
fn the_overlays_are_hidden_in_the_xray_and_come_back_after_it() {
    let mut user = User::opens("lobsters --window 640x400 --paused");
    let is_overlaid = |user: &mut User| user.app.frame() != user.app.renderer().frame();
    assert!(is_overlaid(user.presses(Key::F(4))));
    assert!(!is_overlaid(user.opens_xray()));
    assert!(is_overlaid(user.presses(Key::Escape)));
}

#[test]
fn a_programs_own_sprite_is_among_the_assets() {
    Sprite::from_png("kite", include_bytes!("../../examples/first_frame.png")).unwrap();
    let mut user = xray_of("life");
    user.clicks_on("Assets").presses(Key::Home).clicks_on("kite").sees("192×128, and its alpha");
}
