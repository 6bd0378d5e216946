//! The ways in which a run begins.

use crate::model::{Model, Refusal};
use crate::timeline::recording::Recording;

type Make<M> = Box<dyn FnOnce(u64) -> Result<Recording<M>, Refusal> + Send>;

/// One way to start a scene: a button in the launcher, and the commands that make the scene.
pub struct Opening<M: Model> {
    pub(crate) label: &'static str,
    pub(crate) description: &'static str,
    /// Commands need not be able to cross threads, so they are made on the one that runs them.
    pub(crate) make: Make<M>,
    pub(crate) seed: Option<u64>,
    pub(crate) is_paused: bool,
    pub(crate) until: Option<fn(&M) -> bool>,
    pub(crate) warning: Option<String>,
}

impl<M: Model> Opening<M> {
    /// `commands` is given the seed, which the model is given too.
    pub fn new(label: &'static str, commands: fn(u64) -> Vec<M::Command>) -> Self {
        Self::recorded(label, move |seed| Ok(Recording::of(seed, commands(seed))))
    }

    /// `make` is offered a seed. Its recording may have another, unless the user chose one.
    pub fn recorded(
        label: &'static str,
        make: impl FnOnce(u64) -> Result<Recording<M>, Refusal> + Send + 'static,
    ) -> Self {
        Self {
            label,
            description: "",
            make: Box::new(make),
            seed: None,
            is_paused: false,
            until: None,
            warning: None,
        }
    }

    /// A few words that the launcher shows while its button has the mouse or the focus.
    pub fn described(self, description: &'static str) -> Self {
        Self { description, ..self }
    }

    /// It is offered this seed, if there is one, in place of a fresh one. `--seed` still comes first.
    pub fn seeded(self, seed: Option<u64>) -> Self {
        Self { seed, ..self }
    }

    /// It waits for the user before it first ticks.
    pub fn paused(self) -> Self {
        Self { is_paused: true, ..self }
    }

    /// It first runs until `is_done` holds. `--ticks` is then the most that it may run.
    pub fn until(self, is_done: fn(&M) -> bool) -> Self {
        Self { until: Some(is_done), ..self }
    }

    /// It opens with a warning, if there is one.
    pub fn warning(self, warning: Option<String>) -> Self {
        Self { warning, ..self }
    }
}
