//! Asks less of the device when frames run late.
//!
//! It only ever steps down, so it cannot oscillate. It starts afresh when the crowd that forced it
//! down has at least halved.

use crate::render::Quality;

/// Frames that are judged together.
const WINDOW: u32 = 90;
/// Seconds beyond which a frame missed 60 Hz, and within which it belongs to a faster rate.
const LATE: f32 = 1.0 / 48.0;
const QUICK: f32 = 1.0 / 75.0;
/// Seconds beyond which a gap is an interruption and says nothing about the load.
const INTERRUPTION: f32 = 0.5;
/// Frames of a window that may be out of step without anything changing.
const TOLERATED: u32 = WINDOW / 5;

impl Default for Governor{fn default()->Self{Self{quality:Quality::Full,capped:false,cars:0,frames:0,late:0,quick:0}}}
pub struct Governor {
    quality: Quality,
    /// Whether to hold 60 Hz, because a faster display's rate was being met only by fits.
    capped: bool,
    cars: usize,
    frames: u32,
    late: u32,
    quick: u32,
}

impl Governor {
    pub fn quality(&self) -> Quality {
        self.quality
    }

    pub fn is_capped(&self) -> bool {
        self.capped
    }

    /// Takes in the seconds between two frames of a match with this many cars.
    pub fn observe(&mut self, seconds: f32, cars: usize) {
        if cars * 2 <= self.cars {
            *self = Self::default();
        }
        if seconds > INTERRUPTION {
            return;
        }
        self.frames += 1;
        self.late += u32::from(seconds > LATE);
        self.quick += u32::from(seconds < QUICK);
        if self.frames < WINDOW {
            return;
        }
        let late = self.late > TOLERATED;
        if late || (TOLERATED..WINDOW - TOLERATED).contains(&self.quick) {
            (self.capped, self.cars) = (true, cars);
        }
        if late {
            self.quality = match self.quality {
                Quality::Full => Quality::Reduced,
                Quality::Reduced | Quality::Lowest => Quality::Lowest,
            };
        }
        (self.frames, self.late, self.quick) = (0, 0, 0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quality_settles_at_the_best_level_that_keeps_up_and_stays_there() {
        let mut governor = Governor::default();
        let mut changes = 0;
        for _ in 0..10_000 {
            let before = governor.quality();
            governor.observe(
                if before == Quality::Full {
                    0.03
                } else {
                    0.0167
                },
                1000,
            );
            changes += u32::from(governor.quality() != before);
        }
        assert_eq!((governor.quality(), changes), (Quality::Reduced, 1));
        governor.observe(0.0167, 8);
        assert_eq!(governor.quality(), Quality::Full);
    }

    #[test]
    fn a_rare_hitch_changes_nothing_but_a_ragged_120_hz_becomes_a_steady_60() {
        let mut governor = Governor::default();
        for frame in 0..1000 {
            governor.observe(if frame % 30 == 0 { 0.1 } else { 0.0083 }, 8);
        }
        assert!(!governor.is_capped());
        for frame in 0..1000 {
            governor.observe([0.0083, 0.0167][frame % 2], 8);
        }
        assert_eq!(
            (governor.quality(), governor.is_capped()),
            (Quality::Full, true)
        );
    }
}
