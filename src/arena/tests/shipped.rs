use glam::Vec3;

use crate::arena::{Arena, BUILTIN_IDS, builtin};
use crate::physics::shapes::Ray;
use crate::physics::tests::Rig;
use crate::physics::{CAR_RADIUS, Event, TOP_SPEED, direction};

#[test]
fn every_shipped_arena_starts_a_crowd_apart_and_on_the_ground() {
    for id in BUILTIN_IDS {
        let arena = builtin(id).unwrap().sized_for(60);
        let starts = arena.starts(60).unwrap();
        assert_eq!(starts[..arena.spawns.len()], arena.spawns);
        let mut rig = Rig::new(arena.terrain.clone());
        for (n, start) in starts.iter().enumerate() {
            assert!(
                starts[..n]
                    .iter()
                    .all(|other| other.position.distance(start.position) >= 2.0 * CAR_RADIUS),
                "{id}"
            );
            rig.add_driven(start.position, Vec3::ZERO);
        }
        rig.run(0.1);
        for (body, start) in rig.world.bodies.iter().zip(&starts) {
            assert!(
                body.position.distance(start.position) < 0.3,
                "{id}: {start:?}"
            );
        }
    }
}

#[test]
fn every_shipped_arena_holds_a_thousand_cars() {
    for id in BUILTIN_IDS {
        assert_eq!(
            builtin(id)
                .unwrap()
                .sized_for(1000)
                .starts(1000)
                .map(|starts| starts.len()),
            Ok(1000)
        );
    }
}

#[test]
fn no_ray_slips_between_two_tiles() {
    for size in (1..200).map(|n| 1.0 + n as f32 * 0.037) {
        let text = format!(
            "format = 1\nname = 'Tiles'\nspawn = [{{ at = [0, 0, 0] }}]
            tiles = [{{ at = [0, 0, 0], size = {size}, rows = {:?} }}]",
            ["########"; 8]
        );
        let terrain = Arena::parse(&text, "tiles").unwrap().terrain;
        for seam in -3..=3 {
            let ray = Ray {
                origin: Vec3::new(seam as f32 * size, 1.0, 0.0),
                direction: Vec3::NEG_Y,
            };
            assert!(terrain.ground_below(ray.origin, &[]).is_some(), "{size}");
            assert!(terrain.raycast(ray, 2.0, &[]).is_some(), "{size}");
        }
    }
}

#[test]
fn the_rink_keeps_its_size_until_a_crowd_needs_more() {
    let rink = builtin("rink").unwrap();
    assert_eq!(rink.sized_for(16).terrain.bounds, rink.terrain.bounds);
    let size = rink.sized_for(1000).terrain.bounds.size();
    let cover = 1000.0 * std::f32::consts::PI * CAR_RADIUS * CAR_RADIUS / (size.x * size.z);
    assert!((0.12..0.25).contains(&cover), "{cover}");
}

#[test]
fn nothing_leaves_a_closed_arena_at_twice_top_speed() {
    for id in [
        "rink", "pinball", "court", "reserve", "meadow", "works", "crypt",
    ] {
        let arena = builtin(id).unwrap();
        let mut rig = Rig::new(arena.terrain.clone());
        for (n, start) in arena.starts(30).unwrap().iter().enumerate() {
            rig.add_coasting(start.position, direction(n as f32) * 2.0 * TOP_SPEED);
        }
        rig.run(8.0);
        assert_eq!(
            rig.count(|event| matches!(event, Event::Fell { .. })),
            0,
            "{id}"
        );
    }
}

#[test]
fn an_arena_can_declare_exactly_the_modes_that_the_game_has() {
    assert_eq!(
        crate::arena::build::MODE_IDS,
        crate::game::ModeId::ALL.map(|mode| mode.id())
    );
}
