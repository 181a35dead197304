//! Keeps a run of hits from blurring into one long buzz.

use std::time::Duration;

use web_time::Instant;

/// The rest between pulses.
const SPACING: Duration = Duration::from_millis(90);
/// How much stronger than the last a pulse must be to cut that rest short.
const STANDS_OUT: f32 = 0.3;

#[derive(Default)]
pub struct Haptics {
    last: Option<(Instant, f32)>,
}

impl Haptics {
    /// The strength, from 0 to 1, with which to play this pulse, if it should be played.
    pub fn admit(&mut self, strength: f32, now: Instant) -> Option<f32> {
        let strength = (strength > 0.0).then_some(strength.min(1.0))?;
        if self
            .last
            .is_some_and(|(then, last)| now - then < SPACING && strength < last + STANDS_OUT)
        {
            return None;
        }
        self.last = Some((now, strength));
        Some(strength)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hit_on_every_frame_gives_ten_pulses_a_second() {
        let (mut haptics, start) = (Haptics::default(), Instant::now());
        let frames = (0..60).map(|frame| start + Duration::from_secs(1) * frame / 60);
        assert_eq!(frames.filter_map(|now| haptics.admit(0.8, now)).count(), 10);
    }

    #[test]
    fn a_big_hit_is_felt_straight_after_a_small_one() {
        let (mut haptics, now) = (Haptics::default(), Instant::now());
        let felt = [f32::NAN, 0.0, 0.2, 0.3, 7.0, 1.0].map(|strength| haptics.admit(strength, now));
        assert_eq!(felt, [None, None, Some(0.2), None, Some(1.0), None]);
    }
}
