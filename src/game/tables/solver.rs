//! Finds the fewest shots that clear a table and that forgive a slip.
//!
//! Each shot of a solution sinks the same cars however it and those before it slipped, and all but
//! the first must sink something. So a first shot may be played for position.

use std::cmp::Reverse;
use std::f32::consts::TAU;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::trial::{Trial, slips};
use crate::arena::Stroke;
use crate::game::simulation::SavePoint;

/// Shots are tried at this many headings, and at these powers. No two neighbours are further apart
/// than twice the tolerance, so every shot that forgives a slip has one of them within its reach.
const HEADINGS: u16 = 240;
const POWERS: [f32; 15] = [
    0.25, 0.275, 0.3, 0.33, 0.365, 0.4, 0.44, 0.485, 0.535, 0.59, 0.65, 0.71, 0.78, 0.86, 0.95,
];
/// A shot that works is also tried this far to each side, in steps between headings.
const SHIFTS: [f32; 5] = [0.0, -0.2, 0.2, -0.4, 0.4];
/// The most shots that are followed up from one position.
const BREADTH: usize = 10;

/// A shot that forgives a slip.
struct Opening {
    stroke: Stroke,
    sunk: u8,
    /// How many of its neighbours do as well.
    room: usize,
}

/// A solution of no more than `shots`, if it finds one.
pub fn solve(trial: &mut Trial, shots: usize) -> Option<Vec<Stroke>> {
    let start = [trial.game.save_point()];
    let solution = (1..=shots).find_map(|shots| search(trial, &start, shots));
    trial.game.load(&start[0]);
    solution
}

/// How many of so many tries clear the table in `shots`, with each shot drawn at random.
pub fn flukes(trial: &mut Trial, shots: usize, tries: usize, seed: u64) -> usize {
    let (start, mut dice) = (trial.game.save_point(), Pcg32::seed_from_u64(seed));
    let mut is_fluke = || {
        for _ in 0..shots {
            let (heading, power) = (TAU * dice.random::<f32>(), 1.0 - dice.random::<f32>());
            trial.strike(Stroke { heading, power });
            if trial.state().sunk == trial.state().of {
                break;
            }
        }
        let state = trial.state();
        trial.game.load(&start);
        state.sunk == state.of && state.shots as usize <= shots
    };
    (0..tries).filter(|_| is_fluke()).count()
}

/// `moments` are all the ways that the table may stand by now, with no slip in the first.
fn search(trial: &mut Trial, moments: &[SavePoint], shots: usize) -> Option<Vec<Stroke>> {
    let mut followed: Vec<Opening> = Vec::new();
    for rough in survey(trial, &moments[0], shots) {
        let is_alike = |it: &Opening| {
            let turn = (it.stroke.heading - rough.stroke.heading).abs() / TAU * f32::from(HEADINGS);
            it.sunk == rough.sunk
                && turn < 2.5
                && (it.stroke.power - rough.stroke.power).abs() < 0.15
        };
        if followed.iter().any(is_alike) {
            continue;
        }
        let Some(opening) = steady(trial, moments, rough) else {
            continue;
        };
        let stroke = opening.stroke;
        if shots == 1 {
            return Some(vec![stroke]);
        }
        let slipped = moments
            .iter()
            .flat_map(|moment| slips(stroke).map(move |it| (moment, it)));
        let after: Vec<_> = slipped
            .map(|(moment, it)| trial.from(moment, it).game.save_point())
            .collect();
        if let Some(rest) = search(trial, &after, shots - 1) {
            return Some([vec![stroke], rest].concat());
        }
        followed.push(opening);
        if followed.len() == BREADTH {
            break;
        }
    }
    None
}

/// The shots from a moment that are worth a closer look, best first.
fn survey(trial: &mut Trial, moment: &SavePoint, shots: usize) -> Vec<Opening> {
    trial.game.load(moment);
    let (before, is_first) = (trial.sunk(), trial.state().strokes == 0);
    let stroke = |column: u16, power| Stroke {
        heading: TAU * f32::from(column) / f32::from(HEADINGS),
        power,
    };
    let mut outcome = |stroke| {
        let (sunk, is_solved) = (trial.from(moment, stroke).sunk(), trial.is_solved());
        sunk.filter(|_| {
            if shots == 1 {
                is_solved
            } else {
                !is_solved && (is_first || sunk != before)
            }
        })
    };
    let outcomes: Vec<_> = (0..HEADINGS)
        .map(|it| POWERS.map(|power| outcome(stroke(it, power))))
        .collect();
    let mut openings = Vec::new();
    for (column, outcomes_here) in (0..HEADINGS).zip(&outcomes) {
        for (row, sunk) in outcomes_here
            .iter()
            .enumerate()
            .filter_map(|(row, it)| Some((row, (*it)?)))
        {
            let beside =
                (0..3).map(|it| &outcomes[usize::from((column + HEADINGS + it - 1) % HEADINGS)]);
            let around =
                beside.flat_map(|it| &it[row.saturating_sub(2)..(row + 3).min(POWERS.len())]);
            let room = around.filter(|it| **it == Some(sunk)).count();
            openings.push(Opening {
                stroke: stroke(column, POWERS[row]),
                sunk,
                room,
            });
        }
    }
    openings.sort_by_key(|it| Reverse((it.sunk.count_ones(), it.room)));
    openings
}

/// The same shot, or one just beside it, that does the same from every moment however it slips.
fn steady(trial: &mut Trial, moments: &[SavePoint], rough: Opening) -> Option<Opening> {
    let mut shifted = SHIFTS.into_iter().map(|shift| Stroke {
        heading: rough.stroke.heading + shift * TAU / f32::from(HEADINGS),
        ..rough.stroke
    });
    let stroke = shifted.find(|&stroke| {
        let mut tries = moments
            .iter()
            .flat_map(|moment| slips(stroke).map(move |it| (moment, it)));
        tries.all(|(moment, it)| trial.from(moment, it).sunk() == Some(rough.sunk))
    })?;
    Some(Opening { stroke, ..rough })
}
