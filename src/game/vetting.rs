//! Whether an arena can be played as it claims. Arenas come from strangers, so every answer is quick.

use std::sync::Arc;

use glam::Vec3;

use super::setup::format::ModeId;
use super::setup::{Setup, SetupError};
use super::simulation::Simulation;
use super::tables::clears;
use crate::arena::Arena;

/// The most pieces near one place. A body looks at them all on every tick, and a loop has 96.
const THICKEST: usize = 320;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Unfit {
    #[error("{count} pieces lie together near {place:.1}, past the limit of {THICKEST}")]
    Tangled { count: usize, place: Vec3 },
    #[error("{} cannot start: {cause}", mode.id())]
    Unready { mode: ModeId, cause: SetupError },
    #[error("its solution does not clear the table")]
    WrongSolution,
}

/// Starts every mode that it lists with that mode's usual cars, and plays its solution.
pub fn vet(arena: &Arc<Arena>) -> Result<(), Unfit> {
    let (count, place) = arena.terrain.thickest();
    if count > THICKEST {
        return Err(Unfit::Tangled { count, place });
    }
    for mode in ModeId::ALL.into_iter().filter(|mode| mode.suits(arena)) {
        Simulation::new(Setup::new(mode, Arc::clone(arena), 0))
            .map_err(|cause| Unfit::Unready { mode, cause })?;
    }
    match arena.solution.is_empty() || clears(arena, &arena.solution) {
        true => Ok(()),
        false => Err(Unfit::WrongSolution),
    }
}
