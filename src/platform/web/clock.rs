//! Turns the times of the page's animation frames, in milliseconds, into a display's refreshes.

use std::time::Duration;

use web_time::Instant;

use crate::platform::pacing::{Refresh, USUAL_PERIOD};
use crate::platform::refresh_meter::RefreshMeter;

pub struct Clock {
    /// Stands for the page's time zero.
    origin: Instant,
    meter: RefreshMeter,
    /// The longest that the display's period can be. Longer gaps are the GPU's doing.
    longest_period: Duration,
}

impl Clock {
    pub fn new() -> Self {
        Self {
            origin: Instant::now(),
            meter: RefreshMeter::new(),
            longest_period: USUAL_PERIOD,
        }
    }

    pub fn set_idle_period(&mut self, period: f64) {
        self.longest_period = milliseconds(period).clamp(USUAL_PERIOD, 2 * USUAL_PERIOD);
    }

    pub fn instant(&self, time: f64) -> Instant {
        self.origin + milliseconds(time)
    }

    pub fn refresh(&mut self, time: f64) -> Refresh {
        let gap = self.meter.measure(milliseconds(time));
        Refresh {
            at: self.instant(time),
            period: gap.min(self.longest_period),
        }
    }

    /// No frames will be asked for, for a while.
    pub fn pause(&mut self) {
        self.meter.pause();
    }
}

fn milliseconds(time: f64) -> Duration {
    Duration::try_from_secs_f64(time / 1000.0).unwrap_or_default()
}
