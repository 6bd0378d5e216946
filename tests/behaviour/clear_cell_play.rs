//! Playing Clear Cell: aiming, modes, help and the best scores.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use pixtank::internal::{Event, Stroke};
use pixtank::{Gesture, Key, MouseButton, Pointer};

use crate::clear_cell_rules::layout;
use crate::support::{User, files_in, pixtank, rect_of};

fn facing(rows: &str) -> User {
    User::plays(&format!("pixtank 1\nscene clear-cell\n{}", layout(rows)), "")
}

/// Clears one cell from each of the first `points` rows of a board one cell wide, then loses.
fn finish_game(user: &mut User, points: u32) {
    user.types("r ");
    for _ in 0..points {
        user.waits(1000).waits(150).types("\n");
    }
    user.waits(5000).sees("Game over");
}

fn narrow() -> User {
    User::opens("clear-cell --rows 3 --cols 1 --seed 1")
}

fn score_files(user: &User) -> Vec<PathBuf> {
    files_in(&user.data_folder().join("scores/classic-3x1"))
}

#[test]
fn hovering_shows_the_points_and_the_press_takes_them() {
    let mut user = facing("RRG BRY ... ...");
    let pos = user.cell(0, 0);
    user.mouse(Gesture::Move, pos)
        .sees("+3")
        .mouse(Gesture::Press(MouseButton::Left), pos)
        .sees("Score 3");
}

#[test]
fn a_click_lands_on_what_was_seen_though_a_row_has_come_since() {
    let mut user = facing("RGB YYB ... ... ...");
    let pos = user.waits(990).cell(0, 1);
    user.app.advance(Duration::from_millis(20)).unwrap();
    user.app.handle(Event::Pointer(Pointer::new(Gesture::Press(MouseButton::Left), pos)));
    assert!(user.recording().ends_with("tick 1\nclick 2 0\n") && user.json()["rows"][2] == "..B");
}

#[test]
fn the_cursor_stops_at_the_edges_and_enter_clears() {
    let mut user = facing("RGB GBY ...");
    for key in [Key::Left, Key::Up, Key::Right, Key::Right, Key::Right, Key::Down, Key::Enter] {
        user.presses(key);
    }
    assert_eq!(user.json()["rows"][1], "GB.");
}

#[test]
fn a_hint_prefers_a_collapse_that_saves_the_game_to_points() {
    let mut user = facing("RRRG RRRB RRRG ...Y");
    user.sees("Last chance").types("h");
    let tag = user.app.texts().find(|&(text, _)| text == "Hint").unwrap().1.center();
    assert!((tag.x - user.cell(3, 3).x).abs() < 5 && tag.y > user.cell(3, 2).y);
}

#[test]
fn every_kind_of_help_marks_the_game_for_good() {
    let helps: [fn(&mut User) -> &mut User; 7] = [
        |user| user.types("."),
        |user| user.types(","),
        |user| user.types("]["),
        |user| user.types("h"),
        |user| user.presses(Key::CtrlShift('s')).types("game.gif\n").types("\x1b3"),
        |user| user.presses(Key::F(2)).types("\x1b"),
        |user| user.types("\n").presses(Key::Ctrl('z')),
    ];
    for help in helps {
        let mut user = User::opens("clear-cell");
        assert_eq!(user.waits(2500).types("\n  ").waits(1000).json()["assisted"], false);
        help(&mut user).presses(Key::Home).sees("Assisted");
        assert_eq!(User::plays(&user.recording(), "").json()["assisted"], true);
    }
    assert_eq!(User::opens("clear-cell --pace 900").json()["assisted"], true);
}

#[test]
fn losing_focus_pauses() {
    let mut user = User::opens("clear-cell");
    assert_eq!(
        user.waits(1500).does(Event::FocusLost).waits(3000).sees("Paused").json()["ticks"],
        1
    );
}

