//! Makes the application, and opens what the command line names.

use std::ffi::OsString;
use std::io::{self, Read};
use std::path::Path;

use super::grammar::{Description, Invocation, Subject, one_line};
use crate::app::App;
use crate::app::source::{self, Opened};
use crate::model::Refusal;
use crate::scene::Arguments;
use crate::session::{LoadState, Purpose, SceneKind, Services, Start};
use crate::storage::{self, is_dash};

/// Why a program cannot start. Each has an exit status of its own.
pub enum Failure {
    Usage(Refusal),
    Other(Refusal),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Other(refusal)
    }
}

/// The run that the command line names, while it loads.
#[derive(Clone, Copy)]
pub struct FirstRun {
    pub scene: usize,
    pub is_recording: bool,
    /// How many ticks it will have, or 0 if that is not known.
    pub ticks: u64,
}

/// The application, and the run that it has begun to load, unless it opens at the launcher.
pub fn launch(
    program: &Description,
    invocation: &Invocation,
    mut services: Services,
) -> Result<(App, Option<FirstRun>), Failure> {
    services.icon = program.icon;
    let flags = &invocation.common;
    let mut app =
        App::new(program.kinds.as_slice().into(), services, flags.window_or_default(), flags.scale);
    app.is_fullscreen = flags.fullscreen;
    let mut start = Start {
        purpose: if flags.headless { Purpose::LastState } else { Purpose::Play },
        seed: flags.seed,
        ticks: flags.ticks,
        is_running: flags.paused.then_some(false),
        ..Start::default()
    };
    let Some(Opened { scene, opening, is_recording }) = open(&program.kinds, invocation)? else {
        app.defaults = start;
        return Ok((app, None));
    };
    // The scenes that are opened later share the seed but not the ticks.
    app.defaults = Start { ticks: None, ..start.clone() };
    start.source = invocation.file.as_deref().map(name_of);
    if let Some(path) = invocation.file.as_deref().filter(|path| path.is_file() && !is_dash(path)) {
        start.file_name = source::name_of_file(path);
        app.remember_file(Some(path));
    }
    if is_recording && !flags.headless {
        start.purpose = Purpose::Watch;
    }
    let loader = opening(start)?;
    let first_run = Some(FirstRun { scene, is_recording, ticks: loader.ticks() });
    app.launch(scene, loader);
    Ok((app, first_run))
}

fn open(kinds: &[SceneKind], invocation: &Invocation) -> Result<Option<Opened>, Failure> {
    let defaults = Arguments { is_headless: invocation.common.headless, ..Arguments::default() };
    let mut misuse = None;
    let mut open = |file: Option<&mut dyn Read>| match (&invocation.subject, file) {
        (Subject::Scene { scene, given }, file) => {
            let file = file.map(|file| file as &mut dyn Read);
            let mut arguments = Arguments { given: given.clone(), file, ..defaults };
            let opening = (kinds[*scene].launch)(&mut arguments);
            if arguments.is_misused {
                misuse = opening.as_ref().err().cloned();
            }
            Ok(Some(Opened { scene: *scene, opening: opening?, is_recording: false }))
        }
        (Subject::Recording, Some(file)) => source::recording(kinds, file).map(Some),
        (Subject::File, Some(file)) => {
            source::any(kinds, invocation.file.as_deref().unwrap_or(Path::new("")), file, &defaults)
                .map(Some)
        }
        _ => Ok(None),
    };
    let opened = match invocation.file.as_deref() {
        None => open(None),
        Some(path) if is_dash(path) => {
            open(Some(&mut io::stdin().lock())).map_err(|refusal| refusal.at(name_of(path)))
        }
        Some(path) => storage::read(path, |mut file| open(Some(&mut file))),
    };
    opened.map_err(|refusal| misuse.map_or(Failure::Other(refusal), Failure::Usage))
}

pub fn name_of(path: &Path) -> String {
    if is_dash(path) { "standard input".to_owned() } else { path.display().to_string() }
}

/// The application, loaded, with neither a data folder nor the system's clipboard.
pub fn detached(program: &Description, arguments: &[&str]) -> Result<App, Refusal> {
    let arguments: Vec<OsString> =
        [program.name].iter().chain(arguments).map(OsString::from).collect();
    let invocation = program.parse(&arguments).map_err(|error| one_line(&error))?;
    let services = Services { program: program.name, ..Services::default() };
    let launched = launch(program, &invocation, services);
    let (mut app, _) = launched.map_err(|(Failure::Usage(cause) | Failure::Other(cause))| cause)?;
    while app.continue_load()? == LoadState::Unfinished {}
    Ok(app)
}
