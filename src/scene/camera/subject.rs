//! What the cameras need to know about the player's car.

use glam::{Quat, Vec3};

use crate::game::{Kind, Viewer};
use crate::physics::BodyId;
use crate::scene::Pose;

/// Metres above the car's underside at which a clear line means that the car can be seen. It is
/// just over the rink's walls.
const HEAD_HEIGHT: f32 = 0.55;
/// Metres in one frame, beyond what its speed explains, that mean a car was moved by hand.
const JUMP_DISTANCE: f32 = 1.5;
/// Metres below the lowest floor to which the cameras follow a fall.
const LONGEST_DROP: f32 = 0.3;
/// With more bodies than this, the middle of the crowd says nothing about the play.
const MOST_RIVALS: usize = 16;

#[derive(Clone, Copy)]
pub struct Subject {
    id: BodyId,
    active: bool,
    /// The middle of its underside, as drawn.
    pub position: Vec3,
    /// As drawn. The nose is +z.
    pub rotation: Quat,
    pub forward: Vec3,
    pub up: Vec3,
    pub velocity: Vec3,
    /// Where the rest of the play is.
    pub interest: Vec3,
}

impl Subject {
    pub fn of(game: Viewer, pose: Option<&Pose>) -> Self {
        let id = game.car();
        let body = &game.world().bodies[id];
        let level = || super::shot::facing(-body.forward, body.up);
        Self {
            id,
            active: body.active,
            position: pose.map_or(body.position, |pose| pose.position),
            rotation: pose.map_or_else(level, |pose| pose.rotation),
            forward: body.forward,
            up: body.up,
            velocity: body.velocity,
            interest: interest(game).unwrap_or(body.position),
        }
    }

    /// A car that has left the world, or dropped past the `lowest_floor` with nothing to land on,
    /// stays for the cameras where it was last seen. They would otherwise follow it under the sea.
    pub fn after(self, last: &Self, game: Viewer, lowest_floor: f32) -> Self {
        let terrain = &game.arena().terrain;
        let lost = self.position.y < lowest_floor - LONGEST_DROP
            && terrain
                .ground_below(self.head(), game.world().removed())
                .is_none();
        if self.active && !lost {
            return self;
        }
        Self {
            active: false,
            velocity: Vec3::ZERO,
            interest: self.interest,
            ..*last
        }
    }

    pub fn is_in_play(&self) -> bool {
        self.active
    }

    pub fn head(&self) -> Vec3 {
        self.position + self.up * HEAD_HEIGHT
    }

    /// Whether this is another car than `last`, or the same one put somewhere else.
    pub fn jumped_from(&self, last: &Self, dt: f32) -> bool {
        let speed = self.velocity.length().max(last.velocity.length());
        self.id != last.id || self.position.distance(last.position) > JUMP_DISTANCE + speed * dt
    }
}

/// The locked target, or else the puck, or else the middle of the other bodies.
fn interest(game: Viewer) -> Option<Vec3> {
    let bodies = &game.world().bodies;
    if bodies.len() > MOST_RIVALS {
        return None;
    }
    let is_other = |&id: &BodyId| id != game.car() && bodies[id].active;
    let puck = || game.actors().iter().position(|it| it.kind == Kind::Puck);
    if let Some(id) = game.selected().or_else(puck).filter(is_other) {
        return Some(bodies[id].position);
    }
    let others = (0..bodies.len()).filter(is_other);
    let (sum, count) = others.fold((Vec3::ZERO, 0.0), |(sum, count), id| {
        (sum + bodies[id].position, count + 1.0)
    });
    (count > 0.0).then(|| sum / count)
}
