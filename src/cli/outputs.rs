//! What is written at exit. All of it is checked at the start, not after a long run.

use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::PathBuf;

use super::flags::{CommonFlags, Flags, PatternOutput, SceneFlags};
use super::gif;
use crate::app::App;
use crate::life::Life;
use crate::model::{Refusal, refuse};
use crate::session::Stage;
use crate::storage;

pub struct Outputs<'a> {
    flags: &'a CommonFlags,
    pattern: Option<&'a PatternOutput>,
}

impl<'a> Outputs<'a> {
    /// The outputs that `flags` ask for, if all can be written.
    pub fn checked(flags: &'a Flags) -> Result<Self, Refusal> {
        let pattern = match &flags.scene {
            Some(SceneFlags::Life(life)) => life.out.as_ref(),
            Some(SceneFlags::Play(play)) => play.out.as_ref(),
            _ => None,
        };
        let CommonFlags { shot, gif, record, .. } = &flags.common;
        let paths = [shot, gif, record].into_iter().flatten().chain(pattern.map(|out| &out.path));
        let mut files: Vec<PathBuf> = Vec::new();
        for path in paths {
            let Some(file) = storage::check_writable(path)? else { continue };
            if files.contains(&file) {
                refuse!("two outputs cannot both go to {}", path.display());
            }
            files.push(file);
        }
        Ok(Self { flags: &flags.common, pattern })
    }

    /// Refuses the outputs that the scene which is about to load cannot give.
    pub fn check_scene(&self, app: &App) -> Result<(), Refusal> {
        if self.pattern.is_some() {
            life(app)?;
        }
        match app.latest() {
            Some(stage) if self.flags.gif.is_some() => gif::check_length(stage.status().goal),
            None if self.flags.headless && self.flags.gif.is_some() => run(app, "--gif").map(drop),
            _ => Ok(()),
        }
    }

    /// Writes each output, and returns why any failed.
    pub fn write(&self, app: &mut App) -> Vec<Refusal> {
        let CommonFlags { json, shot, gif, record, .. } = self.flags;
        let is_wanted =
            *json || shot.is_some() || gif.is_some() || record.is_some() || self.pattern.is_some();
        if is_wanted && app.loading().is_some() {
            return vec![Refusal::new(
                "the window was closed while loading, so nothing was written",
            )];
        }
        let outcomes = [
            record.as_ref().map(|path| {
                let stage = run(app, "--record")?;
                storage::replace(path, &mut |out| stage.write_recording(out))
            }),
            self.pattern.map(|PatternOutput { path, format }| {
                let life = life(app)?;
                storage::replace(path, &mut |out| format.write(life, out))
            }),
            shot.as_ref().map(|path| {
                app.render();
                storage::replace(path, &mut |out| app.frame().write_png(out))
            }),
            json.then(|| print_json(app)),
            // Last, because filming moves the playhead.
            gif.as_ref().map(|path| {
                let last_tick = run(app, "--gif")?.status().tick;
                storage::replace(path, &mut |out| gif::write(app, last_tick, out))
            }),
        ];
        outcomes.into_iter().flatten().filter_map(Result::err).collect()
    }
}

fn run<'a>(app: &'a App, flag: &str) -> Result<&'a dyn Stage, Refusal> {
    app.latest().ok_or_else(|| Refusal::new(format_args!("{flag} needs a scene, and none ran")))
}

fn life(app: &App) -> Result<&Life, Refusal> {
    app.model().ok_or_else(|| Refusal::new("--out needs a Life recording"))
}

fn print_json(app: &App) -> Result<(), Refusal> {
    let mut out = BufWriter::new(io::stdout().lock());
    let written = match app.latest() {
        Some(stage) => stage.write_json(&app.desk, &mut out),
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
