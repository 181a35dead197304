//! The tools, and a stroke of one.

use glam::{Vec2, Vec3};

use super::sketch::Sketch;
use crate::game::ModeId;
use crate::physics::shapes::at_height;

/// What snapping rounds to, in metres and in degrees.
const GRID: f32 = 0.5;
const ANGLE: f32 = 15.0;
/// A path is followed in steps this long, m.
const STEP: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Move,
    Erase,
    Floor,
    Wall,
    Step,
    Ramp,
    Bumper,
    Ice,
    Mud,
    Boost,
    Track,
    Loop,
    Checkpoint,
    Car,
    Pocket,
    Goal,
    Pen,
    Exit,
}

impl Tool {
    /// Those that add something.
    pub const PIECES: [Self; 16] = {
        use Tool::*;
        [
            Floor, Wall, Step, Ramp, Bumper, Ice, Mud, Boost, Track, Loop, Checkpoint, Car, Pocket,
            Goal, Pen, Exit,
        ]
    };

    pub fn id(self) -> &'static str {
        [
            "move",
            "erase",
            "floor",
            "wall",
            "step",
            "ramp",
            "bumper",
            "ice",
            "mud",
            "boost",
            "track",
            "loop",
            "checkpoint",
            "car",
            "pocket",
            "goal",
            "pen",
            "exit",
        ][self as usize]
    }

    /// The mode that its piece is of no use without.
    pub fn mode(self) -> Option<ModeId> {
        match self {
            Self::Checkpoint => Some(ModeId::Stunt),
            Self::Goal => Some(ModeId::Bumperball),
            Self::Pen | Self::Exit => Some(ModeId::Safari),
            _ => None,
        }
    }

    /// Whether one stroke usually starts where the last one ended.
    pub fn chains(self) -> bool {
        self == Self::Wall
    }
}

/// The way that a finger has gone, over the document as it was when the finger landed.
#[derive(Clone, Copy)]
pub struct Stroke<'a> {
    /// It has one point until the finger has really moved.
    pub path: &'a [Vec2],
    pub sketch: &'a Sketch,
    /// The finger's radius, m.
    pub reach: f32,
    pub snaps: bool,
}

impl Stroke<'_> {
    pub fn from(&self) -> Vec2 {
        self.path[0]
    }

    pub fn to(&self) -> Vec2 {
        self.path[self.path.len() - 1]
    }

    pub fn is_tap(&self) -> bool {
        self.path.len() == 1
    }

    /// Points all along it, close together.
    pub fn steps(&self) -> impl Iterator<Item = Vec2> {
        let between = self.path.windows(2).flat_map(|ends| {
            let count = (ends[0].distance(ends[1]) / STEP).ceil();
            (1..=count as u32).map(move |step| ends[0].lerp(ends[1], step as f32 / count))
        });
        std::iter::once(self.from()).chain(between)
    }

    pub fn snapped(&self, point: Vec2) -> Vec2 {
        if self.snaps {
            (point / GRID).round() * GRID
        } else {
            point
        }
    }

    pub fn on_ground(&self, point: Vec2) -> Vec3 {
        let point = self.snapped(point);
        at_height(point, self.sketch.height(point, None))
    }

    /// In degrees.
    pub fn heading(&self, way: Vec2) -> f32 {
        let step = if self.snaps { ANGLE } else { 1.0 };
        ((degrees(way) / step).round() * step).rem_euclid(360.0) + 0.0
    }
}

/// The heading of a direction, to a tenth of a degree.
pub fn degrees(way: Vec2) -> f32 {
    (way.x.atan2(way.y).to_degrees() * 10.0).round() / 10.0 + 0.0
}