#[test]
fn a_retry_or_a_typed_seed_deals_the_same_board() {
    let mut user = User::opens("clear-cell --seed 77");
    let rows = user.waits(3000).json()["rows"].take();
    assert_eq!(user.types("r ").waits(3000).json()["rows"], rows);
    user.types("nt-1\n").sees("whole number");
    assert_eq!(user.types("77\n ").waits(3000).json()["rows"], rows);
    assert_eq!(user.types("b4x2\nm").waits(2000).json()["rows"].as_array().unwrap().len(), 4);
    assert_eq!(user.json()["mode"], "relaxed");
}

#[test]
fn the_ten_best_are_kept_and_can_be_watched() {
    let mut user = narrow();
    for points in [2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3] {
        finish_game(&mut user, points);
    }
    assert_eq!(score_files(user.sees("A new best score").sees("Best 3")).len(), 10);
    user.types("s").presses(Key::Down).types("\n").sees("Replay").sees("Score 0");
    user.waits(9000).sees("End of the replay").sees("2 points");
    assert_eq!(score_files(&user).len(), 10);
}

#[test]
fn an_assisted_game_stays_off_the_list() {
    let mut user = narrow();
    user.waits(1200).types("h\n").waits(5000).sees("1 point").sees("not on the list");
    assert!(score_files(&user).is_empty());
}

#[test]
fn two_windows_both_keep_their_scores() {
    let (mut one, mut other) = (narrow(), narrow());
    other.app.services.data_folder = Some(one.data_folder());
    finish_game(&mut one, 2);
    finish_game(&mut other, 1);
    other.sees("Number 2 on the list");
    assert_eq!(score_files(&one).len(), 2);
}

#[test]
fn a_damaged_score_is_reported_and_set_aside() {
    let mut user = narrow();
    finish_game(&mut user, 1);
    fs::write(&score_files(&user)[0], "pixtank 1\nscene clear-cell\nsi").unwrap();
    user.types("s").sees("set aside").types("\x1b");
    finish_game(&mut user, 2);
    let texts: Vec<String> =
        score_files(&user).iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    assert!(texts.len() == 2 && texts.iter().any(|text| text.ends_with("\nsi")));
}

/// Whether the board has any of the cells' bright reds, greens, blues or yellows on its first row,
/// however much a dialog dims them.
fn shows_cells(user: &mut User) -> bool {
    let board = rect_of(&user.json()["board_px"]);
    let (top, width) = (board.top() + 8, user.looks().rect().width());
    let row = &user.looks().pixels()[(top * width + board.left()) as usize..];
    row[..board.width() as usize].iter().any(|pixel| {
        let [_, red, _, blue] = pixel.to_be_bytes();
        red > blue.saturating_add(20)
    })
}

#[test]
fn a_new_game_shows_the_rule_and_waits_for_a_click_or_a_key() {
    let starts: [fn(&mut User) -> &mut User; 4] = [
        |user| user.clicks(user.cell(4, 6)),
        |user| user.types("x"),
        |user| user.types(" "),
        |user| user.presses(Key::Left),
    ];
    let mut user = User::opens("");
    user.clicks_on("Rising");
    for start in starts {
        assert_eq!(user.waits(9000).sees("A click clears").json()["ticks"], 0);
        let state = start(&mut user).waits(2100).sees("Level 1").json();
        assert!(state["ticks"] == 1 && state["assisted"] == false);
        user.types("n");
    }
}

#[test]
fn the_board_is_hidden_whenever_its_clock_stands() {
    let stops: [fn(&mut User) -> &mut User; 6] = [
        |user| user.types(" "),
        |user| user.does(Event::FocusLost),
        |user| user.types("s"),
        |user| user.types("b"),
        |user| user.presses(Key::Ctrl('g')),
        |user| user.types(" \x1b3"),
    ];
    for stop in stops {
        let mut user = User::opens("clear-cell --seed 1 --window 960x940");
        assert!(shows_cells(user.waits(3500)));
        assert!(!shows_cells(stop(&mut user)) && user.json()["assisted"] == false);
    }
}

