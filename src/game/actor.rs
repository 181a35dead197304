//! What the rules know about each body: who it is and how it is doing.

use serde::{Deserialize, Serialize};

use super::control::Control;
use super::objective::Tally;
use super::rivals::RivalId;
use crate::physics::{BodyId, CAR_RADIUS};

/// The paints in index order. A car's symbol follows its paint.
pub const PAINTS: [&str; 12] = [
    "green", "red", "blue", "yellow", "purple", "orange", "teal", "pink", "white", "black", "lime",
    "gold",
];

/// The paint that the player starts with: yellow.
pub const FIRST_PAINT: u8 = 3;

ids! {
    /// Cars differ in mass and make up for it in pace.
    #[derive(Default)]
    pub enum CarClass {
        Light = "light",
        #[default]
        Standard = "standard",
        Heavy = "heavy",
    }
}

ids! {
    /// The animals of Safari.
    pub enum Species {
        Monkey = "monkey",
        Lion = "lion",
        Rhino = "rhino",
        Camel = "camel",
        Locust = "locust",
    }
}

/// What a body is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Car(CarClass),
    Puck,
    Animal(Species),
}

/// What a body is busy with. Animals use these too: a rhino winds up and then dashes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stance {
    Cruising,
    /// The warning before a computer driver's dash.
    WindingUp,
    Dashing,
    /// Short of grip after a dash that missed.
    Sliding,
    Bracing,
    /// Short of grip after a hit.
    Stunned,
    /// An animal at rest in a pen.
    Penned,
    /// Out of the world: waiting to come back, out of lives, or squashed.
    Out,
}

/// The rules' side of a body. It has the same index as the body.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Actor {
    pub kind: Kind,
    /// An index into [`PAINTS`].
    pub paint: u8,
    /// Bumperball's side, 0 or 1. The player is on side 0.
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
    /// Whether it holds the livewire.
    pub live: bool,
    /// The steering wheel, from -1 (full left) to 1 (full right).
    pub steer: f32,
    /// The body that it is locked on to or hunting.
    pub target: Option<BodyId>,
    pub tally: Tally,
    pub(super) control: Control,
}

impl Actor {
    pub(super) fn new(kind: Kind, paint: u8) -> Self {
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
            live: false,
            steer: 0.0,
            target: None,
            tally: Tally::default(),
            control: Control::new(kind),
        }
    }

    pub fn is_car(&self) -> bool {
        matches!(self.kind, Kind::Car(_))
    }

    /// Whether it is in the world and can be hit.
    pub fn in_play(&self) -> bool {
        self.stance != Stance::Out
    }

    pub(super) fn is_partner_of(&self, other: &Self) -> bool {
        self.team.is_some() && self.team == other.team
    }

    pub(super) fn take_stance(&mut self, stance: Stance) {
        self.stance = stance;
        self.stance_ticks = 0;
    }
}

/// The physical make of a body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Build {
    /// m.
    pub radius: f32,
    /// A standard car is 1.
    pub mass: f32,
    /// Its speed in a contest, m/s.
    pub cruise: f32,
    /// Its speed in a dash, m/s.
    pub dash: f32,
    /// The motor's pull in a contest, m/s².
    pub acceleration: f32,
    /// Seconds to earn one dash.
    pub recharge: f32,
}

impl Kind {
    /// A locust stops nothing and hurts nobody.
    pub(super) fn is_weightless(self) -> bool {
        self == Self::Animal(Species::Locust)
    }

    pub(super) fn build(self) -> Build {
        let (radius, mass, cruise, dash, acceleration, recharge) = match self {
            Self::Car(CarClass::Light) => (CAR_RADIUS, 0.7, 6.0, 12.0, 16.0, 2.2),
            Self::Car(CarClass::Standard) => (CAR_RADIUS, 1.0, 5.4, 11.0, 12.0, 2.8),
            Self::Car(CarClass::Heavy) => (CAR_RADIUS, 1.6, 4.4, 8.6, 8.0, 4.6),
            Self::Puck => (0.55, 1.8, 0.0, 0.0, 0.0, 1.0),
            Self::Animal(Species::Monkey) => (0.35, 0.5, 3.6, 0.0, 12.0, 1.0),
            Self::Animal(Species::Lion) => (0.5, 1.3, 3.8, 0.0, 8.0, 1.0),
            Self::Animal(Species::Rhino) => (0.65, 2.6, 1.2, 8.5, 5.0, 2.0),
            Self::Animal(Species::Camel) => (0.55, 1.4, 0.5, 0.0, 3.0, 1.0),
            Self::Animal(Species::Locust) => (0.2, 0.03, 1.8, 0.0, 12.0, 1.0),
        };
        Build {
            radius,
            mass,
            cruise,
            dash,
            acceleration,
            recharge,
        }
    }
}
