//! When the next frame is drawn, and how much time it stands for.

use std::time::{Duration, Instant};

use super::lifecycle::Presence;
use crate::app::Pace;

/// The least time between frames, for a driver that does not wait for the display.
const SHORTEST: Duration = Duration::from_millis(4);
/// The longest that a change waits to be shown on a slow screen: one frame of the battery saver.
const RESPONSE: Duration = Duration::from_nanos(1_000_000_000 / 30);
/// The time that the first frame after a rest stands for, and the wait after a skipped frame.
const NOMINAL: Duration = Duration::from_nanos(1_000_000_000 / 60);

#[derive(Default)]
pub struct Pacer {
    /// When the last frame began, unless there has been a rest since.
    began: Option<Instant>,
    /// When the last frame was due. Counting from here keeps late wake-ups from adding up.
    was_due: Option<Instant>,
    /// Something has happened that no frame has shown yet.
    stale: bool,
    skipped: bool,
}

impl Pacer {
    /// Asks for a frame, however still the screen.
    pub fn invalidate(&mut self) {
        self.stale = true;
    }

    /// When the next frame is due, or `None` to rest until something happens.
    pub fn due(&mut self, presence: Presence, pace: Pace, now: Instant) -> Option<Instant> {
        let interval = match (presence, pace) {
            (Presence::Hidden, _) => None,
            _ if self.skipped => Some(NOMINAL),
            (_, Pace::Still) => self.stale.then_some(SHORTEST),
            (_, Pace::Every(interval)) if self.stale => Some(interval.min(RESPONSE)),
            (_, Pace::Every(interval)) => Some(interval),
            (_, Pace::Display) => Some(SHORTEST),
        };
        if interval.is_none() {
            (self.began, self.was_due) = (None, None);
        }
        interval.map(|interval| self.was_due.map_or(now, |was_due| was_due + interval))
    }

    /// Begins the frame that was `due`, and returns the seconds that it stands for. A rest does
    /// not count: a finger that ends one has only just gone down.
    pub fn begin(&mut self, due: Instant, now: Instant) -> f64 {
        (self.stale, self.skipped) = (false, false);
        self.was_due = Some(if now - due < SHORTEST { due } else { now });
        let began = self.began.replace(now);
        began.map_or(NOMINAL, |began| now - began).as_secs_f64()
    }

    /// The frame just begun never reached the screen.
    pub fn skip(&mut self) {
        self.skipped = true;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LATENESS: Duration = Duration::from_millis(2);

    /// Runs a second of a loop that always wakes late, and returns the seconds of each frame.
    fn run(
        pacer: &mut Pacer,
        now: &mut Instant,
        presence: Presence,
        pace: Pace,
        busy: bool,
    ) -> Vec<f64> {
        let end = *now + Duration::from_secs(1);
        let mut frames = Vec::new();
        while let Some(due) = pacer
            .due(presence, pace, *now)
            .filter(|due| *due + LATENESS < end)
        {
            *now = due.max(*now) + LATENESS;
            frames.push(pacer.begin(due, *now));
            if busy {
                pacer.invalidate();
            }
        }
        *now = end;
        frames
    }

    fn frames_after_a_change(presence: Presence, pace: Pace, busy: bool) -> usize {
        let mut pacer = Pacer::default();
        pacer.invalidate();
        run(&mut pacer, &mut Instant::now(), presence, pace, busy).len()
    }

    #[test]
    fn a_hidden_game_never_wakes() {
        assert_eq!(
            frames_after_a_change(Presence::Hidden, Pace::Display, true),
            0
        );
    }

    #[test]
    fn a_still_screen_shows_a_change_and_then_rests() {
        assert_eq!(
            frames_after_a_change(Presence::Active, Pace::Still, false),
            1
        );
        assert_eq!(
            frames_after_a_change(Presence::Unfocused, Pace::Still, false),
            1
        );
    }

    #[test]
    fn the_battery_saver_holds_its_rate_through_late_wake_ups_and_a_dragging_finger() {
        for busy in [false, true] {
            assert_eq!(
                frames_after_a_change(Presence::Active, Pace::Every(RESPONSE), busy),
                30
            );
        }
    }

    #[test]
    fn a_slow_screen_answers_a_finger_promptly() {
        let slow = Pace::Every(Duration::from_millis(500));
        assert_eq!(frames_after_a_change(Presence::Active, slow, false), 2);
        assert_eq!(frames_after_a_change(Presence::Active, slow, true), 30);
    }

    #[test]
    fn a_driver_that_never_waits_cannot_make_the_loop_spin() {
        assert_eq!(
            frames_after_a_change(Presence::Active, Pace::Display, false),
            250
        );
    }

    #[test]
    fn time_spent_hidden_or_at_rest_is_not_played() {
        for (presence, pace) in [
            (Presence::Hidden, Pace::Display),
            (Presence::Active, Pace::Still),
        ] {
            let (mut pacer, mut now) = (Pacer::default(), Instant::now());
            run(&mut pacer, &mut now, Presence::Active, Pace::Display, false);
            run(&mut pacer, &mut now, presence, pace, false);
            let frames = run(&mut pacer, &mut now, Presence::Active, Pace::Display, false);
            assert_eq!(frames[0], NOMINAL.as_secs_f64());
        }
    }

    #[test]
    fn a_skipped_frame_is_tried_again_soon_but_not_while_hidden() {
        let (mut pacer, now) = (Pacer::default(), Instant::now());
        pacer.begin(now, now);
        pacer.skip();
        assert_eq!(
            pacer.due(Presence::Active, Pace::Still, now),
            Some(now + NOMINAL)
        );
        assert_eq!(pacer.due(Presence::Hidden, Pace::Still, now), None);
    }
}
