//! Figures for the performance readout, averaged so that they can be read.

use crate::render::FrameStats;

/// Seconds for which a reading stands.
const PERIOD: f32 = 0.5;

#[derive(Clone, Copy, Default)]
pub struct Readout {
    pub stats: FrameStats,
    /// The mean time between frames.
    pub milliseconds: f32,
    seconds: f32,
    frames: u32,
}

impl Readout {
    pub fn observe(&mut self, stats: FrameStats, seconds: f32) {
        // A longer gap is a still screen waiting for a touch.
        if seconds < PERIOD {
            self.seconds += seconds;
            self.frames += 1;
        }
        if self.seconds >= PERIOD {
            *self = Self {
                stats,
                milliseconds: 1000.0 * self.seconds / self.frames as f32,
                ..Self::default()
            };
        }
    }
}
