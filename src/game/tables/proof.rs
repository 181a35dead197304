//! Turns a table that a player has cleared into shots that anyone can run again.

use std::sync::Arc;

use super::trial::Trial;
use crate::arena::file::{self, Number};
use crate::arena::{Arena, MOST_STROKES, Stroke};
use crate::game::modes::Mode;
use crate::game::simulation::Simulation;

/// A player's aim is finer than a command is, so a shot that only just worked may need one of these
/// nudges, in hundredths of a degree.
const NUDGES: [f32; 9] = [0.0, 1.0, -1.0, 2.0, -2.0, 4.0, -4.0, 8.0, -8.0];

/// Whether these shots clear the table with no foul.
pub fn clears(table: &Arc<Arena>, strokes: &[Stroke]) -> bool {
    Trial::new(table).is_ok_and(|mut trial| {
        strokes.iter().for_each(|&it| trial.strike(it));
        trial.is_solved()
    })
}

/// The shots that cleared this table, as a file writes them, if they do so again.
pub fn proof_of(game: &Simulation) -> Option<Vec<file::Stroke>> {
    let Mode::Trickshot(table) = &game.mode else {
        return None;
    };
    let nudged = |nudge: f32| {
        let written = table.strokes().map(|it| file::Stroke {
            heading: Number(((it.heading.to_degrees() * 100.0).round() + nudge) / 100.0),
            power: Number((it.power * 1e4).round() / 1e4),
        });
        Vec::from_iter(written)
    };
    NUDGES.into_iter().map(nudged).find(|written| {
        written.len() <= MOST_STROKES
            && clears(
                game.arena(),
                &Vec::from_iter(written.iter().map(Stroke::from)),
            )
    })
}
