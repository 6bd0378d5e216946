//! The whole application, short of a window: events and time go in, and frames come out.

mod action;
mod events;
mod help;
mod launcher;
mod notices;
mod scenes;
mod transport;
mod xray;

use std::time::{Duration, Instant};

use crate::app::xray::{Monitor, Phase, Xray};
use crate::desk::Desk;
use crate::gfx::internal::{Image, Renderer};
use crate::gfx::{DrawList, Font, Layer, Paint, Rect};
use crate::model::Refusal;
use crate::session::{SceneKind, Stage, Start};
use crate::ui::{Controls, Ui, theme};
use action::{Action, BINDINGS, HelpPage};
use scenes::Scenes;

/// What lies over the scene. Time stands still beneath it.
enum Overlay {
    Help(HelpPage),
    Xray(Box<Xray>),
}

/// The scenes, what lies over them, and the frame that shows it all.
pub struct App {
    /// The folders, the clipboard and the message on screen.
    pub desk: Desk,
    scenes: Scenes,
    overlay: Option<Overlay>,
    window: Rect,
    chosen_scale: Option<i32>,
    controls: Controls<Action>,
    list: DrawList,
    renderer: Renderer,
    monitor: Monitor,
    /// Whether something has happened since the list was made.
    is_stale: bool,
    wants_frame: bool,
    /// Whether the run in front came from the command line, and is still loading.
    is_first_load: bool,
    has_quit: bool,
}

impl App {
    /// The launcher, in a window of this size. Without a `scale`, one is chosen to suit the window.
    pub fn new(kinds: Vec<SceneKind>, desk: Desk, window: Rect, scale: Option<i32>) -> Self {
        let mut app = Self {
            desk,
            scenes: Scenes::new(kinds),
            overlay: None,
            window,
            chosen_scale: scale,
            controls: Controls::default(),
            list: DrawList::default(),
            renderer: Renderer::default(),
            monitor: Monitor::default(),
            is_stale: true,
            wants_frame: true,
            is_first_load: false,
            has_quit: false,
        };
        app.resize(window);
        app.scenes.go_to_launcher(&app.desk);
        app
    }

    fn resize(&mut self, mut window: Rect) {
        let fitting = |width: i32, height: i32| {
            (window.width() / width).min(window.height() / height).clamp(1, Font::MAX_SCALE)
        };
        // Layouts hold down to 480x270 of their own pixels.
        self.desk.scale =
            self.chosen_scale.map_or(fitting(800, 480), |scale| scale.min(fitting(480, 270)));
        self.window = window;
        window.cut_bottom(theme::BAR * self.desk.scale);
        self.desk.area = window;
    }

    /// Sets how scenes start from the launcher.
    pub fn set_defaults(&mut self, defaults: Start) {
        self.scenes.defaults = defaults;
    }

    /// Opens the scene called `name`. If it then fails to load, `advance` does too.
    pub fn open(&mut self, name: &str, stage: Box<dyn Stage>) -> Result<(), Refusal> {
        self.scenes.install(self.scenes.index_of(name)?, stage, &mut self.desk);
        self.is_first_load = true;
        Ok(())
    }

    /// Opens the recording in `text`, as `open` does a scene.
    pub fn play(&mut self, text: &str, start: Start) -> Result<(), Refusal> {
        self.is_first_load = true;
        self.scenes.replay(text, start, &mut self.desk)
    }

    /// The run that was on screen last.
    pub fn latest(&self) -> Option<&dyn Stage> {
        self.scenes.slots[self.scenes.latest?].stage.as_deref()
    }

