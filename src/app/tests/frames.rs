//! Time, pacing and the cost of a frame.

use super::*;
use crate::app::{Interval, Pace, Request};
use crate::audio::Cue;
use crate::game::Command;
use crate::render::{FrameStats, Level};

#[test]
fn the_same_commands_reach_the_same_hash_at_any_frame_rate() {
    let mut app = launch();
    for mode in [ModeId::Classic, ModeId::Knockout] {
        let ends = [30, 60, 120, 144].map(|rate| {
            app.start_mode(mode);
            for command in [
                Command::Select(1),
                Command::Dash,
                Command::Fast,
                Command::Select(2),
            ] {
                app.model.drive(command);
                (0..rate).for_each(|_| app.advance(1.0 / f64::from(rate)));
            }
            (app.game().tick(), app.game().hash())
        });
        assert!(
            ends.iter().all(|&end| end == ends[0] && end.0 > 400),
            "{ends:?}"
        );
    }
}

#[test]
fn a_jump_in_time_runs_a_few_ticks_at_most() {
    let mut app = launch();
    app.start_mode(ModeId::Classic);
    for elapsed in [f64::NAN, -5.0, 3600.0] {
        app.advance(elapsed);
    }
    assert_eq!(app.game().tick(), 15);
}

#[test]
fn a_still_screen_stops_asking_for_frames_until_it_is_touched() {
    let mut app = launch();
    app.press("classic");
    assert_eq!(app.pace(), Pace::Display);
    app.press("pause");
    app.wait(2.5);
    assert_eq!(app.pace(), Pace::Still);
    let picture = app.ui.canvas().vertices.clone();
    app.wait(1.0);
    assert!(app.ui.canvas().vertices == picture);
    app.finger_on(0, Phase::Down, "resume");
    assert_ne!(app.pace(), Pace::Still);
    app.handle(Input::Suspend);
    assert_eq!((app.pace(), app.fingers_down()), (Pace::Still, 0));
}

#[test]
fn a_hit_is_heard_and_is_felt_unless_haptics_are_off() {
    let mut app = launch();
    for wanted in [true, false] {
        app.start_mode(ModeId::Classic);
        let (mut heard, mut felt) = (false, false);
        for _ in 0..600 {
            app.advance(FRAME);
            heard |=
                std::iter::from_fn(|| app.next_cue()).any(|cue| matches!(cue, Cue::Impact { .. }));
            felt |= matches!(app.next_request(), Some(Request::Haptic { .. }));
        }
        assert_eq!((heard, felt), (true, wanted));
        app.press("pause settings haptics");
    }
}

#[test]
fn a_steady_frame_allocates_nothing() {
    let mut app = launch();
    app.press("settings readout back");
    let measure = |app: &mut App| {
        app.wait(2.0);
        let counted = allocation_counter::measure(|| {
            for frame in 0..400 {
                if frame % 40 == 0 {
                    app.tap(vec2(300.0 + frame as f32, 1200.0));
                }
                app.advance(FRAME);
                while app.next_cue().is_some() || app.next_request().is_some() {}
            }
        });
        let place = (app.screen_name(), app.game().setup().mode);
        assert_eq!(counted.count_total, 0, "{place:?}");
    };
    measure(&mut app);
    for mode in ModeId::ALL {
        app.start_mode(mode);
        measure(&mut app);
    }
    app.start_event(career::events().next().unwrap(), 0)
        .unwrap();
    measure(&mut app);
    let crowd = Setup {
        cars: 1000,
        ..Setup::builtin(ModeId::Classic, "rink", 0).unwrap()
    };
    app.start(crowd).unwrap();
    measure(&mut app);
}

#[test]
fn a_level_that_was_found_or_chosen_is_there_at_the_next_launch() {
    let folder = tempfile::tempdir().unwrap();
    let launch = || {
        let mut app = launch_in(Some(folder.path()));
        let promised = app.level_on_any_gpu()("Mali-G78");
        app.meet_gpu("Mali-G78");
        assert_eq!(app.level(), promised);
        app
    };
    let mut app = launch();
    let slow = Interval {
        actual: 2.0 / 60.0,
        intended: 1.0 / 60.0,
    };
    let struggle = |app: &mut App| (0..60).for_each(|_| app.report(FrameStats::default(), slow));
    struggle(&mut app);
    assert_eq!(app.level(), Level::BEST, "the menus are not judged");
    app.press("classic");
    struggle(&mut app);
    let found = app.level();
    assert!(found < Level::BEST && app.pace() != Pace::Display);
    app.handle(Input::Suspend);

    let mut app = launch();
    assert_eq!(app.frame().level, found);
    app.press("settings next-graphics");
    app.handle(Input::FocusLost);
    assert_eq!([app.level(), launch().level()], [Level::PLAIN; 2]);
    app.press("previous-graphics");
    assert_eq!(app.level(), found);
}
