//! An X server with a window manager, and the program's window on it.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use image::RgbImage;
use pixtank::gfx::Pos;
use serde_json::Value;
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt, EventMask};

use crate::support::files_in;

/// Ends its process when dropped, so that a failed test leaves nothing running.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(30);
    loop {
        match attempt() {
            Some(value) => return value,
            None if Instant::now() > deadline => panic!("gave up waiting for {what}"),
            None => sleep(Duration::from_millis(30)),
        }
    }
}

pub fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    eventually(what, || condition().then_some(()));
}

pub struct Desktop {
    pub display: String,
    pub home: TempDir,
    /// The server is the last.
    pub processes: Vec<Process>,
}

impl Desktop {
    pub fn new() -> Self {
        Self::with_screen("1280x800x24")
    }

    pub fn with_screen(screen: &str) -> Self {
        let mut desktop = Self::without_window_manager(screen);
        // openbox can miss a window that opens while it is still starting.
        let mut openbox = desktop.command("openbox --startup");
        openbox.arg("touch ready").stdout(Stdio::null()).stderr(Stdio::null());
        desktop.processes.insert(0, Process(openbox.spawn().unwrap()));
        eventually("openbox", || desktop.home.path().join("ready").metadata().ok());
        desktop
    }

    pub fn without_window_manager(screen: &str) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", screen]).stdout(Stdio::piped());
        let (mut server, mut number) =
            (Process(xvfb.stderr(Stdio::null()).spawn().unwrap()), String::new());
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());
        Self { display, home: TempDir::new().unwrap(), processes: vec![server] }
    }

    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let mut command = Command::new(words.next().unwrap());
        command.args(words).env("DISPLAY", &self.display).current_dir(&self.home);
        command.env("HOME", self.home.path()).env("XDG_DATA_HOME", self.home.path());
        command
    }

    pub fn try_run(&self, line: &str) -> Option<Vec<u8>> {
        self.command(line)
            .output()
            .ok()
            .filter(|output| output.status.success())
            .map(|output| output.stdout)
    }

    pub fn run(&self, line: &str) -> Vec<u8> {
        self.try_run(line).unwrap_or_else(|| panic!("{line} failed"))
    }

    pub fn autosaves(&self, scene: &str) -> Vec<PathBuf> {
        files_in(&self.home.path().join("pixtank/autosaves").join(scene))
    }

    /// Starts a program that holds `text` on the clipboard.
    pub fn copy(&self, text: &[u8]) -> Process {
        let mut xclip = self.command("xclip -quiet -selection clipboard");
        let mut xclip = Process(xclip.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        xclip.0.stdin.take().unwrap().write_all(text).unwrap();
        wait_until("xclip", || self.clipboard() == text);
        xclip
    }

    pub fn clipboard(&self) -> Vec<u8> {
        self.try_run("timeout 20 xclip -o -selection clipboard").unwrap_or_default()
    }

    pub fn open(&self, arguments: &str) -> Window<'_> {
        let window = self.start(arguments);
        window.activate();
        window
    }

    /// Like `open`, but does not wait for the window to get the focus.
    pub fn start(&self, arguments: &str) -> Window<'_> {
        self.start_by("", arguments)
    }

    /// Starts the program by way of another, such as `prlimit`.
    pub fn start_by(&self, wrapper: &str, arguments: &str) -> Window<'_> {
        // An input method that is not running would crash minifb, if the program let it.
        // Under nohup the program would rightly ignore SIGHUP.
        let mut command =
            self.command(&format!("env --default-signal=HUP XMODIFIERS=@im=missing {wrapper}"));
        command.arg(env!("CARGO_BIN_EXE_pixtank")).args(arguments.split_whitespace()).arg("--json");
        let process = Process(command.stdout(Stdio::piped()).spawn().unwrap());
        let id = eventually("the window", || {
            self.try_run("xdotool search --onlyvisible --name ^pixtank")
        });
        let window =
            Window { desktop: self, id: String::from_utf8(id).unwrap().trim().to_owned(), process };
        wait_until("the first frame", || window.is_painted());
        window
    }
}

pub struct Window<'a> {
    desktop: &'a Desktop,
    pub id: String,
    pub process: Process,
}