#[test]
fn a_click_on_the_hidden_board_only_resumes_and_a_step_shows_it() {
    let mut user = User::opens("clear-cell --seed 1");
    let pos = user.waits(3500).cell(0, 0);
    let state = user.types(" ").clicks(pos).waits(1000).json();
    assert!(state["score"] == 0 && state["ticks"] == 4 && state["assisted"] == false);
    assert!(shows_cells(user.types(" .").sees("Assisted")));
}

#[test]
fn the_preview_of_a_game_under_way_is_the_same_whatever_its_cells() {
    let dialog = |seed: u64, help: &str| {
        let mut user = User::opens(&format!("clear-cell --seed {seed}"));
        user.waits(3500).types("\n").types(help).types("\x1b").presses(Key::Ctrl('o'));
        user.sees("3 ticks").looks().pixels().to_vec()
    };
    assert!(dialog(1, "") == dialog(2, "") && dialog(1, "h") != dialog(2, "h"));
}

#[test]
fn a_shot_of_a_paused_game_shows_its_board() {
    let folder = tempfile::tempdir().unwrap();
    let shot = |flags: &str| {
        let mut run = pixtank(&format!("play - --headless --bare --shot a.png {flags}"));
        run.current_dir(&folder)
            .write_stdin("pixtank 1\nscene clear-cell\ntick 3")
            .assert()
            .success();
        fs::read(folder.path().join("a.png")).unwrap()
    };
    assert!(shot("--paused") == shot(""));
}

#[test]
fn finishing_keeps_the_score_even_from_a_pause() {
    for pause in ["", " "] {
        let mut user = narrow();
        user.types("f").sees("no score").waits(1200).types("\n").types(pause).clicks_on("Finish");
        user.sees("Finished").sees("A new best score");
        assert!(fs::read_to_string(&score_files(&user)[0]).unwrap().ends_with("finish\n"));
    }
}

#[test]
fn a_score_that_fails_to_be_written_as_the_window_closes_is_reported() {
    let mut user = narrow();
    fs::create_dir_all(user.data_folder()).unwrap();
    fs::write(user.data_folder().join("scores"), "not a folder").unwrap();
    user.waits(1200).types("\n");
    user.app.handle(Event::Key(Stroke { key: Key::Char('f'), is_repeat: false }));
    assert!(user.app.close().unwrap_err().to_string().contains("scores"));
}

#[test]
fn the_result_s_buttons_wait_until_the_clicking_has_stopped() {
    let mut user = narrow();
    user.waits(4000).sees("Game over");
    for _ in 0..5 {
        user.waits(600).clicks_on("Retry").sees("Game over");
    }
    user.waits(1100).clicks_on("Retry").sees("to start");
}

#[test]
fn the_cursor_stays_with_its_cell() {
    let mut user = facing("RRR GBY BYG ... ... ...");
    user.presses(Key::Down).presses(Key::Right).waits(2100).types("\n");
    assert!(user.recording().ends_with("click 3 1\n"));

    let mut user = facing("R.. RGB YYB ...");
    user.presses(Key::Down).types("\n").presses(Key::Right).types("\n");
    assert!(user.recording().ends_with("click 1 0\nclick 0 1\n"));
}

#[test]
fn the_daily_game_is_one_game_all_day() {
    let mut user = User::opens("clear-cell --mode puzzle --rows 5");
    let state = user.types("g").clicks_on("Daily puzzle").sees("daily 20").json();
    let again = User::opens("clear-cell --mode puzzle --daily").json();
    // Midnight may fall between the two.
    assert!(state["rows"] == again["rows"] || state["seed"].as_u64() < again["seed"].as_u64());
}

/// Clicks the first cell of the top row.
fn make_a_move(user: &mut User) -> &mut User {
    let column = user.json()["rows"][0].as_str().unwrap().find(char::is_alphabetic).unwrap();
    user.clicks(user.cell(column as i32, 0)).waits(500)
}

