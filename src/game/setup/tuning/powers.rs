//! Powers: the perks, the pickups, and the tricks of enemies and rivals. Each is some factors and
//! some reactions, from `assets/powers.toml`, and `mechanics/powers/` carries all of them out.

use std::collections::BTreeMap;

use super::units::*;

ids! {
    pub enum Use {
        /// Chosen between waves of the Gauntlet, and kept.
        Perk = "perk",
        /// Found on the floor, and held for a while if at all.
        Pickup = "pickup",
        /// Given by an enemy's kind, or by a career event.
        Trick = "trick",
    }
}

ids! {
    /// What a power can multiply.
    pub enum Figure {
        Mass = "mass",
        Cruise = "cruise",
        Dash = "dash",
        /// The time that a dash takes to come back.
        Recharge = "recharge",
        /// How far its hits throw a car, and the static that they leave.
        Push = "push",
        Harm = "harm",
        /// The static that it takes.
        Frailty = "frailty",
        /// The reach and the strength of each family of mechanisms.
        Sparks = "sparks",
        Blasts = "blasts",
        Traps = "traps",
        Balls = "balls",
    }
}

ids! {
    /// What sets a reaction off. It happens where the car is, unless another place is given here.
    pub enum Trigger {
        /// The power has just been gained.
        Taken = "taken",
        /// Every `period` seconds.
        Pulse = "pulse",
        Dash = "dash",
        /// It has run into a wall or a bumper at speed.
        Cushion = "cushion",
        /// Its dash has landed, at the victim. A small victim does not count.
        DashHit = "dash-hit",
        /// A body that it threw has hit another, at that one.
        Cannon = "cannon",
        Hurt = "hurt",
        Brace = "brace",
        /// It has knocked a car out, where that was.
        Knockout = "knockout",
        /// It has been knocked out.
        Fall = "fall",
        /// One of its sparks, blasts or traps has caught a car, at that car.
        Sparked = "sparked",
        Blasted = "blasted",
        Tripped = "tripped",
    }
}

ids! {
    /// What a reaction does, and which of its figures that reads.
    pub enum Mechanism {
        /// Throws each foe within `reach` at `push`, or pulls it if that is negative, with `amount` of static.
        Blast = "blast",
        /// Jumps `count` times, each to the nearest new foe within `reach`, with `amount` of static.
        Spark = "spark",
        /// These three leave a trap of radius `reach` for `seconds`. It gives `push` and `amount`.
        Oil = "oil",
        Bumper = "bumper",
        Mine = "mine",
        /// Sends `count` balls ahead in a fan, at `push`, for `seconds`.
        Ball = "ball",
        /// Brings `count` of the enemy `who`.
        Summon = "summon",
        /// Gives back `amount` of a dash.
        Refund = "refund",
        /// Takes `amount` off its own static.
        Vent = "vent",
        /// Nothing can hurt it for `seconds`.
        Shield = "shield",
        /// Gives `count` more lives.
        Life = "life",
    }
}

table! {
    Reaction => StoredReaction {
        on: Trigger,
        does: Mechanism,
        #[serde(default)]
        period: f32 where SECONDS,
        #[serde(default)]
        reach: f32 where METRES,
        #[serde(default)]
        push: f32 where -30.0..=30.0,
        #[serde(default)]
        amount: f32 where 0.0..=10.0,
        #[serde(default)]
        count: u8 where 0.0..=12.0,
        #[serde(default)]
        seconds: f32 where SECONDS,
        #[serde(default)]
        who: Option<String>,
    }
}

table! {
    Power => StoredPower {
        id: String,
        role: Use,
        /// The name of one of the interface's icons, and an sRGB colour.
        icon: String,
        colour: u32,
        #[serde(default)]
        factors: BTreeMap<Figure, f32>,
        #[serde(default)]
        reactions: Vec<Reaction>,
        /// How long a pickup is held for, unless this comes first.
        #[serde(default)]
        seconds: f32 where SECONDS,
        #[serde(default)]
        spent_by: Option<Trigger>,
    }
}

table! {
    #[derive(Copy)]
    Pickups => StoredPickups {
        /// One appears this often, while there are fewer than `most`...
        period: f32 where PERIOD,
        most: u8 where COUNT,
        /// ...and stays for this long.
        stay: f32 where SECONDS,
        radius: f32 where METRES,
    }
}

impl Mechanism {
    /// The figure that strengthens it.
    pub fn family(self) -> Option<Figure> {
        match self {
            Self::Spark => Some(Figure::Sparks),
            Self::Blast => Some(Figure::Blasts),
            Self::Oil | Self::Bumper | Self::Mine => Some(Figure::Traps),
            Self::Ball => Some(Figure::Balls),
            Self::Summon | Self::Refund | Self::Vent | Self::Shield | Self::Life => None,
        }
    }
}

impl Trigger {
    /// The family that it cannot happen without.
    fn family(self) -> Option<Figure> {
        match self {
            Self::Sparked => Some(Figure::Sparks),
            Self::Blasted => Some(Figure::Blasts),
            Self::Tripped => Some(Figure::Traps),
            _ => None,
        }
    }
}

impl Power {
    /// The family that another power must supply before this one does anything.
    pub fn needs(&self) -> Option<Figure> {
        let families = [Figure::Sparks, Figure::Blasts, Figure::Traps, Figure::Balls];
        let strengthened = families
            .into_iter()
            .find(|it| self.factors.contains_key(it));
        strengthened.or_else(|| self.reactions.iter().find_map(|it| it.on.family()))
    }

    pub fn makes(&self, family: Figure) -> bool {
        self.reactions
            .iter()
            .any(|it| it.does.family() == Some(family))
    }

    /// Whether either one feeds the other.
    pub fn combines_with(&self, other: &Self) -> bool {
        let feeds = |one: &Self, other: &Self| other.needs().is_some_and(|it| one.makes(it));
        feeds(self, other) || feeds(other, self)
    }
}

/// A place in a tuning's list of powers.
pub type PowerId = u8;

/// A set of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Powers(u128);

impl Powers {
    pub const MOST: usize = u128::BITS as usize;

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has(self, power: PowerId) -> bool {
        self.with(power) == self
    }

    pub fn with(self, power: PowerId) -> Self {
        Self(self.0 | 1_u128.checked_shl(power.into()).unwrap_or(0))
    }

    pub fn and(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub fn iter(self) -> impl Iterator<Item = PowerId> + Clone {
        let rest = |bits: u128| Some(bits).filter(|&it| it != 0);
        std::iter::successors(rest(self.0), move |bits| rest(bits & (bits - 1)))
            .map(|bits| bits.trailing_zeros() as PowerId)
    }
}

impl FromIterator<PowerId> for Powers {
    fn from_iter<I: IntoIterator<Item = PowerId>>(powers: I) -> Self {
        powers.into_iter().fold(Self::default(), Self::with)
    }
}
