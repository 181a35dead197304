use std::f32::consts::PI;

use glam::{Vec3, vec3};
use proptest::prelude::*;

use super::{Rig, seeded};
use crate::physics::{CAR_RADIUS, Event, direction};

fn is_hit(event: &Event) -> bool {
    matches!(event, Event::Hit { .. })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_hit_matches_the_closed_form_for_any_masses_and_angle(
        masses in [0.2..5.0_f32, 0.2..5.0_f32],
        speeds in [2.0..14.0_f32, 0.0..14.0_f32],
        angles in [-1.0..1.0_f32, -1.0..1.0_f32],
        bearing in -PI..PI,
        seconds in 0.1..0.2_f32,
        restitution in prop_oneof![Just(1.0_f32), 0.0..1.0_f32],
    ) {
        let normal = direction(bearing);
        let before = [direction(bearing + angles[0]) * speeds[0], -direction(bearing + angles[1]) * speeds[1]];
        let mut rig = Rig::plain([]);
        rig.world.restitution = restitution;
        for (n, touching) in [Vec3::ZERO, normal * 2.0 * CAR_RADIUS].into_iter().enumerate() {
            rig.add_coasting(touching - before[n] * seconds, before[n]).mass = masses[n];
        }
        rig.run(0.5);

        let share = normal * (1.0 + restitution) * (before[0] - before[1]).dot(normal) / (masses[0] + masses[1]);
        let expected = [before[0] - share * masses[1], before[1] + share * masses[0]];
        for (body, expected) in rig.world.bodies.iter().zip(expected) {
            prop_assert!(body.velocity.distance(expected) < 2e-3, "{} is not {expected}", body.velocity);
        }
        prop_assert_eq!(rig.count(is_hit), 1);
    }
}

#[test]
fn cars_that_overlap_but_are_parting_keep_their_velocities() {
    let mut rig = Rig::plain([]);
    rig.add_coasting(Vec3::ZERO, Vec3::NEG_X);
    rig.add_coasting(Vec3::X * 0.5, Vec3::X);
    rig.run(0.5);
    assert_eq!((rig.car().velocity, rig.count(is_hit)), (Vec3::NEG_X, 0));
}

#[test]
fn the_heavier_car_wins_a_shove_and_leaning_is_not_hitting() {
    let mut rig = Rig::plain([]);
    rig.world.restitution = 0.0;
    for (side, mass) in [(-1.0, 1.6), (1.0, 0.7)] {
        let car = rig.add_driven(Vec3::X * side, Vec3::X * -3.0 * side);
        car.mass = mass;
        car.drive.aim = None;
    }
    rig.run(0.3);
    rig.world.bodies[1].drive.speed = 0.0;
    rig.run(3.0);
    assert!(rig.car().position.x > 2.0, "{}", rig.car().position);
    assert_eq!(rig.count(is_hit), 1);
}

#[test]
fn a_sideswipe_spins_the_noses_which_then_face_the_motion_again() {
    let mut rig = Rig::plain([]);
    rig.add_coasting(vec3(-1.0, 0.0, 0.0), Vec3::X * 5.0);
    rig.add_coasting(vec3(1.0, 0.0, 0.7), Vec3::X * -5.0);
    rig.run(0.16);
    assert!(rig.car().suspension.spin.abs() > 1.0);
    rig.run(3.0);
    assert_eq!(rig.car().suspension.spin, 0.0);
    assert!(rig.car().forward.distance(rig.car().velocity.normalize()) < 1e-3);
}

#[test]
fn a_car_that_lands_on_another_ends_on_the_floor_beside_it() {
    let mut rig = Rig::plain([]);
    rig.add_coasting(Vec3::Y * 3.0, Vec3::ZERO);
    rig.add_coasting(Vec3::ZERO, Vec3::ZERO);
    rig.run(2.0);
    let [a, b] = [0, 1].map(|n| rig.world.bodies[n].position);
    assert!(a.y.abs() < 1e-4 && b.y.abs() < 1e-4 && a.distance(b) >= 2.0 * CAR_RADIUS);
}
