//! What a result rests on: the table, and any proviso that was not met.

use super::Simulation;
use super::viewer::Viewer;
use crate::game::modes::rules::Record;
use crate::game::setup::proviso::Proviso;
use crate::physics::BodyId;

/// One row of the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub car: BodyId,
    /// From 1. Cars that are level, or on one side, share it.
    pub place: u32,
    pub record: Record,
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
            Some(goal) => card.measured.is_some_and(|it| goal.medal(it) == card.medal),
            None => self.completed_in().is_some(),
        };
        self.setup().proviso().filter(|_| !is_met)
    }
}
