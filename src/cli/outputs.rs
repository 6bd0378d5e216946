//! What is written at exit. All of it is checked at the start, not after a long run.

use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::flags::CommonFlags;
use super::grammar::Invocation;
use super::launch::{FirstRun, is_standard_input, name_of};
use super::progress::Progress;
use crate::app::{self, App, Film, Format, MAX_FILMED_TICKS};
use crate::model::{Refusal, refuse};
use crate::session::{AnySession, Exported, SceneKind};
use crate::storage;
use crate::window::signals;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Output {
    Record,
    Out,
    Shot,
    Gif,
}

impl Output {
    fn flag(self) -> &'static str {
        ["--record", "--out", "--shot", "--gif"][self as usize]
    }
}

/// The scene and the format that `--out` writes.
#[derive(Clone, Copy)]
struct OwnFormat {
    scene: usize,
    format: Format,
}

pub struct Outputs<'a> {
    flags: &'a CommonFlags,
    /// In the order of writing. Filming takes longest, so it comes last.
    files: Vec<(Output, &'a Path)>,
    /// The one that goes to the file which the run is read from.
    over_input: Option<(Output, &'a Path)>,
    own_format: Option<OwnFormat>,
    /// What a run that came from the input calls it.
    source: Option<String>,
}

impl<'a> Outputs<'a> {
    /// The outputs that are asked for, if all can be written.
    pub fn checked(
        Invocation { common: flags, out, file, .. }: &'a Invocation,
    ) -> Result<Self, Refusal> {
        let CommonFlags { record, shot, gif, .. } = flags;
        let asked = [
            (Output::Record, record),
            (Output::Out, out),
            (Output::Shot, shot),
            (Output::Gif, gif),
        ];
        let files = asked.into_iter().filter_map(|(output, path)| Some((output, path.as_deref()?)));
        let mut outputs = Self {
            flags,
            files: files.collect(),
            over_input: None,
            own_format: None,
            source: file.as_deref().map(name_of),
        };

        let input = file
            .as_deref()
            .map(|it| if is_standard_input(it) { Path::new("/dev/stdin") } else { it });
        let input = input.and_then(|path| storage::resolved(path).ok());
        let mut replaced: Vec<PathBuf> = Vec::new();
        for &(output, path) in &outputs.files {
            let Some(file) = storage::check_writable(path)? else { continue };
            if replaced.contains(&file) {
                refuse!("two outputs cannot both go to {}", path.display());
            }
            if input.as_ref() == Some(&file) {
                outputs.over_input = Some((output, path));
            }
            replaced.push(file);
        }
        Ok(outputs)
    }

    fn path_of(&self, wanted: Output) -> Option<&'a Path> {
        self.files.iter().find(|(output, _)| *output == wanted).map(|&(_, path)| path)
    }

    /// Refuses the outputs that the scene which is about to load cannot give, or that would
    /// destroy what it was read from.
    pub fn check_scene(
        &mut self,
        run: Option<FirstRun>,
        kinds: &[SceneKind],
    ) -> Result<(), Refusal> {
        let is_recording = run.is_some_and(|run| run.is_recording);
        // A pattern may be moved on in place, and a recording made longer.
        let only_lengthens = is_recording && self.flags.headless && self.flags.seed.is_none();
        match self.over_input {
            Some((Output::Out, _)) if !is_recording => {}
            Some((Output::Record, _)) if only_lengthens => {}
            Some((output, path)) => {
                refuse!("{} would replace the input, {}", output.flag(), path.display())
            }
            None => {}
        }
        if let Some(path) = self.path_of(Output::Out) {
            let Some(FirstRun { scene, .. }) = run else {
                refuse!("--out needs a scene or a file")
            };
            let writes = |kind: &SceneKind| Format::own(kind).find(|it| it.suits(path));
            let Some(format) = writes(&kinds[scene]) else {
                let able = kinds.iter().find(|kind| writes(kind).is_some());
                refuse!("--out needs a {} recording", able.map_or("different", |kind| kind.title));
            };
            self.own_format = Some(OwnFormat { scene, format });
        }
        match run.map(|run| run.ticks) {
            _ if self.flags.gif.is_none() => Ok(()),
            // A bare film may be of a single period, however long the run.
            Some(ticks) if ticks > MAX_FILMED_TICKS && !self.flags.bare => {
                refuse!("--gif films at most {MAX_FILMED_TICKS} ticks, and this run has {ticks}")
            }
            None if self.flags.headless => Err(no_scene(Output::Gif)),
            _ => Ok(()),
        }
    }

    /// Writes each output, and returns why any failed.
    pub fn write(&self, app: &mut App, is_cut_short: bool) -> Vec<Refusal> {
        app.hide_nothing();
        let mut outcomes = vec![if self.flags.json { print_json(app) } else { Ok(()) }];
        for &(output, path) in &self.files {
            let is_over_input = self.over_input.is_some_and(|(over, _)| over == output);
            let session = self.own_format.map_or(app.latest(), |own| app.session(own.scene));
            let spared = |cause: &str| {
                Err(Refusal::new(format_args!("{} stays as it was: {cause}", path.display())))
            };
            outcomes.push(match output {
                Output::Record if is_over_input && is_cut_short => spared("the run was cut short"),
                // Before its first tick, it may not even hold the pattern yet.
                Output::Out
                    if is_over_input
                        && is_cut_short
                        && session.is_some_and(|session| session.status().tick == 0) =>
                {
                    spared("the run was cut short")
                }
                Output::Out
                    if is_over_input
                        && session.and_then(AnySession::source) != self.source.as_deref() =>
                {
                    spared("the run on screen did not come from it")
                }
                _ => self.write_file(output, path, app),
            });
        }
        outcomes.into_iter().filter_map(Result::err).collect()
    }

    fn write_file(&self, output: Output, path: &Path, app: &mut App) -> Result<(), Refusal> {
        let (scene, format) = match (output, self.own_format) {
            (Output::Out, Some(OwnFormat { scene, format })) => (Some(scene), format),
            (Output::Gif, _) => (app.latest_scene(), Format::Gif),
            (Output::Shot, _) if self.flags.bare && app.latest().is_some() => {
                (app.latest_scene(), Format::Png)
            }
            // This is the window as it stands, which may show the launcher or a dialog.
            (Output::Shot, _) => {
                app.render();
                let frame = app.frame().clone();
                return storage::replace(path, Box::new(move |out| frame.write_png(out)));
            }
            _ => (app.latest_scene(), Format::Recording),
        };
        let screen = app.screen().for_picture(self.flags.bare);
        let session =
            scene.and_then(|scene| app.session_mut(scene)).ok_or_else(|| no_scene(output))?;
        match format.prepare(path, session, screen)? {
            app::Output::Ready(Exported { content, warning }) => {
                warning.inspect(|text| app.services.warn(&Refusal::new(text).at(path.display())));
                storage::replace(path, content)
            }
            app::Output::Film(mut film) => {
                let outcome = shoot(&mut film, session);
                film.end(session, &screen);
                outcome
            }
        }
    }
}

fn no_scene(output: Output) -> Refusal {
    Refusal::new(format_args!("{} needs a scene, and none ran", output.flag()))
}

/// A signal ends the film where it has got to.
fn shoot(film: &mut Film, session: &mut dyn AnySession) -> Result<(), Refusal> {
    let (mut progress, signals_before) = (Progress::new("Filming"), signals::count());
    while !film.work(session, Instant::now() + Duration::from_millis(50))? {
        progress.show(film.part());
        if signals::count() > signals_before {
            film.cut_short()?;
        }
    }
    Ok(())
}

fn print_json(app: &App) -> Result<(), Refusal> {
    let mut out = BufWriter::new(io::stdout().lock());
    let written = match app.latest() {
        Some(session) => session.write_json(&app.screen(), &mut out),
        None => writeln!(out, r#"{{"scene":"launcher"}}"#),
    };
    match written.and_then(|()| out.flush()) {
        // A reader that has stopped listening, like `head`, has all that it wanted.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            refuse!("cannot write to standard output: {error}")
        }
        _ => Ok(()),
    }
}
