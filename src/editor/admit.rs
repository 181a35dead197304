//! The one door for arenas from elsewhere: what passes can be played, and drawn within the budget.

use std::sync::Arc;

use crate::arena::Arena;
use crate::game::codes::{self, Attempt, CodeError, Parcel};
use crate::game::vetting::vet;
use crate::scene::{ARENA_TRIANGLES, triangles_of};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error("it would take {0} triangles to draw, past the limit of {ARENA_TRIANGLES}")]
    Heavy(usize),
}

fn weigh(arena: &Arena) -> Result<(), Refusal> {
    match triangles_of(arena) {
        ..=ARENA_TRIANGLES => Ok(()),
        triangles => Err(Refusal::Heavy(triangles)),
    }
}

pub fn admit(arena: &Arc<Arena>) -> Result<(), Refusal> {
    vet(arena).map_err(CodeError::from)?;
    weigh(arena)
}

/// Opens the code in a text, whatever else is round it.
pub fn open_code(text: &str) -> Result<Parcel, Refusal> {
    let parcel = codes::read(text)?;
    weigh(&parcel.arena).map(|()| parcel)
}

/// It is one that [`open_code`] takes.
pub fn write_code(arena: &Arena, attempt: Option<Attempt>) -> Result<String, Refusal> {
    let code = codes::write(arena, attempt)?;
    weigh(arena).map(|()| code)
}
