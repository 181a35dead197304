//! A match frozen whole, with its arena and its tuning, so that it can go on in a later version.

use serde::{Deserialize, Serialize};

use super::Match;
use super::ghost::Ghost;
use super::journal::Journal;
use crate::game::base::storable::{Invalid, Storable, Stored};
use crate::game::field::state::State;
use crate::game::modes::Mode;
use crate::game::setup::Setup;
use crate::game::simulation::Simulation;

#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    setup: Stored<Setup>,
    state: Stored<State>,
    mode: Stored<Mode>,
    journal: Journal,
    runs: Stored<Vec<Ghost>>,
}

impl Snapshot {
    /// With no record of how it got here, so only one from the first tick can be replayed.
    pub(super) fn of(simulation: &Simulation) -> Self {
        let mut journal = Journal::default();
        if simulation.tick() > 0 {
            journal.close(0, None);
        }
        Self {
            setup: simulation.field.setup.store(),
            state: simulation.field.state.store(),
            mode: simulation.mode.store(),
            journal,
            runs: Vec::new(),
        }
    }
}

impl Match {
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            journal: self.journal.clone(),
            runs: self.runs.store(),
            ..Snapshot::of(self)
        }
    }

    /// The match that was frozen, at the same tick and hash.
    pub fn restore(snapshot: Snapshot) -> Result<Self, Invalid> {
        let simulation = Simulation::restore(
            Setup::restore(snapshot.setup)?,
            State::restore(snapshot.state)?,
            Mode::restore(snapshot.mode)?,
        )?;
        let runs = Vec::restore(snapshot.runs)?;
        Ok(Self::assemble(simulation, snapshot.journal, runs))
    }
}
