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
}

impl Skill {
    pub fn of(difficulty: Difficulty) -> Self {
        let [
            reaction,
            foresight,
            sloppiness,
            dawdling,
            daring,
            alertness,
            guile,
        ] = match difficulty {
            Difficulty::Easy => [0.6, 0.0, 0.7, 0.4, 0.2, 0.0, 0.0],
            Difficulty::Normal => [0.42, 0.1, 0.4, 0.22, 0.4, 0.2, 0.35],
            Difficulty::Hard => [0.26, 0.2, 0.2, 0.1, 0.6, 0.45, 0.7],
            Difficulty::Expert => [0.1, 0.3, 0.0, 0.0, 1.0, 1.0, 1.0],
        };
        Self {
            reaction,
            foresight,
            sloppiness,
            dawdling,
            daring,
            alertness,
            guile,
        }
    }
}
