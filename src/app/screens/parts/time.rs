//! Times as a clock shows them.

use std::fmt::{self, Display};

/// What a time that is really a whole number of steps may exceed it by in an `f32`, in steps.
const ROUNDING: f32 = 0.02;

/// Seconds shown as minutes and seconds. They round up, as medals do, so a time that is shown as
/// meeting a target has met it.
pub enum Time {
    Whole(f32),
    Tenths(f32),
    Hundredths(f32),
}

impl Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (seconds, digits) = match *self {
            Self::Whole(seconds) => (seconds.ceil(), 0),
            Self::Tenths(seconds) => (seconds, 1),
            Self::Hundredths(seconds) => (seconds, 2),
        };
        let per_second = 10_u32.pow(digits as u32);
        let steps = (seconds * per_second as f32 - ROUNDING).ceil() as u32;
        let (whole, part) = (steps / per_second, steps % per_second);
        write!(f, "{}:{:02}", whole / 60, whole % 60)?;
        if digits > 0 {
            write!(f, ".{part:0digits$}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::physics::{TICK, TICK_RATE};

    #[test]
    fn a_time_is_shown_as_a_whole_second_only_up_to_that_second() {
        for whole in 1..600 {
            let shown = |ticks: u32| Time::Tenths(ticks as f32 * TICK).to_string();
            let clock = format!("{}:{:02}", whole / 60, whole % 60);
            assert_eq!(shown(whole * TICK_RATE), format!("{clock}.0"));
            assert_eq!(shown(whole * TICK_RATE + 1), format!("{clock}.1"));
        }
    }
}
