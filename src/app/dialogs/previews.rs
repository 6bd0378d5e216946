//! Small pictures of files. A thread opens each as a scene of its own, within a budget of time and
//! memory, and draws it bare.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::app::jobs::Reply;
use crate::app::picture::Offscreen;
use crate::app::source::Source;
use crate::gfx::{Image, Rect};
use crate::inbox::{Inbox, Ticket};
use crate::memory::Share;
use crate::session::{Purpose, SceneKind, Screen, Services, Start};
use crate::storage::Stored;
use crate::ui::counted;

/// A run that takes longer to replay is shown as far as it got.
const MOST_TIME: Duration = Duration::from_millis(200);
/// Beyond so many, those that are out of sight are dropped.
const MOST_KEPT: usize = 60;

/// A picture, or a few words on why there is none.
pub type Preview = Result<Picture, &'static str>;

pub struct Picture {
    pub image: Image,
    /// How long the run lasts, if the file is a recording.
    pub length: Option<String>,
}

#[derive(Default)]
pub struct Previews {
    size: Rect,
    made: HashMap<Source, Preview>,
    /// What the last frame showed.
    in_sight: Vec<Source>,
    /// One at a time, so that scrolling leaves no backlog.
    making: Option<(Source, Ticket)>,
}

impl Previews {
    pub fn begin_frame(&mut self) {
        if self.made.len() > MOST_KEPT {
            self.made.retain(|source, _| self.in_sight.contains(source));
        }
        self.in_sight.clear();
    }

    /// The preview for a picture like `rect`. If it is not there yet, it will be made.
    pub fn get(&mut self, source: &Source, rect: Rect) -> Option<&Preview> {
        let size = Rect::new(0, 0, rect.width(), rect.height());
        if std::mem::replace(&mut self.size, size) != size {
            self.made.clear();
            self.making = None;
        }
        self.in_sight.push(source.clone());
        self.made.get(source)
    }

    /// Starts on the next preview that is in sight and missing.
    pub fn update(&mut self, kinds: &Arc<[SceneKind]>, inbox: &mut Inbox<Reply>) {
        let wanted = self.in_sight.iter().find(|source| !self.made.contains_key(source));
        if let (Some(source), None) = (wanted, &self.making) {
            let (read, kinds, size) = (source.clone(), Arc::clone(kinds), self.size);
            let ticket = inbox.spawn(move || Reply::Preview(draw(&read, &kinds, size)));
            self.making = Some((source.clone(), ticket));
        }
    }

    pub fn receive(&mut self, ticket: Ticket, preview: Preview) {
        if let Some((source, _)) = self.making.take_if(|(_, awaited)| *awaited == ticket) {
            self.made.insert(source, preview);
        }
    }
}

fn draw(source: &Source, kinds: &[SceneKind], size: Rect) -> Preview {
    const FAILED: &str = "no preview";
    let most_bytes = Share::Preview.bytes();
    if let Some(path) = source.path()
        && Stored::at(path).ok_or(FAILED)?.bytes > most_bytes as u64 / 4
    {
        return Err("large file");
    }
    let opened = source.read(kinds, Some(most_bytes)).or(Err(FAILED))?;
    let start =
        Start { purpose: Purpose::LastState, most_bytes: Some(most_bytes), ..Start::default() };
    let mut loader = (opened.opening)(start).or(Err(FAILED))?;
    loader.work(Instant::now() + MOST_TIME).or(Err(FAILED))?;

    let screen =
        Screen { window: size, scale: 1, is_covered: true, ..Screen::default() }.for_picture(true);
    let (ticks, mut session) = (loader.ticks(), None);
    loader.finish(&mut session, &screen, &mut Services::default());
    let mut session = session.ok_or(FAILED)?;
    let status = session.status();
    let length = opened.is_recording.then(|| counted(ticks.max(status.last_tick), status.noun));
    Ok(Picture { image: Offscreen::default().draw(&mut *session, &screen, size), length })
}
