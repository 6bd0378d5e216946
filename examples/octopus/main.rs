//! An octopus for the reef, and a view of its own. Run it with
//! `cargo run --release --example octopus`.
//!
//! The button that adds one, its line in the summary, dragging, rewind and recordings need no code.

use std::collections::BTreeMap;
use std::process::ExitCode;
use std::sync::LazyLock;

use pixtank::Program;
use pixtank::gfx::{Rect, Sprite};
use pixtank::lobsters::{
    Acquaintance, Announcement, Body, Extension, Key, Kind, LobsterScene, Look, Mind, Observer,
    Point, State, Surroundings, View, ViewKind, ViewMoment,
};
use pixtank::ui::{Label, Ui, theme};

static PICTURE: LazyLock<Sprite> =
    LazyLock::new(|| Sprite::from_png("octopus", include_bytes!("octopus.png")).unwrap());

/// It drifts about, and jets away from any lobster that touches it.
#[derive(Clone, Debug, Default)]
struct Octopus {
    ticks_to_calm_down: u32,
}

impl Mind for Octopus {
    fn look(_: State) -> Look {
        Look::new(*PICTURE, 0.52)
    }

    fn act(&mut self, body: &mut Body, surroundings: &mut Surroundings<'_>) {
        self.ticks_to_calm_down = self.ticks_to_calm_down.saturating_sub(1);
        if body.state() == State::Idle && surroundings.once_in(6) {
            body.walk_to(surroundings.stroll_from(body.location()), 5.0);
        }
    }

    fn met(&mut self, body: &mut Body, other: Acquaintance) {
        if other.is_agent && self.ticks_to_calm_down == 0 && !body.is_under_orders() {
            self.ticks_to_calm_down = 60;
            body.walk_to(body.location().towards(other.location, -110.0), 22.0);
        }
    }
}

/// Who has met an octopus since this view was attached, and how often.
#[derive(Default)]
struct Meetings {
    /// The ID of each agent, and whether it is an octopus.
    agents: BTreeMap<Key, (String, bool)>,
    counts: BTreeMap<String, u32>,
}

impl Observer for Meetings {
    fn object_added(&mut self, key: Key, object: &Announcement<'_>) {
        if object.state.is_some() {
            self.agents.insert(key, (object.id.to_owned(), object.kind == "octopus"));
        }
    }

    fn location_changed(&mut self, _: Key, _: Point) {}

    fn objects_met(&mut self, key: Key, other: Key) {
        if let (Some((id, false)), Some((_, true))) =
            (self.agents.get(&key), self.agents.get(&other))
        {
            *self.counts.entry(id.clone()).or_default() += 1;
        }
    }
}

impl View for Meetings {
    fn draw(&self, ui: &mut Ui<'_, impl Copy + PartialEq>, rect: Rect, _: ViewMoment) {
        let mut room = rect.inset(ui.px(theme::PAD));
        ui.label(room.cut_top(ui.px(18)), Label::BODY, "Met an octopus");
        let mut ranking: Vec<(&String, &u32)> = self.counts.iter().collect();
        ranking.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        for &(id, &count) in ranking.iter().take((room.height() / ui.px(16)) as usize) {
            let mut line = room.cut_top(ui.px(16));
            ui.label(line.cut_left(ui.px(80)), Label::CAPTION, &format!("{id}: {count}"));
            let part = f64::from(count) / f64::from(*ranking[0].1);
            ui.meter(line.padded(0, ui.px(5)), part, theme::INFO);
        }
    }
}

/// All that this program adds to the tank.
pub struct WithOctopus;

impl Extension for WithOctopus {
    const KINDS: &'static [Kind] = &[Kind::agent::<Octopus>("octopus", "Octopus")];
    const VIEWS: &'static [ViewKind] = &[ViewKind::of::<Meetings>("Meetings")];
    const REEF: &'static str = "agent octopus otto 520 200";
}

fn main() -> ExitCode {
    Program::new("octopus").scene::<LobsterScene<WithOctopus>>().run()
}
