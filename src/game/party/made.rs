//! A player's own arena, at a party.

use std::sync::Arc;

use crate::arena::Arena;
use crate::game::codes;
use crate::game::setup::MAX_SEATS;

/// A room runs on somebody else's machine, so a player's arena there has at most this many letters
/// in its code, bytes in its file, blocks and road sections together, and pieces near one place.
pub const LONGEST_CODE: usize = 3000;
const LARGEST_FILE: usize = 24 * 1024;
const MOST_PIECES: usize = 1500;
const THICKEST: usize = 200;

/// Whether an arena is light enough for a room.
pub fn is_light(arena: &Arena) -> bool {
    let terrain = &arena.terrain;
    let sections: usize = terrain.roads.iter().map(|it| it.sections.len()).sum();
    terrain.blocks.len() + sections <= MOST_PIECES && terrain.thickest().0 <= THICKEST
}

/// An arena that a player made, with room for a full party.
#[derive(Clone, Debug)]
pub struct Made(pub Arc<Arena>);

impl Made {
    pub fn of(arena: Arc<Arena>) -> Option<Self> {
        let fits = is_light(&arena) && arena.starts(MAX_SEATS).is_ok();
        fits.then_some(Self(arena))
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::of(codes::peek(code, LARGEST_FILE).ok()?)
    }

    /// One that a room will take, if there is any.
    pub fn code(&self) -> Option<String> {
        let code = codes::write(&self.0, None).ok()?;
        (code.len() <= LONGEST_CODE && Self::from_code(&code).is_some()).then_some(code)
    }
}

impl PartialEq for Made {
    fn eq(&self, other: &Self) -> bool {
        self.0.source == other.0.source
    }
}
