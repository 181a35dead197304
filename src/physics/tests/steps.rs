use std::f32::consts::FRAC_PI_4;

use glam::{Vec2, Vec3};
use proptest::prelude::*;

use super::{GRAVITY, Rig, block, energy, seeded};
use crate::physics::shapes::plan;
use crate::physics::{Block, Event, Footprint, TOP_SPEED, direction};

/// A wide platform whose edge is 2 m from the origin along `heading`.
fn platform(heading: f32, height: f32) -> Block {
    let facing = plan(direction(heading));
    Block::new(
        Footprint::Rect {
            centre: facing * 62.0,
            half: Vec2::splat(60.0),
            facing,
        },
        0.0,
        height,
    )
}

/// The heading of the platform, along any axis or between two, and of a car that meets it head-on
/// or at 45°.
fn approach() -> impl Strategy<Value = (f32, f32)> {
    (0..8, -1..=1)
        .prop_map(|(side, slant)| (side as f32 * FRAC_PI_4, (side + slant) as f32 * FRAC_PI_4))
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn a_step_is_climbed_from_any_angle_without_a_launch((side, heading) in approach(), speed in 1.0..2.0 * TOP_SPEED) {
        let mut rig = Rig::plain([platform(side, 0.2)]);
        rig.add_driven(Vec3::ZERO, direction(heading) * speed);
        rig.watch(3.0, |world| {
            let car = world.bodies[0];
            assert!(car.grounded && car.velocity.y == 0.0 && car.position.y < 0.2001, "{car:?}");
        });
        prop_assert!(rig.car().position.y > 0.1999);
        prop_assert_eq!(rig.events, [Event::Stepped { body: 0 }]);
    }

    #[test]
    fn a_higher_block_is_never_climbed((side, heading) in approach(), speed in 1.0..2.0 * TOP_SPEED) {
        let mut rig = Rig::plain([platform(side, 0.35)]);
        rig.add_driven(Vec3::ZERO, direction(heading) * speed).drive.aim = Some(direction(heading));
        rig.watch(3.0, |world| assert!(world.bodies[0].position.y < 1e-4));
        let met_it = rig.count(|event| matches!(event, Event::WallHit { .. })) > 0;
        prop_assert!(met_it && rig.car().position.dot(direction(side)) < 2.0);
    }

    #[test]
    fn a_coasting_car_pays_for_the_climb_or_turns_back((side, heading) in approach(), speed in 1.0..6.0_f32) {
        let mut rig = Rig::plain([platform(side, 0.2)]);
        rig.add_coasting(Vec3::ZERO, direction(heading) * speed);
        let start = energy(&rig.world);
        rig.run(3.0);
        prop_assert_eq!(rig.car().position.y > 0.1, speed * speed > 2.0 * GRAVITY * 0.2);
        prop_assert!((energy(&rig.world) / start - 1.0).abs() < 0.005);
    }
}

#[test]
fn the_lift_hides_a_step_then_decays_and_belongs_to_one_car() {
    let mut rig = Rig::plain([platform(0.0, 0.2)]);
    rig.add_driven(Vec3::ZERO, Vec3::Z * 4.0);
    rig.add_driven(Vec3::X * 3.0, Vec3::NEG_Z * 4.0);
    let mut drawn = 0.0;
    rig.watch(1.5, |world| {
        let height = world.bodies[0].position.y + world.bodies[0].suspension.lift;
        assert!((-1e-4..0.04).contains(&(height - drawn)));
        assert_eq!(world.bodies[1].suspension.lift, 0.0);
        drawn = height;
    });
    assert_eq!(rig.car().suspension.lift, 0.0);
}

#[test]
fn a_step_with_a_wall_flush_on_top_of_it_is_a_wall() {
    let mut rig = Rig::plain([
        platform(0.0, 0.2),
        Block {
            bottom: 0.2,
            ..platform(0.0, 0.4)
        },
    ]);
    rig.add_driven(Vec3::ZERO, Vec3::Z * 6.0).drive.aim = Some(Vec3::Z);
    rig.watch(3.0, |world| assert!(world.bodies[0].position.y < 1e-4));
}

#[test]
fn a_car_is_blocked_only_within_eleven_and_a_half_degrees_of_head_on() {
    for (degrees, expected) in [(0.0_f32, true), (11.0, true), (12.0, false), (45.0, false)] {
        let mut rig = Rig::plain([platform(0.0, 1.0)]);
        rig.add_coasting(Vec3::ZERO, direction(degrees.to_radians()) * 4.0);
        let mut blocked = false;
        rig.watch(1.0, |world| blocked |= world.bodies[0].blocked);
        assert_eq!(blocked, expected, "{degrees}°");
    }
}

#[test]
fn a_wall_leaves_alone_a_car_that_is_already_leaving() {
    let mut rig = Rig::plain([platform(0.0, 1.0)]);
    rig.add_coasting(Vec3::Z * 1.8, Vec3::NEG_Z);
    rig.run(0.5);
    assert_eq!((rig.car().velocity, rig.events.len()), (Vec3::NEG_Z, 0));
}

#[test]
fn the_seams_of_a_wall_in_pieces_cannot_be_felt() {
    for offset in 0..40 {
        let mut rig =
            Rig::plain((-8..8).map(|n| block([n as f32, 0.0, 2.0], [n as f32 + 1.0, 0.5, 2.2])));
        rig.add_coasting(Vec3::X * (offset as f32 * 0.025), Vec3::new(9.0, 0.0, 9.0));
        rig.run(0.4);
        assert!(
            rig.car().velocity.distance(Vec3::new(9.0, 0.0, -9.0)) < 1e-4,
            "{offset}"
        );
    }
}

#[test]
fn a_car_passes_under_a_high_beam_and_bounces_off_a_low_one() {
    for (clearance, passes) in [(1.0, true), (0.89, false), (0.5, false)] {
        let mut rig = Rig::plain([block([-5.0, clearance, 2.0], [5.0, 3.0, 3.0])]);
        rig.add_coasting(Vec3::ZERO, Vec3::Z * 10.0);
        rig.run(0.6);
        assert_eq!(rig.car().position.z > 3.0, passes, "{clearance}");
    }
}
