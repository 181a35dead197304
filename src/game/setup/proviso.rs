//! The conditions that a win or a medal has besides its figures.

use super::Setup;
use super::format::ModeId;
use super::objective::Measure;

ids! {
    /// Something that must be done as well, whatever the figures say.
    pub enum Proviso {
        Exit = "exit",
        Finish = "finish",
        Goal = "goal",
        /// One for each of the medal's stars: a car that only waits is sometimes the last one left.
        Knockout = "knockout",
        Points = "points",
        /// Gold is not given after a hint.
        Unaided = "unaided",
        /// The wave must be cleared.
        Survive = "survive",
    }
}

impl Proviso {
    pub fn of(mode: ModeId, measure: Option<Measure>) -> Option<Self> {
        match (mode, measure) {
            (ModeId::Safari, _) => Some(Self::Exit),
            (ModeId::Stunt, _) => Some(Self::Finish),
            (ModeId::Gauntlet, Some(_)) => Some(Self::Survive),
            (ModeId::Trickshot, Some(_)) => Some(Self::Unaided),
            (ModeId::Bumperball, Some(Measure::Place | Measure::Lead)) => Some(Self::Goal),
            (ModeId::Knockout, Some(Measure::Place | Measure::Lead | Measure::Lives)) => {
                Some(Self::Knockout)
            }
            (_, Some(Measure::Place | Measure::Lead)) => Some(Self::Points),
            _ => None,
        }
    }
}

impl Setup {
    pub fn proviso(&self) -> Option<Proviso> {
        Proviso::of(self.mode, self.objective.map(|it| it.measure))
    }
}
