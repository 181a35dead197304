//! A run kept as poses, so that it can be raced against whatever becomes of the physics.

use glam::{Mat3, Quat, Vec3};

use crate::arena::{Arena, ZoneRole};
use crate::game::base::time;
use crate::game::field::event::Event;
use crate::game::setup::Setup;
use crate::game::simulation::viewer::Viewer;
use crate::physics::shapes::Aabb;
use crate::physics::{Body, room_for};

/// Ticks between two poses: 20 a second.
const INTERVAL: u32 = 6;
/// Metres between two poses beyond which the car was put back and did not drive there.
const JUMP: f32 = 3.0;

/// A pose may be this many metres from where the car was at a checkpoint or at the start.
const NEAR: f32 = 1.5;

/// Where a ghost is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GhostPose {
    /// The middle of its underside.
    pub position: Vec3,
    /// Takes +z to its nose and +y to its up.
    pub rotation: Quat,
}

/// A finished run against the clock.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ghost {
    /// The time that the run took.
    pub seconds: f32,
    /// The time at each checkpoint.
    pub splits: Vec<f32>,
    pub(in crate::game) poses: Vec<GhostPose>,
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

    /// The quicker of two runs, or the second if they are level.
    pub fn quicker(self, other: Self) -> Self {
        if self.seconds < other.seconds {
            self
        } else {
            other
        }
    }

    /// Whether it can have been run on this course: from its start, and through its checkpoints.
    pub fn was_run_on(&self, arena: &Arena) -> bool {
        let zones = arena.terrain.zones.iter().zip(&arena.zone_roles);
        let checkpoints = zones.filter(|(_, role)| **role == ZoneRole::Checkpoint);
        let course: Vec<_> = checkpoints.map(|(zone, _)| zone.bounds).collect();
        let around = |split: f32| {
            let before = (split / time::seconds(INTERVAL)) as usize;
            self.poses.iter().skip(before).take(2).map(|it| it.position)
        };
        let passes =
            |(&split, zone): (&f32, &Aabb)| around(split).any(|it| zone.grown(NEAR).contains(it));
        // No pose follows the finish, so a car that a script put at each checkpoint is not seen there.
        let was_put = |&split: &f32| {
            around(split)
                .reduce(|a, b| b - a)
                .is_some_and(|it| it.length() > JUMP)
        };
        let earlier = self.splits.len().saturating_sub(1);
        let is_scripted = earlier > 0 && self.splits[..earlier].iter().all(was_put);
        let seen = &self.splits[..if is_scripted {
            earlier
        } else {
            self.splits.len()
        }];
        let starts = |pose: &GhostPose| pose.position.distance(arena.spawns[0].position) < NEAR;
        self.poses.first().is_some_and(starts)
            && !seen.is_empty()
            && self.splits.len().is_multiple_of(course.len())
            && seen.iter().zip(course.iter().cycle()).all(passes)
    }

    /// A run that has yet to leave the line.
    pub(super) fn begin(viewer: Viewer) -> Self {
        Self {
            poses: vec![GhostPose::of(&viewer.world().bodies[viewer.car()])],
            ..Self::default()
        }
    }

    /// Sets aside room for the longest run, so that following it never allocates.
    pub(super) fn make_room(&mut self, setup: &Setup) {
        let longest = time::ticks(setup.time_limit().unwrap_or(0) as f32);
        room_for(&mut self.poses, (longest / INTERVAL) as usize + 1);
        room_for(&mut self.splits, u8::MAX.into());
    }

    /// Takes in the tick that has just been run, unless the viewer's clock was not running.
    pub(super) fn follow(&mut self, viewer: Viewer) {
        let elapsed = viewer.elapsed();
        if elapsed == 0 || elapsed > viewer.ticks_taken() {
            return;
        }
        self.seconds = time::seconds(elapsed);
        if elapsed.is_multiple_of(INTERVAL) {
            self.poses
                .push(GhostPose::of(&viewer.world().bodies[viewer.car()]));
        }
        for event in viewer.events() {
            if matches!(*event, Event::Checkpoint { car, .. } if car == viewer.car()) {
                self.splits.push(self.seconds);
            }
        }
    }
}

impl GhostPose {
    fn of(body: &Body) -> Self {
        let axes = Mat3::from_cols(body.up.cross(body.forward), body.up, body.forward);
        Self {
            position: body.position,
            rotation: Quat::from_mat3(&axes).normalize(),
        }
    }
}
