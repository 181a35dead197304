//! Keeps true time through ragged frames, by leaving what one frame cannot run to the next.

use crate::app::LONGEST_FRAME;

/// Seconds beyond which a stall is not made up.
const MOST: f64 = 2.0 * LONGEST_FRAME;

#[derive(Default)]
pub struct Arrears(f64);

impl Arrears {
    /// The seconds to run in a frame that came `elapsed` seconds after the last.
    pub fn settle(&mut self, elapsed: f64) -> f64 {
        let owed = self.0 + elapsed;
        let paid = owed.min(LONGEST_FRAME);
        self.0 = if elapsed > LONGEST_FRAME + MOST {
            0.0
        } else {
            (owed - paid).min(MOST)
        };
        paid
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(frames: &[f64]) -> f64 {
        let mut arrears = Arrears::default();
        frames.iter().map(|&it| arrears.settle(it)).sum()
    }

    #[test]
    fn ten_ragged_frames_a_second_lose_no_time_but_a_stall_is_dropped() {
        let ragged = [0.2, 0.05, 0.05, 0.25, 0.15, 0.05, 0.1, 0.05, 0.05, 0.05];
        assert!((run(&ragged) - 1.0).abs() < 1e-9);
        assert_eq!(run(&[3.0, 0.0625]), LONGEST_FRAME + 0.0625);
    }
}
