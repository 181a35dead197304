//! The four views, and the rig that moves one camera between them.
//!
//! Each frame the view in force proposes a `Shot`. The rig blends it with the view before, keeps
//! the eye out of the arena's geometry, adds shake, and makes the frame's [`Camera`].

mod clearance;
mod framing;
mod lens;
mod onboard;
mod outside;
mod shake;
mod shot;
mod subject;

#[cfg(test)]
mod tests;

use glam::{UVec2, Vec2, Vec3, vec2};

use super::Pose;
use crate::game::{View, Viewer};
use crate::physics::shapes::Rect;
use clearance::Clearance;
use framing::Framing;
pub use lens::Camera;
use onboard::Onboard;
use outside::Outside;
use shake::Shake;
use shot::{Blend, Shot};
use subject::Subject;

/// The near plane as a share of the distance to the car, which spends depth precision where it
/// is needed, and the metres that it keeps between.
const NEAR_SHARE: f32 = 0.04;
const NEAR_RANGE: (f32, f32) = (0.05, 2.0);
/// Within this many metres of the driver's head, the eye is inside the car.
const INSIDE_CAR: f32 = 0.6;

pub struct CameraRig {
    view: View,
    /// Whether the view has changed since the last frame.
    view_changed: bool,
    framing: Framing,
    subject: Subject,
    /// A place that matters more just now than the rest of the play.
    attention: Option<Vec3>,
    window: Option<Rect>,
    outside: Outside,
    onboard: Onboard,
    blend: Option<Blend>,
    /// The last frame's shot, blend included.
    shot: Shot,
    clearance: Clearance,
    shake: Shake,
    camera: Camera,
}

impl CameraRig {
    /// A rig that is already in place.
    pub fn new(game: Viewer, view: View, size: UVec2) -> Self {
        let framing = Framing {
            size,
            comfort: false,
            window: None,
        };
        let subject = Subject::of(game, None);
        let onboard = Onboard::new(&subject);
        let shot = onboard.driver(&subject, framing);
        let mut rig = Self {
            view,
            view_changed: false,
            framing,
            subject,
            attention: None,
            window: None,
            outside: Outside::new(game, &subject),
            onboard,
            blend: None,
            shot,
            clearance: Clearance::default(),
            shake: Shake::default(),
            camera: Camera::new(shot.eye(), shot.rotation(), 1.0, NEAR_RANGE.0, size),
        };
        rig.follow(game, subject, 0.0, framing);
        rig
    }

    pub fn view(&self) -> View {
        self.view
    }

    /// Starts a blend towards `view`.
    pub fn set_view(&mut self, view: View) {
        self.view_changed |= view != self.view;
        self.view = view;
    }

    pub(super) fn attend_to(&mut self, place: Option<Vec3>) {
        self.attention = place;
    }

    /// Says which pixels the interface leaves free for a table.
    pub(super) fn keep_within(&mut self, pixels: Option<Rect>, size: UVec2) {
        let place = |pixel: Vec2| (pixel / size.as_vec2() * 2.0 - 1.0) * vec2(1.0, -1.0);
        self.window = pixels.map(|it| {
            let (one, other) = (place(it.min), place(it.max));
            Rect {
                min: one.min(other),
                max: one.max(other),
            }
        });
    }

    /// Turns one tick's events into shake.
    pub fn observe(&mut self, game: Viewer) {
        for event in game.events() {
            self.shake.feel(event, game.car(), &self.camera);
        }
    }

    /// Moves the camera on by `dt` seconds, to show the bodies at `poses`.
    pub fn update(&mut self, game: Viewer, poses: &[Pose], dt: f32, size: UVec2, comfort: bool) {
        let mut subject = Subject::of(game, poses.get(game.car()));
        subject.interest = self.attention.unwrap_or(subject.interest);
        let subject = subject.after(&self.subject, game, self.outside.lowest_floor());
        self.follow(
            game,
            subject,
            dt,
            Framing {
                size,
                comfort,
                window: self.window,
            },
        );
    }

    pub fn camera(&self) -> Camera {
        self.camera
    }

    /// Whether the player's driver and pole would block the view.
    pub fn is_inside_car(&self) -> bool {
        self.camera.eye.distance(self.subject.head()) < INSIDE_CAR
    }

    fn follow(&mut self, game: Viewer, subject: Subject, dt: f32, framing: Framing) {
        let jumped = subject.jumped_from(&self.subject, dt);
        if jumped {
            self.outside.jump_to(&subject);
            self.onboard = Onboard::new(&subject);
        }
        self.outside.follow(game, &subject, dt);
        self.onboard.follow(&subject, framing, dt);
        let (outside, onboard) = (&self.outside, &self.onboard);
        let propose = |steepness| match self.view {
            View::Grandstand => outside.grandstand(&subject, framing, steepness),
            View::Overhead => outside.overhead(&subject, framing, steepness),
            View::Chase => onboard.chase(&subject, framing),
            View::Driver => onboard.driver(&subject, framing),
        };
        let resting = propose(0.0);
        let wanted = propose(self.clearance.steepness(game, subject.head(), &resting, dt));

        // A jump that takes no time is a script placing the car, and the camera goes with it.
        if std::mem::take(&mut self.view_changed) || (jumped && dt > 0.0) {
            self.blend = Some(Blend::between(&self.shot, &wanted));
        }
        // A blend that was measured for another screen or lens would start from nonsense.
        let same_framing = framing == self.framing;
        self.blend = self
            .blend
            .filter(|_| same_framing)
            .and_then(|it| it.advanced(dt));
        self.shot = self.blend.map_or(wanted, |blend| blend.apply(&wanted));
        self.subject = subject;
        self.framing = framing;

        let eye = self
            .clearance
            .place_eye(game, subject.head(), &self.shot, dt);
        let range = eye.distance(subject.head());
        self.shake.advance(dt);
        let mut rotation = self.shot.rotation();
        if !framing.comfort {
            rotation *= self.shake.rotation(range);
        }
        let near = (range * NEAR_SHARE).clamp(NEAR_RANGE.0, NEAR_RANGE.1);
        self.camera = Camera::new(eye, rotation, self.shot.field_of_view, near, framing.size);
    }
}