#[test]
fn a_puzzle_steps_by_clicks() {
    let mut user = User::opens("clear-cell --mode puzzle --seed 3");
    let mut boards = vec![user.sees("Clicks to next row 4").json()["rows"].take()];
    boards.extend((0..5).map(|_| make_a_move(&mut user).json()["rows"].take()));
    // None of these can help where there is no clock.
    user.types(" ].").presses(Key::End).does(Event::FocusLost).presses(Key::F(2)).types("\x1b");
    assert!(shows_cells(user.waits(60_000)) && user.json()["assisted"] == false);
    for board in boards.iter().rev().skip(1) {
        assert_eq!(&user.types(",").json()["rows"], board);
    }
    assert_eq!(user.types(",..").sees("Assisted").sees("move 2").json()["rows"], boards[2]);
}

#[test]
fn a_puzzle_announces_its_next_level() {
    // A board of one cell is emptied by each click, which brings a row.
    let game =
        format!("pixtank 1\nscene clear-cell\nsize 2 1\nmode puzzle\n{}", "click 0 0\n".repeat(24));
    let mut user = User::plays(&game, "");
    user.presses(Key::End).sees("Level 1").types("\n").sees("Level 2: a row every click");
}

#[test]
fn a_puzzle_on_the_list_replays_click_by_click() {
    let mut user = User::opens("clear-cell --mode puzzle --seed 3");
    let boards: Vec<_> = (0..6).map(|_| make_a_move(&mut user).json()["rows"].take()).collect();
    user.types("f").sees("A new best score").types("s\n").sees("Score 0");
    for board in boards {
        assert_eq!(user.waits(500).json()["rows"], board);
    }
    user.waits(500).sees("End of the replay");
}

#[test]
fn a_puzzle_is_filmed_click_by_click() {
    let folder = tempfile::tempdir().unwrap();
    let game = "pixtank 1\nscene clear-cell\nmode puzzle\nclick 0 0\nclick 0 4\nclick 0 8";
    pixtank("play - --headless --gif a.gif")
        .current_dir(&folder)
        .write_stdin(game)
        .assert()
        .success();
    let file = fs::File::open(folder.path().join("a.gif")).unwrap();
    assert_eq!(gif::Decoder::new(file).unwrap().into_iter().count(), 4);
}

#[test]
fn a_step_after_the_end_is_no_help() {
    let mut user = User::opens("clear-cell --seed 1");
    user.waits(1500).types("\nf.").sees("A new best");
    assert_eq!(user.json()["assisted"], false);
}

#[test]
fn m_goes_through_the_modes_in_the_order_shown() {
    let mut user = User::opens("clear-cell --mode puzzle");
    let modes = ["Puzzle", "Rising", "Classic", "Relaxed", "Par"];
    user.types("g");
    let shown: Vec<&str> =
        user.app.texts().map(|it| it.0).filter(|it| modes.contains(it)).collect();
    assert!(shown.ends_with(&modes));
    for mode in modes.iter().cycle().skip(1).take(5) {
        assert_eq!(user.types("m").json()["mode"], mode.to_lowercase());
    }
    assert_eq!(user.json()["rows"].as_array().unwrap().len(), 12);
}

#[test]
fn a_double_click_is_one_move_though_a_row_enters_between() {
    let mut user = User::opens("clear-cell --mode puzzle --seed 3");
    for _ in 0..3 {
        make_a_move(&mut user);
    }
    let column = user.json()["rows"][0].as_str().unwrap().rfind(char::is_alphabetic).unwrap();
    let pos = user.cell(column as i32, 0);
    user.clicks(pos).waits(200).sees("Clicks to next row 4");
    user.clicks(pos).sees("Clicks to next row 4");
    user.waits(500).clicks(pos).sees("Clicks to next row 3");
}

#[test]
fn the_keyboard_reaches_both_buttons_of_the_result() {
    let mut user = narrow();
    user.waits(4000).sees("Game over").types("\n").sees("Game over").waits(1100);
    user.presses(Key::Tab).presses(Key::Right).types("\n").sees("to start");
    assert_eq!(user.json()["seed"], 1);
    user.types(" ").waits(6000).sees("Game over").waits(1100).types("\n").sees("to start");
    assert_ne!(user.json()["seed"], 1);
}
