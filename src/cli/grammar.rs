//! The command line's grammar, which is made from the program's scenes.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, Resettable, Str, TypedValueParser};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use super::flags::{CommonFlags, within};
use crate::app::reserved;
use crate::gfx::Sprite;
use crate::memory::LEAST_MIB;
use crate::model::{Refusal, refuse};
use crate::scene::Flag;
use crate::session::SceneKind;
use crate::storage::{has_extension, is_dash};

/// The subcommands that are not scenes.
const OWN_SUBCOMMANDS: [&str; 2] = [PLAY, "help"];
const PLAY: &str = "play";
/// No flag can have a space in its name.
const FILE: &str = "the file";
const OUT: &str = "out";
const MEMORY: &str = "the memory";

/// A program, before it runs.
#[derive(Default)]
pub struct Description {
    pub name: &'static str,
    pub about: &'static str,
    pub examples: &'static str,
    pub version: Option<&'static str>,
    pub icon: Option<Sprite>,
    pub kinds: Vec<SceneKind>,
    /// The name of the scene that opens in place of the launcher.
    pub first: Option<&'static str>,
}

/// What to open.
pub enum Subject {
    Launcher,
    Scene {
        scene: usize,
        given: Vec<(Flag, String)>,
    },
    Recording,
    /// Whatever the file turns out to hold.
    File,
}

/// A command line, as it was understood.
pub struct Invocation {
    pub subject: Subject,
    /// `-` is standard input.
    pub file: Option<PathBuf>,
    pub out: Option<PathBuf>,
    pub memory_mib: Option<usize>,
    pub common: CommonFlags,
}

/// Whether every subcommand has a flag of this name already.
fn is_common(name: &str) -> bool {
    let common = CommonFlags::augment_args(Command::new(""));
    [OUT, "help"].contains(&name) || common.get_arguments().any(|it| it.get_long() == Some(name))
}

fn file_argument(name: &'static str, help: String) -> Arg {
    let help = format!("{help}, or - for standard input");
    Arg::new(FILE).value_name(name).value_parser(PathBufValueParser::new()).help(help)
}

/// `--out`, for scenes that have formats of their own.
fn out_argument(kinds: &[SceneKind]) -> Option<Arg> {
    let extensions: Vec<&str> = kinds.iter().flat_map(|kind| kind.exports.clone()).collect();
    let (last, others) = extensions.split_last()?;
    let list = match others {
        [] => format!(".{last}"),
        _ => format!(".{} or .{last}", others.join(", .")),
    };
    let help = format!("Write the world at exit, as {list}, or to standard output for -");
    let parser = PathBufValueParser::new().try_map(move |path| {
        if !is_dash(&path) && !extensions.iter().any(|extension| has_extension(&path, extension)) {
            refuse!("the file's name must end in {list}");
        }
        Ok::<PathBuf, Refusal>(path)
    });
    Some(Arg::new(OUT).long(OUT).value_name("FILE").value_parser(parser).help(help))
}

/// `--memory` is not one of the `CommonFlags`, because it gives way to a scene's flag of that name.
fn memory_argument() -> Arg {
    Arg::new(MEMORY)
        .long("memory")
        .value_name("MIB")
        .value_parser(within(LEAST_MIB..=1 << 20))
        .help("The memory budget [default: what the machine allows, up to 2048]")
        .help_heading("Options for every scene")
}

fn own_flags(kind: &SceneKind) -> impl Iterator<Item = Flag> {
    kind.flags.iter().copied().filter(|flag| !is_common(flag.name))
}

fn subcommand(kind: &SceneKind) -> Command {
    let flags = own_flags(kind).map(|flag| {
        let argument = Arg::new(flag.name).long(flag.name).help(flag.help);
        match flag.value_name {
            Some(value_name) => argument.value_name(value_name),
            None => argument.action(ArgAction::SetTrue),
        }
    });
    let about = [kind.title, kind.blurb].join(": ");
    Command::new(kind.name)
        .about(about.trim_end_matches([':', ' ', '.']).to_owned())
        .args(kind.import.as_ref().map(|import| file_argument("FILE", import.help.to_owned())))
        .args(flags)
        .args(own_flags(kind).all(|flag| flag.name != "memory").then(memory_argument))
        .args(out_argument(std::slice::from_ref(kind)))
        .allow_negative_numbers(true)
}

impl Description {
    fn command(&self, takes_file: bool) -> Command {
        let scenes = self.kinds.iter().filter(|kind| !OWN_SUBCOMMANDS.contains(&kind.name));
        let play = Command::new(PLAY)
            .about("Replay a recording")
            .arg(file_argument("RECORDING", "A .pixtank file".to_owned()).required(true))
            .args(out_argument(&self.kinds))
            .arg(memory_argument())
            .allow_negative_numbers(true);
        let nouns = self.kinds.iter().filter_map(|kind| Some(kind.import.as_ref()?.noun));
        let what = nouns.fold("A recording".to_owned(), |what, noun| format!("{what}, a {noun}"));
        let command = Command::new(self.name)
            .subcommands(scenes.map(subcommand).chain([play]))
            .args(takes_file.then(|| file_argument("FILE", what)))
            .args(out_argument(&self.kinds))
            .arg(memory_argument());
        CommonFlags::augment_args(command)
            .about(self.about)
            .after_help(self.examples)
            .version(Resettable::from(self.version.map(Str::from)))
            .allow_negative_numbers(true)
    }

