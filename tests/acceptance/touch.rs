//! The rules of touch, through real touch events.

use glam::{DVec2, DVec3, Vec2Swizzles, dvec2, dvec3};
use serde_json::Value;

use crate::runner::{Game, SCALE, SIZE, middle_of, project, read, words};

/// Classic with every car parked: the player's, car 3, in the middle and the rest along one wall.
const PARKED: &str = "start classic rink
    place 0 -4 0 -3 0 0 0 coast
    place 1 -4 0 0 0 0 0 coast
    place 2 -4 0 3 0 0 0 coast
    place 3 0 0 0 0 0 0 coast
    wait 1";

fn parked() -> (Game, Value) {
    let mut game = Game::launch(&[]);
    let state = game.run(PARKED);
    (game, state)
}

fn pixel_of(state: &Value, point: DVec3) -> DVec2 {
    project(state, point, SIZE).unwrap()
}

fn assert_target(state: &Value, point: DVec3) {
    let target: DVec3 = read(&state["floor_target"]);
    assert!(
        target.distance(point) < 0.01,
        "{target} is not {point} in {}",
        state["view"]
    );
}

fn is_over_a_widget(state: &Value, pixel: DVec2) -> bool {
    // A button takes touches a little way outside its picture.
    let margin = 16.0 * SCALE;
    state["widgets"].as_array().unwrap().iter().any(|widget| {
        let [x, y, width, height]: [f64; 4] = read(&widget["rect"]);
        let half = dvec2(width, height) / 2.0;
        (pixel - dvec2(x, y) - half)
            .abs()
            .cmplt(half + margin)
            .all()
    })
}

#[test]
fn a_tap_returns_the_floor_point_within_a_centimetre_in_every_view_orientation_and_blend() {
    let points: Vec<_> = (0..49)
        .map(|index| dvec3(f64::from(index % 7) - 3.1, 0.0, f64::from(index / 7) - 2.9) * 1.1)
        .collect();
    for size in [SIZE, SIZE.yx()] {
        let mut game = Game::launch(&["--size", &format!("{}x{}", size.x, size.y)]);
        game.send("start classic rink cars=1\nplace 0 4 0 4 -0.001 0 -0.001 coast\nwait 1");
        for _ in 0..4 {
            // A dozen taps take a second, so they span the blend and the view that it ends in.
            let mut state = game.run("press view");
            for tap in 0..12 {
                let mut visible = points.iter().cycle().skip(tap * 5).take(points.len());
                let seen = visible.find_map(|&point| {
                    let pixel = project(&state, point, size)?;
                    (!is_over_a_widget(&state, pixel)).then_some((point, pixel))
                });
                let (point, pixel) = seen.unwrap();
                state = game.run(&format!("tap {}", words(pixel)));
                assert_target(&state, point);
            }
        }
    }
}

#[test]
fn a_tapped_floor_turns_the_car_and_leaves_the_view_alone() {
    let (mut game, state) = parked();
    let point = dvec3(0.0, 0.0, 4.0);
    let pixel = words(pixel_of(&state, point));
    let after = game.run(&format!("place 3 0 0 0 3 0 0\ntap {pixel}\nwait 0.5"));
    let (position, velocity): (DVec3, DVec3) = (
        read(&after["cars"][3]["position"]),
        read(&after["cars"][3]["velocity"]),
    );
    assert!(velocity.angle_between(point - position) < 0.2, "{velocity}");
    assert!(velocity.length() > 2.9);
    assert_eq!(after["view"], state["view"]);
}

#[test]
fn touch_down_decides_nothing_and_a_cancel_taps_nothing() {
    let (mut game, state) = parked();
    let pixel = words(pixel_of(&state, dvec3(2.0, 0.0, 2.0)));
    assert!(game.run(&format!("down 1 {pixel}\nwait 0.15"))["floor_target"].is_null());
    assert!(game.run("cancel 1\nup 1\nup 9\nwait 0.5")["floor_target"].is_null());
}

