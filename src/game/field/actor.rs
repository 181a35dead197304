//! What the rules know about each body: who it is and how it is doing.

use glam::Vec3;

use super::control::{Control, Mind};
use crate::game::setup::kinds::{Kind, Modifier, Modifiers};
use crate::game::setup::objective::Tally;
use crate::game::setup::rivals::{Driver, RivalId};
use crate::game::setup::tuning::{PowerId, Powers, Stats, Tuning};
use crate::physics::BodyId;

ids! {
    /// What a body is busy with. Animals use these too: a rhino winds up and then dashes.
    pub enum Stance {
        Cruising = "cruising",
        /// The warning before a computer driver's dash.
        WindingUp = "winding-up",
        Dashing = "dashing",
        /// Short of grip after a dash that missed.
        Sliding = "sliding",
        Bracing = "bracing",
        /// Short of grip after a hit.
        Stunned = "stunned",
        /// An animal at rest in a pen.
        Penned = "penned",
        /// Out of the world: waiting to come back, out of lives, or gone.
        Out = "out",
    }
}

/// The rules' side of a body. It has the same index as the body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Actor {
    pub kind: Kind,
    /// An index into the paints.
    pub paint: u8,
    /// Its side, 0 or 1, in a mode that has sides.
    pub team: Option<u8>,
    pub rival: Option<RivalId>,
    pub score: u32,
    /// Lives left, in a mode that counts them.
    pub lives: Option<u8>,
    /// Static charge from 0 to 1. The more there is, the further a hit throws the car.
    pub charge: f32,
    pub stance: Stance,
    /// Ticks since the stance last changed.
    pub stance_ticks: u32,
    /// Ticks for which a car that has just come back cannot be thrown.
    pub shield: u32,
    pub modifiers: Modifiers,
    /// Those that it keeps, and the pickup that it holds.
    pub powers: Powers,
    pub held: Option<Held>,
    /// In the Gauntlet, the place of its kind in the tuning's enemies.
    pub enemy: Option<u8>,
    /// The steering wheel, from -1 (full left) to 1 (full right).
    pub steer: f32,
    /// The body that it is locked on to or hunting.
    pub target: Option<BodyId>,
    pub tally: Tally,
    /// Its figures before any modifier. The rules read them through `Field::stats`.
    pub(in crate::game) base: Stats,
    pub(in crate::game) control: Control,
    /// The computer that drives it, if one does.
    pub(in crate::game) mind: Option<Mind>,
    /// Where it starts again, in a mode that sends it back to one place.
    pub(in crate::game) home: Option<Home>,
    /// The tick at which it lost its last life.
    pub(in crate::game) eliminated_at: Option<u32>,
    pub(in crate::game) checkpoints: Checkpoints,
    /// The body has gone for good, and a new one may take its id.
    pub(in crate::game) vacant: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Home {
    pub position: Vec3,
    pub facing: Vec3,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Held {
    pub power: PowerId,
    /// The tick at which it wears off.
    pub until: u32,
}

/// How far a car has come along a course.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Checkpoints {
    pub passed: u8,
    /// The tick at which it passed the latest.
    pub tick: u32,
    /// The furthest that it has been from the start on this lap, m.
    pub strayed: f32,
}

impl Actor {
    pub(super) fn new(kind: Kind, paint: u8, tuning: &Tuning) -> Self {
        Self {
            kind,
            paint,
            team: None,
            rival: None,
            score: 0,
            lives: None,
            charge: 0.0,
            stance: Stance::Cruising,
            stance_ticks: 0,
            shield: 0,
            modifiers: Modifiers::default(),
            powers: Powers::default(),
            held: None,
            enemy: None,
            steer: 0.0,
            target: None,
            tally: Tally::default(),
            base: tuning.bodies.of(kind),
            control: Control {
                dashes: tuning.dash.charges.into(),
                ..Control::default()
            },
            mind: None,
            home: None,
            eliminated_at: None,
            checkpoints: Checkpoints::default(),
            vacant: false,
        }
    }

    pub fn is_car(&self) -> bool {
        matches!(self.kind, Kind::Car(_))
    }

    /// Whether it is in the world and can be hit.
    pub fn in_play(&self) -> bool {
        self.stance != Stance::Out
    }

    /// Whether it holds the livewire.
    pub fn is_live(&self) -> bool {
        self.modifiers.has(Modifier::Livewire)
    }

    /// During an aimed dash, the cushions that it has come off.
    pub fn cushions(&self) -> Option<u8> {
        self.control.cushions
    }

    pub fn is_partner_of(&self, other: &Self) -> bool {
        self.team.is_some() && self.team == other.team
            || self.enemy.is_some() && other.enemy.is_some()
    }

    /// Whether it is one of a swarm.
    pub fn is_small(&self) -> bool {
        self.mind.is_some_and(|mind| mind.driver == Driver::Swarmer)
    }

    /// Whether it is too slight to stop a dash.
    pub fn is_slight(&self) -> bool {
        self.kind.is_weightless() || self.is_small() || self.is_ball()
    }

    /// Whether it is a ball that a power has sent, which lasts as long as its stun.
    pub fn is_ball(&self) -> bool {
        self.kind == Kind::Puck && self.stance == Stance::Stunned
    }

    pub fn all_powers(&self) -> Powers {
        self.held
            .map_or(self.powers, |held| self.powers.with(held.power))
    }

    pub(in crate::game) fn take_stance(&mut self, stance: Stance) {
        self.stance = stance;
        self.stance_ticks = 0;
        self.control.cushions = None;
    }

    /// Lets go of a body whose id is about to mean another.
    pub(super) fn forget(&mut self, gone: BodyId) {
        self.target.take_if(|target| *target == gone);
        self.control.blame.take_if(|blame| blame.by == gone);
        if let Some(mind) = &mut self.mind {
            mind.quarry.take_if(|quarry| *quarry == gone);
        }
    }
}