    /// The model of type `M`, if its scene has run.
    pub fn model<M: 'static>(&self) -> Option<&M> {
        self.scenes.slots.iter().find_map(|slot| slot.stage.as_ref()?.model().downcast_ref())
    }

    /// How far the run in front has loaded, while that lasts.
    pub fn loading(&self) -> Option<f64> {
        self.scenes.stage()?.status().loading
    }

    /// The window's title.
    pub fn title(&self) -> String {
        self.scenes
            .front()
            .map_or("pixtank".to_owned(), |slot| format!("pixtank - {}", slot.kind.title))
    }

    /// Whether the user has asked to quit.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    fn touch(&mut self) {
        (self.is_stale, self.wants_frame) = (true, true);
    }

    /// Lets time pass. It fails only if what the command line named turns out not to load.
    pub fn advance(&mut self, elapsed: Duration) -> Result<(), Refusal> {
        self.desk.now += elapsed;
        let now = self.desk.now;
        if self.desk.message.take_if(|message| message.until <= now).is_some() {
            self.touch();
        }
        let saved = self
            .scenes
            .autosave(&self.desk, |stage| stage.autosave_due().is_some_and(|due| due <= now));
        if self.desk.check(saved).is_none() {
            self.touch();
        }

        let started = Instant::now();
        let stage = self.scenes.stage_mut().filter(|_| self.overlay.is_none());
        match stage.map_or(Ok(false), |stage| stage.advance(elapsed, &mut self.desk)) {
            Ok(false) => {}
            Ok(true) => self.touch(),
            Err(refusal) if self.is_first_load => return Err(refusal),
            Err(refusal) => {
                self.desk.complain(&refusal);
                self.scenes.discard();
                self.touch();
            }
        }
        self.monitor.spend(Phase::Tick, started.elapsed());
        self.is_first_load &= self.loading().is_some();
        Ok(())
    }

    /// How long until `advance` has something to do. With `None`, only an event will.
    pub fn idle_time(&self) -> Option<Duration> {
        let stage = self.scenes.stage().filter(|_| self.overlay.is_none());
        let moments =
            [self.scenes.next_autosave(), self.desk.message.as_ref().map(|message| message.until)];
        let waits =
            moments.into_iter().flatten().map(|moment| moment.saturating_sub(self.desk.now));
        waits.chain(stage.and_then(Stage::idle_time)).min()
    }

    /// Whether the frame may be out of date.
    pub fn wants_frame(&self) -> bool {
        self.wants_frame
    }

    /// Makes the draw list, and says whether another should follow soon.
    fn compose(&mut self) -> bool {
        let Self { desk, scenes, overlay, controls, list, .. } = self;
        list.begin(self.window);
        list.set_layer(Layer::Background);
        list.fill(self.window, theme::BACKGROUND);
        list.set_layer(Layer::Objects);

        // What is drawn first sees the pointer only where nothing drawn later is in its way.
        let pointer = desk.pointer;
        desk.pointer = controls.uncovered(pointer);
        let is_animating = match (&mut *overlay, scenes.stage_mut()) {
            (Some(Overlay::Xray(xray)), _) => xray.draw(list, desk.scale, desk.pointer),
            (overlay, Some(stage)) => {
                list.set_clip(desk.area);
                stage.draw(list, desk) && overlay.is_none()
            }
            (_, None) => false,
        };
        desk.pointer = pointer;

        list.set_clip(self.window);
        list.set_layer(Layer::Interface);
        controls.begin(pointer);
        let ui = &mut Ui::new(list, desk.scale, controls, BINDINGS);
        if !matches!(overlay, Some(Overlay::Xray(_))) {
            match scenes.stage().map(|stage| (stage, stage.status().loading)) {
                None => launcher::draw(ui, self.window, scenes),
                Some((_, Some(part))) => notices::draw_loading(ui, self.window, part),
                Some((stage, None)) => {
                    transport::draw(ui, { self.window }.cut_bottom(ui.px(theme::BAR)), stage)
                }
            }
        }
        if let Some(Overlay::Help(page)) = overlay {
            help::draw(ui, self.window, *page, scenes);
        }
        if let Some(message) = &desk.message {
            notices::draw_message(ui, desk.area, message);
        }
        self.is_stale = false;
        controls.end(pointer) || is_animating
    }

    /// Brings the frame up to date, and says whether any pixel may have changed.
    pub fn render(&mut self) -> bool {
        let started = Instant::now();
        self.wants_frame = self.compose();
        let composed = Instant::now();
        self.renderer.render(&self.list);
        self.monitor.spend(Phase::List, composed - started);
        self.monitor.spend(Phase::Paint, composed.elapsed());
        self.desk.shown_at = self.desk.now;
        self.monitor.finish_frame(&self.renderer, self.desk.area, self.desk.scale)
    }

    /// Makes the next frame a full repaint.
    pub fn invalidate(&mut self) {
        self.renderer.invalidate();
    }

    /// The pixels to show.
    pub fn frame(&self) -> &Image {
        self.monitor.frame().unwrap_or(self.painted())
    }

    /// The pixels beneath the repaint tint and the frame-time graph.
    pub fn painted(&self) -> &Image {
        self.renderer.frame()
    }

    /// Each piece of text in the last frame, and where it is.
    pub fn texts(&self) -> impl Iterator<Item = (&str, Rect)> {
        self.list.commands().filter_map(|command| match &command.paint {
            Paint::Text { text, .. } => Some((self.list.text_of(text), command.rect)),
            _ => None,
        })
    }

    /// The regions that the last frame repainted.
    pub fn repainted(&self) -> &[Rect] {
        self.renderer.repainted()
    }

    /// Tells the frame-time graph how long the window took to show the last frame.
    pub fn note_present(&mut self, time: Duration) {
        self.monitor.spend(Phase::Present, time);
    }

    /// Renders the end of `tick` in the latest run, with nothing over it, as one frame of a film.
    pub fn film(&mut self, tick: u64) -> Result<(), Refusal> {
        (self.overlay, self.desk.message, self.desk.pointer) = (None, None, None);
        (self.monitor, self.scenes.is_in_launcher) = (Monitor::default(), false);
        // Far enough on for any animation to have ended.
        self.desk.now += Duration::from_secs(10);
        if let Some(stage) = self.scenes.stage_mut() {
            stage.pose(tick, &self.desk)?;
        }
        self.render();
        Ok(())
    }

    /// Autosaves every run that the user has changed.
    pub fn close(&mut self) -> Result<(), Refusal> {
        self.scenes.autosave(&self.desk, |_| true)
    }
}
