//! Films a run as a GIF. The loop replays and draws it a slice at a time, and a thread encodes it.

use std::io;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::mpsc::{self, SyncSender, TrySendError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::gif::{self, Shot};
use super::picture::{Offscreen, framing};
use crate::gfx::Rect;
use crate::model::{Refusal, refuse};
use crate::session::{AnySession, Screen};
use crate::storage;
use crate::timeline::MAX_TICKS;

/// Of a longer run, the end is filmed.
pub const MAX_FILMED_TICKS: u64 = 100_000;

/// GIF counts time in these.
const CENTISECOND: Duration = Duration::from_millis(10);
/// Viewers stretch any shorter frame to a tenth of a second.
const SHORTEST_FRAME: Duration = Duration::from_millis(20);

/// What the encoder is sent. `None` ends the film, and unless that comes, no file is written.
type ToEncoder = Option<Shot>;

struct Encoder {
    sender: SyncSender<ToEncoder>,
    thread: JoinHandle<Result<(), Refusal>>,
    /// What each shot shows, as the first did.
    part: Rect,
}

/// Which ticks the user wants filmed. What is left out is as the scene suggests.
#[derive(Clone, Copy, Default)]
pub struct Span {
    pub first: Option<u64>,
    pub length: Option<u64>,
}

pub struct Film {
    pub path: PathBuf,
    screen: Screen,
    ticks: RangeInclusive<u64>,
    next_tick: u64,
    offscreen: Offscreen,
    /// What a frame's delay cannot express is carried over, so that the pace is true in the long run.
    owed: Duration,
    encoder: Option<Encoder>,
    /// What the encoder has had no room for yet.
    waiting: Option<ToEncoder>,
    has_sent_all: bool,
}

impl Film {
    /// From here to `end`, `session` shows what is being filmed.
    pub fn begin(path: PathBuf, session: &mut dyn AnySession, screen: Screen) -> Self {
        let (first, last) = session.begin_film(&screen).into_inner();
        let first = first.clamp(last.saturating_sub(MAX_FILMED_TICKS), last);
        Self {
            path,
            screen,
            ticks: first..=last,
            next_tick: first,
            offscreen: Offscreen::default(),
            owed: Duration::ZERO,
            encoder: None,
            waiting: None,
            has_sent_all: false,
        }
    }

    /// Call this before any work is done.
    pub fn set_span(&mut self, Span { first, length }: Span) {
        let (suggested_first, suggested_last) = self.ticks.clone().into_inner();
        let first = first.unwrap_or(suggested_first);
        let last = match length {
            Some(length) => first + length - 1,
            None if first <= suggested_last => suggested_last.min(first + MAX_FILMED_TICKS),
            None => first + (suggested_last - suggested_first),
        };
        (self.next_tick, self.ticks) = (first, first..=last.min(MAX_TICKS));
    }

    /// How far it has come, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let (first, last) = (self.ticks.start(), self.ticks.end());
        (self.next_tick - first) as f64 / (last - first + 1) as f64
    }

    /// Makes the next frame the last. The first may be a long replay away, so it is not waited for.
    pub fn cut_short(&mut self) -> Result<(), Refusal> {
        if self.next_tick == *self.ticks.start() {
            refuse!("{} was stopped before its first frame", self.path.display());
        }
        self.ticks = *self.ticks.start()..=self.next_tick.min(*self.ticks.end());
        Ok(())
    }

    /// Goes on until `deadline`, and says whether the file has been written.
    pub fn work(
        &mut self,
        session: &mut dyn AnySession,
        deadline: Instant,
    ) -> Result<bool, Refusal> {
        loop {
            if self.waiting.is_none() && !self.has_sent_all {
                self.waiting = self.next_message(session, deadline)?;
            }
            if let Some(encoder) = &self.encoder {
                if let Some(message) = self.waiting.take()
                    && let Err(TrySendError::Full(message) | TrySendError::Disconnected(message)) =
                        encoder.sender.try_send(message)
                {
                    self.waiting = Some(message);
                }
                if self.waiting.is_some() || self.has_sent_all {
                    thread::sleep(Duration::from_millis(1));
                }
            }
            if let Some(encoder) = self.encoder.take_if(|encoder| encoder.thread.is_finished()) {
                return encoder.join().map(|()| true);
            }
            if Instant::now() >= deadline {
                return Ok(false);
            }
        }
    }

    fn next_message(
        &mut self,
        session: &mut dyn AnySession,
        deadline: Instant,
    ) -> Result<Option<ToEncoder>, Refusal> {
        if self.next_tick > *self.ticks.end() {
            self.has_sent_all = true;
            return Ok(Some(None));
        }
        if !session.seek_film(self.next_tick, deadline, &self.screen)? {
            return Ok(None);
        }
        self.next_tick += 1;
        self.owed += session.status().pace;
        if self.owed < SHORTEST_FRAME && self.next_tick <= *self.ticks.end() {
            return Ok(None);
        }
        let centiseconds = self.owed.max(SHORTEST_FRAME).div_duration_f64(CENTISECOND) as u16;
        self.owed = self.owed.saturating_sub(CENTISECOND * centiseconds.into());
        let part = match &self.encoder {
            Some(encoder) => encoder.part,
            None => {
                let encoder = Encoder::start(self.path.clone(), framing(session, &self.screen))?;
                self.encoder.insert(encoder).part
            }
        };
        let image = self.offscreen.draw(session, &self.screen, part);
        Ok(Some(Some(Shot { image, centiseconds })))
    }

    /// Gives the session its own run back. A film that is not done leaves no file.
    pub fn end(self, session: &mut dyn AnySession, screen: &Screen) {
        session.end_film(screen);
        // The encoder is at most a frame away from removing its temporary file.
        self.encoder.map(Encoder::join);
    }
}

impl Encoder {
    fn start(path: PathBuf, part: Rect) -> Result<Self, Refusal> {
        let (sender, received) = mpsc::sync_channel(1);
        let next = move || received.recv().map_err(|_| io::Error::other("it was cancelled"));
        let write =
            move || storage::replace(&path, Box::new(move |out| gif::write(part, next, out)));
        let thread = thread::Builder::new().spawn(write).map_err(Refusal::new)?;
        Ok(Self { sender, thread, part })
    }

    fn join(self) -> Result<(), Refusal> {
        drop(self.sender);
        self.thread.join().unwrap_or_else(|_| Err(Refusal::new("the GIF could not be encoded")))
    }
}
