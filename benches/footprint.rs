//! Start-up time, memory and CPU in a real window, beside Simon Tatham's Same Game and an empty
//! minifb loop.
//!
//! Needs Linux, Xvfb and Debian's `sgt-puzzles`. With the argument `shares`, it only compares
//! with the empty loop.

mod support;

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};
use std::{env, fs};

use minifb::{ScaleMode, Window, WindowOptions};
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
    /// The time that all its threads have run.
    fn cpu_seconds(&self) -> f64 {
        let threads = fs::read_dir(format!("/proc/{}/task", self.0.id())).unwrap();
        let stats = threads
            .map(|thread| fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap());
        stats.map(|stat| stat.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e9).sum()
    }
}

/// How much of one core these use together in the next five seconds, in percent.
fn cpu_percent(processes: &[&Process]) -> f64 {
    let total = || processes.iter().map(|process| process.cpu_seconds()).sum::<f64>();
    sleep(Duration::from_millis(300));
    let (before, started) = (total(), Instant::now());
    sleep(Duration::from_secs(5));
    (total() - before) / started.elapsed().as_secs_f64() * 100.0
}

/// The least that a minifb program does: it sends the same buffer 60 times a second.
fn empty_loop() {
    let (width, height) = (1920, 1080);
    // The cheapest of minifb's ways to copy a frame.
    let options = WindowOptions { scale_mode: ScaleMode::UpperLeft, ..Default::default() };
    let mut window = Window::new("empty", width, height, options).unwrap();
    let pixels = vec![0x20_2020; width * height];
    window.set_target_fps(60);
    while window.is_open() {
        window.update_with_buffer(&pixels, width, height).unwrap();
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
    let is_given = |word: &str| env::args().any(|argument| argument == word);
    if is_given("empty-loop") {
        return empty_loop();
    }
    let mut xvfb = Command::new("Xvfb");
    xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", "1920x1200x24"])
        .stdout(Stdio::piped());
    let (mut server, mut number) =
        (Process(xvfb.stderr(Stdio::null()).spawn().expect("Xvfb")), String::new());
    BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
    let display = &format!(":{}", number.trim());

    compare_with_empty_loop(display, &server);
    if !is_given("shares") {
        compare_with_same_game(display);
    }
}

/// The server's work counts too, since it is what sending pixels mostly costs.
fn compare_with_empty_loop(display: &str, server: &Process) {
    let this_program = env::current_exe().unwrap();
    let programs = [
        (this_program.to_str().unwrap(), "empty-loop"),
        (PIXTANK, "lobsters --window 1920x1080"),
        (PIXTANK, "lobsters --window 1920x1080 --tank reef"),
        // Four minutes in, the lagoon is at its fullest.
        (PIXTANK, "lobsters --window 1920x1080 --tank lagoon --seed 1 --ticks 2400"),
        (PIXTANK, "lobsters --window 1920x1080 --tank lagoon --seed 1 --ticks 20000"),
    ];
    let measure =
        |(program, arguments)| cpu_percent(&[&start(display, program, arguments).0, server]);
    let rounds: Vec<[f64; 5]> = (0..3).map(|_| programs.map(measure)).collect();
    let percent = |index: usize| median(rounds.iter().map(|round| round[index]));
    println!("an empty minifb loop at 1920x1080: {:.1}% of a core, with the X server", percent(0));
    let tanks = ["the classic tank", "the reef", "the lagoon's first boom", "the lagoon later"];
    for (index, tank) in (1..).zip(tanks) {
        let share = median(rounds.iter().map(|round| round[index] / round[0]));
        let reefs = median(rounds.iter().map(|round| round[index] / round[2]));
        println!(
            "{tank}: {:.1}%, a share of {share:.2}, {reefs:.2} times the reef",
            percent(index)
        );
    }
}

fn compare_with_same_game(display: &str) {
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
        println!("pixtank {arguments}: {:.2}% of a core", cpu_percent(&[&process]));
    }
    println!(
        "the binary: {:.2} MiB",
        fs::metadata(PIXTANK).unwrap().len() as f64 / f64::from(1 << 20)
    );
}
