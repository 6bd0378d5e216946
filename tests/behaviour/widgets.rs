//! Text fields, lists of files, the keyboard's focus and the help, as hands expect them to work.

use std::fs;
use std::path::PathBuf;

use pixtank::gfx::{Pos, Rect};
use pixtank::internal::Event;
use pixtank::{Gesture, Key, MouseButton, Pointer};

use crate::support::User;

const OPEN: Key = Key::Ctrl('o');
const SAVE_AS: Key = Key::CtrlShift('s');

fn rect_of_text(user: &User, text: &str) -> Rect {
    let found = user.app.texts().filter(|&(shown, _)| shown == text).last();
    found.unwrap_or_else(|| panic!("{text} is not in: {}", user.screen())).1
}

/// Writes a pattern of so many cells into the user's home.
fn pattern(user: &User, name: &str, cells: usize) -> PathBuf {
    let path = user.home.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, format!("x = {cells}, y = 1\n{cells}o!")).unwrap();
    path
}

#[test]
fn a_click_places_the_caret_a_drag_selects_and_a_double_click_selects_a_word() {
    let mut user = User::opens("life");
    user.presses(SAVE_AS).types("one two");
    let text = rect_of_text(&user, "one two");
    let at = |x: i32| Pos::new(x, text.center().y);
    user.clicks(at(text.left())).types("my ").sees("my one two");
    user.clicks(at(text.left() + 5)).clicks(at(text.left() + 5)).types("a").sees("a one two");
    user.drags(MouseButton::Left, &[at(text.left()), at(text.right() + 99)]);
    user.presses(Key::Ctrl('x')).types("x").presses(Key::Ctrl('v')).sees("xa one two");
    user.presses(Key::Ctrl('z')).types("\n").sees("x.pixtank");
}

#[test]
fn a_click_elsewhere_applies_a_field() {
    let rule_after = |click: fn(&mut User) -> &mut User| {
        let mut user = User::opens("life");
        click(user.types("bB36/S23"));
        assert!(!user.app.is_typing());
        user.json()["rule"].take()
    };
    assert_eq!(rule_after(|user| user.clicks(Pos::new(300, 200))), "B36/S23");
    assert_eq!(rule_after(|user| user.clicks_on("Run")), "B36/S23");
}

#[test]
fn open_comes_back_at_the_last_file_and_counts_as_people_do() {
    let mut user = User::opens("life");
    let files = [1, 2, 10].map(|cells| pattern(&user, &format!("deep/p{cells}.rle"), cells));
    user.app.open_file(&files[0]);
    user.waits(50);
    for cells in [2, 10] {
        user.presses(OPEN).presses(Key::Right).types("\n").waits(50);
        assert_eq!(user.json()["alive"], cells);
        assert_eq!(user.app.title(), format!("pixtank - Life - p{cells}.rle"));
    }
    user.presses(SAVE_AS).types("copy\n");
    assert!(user.home.path().join("deep/copy.pixtank").exists());

    user.app.close().unwrap();
    let mut next = user.next_window();
    next.presses(OPEN).sees("p10.rle").types("\x1bc").waits(50);
    assert_eq!(next.app.title(), "pixtank - Life - p10.rle");
}

#[test]
fn open_finds_decomposed_accents_and_file_addresses_and_has_a_caret() {
    let mut user = User::opens("life");
    pattern(&user, "lecci\u{6F}\u{301}n.rle", 3);
    let spaced = pattern(&user, "a b.rle", 4);
    user.presses(OPEN).types("leccin").presses(Key::Left).types("ó\n").waits(50);
    assert_eq!(user.json()["alive"], 3);
    let address = format!("file://{}", spaced.display()).replace(' ', "%20");
    assert_eq!(user.presses(OPEN).types(&address).types("\n").waits(50).json()["alive"], 4);
}

#[test]
fn a_double_click_on_a_folder_opens_nothing_in_it() {
    let mut user = User::opens("life");
    pattern(&user, "a/inner.rle", 3);
    user.presses(OPEN).clicks_on("Folder");
    let folder = rect_of_text(&user, "a").center();
    user.clicks(folder).clicks(folder).sees("inner.rle");
    assert_eq!(user.json()["alive"], 0);
    assert_eq!(user.waits(500).clicks(folder).waits(50).json()["alive"], 3);
}

