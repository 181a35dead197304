//! Which of the display's refreshes get a frame, and how much time each frame stands for.
//!
//! Time is counted between refreshes, never between wake-ups, so a late wake-up moves nothing.

use std::time::Duration;

use web_time::Instant;

use super::lifecycle::Presence;
use crate::app::{Interval, Pace};

/// The display's period until it is known.
pub const USUAL_PERIOD: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// A period outside these bounds is no real display's.
const SHORTEST_PERIOD: Duration = Duration::from_millis(2);
const LONGEST_PERIOD: Duration = Duration::from_millis(100);
/// The most frames a second that a display is asked for. The simulation ticks no faster.
#[cfg(not(browser))]
const FASTEST_RATE: f32 = 120.0;
/// The longest that a change waits to be shown on a slow screen: one frame of the battery saver.
const RESPONSE: Duration = Duration::from_nanos(1_000_000_000 / 30);
/// How long a frame that is due waits for a display that has stopped reporting.
const PATIENCE: Duration = Duration::from_millis(50);
/// The part of a refresh from which a pace is rounded to the slower rate. It is under a half so
/// that 60 frames a second, asked for to spare the device, become 45 at 90 Hz rather than 90.
const ROUNDS_UP_FROM: f64 = 0.45;

/// The display has begun to show a picture.
#[derive(Clone, Copy, Debug)]
pub struct Refresh {
    pub at: Instant,
    /// The time until the next.
    pub period: Duration,
}

pub struct Pacer {
    period: Duration,
    /// Zero where no refreshes are reported, so that the clock stands in for them.
    patience: Duration,
    /// The latest refresh, until it is given a frame or passed over.
    fresh: Option<Instant>,
    run: Run,
    /// Something has happened that no frame has shown yet.
    stale: bool,
}

#[derive(Clone, Copy)]
enum Run {
    Resting,
    /// The first frame after a rest is due from this time.
    Starting(Instant),
    Going {
        /// The refresh of the last frame.
        drawn: Instant,
        /// How long after that a refresh was last passed over on purpose.
        idled: Duration,
    },
}

/// The refreshes a second to ask of the display, for as long as frames are due.
#[cfg(not(browser))]
pub fn rate_for(pace: Pace) -> f32 {
    let interval = match pace {
        Pace::Still => USUAL_PERIOD,
        Pace::Every(interval) => interval.min(RESPONSE),
        Pace::Display => return FASTEST_RATE,
    };
    interval.as_secs_f32().recip().round().min(FASTEST_RATE)
}

impl Pacer {
    pub fn new(hears_refreshes: bool) -> Self {
        Self {
            period: USUAL_PERIOD,
            patience: PATIENCE * u32::from(hears_refreshes),
            fresh: None,
            run: Run::Resting,
            stale: false,
        }
    }

    /// Asks for a frame, however still the screen.
    pub fn invalidate(&mut self) {
        self.stale = true;
    }

    pub fn set_period(&mut self, period: Duration) {
        if (SHORTEST_PERIOD..=LONGEST_PERIOD).contains(&period) {
            self.period = period;
        }
    }

    pub fn hear(&mut self, refresh: Refresh) {
        self.set_period(refresh.period);
        self.fresh = Some(refresh.at);
    }

    /// When the next frame is due, unless a refresh brings it sooner, or `None` to rest until
    /// something happens.
    pub fn due(&mut self, presence: Presence, pace: Pace, now: Instant) -> Option<Instant> {
        if presence == Presence::Hidden || (pace == Pace::Still && !self.stale) {
            (self.run, self.fresh) = (Run::Resting, None);
            return None;
        }
        let due = match self.run {
            Run::Resting => {
                self.run = Run::Starting(now);
                now
            }
            Run::Starting(from) => from,
            Run::Going { drawn, .. } => drawn + self.interval(pace),
        };
        // A display's clock wanders a little, so a refresh may come just before its time.
        let early = self.fresh.take_if(|at| *at + self.period / 4 < due);
        if let (Some(at), Run::Going { drawn, idled }) = (early, &mut self.run) {
            *idled = at.saturating_duration_since(*drawn);
        }
        Some(self.fresh.map_or(due + self.patience, |_| now))
    }

    /// Begins the frame that is due. A rest is no part of its interval: a finger that ends one has
    /// only just gone down.
    pub fn begin(&mut self, pace: Pace, now: Instant) -> Interval {
        let (interval, heard) = (self.interval(pace), self.fresh.take());
        let (at, actual, intended) = match self.run {
            Run::Going { drawn, idled } => {
                let periods = (now - drawn).as_nanos() / self.period.as_nanos();
                let at = heard.unwrap_or(drawn + self.period * periods as u32);
                // The pace may have quickened since refreshes were passed over for a slower one.
                (at, at - drawn, interval.max(idled + self.period))
            }
            Run::Resting | Run::Starting(_) => (heard.unwrap_or(now), interval, interval),
        };
        self.stale = false;
        self.run = Run::Going {
            drawn: at,
            idled: Duration::ZERO,
        };
        Interval {
            actual: actual.as_secs_f32(),
            intended: intended.as_secs_f32(),
        }
    }

    /// The frame that was due could not be shown, and is to be tried again a refresh later.
    pub fn skip(&mut self, now: Instant) {
        (self.run, self.fresh) = (Run::Starting(now + self.period), None);
        self.stale = true;
    }

    /// The whole number of refreshes that comes nearest to a pace.
    fn interval(&self, pace: Pace) -> Duration {
        let wanted = match pace {
            Pace::Every(interval) if self.stale => interval.min(RESPONSE),
            Pace::Every(interval) => interval,
            Pace::Still | Pace::Display => Duration::ZERO,
        };
        let refreshes = wanted.div_duration_f64(self.period) + 1.0 - ROUNDS_UP_FROM;
        self.period * (refreshes as u32).max(1)
    }
}
