//! Driving by key, and pressing with no finger.

use glam::Vec3;

use super::aiming::at_the_table;
use super::*;
use crate::game::View;
use crate::input::{Key, way_on_screen};

impl App {
    fn set_key(&mut self, code: &str, is_down: bool) {
        let key = Key::of(code).unwrap_or(Key::Other);
        self.handle(Input::Key { key, is_down });
    }

    fn hold(&mut self, codes: &str, seconds: f64) {
        codes.split(' ').for_each(|code| self.set_key(code, true));
        self.wait(seconds);
        codes.split(' ').for_each(|code| self.set_key(code, false));
        self.advance(FRAME);
    }

    fn velocity(&self) -> Vec3 {
        self.game().world().bodies[self.game().car()].velocity
    }

    /// Degrees from a direction on the screen to the way that `way` is drawn.
    fn degrees_off(&self, way: Vec3, wanted: Vec2) -> f32 {
        let drawn = way_on_screen(way, &self.scene().camera(), self.car_in_picture());
        wanted.angle_to(drawn).to_degrees()
    }
}

fn on_the_rink() -> App {
    let mut app = launch();
    let setup = Setup::builtin(ModeId::Classic, "rink", 0).unwrap();
    app.start(Setup { cars: 1, ..setup }).unwrap();
    app
}

#[test]
fn arrows_and_wasd_drive_the_way_that_they_point_on_the_screen() {
    for (codes, way) in [
        ("ArrowLeft", Vec2::NEG_X),
        ("KeyD", Vec2::X),
        ("KeyW ArrowRight", vec2(1.0, -1.0)),
        ("ArrowDown KeyA", vec2(-1.0, 1.0)),
    ] {
        let mut app = on_the_rink();
        app.hold(codes, 0.9);
        let off = app.degrees_off(app.velocity(), way);
        assert!(off.abs() < 10.0, "{codes} is {off}° off");
    }
}

#[test]
fn from_behind_the_car_a_tap_of_an_arrow_is_a_slight_turn_that_way() {
    let mut app = on_the_rink();
    app.cut_to_view(View::Chase);
    app.wait(0.3);
    let before = app.velocity();
    app.hold("ArrowLeft", 0.08);
    app.wait(0.6);
    let turn = before.normalize().cross(app.velocity().normalize()).y;
    assert!((5.0..45.0).contains(&turn.asin().to_degrees()), "{turn}");
}

#[test]
fn an_arrow_that_is_down_and_up_between_two_slow_frames_still_turns_the_car() {
    let mut app = on_the_rink();
    app.wait(0.3);
    let before = app.velocity();
    app.set_key("ArrowUp", true);
    app.set_key("ArrowUp", false);
    (0..4).for_each(|_| app.advance(0.1));
    assert!(before.angle_between(app.velocity()) > 0.1);
}

#[test]
fn space_dashes_when_tapped_and_aims_when_held() {
    let mut app = at_the_table();
    app.hold("Space", 0.1);
    assert!(app.has_dashed());

    let mut app = at_the_table();
    let guide = |app: &App| {
        let path = &app.forecast().unwrap().path;
        path[1] - path[0]
    };
    app.set_key("Space", true);
    app.hold("ArrowUp", 0.3);
    assert!(app.degrees_off(guide(&app), Vec2::NEG_Y).abs() < 2.0);
    app.hold("ArrowRight", 0.1);
    let aimed = guide(&app);
    let nudge = app.degrees_off(aimed, Vec2::NEG_Y);
    assert!((1.0..5.0).contains(&nudge), "{nudge}°");
    assert!(!app.has_dashed());
    app.set_key("Space", false);
    assert!(app.has_dashed());
    assert!(app.velocity().angle_between(aimed) < 0.02);
}

#[test]
fn the_other_keys_brace_work_the_pedals_turn_the_view_and_pause() {
    let mut app = at_the_table();
    let view = app.view();
    app.hold("ShiftLeft KeyV", 0.05);
    assert!(app.game().status().brace < 1.0 && app.view() != view);
    for screen in ["paused", "play"] {
        app.hold("KeyP", 0.05);
        assert_eq!(app.screen_name(), screen);
    }

    app.hold("KeyP", 0.05);
    app.press("settings");
    app.hold("KeyP", 0.05);
    assert_eq!(app.screen_name(), "settings");

    let speeds = ["ShiftLeft", "KeyZ", "Space"].map(|code| {
        let mut app = on_the_rink();
        app.hold(code, 1.0);
        app.velocity().length()
    });
    assert!(speeds.is_sorted_by(|a, b| a + 0.2 < *b), "{speeds:?}");
}

#[test]
fn a_key_that_is_held_as_the_focus_goes_does_not_stick() {
    let ends = [true, false].map(|is_release_heard| {
        let mut app = on_the_rink();
        app.set_key("ArrowLeft", true);
        app.handle(Input::FocusLost);
        if is_release_heard {
            app.set_key("ArrowLeft", false);
        }
        app.press("resume");
        app.wait(2.0);
        app.game().hash()
    });
    assert_eq!(ends[0], ends[1]);
}

#[test]
fn keys_are_named_only_once_one_has_been_pressed() {
    let mut app = at_the_table();
    let names = ["Space", "Shift", "WASD"];
    assert_eq!(names.map(|name| app.shows(name)), [false; 3]);
    app.hold("KeyZ", 0.0);
    assert_eq!(names.map(|name| app.shows(name)), [true; 3]);
}

#[test]
fn a_button_can_be_activated_by_name_but_a_list_cannot() {
    let mut app = launch();
    app.activate("career");
    let ids = |app: &App| Vec::from_iter(app.tree().filter_map(|it| Some((it.id?, it.role))));
    let (list, _) = ids(&app)
        .into_iter()
        .find(|it| matches!(it.1, crate::ui::Role::List { .. }))
        .unwrap();
    app.activate(&list);
    app.activate("no-such-thing");
    assert_eq!(app.screen_name(), "career");
    app.activate("event-first-bump");
    assert_eq!(app.screen_name(), "briefing");
}

#[test]
fn the_tutorials_first_lessons_are_passed_by_the_keys_that_they_name() {
    let mut app = launch();
    app.hold("Tab", 0.0);
    app.activate("play");
    for (words, codes, seconds) in [
        ("with the arrows", "ArrowLeft", 0.5),
        ("press E", "KeyE", 0.1),
        ("press V", "KeyV", 0.1),
    ] {
        let comes = (0..100).any(|_| {
            app.wait(0.1);
            app.shows(words)
        });
        assert!(comes, "{words}: {:?}", Vec::from_iter(app.labels()));
        app.hold(codes, seconds);
    }
}

#[test]
fn keys_that_are_still_driving_do_not_dismiss_the_result() {
    let mut app = launch();
    app.start_mode(ModeId::Livewire);
    while !app.game().is_over() {
        app.tick();
    }
    while app.screen_name() == "play" {
        app.advance(FRAME);
    }
    for _ in 0..4 {
        app.hold("ArrowLeft", 0.25);
    }
    app.activate("quit");
    assert_eq!(app.screen_name(), "result");
    app.wait(1.0);
    app.activate("quit");
    assert_eq!(app.screen_name(), "title");
}
