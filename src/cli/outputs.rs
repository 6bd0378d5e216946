//! What is written at exit. All of it is checked at the start, not after a long run.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::grammar::Invocation;
use super::launch::{FirstRun, name_of};
use super::progress::Progress;
use crate::app::{App, Film, Format, MAX_FILMED_TICKS, Output};
use crate::model::{Refusal, refuse};
use crate::session::{AnySession, Exported, SceneKind};
use crate::storage::{self, is_dash};
use crate::window::signals;

pub struct OutputFile<'a> {
    flag: &'static str,
    path: &'a Path,
    format: Format,
    /// The scene that it is taken from. With `None`, that is the one which was shown last.
    scene: Option<usize>,
    /// Whether this is the file that the run is read from.
    is_input: bool,
}

/// The files that are asked for, in the order of writing. It refuses one that cannot be written,
/// that `run` cannot give, or that would destroy the input.
pub fn check<'a>(
    Invocation { common: flags, out, file, .. }: &'a Invocation,
    run: Option<FirstRun>,
    kinds: &[SceneKind],
) -> Result<Vec<OutputFile<'a>>, Refusal> {
    let asked = |flag, path: &'a Option<PathBuf>, format, scene| {
        Some(OutputFile { flag, path: path.as_deref()?, format, scene, is_input: false })
    };
    let own = out.as_deref().and_then(|path| own_format(path, run, kinds));
    let files = [
        asked("--record", &flags.record, Format::Recording, None),
        own.and_then(|(scene, format)| asked("--out", out, format, Some(scene))),
        asked("--shot", &flags.shot, Format::Png, None),
        // Filming takes longest, so it comes last.
        asked("--gif", &flags.gif, Format::Gif, None),
    ];
    let mut files: Vec<_> = files.into_iter().flatten().collect();

    let input = file.as_deref().map(|it| if is_dash(it) { Path::new("/dev/stdin") } else { it });
    let input = input.and_then(|path| storage::resolved(path).ok());
    let is_recording = run.is_some_and(|run| run.is_recording);
    let mut replaced: Vec<PathBuf> = Vec::new();
    for output in &mut files {
        let Some(file) = storage::check_writable(output.path)? else { continue };
        if replaced.contains(&file) {
            refuse!("two outputs cannot both go to {}", output.path.display());
        }
        // A pattern may be moved on in place, and a recording made longer.
        let may_replace_input = match output.format {
            Format::Own(_) => !is_recording,
            Format::Recording => is_recording && flags.headless && flags.seed.is_none(),
            Format::Png | Format::Gif => false,
        };
        output.is_input = input.as_ref() == Some(&file);
        if output.is_input && !may_replace_input {
            refuse!("{} would replace the input, {}", output.flag, output.path.display());
        }
        replaced.push(file);
    }
    match (run, own) {
        (None, Some(_)) => refuse!("--out needs a scene or a file"),
        (Some(run), Some((able, _))) if able != run.scene => {
            refuse!("--out needs a {} recording", kinds[able].title)
        }
        _ if flags.gif.is_none() => Ok(files),
        (None, _) if flags.headless => refuse!("--gif {NO_SCENE}"),
        // A bare film may be of a single period, however long the run.
        (Some(FirstRun { ticks, .. }), _) if ticks > MAX_FILMED_TICKS && !flags.bare => {
            refuse!("--gif films at most {MAX_FILMED_TICKS} ticks, and this run has {ticks}")
        }
        _ => Ok(files),
    }
}

/// Writes each output, and returns why any failed.
pub fn write(
    asked: &Invocation,
    files: &[OutputFile<'_>],
    app: &mut App,
    is_cut_short: bool,
) -> Vec<Refusal> {
    app.hide_nothing();
    let json = if asked.common.json { print_json(app) } else { Ok(()) };
    let files = files.iter().map(|file| file.write(asked, app, is_cut_short));
    [json].into_iter().chain(files).filter_map(Result::err).collect()
}

impl OutputFile<'_> {
    fn write(&self, asked: &Invocation, app: &mut App, is_cut_short: bool) -> Result<(), Refusal> {
        let (path, is_bare) = (self.path, asked.common.bare);
        // A screenshot is the window as it stands, which may show the launcher or a dialog.
        if self.format == Format::Png && !(is_bare && app.latest().is_some()) {
            app.render();
            let frame = app.frame().clone();
            return storage::replace(path, Box::new(move |out| frame.write_png(out)));
        }
        let screen = app.screen().for_picture(is_bare);
        let scene = self.scene.or(app.latest_scene());
        let Some(session) = scene.and_then(|scene| app.session_mut(scene)) else {
            refuse!("{} {NO_SCENE}", self.flag)
        };
        if self.is_input {
            let name = path.display();
            // Before its first tick, a run may not even hold its pattern yet.
            if is_cut_short && (self.format == Format::Recording || session.status().tick == 0) {
                refuse!("{name} stays as it was: the run was cut short");
            }
            if session.origin().source != asked.file.as_deref().map(name_of) {
                refuse!("{name} stays as it was: the run on screen did not come from it");
            }
        }
        match self.format.prepare(path, session, screen)? {
            Output::Ready(Exported { content, warning }) => {
                if let Some(warning) = warning {
                    app.services.warn(&Refusal::new(warning).at(path.display()));
                }
                storage::replace(path, content)
            }
            Output::Film(mut film) => {
                let outcome = shoot(&mut film, session);
                film.end(session, &screen);
                outcome
            }
        }
    }
}

const NO_SCENE: &str = "needs a scene, and none ran";

/// The scene that can write what `--out` names, and that format. The scene of `run` is asked first.
/// Standard output gets a scene's first format.
fn own_format(path: &Path, run: Option<FirstRun>, kinds: &[SceneKind]) -> Option<(usize, Format)> {
    let suits = |format: &Format| is_dash(path) || format.suits(path);
    let mut scenes = run.map(|run| run.scene).into_iter().chain(0..kinds.len());
    scenes.find_map(|scene| Some((scene, Format::own(&kinds[scene]).find(suits)?)))
}

/// A signal ends the film where it has got to.
fn shoot(film: &mut Film, session: &mut dyn AnySession) -> Result<(), Refusal> {
    let (mut progress, signals_before) = (Progress::new("Filming"), signals::count());
    while !film.work(session, Instant::now() + Duration::from_millis(50))? {
        progress.show(film.progress());
        if signals::count() > signals_before {
            film.cut_short()?;
        }
    }
    Ok(())
}

fn print_json(app: &App) -> Result<(), Refusal> {
    let write = |out: &mut dyn Write| match app.latest() {
        Some(session) => session.write_json(&app.screen(), out),
        None => writeln!(out, r#"{{"scene":"launcher"}}"#),
    };
    storage::write_stream(io::stdout(), write)
        .map_err(|error| Refusal::new(error).at("cannot print the JSON"))
}
