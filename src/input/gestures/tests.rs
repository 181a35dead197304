use glam::{Vec3, vec2};

use super::*;
use crate::input::Phase::{Cancel, Down, Move, Up};

const FLOOR: Pick = Pick::Floor(Vec3::X);

/// A screen measured in dp, on which everything is `under`.
struct Screen {
    gestures: Gestures,
    scale: f32,
    under: Pick,
}

impl Screen {
    fn touch(&mut self, id: u64, phase: Phase, x: f32, y: f32) -> Option<Gesture> {
        let position = vec2(x, y) * self.scale;
        let touch = Touch {
            id,
            phase,
            position,
        };
        self.gestures.touch(touch, self.scale, |_| self.under)
    }

    /// The places steered towards over some frames at 60 Hz.
    fn wait(&mut self, frames: u32) -> Vec<Vec2> {
        let orders = (0..frames).filter_map(|_| self.gestures.advance(1.0 / 60.0));
        orders.map(|pixel| pixel / self.scale).collect()
    }
}

/// Screens of several densities, with finger 1 just landed at the origin.
fn touched_screens(under: Pick) -> [Screen; 3] {
    [1.0, 2.75, 4.0].map(|scale| {
        let mut screen = Screen {
            gestures: Gestures::default(),
            scale,
            under,
        };
        let landed = screen.touch(1, Down, 0.0, 0.0);
        assert_eq!(landed, Some(Gesture::Touched(Vec2::ZERO)));
        screen
    })
}

#[test]
fn a_short_touch_that_is_no_swipe_taps_what_was_there_at_touch_down_however_it_slid() {
    for (x, y) in [(0.0, 0.0), (16.0, 0.0), (-47.9, 0.0), (10.0, 40.0)] {
        for mut screen in touched_screens(FLOOR) {
            screen.under = Pick::Car(2);
            assert_eq!(screen.wait(4), []);
            assert_eq!(screen.touch(1, Up, x, y), Some(Gesture::Tap(FLOOR)));
        }
    }
}

#[test]
fn a_sideways_stroke_of_48_dp_that_lifts_within_400_ms_swipes_and_never_steers() {
    for (sign, swipe) in [(-1.0, Swipe::Next), (1.0, Swipe::Previous)] {
        for mut screen in touched_screens(FLOOR) {
            assert_eq!(screen.wait(6), []);
            assert_eq!(screen.touch(1, Move, sign * 48.1, 0.0), None);
            assert_eq!(screen.wait(18), []);
            assert_eq!(
                screen.touch(1, Up, sign * 48.1, 0.0),
                Some(Gesture::Swipe(swipe))
            );
            assert_eq!(screen.wait(60), []);
        }
    }
}

#[test]
fn a_sideways_stroke_that_stays_down_steers_and_never_swipes() {
    for mut screen in touched_screens(FLOOR) {
        screen.touch(1, Move, 150.0, 0.0);
        assert_eq!(screen.wait(25), [vec2(150.0, 0.0)]);
        let dropped = Gesture::Dropped(vec2(160.0, 0.0) * screen.scale);
        assert_eq!(screen.touch(1, Up, 160.0, 0.0), Some(dropped));
    }
}

#[test]
fn a_mostly_vertical_drag_steers_at_once_and_ends_where_it_lifts() {
    for mut screen in touched_screens(FLOOR) {
        screen.touch(1, Move, 10.0, 30.0);
        assert_eq!(screen.wait(1), [vec2(10.0, 30.0)]);
        let dropped = Gesture::Dropped(vec2(90.0, 70.0) * screen.scale);
        assert_eq!(screen.touch(1, Up, 90.0, 70.0), Some(dropped));
    }
}

#[test]
fn a_finger_held_still_for_200_ms_steers_and_never_swipes() {
    for mut screen in touched_screens(FLOOR) {
        assert_eq!(screen.wait(13), [Vec2::ZERO]);
        assert_eq!(screen.touch(1, Move, -200.0, 0.0), None);
        assert_eq!(screen.wait(6), [vec2(-200.0, 0.0); 3]);
        let dropped = Gesture::Dropped(vec2(-200.0, 0.0) * screen.scale);
        assert_eq!(screen.touch(1, Up, -200.0, 0.0), Some(dropped));
        assert_eq!(screen.wait(60), []);
    }
}

#[test]
fn a_long_press_selects_a_car_but_does_not_return_to_an_old_floor_point() {
    let car = Pick::Car(2);
    for (under, frames, taps) in [(FLOOR, 20, true), (FLOOR, 60, false), (car, 60, true)] {
        for mut screen in touched_screens(under) {
            screen.wait(frames);
            let released = screen.touch(1, Up, 0.0, 0.0);
            assert_eq!(released, taps.then_some(Gesture::Tap(under)));
        }
    }
}

#[test]
fn the_newest_held_finger_steers_and_the_older_takes_over_when_it_lifts() {
    for mut screen in touched_screens(FLOOR) {
        screen.touch(u64::MAX, Down, 8.0, 8.0);
        assert_eq!(screen.wait(30).last(), Some(&vec2(8.0, 8.0)));
        screen.touch(u64::MAX, Cancel, 8.0, 8.0);
        assert_eq!(screen.wait(4).last(), Some(&Vec2::ZERO));
    }
}

#[test]
fn cancelled_cleared_and_unknown_fingers_do_nothing() {
    for mut screen in touched_screens(FLOOR) {
        assert_eq!(screen.touch(7, Up, 0.0, 0.0), None);
        assert_eq!(screen.touch(1, Cancel, 0.0, 0.0), None);
        assert_eq!(screen.touch(1, Up, 0.0, 0.0), None);
        screen.touch(2, Down, 0.0, 0.0);
        screen.gestures.clear();
        assert_eq!(screen.wait(30), []);
        assert_eq!(screen.touch(2, Up, 0.0, 0.0), None);
    }
}

#[test]
fn one_late_frame_does_not_turn_a_swipe_into_a_hold() {
    for mut screen in touched_screens(FLOOR) {
        assert_eq!(screen.gestures.advance(0.4), None);
        let swiped = screen.touch(1, Up, -60.0, 0.0);
        assert_eq!(swiped, Some(Gesture::Swipe(Swipe::Next)));
    }
}
