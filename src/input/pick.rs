//! What lies under a pixel: a car, a surface or the sky.

#[cfg(test)]
mod tests;

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec3};

use super::Pick;
use super::trail::{FEW_CARS, Trail};
use crate::game::{Command, Kind, Stance, Viewer};
use crate::physics::BodyId;
use crate::physics::shapes::Ray;
use crate::scene::{Camera, Pose, Scene, model_of};

/// Metres. Floor beyond this is as good as sky.
const REACH: f32 = 300.0;
/// A near miss of this many dp still picks a car, if cars are few and that one is small.
const FORGIVENESS: f32 = 12.0;
/// In a brawl, a tap within this many dp of where a body has just been picks it...
const GENEROUS: f32 = 32.0;
/// ...or this many times as far for the body that the player most likely means, and the least.
const LIKELY: f32 = 1.2;
const UNLIKELY: f32 = 0.55;
/// A tap right on a body counts as one this share of the way out to that distance, at worst.
const DIRECT_HIT: f32 = 0.5;
/// The width in dp of the smallest thing that a finger hits reliably.
const SMALL_CAR: f32 = 48.0;
/// Points around a car's rim at which a near miss is measured.
const RIM_POINTS: u8 = 16;
/// The rim's height, as a share of the car's radius.
const RIM_HEIGHT: f32 = 0.4;

impl Pick {
    /// What a tap on this asks of the player's car.
    pub fn command(self) -> Command {
        match self {
            Self::Car(id) => Command::Select(id),
            Self::Floor(point) => Command::SteerTo(point),
            Self::Sky(bearing) => Command::Bearing(bearing),
        }
    }
}

/// What a tap on `pixel` means in the scene as it is now drawn; `scale` is pixels to the dp.
pub fn pick(pixel: Vec2, scale: f32, scene: &Scene, trail: &Trail, game: Viewer) -> Pick {
    let camera = scene.camera();
    let ray = camera.ray(pixel);
    let poses = scene.poses().iter().enumerate();
    let others =
        poses.filter(|&(id, pose)| pose.visible && id != game.car() && is_target(id, game));

    let in_sight = surface_distance(ray, REACH, game).unwrap_or(REACH);
    let struck = others.clone().filter_map(|(id, pose)| {
        let distance = distance_to_model(ray, game.actors()[id].kind, pose)?;
        (distance <= in_sight).then_some((id, distance))
    });
    if trail.of(game.car()).is_some() {
        let direct = nearest(struck);
        let meant = others.filter_map(|(id, pose)| {
            let places = trail.of(id).into_iter().flatten().chain([&pose.position]);
            let middles =
                places.filter_map(|&it| camera.project(it + Vec3::Y * pose.radius * RIM_HEIGHT));
            let gap = middles
                .map(|it| it.distance(pixel))
                .fold(f32::MAX, f32::min);
            let doubt = gap / (GENEROUS * scale * likelihood(id, game));
            match direct == Some(id) {
                true => Some((id, doubt.min(DIRECT_HIT))),
                false => (doubt <= 1.0 && is_in_sight(pose, &camera, game)).then_some((id, doubt)),
            }
        });
        return nearest(meant).map_or_else(|| pick_surface(pixel, &camera, game), Pick::Car);
    }
    let missed = others.filter_map(|(id, pose)| {
        let gap = near_miss(pixel, scale, &camera, pose)?;
        is_in_sight(pose, &camera, game).then_some((id, gap))
    });
    let few = scene.poses().len() <= FEW_CARS;
    nearest(struck)
        .or_else(|| few.then(|| nearest(missed)).flatten())
        .map_or_else(|| pick_surface(pixel, &camera, game), Pick::Car)
}

/// The body that a player with no finger most likely means: a near one, and ahead rather than behind.
pub fn pick_ahead(game: Viewer) -> Option<Pick> {
    let bodies = &game.world().bodies;
    let car = &bodies[game.car()];
    let others = (0..bodies.len())
        .filter(|&id| id != game.car() && game.actors()[id].in_play() && is_target(id, game));
    let doubts = others.map(|id| {
        let offset = bodies[id].position - car.position;
        let reach = 2.0 * offset.length() - offset.dot(car.forward);
        (id, reach / likelihood(id, game).powi(2))
    });
    nearest(doubts).map(Pick::Car)
}