#[test]
fn the_keyboard_alone_reaches_the_buttons_of_the_launcher_and_of_dialogs() {
    let mut user = User::opens("--seed 1");
    let plain = user.looks().pixels().to_vec();
    assert!(user.presses(Key::Tab).looks().pixels() != plain, "the focus does not show");
    assert!(user.presses(Key::Right).types("\n").json()["alive"].as_u64() > Some(0));

    // Save as: from the name back to the last format, and from there to the one before it.
    user.presses(SAVE_AS).presses(Key::BackTab).presses(Key::Left).types("\n");
    user.types("\tcells\n").sees("cells.lif");

    // Open: up from the list to the places, and on to the button that closes the dialog.
    user.presses(OPEN).presses(Key::Up);
    for _ in 0..3 {
        user.presses(Key::Right);
    }
    assert!(!user.types("\n").app.is_typing());
    assert!(!user.screen().contains("Built in"));
}

#[test]
fn an_opening_is_described_while_it_has_the_mouse() {
    let mut user = User::opens("");
    let before = user.screen();
    let button = rect_of_text(&user, "Rising").center();
    assert!(user.mouse(Gesture::Move, button).sees("faster").screen() != before);
}

#[test]
fn in_a_small_launcher_the_arrows_reach_the_last_card() {
    let mut user = User::opens("--window 480x270");
    for key in [Key::Down; 3] {
        user.presses(key);
    }
    assert_eq!(user.types("\n").json()["scene"], "clear-cell");
}

#[test]
fn the_help_opens_on_the_rules_and_has_all_keys_one_step_further() {
    for scene in ["life", "lobsters", "clear-cell"] {
        let mut user = User::opens(&format!("{scene} --window 480x320"));
        assert!(!user.types("?").sees("All keys").screen().contains("Everywhere"));
        assert!(!user.screen().contains("Quit"));
        user.types("\n")
            .sees("Everywhere")
            .presses(Key::PageDown)
            .presses(Key::PageDown)
            .sees("Quit");
    }
}

#[test]
fn the_click_that_raises_the_window_makes_no_move_in_a_game() {
    let mut user = User::opens("clear-cell --mode puzzle --seed 1");
    let cell = user.cell(0, 0);
    let mut press = Pointer::new(Gesture::Press(MouseButton::Left), cell);
    press.is_activating = true;
    user.does(Event::Pointer(press)).mouse(Gesture::Release(MouseButton::Left), cell);
    assert_eq!(user.json()["score"], 0);
    assert_ne!(user.waits(500).clicks(cell).json()["score"], 0);
}

#[test]
fn save_as_chooses_a_gifs_first_day_and_length() {
    let frames = |fields: &str| {
        let mut user =
            User::opens("life --size 20 --edges wrap --soup 40 --seed 1 --window 480x320");
        user.presses(SAVE_AS).presses(Key::Ctrl('b')).types("a.gif\t\t").types(fields).waits(50);
        let file = fs::read(user.home.path().join("a.gif")).map_err(|_| user.screen())?;
        let frames = gif::Decoder::new(file.as_slice()).unwrap().into_iter();
        Ok::<Vec<_>, String>(frames.map(|frame| frame.unwrap().buffer.to_vec()).collect())
    };
    let (early, late) = (frames("0\t6\n").unwrap(), frames("4\t2\n").unwrap());
    assert_eq!((early.len(), late.len()), (6, 2));
    // A later frame holds only what has changed, here from day 4 to day 5.
    assert!(late[0] != early[0] && late[1].len() == early[5].len());
    assert!(frames("0\t0\n").unwrap_err().contains("A GIF has from 1 to 100,000"));
}

#[cfg(unix)]
#[test]
fn missing_folders_above_the_data_folder_are_made_private() {
    use std::os::unix::fs::PermissionsExt;
    let mut user = User::opens("life");
    let share = user.home.path().join("share");
    user.app.services.data_folder = Some(share.join("pixtank"));
    user.types("n").app.close().unwrap();
    assert_eq!(fs::metadata(share).unwrap().permissions().mode() & 0o777, 0o700);
}
