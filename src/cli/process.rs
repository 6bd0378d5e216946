//! The life of the process: start, run, save, and exit with a status.

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use etcetera::BaseStrategy;

use super::grammar::{Description, Invocation, one_line};
use super::launch::{Failure, launch};
use super::outputs;
use super::progress::Progress;
use crate::memory;
use crate::model::Refusal;
use crate::session::{LoadState, Services};
use crate::window::{self, Size, SystemClipboard, machine, signals};

const USAGE_ERROR: u8 = 2;

pub fn run(program: &Description) -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let outcome = match program.parse(&arguments) {
        Ok(invocation) => run_with(program, &invocation),
        Err(help) if !help.use_stderr() => help.exit(),
        Err(error) => Err(Failure::Usage(one_line(&error))),
    };
    let (failures, status) = match outcome {
        Ok(failures) if failures.is_empty() => (failures, signals::exit_code().unwrap_or(0)),
        Ok(failures) => (failures, 1),
        Err(Failure::Other(refusal)) => (vec![refusal], 1),
        Err(Failure::Usage(refusal)) => (vec![refusal], USAGE_ERROR),
    };
    for failure in failures {
        complain(program, failure);
    }
    signals::raise_interrupt();
    ExitCode::from(status)
}

/// Unlike `eprintln!`, this does not panic if nobody is listening.
fn complain(program: &Description, cause: impl Display) {
    writeln!(io::stderr(), "{}: {cause}", program.name).ok();
}

/// Fails if the run cannot start. Once it has, one failure does not cost the user the other
/// outputs, and all failures are returned.
fn run_with(program: &Description, invocation: &Invocation) -> Result<Vec<Refusal>, Failure> {
    let flags = &invocation.common;
    machine::share_one_heap();
    memory::set_budget(invocation.memory_mib.unwrap_or_else(machine::default_budget_mib));
    if !flags.headless {
        window::prepare();
    }
    let (mut app, first_run) = launch(program, invocation, services(program, flags.headless))?;
    let files = outputs::check(invocation, first_run, &program.kinds)?;
    // Until here there was nothing to lose, and a signal could end a wait for standard input.
    signals::install();

    // Most runs load in this first slice, so that a bad file is refused before a window opens.
    let mut state = app.continue_load()?;
    let size = flags.window.map_or(Size::Usually(flags.window_or_default()), Size::Exactly);
    let options =
        window::Options { program: program.name, icon: program.icon, size, fps: flags.fps };
    let mut failures = Vec::new();
    if flags.headless {
        // Loading is all that a headless run does.
        let mut progress = Progress::new("Running");
        while state == LoadState::Unfinished && signals::count() == 0 {
            progress.show(app.loading().unwrap_or_default());
            state = app.continue_load()?;
        }
        if let LoadState::Halted(refusal) = state {
            failures.push(refusal);
        }
    } else if let Err(refusal) = window::run(&mut app, options) {
        // If the window failed after it had opened, there may be work to save.
        app.close().ok();
        return Err(refusal.into());
    }
    let is_cut_short = app.stop_loading() || !failures.is_empty();
    // Nobody asked for an autosave, so a home that cannot be written does not fail the run.
    app.close().unwrap_or_else(|refusal| complain(program, refusal));
    failures.extend(outputs::write(invocation, &files, &mut app, is_cut_short));
    Ok(failures)
}

fn services(program: &Description, is_headless: bool) -> Services {
    let mut services =
        Services { program: program.name, prints_warnings: true, ..Services::default() };
    if !is_headless {
        let folders = etcetera::base_strategy::choose_native_strategy();
        services.data_folder = folders.ok().map(|folders| folders.data_dir().join(program.name));
        services.clipboard = Box::new(SystemClipboard::default());
    }
    for clash in program.clashes() {
        services.warn(&clash);
    }
    services
}
