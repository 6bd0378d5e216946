//! What is known of a scene before it runs, with its own types hidden.

use super::any_session::{AnyOpening, AnySession};
use super::state::Session;
use crate::gfx::{DrawList, Rect};
use crate::model::words::Words;
use crate::model::{Model, Refusal};
use crate::scene::{Arguments, Flag, Import, Opening, Scene};
use crate::timeline::ReadAhead;
use crate::timeline::format::KEYWORDS;
use crate::ui::input::Binding;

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
    pub help: &'static str,
    /// Its bindings, each with its place in the table as its action.
    pub bindings: Vec<Binding<usize>>,
    pub flags: &'static [Flag],
    pub import: Option<Import>,
    /// The extensions of its own formats.
    pub exports: Vec<&'static str>,
    pub openings: Vec<OpeningName>,
    /// Its commands that a recording would take for its own keywords.
    pub hidden_commands: Vec<&'static str>,
    pub picture: fn(&mut DrawList, Rect),
    pub new_session: fn() -> Box<dyn AnySession>,
    /// One of the launcher's openings.
    pub opening: fn(usize) -> AnyOpening,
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
            help: S::HELP,
            bindings: S::BINDINGS.iter().enumerate().map(|(index, it)| it.with(index)).collect(),
            flags: S::FLAGS,
            import: S::import(),
            exports: S::exports().iter().map(|export| export.extension).collect(),
            openings: S::openings()
                .iter()
                .map(|it| OpeningName { label: it.label, description: it.description })
                .collect(),
            hidden_commands: KEYWORDS.into_iter().filter(|it| knows::<S::Model>(it)).collect(),
            picture: S::picture,
            new_session: || Box::new(Session::<S>::default()),
            opening: |index| {
                let opening = S::openings().into_iter().nth(index);
                erased(opening.unwrap_or_else(|| Opening::new("", |_| Vec::new())))
            },
            launch: |arguments| S::launch(arguments).map(erased),
            replay: |text| {
                let read = ReadAhead::<S::Model>::of(text);
                erased(Opening::recorded("", move |_| read.finish()))
            },
        }
    }
}

fn erased<M: Model>(opening: Opening<M>) -> AnyOpening {
    AnyOpening(Box::new(opening))
}

/// Whether the model answers `keyword` in any other way than it answers nonsense.
fn knows<M: Model>(keyword: &str) -> bool {
    const NONSENSE: &str = "no-such-command";
    let answer =
        |keyword: &str| M::parse(keyword, &mut Words::new("")).err().map(|it| it.to_string());
    answer(keyword) != answer(NONSENSE).map(|refusal| refusal.replace(NONSENSE, keyword))
}
