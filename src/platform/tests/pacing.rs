//! Which refreshes get frames, and what each frame is told.

use std::time::Duration;

use super::{ALL_REPORTS, Drawn, MILLISECOND, Reports, Rig, SECOND, STAMP_ERROR};
use crate::app::{Input, Pace};
use crate::platform::lifecycle::Presence;
use crate::platform::pacing::rate_for;

const STEADY: Pace = Pace::Every(Duration::from_nanos(1_000_000_000 / 60));
const SAVER: Pace = Pace::Every(Duration::from_nanos(1_000_000_000 / 30));
/// Long enough for a new rate to be measured.
const SETTLING: Duration = Duration::from_millis(100);

/// The refreshes from each frame to the next.
fn gaps(frames: &[Drawn]) -> Vec<u32> {
    let pairs = frames.windows(2);
    pairs.map(|it| it[1].refresh - it[0].refresh).collect()
}

/// Seconds as refreshes, of which they must be a whole number.
#[track_caller]
fn refreshes(seconds: f32, hertz: u32) -> u32 {
    let count = (seconds * hertz as f32).round();
    let error = (seconds - count / hertz as f32).abs();
    assert!(error <= count * STAMP_ERROR.as_secs_f32(), "{seconds}");
    count as u32
}

fn is_late(frame: &Drawn) -> bool {
    frame.interval.actual > 1.1 * frame.interval.intended
}

/// Runs for two seconds, in which every frame must come `stride` refreshes after the last.
#[track_caller]
fn assert_even(rig: &mut Rig<Pace>, hertz: u32, stride: u32) {
    let case = format!("{:?} at {hertz} Hz, {:?}", rig.device.game, rig.reports);
    rig.run(SETTLING);
    let frames = rig.run(2 * SECOND);
    assert!(
        frames.len().abs_diff((2 * hertz / stride) as usize) <= 1,
        "{case}"
    );
    assert_eq!(gaps(&frames), vec![stride; frames.len() - 1], "{case}");
    for Drawn { interval, .. } in frames {
        let told = [interval.actual, interval.intended].map(|it| refreshes(it, hertz));
        assert_eq!(told, [stride; 2], "{case}");
    }
}

/// Has input come every few milliseconds, as it does from a dragging finger.
fn drag(rig: &mut Rig<Pace>, time: Duration) {
    let (start, step) = (rig.device.now, 7 * MILLISECOND);
    let moves = 0..time.div_duration_f64(step) as u32;
    (rig.inputs).extend(moves.map(|index| (start + step * index, Input::Back)));
}

#[test]
fn every_pace_is_even_on_every_display_through_late_wake_ups_and_a_dragging_finger() {
    for (hertz, strides) in [
        (60, [1, 1, 2]),
        (75, [1, 1, 3]),
        (90, [1, 2, 3]),
        (120, [1, 2, 4]),
        (144, [1, 2, 5]),
    ] {
        for (pace, stride) in [Pace::Display, STEADY, SAVER].into_iter().zip(strides) {
            for reports in ALL_REPORTS {
                let mut rig = Rig::new(pace, hertz, reports);
                rig.device.work = 3 * MILLISECOND;
                assert_even(&mut rig, hertz, stride);
                drag(&mut rig, 3 * SECOND);
                assert_even(&mut rig, hertz, stride);
            }
        }
    }
}

#[test]
fn frames_are_even_again_within_a_tenth_of_a_second_of_a_change_of_rate() {
    for reports in [Reports::Periods, Reports::Times] {
        for (pace, strides) in [
            (Pace::Display, [1, 1, 1, 1, 1, 1]),
            (STEADY, [2, 1, 2, 2, 1, 2]),
            (SAVER, [4, 2, 3, 4, 1, 4]),
        ] {
            let mut rig = Rig::new(pace, 60, reports);
            for (hertz, stride) in [120, 60, 90, 120, 30, 120].into_iter().zip(strides) {
                rig.period = SECOND / hertz;
                assert_even(&mut rig, hertz, stride);
            }
        }
    }
}

#[test]
fn slow_frames_are_reported_as_late_and_not_as_a_slow_display() {
    for reports in ALL_REPORTS {
        let mut rig = Rig::new(Pace::Display, 120, reports);
        rig.device.work = 20 * MILLISECOND;
        rig.run(SETTLING);
        let frames = rig.run(SECOND);
        assert_eq!(frames.len(), 50, "{reports:?}");
        let mut played = 0;
        for Drawn { interval, .. } in &frames {
            assert_eq!(refreshes(interval.intended, 120), 1);
            played += refreshes(interval.actual, 120);
        }
        assert!(frames.iter().all(is_late) && played.abs_diff(120) <= 1);
    }
}

