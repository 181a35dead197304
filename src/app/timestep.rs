//! Turns the time that frames take into ticks of one length.
//!
//! Real time is cut into beats as long as a tick. A beat usually runs a tick; hit-stop and slow
//! motion let beats go by without one. So they change when ticks run, never what a tick does, and
//! they last equally long at any frame rate.

use crate::physics::{TICK, TICK_RATE};

/// Seconds of one frame beyond which time is dropped, so that a stall never snowballs.
pub const LONGEST_FRAME: f64 = 0.125;
/// Beats that rounding may fall short by, so that 144 frames of 1/144 s make exactly 120.
const ROUNDING: f64 = 1e-4;
/// Beats to a tick in slow motion.
const SLOW_BEATS: u32 = 4;

#[derive(Default)]
pub struct Timestep {
    /// Beats that have passed and are not yet dealt with.
    owed: f64,
    /// Beats of hit-stop and of slow motion still to come.
    stopped: u32,
    slowed: u32,
    /// Whether slow motion lasts until further notice.
    held: bool,
}

impl Timestep {
    pub fn pass(&mut self, seconds: f64) {
        self.owed += seconds * f64::from(TICK_RATE);
    }

    /// Spends owed beats until one runs a tick, and says whether one did.
    pub fn next_tick(&mut self) -> bool {
        while self.owed >= 1.0 - ROUNDING {
            self.owed -= 1.0;
            if self.stopped > 0 {
                self.stopped -= 1;
                continue;
            }
            self.slowed = self.slowed.saturating_sub(1);
            if self.slowed.is_multiple_of(SLOW_BEATS) {
                self.hold_slow(self.held);
                return true;
            }
        }
        false
    }

    /// How far the picture lies from the last tick but one towards the last.
    pub fn blend(&self) -> f32 {
        let part = self.owed.clamp(0.0, 1.0) as f32;
        let waited = self.slowed.next_multiple_of(SLOW_BEATS) - self.slowed;
        match (self.stopped, self.slowed) {
            (1.., _) => 0.0,
            (0, 0) => part,
            (0, _) => (waited as f32 + part) / SLOW_BEATS as f32,
        }
    }

    /// How fast effects should run beside real time.
    pub fn rate(&self) -> f32 {
        match self.stopped + self.slowed {
            0 => 1.0,
            _ => 1.0 / SLOW_BEATS as f32,
        }
    }

    pub fn stop_for(&mut self, seconds: f32) {
        self.stopped = self.stopped.max((seconds / TICK) as u32);
    }

    pub fn hold_slow(&mut self, held: bool) {
        self.held = held;
        if held && self.slowed == 0 {
            self.slowed = SLOW_BEATS;
        }
    }

    pub fn slow_for(&mut self, seconds: f32) {
        self.slowed = ((seconds / TICK) as u32).next_multiple_of(SLOW_BEATS);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks_in_a_second(mut timestep: Timestep, rate: u32) -> u32 {
        let mut ticks = 0;
        let mut shown = 0.0;
        for _ in 0..rate {
            timestep.pass(1.0 / f64::from(rate));
            while timestep.next_tick() {
                ticks += 1;
            }
            let now = ticks as f32 + timestep.blend();
            assert!(now >= shown, "the picture ran backwards");
            shown = now;
        }
        ticks
    }

    #[test]
    fn hit_stop_and_slow_motion_cost_the_same_ticks_at_any_frame_rate() {
        for rate in [30, 60, 90, 120, 144] {
            assert_eq!(ticks_in_a_second(Timestep::default(), rate), 120);
            let mut timestep = Timestep::default();
            timestep.stop_for(0.051);
            timestep.slow_for(0.501);
            assert_eq!(ticks_in_a_second(timestep, rate), 120 - 6 - 45);
            let mut timestep = Timestep::default();
            timestep.hold_slow(true);
            assert_eq!(ticks_in_a_second(timestep, rate), 30);
        }
    }
}
