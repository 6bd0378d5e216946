//! Start-up time, memory and CPU in a real window, beside Simon Tatham's Same Game.
//!
//! Needs Linux, Xvfb and Debian's `sgt-puzzles`.

mod support;

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use support::{PIXTANK, mebibytes, median};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt, EventMask, ImageFormat};

const SAME_GAME: &str = "/usr/games/sgt-samegame";
const ROUNDS: usize = 11;

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

impl Process {
    /// How much of one core all its threads use in the next `seconds`, in percent.
    fn cpu_percent(&self, seconds: u64) -> f64 {
        let nanoseconds = || -> f64 {
            let threads = fs::read_dir(format!("/proc/{}/task", self.0.id())).unwrap();
            let stats = threads.map(|thread| {
                fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap()
            });
            stats.map(|stat| stat.split(' ').next().unwrap().parse::<f64>().unwrap()).sum()
        };
        let before = nanoseconds();
        sleep(Duration::from_secs(seconds));
        (nanoseconds() - before) / 1e7 / seconds as f64
    }
}

/// Starts a program, and returns it with the milliseconds until its window had pixels in it.
fn start(display: &str, program: &str, arguments: &str) -> (Process, f64) {
    let (x, screen) = x11rb::connect(Some(display)).unwrap();
    let listen = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
    x.change_window_attributes(x.setup().roots[screen].root, &listen).unwrap().check().unwrap();

    let (home, started) = (env!("CARGO_TARGET_TMPDIR"), Instant::now());
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).env("DISPLAY", display).env("XDG_DATA_HOME", home);
    let process = Process(command.stderr(Stdio::null()).spawn().expect(program));
    let window = loop {
        if let Event::MapNotify(mapped) = x.wait_for_event().unwrap() {
            break mapped.window;
        }
    };
    let is_black = || {
        let image = x.get_image(ImageFormat::Z_PIXMAP, window, 2, 2, 1, 1, 0xFF_FFFF).unwrap();
        image.reply().unwrap().data[..3] == [0; 3]
    };
    while is_black() {
        sleep(Duration::from_micros(200));
    }
    (process, started.elapsed().as_secs_f64() * 1000.0)
}

fn main() {
    let mut xvfb = Command::new("Xvfb");
    xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", "1920x1200x24"])
        .stdout(Stdio::piped());
    let (mut server, mut number) =
        (Process(xvfb.stderr(Stdio::null()).spawn().expect("Xvfb")), String::new());
    BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
    let display = &format!(":{}", number.trim());

    let programs = [
        (SAME_GAME, ""),
        (PIXTANK, ""),
        (PIXTANK, "life"),
        (PIXTANK, "lobsters"),
        (PIXTANK, "clear-cell"),
    ];
    let round = |_| programs.map(|(program, arguments)| start(display, program, arguments).1);
    let rounds: Vec<[f64; 5]> = (0..ROUNDS).map(round).collect();
    for (index, (program, arguments)) in programs.into_iter().enumerate() {
        let (process, _) = start(display, program, arguments);
        sleep(Duration::from_secs(4));
        println!(
            "{} {arguments}: visible after {:.0} ms, {:.1} MiB resident",
            program.rsplit('/').next().unwrap(),
            median(rounds.iter().map(|round| round[index])),
            mebibytes(&process.0.id().to_string(), "VmRSS")
        );
    }

    for arguments in
        ["", "life", "lobsters --paused", "clear-cell --paused", "lobsters", "lobsters --fps 30"]
    {
        let (process, _) = start(display, PIXTANK, arguments);
        sleep(Duration::from_millis(300));
        println!("pixtank {arguments}: {:.2}% of a core", process.cpu_percent(5));
    }
    println!(
        "the binary: {:.2} MiB",
        fs::metadata(PIXTANK).unwrap().len() as f64 / f64::from(1 << 20)
    );
}
