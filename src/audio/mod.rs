//! Cues to samples. Every sound is synthesised, and nothing here knows the rules of the game.

mod cue;

pub use cue::{Cue, Music, Sound};
