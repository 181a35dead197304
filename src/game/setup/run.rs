//! A run of the Gauntlet. Each wave is a match of its own, whose set-up carries the run so far.

use super::tuning::{PowerId, Powers};
use crate::game::base::storable::Storable;

/// How a run stands as a wave begins.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Run {
    /// From 0.
    pub wave: u8,
    /// None until a wave has been played.
    pub lives: Option<u8>,
    pub perks: Powers,
    /// The one that has just been chosen.
    pub latest: Option<PowerId>,
    pub score: u32,
    pub knockouts: u32,
    pub ticks: u32,
}

stored! {
    Run => StoredRun {
        wave: u8,
        lives: Option<u8>,
        perks: Powers,
        latest: Option<PowerId>,
        score: u32,
        knockouts: u32,
        ticks: u32,
    }
}

impl Default for StoredRun {
    fn default() -> Self {
        Run::default().store()
    }
}
