//! The real program in a real window, each test on an X server of its own.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use image::RgbImage;
use pixtank::gfx::Pos;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{cell_in, files_in, json_of};

/// Ends its process when dropped, so that a failed test leaves nothing running.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(30);
    loop {
        match attempt() {
            Some(value) => return value,
            None if Instant::now() > deadline => panic!("gave up waiting for {what}"),
            None => sleep(Duration::from_millis(30)),
        }
    }
}

struct Desktop {
    display: String,
    home: TempDir,
    processes: Vec<Process>,
}

impl Desktop {
    fn new() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24"])
            .stdout(Stdio::piped());
        let (mut server, mut number) =
            (Process(xvfb.stderr(Stdio::null()).spawn().unwrap()), String::new());
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let mut desktop = Self {
            display: format!(":{}", number.trim()),
            home: TempDir::new().unwrap(),
            processes: vec![server],
        };
        // openbox can miss a window that opens while it is still starting.
        let mut openbox = desktop.command("openbox --startup");
        openbox.arg("touch ready").stdout(Stdio::null()).stderr(Stdio::null());
        desktop.processes.insert(0, Process(openbox.spawn().unwrap()));
        eventually("openbox", || desktop.home.path().join("ready").metadata().ok());
        desktop
    }

    fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let mut command = Command::new(words.next().unwrap());
        command.args(words).env("DISPLAY", &self.display).current_dir(&self.home);
        command.env("HOME", self.home.path()).env("XDG_DATA_HOME", self.home.path());
        command
    }

    fn try_run(&self, line: &str) -> Option<Vec<u8>> {
        self.command(line)
            .output()
            .ok()
            .filter(|output| output.status.success())
            .map(|output| output.stdout)
    }

    fn run(&self, line: &str) -> Vec<u8> {
        self.try_run(line).unwrap_or_else(|| panic!("{line} failed"))
    }

    fn open(&self, arguments: &str) -> Window<'_> {
        // An input method that is not running would crash minifb, if the program let it.
        let mut command = self.command("env XMODIFIERS=@im=missing");
        command.arg(env!("CARGO_BIN_EXE_pixtank")).args(arguments.split_whitespace()).arg("--json");
        let process = Process(command.stdout(Stdio::piped()).spawn().unwrap());
        let id = eventually("the window", || {
            self.try_run("xdotool search --onlyvisible --name ^pixtank")
        });
        let window =
            Window { desktop: self, id: String::from_utf8(id).unwrap().trim().to_owned(), process };
        eventually("the first frame", || Some(()).filter(|()| window.is_painted()));
        self.run(&format!("xdotool windowactivate --sync {}", window.id));
        window
    }
}

struct Window<'a> {
    desktop: &'a Desktop,
    id: String,
    process: Process,
}

