use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, vec3};

use super::{GRAVITY, Rig, block, energy, floor};
use crate::physics::shapes::Aabb;
use crate::physics::suspension::{SPRING_DAMPING_RATIO, SPRING_RATE};
use crate::physics::{
    Block, Event, Footprint, Patch, Surface, TICK, TOP_SPEED, Terrain, Zone, direction,
};

fn on_surface(surface: Surface) -> Rig {
    let footprint = Footprint::Disc {
        centre: Vec2::ZERO,
        radius: 100.0,
    };
    Rig::new(Terrain::new(
        vec![floor(200.0)],
        vec![],
        vec![Patch {
            footprint,
            height: 0.0,
            surface,
        }],
        vec![],
    ))
}

/// Rises 1 m between z = 2 and z = 6.
fn ramp() -> Block {
    Block {
        top: 0.5,
        slope: Vec2::Y * 0.25,
        ..block([-3.0, 0.0, 2.0], [3.0, 1.0, 6.0])
    }
}

#[test]
fn a_parked_car_is_perfectly_still_on_the_level_and_on_a_ramp() {
    for start in [Vec3::ZERO, vec3(0.0, 0.6, 4.0)] {
        let mut rig = Rig::plain([ramp()]);
        rig.add_driven(start, Vec3::NEG_X).drive.speed = 0.0;
        rig.run(4.0);
        let parked = rig.car();
        assert!(
            parked.grounded && parked.footing.firm && (parked.position.z - start.z).abs() < 1.0
        );
        rig.watch(1.0, |world| {
            assert_eq!(
                (world.bodies[0].position, world.bodies[0].suspension),
                (parked.position, parked.suspension)
            )
        });
    }
}

#[test]
fn a_ramp_tilts_a_car_and_launches_it_with_its_energy_kept() {
    let mut rig = Rig::plain([ramp()]);
    rig.add_coasting(Vec3::ZERO, Vec3::Z * 10.0);
    rig.run(0.4);
    assert!(rig.car().up.distance(ramp().normal()) < 1e-4);
    rig.run(0.4);
    assert!(!rig.car().grounded && rig.car().position.y > 1.0);
    assert!((energy(&rig.world) / 50.0 - 1.0).abs() < 0.005);
    rig.run(1.0);
    assert!(rig.car().grounded && rig.car().up == Vec3::Y);
    assert_eq!(rig.count(|event| matches!(event, Event::Landed { .. })), 1);
}

#[test]
fn a_car_falls_freely_when_its_floor_is_removed_and_is_reported_once() {
    let mut rig = Rig::plain([]);
    rig.add_driven(Vec3::ZERO, Vec3::ZERO);
    rig.run(1.0);
    rig.world.remove_block(0);
    rig.run(1.0);
    assert!((rig.car().position.y + GRAVITY / 2.0).abs() < 1e-3);
    rig.run(2.0);
    assert_eq!(rig.events, [Event::Fell { body: 0 }]);
}

#[test]
fn a_car_parked_with_its_middle_over_an_edge_slides_off() {
    let mut rig = Rig::plain([]);
    rig.add_driven(Vec3::X * 200.3, Vec3::ZERO);
    rig.run(3.0);
    assert!(!rig.car().active);
}

#[test]
fn steering_keeps_the_speed_and_the_nose_goes_the_short_way_across_pi() {
    let mut rig = Rig::plain([]);
    rig.add_driven(Vec3::ZERO, direction(PI - 0.4) * 4.0)
        .drive
        .aim = Some(direction(0.4 - PI));
    rig.watch(1.0, |world| {
        assert!((world.bodies[0].speed() - 4.0).abs() < 1e-3);
        assert!(world.bodies[0].heading().abs() > PI - 0.41);
    });
    assert!((rig.car().heading() - (0.4 - PI)).abs() < 1e-3);
}

#[test]
fn ice_widens_a_turn_mud_slows_and_a_strip_boosts_once() {
    let turn = |surface| {
        let mut rig = on_surface(surface);
        rig.add_driven(Vec3::ZERO, Vec3::Z * 6.0).drive.aim = Some(Vec3::X);
        rig.run(2.0);
        rig
    };
    assert!(turn(Surface::Ice).car().position.z > 2.0 * turn(Surface::Plain).car().position.z);
    assert!(turn(Surface::Mud).car().speed() < 3.0);
    let boosted = turn(Surface::Boost);
    assert!((boosted.car().speed() - TOP_SPEED).abs() < 1e-3);
    assert_eq!(boosted.events, [Event::Boosted { body: 0 }]);
}

#[test]
fn a_zone_reports_entry_and_exit_once_each_even_at_speed() {
    for speed in [1.0, 2.0 * TOP_SPEED] {
        let zone = Zone {
            name: "gate".into(),
            bounds: Aabb {
                min: vec3(-1.0, 0.0, 1.0),
                max: vec3(1.0, 2.0, 1.5),
            },
        };
        let mut rig = Rig::new(Terrain::new(vec![floor(200.0)], vec![], vec![], vec![zone]));
        rig.add_coasting(Vec3::ZERO, Vec3::Z * speed);
        rig.run(3.0);
        assert_eq!(
            rig.events,
            [
                Event::ZoneEnter { body: 0, zone: 0 },
                Event::ZoneExit { body: 0, zone: 0 }
            ]
        );
    }
}

#[test]
fn the_body_leans_back_under_power_forward_under_braking_and_out_of_a_turn() {
    let mut rig = Rig::plain([]);
    rig.add_driven(Vec3::ZERO, Vec3::Z).drive.speed = 10.0;
    rig.run(1.0);
    assert!(rig.car().suspension.pitch > 0.03);
    rig.world.bodies[0].drive.aim = Some(Vec3::X);
    rig.run(0.15);
    assert!(rig.car().suspension.roll > 0.03, "+x is to the left");
    rig.world.bodies[0].drive.brake = 8.0;
    rig.run(0.5);
    assert!(rig.car().suspension.pitch < -0.03);
}

#[test]
fn the_pitch_spring_has_its_damped_period_and_comes_to_rest() {
    let mut rig = Rig::plain([]);
    rig.add_coasting(Vec3::ZERO, Vec3::ZERO)
        .suspension
        .jolt(4.0, 0.0);
    let mut pitches = Vec::new();
    rig.watch(4.0, |world| pitches.push(world.bodies[0].suspension.pitch));
    let second_swing = pitches
        .windows(2)
        .position(|pair| pair[0] < 0.0 && pair[1] >= 0.0)
        .unwrap()
        + 1;
    let period = TAU / (SPRING_RATE * (1.0 - SPRING_DAMPING_RATIO * SPRING_DAMPING_RATIO).sqrt());
    assert!((second_swing as f32 * TICK - period).abs() < 3.0 * TICK);
    assert_eq!(pitches.last(), Some(&0.0));
}