#[test]
fn swipes_go_round_the_views_and_never_steer() {
    let (mut game, _) = parked();
    let (left, right) = (
        "swipe 700 1200 400 1230 0.15",
        "swipe 400 1200 700 1170 0.15",
    );
    for (swipe, view) in [
        (left, "overhead"),
        (left, "chase"),
        (left, "driver"),
        (left, "grandstand"),
        (right, "driver"),
    ] {
        let state = game.run(&format!("{swipe}\nwait 0.3"));
        assert_eq!(state["view"], view);
        assert!(state["floor_target"].is_null());
    }
}

#[test]
fn a_held_finger_steers_while_another_presses_a_button() {
    let (mut game, state) = parked();
    let (first, second) = (dvec3(2.0, 0.0, 3.0), dvec3(2.0, 0.0, -3.0));
    let held = game.run(&format!(
        "down 1 {}\nwait 0.3",
        words(pixel_of(&state, first))
    ));
    assert_target(&held, first);
    let dragged = game.run(&format!(
        "move 1 {}\nwait 0.05",
        words(pixel_of(&state, second))
    ));
    assert_target(&dragged, second);
    assert_eq!(dragged["view"], "grandstand");

    let pressed = game.run("press view\nwait 1");
    assert_eq!(pressed["view"], "overhead");
    assert_ne!(pressed["floor_target"], dragged["floor_target"]);
}

#[test]
fn a_touch_that_starts_on_a_button_never_reaches_the_floor() {
    let (mut game, state) = parked();
    let (button, floor) = (
        middle_of(&state, "view"),
        pixel_of(&state, dvec3(2.0, 0.0, 2.0)),
    );
    let lines = format!(
        "down 1 {}\nmove 1 {}\nwait 0.5\nup 1\nwait 0.1",
        words(button),
        words(floor)
    );
    let after = game.run(&lines);
    assert!(after["floor_target"].is_null());
}

#[test]
fn a_tap_takes_over_the_car_that_was_there_at_touch_down() {
    let (mut game, state) = parked();
    let pixel = words(read(&state["cars"][1]["screen"]));
    let after = game.run(&format!(
        "down 1 {pixel}\nplace 1 3 0 3 0 0 0 coast\nwait 0.1\nup 1\nwait 0.05"
    ));
    assert_eq!(
        (&after["player"], &after["selected"]),
        (&1.into(), &1.into())
    );
    assert!(after["floor_target"].is_null());
}

#[test]
fn a_tap_on_the_car_being_driven_is_a_floor_tap() {
    let (mut game, state) = parked();
    let after = game.run(&format!("tap {}", words(read(&state["cars"][3]["screen"]))));
    assert_eq!(after["player"], 3);
    assert!(read::<DVec3>(&after["floor_target"]).length() < 0.5);
}

#[test]
fn a_near_miss_picks_a_small_car_but_a_wide_one_does_not() {
    for (miss, player) in [(9.0, 1), (15.0, 3)] {
        let (mut game, state) = parked();
        let rim = pixel_of(&state, dvec3(-4.0, 0.18, -0.457));
        let after = game.run(&format!("tap {}", words(rim + DVec2::X * miss * SCALE)));
        assert_eq!(after["player"], player);
    }
}

#[test]
fn a_tap_on_the_sky_sets_a_bearing() {
    let (mut game, _) = parked();
    let state = game.run("swipe 400 1200 700 1200 0.1\nplace 3 -2 0 0 0.001 0 0 coast\nwait 1");
    let bearing = dvec3(1.0, 0.0, 0.3);
    let pixel = words(pixel_of(&state, (bearing + DVec3::Y * 0.3) * 100.0));
    let after = game.run(&format!("place 3 -2 0 0 2 0 0\ntap {pixel}\nwait 0.5"));
    assert!(read::<DVec3>(&after["cars"][3]["velocity"]).angle_between(bearing) < 0.05);
    assert!(after["floor_target"].is_null());
}

#[test]
fn loose_taps_and_slow_drags_all_steer_and_leave_the_view_alone() {
    let mut game = Game::launch(&[]);
    let mut before = game.run("start knockout pier cars=2\nplace 1 3 0 8 0 0 0 coast\nwait 0.1");
    for stroke in ["444 1300 0.08", "400 1000 0.15", "800 1300 0.55"] {
        let after = game.run(&format!("swipe 400 1300 {stroke}"));
        assert!(
            after["floor_target"] != before["floor_target"] && after["view"] == before["view"],
            "{stroke}"
        );
        before = after;
    }
}
