//! The named collision scenes in `assets/scenes`, and how each must end.

use glam::{DVec3, dvec3};
use serde_json::Value;

use crate::runner::{printed, read, script, sparkrink};

struct Ending(Value);

fn play(scene: &str) -> Ending {
    let path = format!("assets/scenes/{scene}.script");
    Ending(printed(&sparkrink(&["script", &path]).output().unwrap()).remove(0))
}

impl Ending {
    fn of(&self, car: usize, key: &str) -> DVec3 {
        read(&self.0["cars"][car][key])
    }

    fn count(&self, kind: &str) -> usize {
        self.0["events"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|event| event["kind"] == kind)
            .count()
    }

    #[track_caller]
    fn assert_velocities(&self, expected: &[DVec3]) {
        for (car, expected) in expected.iter().enumerate() {
            let velocity = self.of(car, "velocity");
            assert!(
                velocity.distance(*expected) < 0.01,
                "car {car}: {velocity}, not {expected}"
            );
        }
    }
}

#[test]
fn equal_cars_meeting_head_on_swap_velocities_in_one_bounce() {
    let end = play("head-on");
    end.assert_velocities(&[DVec3::X * -2.0, DVec3::X * 3.0]);
    assert_eq!((end.count("car_hit"), &end.0["bounces"]), (1, &1.into()));
}

#[test]
fn an_oblique_hit_parts_equal_cars_at_a_right_angle() {
    let struck = dvec3(0.75, 0.0, 0.75_f64.sqrt() / 2.0) * 3.0;
    play("oblique").assert_velocities(&[struck, DVec3::X * 3.0 - struck]);
}

#[test]
fn a_heavy_car_stops_dead_and_the_light_one_doubles_its_speed() {
    play("heavy-against-light").assert_velocities(&[DVec3::ZERO, DVec3::X * 4.0]);
}

#[test]
fn a_hit_passes_along_a_row() {
    play("cradle").assert_velocities(&[DVec3::X * 3.0, DVec3::ZERO, DVec3::ZERO, DVec3::ZERO]);
}

#[test]
fn a_step_is_climbed_at_the_cost_of_speed() {
    let end = play("step");
    end.assert_velocities(&[DVec3::NEG_Z * (9.0_f64 - 2.0 * 9.81 * 0.2).sqrt()]);
    assert!((end.of(0, "position").y - 0.2).abs() < 1e-4);
}

#[test]
fn a_higher_block_is_a_wall() {
    let end = play("block");
    end.assert_velocities(&[DVec3::NEG_Z * 3.0]);
    assert_eq!(end.count("wall_hit"), 1);
}

#[test]
fn a_rail_turns_a_glancing_car_along_itself() {
    play("rail").assert_velocities(&[DVec3::X * 4.0_f64.hypot(1.5) * 0.95]);
}

#[test]
fn a_bumper_kicks() {
    play("bumper").assert_velocities(&[DVec3::NEG_X * 9.0]);
}

#[test]
fn a_fast_car_leaves_the_loop_by_its_exit() {
    let end = play("loop");
    assert!(end.of(0, "velocity").x > 0.95 * 10.4);
    assert!((end.of(0, "position").z + 5.0).abs() < 0.3);
}

#[test]
fn a_slow_car_is_falling_inside_the_loop() {
    let end = play("loop-too-slow");
    assert_eq!(end.0["cars"][0]["grounded"], false);
    assert!(end.of(0, "position").y > 2.0);
}

#[test]
fn a_dropped_car_stays_where_it_lands() {
    let end = play("drop");
    assert_eq!(end.of(0, "velocity"), DVec3::ZERO);
    assert!(end.of(0, "position").length() < 1e-4);
}

#[test]
fn the_pitch_spring_swings_alike_at_every_frame_rate_and_comes_to_rest() {
    let hit = "start classic rink cars=2\nplace 0 -1 0 0 3 0 0 coast\nplace 1 0 0 0 0 0 0 coast\n";
    let text = format!("{hit}{}", "wait 0.16666667\nstate\n".repeat(6));
    let swing = |fps| -> Vec<(u64, f64)> {
        let states = script(
            &["--fps", fps],
            &format!("{text}place 1 3 0 3 0 0 0 coast\nwait 4\nstate"),
        );
        states
            .iter()
            .map(|state| (read(&state["tick"]), read(&state["cars"][0]["pitch"])))
            .collect()
    };
    let at_60 = swing("60");
    assert!(
        at_60[0].1 < -0.01 && at_60[1].1 > 0.01 && at_60[6].1 == 0.0,
        "{at_60:?}"
    );
    for fps in ["30", "120", "144"] {
        assert_eq!(swing(fps), at_60, "{fps}");
    }
}