/// What a tap means with the cars left out, for a finger that is steering.
pub fn pick_surface(pixel: Vec2, camera: &Camera, game: Viewer) -> Pick {
    let ray = camera.ray(pixel);
    let car = &game.world().bodies[game.car()];
    // Past the floor's edge a tap lands on the car's own level, so that it still means "that way".
    let level = || {
        ray.hit_plane(car.position, Vec3::Y)
            .filter(|&distance| distance <= REACH)
    };
    match surface_distance(ray, REACH, game).or_else(level) {
        Some(distance) => Pick::Floor(ray.at(distance)),
        None => Pick::Sky(ray.direction.with_y(0.0).normalize_or(car.forward)),
    }
}

/// In a swarm there would be no floor left to tap, and a tap on the floor there does as well.
fn is_target(id: BodyId, game: Viewer) -> bool {
    !game.actors()[id].is_small() && !game.actors()[id].is_ball()
}

/// How likely it is that the player means to go for this body, where 1 is any rival.
fn likelihood(id: BodyId, game: Viewer) -> f32 {
    let (actor, own) = (&game.actors()[id], &game.actors()[game.car()]);
    let is_no_prey = !actor.in_play() || actor.stance == Stance::Penned || actor.is_partner_of(own);
    // With a puck to chase or the livewire to keep, a tap beside a car is most often a way past it.
    let has_better_to_do = actor.is_car() && (own.team.is_some() || own.is_live());
    if is_no_prey || has_better_to_do {
        UNLIKELY
    } else if actor.is_live() || game.selected() == Some(id) {
        LIKELY
    } else {
        1.0
    }
}

fn nearest(candidates: impl Iterator<Item = (BodyId, f32)>) -> Option<BodyId> {
    candidates
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(id, _)| id)
}

fn surface_distance(ray: Ray, reach: f32, game: Viewer) -> Option<f32> {
    let hit = game
        .arena()
        .terrain
        .raycast(ray, reach, game.world().removed())?;
    Some(hit.distance)
}

/// The box rejects nearly every car cheaply. The triangles then let a ray through the air beside
/// a pole, which is most of the box.
fn distance_to_model(ray: Ray, kind: Kind, pose: &Pose) -> Option<f32> {
    let model = model_of(kind);
    let local = in_model_space(ray, pose);
    local.hit_box(&model.bounds())?;
    let hits = model
        .corners()
        .filter_map(|corners| local.hit_triangle(corners));
    hits.min_by(f32::total_cmp)
}

/// The direction keeps the model's scale, so distances along it are still metres in the world.
fn in_model_space(ray: Ray, pose: &Pose) -> Ray {
    let to_model = pose.matrix().inverse();
    Ray {
        origin: to_model.transform_point3(ray.origin),
        direction: to_model.transform_vector3(ray.direction),
    }
}

/// The pixels by which a tap missed a small car, if they are few enough to forgive.
fn near_miss(pixel: Vec2, scale: f32, camera: &Camera, pose: &Pose) -> Option<f32> {
    let on_screen =
        |local: Vec3| camera.project(pose.position + pose.rotation * local * pose.radius);
    let middle = on_screen(Vec3::Y * RIM_HEIGHT)?;
    let rim = (0..RIM_POINTS).filter_map(|index| {
        let (sin, cos) = (TAU * f32::from(index) / f32::from(RIM_POINTS)).sin_cos();
        on_screen(vec3(sin, RIM_HEIGHT, cos))
    });
    let (half_width, gap) = rim.fold((0.0, pixel.distance(middle)), |(half_width, gap), point| {
        (
            point.distance(middle).max(half_width),
            point.distance(pixel).min(gap),
        )
    });
    (2.0 * half_width < SMALL_CAR * scale && gap <= FORGIVENESS * scale).then_some(gap)
}

fn is_in_sight(pose: &Pose, camera: &Camera, game: Viewer) -> bool {
    let top = pose.position + pose.rotation * Vec3::Y * pose.radius;
    let (direction, distance) = (top - camera.eye).normalize_and_length();
    let origin = camera.eye;
    surface_distance(Ray { origin, direction }, distance, game).is_none()
}
