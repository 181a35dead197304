//! The parts of an actor that only the rules and the computer drivers see.

use glam::Vec3;

use crate::game::setup::rivals::Driver;
use crate::physics::BodyId;

/// Where a body has been told to go.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Course {
    /// Nowhere. In a brawl it rolls to a stop; otherwise it carries straight on.
    #[default]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blame {
    pub by: BodyId,
    pub tick: u32,
}

/// A run of hits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chain {
    pub length: u8,
    /// The tick of the latest.
    pub tick: u32,
}

/// Where a body was when it last got somewhere, and for how many ticks it has tried since.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Headway {
    pub place: Vec3,
    pub ticks: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Control {
    pub course: Course,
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
    pub chain: Chain,
    pub headway: Headway,
    /// During an aimed dash, the cushions that it has come off.
    pub cushions: Option<u8>,
    /// From 0 to 1. A tired car waits longer for its next brace.
    pub fatigue: f32,
    /// Where it has been hanging about, whether or not it was trying to move.
    pub lingering: Option<Headway>,
    /// Ticks for which what it runs into still counts as meant, since it was last steered or aimed.
    pub purpose: u32,
}

impl Control {
    /// Forgets where it was going and what had happened to it.
    pub fn restart(&mut self, place: Vec3) {
        self.course = Course::Free;
        self.brace_wanted = false;
        self.blame = None;
        self.banked_at = None;
        self.headway = Headway { place, ticks: 0 };
    }
}

/// What a computer driver remembers between decisions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mind {
    pub driver: Driver,
    /// The tick of its next decision.
    pub wakes_at: u32,
    pub braces_at: Option<u32>,
    /// The body that it is going for.
    pub quarry: Option<BodyId>,
}

impl Mind {
    pub fn new(driver: Driver) -> Self {
        Self {
            driver,
            wakes_at: 0,
            braces_at: None,
            quarry: None,
        }
    }
}
