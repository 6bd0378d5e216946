//! Makes the application, and opens what the command line names.

use std::ffi::OsString;
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use super::grammar::{Description, Invocation, Subject, one_line};
use crate::app::App;
use crate::app::source::{self, Opened};
use crate::model::Refusal;
use crate::scene::Arguments;
use crate::session::{Landing, SceneKind, Services, Start};
use crate::storage;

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

pub struct Launched {
    pub app: App,
    /// Whether what it is loading is a recording.
    pub is_recording: bool,
}

pub fn launch(
    program: &Description,
    invocation: &Invocation,
    services: Services,
) -> Result<Launched, Failure> {
    let flags = &invocation.common;
    let mut app =
        App::new(program.kinds.as_slice().into(), services, flags.window_or_default(), flags.scale);
    app.set_fullscreen(flags.fullscreen);
    let mut start = Start {
        landing: if flags.headless { Landing::Finish } else { Landing::Play },
        seed: flags.seed,
        ticks: flags.ticks,
        runs: flags.paused.then_some(false),
        ..Start::default()
    };
    let Some(opened) = open(&program.kinds, invocation)? else {
        app.set_defaults(start);
        return Ok(Launched { app, is_recording: false });
    };
    // The scenes that are opened later share the seed but not the ticks.
    app.set_defaults(Start { ticks: None, ..start.clone() });
    start.source = invocation.file.as_deref().map(name_of);
    if opened.is_recording && !flags.headless {
        start.landing = Landing::Watch;
    }
    app.launch(opened.scene, opened.opening, start)?;
    Ok(Launched { app, is_recording: opened.is_recording })
}

fn open(kinds: &[SceneKind], invocation: &Invocation) -> Result<Option<Opened>, Failure> {
    let like = Arguments { is_headless: invocation.common.headless, ..Arguments::default() };
    let mut misuse = None;
    let mut open = |file: Option<&mut dyn Read>| match (&invocation.subject, file) {
        (Subject::Scene { scene, given }, file) => {
            let file = file.map(|file| file as &mut dyn Read);
            let mut arguments = Arguments { given: given.clone(), file, ..like };
            let opening = (kinds[*scene].launch)(&mut arguments);
            misuse = opening.as_ref().err().filter(|_| arguments.is_misused).cloned();
            Ok(Some(Opened { scene: *scene, opening: opening?, is_recording: false }))
        }
        (Subject::Recording, Some(file)) => source::recording(kinds, file).map(Some),
        (Subject::File, Some(file)) => {
            source::any(kinds, invocation.file.as_deref().unwrap_or(Path::new("")), file, &like)
                .map(Some)
        }
        _ => Ok(None),
    };
    let opened = match invocation.file.as_deref() {
        None => open(None),
        Some(path) if is_standard_input(path) => {
            open(Some(&mut io::stdin().lock())).map_err(|refusal| refusal.at(name_of(path)))
        }
        Some(path) => storage::read(path, |mut file| open(Some(&mut file))),
    };
    opened.map_err(|refusal| misuse.map_or(Failure::Other(refusal), Failure::Usage))
}

pub fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn name_of(path: &Path) -> String {
    if is_standard_input(path) { "standard input".to_owned() } else { path.display().to_string() }
}

/// The application, loaded, with neither a data folder nor the system's clipboard.
pub fn detached(program: &Description, arguments: &[&str]) -> Result<App, Refusal> {
    let arguments: Vec<OsString> =
        [program.name].iter().chain(arguments).map(OsString::from).collect();
    let invocation = program.parse(&arguments).map_err(|error| one_line(&error))?;
    let launched = launch(program, &invocation, Services::new(program.name));
    let mut app =
        launched.map_err(|(Failure::Usage(refusal) | Failure::Other(refusal))| refusal)?.app;
    while app.loading().is_some() {
        app.advance(Duration::ZERO)?;
    }
    Ok(app)
}
