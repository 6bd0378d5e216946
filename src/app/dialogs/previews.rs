//! Small pictures of files. A thread opens each as a scene of its own, within a budget of time and
//! memory, and draws it bare.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use crate::app::picture::Offscreen;
use crate::app::source::Source;
use crate::gfx::Rect;
use crate::gfx::internal::Image;
use crate::model::{Refusal, refuse};
use crate::session::{Landing, SceneKind, Screen, Services, Start};
use crate::storage::Stored;
use crate::ui::counted;
use crate::worker::{Job, Worker};

/// A run that takes longer to replay is shown as far as it got.
const MOST_TIME: Duration = Duration::from_millis(200);
const MOST_BYTES: usize = 16 << 20;
const LARGEST_FILE: u64 = 4 << 20;
/// Beyond so many, those that are out of sight are dropped.
const MOST_KEPT: usize = 60;

pub enum Preview {
    Picture {
        image: Rc<Image>,
        /// How long it lasts, if it is a recording.
        length: Option<String>,
    },
    /// A few words on why there is none.
    Missing(&'static str),
}

/// A preview on its way between threads.
enum Made {
    Picture { image: Image, length: Option<String> },
    TooLarge,
}

pub struct Previews {
    kinds: Arc<[SceneKind]>,
    size: Rect,
    made: HashMap<Source, Preview>,
    /// What the last frame showed.
    in_sight: Vec<Source>,
    worker: Worker,
    /// One at a time, so that scrolling leaves no backlog.
    making: Option<(Source, Job<Made>)>,
}

impl Previews {
    pub fn new(kinds: Arc<[SceneKind]>) -> Self {
        let (made, in_sight) = (HashMap::new(), Vec::new());
        Self {
            kinds,
            size: Rect::default(),
            made,
            in_sight,
            worker: Worker::default(),
            making: None,
        }
    }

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

    fn wanted(&self) -> Option<&Source> {
        self.in_sight.iter().find(|source| !self.made.contains_key(source))
    }

    pub fn is_busy(&self) -> bool {
        self.wanted().is_some()
    }

    /// Waits up to `patience` for each preview that is wanted, and says whether any came.
    pub fn advance(&mut self, patience: Duration) -> bool {
        let mut has_news = false;
        while let Some((source, job)) = self.making.take().or_else(|| self.start_next()) {
            let preview = match job.outcome(patience) {
                Some(Ok(Made::Picture { image, length })) => {
                    Preview::Picture { image: Rc::new(image), length }
                }
                Some(Ok(Made::TooLarge)) => Preview::Missing("large file"),
                Some(Err(_)) => Preview::Missing("no preview"),
                None => {
                    self.making = Some((source, job));
                    break;
                }
            };
            self.made.insert(source, preview);
            has_news = true;
        }
        has_news
    }

    fn start_next(&mut self) -> Option<(Source, Job<Made>)> {
        let source = self.wanted()?.clone();
        let (read, kinds, size) = (source.clone(), Arc::clone(&self.kinds), self.size);
        Some((source, self.worker.run(move || make(&read, &kinds, size))))
    }
}

fn make(source: &Source, kinds: &[SceneKind], size: Rect) -> Result<Made, Refusal> {
    if let Source::File(path) = source {
        let Some(file) = Stored::at(path) else { refuse!("it is gone") };
        if file.bytes > LARGEST_FILE {
            return Ok(Made::TooLarge);
        }
    }
    let opened = source.read(kinds, Some(MOST_BYTES))?;
    let mut session = (kinds[opened.scene].new_session)();
    let start =
        Start { landing: Landing::Finish, most_bytes: Some(MOST_BYTES), ..Start::default() };
    session.open(opened.opening, start)?;
    let ticks = session.status().goal;

    let screen =
        Screen { window: size, scale: 1, is_covered: true, ..Screen::default() }.for_picture(true);
    let services = &mut Services::new("");
    services.slice = MOST_TIME;
    session.advance(Duration::ZERO, &screen, services)?;
    session.stop_loading(&screen, services);
    let status = session.status();
    let length = counted(ticks.max(status.last_tick), status.stride.noun());
    let length = opened.is_recording.then_some(length);
    Ok(Made::Picture { image: Offscreen::default().draw(&mut *session, &screen, size), length })
}
