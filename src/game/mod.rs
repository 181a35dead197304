//! The rules: modes, drivers, animals and the career.
//!
//! A [`Setup`] becomes a [`Match`]. Each tick, [`Command`]s from the player and the computer
//! drivers set the cars' controls, the physics steps, and the mode judges what happened. The
//! results leave as [`Event`]s and a [`Status`]. The same set-up and commands give the same bits
//! on every machine.

#[macro_use]
mod ids;

mod actor;
pub mod career;
mod chart;
mod combat;
mod command;
mod control;
mod drivers;
mod event;
mod falls;
mod field;
mod floor;
mod ghost;
mod hash;
mod journal;
mod lineup;
mod lookahead;
mod modes;
mod objective;
mod play;
mod recording;
mod rivals;
mod setup;
mod snapshot;
mod status;
#[cfg(test)]
mod tests;
mod time;

pub use actor::{Actor, CarClass, FIRST_PAINT, Kind, PAINTS, Species, Stance};
pub use command::{Command, Placement};
pub use control::DASH_CHARGES;

pub use event::{Bonus, Event};
pub use ghost::{Ghost, GhostPose};
pub use modes::ModeId;
pub use objective::{Measure, Medal, Objective};
pub use play::Match;
pub use recording::{Recording, Replay, ReplayError};
pub use rivals::{Difficulty, Temperament};
pub use setup::{Driver, Entrant, MAX_CARS, Setup, SetupError};
pub use snapshot::Snapshot;
pub use status::{Clock, Headline, Outcome, Status};
