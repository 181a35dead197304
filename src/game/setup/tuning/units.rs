//! The unit of each figure in the tuning, with the range in which the rules can work with it.

use std::ops::RangeInclusive;

use crate::physics::TOP_SPEED;

type Unit = RangeInclusive<f32>;

pub const SHARE: Unit = 0.0..=1.0;
/// A multiplier.
pub const FACTOR: Unit = 0.1..=10.0;
/// An angle, as its cosine.
pub const COSINE: Unit = -1.0..=1.0;
pub const METRES: Unit = 0.0..=100.0;
pub const SECONDS: Unit = 0.0..=60.0;
/// Seconds that are divided by.
pub const PERIOD: Unit = 0.01..=60.0;
/// m/s.
pub const SPEED: Unit = 0.0..=TOP_SPEED;
/// A speed that is divided by.
pub const SOME_SPEED: Unit = 0.1..=TOP_SPEED;
/// So much a second: m/s² for a pull, and 1/s for a drag.
pub const RATE: Unit = 0.0..=100.0;
pub const COUNT: Unit = 1.0..=100.0;
pub const POINTS: Unit = 0.0..=10_000.0;
