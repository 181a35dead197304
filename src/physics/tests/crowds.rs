use std::f32::consts::PI;

use glam::{Vec2, Vec3, vec3};
use proptest::collection::vec;
use proptest::prelude::*;

use super::{Rig, energy, seeded};
use crate::physics::sectors::Sectors;
use crate::physics::shapes::{Rect, plan};
use crate::physics::{Body, CAR_RADIUS, Event, TOP_SPEED, direction};

/// Runs, and fails if a car leaves the walls at ±`half` or the floor, or if energy is gained.
fn assert_contained(rig: &mut Rig, half: f32, seconds: f32) {
    let start = energy(&rig.world);
    rig.watch(seconds, |world| {
        for body in &world.bodies {
            let inside = plan(body.position).abs().max_element() < half - CAR_RADIUS + 1e-3;
            assert!(inside && body.position.y > -1e-3, "{body:?}");
        }
        assert!(
            energy(world) <= start * 1.0001 + 1e-3,
            "{} from {start}",
            energy(world)
        );
    });
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn sectors_find_exactly_the_pairs_that_testing_every_pair_finds(
        cars in vec(([-1.0..1.0_f32, 0.0..0.02_f32, -1.0..1.0_f32], 0.1..0.9_f32, 0..10), 0..300),
        spread in [0.01..40.0_f32, 0.01..40.0_f32],
    ) {
        let bodies: Vec<Body> = cars.iter().map(|&(at, radius, roll)| {
            let position = Vec3::from(at) * vec3(spread[0], 40.0, spread[1]);
            Body { active: roll > 0, ..Body::new(position, 0.0, radius, 1.0) }
        }).collect();
        let mut found = Vec::new();
        Sectors::default().find_pairs(&bodies, Rect::around(Vec2::ZERO, Vec2::splat(20.0)), |pair| found.push(pair));
        found.sort_unstable();

        let every_pair = (0..bodies.len()).flat_map(|a| (a + 1..bodies.len()).map(move |b| [a, b]));
        let touching: Vec<_> = every_pair.filter(|pair| {
            let [a, b] = pair.map(|n| bodies[n]);
            a.active && b.active && a.centre().distance(b.centre()) < a.radius + b.radius
        }).collect();
        prop_assert_eq!(found, touching);
    }

    #[test]
    fn nothing_escapes_or_gains_energy_at_twice_top_speed(cars in vec((-3.0..3.0_f32, -3.0..3.0_f32, -PI..PI, 0.5..3.0_f32), 1..12)) {
        let mut rig = Rig::walled(3.5);
        for (x, z, heading, mass) in cars {
            rig.add_coasting(vec3(x, 0.0, z), direction(heading) * 2.0 * TOP_SPEED).mass = mass;
        }
        assert_contained(&mut rig, 3.5, 3.0);
    }

    #[test]
    fn a_long_drop_ends_on_a_thin_floor_without_a_bounce(height in prop_oneof![Just(100.0_f32), 1.0..400.0_f32]) {
        let mut rig = Rig::walled(3.0);
        rig.add_coasting(Vec3::Y * height, Vec3::ZERO);
        assert_contained(&mut rig, 3.0, 10.0);
        prop_assert!(rig.car().grounded && rig.car().position.length() < 1e-4);
        prop_assert!(matches!(rig.events[..], [Event::Landed { .. }]), "{:?}", rig.events);
    }
}

#[test]
fn cars_at_twice_top_speed_never_pass_through_each_other() {
    for start in 0..50 {
        let mut rig = Rig::plain([]);
        rig.add_coasting(
            Vec3::X * (-3.0 - start as f32 * 0.01),
            Vec3::X * 2.0 * TOP_SPEED,
        );
        rig.add_coasting(Vec3::X * 3.0, Vec3::X * -2.0 * TOP_SPEED);
        rig.run(0.3);
        assert!(rig.car().velocity.distance(Vec3::X * -2.0 * TOP_SPEED) < 1e-3);
    }
}

#[test]
fn coincident_cars_spread_out_and_stay_in() {
    let mut rig = Rig::walled(4.0);
    for _ in 0..20 {
        rig.add_coasting(vec3(3.4, 0.0, 3.4), Vec3::ZERO);
    }
    assert_contained(&mut rig, 4.0, 3.0);
    for (n, a) in rig.world.bodies.iter().enumerate() {
        assert!(
            rig.world.bodies[..n]
                .iter()
                .all(|b| a.position.distance(b.position) > 1.99 * CAR_RADIUS)
        );
    }
}

#[test]
fn a_crowd_packed_tighter_than_it_fits_stays_in() {
    let mut rig = Rig::walled(4.0);
    for n in 0..100 {
        let at = vec3((n % 10) as f32 - 4.5, 0.0, (n / 10) as f32 - 4.5) * 0.75;
        rig.add_coasting(at, direction(n as f32) * TOP_SPEED);
    }
    assert_contained(&mut rig, 4.0, 3.0);
}

#[test]
fn coasting_cars_keep_their_energy_for_a_minute() {
    let mut rig = Rig::walled(5.05);
    for n in 0..16 {
        let at = vec3((n % 4) as f32 - 1.5, 0.0, (n / 4) as f32 - 1.5) * 2.0;
        rig.add_coasting(at, direction(n as f32) * 4.0).mass = [0.7, 1.0, 1.6][n % 3];
    }
    let start = energy(&rig.world);
    rig.run(60.0);
    assert!(rig.count(|event| matches!(event, Event::Hit { .. })) > 500);
    assert!((energy(&rig.world) / start - 1.0).abs() < 1e-4);
}
