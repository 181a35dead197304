//! A match frozen whole, so that an interrupted one can go on even under retuned physics.

use serde::{Deserialize, Serialize};

use super::actor::PAINTS;
use super::field::State;
use super::journal::Journal;
use super::play::{Contest, Match};
use super::setup::{Setup, SetupError};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snapshot {
    setup: Setup,
    state: State,
    contest: Contest,
    journal: Journal,
}

impl Match {
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            setup: self.field.setup.clone(),
            state: self.field.state.clone(),
            contest: self.contest.clone(),
            journal: self.journal.clone(),
        }
    }

    /// The match that was frozen, at the same tick and hash.
    pub fn restore(snapshot: Snapshot) -> Result<Self, SetupError> {
        let Snapshot {
            setup,
            state,
            contest,
            journal,
        } = snapshot;
        let mut field = Self::new(setup)?.field;
        let fresh = std::mem::replace(&mut field.state, state);
        let fits = fits(&field.state, &fresh, field.setup.cars)
            && field.state.world.is_sound(&field.arena.terrain)
            && contest.mode.id() == field.setup.mode
            && contest.mode.rules().fits(&field)
            && contest.drivers.fits(&field)
            && contest
                .outcome
                .iter()
                .flat_map(|end| &end.standings)
                .all(|car| field.cars().contains(car));
        if !fits {
            return Err(SetupError::Range("the saved state"));
        }
        field.survey();
        Ok(Self::assemble(field, contest, journal))
    }
}

/// Whether a state read from a file has the shape of a fresh one, with every index and number sound.
fn fits(state: &State, fresh: &State, cars: usize) -> bool {
    /// No position (m), speed (m/s) or mass in a real match comes near this.
    const HUGE: f32 = 1.0e7;
    let (bodies, blocks) = (fresh.actors.len(), fresh.blocks.len());
    let is_body = |id: Option<usize>| id.is_none_or(|id| id < bodies);
    let is_mass = |mass: f32| mass > 0.0 && mass < HUGE;
    let world = &state.world;
    let actors_fit = state
        .actors
        .iter()
        .zip(&fresh.actors)
        .all(|(actor, fresh)| {
            actor.kind == fresh.kind
                && actor.team == fresh.team
                && usize::from(actor.paint) < PAINTS.len()
                && (0.0..=1.0).contains(&actor.charge)
                && is_body(actor.target)
                && is_body(actor.control.blame.map(|blame| blame.by))
                && is_mass(actor.control.mass)
                && actor.control.cruise.abs() < HUGE
        });
    let bodies_fit = world
        .bodies
        .iter()
        .zip(&fresh.world.bodies)
        .all(|(body, fresh)| {
            body.position.length() < HUGE && body.speed() < HUGE && body.radius == fresh.radius
        });
    [state.actors.len(), world.bodies.len()] == [bodies; 2]
        && state.blocks.len() == blocks
        && world.gravity == fresh.world.gravity
        && state.tick < u32::MAX / 2
        && state.player < cars
        && is_body(state.selected)
        && actors_fit
        && bodies_fit
}
