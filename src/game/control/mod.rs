//! From a command to the car's controls. Every body goes through here, whoever drives it.

mod drive;
mod obey;

use glam::Vec3;
use serde::{Deserialize, Serialize};

pub(super) use drive::{drive, give_up_at_walls};
pub(super) use obey::{obey, set_course, wind_up};

use super::actor::Kind;
use super::time::ticks;
use crate::physics::BodyId;

/// The most dashes that a car can have in hand.
pub const DASH_CHARGES: u8 = 2;
/// How long a driver's warning lasts before its dash: enough to see it and brace.
pub(super) const WIND_UP: u32 = ticks(0.55);
/// How long a dash lasts.
pub(super) const DASH: u32 = ticks(0.32);
/// How long a car slides after a dash that missed.
const SLIDE: u32 = ticks(0.35);
/// How long a brace lasts.
pub(super) const BRACE: u32 = ticks(0.65);
/// From the start of one brace to the next.
const BRACE_PERIOD: u32 = ticks(1.4);
/// A lock on a puck or an animal lines the shot up if the car comes from within 65° of the line,
/// as a cosine.
pub(super) const SHOT_CONE: f32 = 0.42;
/// A braced car is this many times as heavy.
pub(super) const BRACE_MASS: f32 = 3.0;

/// Where a body has been told to go.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Course {
    /// Nowhere. In a brawl it rolls to a stop; otherwise it carries straight on.
    Free,
    /// It has been told to stop.
    Halt,
    /// `closing` turns true once it is heading towards the point, so that passing it can be told.
    Point {
        point: Vec3,
        closing: bool,
    },
    Bearing(Vec3),
    /// A bearing that lapses after a number of ticks.
    Swerve {
        way: Vec3,
        ticks: u32,
    },
    /// At the actor's target.
    Ram,
}

/// Who last hit a body, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Blame {
    pub by: BodyId,
    pub tick: u32,
}

/// The part of an actor that only the rules see.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Control {
    pub course: Course,
    /// The speed that the motor keeps, m/s.
    pub cruise: f32,
    /// Its mass when it is not bracing.
    pub mass: f32,
    /// A script has switched off everything but gravity and contacts.
    pub coast: bool,
    /// Where it wants to send a puck or an animal that it rams: the goal or the pen.
    pub sends_to: Option<Vec3>,
    /// It has been given a command. Until then, nothing that it is shoved into earns it anything.
    pub has_driven: bool,
    /// Dashes in hand, with the next one as a fraction.
    pub dashes: f32,
    /// Ticks until it can brace again.
    pub brace_wait: u32,
    /// Brace was pressed while stunned, and takes effect when the stun ends.
    pub brace_wanted: bool,
    /// How many ticks the present stun lasts.
    pub stun: u32,
    pub blame: Option<Blame>,
    /// The tick at which it last came off a wall or a bumper.
    pub banked_at: Option<u32>,
    /// The bumper that it last scored on. The same one does not score twice running.
    pub last_bumper: Option<u32>,
    /// The length of its run of hits, and the tick of the latest.
    pub chain: (u8, u32),
    /// Where it was when it last made headway, and for how many ticks it has tried since.
    pub headway: (Vec3, u32),
}

impl Control {
    pub fn new(kind: Kind) -> Self {
        let build = kind.build();
        Self {
            course: Course::Free,
            cruise: build.cruise,
            mass: build.mass,
            coast: false,
            sends_to: None,
            has_driven: false,
            dashes: DASH_CHARGES.into(),
            brace_wait: 0,
            brace_wanted: false,
            stun: 0,
            blame: None,
            banked_at: None,
            last_bumper: None,
            chain: (0, 0),
            headway: (Vec3::ZERO, 0),
        }
    }

    /// Forgets where it was going and what had happened to it.
    pub fn restart(&mut self, position: Vec3) {
        self.course = Course::Free;
        self.brace_wanted = false;
        self.blame = None;
        self.banked_at = None;
        self.headway = (position, 0);
    }

    /// From 0 just after a brace to 1 when the next is ready.
    pub fn brace_readiness(&self) -> f32 {
        1.0 - self.brace_wait as f32 / BRACE_PERIOD as f32
    }
}
