//! What is known of a scene before it runs, with its own types hidden.

use super::loader::{AnyLoader, Loader, Start};
use crate::gfx::{DrawList, Rect};
use crate::model::random::fresh_seed;
use crate::model::{Model, Refusal};
use crate::scene::{Arguments, Flag, Import, Opening, Request, Scene, Wins};
use crate::timeline::ReadAhead;
use crate::ui::MainKey;
use crate::ui::input::Binding;

/// An `Opening` of some scene. It can be made on any thread, and is called on the one that loads it.
pub type AnyOpening = Box<dyn FnOnce(Start) -> Result<Box<dyn AnyLoader>, Refusal> + Send>;

/// What the launcher shows of an opening.
#[derive(Clone, Copy)]
pub struct OpeningName {
    pub label: &'static str,
    /// It may be empty.
    pub description: &'static str,
}

#[derive(Clone)]
pub struct SceneKind {
    pub name: &'static str,
    pub title: &'static str,
    pub blurb: &'static str,
    pub rules: &'static [&'static str],
    pub main_keys: &'static [MainKey],
    pub help: &'static str,
    /// Its bindings, each with its place in the table as its action.
    pub bindings: Vec<Binding<usize>>,
    pub flags: &'static [Flag],
    pub import: Option<Import>,
    /// The extensions of its own formats.
    pub exports: Vec<&'static str>,
    /// As of the last visit to the launcher.
    pub openings: Vec<OpeningName>,
    pub openings_after: fn(&Wins) -> Vec<OpeningName>,
    pub picture: fn(&mut DrawList, Rect),
    /// One of the launcher's openings.
    pub opening: fn(usize, &Wins) -> AnyOpening,
    pub launch: fn(&mut Arguments<'_>) -> Result<AnyOpening, Refusal>,
    /// The recording in a text.
    pub replay: fn(String) -> AnyOpening,
}

impl SceneKind {
    /// Describes the scene `S`.
    pub fn of<S: Scene>() -> Self {
        Self {
            name: S::Model::NAME,
            title: S::TITLE,
            blurb: S::BLURB,
            rules: S::RULES,
            main_keys: S::MAIN_KEYS,
            help: S::HELP,
            bindings: S::BINDINGS.iter().enumerate().map(|(index, it)| it.with(index)).collect(),
            flags: S::FLAGS,
            import: S::import(),
            exports: S::exports().iter().map(|export| export.extension).collect(),
            openings: opening_names::<S>(&Wins::default()),
            openings_after: opening_names::<S>,
            picture: S::picture,
            opening: |index, wins| {
                let opening = S::openings_after(wins).into_iter().nth(index);
                erased::<S>(opening.unwrap_or_else(|| Opening::new("", |_| Vec::new())))
            },
            launch: |arguments| S::launch(arguments).map(erased::<S>),
            replay: |text| {
                let read = ReadAhead::<S::Model>::of(text);
                erased::<S>(Opening::recorded("", move |_| read.finish()))
            },
        }
    }
}

fn opening_names<S: Scene>(wins: &Wins) -> Vec<OpeningName> {
    let openings = S::openings_after(wins).into_iter();
    openings.map(|Opening { label, description, .. }| OpeningName { label, description }).collect()
}

fn erased<S: Scene>(opening: Opening<S::Model>) -> AnyOpening {
    Box::new(move |mut start| {
        let Opening { make, seed, is_paused, until, warning, .. } = opening;
        let seed = start.seed.or(seed).unwrap_or_else(fresh_seed);
        let recording = make(seed).map_err(|refusal| start.blame(refusal))?;
        let warning = warning.map(|text| Request::Warn(start.blame(Refusal::new(text))));
        if is_paused {
            start.is_running.get_or_insert(false);
        }
        let mut loader = Loader::<S>::new(recording, start, until);
        loader.requests.extend(warning);
        Ok(Box::new(loader))
    })
}
