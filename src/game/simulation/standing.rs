//! What a result rests on: the table, and the conditions that a win or a medal has besides.

use super::Simulation;
use super::viewer::Viewer;
use crate::game::modes::rules::Record;
use crate::game::setup::Setup;
use crate::game::setup::format::ModeId;
use crate::game::setup::objective::Measure;
use crate::physics::BodyId;

/// One row of the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub car: BodyId,
    /// From 1. Cars that are level, or on one side, share it.
    pub place: u32,
    pub record: Record,
}

ids! {
    /// Something that must be done as well, whatever the figures say.
    pub enum Proviso {
        Exit = "exit",
        Finish = "finish",
        Goal = "goal",
        Knockout = "knockout",
        Points = "points",
    }
}

impl Proviso {
    pub fn of(mode: ModeId, measure: Option<Measure>) -> Option<Self> {
        match (mode, measure) {
            (ModeId::Safari, _) => Some(Self::Exit),
            (ModeId::Stunt, _) => Some(Self::Finish),
            (ModeId::Bumperball, Some(Measure::Place | Measure::Lead)) => Some(Self::Goal),
            (ModeId::Knockout, Some(Measure::Place | Measure::Lead)) => Some(Self::Knockout),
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

impl Simulation {
    /// Every car, best first.
    pub fn table(&self) -> Vec<Standing> {
        let (field, rules) = (&self.field, self.mode.rules());
        let row = |car| Standing {
            car,
            place: rules.place(field, car),
            record: rules.record(field, car),
        };
        self.standings().into_iter().map(row).collect()
    }
}

impl Viewer<'_> {
    /// The proviso, if the match has ended without it.
    pub fn shortfall(self) -> Option<Proviso> {
        let card = self.scorecard()?;
        let is_met = match self.setup().objective {
            Some(_) => card.measured.is_some(),
            None => self.completed_in().is_some(),
        };
        self.setup().proviso().filter(|_| !is_met)
    }
}
