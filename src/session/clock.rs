//! Turns real time into ticks: the fixed step, the speed, the rate that is reached, and the frames
//! between two ticks.

use std::fmt;
use std::time::Duration;

/// How fast scene time passes, in eighths of real time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Speed(u32);

impl Speed {
    pub const NORMAL: Self = Self(8);
    /// As fast as the machine can go. It is finite only so that a model which skips its periods
    /// does not use up all the ticks of its run in an instant.
    const TOP: Self = Self(u32::MAX);
    /// Above this, a model has to jump over many ticks at once to keep up.
    const FASTEST_TICKING: Self = Self(1024 * 8);

    /// From 1/8, each speed is twice the one before it up to 64, and four times from there to the top.
    fn all() -> impl Iterator<Item = Self> {
        let exponents = (0..9).chain((9..32).step_by(2));
        exponents.map(|exponent| Self(1 << exponent)).chain([Self::TOP])
    }

    pub fn slower(self) -> Self {
        Self::all().filter(|&speed| speed < self).last().unwrap_or(self)
    }

    pub fn faster(self) -> Self {
        Self::all().find(|&speed| speed > self).unwrap_or(self)
    }

    fn scene_time(self, real: Duration) -> Duration {
        real.saturating_mul(self.0) / Self::NORMAL.0
    }

    fn real_time(self, scene: Duration) -> Duration {
        scene.saturating_mul(Self::NORMAL.0) / self.0
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TOP => f.write_str("max"),
            Self(eighths @ ..8) => write!(f, "1/{}×", 8 / eighths),
            Self(eighths @ 0x80_0000..) => write!(f, "{}M×", (eighths / 8) >> 20),
            Self(eighths @ 0x8000..) => write!(f, "{}k×", (eighths / 8) >> 10),
            Self(eighths) => write!(f, "{}×", eighths / 8),
        }
    }
}

/// Ticks a second, counted over at least half a second.
#[derive(Clone, Copy, Default)]
struct Meter {
    ticks: u64,
    elapsed: Duration,
    rate: Option<f64>,
}

#[derive(Clone, Copy)]
pub struct Clock {
    is_running: bool,
    speed: Speed,
    /// How many of the model's ticks pass for each tick of this clock.
    step_size: u64,
    /// Scene time that has passed and not yet been ticked. A pause keeps it.
    owed: Duration,
    has_ticked: bool,
    meter: Meter,
}

impl Default for Clock {
    fn default() -> Self {
        Self {
            is_running: false,
            speed: Speed::NORMAL,
            step_size: 1,
            owed: Duration::ZERO,
            has_ticked: false,
            meter: Meter::default(),
        }
    }
}

impl Clock {
    /// A machine that falls further behind than this gives the time up. Trying to catch up would
    /// put it further behind still.
    const LONGEST_LAG: Duration = Duration::from_millis(250);

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    pub fn set_running(&mut self, is_running: bool) {
        if is_running != self.is_running {
            self.is_running = is_running;
            self.has_ticked = false;
            self.meter = Meter::default();
        }
    }

    pub fn speed(&self) -> Speed {
        self.speed
    }

    pub fn set_speed(&mut self, speed: Speed, pace: Duration) {
        // What was owed at a higher speed must not be paid at this one.
        self.owed = if self.owed < pace { self.owed } else { Duration::ZERO };
        self.speed = speed;
        self.meter = Meter::default();
    }

    pub fn step_size(&self) -> u64 {
        self.step_size
    }

    pub fn set_step_size(&mut self, step_size: u64) {
        self.step_size = step_size;
        self.meter = Meter::default();
    }

    /// Goes to the start of a tick, after the model has moved by other means.
    pub fn restart_tick(&mut self) {
        self.owed = Duration::ZERO;
        self.has_ticked = false;
    }

    /// Lets `real` time pass.
    pub fn pass(&mut self, real: Duration, pace: Duration) {
        let most = pace + self.speed.scene_time(Self::LONGEST_LAG);
        self.owed = self.owed.saturating_add(self.speed.scene_time(real)).min(most);
        self.meter.elapsed += real;
    }

