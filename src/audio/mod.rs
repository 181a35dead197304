//! Cues to samples. Every sound is synthesised, and nothing here knows the rules of the game.
//!
//! A [`Cue`] crosses to the audio thread through a [`Feed`]. There the [`Mixer`] sums the effects,
//! the motor and the band, adds the echo of a hall, and limits the result.

mod band;
mod cue;
mod drones;
mod feed;
mod master;
mod mixer;
mod patches;
#[cfg(any(has_speaker, test))]
mod playback;
mod score;
mod synth;
#[cfg(test)]
mod tests;

pub use cue::{Cue, Music, Sound};
pub use feed::{Feed, Line};
pub use mixer::Mixer;
#[cfg(any(has_speaker, test))]
pub use playback::Playback;
