use glam::{Vec2, Vec3, vec2, vec3};
use proptest::prelude::*;

use super::{Rig, block, seeded};
use crate::physics::shapes::{Aabb, Circle, Ray, Rect, plan};
use crate::physics::{Block, Fixture, Footprint, direction};

#[test]
fn rectangles_overlap_by_their_own_width_and_height() {
    let wide = Rect::around(Vec2::ZERO, vec2(4.0, 1.0));
    for (centre, expected) in [
        (vec2(4.5, 0.0), true),
        (vec2(0.0, 2.5), false),
        (vec2(0.0, -2.5), false),
        (vec2(5.0, 0.0), false),
    ] {
        let other = Rect::around(centre, Vec2::ONE);
        assert_eq!(
            (wide.overlaps(&other), other.overlaps(&wide)),
            (expected, expected),
            "{centre}"
        );
    }
    assert!(wide.contains(vec2(3.9, 0.9)) && !wide.contains(vec2(0.9, 3.9)));
}

#[test]
fn a_circle_misses_the_corner_that_its_box_would_hit() {
    let circle = Circle {
        centre: Vec2::ZERO,
        radius: 1.0,
    };
    assert!(circle.overlaps_rect(&Rect::around(Vec2::splat(1.7), Vec2::ONE)));
    assert!(!circle.overlaps_rect(&Rect::around(Vec2::splat(1.8), Vec2::ONE)));
    assert!(circle.overlaps(&Circle {
        centre: Vec2::splat(1.4),
        radius: 1.0
    }));
    assert!(!circle.overlaps(&Circle {
        centre: Vec2::splat(1.5),
        radius: 1.0
    }));
}

#[test]
fn parallel_and_backward_rays_hit_nothing() {
    let triangle = [
        vec3(-1.0, 0.0, -1.0),
        vec3(1.0, 0.0, -1.0),
        vec3(0.0, 0.0, 1.0),
    ];
    let bounds = Aabb {
        min: vec3(-1.0, -1.0, -1.0),
        max: vec3(1.0, 0.0, 1.0),
    };
    for (direction, expected) in [(Vec3::NEG_Y, Some(2.0)), (Vec3::Y, None), (Vec3::X, None)] {
        let ray = Ray {
            origin: Vec3::Y * 2.0,
            direction,
        };
        assert_eq!(
            [
                ray.hit_plane(Vec3::ZERO, Vec3::Y),
                ray.hit_triangle(triangle),
                ray.hit_box(&bounds)
            ],
            [expected; 3]
        );
    }
}

#[test]
fn a_ray_meets_the_nearest_block_that_is_still_there() {
    let terrain = Rig::plain([block([-1.0, 0.0, -1.0], [1.0, 0.2, 1.0])]).terrain;
    let found = |removed: &[bool]| {
        terrain
            .ground_below(Vec3::Y, removed)
            .map(|hit| hit.fixture)
    };
    assert_eq!(found(&[]), Some(Fixture::Block(1)));
    assert_eq!(found(&[false, true]), Some(Fixture::Block(0)));
    assert_eq!(
        terrain.raycast(
            Ray {
                origin: Vec3::Y,
                direction: Vec3::NEG_Y
            },
            0.5,
            &[]
        ),
        None
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_ray_enters_a_block_where_marching_along_it_does(
        origin in [-4.0..4.0_f32, 3.0..4.0_f32, -4.0..4.0_f32],
        through in [-2.0..2.0_f32, 0.0..1.5_f32, -2.0..2.0_f32],
        heading in proptest::option::of(0.0..6.3_f32),
        slope in 0.0..0.5_f32,
    ) {
        let facing = plan(direction(heading.unwrap_or(0.0)));
        let footprint = match heading {
            Some(_) => Footprint::Rect { centre: Vec2::ZERO, half: vec2(1.0, 2.0), facing },
            None => Footprint::Disc { centre: Vec2::ZERO, radius: 1.5 },
        };
        let solid = Block { slope: facing * slope, ..Block::new(footprint, 0.0, 1.0) };
        let ray = Ray { origin: origin.into(), direction: (Vec3::from(through) - Vec3::from(origin)).normalize() };
        let is_inside = |point: Vec3| footprint.contains(plan(point)) && (0.0..=solid.top_at(plan(point))).contains(&point.y);
        let marched = (0..15_000).map(|n| n as f32 * 1e-3).find(|&distance| is_inside(ray.at(distance)));
        match (solid.raycast(ray), marched) {
            (Some((distance, _)), Some(marched)) => prop_assert!((distance - marched).abs() < 2e-3),
            (hit, marched) => prop_assert_eq!(hit.is_some(), marched.is_some()),
        }
    }
}
