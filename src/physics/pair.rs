//! Two bodies meeting: first where they touch, then what that does to them.

use glam::Vec3;

use super::{Body, BodyId, Event, TICK};

/// Touching bodies are set this much further apart than their radii, so that they part cleanly.
const SEPARATION: f32 = 1.015;
/// Some bodies that stay overlapped are parted this far askew, rad, so that a row wedged between
/// two walls buckles.
const BUCKLE: f32 = 0.1;
/// The drawn spin from a sideswipe, rad/s for each m/s of rubbing, and the most it can be.
const SPIN_PER_RUB: f32 = 1.6;
const SPIN_CAP: f32 = 12.0;
/// Spreads the fallback normals of coincident bodies evenly round the circle, rad.
const GOLDEN_ANGLE: f32 = 2.399_963;

#[derive(Clone, Copy, Debug)]
pub(super) struct Pair {
    pub bodies: [BodyId; 2],
    /// From the first towards the second.
    pub normal: Vec3,
    /// The move of the second, relative to the first, that sets them apart.
    pub parting: Vec3,
}

impl Pair {
    /// Describes two bodies that are known to overlap.
    pub fn detect(ids: [BodyId; 2], bodies: &[Body]) -> Self {
        let [a, b] = ids.map(|id| &bodies[id]);
        let (apart, reach) = (b.centre() - a.centre(), a.radius + b.radius);
        let first_touch = at_first_touch(apart, b.velocity - a.velocity, reach);
        // The ground would swallow a downward impulse and an upward one would vault a wall, so a
        // hit acts along the ground, which in the air is level.
        let ground = if a.grounded { a } else { b }.footing.normal;
        let line = first_touch.unwrap_or(apart).reject_from_normalized(ground);
        let normal = if line.length_squared() > f32::EPSILON {
            line.normalize()
        } else {
            super::direction((ids[0] + 2 * ids[1]) as f32 * GOLDEN_ANGLE)
        };
        let skew = if first_touch.is_none() && ids[0].is_multiple_of(2) {
            BUCKLE
        } else {
            0.0
        };
        Self {
            bodies: ids,
            normal,
            parting: (normal + ground.cross(normal) * skew) * (reach * SEPARATION - apart.length()),
        }
    }

    /// Applies one mass-weighted impulse along the normal, if the two are approaching.
    pub fn bounce(&self, [a, b]: [&mut Body; 2], restitution: f32) -> Option<Event> {
        let approach = [a.velocity.dot(self.normal), -b.velocity.dot(self.normal)];
        let closing = approach[0] + approach[1];
        if closing <= 0.0 {
            return None;
        }
        let impulse = (1.0 + restitution) * closing * a.mass * b.mass / (a.mass + b.mass);
        let point = a
            .centre()
            .lerp(b.centre(), a.radius / (a.radius + b.radius));
        let rub = self.normal.cross(b.velocity - a.velocity) * (SPIN_PER_RUB / (a.mass + b.mass));
        let (mut is_hit, masses) = (false, [a.mass, b.mass]);
        for (other_mass, sign, body) in [(masses[1], -1.0, a), (masses[0], 1.0, b)] {
            body.jolt(self.normal * (sign * impulse / body.mass));
            body.suspension.spin =
                (body.suspension.spin + rub.dot(body.up) * other_mass).clamp(-SPIN_CAP, SPIN_CAP);
            is_hit |= body.note_touch(closing);
        }
        is_hit.then_some(Event::Hit {
            bodies: self.bodies,
            point,
            normal: self.normal,
            approach,
            impulse,
        })
    }

    /// How far each must move to part them; the lighter moves more.
    pub fn pushes(&self, [a, b]: [f32; 2]) -> [Vec3; 2] {
        let share = self.parting / (a + b);
        [-share * b, share * a]
    }
}

/// The line of centres at the instant of touching. By the end of a tick two fast bodies have slid
/// well past it, and bouncing them there would send them off at the wrong angle.
fn at_first_touch(apart: Vec3, relative: Vec3, reach: f32) -> Option<Vec3> {
    let (pace, along) = (relative.length_squared(), apart.dot(relative));
    let since =
        (along + (along * along + pace * (reach * reach - apart.length_squared())).sqrt()) / pace;
    // A longer or undefined time means that they overlapped already.
    (since <= TICK * 1.01).then(|| apart - relative * since)
}
