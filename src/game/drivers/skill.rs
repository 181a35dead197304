//! What each difficulty means. None of it touches the car.

use crate::game::rivals::Difficulty;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Skill {
    /// Seconds between one decision and the next.
    pub reaction: f32,
    /// How far ahead it foresees where things will be, s.
    pub foresight: f32,
    /// How far from the mark its steering may land, m.
    pub sloppiness: f32,
    /// The share of its decisions on which it wanders and does nothing useful.
    pub dawdling: f32,
    /// The share of good chances on which it dashes.
    pub daring: f32,
    /// The share of its decisions on which it notices an attack in time to brace.
    pub alertness: f32,
    /// From 0 to 1: how much it works for an angle before it attacks.
    pub guile: f32,
    /// Seconds for which it backs off after landing a hit, which gives a fight its rhythm.
    pub breather: f32,
}

impl Skill {
    pub fn of(difficulty: Difficulty) -> Self {
        // Easy, normal, hard, expert.
        let by_level = |values: [f32; 4]| values[difficulty as usize];
        Self {
            reaction: by_level([0.6, 0.42, 0.26, 0.1]),
            foresight: by_level([0.0, 0.1, 0.2, 0.3]),
            sloppiness: by_level([0.7, 0.4, 0.2, 0.0]),
            dawdling: by_level([0.45, 0.25, 0.12, 0.0]),
            daring: by_level([0.2, 0.4, 0.6, 1.0]),
            alertness: by_level([0.0, 0.2, 0.45, 0.9]),
            guile: by_level([0.0, 0.35, 0.7, 1.0]),
            breather: by_level([2.6, 1.7, 0.9, 0.0]),
        }
    }
}
