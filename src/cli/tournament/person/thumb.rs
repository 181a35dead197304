//! A late, inexact thumb on a phone. It reaches the game only through touch events.

use std::f32::consts::TAU;

use glam::{UVec2, Vec2, Vec3, vec2};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::app::{App, Host, Input, Launch};
use crate::disk;
use crate::input::{Phase, Touch, way_on_screen};
use crate::physics::BodyId;
use crate::script::DEFAULT_DATE;
use crate::ui::{Insets, Viewport};

/// 393 by 873 dp.
pub const SCREEN: UVec2 = UVec2::new(1080, 2400);
pub const SCALE: f32 = 2.75;
/// A slow phone's, which also keeps a trial quick.
pub const FRAME_RATE: u32 = 30;
/// Frames from seeing something to acting on it: 300 ms.
pub const REACTION: u32 = 9;
/// Frames for which a tap is down.
pub const CONTACT: u32 = 2;
/// The mean distance by which it lands off its mark, in dp.
const MEAN_MISS: f32 = 25.0;
/// A thumb that is down and being watched does better: it slides off its mark by this many dp,
/// and this share of the slide.
const SLIDE_MISS: (f32, f32) = (3.0, 0.25);
/// How far it drags Dash, in dp.
const PULL: f32 = 70.0;

pub struct Thumb {
    pub app: App,
    pub dice: Pcg32,
    position: Vec2,
}

pub fn seconds(frames: u32) -> f32 {
    frames as f32 / FRAME_RATE as f32
}

impl Thumb {
    pub fn new(seed: u64) -> Self {
        let viewport = Viewport {
            size: SCREEN,
            scale: SCALE,
            insets: Insets::default(),
        };
        let mut app = App::new(Launch {
            viewport,
            seed,
            storage: disk::storage(None),
            host: Host::default(),
            today: DEFAULT_DATE,
        });
        app.keep_events();
        Self {
            app,
            dice: Pcg32::seed_from_u64(!seed),
            position: Vec2::ZERO,
        }
    }

    pub fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            self.app.advance(f64::from(FRAME_RATE).recip());
            while self.app.next_request().is_some() || self.app.next_cue().is_some() {}
        }
    }

    pub fn tap(&mut self, mark: Vec2) {
        self.land(mark);
        self.wait(CONTACT);
        self.lift();
    }

    pub fn press(&mut self, id: &str) {
        if let Some(middle) = self.button(id) {
            self.tap(middle);
        }
    }

    pub fn press_exactly(&mut self, id: &str) {
        if let Some(middle) = self.button(id) {
            self.drag_exactly(middle, middle, CONTACT);
        }
    }

    /// Lands with no error, moves, and lifts after so many frames.
    pub fn drag_exactly(&mut self, from: Vec2, to: Vec2, frames: u32) {
        self.position = from;
        self.report(Phase::Down);
        if to != from {
            self.position = to;
            self.report(Phase::Move);
        }
        self.wait(frames);
        self.lift();
    }

    pub fn land(&mut self, mark: Vec2) {
        self.position = mark + self.miss(MEAN_MISS);
        self.report(Phase::Down);
    }

    pub fn slide(&mut self, mark: Vec2) {
        let length = mark.distance(self.position) / SCALE;
        self.position = mark + self.miss(SLIDE_MISS.0 + SLIDE_MISS.1 * length);
        self.report(Phase::Move);
    }

    pub fn lift(&mut self) {
        self.report(Phase::Up);
    }

    pub fn button(&self, id: &str) -> Option<Vec2> {
        let (.., [x, y, width, height]) = self.app.buttons().find(|(shown, ..)| shown == id)?;
        Some(vec2(x + width / 2.0, y + height / 2.0))
    }

    /// Where Dash, whose middle is at `dash`, must be dragged to aim it this way.
    pub fn pulled(&self, dash: Vec2, way: Vec3) -> Vec2 {
        let scene = self.app.scene();
        let car = scene.poses()[self.app.game().car()].position;
        dash + way_on_screen(way, &scene.camera(), car).normalize_or_zero() * PULL * SCALE
    }

    /// Where a body is on the screen, if it is.
    pub fn sight_of(&self, body: BodyId) -> Option<Vec2> {
        let (scene, pose) = (self.app.scene(), self.app.scene().poses().get(body)?);
        scene
            .camera()
            .project(pose.position + Vec3::Y * pose.radius / 2.0)
            .filter(|_| pose.visible)
    }

    /// Whether a pixel is far enough from the screen's edge and from every button to be tried for.
    pub fn is_open(&self, pixel: Vec2) -> bool {
        let gap = |[x, y, width, height]: [f32; 4]| {
            pixel
                .clamp(vec2(x, y), vec2(x + width, y + height))
                .distance(pixel)
        };
        pixel.cmpge(Vec2::ZERO).all()
            && pixel.cmple(SCREEN.as_vec2()).all()
            && self
                .app
                .buttons()
                .all(|(.., rect)| gap(rect) > MEAN_MISS * SCALE)
    }

    /// Pixels in any direction, from a round normal distribution with this mean length in dp.
    fn miss(&mut self, mean: f32) -> Vec2 {
        let spread = mean / (TAU / 4.0).sqrt();
        let length = spread * (-2.0 * libm::logf(1.0 - self.dice.random::<f32>())).sqrt();
        Vec2::from(libm::sincosf(TAU * self.dice.random::<f32>())) * length * SCALE
    }

    fn report(&mut self, phase: Phase) {
        let position = self.position.clamp(Vec2::ZERO, SCREEN.as_vec2());
        self.app.handle(Input::Touch(Touch {
            id: 0,
            phase,
            position,
        }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_thumb_misses_by_25_dp_on_average() {
        let mut thumb = Thumb::new(0);
        let total: f32 = (0..4000)
            .map(|_| thumb.miss(MEAN_MISS).length() / SCALE)
            .sum();
        assert!((total / 4000.0 - 25.0).abs() < 1.0, "{total}");
    }
}