#[test]
fn a_quicker_pace_does_not_make_the_frame_that_begins_it_late() {
    for reports in [Reports::Periods, Reports::Times] {
        let mut rig = Rig::new(SAVER, 120, reports);
        rig.run(SETTLING);
        for wait in 40..80 {
            rig.device.game = SAVER;
            rig.run(wait * MILLISECOND);
            rig.device.game = Pace::Display;
            assert!(!rig.run(SETTLING).iter().any(is_late), "{wait}");
        }
    }
}

#[test]
fn a_hidden_game_neither_draws_nor_listens() {
    let mut rig = Rig::new(Pace::Display, 60, Reports::Times);
    rig.presence = Presence::Hidden;
    rig.frames.pacer.invalidate();
    assert_eq!((rig.run(SECOND).len(), rig.turns), (0, 1));
}

#[test]
fn a_still_screen_shows_a_change_at_the_next_refresh_and_then_rests() {
    for hertz in [60, 90, 120] {
        for presence in [Presence::Active, Presence::Unfocused] {
            for reports in ALL_REPORTS {
                let mut rig = Rig::new(Pace::Still, hertz, reports);
                rig.presence = presence;
                assert!(rig.run(SECOND).is_empty());
                rig.frames.pacer.invalidate();
                let frames = rig.run(SECOND);
                assert!(matches!(frames[..], [Drawn { refresh, .. }] if refresh <= hertz + 1));
                assert!(rig.turns <= 4 && !rig.is_listening, "{}", rig.turns);
            }
        }
    }
}

#[test]
fn a_slow_screen_answers_a_finger_promptly() {
    let mut rig = Rig::new(Pace::Every(SECOND / 2), 60, Reports::Periods);
    assert_even(&mut rig, 60, 30);
    drag(&mut rig, 3 * SECOND);
    assert_even(&mut rig, 60, 2);
}

#[test]
fn time_spent_hidden_at_rest_or_without_a_surface_is_neither_played_nor_late() {
    for reports in ALL_REPORTS {
        for (presence, pace, has_surface) in [
            (Presence::Hidden, Pace::Display, true),
            (Presence::Active, Pace::Still, true),
            (Presence::Active, Pace::Display, false),
        ] {
            let mut rig = Rig::new(Pace::Display, 90, reports);
            rig.run(SECOND);
            (rig.presence, rig.device.game) = (presence, pace);
            rig.device.has_surface = has_surface;
            assert!(rig.run(SECOND).is_empty());
            (rig.presence, rig.device.game) = (Presence::Active, Pace::Display);
            rig.device.has_surface = true;
            let frames = rig.run(SECOND);
            assert_eq!(refreshes(frames[0].interval.actual, 90), 1);
            assert!(!frames.iter().any(is_late));
        }
    }
}

#[test]
fn a_frame_that_finds_no_surface_is_tried_again_without_spinning() {
    for reports in ALL_REPORTS {
        let mut rig = Rig::new(Pace::Still, 60, reports);
        rig.device.has_surface = false;
        rig.frames.pacer.invalidate();
        rig.run(SECOND);
        assert!((30..=62).contains(&rig.turns), "{}", rig.turns);
        rig.device.has_surface = true;
        assert_eq!(rig.run(SECOND).len(), 1);
    }
}

#[test]
fn a_display_that_stops_reporting_slows_the_game_but_does_not_freeze_it() {
    let mut rig = Rig::new(Pace::Display, 60, Reports::Periods);
    rig.run(SECOND);
    rig.reports = Reports::Nothing;
    assert!(rig.run(SECOND).len() >= 14);
    rig.reports = Reports::Periods;
    assert_even(&mut rig, 60, 1);
}

#[test]
fn the_display_is_asked_for_120_hz_only_when_every_refresh_is_wanted() {
    let paces = [
        Pace::Display,
        STEADY,
        SAVER,
        Pace::Every(SECOND),
        Pace::Still,
    ];
    assert_eq!(paces.map(rate_for), [120.0, 60.0, 30.0, 30.0, 60.0]);
}
