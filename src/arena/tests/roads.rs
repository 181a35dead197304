use glam::{Vec3, vec3};
use proptest::prelude::*;

use super::floor_with;
use crate::physics::tests::{GRAVITY, Rig, energy, seeded};
use crate::physics::{CAR_RADIUS, Event, TOP_SPEED, direction};

fn rig_with(tables: &str) -> Rig {
    Rig::new(floor_with(tables).unwrap().terrain)
}

/// A coasting car at the mouth of a loop. A closed ring has no mouth, so it starts inside.
fn entering_loop(radius: f32, degrees: f32, shift: f32, speed: f32) -> Rig {
    let mut rig = rig_with(&format!(
        "[[loop]]\nat = [0, 0, 0]\nheading = {degrees}\nradius = {radius}\nwidth = 2\nshift = {shift}"
    ));
    let ahead = direction(degrees.to_radians());
    rig.add_coasting(ahead * if shift == 0.0 { 0.0 } else { -2.0 }, ahead * speed);
    rig
}

fn any_loop() -> impl Strategy<Value = (f32, f32, f32)> {
    let radius = prop_oneof![Just(2.0_f32), Just(8.0), 2.0..8.0_f32];
    (
        radius,
        0.0..360.0_f32,
        prop_oneof![Just(0.0_f32), Just(2.5), Just(-2.5), 2.5..4.0_f32],
    )
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_fast_car_coasts_round_a_loop_and_keeps_its_speed((radius, degrees, shift) in any_loop()) {
        let speed = 1.05 * (5.0 * GRAVITY * radius).sqrt();
        let mut rig = entering_loop(radius, degrees, shift, speed);
        let (mut went_over, mut came_out) = (false, None);
        rig.watch(5.0, |world| {
            let car = world.bodies[0];
            assert!(car.grounded || came_out.is_some(), "{car:?}");
            went_over |= car.up.y < -0.99;
            if went_over && car.position.y < 0.005 {
                came_out.get_or_insert(car);
            }
        });
        let (car, ahead) = (came_out.unwrap(), direction(degrees.to_radians()));
        prop_assert!((0.99..1.001).contains(&(car.velocity.dot(ahead) / speed)), "{}", car.velocity);
        prop_assert!((car.position.dot(ahead.cross(Vec3::Y)) - shift).abs() < 0.3);
    }

    #[test]
    fn a_slow_car_falls_off_a_loop_before_the_top((radius, degrees, shift) in any_loop()) {
        let mut rig = entering_loop(radius, degrees, shift, 0.95 * (5.0 * GRAVITY * (radius - CAR_RADIUS)).sqrt());
        let (start, mut left_at) = (energy(&rig.world), None);
        rig.watch(6.0, |world| {
            assert!(energy(world) < start * 1.002);
            if !world.bodies[0].grounded {
                left_at.get_or_insert(world.bodies[0]);
            }
        });
        let car = left_at.unwrap();
        prop_assert!(car.position.y > radius && car.velocity.y > 0.0 && car.up.y > -0.99, "{car:?}");
    }

    #[test]
    fn a_loop_hit_from_any_side_adds_no_energy_and_sinks_nobody(bearing in 0.0..6.3_f32, aim in -0.5..0.5_f32, speed in 2.0..2.0 * TOP_SPEED) {
        let mut rig = rig_with("[[loop]]\nat = [0, 0, 0]\nradius = 3\nwidth = 2\nshift = 2.5");
        rig.add_coasting(direction(bearing) * -6.0, direction(bearing + aim) * speed);
        let start = energy(&rig.world);
        rig.watch(4.0, |world| assert!(energy(world) < start * 1.01 && world.bodies[0].centre().y > CAR_RADIUS - 0.02, "{:?}", world.bodies));
    }

    #[test]
    fn rails_hold_a_car_on_a_banked_circuit(heading in 0.0..6.3_f32, speed in 2.0..2.0 * TOP_SPEED) {
        let points = "[[12, 3, 0], [0, 3, 12], [-12, 3, 0], [0, 3, -12]]";
        let mut rig = rig_with(&format!("[[track]]\npoints = {points}\nbank = [15, 15, 15, 15]\nwidth = 4\nrails = true\nclosed = true"));
        let section = rig.terrain.roads[0].sections[0];
        prop_assert!(section.up.x < -0.2, "it leans into the turn");
        rig.add_coasting(section.centre, direction(heading).reject_from(section.up).normalize() * speed);
        rig.run(0.05);
        let start = energy(&rig.world);
        rig.watch(6.0, |world| assert!(world.bodies[0].position.y > 2.0 && energy(world) < start * 1.002, "{:?}", world.bodies));
    }
}

#[test]
fn a_glancing_rail_hit_keeps_the_speed_and_a_steep_one_costs_most_of_it() {
    for (degrees, kept, expect_glancing) in [
        (20.0_f32, 0.93..0.96, true),
        (44.0, 0.93..0.96, true),
        (46.0, 0.0..0.3, false),
        (90.0, 0.0..0.3, false),
    ] {
        let mut rig =
            rig_with("[[track]]\npoints = [[0, 0, -20], [0, 0, 20]]\nwidth = 3\nrails = true");
        rig.add_coasting(Vec3::ZERO, direction(degrees.to_radians()) * 10.0);
        rig.run(0.6);
        assert!(kept.contains(&(rig.car().speed() / 10.0)), "{degrees}°");
        assert!(
            matches!(rig.events[..], [Event::RailHit { glancing, .. }, ..] if glancing == expect_glancing)
        );
        assert_eq!(rig.count(|event| matches!(event, Event::RailHit { .. })), 1);
    }
}

#[test]
fn a_track_passes_through_its_points_and_a_car_drives_on_to_it_from_the_floor() {
    let mut rig = rig_with(
        "[[track]]\npoints = [[0, 0, 10], [0, 1, 16], [6, 2, 22]]\nwidth = 3\nrails = true",
    );
    for point in [
        vec3(0.0, 0.0, 10.0),
        vec3(0.0, 1.0, 16.0),
        vec3(6.0, 2.0, 22.0),
    ] {
        assert!(
            rig.terrain.roads[0]
                .sections
                .iter()
                .any(|section| section.centre.distance(point) < 1e-4)
        );
    }
    rig.add_driven(Vec3::Z * 8.0, Vec3::Z * 5.0);
    let mut highest = 0.0_f32;
    rig.watch(4.0, |world| {
        highest = highest.max(world.bodies[0].position.y)
    });
    assert!(highest > 1.9, "{highest}");
    assert!(rig.count(|event| matches!(event, Event::Scrape { .. })) > 0);
}
