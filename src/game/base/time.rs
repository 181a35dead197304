//! The rules count time in whole ticks, which add up exactly.

use crate::physics::{TICK, TICK_RATE};

/// The number of ticks nearest to `seconds`.
pub const fn ticks(seconds: f32) -> u32 {
    (seconds * TICK_RATE as f32 + 0.5) as u32
}

/// The length of `ticks` in seconds.
pub const fn seconds(ticks: u32) -> f32 {
    ticks as f32 * TICK
}
