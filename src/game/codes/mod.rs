//! Arenas and challenges as text to send. A code needs no server, and nothing in one is trusted.

mod attempt;
mod error;
pub mod frame;
#[cfg(test)]
pub mod tests;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use attempt::{Attempt, Feat, LONGEST_RUN_SECONDS};
pub use error::CodeError;

use super::setup::format::ModeId;
use super::vetting::vet;
use crate::arena::{self, Arena};

/// Packed by position, so any change needs a new version of the frame.
#[derive(Serialize, Deserialize)]
struct Contents {
    place: Place,
    attempt: Option<Attempt>,
}

#[derive(Serialize, Deserialize)]
enum Place {
    /// An arena file.
    Written(String),
    /// An id, which saves a challenge most of its length.
    Shipped(String),
}

/// What an opened code holds.
#[derive(Clone, Debug)]
pub struct Parcel {
    pub arena: Arc<Arena>,
    pub feat: Option<Feat>,
}

/// The code for an arena, or for a challenge in it. It is one that opens.
pub fn write(arena: &Arena, attempt: Option<Attempt>) -> Result<String, CodeError> {
    let place = match arena::id_of(arena).filter(|_| attempt.is_some()) {
        Some(id) => Place::Shipped(id.to_owned()),
        None => Place::Written(arena.document().to_toml()),
    };
    let bytes = postcard::to_allocvec(&Contents { place, attempt }).expect("it has a packed form");
    let code = frame::wrap(&bytes)?;
    open(&bytes).map(|_| code)
}

/// Opens the code in a text, whatever else is round it.
pub fn read(text: &str) -> Result<Parcel, CodeError> {
    open(&frame::unwrap(text)?)
}

/// The same, for a host that must stay quick: it runs no challenge and tries no mode.
pub fn peek(text: &str, most_bytes: usize) -> Result<Arc<Arena>, CodeError> {
    match frame::unwrap(text)? {
        bytes if bytes.len() > most_bytes => Err(CodeError::TooLarge),
        bytes => Ok(unpack(&bytes)?.0),
    }
}

/// Whether a text holds a code, sound or not.
#[cfg(any(browser, test))]
pub fn is_in(text: &str) -> bool {
    frame::unwrap(text) != Err(CodeError::Absent)
}

/// The code alone, out of the text that it came in.
pub fn tidy(text: &str) -> Result<String, CodeError> {
    frame::wrap(&frame::unwrap(text)?)
}

fn unpack(bytes: &[u8]) -> Result<(Arc<Arena>, Option<Attempt>), CodeError> {
    let Ok((Contents { place, attempt }, [])) = postcard::take_from_bytes(bytes) else {
        return Err(CodeError::Garbled);
    };
    let arena = match place {
        Place::Written(text) => Arc::new(Arena::parse(&text, "its arena")?),
        Place::Shipped(id) => arena::builtin(&id).ok_or(CodeError::Newer)?,
    };
    Ok((arena, attempt))
}

fn open(bytes: &[u8]) -> Result<Parcel, CodeError> {
    let (arena, attempt) = unpack(bytes)?;
    vet(&arena)?;
    if ModeId::Trickshot.suits(&arena) && arena.solution.is_empty() {
        return Err(CodeError::Unsolved);
    }
    let feat = attempt.map(|it| it.verify(&arena)).transpose()?;
    Ok(Parcel { arena, feat })
}