    /// How many ticks are owed.
    pub fn ticks_due(&self, pace: Duration) -> u64 {
        let owed =
            self.owed.as_nanos().checked_div(pace.as_nanos()).map_or(u64::MAX, |it| it as u64);
        match owed.checked_ilog2() {
            // A model that jumps prepares each jump over several calls, so the number must not keep changing.
            Some(exponent) if self.speed > Speed::FASTEST_TICKING => 1 << exponent,
            _ => owed,
        }
    }

    /// Takes so many ticks off what is owed.
    pub fn spend(&mut self, ticks: u64, pace: Duration) {
        let spent = pace.saturating_mul(ticks.try_into().unwrap_or(u32::MAX));
        self.owed = self.owed.saturating_sub(spent);
        self.has_ticked = true;
        self.meter.ticks = self.meter.ticks.saturating_add(ticks * self.step_size);
    }

    /// Updates the measured rate. It is called after a batch of ticks, so that no batch is split.
    pub fn measure(&mut self) {
        let Meter { ticks, elapsed, .. } = self.meter;
        if elapsed >= Duration::from_millis(500) {
            self.meter =
                Meter { rate: Some(ticks as f64 / elapsed.as_secs_f64()), ..Meter::default() };
        }
    }

    pub fn rate(&self) -> Option<f64> {
        self.meter.rate
    }

    /// How much of a tick has passed, from 0 to 1.
    pub fn phase(&self, pace: Duration) -> f64 {
        if self.owed >= pace { 1.0 } else { self.owed.div_duration_f64(pace) }
    }

    /// Whether the clock is running, and the tick on screen came from it and not from a seek.
    pub fn is_mid_tick(&self) -> bool {
        self.is_running && self.has_ticked
    }

    /// See `Moment::tween`.
    pub fn tween(&self, pace: Duration) -> f64 {
        if self.has_ticked { self.phase(pace) } else { 1.0 }
    }

    /// The real time until `phase` of this tick has passed.
    pub fn until(&self, phase: f64, pace: Duration) -> Duration {
        self.speed.real_time(pace.mul_f64(phase).saturating_sub(self.owed))
    }
}

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// One of the frames that a tick has at normal speed and 60 frames a second. A pause on one changes
/// only the time that the scene is told, so the model and its history have no part in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FrameStep {
    /// From 0 at the start of the tick to `count` at its end.
    frame: u32,
    count: u32,
    /// What `Moment::now` is in frame 0.
    start: Duration,
}

impl FrameStep {
    /// The frame nearest to `phase` of a tick that lasts for `pace`. It is the one shown `now`.
    pub fn new(pace: Duration, phase: f64, now: Duration) -> Self {
        let count = (pace.div_duration_f64(FRAME).round() as u32).max(1);
        let frame = (phase * f64::from(count)).round() as u32;
        Self { frame, count, start: now.saturating_sub(FRAME * frame) }
    }

    /// The last frame of a tick that starts `now`.
    pub fn last(pace: Duration, now: Duration) -> Self {
        let first = Self::new(pace, 0.0, now);
        Self { frame: first.count, ..first }
    }

    /// The frames at the start and at the end of this one's tick.
    pub fn ends(self) -> [Self; 2] {
        [0, self.count].map(|frame| Self { frame, ..self })
    }

    /// The frame after this one, if the tick has one.
    pub fn next(self) -> Option<Self> {
        (self.frame < self.count).then_some(Self { frame: self.frame + 1, ..self })
    }

    /// The frame before this one, if the tick has one. Frame 0 is the last of the tick before.
    pub fn previous(self) -> Option<Self> {
        (self.frame > 1).then(|| Self { frame: self.frame - 1, ..self })
    }

    /// How much of the tick has passed, from 0 to 1.
    pub fn phase(self) -> f64 {
        f64::from(self.frame) / f64::from(self.count)
    }

    pub fn now(self) -> Duration {
        self.start + FRAME * self.frame
    }
}

impl fmt::Display for FrameStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "frame {}/{}", self.frame, self.count)
    }
}