impl Window<'_> {
    /// Runs xdotool, with `@` standing for this window.
    fn xdotool(&self, commands: &str) -> &Self {
        self.desktop.run(&format!("xdotool {}", commands.replace('@', &self.id)));
        self
    }

    fn click(&self, Pos { x, y }: Pos) -> &Self {
        self.xdotool(&format!("mousemove --window @ {x} {y} click 1"))
    }

    fn picture(&self) -> RgbImage {
        let png = self.desktop.try_run(&format!("import -silent -window {} png:-", self.id));
        png.map_or_else(RgbImage::default, |png| image::load_from_memory(&png).unwrap().to_rgb8())
    }

    /// The bottom right corner is never black once a frame has reached it.
    fn is_painted(&self) -> bool {
        self.picture().pixels().next_back().is_some_and(|pixel| pixel.0 != [0; 3])
    }

    fn close(mut self) -> Value {
        self.desktop.run(&format!("wmctrl -ic {}", self.id));
        let mut json = Vec::new();
        self.process.0.stdout.take().unwrap().read_to_end(&mut json).unwrap();
        assert!(self.process.0.wait().unwrap().success());
        serde_json::from_slice(&json).unwrap()
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl and ImageMagick"]
fn a_hundred_of_a_hundred_instant_clicks_land() {
    let (desktop, board) = (Desktop::new(), json_of("life", ""));
    let window = desktop.open("life");
    for index in 0..100 {
        window.click(cell_in(&board, index % 10, index / 10));
    }
    // The window manager passes clicks on one by one, and a request to close could overtake them.
    let Pos { x, y } = cell_in(&board, 9, 9);
    eventually("the last click", || {
        Some(()).filter(|()| window.picture()[(x as u32, y as u32)].0 != [0; 3])
    });
    assert_eq!(window.close()["alive"], 100);
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl, setxkbmap and ImageMagick"]
fn each_scene_plays_by_its_keys_on_any_layout() {
    for layout in ["us", "de", "fr"] {
        let desktop = Desktop::new();
        desktop.run(&format!("setxkbmap {layout}"));

        let life = desktop.open("--seed 1");
        life.xdotool(
            "key 1 equal equal equal minus question Escape n r ctrl+z period period period comma",
        );
        let state = life.close();
        assert_eq!((&state["size"], &state["days"]), (&json!([12, 12]), &json!(2)), "{layout}");

        let tank = desktop.open("lobsters --paused");
        tank.xdotool(
            "key bracketright bracketleft Tab Tab Return minus 5 Tab 7 Tab 9 9 9 9 Return period",
        );
        let lobster = tank.close()["agents"][1].take();
        assert_eq!((&lobster["x"], &lobster["y"]), (&json!(-5.0), &json!(7.0)), "{layout}");

        let game = desktop.open("clear-cell --paused --seed 1 --deal course --cols 12");
        game.xdotool("key period Right Right Right Right Right Return");
        assert_eq!(game.close()["rows"][0], "RYBY...GYYRY", "{layout}");
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl and ImageMagick"]
fn the_window_repaints_after_being_hidden_or_resized() {
    let desktop = Desktop::new();
    let window = desktop.open("lobsters --paused");
    window.xdotool("mousemove 1279 799");
    let shows_what_headless_does = |size: &str| {
        let mut shot = desktop.command("env");
        shot.arg(env!("CARGO_BIN_EXE_pixtank")).args([
            "lobsters",
            "--paused",
            "--headless",
            "--shot",
            "a.png",
            "--window",
            size,
        ]);
        assert!(shot.status().unwrap().success());
        let expected = image::open(desktop.home.path().join("a.png")).unwrap().to_rgb8();
        eventually("the right picture", || Some(()).filter(|()| window.picture() == expected));
    };
    shows_what_headless_does("960x540");
    window.xdotool("windowminimize --sync @ windowactivate --sync @");
    shows_what_headless_does("960x540");
    window.xdotool("windowsize --sync @ 701 433");
    shows_what_headless_does("701x433");
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl and ImageMagick"]
fn a_held_key_rewinds_to_the_start_but_toggles_once() {
    let desktop = Desktop::new();
    let window = desktop.open("life --size 30 --soup 40 --ticks 5");
    window.xdotool("keydown e sleep 1 keyup e keydown comma sleep 3 keyup comma");
    let state = window.close();
    assert_eq!((&state["days"], &state["editing"]), (&json!(0), &json!(true)));
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl, xclip and ImageMagick"]
fn patterns_pass_through_the_system_clipboard_and_are_autosaved() {
    let (desktop, board) = (Desktop::new(), json_of("life", ""));
    let window = desktop.open("life");
    let mut xclip = desktop.command("xclip -quiet -selection clipboard");
    let mut xclip = Process(xclip.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    xclip.0.stdin.take().unwrap().write_all(b"#N Glider\r\n.o$..o$ooo!").unwrap();
    let clipboard = || desktop.try_run("xclip -o -selection clipboard");
    eventually("xclip", clipboard);

    window.xdotool("key ctrl+v m").click(cell_in(&board, 5, 5)).xdotool("key ctrl+c");
    eventually("the copy", || clipboard().filter(|text| text.ends_with(b"bo$o$3o!\n")));
    assert_eq!(window.close()["alive"], 5);
    assert_eq!(files_in(&desktop.home.path().join("pixtank/autosaves/life")).len(), 1);
}
