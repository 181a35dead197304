//! Small tools that know nothing of the game.

#[macro_use]
mod ids;
#[macro_use]
pub mod storable;

pub mod digest;
pub mod maths;
pub mod time;
