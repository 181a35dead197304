//! The authored events, read from `assets/career.toml`.

use std::num::NonZero;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::game::setup::format::ModeId;
use crate::game::setup::kinds::{CarClass, PAINTS, Species};
use crate::game::setup::objective::{Measure, Objective};
use crate::game::setup::outfit::Hat;
use crate::game::setup::rivals::{Difficulty, RivalId};
use crate::game::setup::run::Run;
use crate::game::setup::tuning::{Powers, Tuning, Use};
use crate::game::setup::{Entrant, Setup, SetupError};

static CAREER: LazyLock<Career> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../assets/career.toml"))
        .expect("the built-in career is checked by a test")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Career {
    chapter: Vec<Chapter>,
}

/// A run of events that opens all at once.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub id: String,
    /// The stars that open it. Bronze is one star, silver two and gold three.
    pub stars: u32,
    #[serde(rename = "event")]
    pub events: Vec<CareerEvent>,
}

/// One authored match.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CareerEvent {
    pub id: String,
    pub mode: ModeId,
    pub arena: String,
    #[serde(default)]
    pub difficulty: Difficulty,
    /// The other cars, in order. In Bumperball the second is the player's partner.
    #[serde(default)]
    pub rivals: Vec<RivalId>,
    #[serde(default)]
    animals: Vec<Species>,
    seconds: Option<u32>,
    #[serde(default)]
    pickups: Pickups,
    /// The powers that every car has. In the Gauntlet, only the player's does.
    #[serde(default)]
    pub powers: Vec<String>,
    /// The powers that the rival has. They make the event a duel, which closes its chapter.
    #[serde(default)]
    pub trick: Vec<String>,
    /// In the Gauntlet, the wave to be cleared, from 1.
    wave: Option<NonZero<u8>>,
    pub(super) measure: Measure,
    medals: [u32; 3],
    /// Raised when the measure changes, so that a best from before is not compared with one since.
    #[serde(default)]
    pub(super) edition: u8,
    /// What the first medal here unlocks.
    pub reward: Option<Reward>,
}

/// All of them or none, or else just some.
#[derive(Debug, Deserialize)]
#[serde(untagged)]
enum Pickups {
    All(bool),
    Only(Vec<String>),
}

impl Default for Pickups {
    fn default() -> Self {
        Self::All(false)
    }
}

/// Something to be earned.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reward {
    /// For contests in Quick Play. Classic is open everywhere from the start.
    Arena(String),
    Class(CarClass),
    /// The rival in a duel wears it.
    Hat(Hat),
    /// An index into [`PAINTS`].
    Paint(#[serde(deserialize_with = "paint_by_name")] u8),
}

fn paint_by_name<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    let name = String::deserialize(deserializer)?;
    let index = PAINTS.iter().position(|paint| *paint == name);
    index
        .map(|index| index as u8)
        .ok_or_else(|| serde::de::Error::unknown_variant(&name, &PAINTS))
}

pub fn chapters() -> &'static [Chapter] {
    &CAREER.chapter
}

/// Every event, in the order in which they are met.
pub fn events() -> impl Iterator<Item = &'static CareerEvent> + Clone {
    chapters().iter().flat_map(|chapter| &chapter.events)
}

pub fn event(id: &str) -> Option<&'static CareerEvent> {
    events().find(|event| event.id == id)
}

impl CareerEvent {
    pub fn objective(&self) -> Objective {
        Objective {
            measure: self.measure,
            targets: self.medals,
        }
    }

    /// The rival, if it is a duel.
    pub fn duellist(&self) -> Option<RivalId> {
        self.rivals
            .first()
            .copied()
            .filter(|_| !self.trick.is_empty())
    }

    /// The hat that it is played for.
    pub fn hat(&self) -> Option<Hat> {
        match self.reward {
            Some(Reward::Hat(hat)) => Some(hat),
            _ => None,
        }
    }

    /// Whether it is the one that ends the career.
    pub fn is_last(&self) -> bool {
        events().last().is_some_and(|last| last.id == self.id)
    }

    /// Its match, with no countdown and in the standard car.
    pub fn setup(&self, seed: u64) -> Result<Setup, SetupError> {
        let tuning = Tuning::current();
        let rivals = self.rivals.iter().filter_map(|&id| tuning.rival(id));
        let entrant = |rival| Entrant {
            powers: tuning.named(&self.trick),
            ..Entrant::rival(rival, self.difficulty)
        };
        Ok(Setup {
            cars: self.rivals.len() + 1,
            difficulty: self.difficulty,
            seconds: self.seconds,
            objective: Some(self.objective()),
            entrants: rivals.map(entrant).collect(),
            animals: self.animals.clone(),
            pickups: match &self.pickups {
                Pickups::All(true) => tuning.all(Use::Pickup),
                Pickups::All(false) => Powers::default(),
                Pickups::Only(ids) => tuning.named(ids),
            },
            powers: tuning.named(&self.powers),
            run: Run {
                wave: self.wave.map_or(0, |it| it.get() - 1),
                ..Run::default()
            },
            ..Setup::builtin(self.mode, &self.arena, seed)?
        })
    }
}
