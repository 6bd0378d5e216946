//! Dealings with other programs: docks, the clipboard and dropped files.

use std::fs;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::*;
use x11rb::wrapper::ConnectionExt as _;

use super::desktop::{Desktop, eventually, wait_until};
use crate::support::{cell_in, json_of};

const GLIDER: &str = "#N Glider\r\n.o$..o$ooo!";

#[test]
#[ignore = "needs a desktop"]
fn docks_can_tell_whose_window_it_is() {
    let desktop = Desktop::new();
    let window = desktop.open("");
    let list = String::from_utf8(desktop.run("wmctrl -lpx")).unwrap();
    let words: Vec<&str> = list.split_whitespace().collect();
    assert_eq!(words[2..4], [&window.process.0.id().to_string(), "pixtank.pixtank"]);
}

#[test]
#[ignore = "needs a desktop"]
fn patterns_pass_through_the_system_clipboard_and_are_autosaved() {
    let desktop = Desktop::new();
    let window = desktop.open("life");
    let _owner = desktop.copy(GLIDER.as_bytes());
    window.change_by("key shift+Insert").xdotool("key ctrl+a m ctrl+c");
    wait_until("the copy", || desktop.clipboard().ends_with(b"bo$o$3o!\n"));
    assert_eq!(window.close()["alive"], 5);
    assert_eq!(desktop.autosaves("life").len(), 1);
}

#[test]
#[ignore = "needs a desktop"]
fn megabytes_pass_through_the_clipboard_both_ways() {
    let desktop = Desktop::new();
    let source = desktop.open("life --size 4000 --soup 50 --seed 1");
    source.xdotool("key ctrl+a ctrl+c");
    let text = eventually("the copy", || Some(desktop.clipboard()).filter(|text| !text.is_empty()));
    assert!(text.len() > 10 << 20, "{}", text.len());
    let alive = source.close()["alive"].take();
    assert_eq!(json_of("life -", text)["alive"], alive);

    let window = desktop.open("life");
    let _owner = desktop.copy(("#C A long comment\n".repeat(300_000) + GLIDER).as_bytes());
    let saves = desktop.autosaves("life").len();
    window.xdotool("mousemove --window @ 400 250 key ctrl+v");
    wait_until("the paste to be saved", || desktop.autosaves("life").len() > saves);
    assert_eq!(window.close()["alive"], 5);
}

#[test]
#[ignore = "needs a desktop"]
fn a_hung_clipboard_owner_freezes_nothing() {
    let (desktop, board) = (Desktop::new(), json_of("life", ""));
    let window = desktop.open("life");
    let owner = desktop.copy(GLIDER.as_bytes());
    desktop.run(&format!("kill -STOP {}", owner.0.id()));
    window.xdotool("key ctrl+v").click(cell_in(&board, 5, 5));
    window.wait_for_cell(cell_in(&board, 5, 5));
    // The complaint comes after the click was answered, not before.
    let answered = window.picture();
    wait_until("the complaint", || window.picture() != answered);
    assert_eq!(window.close()["alive"], 1);
}

#[test]
#[ignore = "needs a desktop"]
fn a_dropped_file_opens() {
    let desktop = Desktop::new();
    let window = desktop.open("");
    fs::write(desktop.home.path().join("a glider.rle"), GLIDER).unwrap();
    let uri_list = format!("file://{}/a%20glider.rle\r\n", desktop.home.path().display());

    let (x, screen) = x11rb::connect(Some(&desktop.display)).unwrap();
    let atom = |name: &str| x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    let (source, target) = (x.generate_id().unwrap(), window.id.parse().unwrap());
    let (root, class) = (x.setup().roots[screen].root, WindowClass::INPUT_ONLY);
    x.create_window(0, source, root, 0, 0, 1, 1, 0, class, 0, &Default::default()).unwrap();
    x.set_selection_owner(source, atom("XdndSelection"), x11rb::CURRENT_TIME).unwrap();
    let aware = x.get_property(false, target, atom("XdndAware"), AtomEnum::ATOM, 0, 1).unwrap();
    assert_eq!(aware.reply().unwrap().value, 5u32.to_ne_bytes());

    let tell = |name: &str, words: [u32; 5]| {
        let message = ClientMessageEvent::new(32, target, atom(name), words);
        x.send_event(false, target, EventMask::NO_EVENT, message).unwrap();
    };
    let next_event = || {
        x.flush().unwrap();
        eventually("an answer", || x.poll_for_event().unwrap())
    };
    let expect_yes = |name: &str| {
        let Event::ClientMessage(message) = next_event() else { panic!("no {name}") };
        assert_eq!((message.type_, message.data.as_data32()[1] & 1), (atom(name), 1));
    };
    tell("XdndEnter", [source, 5 << 24, atom("text/plain"), atom("text/uri-list"), 0]);
    tell("XdndPosition", [source, 0, 0, 0, atom("XdndActionCopy")]);
    expect_yes("XdndStatus");
    tell("XdndDrop", [source, 0, 0, 0, 0]);

    let Event::SelectionRequest(request) = next_event() else { panic!("no request") };
    let SelectionRequestEvent { time, requestor, selection, target, property, .. } = request;
    x.change_property8(PropMode::REPLACE, requestor, property, target, uri_list.as_bytes())
        .unwrap();
    let response_type = SELECTION_NOTIFY_EVENT;
    let answer = SelectionNotifyEvent {
        response_type,
        sequence: 0,
        time,
        requestor,
        selection,
        target,
        property,
    };
    x.send_event(false, requestor, EventMask::NO_EVENT, answer).unwrap();
    expect_yes("XdndFinished");

    window.wait_for_title("pixtank - Life - a glider.rle");
    assert_eq!(window.close()["alive"], 5);
}