    /// The names and keys of scenes that the library has a use for already. Each is only a warning,
    /// since all the rest of such a scene works.
    pub fn clashes(&self) -> Vec<Refusal> {
        let mut clashes = Vec::new();
        for kind in &self.kinds {
            let mut note = |clash: String| clashes.push(Refusal::new(clash).at(kind.title));
            for binding in &kind.bindings {
                for &key in binding.keys {
                    if let Some(global) = reserved(key, self.kinds.len()) {
                        let (own, other) = (binding.label, global.label);
                        note(format!(
                            "the key {key} for \"{own}\" is hidden by the global \"{other}\""
                        ));
                    }
                }
            }
            for flag in kind.flags.iter().filter(|flag| is_common(flag.name)) {
                note(format!("the flag --{} is hidden by the one for every scene", flag.name));
            }
            if OWN_SUBCOMMANDS.contains(&kind.name) {
                note(format!("the subcommand {} is taken, so the scene has none", kind.name));
            }
        }
        clashes
    }

    /// Says which scene an unknown flag belongs to, where clap would guess at its spelling.
    fn misplaced_flag(&self, error: &clap::Error) -> Option<clap::Error> {
        if error.kind() != ErrorKind::UnknownArgument {
            return None;
        }
        let typed = error.get(ContextKind::InvalidArg)?.to_string();
        let name = typed.strip_prefix("--")?;
        let owner = self.kinds.iter().find(|kind| own_flags(kind).any(|flag| flag.name == name))?;
        let (program, scene) = (self.name, owner.name);
        let cause = format!("unexpected argument '{typed}': it belongs after `{program} {scene}`");
        Some(clap::Error::raw(error.kind(), cause))
    }

    /// `arguments` start with the program's own name.
    pub fn parse(&self, arguments: &[OsString]) -> Result<Invocation, clap::Error> {
        let root = self.command(true).try_get_matches_from(arguments);
        let root = root.map_err(|error| self.misplaced_flag(&error).unwrap_or(error))?;
        let file = path(&root, FILE);
        // A bare word that is no file was meant as a subcommand, and clap can say which.
        if file.as_deref().is_some_and(|file| is_bare_word(file) && !file.exists()) {
            self.command(false).try_get_matches_from(arguments).map_err(|error| {
                let cause = format!("{}; nor is there such a file", one_line(&error));
                clap::Error::raw(error.kind(), cause)
            })?;
        }
        let position = |name: &str| self.kinds.iter().position(|kind| kind.name == name);
        let first = self.first.and_then(position).or((self.kinds.len() == 1).then_some(0));
        let subject = match (root.subcommand(), &file) {
            (Some((name, _)), Some(file)) => {
                let cause = format!("{} must come after {name}", file.display());
                return Err(clap::Error::raw(ErrorKind::ArgumentConflict, cause));
            }
            (Some((name, matches)), None) => match position(name) {
                Some(scene) if name != PLAY => {
                    Subject::Scene { scene, given: given(&self.kinds[scene], matches) }
                }
                _ => Subject::Recording,
            },
            (None, Some(_)) => Subject::File,
            (None, None) => {
                first.map_or(Subject::Launcher, |scene| Subject::Scene { scene, given: Vec::new() })
            }
        };
        let matches = root.subcommand().map_or(&root, |(_, matches)| matches);
        let (file, out) = (path(matches, FILE), path(matches, OUT).or(path(&root, OUT)));
        let common = CommonFlags::from_arg_matches(&root)?;
        check_standard_output(&common, &out)?;
        let memory = |matches: &ArgMatches| matches.try_get_one(MEMORY).ok().flatten().copied();
        Ok(Invocation { subject, file, out, memory_mib: memory(matches).or(memory(&root)), common })
    }
}

/// Refuses `-` as an output if anything else would be printed too.
fn check_standard_output(flags: &CommonFlags, out: &Option<PathBuf>) -> Result<(), clap::Error> {
    let outputs = [&flags.record, out, &flags.shot, &flags.gif].map(Option::as_deref);
    let count = |name: &str| outputs.iter().filter(|&&path| path == Some(Path::new(name))).count();
    if count("-") > 0 && count("-") + count("/dev/stdout") + usize::from(flags.json) > 1 {
        let cause = "only one output can go to standard output, and --json counts as one";
        return Err(clap::Error::raw(ErrorKind::ArgumentConflict, cause));
    }
    Ok(())
}

fn is_bare_word(path: &Path) -> bool {
    path.extension().is_none() && path.components().count() == 1 && !is_dash(path)
}

fn path(matches: &ArgMatches, id: &str) -> Option<PathBuf> {
    matches.try_get_one(id).ok().flatten().cloned()
}

fn given(kind: &SceneKind, matches: &ArgMatches) -> Vec<(Flag, String)> {
    let value = |flag: Flag| match flag.value_name {
        Some(_) => matches.get_one::<String>(flag.name).cloned(),
        None => matches.get_flag(flag.name).then(String::new),
    };
    own_flags(kind).filter_map(|flag| Some((flag, value(flag)?))).collect()
}

/// clap's cause and tips, without the usage that follows them.
pub fn one_line(error: &clap::Error) -> Refusal {
    let text = error.to_string();
    let is_footer = |line: &&str| line.starts_with("Usage:") || line.starts_with("For more");
    let lines = text.trim_start_matches("error: ").lines().take_while(|line| !is_footer(line));
    let words: Vec<&str> = lines.flat_map(str::split_whitespace).collect();
    Refusal::new(words.join(" ").replace(" tip:", ";"))
}
