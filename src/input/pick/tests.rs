use glam::uvec2;

use super::*;
use crate::game::{Match, ModeId, Order, Placement, Setup, View};
use crate::scene::Options;

const SCALE: f32 = 2.75;

/// Classic with a car parked at each place, facing -x. The last is the player's.
fn parked(arena: &str, view: View, places: &[Vec3]) -> (Scene, Match) {
    let setup = Setup::builtin(ModeId::Classic, arena, 0).unwrap();
    let mut game = Match::new(Setup {
        cars: places.len(),
        ..setup
    })
    .unwrap();
    for (car, &position) in places.iter().enumerate() {
        let (velocity, mass, coast) = (Vec3::NEG_X, None, true);
        game.apply(Order::Place(Placement {
            car,
            position,
            velocity,
            mass,
            coast,
        }));
    }
    let size = uvec2(2400, 1080);
    let mut scene = Scene::new(game.seen(), view, size);
    scene.update(game.seen(), 1.0, 0.0, size, &Options::default());
    (scene, game)
}

fn tap(point: Vec3, (scene, game): &(Scene, Match)) -> Pick {
    pick(
        scene.camera().project(point).unwrap(),
        SCALE,
        scene,
        &Trail::new(game.seen()),
        game.seen(),
    )
}

#[test]
fn the_nearest_car_on_the_ray_is_picked_and_never_the_one_being_driven() {
    let places = [
        vec3(-2.0, 0.0, 0.0),
        vec3(1.0, 0.0, 0.0),
        vec3(3.0, 0.0, 0.0),
    ];
    let set = parked("rink", View::Driver, &places);
    assert_eq!(tap(vec3(-2.0, 0.3, 0.0), &set), Pick::Car(1));
    let set = parked("rink", View::Chase, &places);
    assert!(matches!(tap(vec3(3.0, 0.2, 0.0), &set), Pick::Floor(_)));
}

#[test]
fn a_tap_past_one_cars_pole_reaches_the_car_behind_it() {
    let places = [
        vec3(-0.4, 0.0, 0.35),
        vec3(1.0, 0.0, 0.0),
        vec3(-4.0, 0.0, 4.0),
    ];
    let set = parked("rink", View::Grandstand, &places);
    let (scene, game) = &set;
    let target = places[0] + Vec3::Y * 0.3;
    let ray = scene.camera().ray(scene.camera().project(target).unwrap());
    let front = model_of(game.actors()[1].kind).bounds();
    assert!(
        in_model_space(ray, &scene.poses()[1])
            .hit_box(&front)
            .is_some()
    );
    assert_eq!(tap(target, &set), Pick::Car(0));
}

#[test]
fn a_near_miss_is_not_forgiven_in_a_crowd_or_beside_a_large_car() {
    let beside_car_0 = |view, cars: u8| {
        let row =
            (1..cars).map(|car| vec3(-4.0 + f32::from(car / 8), 0.0, f32::from(car % 8) - 4.0));
        let mut places: Vec<_> = [Vec3::ZERO].into_iter().chain(row).collect();
        places.push(vec3(2.5, 0.0, 0.0));
        let (scene, game) = parked("rink", view, &places);
        let rim = scene.camera().project(vec3(0.0, 0.18, -0.457)).unwrap();
        pick(
            rim + Vec2::X * 8.0 * SCALE,
            SCALE,
            &scene,
            &Trail::new(game.seen()),
            game.seen(),
        )
    };
    assert_eq!(beside_car_0(View::Overhead, 4), Pick::Car(0));
    assert!(matches!(beside_car_0(View::Overhead, 20), Pick::Floor(_)));
    assert!(matches!(beside_car_0(View::Driver, 4), Pick::Floor(_)));
}

#[test]
fn a_tap_lands_on_the_nearest_surface_and_not_on_the_ground_behind_it() {
    let set = parked("cake", View::Overhead, &[vec3(2.0, 1.0, 0.0)]);
    let terrain = &set.1.arena().terrain;
    let top = terrain.ground_below(Vec3::Y * 10.0, &[]).unwrap().point;
    assert!(top.y > 0.3);
    assert!(matches!(tap(top, &set), Pick::Floor(point) if point.distance(top) < 0.01));
}

#[test]
fn a_tap_beyond_the_floor_still_points_the_way() {
    let set = parked("rink", View::Grandstand, &[Vec3::ZERO]);
    let outside = vec3(-3.0, 0.0, 8.0);
    assert!(matches!(tap(outside, &set), Pick::Floor(point) if point.distance(outside) < 0.01));
}

#[test]
fn in_a_brawl_a_tap_finds_a_car_where_it_was_300_ms_ago_and_no_earlier() {
    let setup = Setup::builtin(ModeId::Knockout, "pier", 0).unwrap();
    let mut game = Match::new(Setup { cars: 2, ..setup }).unwrap();
    let (position, velocity) = (vec3(2.0, 0.0, -5.0), Vec3::Z * 10.0);
    game.apply(Order::Place(Placement {
        car: 1,
        position,
        velocity,
        mass: None,
        coast: true,
    }));
    let mut trail = Trail::new(game.seen());
    for _ in 0..96 {
        game.step();
        trail.follow(game.seen());
    }
    let size = uvec2(1080, 2400);
    let mut scene = Scene::new(game.seen(), View::Overhead, size);
    scene.update(game.seen(), 1.0, 0.0, size, &Options::default());
    let locks = |seconds_ago: f32, dp_aside: f32| {
        let place = game.world().bodies[1].position - velocity * seconds_ago;
        let pixel = scene.camera().project(place + Vec3::Y * 0.2).unwrap();
        pick(
            pixel + Vec2::X * dp_aside * SCALE,
            SCALE,
            &scene,
            &trail,
            game.seen(),
        ) == Pick::Car(1)
    };
    assert!(locks(0.0, 0.0) && locks(0.3, 0.0) && locks(0.3, 28.0));
    assert!(!locks(0.3, 40.0) && !locks(0.5, 0.0));
}
