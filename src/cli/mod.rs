//! From flags to an exit status: open a scene, run it with or without a window, write the outputs.

mod flags;
mod gif;
mod opening;
mod outputs;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use etcetera::BaseStrategy;
use indicatif::{ProgressBar, ProgressStyle};

use crate::app::App;
use crate::clear_cell::ClearCellScene;
use crate::desk::Desk;
use crate::life::LifeScene;
use crate::lobsters::LobsterScene;
use crate::model::Refusal;
use crate::scene::Scene;
use crate::session::SceneKind;
use crate::window::{self, SystemClipboard};
use flags::Flags;
use outputs::Outputs;

/// Runs pixtank with the process's arguments.
pub fn main() -> ExitCode {
    run_process(None)
}

/// Runs pixtank with a fourth scene, which opens unless the arguments name another.
pub fn main_with<S: Scene>() -> ExitCode {
    run_process(Some(SceneKind::of::<S>()))
}

/// The scenes that are built in, in the launcher's order.
pub fn built_in_scenes() -> Vec<SceneKind> {
    vec![
        SceneKind::of::<LifeScene>(),
        SceneKind::of::<LobsterScene>(),
        SceneKind::of::<ClearCellScene>(),
    ]
}

fn run_process(guest: Option<SceneKind>) -> ExitCode {
    let flags = match Flags::try_parse() {
        Ok(flags) => flags,
        Err(help) if !help.use_stderr() => help.exit(),
        Err(error) => {
            complain(one_line(&error));
            return ExitCode::from(2);
        }
    };
    let failures = run(&flags, guest).unwrap_or_else(|refusal| vec![refusal]);
    failures.iter().for_each(complain);
    if failures.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// clap's cause and tips, without the usage that follows them.
fn one_line(error: &clap::Error) -> Refusal {
    let text = error.to_string();
    let is_footer = |line: &&str| line.starts_with("Usage:") || line.starts_with("For more");
    let lines = text.trim_start_matches("error: ").lines().take_while(|line| !is_footer(line));
    let words: Vec<&str> = lines.flat_map(str::split_whitespace).collect();
    Refusal::new(words.join(" ").replace(" tip:", ";"))
}

/// Unlike `eprintln!`, this does not panic if nobody is listening.
fn complain(cause: impl Display) {
    writeln!(io::stderr(), "pixtank: {cause}").ok();
}

/// Fails if the run cannot start. Once it has, one failure does not cost the user the other
/// outputs, and all failures are returned.
fn run(flags: &Flags, guest: Option<SceneKind>) -> Result<Vec<Refusal>, Refusal> {
    let common = &flags.common;
    let outputs = Outputs::checked(flags)?;
    let mut app = new_app(flags, guest)?;
    outputs.check_scene(&app)?;

    let mut failures = Vec::new();
    // Most runs load in this first slice, so that a bad file is refused before a window opens.
    app.advance(Duration::ZERO)?;
    if common.headless {
        load(&mut app)?;
        failures.extend(app.latest().and_then(|stage| stage.halt().cloned()));
    } else {
        window::run(&mut app, common.window, common.fps)?;
        // Nobody asked for an autosave, so a home that cannot be written does not fail the run.
        app.close().unwrap_or_else(complain);
    }
    failures.extend(outputs.write(&mut app));
    Ok(failures)
}

fn new_app(flags: &Flags, guest: Option<SceneKind>) -> Result<App, Refusal> {
    let mut desk = Desk::default();
    if !flags.common.headless {
        let folders = etcetera::base_strategy::choose_native_strategy();
        desk.data_folder = folders.ok().map(|folders| folders.data_dir().join("pixtank"));
        desk.clipboard = Box::new(SystemClipboard::default());
    }
    let default_scene = guest.as_ref().map(|kind| (kind.name, kind.open));
    let kinds = built_in_scenes().into_iter().chain(guest).collect();
    let mut app = App::new(kinds, desk, flags.common.window, flags.common.scale);
    let start = opening::start(&flags.common);
    match (&flags.scene, default_scene) {
        (Some(scene), _) => opening::open(&mut app, scene, start)?,
        (None, Some((name, open))) => app.open(name, open(0, start))?,
        (None, None) => app.set_defaults(start),
    }
    Ok(app)
}

/// Loads to the end, which for a headless run is all that there is to do.
fn load(app: &mut App) -> Result<(), Refusal> {
    let mut progress = Progress::new("Running");
    while let Some(part) = app.loading() {
        progress.show(part);
        app.advance(Duration::ZERO)?;
    }
    Ok(())
}

/// A bar on standard error, if that is a terminal and the work is not over at once.
struct Progress(ProgressBar);

impl Progress {
    const STEPS: u64 = 10_000;

    fn new(task: &'static str) -> Self {
        let bar = ProgressBar::new(Self::STEPS).with_message(task);
        if let Ok(style) = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left") {
            bar.set_style(style);
        }
        Self(bar)
    }

    fn show(&mut self, part: f64) {
        if self.0.elapsed() > Duration::from_millis(200) {
            self.0.set_position((part * Self::STEPS as f64) as u64);
        }
    }
}

/// Runs the application as the command line would set it up, for tests and benchmarks.
pub fn app_from(arguments: &[&str]) -> Result<App, Refusal> {
    let flags = Flags::try_parse_from(["pixtank"].iter().chain(arguments));
    let mut app = new_app(&flags.map_err(|error| one_line(&error))?, None)?;
    (app.desk.data_folder, app.desk.clipboard) = (None, Box::new(None));
    load(&mut app).map(|()| app)
}
