//! Finds the line for an aimed dash: straight, or by way of a cushion.

use glam::{Vec2, Vec3};

use crate::game::base::maths::{across, least};
use crate::game::field::Field;
use crate::game::mechanics::shot;
use crate::physics::shapes::{Ray, at_height, plan};
use crate::physics::{BodyId, Footprint, STEP_HEIGHT};

/// A shot is trusted for this share of the way that it can run.
const SURE_RANGE: f32 = 0.9;
/// A face shorter than this is a corner, and no cushion, m.
const NARROWEST_FACE: f32 = 0.8;
/// A drop further than this behind the victim is no use, m.
const THROW: f32 = 7.0;
/// Lines are weighed in metres nearer a drop. A metre of travel costs this, and a cushion earns this.
const FOR_LENGTH: f32 = 0.6;
const FOR_A_CUSHION: f32 = 5.0;

/// Which lines a driver will take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Banks {
    Never,
    IfBetter,
    Only,
}

struct Line {
    way: Vec3,
    /// The direction in which it reaches the target.
    arrival: Vec3,
    length: f32,
    cushions: u8,
}

/// A car about to shoot, with everything where it will be by then.
struct Cue<'a> {
    field: &'a Field,
    car: BodyId,
    target: BodyId,
    lag: f32,
    from: Vec3,
}

/// The best direction for a shot that is made `lag` seconds from now, if there is a clear one.
pub fn best_way(
    field: &Field,
    car: BodyId,
    target: BodyId,
    lag: f32,
    banks: Banks,
) -> Option<Vec3> {
    let from = field.position(car) + field.body(car).velocity.with_y(0.0) * lag;
    let cue = Cue {
        field,
        car,
        target,
        lag,
        from,
    };
    let straight = (banks != Banks::Only).then(|| cue.straight()).flatten();
    let faces = cue.faces().filter(|_| banks != Banks::Never);
    let banked = faces.filter_map(|(footprint, normal)| cue.off(footprint, normal));
    least(straight.into_iter().chain(banked), |line| cue.cost(line)).map(|line| line.way)
}

impl Cue<'_> {
    fn touching(&self) -> f32 {
        self.field.body(self.car).radius + self.field.body(self.target).radius
    }

    /// Where the target will be, given how far the shot must run to reach any one place.
    fn meeting(&self, length_to: impl Fn(Vec3) -> f32) -> Vec3 {
        let (body, speed) = (
            self.field.body(self.target),
            shot::speed(self.field, self.car, 0),
        );
        (0..2).fold(body.position, |place, _| {
            let flight = (length_to(place) - self.touching()).max(0.0) / speed;
            body.position + body.velocity.with_y(0.0) * (self.lag + flight)
        })
    }

    fn is_in_range(&self, line: &Line) -> bool {
        let range = shot::speed(self.field, self.car, 0) * shot::length(self.field, line.cushions);
        line.length < range * SURE_RANGE
    }

    fn straight(&self) -> Option<Line> {
        let place = self.meeting(|place| self.from.distance(place));
        let (way, length) = across(self.from, place - self.cut(place)).normalize_and_length();
        let line = Line {
            way,
            arrival: way,
            length,
            cushions: 0,
        };
        (self.is_in_range(&line) && self.is_open(self.from, place, Some(self.target)))
            .then_some(line)
    }

    /// How far off its middle to strike a puck or an animal, so as to send it home.
    fn cut(&self, place: Vec3) -> Vec3 {
        let (field, help) = (self.field, &self.field.tuning().aiming);
        let pocket = field
            .actor(self.car)
            .control
            .sends_to
            .filter(|_| !field.actor(self.target).is_car());
        let line = pocket.map_or(Vec3::ZERO, |to| across(place, to).normalize_or_zero());
        let can_cut = line.dot(across(self.from, place).normalize_or_zero()) > help.shot_cone;
        line * self.touching() * help.shot_fullness * f32::from(can_cut)
    }

    /// Each side of each standing wall, with the way that it faces.
    fn faces(&self) -> impl Iterator<Item = (Footprint, Vec2)> {
        let (arena, world) = (&self.field.arena, &self.field.state.world);
        let blocks = arena.terrain.blocks.iter().enumerate();
        let walls =
            blocks.filter(|&(index, _)| !arena.roles[index].is_floor() && !world.is_removed(index));
        let sides = walls.filter_map(|(_, block)| match block.footprint {
            Footprint::Rect { facing, .. } => Some(
                [facing, -facing, facing.perp(), -facing.perp()].map(|it| (block.footprint, it)),
            ),
            Footprint::Disc { .. } => None,
        });
        sides
            .flatten()
            .filter(|(footprint, normal)| 2.0 * footprint.reach(normal.perp()) > NARROWEST_FACE)
    }

    /// Aims at the target's image in the face.
    fn off(&self, footprint: Footprint, normal: Vec2) -> Option<Line> {
        let standoff = footprint.reach(normal) + self.field.body(self.car).radius;
        let height = |point: Vec3| (plan(point) - footprint.centre()).dot(normal) - standoff;
        let image = |point: Vec3| point - at_height(normal, 0.0) * 2.0 * height(point);
        let place = self.meeting(|place| self.from.distance(image(place)));
        let (near, far) = (height(self.from), height(place));
        if near <= 0.0 || far <= 0.0 {
            return None;
        }
        let (way, length) = across(self.from, image(place)).normalize_and_length();
        let bounce = self.from + way * length * near / (near + far);
        let aside = (plan(bounce) - footprint.centre()).dot(normal.perp()).abs();
        let line = Line {
            way,
            arrival: across(bounce, place).normalize_or_zero(),
            length,
            cushions: 1,
        };
        let is_on = aside <= footprint.reach(normal.perp())
            && self.is_in_range(&line)
            && self.is_open(self.from, bounce, None)
            && self.is_open(bounce, place, Some(self.target));
        is_on.then_some(line)
    }

    /// Whether no wall, hole or body but `goal` lies between two points.
    fn is_open(&self, from: Vec3, to: Vec3, goal: Option<BodyId>) -> bool {
        let (field, radius) = (self.field, self.field.body(self.car).radius);
        let (way, length) = across(from, to).normalize_and_length();
        let is_in_the_way = |id: BodyId| {
            let (actor, offset) = (field.actor(id), across(from, field.position(id)));
            let along = offset.dot(way);
            actor.in_play()
                && !actor.is_slight()
                && (0.0..length).contains(&along)
                && offset.distance(way * along) < radius + field.body(id).radius
        };
        let mut bodies = field
            .bodies()
            .filter(|&id| id != self.car && Some(id) != goal);
        let ray = Ray {
            origin: from.with_y(from.y.max(to.y) + STEP_HEIGHT),
            direction: way,
        };
        !bodies.any(is_in_the_way)
            && field.grid.drop_along(from, way, length).is_none()
            && field
                .arena
                .terrain
                .raycast(ray, length, field.state.world.removed())
                .is_none()
    }

    fn cost(&self, line: &Line) -> f32 {
        let drop =
            self.field
                .grid
                .drop_along(self.field.position(self.target), line.arrival, THROW);
        drop.unwrap_or(THROW) + FOR_LENGTH * line.length - FOR_A_CUSHION * f32::from(line.cushions)
    }
}