impl Window<'_> {
    /// Runs xdotool, with `@` standing for this window.
    pub fn xdotool(&self, commands: &str) -> &Self {
        self.desktop.run(&format!("xdotool {}", commands.replace('@', &self.id)));
        self
    }

    /// xdotool's own `--sync` does not wait while no window at all is active.
    pub fn activate(&self) -> &Self {
        self.xdotool("windowactivate @");
        wait_until("the focus", || self.has_focus());
        self
    }

    pub fn has_focus(&self) -> bool {
        let focus = self.desktop.try_run("xdotool getwindowfocus");
        focus.is_some_and(|focus| focus.trim_ascii() == self.id.as_bytes())
    }

    pub fn click(&self, Pos { x, y }: Pos) -> &Self {
        self.xdotool(&format!("mousemove --window @ {x} {y} click 1"))
    }

    pub fn picture(&self) -> RgbImage {
        let png =
            self.desktop.try_run(&format!("import -silent -depth 8 -window {} png:-", self.id));
        png.map_or_else(RgbImage::default, |png| image::load_from_memory(&png).unwrap().to_rgb8())
    }

    /// The bottom right corner is never black once a frame has reached it.
    pub fn is_painted(&self) -> bool {
        self.picture().pixels().next_back().is_some_and(|pixel| pixel.0 != [0; 3])
    }

    /// Runs xdotool, and waits until the picture differs from that before.
    pub fn change_by(&self, commands: &str) -> &Self {
        let before = self.picture();
        self.xdotool(commands);
        wait_until(&format!("a change after {commands}"), || self.picture() != before);
        self
    }

    /// Holds a key down until the server has repeated it so many times.
    pub fn hold(&self, key: &str, repeats: usize) -> &Self {
        let (server, _) = x11rb::connect(Some(&self.desktop.display)).unwrap();
        let listen = ChangeWindowAttributesAux::new().event_mask(EventMask::KEY_PRESS);
        server
            .change_window_attributes(self.id.parse().unwrap(), &listen)
            .unwrap()
            .check()
            .unwrap();
        self.xdotool(&format!("keydown {key}"));
        let mut presses = 0;
        wait_until("the key to repeat", || {
            let events = std::iter::from_fn(|| server.poll_for_event().unwrap());
            presses += events.filter(|event| matches!(event, Event::KeyPress(_))).count();
            presses > repeats
        });
        self.xdotool(&format!("keyup {key}"))
    }

    /// Waits until the program has done all that it was asked: it sleeps, and did not run while
    /// a picture was taken.
    pub fn wait_until_idle(&self) {
        let read = |file: &str| {
            std::fs::read_to_string(format!("/proc/{}/{file}", self.process.0.id())).unwrap()
        };
        wait_until("the program to be idle", || {
            let time_run = read("schedstat");
            self.picture();
            read("schedstat") == time_run && read("status").contains("State:\tS")
        });
    }

    pub fn wait_for_cell(&self, Pos { x, y }: Pos) {
        let is_lit = |pixel: &image::Rgb<u8>| pixel.0.iter().any(|&channel| channel > 128);
        wait_until("a live cell", || is_lit(&self.picture()[(x as u32, y as u32)]));
    }

    pub fn wait_for_title(&self, title: &str) {
        let line = format!("xdotool getwindowname {}", self.id);
        wait_until(title, || self.desktop.run(&line).trim_ascii() == title.as_bytes());
    }

    pub fn close(self) -> Value {
        self.desktop.run(&format!("wmctrl -ic {}", self.id));
        let (status, json) = self.outcome();
        assert!(status.success(), "{status}");
        json
    }

    /// Waits for the program to end.
    pub fn outcome(mut self) -> (ExitStatus, Value) {
        let mut stdout = self.process.0.stdout.take().unwrap();
        let reader = std::thread::spawn(move || {
            let mut json = Vec::new();
            stdout.read_to_end(&mut json).map(|_| json)
        });
        let status = eventually("the program to end", || self.process.0.try_wait().unwrap());
        let json = serde_json::from_slice(&reader.join().unwrap().unwrap());
        (status, json.unwrap_or_else(|error| panic!("{status}: {error}")))
    }
}
