//! A run kept as poses, so that it can be raced against whatever becomes of the physics.

use glam::{Mat3, Quat, Vec3};
use serde::{Deserialize, Serialize};

use super::time;
use crate::physics::Body;

/// Ticks between two poses: 20 a second.
const INTERVAL: u32 = 6;
/// Metres between two poses beyond which the car was put back and did not drive there.
const JUMP: f32 = 3.0;

/// Where a ghost is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GhostPose {
    /// The middle of its underside.
    pub position: Vec3,
    /// Takes +z to its nose and +y to its up.
    pub rotation: Quat,
}

/// A finished run against the clock.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ghost {
    /// The time that the run took.
    pub seconds: f32,
    /// The time at each checkpoint.
    pub splits: Vec<f32>,
    poses: Vec<GhostPose>,
}

impl Ghost {
    /// Where it was this long after the start, or `None` once it has finished.
    pub fn pose_at(&self, seconds: f32) -> Option<GhostPose> {
        let at = seconds.max(0.0) / time::seconds(INTERVAL);
        let index = at as usize;
        let (from, to) = (
            self.poses.get(index)?,
            self.poses.get(index.checked_add(1)?)?,
        );
        let driven = from.position.distance(to.position) < JUMP;
        let blend = if driven { at.fract() } else { 0.0 };
        let pose = GhostPose {
            position: from.position.lerp(to.position, blend),
            rotation: from.rotation.lerp(to.rotation, blend),
        };
        (pose.position.is_finite() && pose.rotation.is_finite()).then_some(pose)
    }

    /// Sets aside room for a run of this length, so that following it never allocates.
    pub(super) fn with_room(mut self, seconds: u32, checkpoints: usize) -> Self {
        self.poses
            .reserve((time::ticks(seconds as f32) / INTERVAL) as usize + 1);
        self.splits.reserve(checkpoints);
        self
    }

    /// Notes where the car is, `elapsed` ticks after the start.
    pub(super) fn follow(&mut self, elapsed: u32, body: &Body) {
        self.seconds = time::seconds(elapsed);
        if elapsed.is_multiple_of(INTERVAL) {
            let axes = Mat3::from_cols(body.up.cross(body.forward), body.up, body.forward);
            let rotation = Quat::from_mat3(&axes).normalize();
            self.poses.push(GhostPose {
                position: body.position,
                rotation,
            });
        }
    }
}
