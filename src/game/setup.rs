//! Everything that decides a match before its first tick.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::actor::{CarClass, FIRST_PAINT, PAINTS, Species};
use super::modes::ModeId;
use super::objective::Objective;
use super::rivals::{Difficulty, RivalId, Temperament};
use crate::arena::{self, Arena};

/// The largest crowd.
pub const MAX_CARS: usize = 1000;
/// The most animals that a Safari may hold.
const MAX_ANIMALS: usize = 64;
/// The longest time limit, in seconds.
const MAX_SECONDS: u32 = 600;

/// Who or what drives a car in the player's stead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Driver {
    /// A driver that plans.
    Planner(Temperament, Difficulty),
    /// Locks on to the nearest car and dashes at it. A yardstick, like the next two.
    Rammer,
    /// Does nothing.
    Idler,
    /// Runs round the edge, away from the fight.
    EdgeHugger,
    /// Sits still until it is provoked. For practice.
    Dummy,
}

/// A computer's car.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub rival: Option<RivalId>,
    pub class: CarClass,
    pub driver: Driver,
}

impl Entrant {
    pub fn rival(rival: RivalId, difficulty: Difficulty) -> Self {
        Self {
            rival: Some(rival),
            class: rival.class(),
            driver: Driver::Planner(rival.temperament(), difficulty),
        }
    }

    pub fn nameless(class: CarClass, driver: Driver) -> Self {
        Self {
            rival: None,
            class,
            driver,
        }
    }
}

/// The recipe for a match. Start from [`Setup::new`] and change what differs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub mode: ModeId,
    #[serde(with = "arena_as_text")]
    pub arena: Arc<Arena>,
    /// Including the player's, from 1 to [`MAX_CARS`].
    pub cars: usize,
    pub seed: u64,
    pub difficulty: Difficulty,
    /// The player's car.
    pub class: CarClass,
    pub paint: u8,
    /// Whether the cars are held for a count of three. Classic never counts.
    pub countdown: bool,
    /// The time limit, where it is not the mode's own.
    pub seconds: Option<u32>,
    pub objective: Option<Objective>,
    /// The cars after the player's. Rivals drawn by the seed fill any places left.
    pub entrants: Vec<Entrant>,
    /// Safari's animals, where they are not the usual mix.
    pub animals: Vec<Species>,
    /// A computer that drives the player's car as well.
    pub autopilot: Option<Driver>,
    /// A match with no clock that cannot be won or lost.
    pub practice: bool,
}

/// Why a match cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("the number of cars must be from 1 to {MAX_CARS}, not {0}")]
    Cars(usize),
    #[error("the arena \"{arena}\" has room for {room} cars, not {cars}")]
    Room {
        arena: String,
        room: usize,
        cars: usize,
    },
    #[error("the arena \"{arena}\" does not suit {mode}; it suits {suits}")]
    Unsuited {
        arena: String,
        mode: &'static str,
        suits: String,
    },
    #[error("{mode} needs {what}, which the arena \"{arena}\" lacks")]
    Lacks {
        arena: String,
        mode: &'static str,
        what: &'static str,
    },
    #[error("there is no built-in arena called \"{0}\"")]
    UnknownArena(String),
    #[error("{0} is out of range")]
    Range(&'static str),
}

impl Setup {
    /// The mode's usual match, with no countdown.
    pub fn new(mode: ModeId, arena: Arc<Arena>, seed: u64) -> Self {
        Self {
            mode,
            arena,
            cars: mode.format().cars,
            seed,
            difficulty: Difficulty::default(),
            class: CarClass::default(),
            paint: FIRST_PAINT,
            countdown: false,
            seconds: None,
            objective: None,
            entrants: Vec::new(),
            animals: Vec::new(),
            autopilot: None,
            practice: false,
        }
    }

    /// The same in a built-in arena.
    pub fn builtin(mode: ModeId, arena: &str, seed: u64) -> Result<Self, SetupError> {
        let found = arena::builtin(arena).ok_or_else(|| SetupError::UnknownArena(arena.into()))?;
        Ok(Self::new(mode, found, seed))
    }

    /// A calm match for learning in: the walled rink, Dash and Brace, and one dummy (car 1) that
    /// sits still until [`Command::Provoke`](super::Command::Provoke).
    pub fn practice() -> Result<Self, SetupError> {
        Ok(Self {
            cars: 2,
            practice: true,
            entrants: vec![Entrant {
                driver: Driver::Dummy,
                ..Entrant::rival(RivalId::Vex, Difficulty::Easy)
            }],
            ..Self::builtin(ModeId::Knockout, "rink", 0)?
        })
    }

    /// The same match with a computer at the player's wheel, to be watched.
    pub fn on_autopilot(self) -> Self {
        let driver = Driver::Planner(Temperament::Tactician, self.difficulty);
        Self {
            autopilot: Some(driver),
            ..self
        }
    }

    /// The time limit in seconds, if there is one.
    pub fn time_limit(&self) -> Option<u32> {
        let usual = self.mode.format().seconds.filter(|_| !self.practice)?;
        // An objective sets its own bar, and its difficulty is only that of its rivals.
        let level = self.objective.map_or(self.difficulty, |_| Difficulty::Easy);
        Some(self.seconds.unwrap_or(usual[level as usize]))
    }

    pub(super) fn check(&self) -> Result<(), SetupError> {
        if !(1..=MAX_CARS).contains(&self.cars) {
            return Err(SetupError::Cars(self.cars));
        }
        if !self.practice && !self.mode.suits(&self.arena) {
            let suited = ModeId::ALL
                .into_iter()
                .filter(|mode| mode.suits(&self.arena));
            return Err(SetupError::Unsuited {
                arena: self.arena.name.clone(),
                mode: self.mode.id(),
                suits: suited.map(ModeId::id).collect::<Vec<_>>().join(", "),
            });
        }
        let ranges = [
            (usize::from(self.paint) < PAINTS.len(), "the paint"),
            (self.animals.len() <= MAX_ANIMALS, "the number of animals"),
            (
                self.seconds.is_none_or(|s| (1..=MAX_SECONDS).contains(&s)),
                "the time limit",
            ),
        ];
        match ranges.into_iter().find(|(within, _)| !within) {
            Some((_, what)) => Err(SetupError::Range(what)),
            None => Ok(()),
        }
    }
}

/// An arena is stored as its file, so a stored match outlives changes to the built-in ones.
mod arena_as_text {
    use serde::de::Error;
    use serde::{Deserializer, Serializer};

    use super::*;

    pub fn serialize<S: Serializer>(arena: &Arc<Arena>, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&arena.source)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<Arena>, D::Error> {
        let source = String::deserialize(deserializer)?;
        Arena::parse(&source, "the stored arena")
            .map(Arc::new)
            .map_err(D::Error::custom)
    }
}
