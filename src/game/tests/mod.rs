//! Each test is a small scene and what is expected to come of it.

mod arenas;
mod career;
mod classic;
mod contests;
mod gauntlet;
mod hits;
mod parties;
mod pinned;
mod powers;
mod records;
mod rivals;
mod rollback;
mod safari;
mod seats;
mod shots;
mod tables;
mod tuning;

use std::sync::Arc;

use glam::Vec3;

use super::base::time::{self, ticks};
use super::mechanics::obey;
use super::setup::objective::Tally;

use super::*;
use crate::arena::Arena;
use crate::physics::{Body, BodyId};

fn at(x: f32, z: f32) -> Vec3 {
    Vec3::new(x, 0.0, z)
}

fn builtin(mode: ModeId, arena: &str) -> Setup {
    Setup::builtin(mode, arena, 1).unwrap()
}

/// A bare floor, `half` metres each way from the origin, with whatever `more` adds.
fn slab(mode: ModeId, half: f32, more: &str) -> Setup {
    let text = format!(
        "format = 1\nname = \"Slab\"\n[[box]]\nmin = [-{half}, -1, -{half}]\nmax = [{half}, 0, {half}]\n\
         [[spawn]]\nat = [0, 0, 0]\nheading = 90\n{more}"
    );
    let mut arena = Arena::parse(&text, "slab.toml").unwrap();
    arena.modes.push(mode.id().into());
    Setup::new(mode, Arc::new(arena), 1)
}

/// The set-up with these drivers, in standard cars, after the player.
fn against(setup: Setup, drivers: &[Driver]) -> Match {
    let entrants = drivers
        .iter()
        .map(|&driver| Entrant::nameless(CarClass::Standard, driver));
    Match::new(Setup {
        cars: drivers.len() + 1,
        entrants: entrants.collect(),
        ..setup
    })
    .unwrap()
}

/// As it would be stored.
pub fn packed(document: &impl serde::Serialize) -> Vec<u8> {
    stored::v1::to_cbor(document).unwrap()
}

fn unpacked<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> T {
    ciborium::from_reader(bytes).unwrap()
}

impl Recording {
    /// The tick and the hash that it reaches.
    pub fn verify(self) -> Result<(u32, u64), ReplayError> {
        let end = self.play_out()?.simulation;
        Ok((end.tick(), end.hash()))
    }
}

/// Most tests have one seat.
impl Match {
    pub fn seen(&self) -> Viewer<'_> {
        self.viewer(SeatId::FIRST)
    }

    pub fn command(&mut self, command: Command) {
        self.apply(Order::Command(SeatId::FIRST, command));
    }

    /// Changes the match behind its journal's back.
    pub fn disturb(&mut self) {
        self.simulation.field.body_mut(0).position.x += 0.001;
    }

    /// Puts it in a state that no save may hold.
    pub fn spoil(&mut self) {
        self.simulation.field.body_mut(0).velocity = Vec3::NAN;
    }

    pub fn add_camel(&mut self, place: Vec3) -> BodyId {
        let field = &mut self.simulation.field;
        field
            .add(Kind::Animal(Species::Camel), 0, place, 0.0)
            .unwrap()
    }

    /// Gives the commands, and runs a tick.
    pub fn play(&mut self, commands: &[Command]) {
        commands.iter().for_each(|&command| self.command(command));
        self.step();
    }

    fn body(&self, id: BodyId) -> &Body {
        &self.world().bodies[id]
    }

    fn put(&mut self, car: BodyId, position: Vec3, velocity: Vec3) {
        self.apply(Order::Place(Placement {
            car,
            position,
            velocity,
            mass: None,
            coast: false,
        }));
    }

    /// Gives a command to any car.
    fn order(&mut self, car: BodyId, command: Command) {
        obey::obey(&mut self.simulation.field, car, command);
    }

    /// Runs for a time, and gives what happened.
    fn run(&mut self, seconds: f32) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..ticks(seconds) {
            self.step();
            events.extend(self.events());
        }
        events
    }

    /// Runs until an event of this kind, which must come within the time.
    #[track_caller]
    fn run_until(&mut self, kind: &str, seconds: f32) -> Event {
        for _ in 0..ticks(seconds) {
            self.step();
            if let Some(event) = self.events().iter().find(|event| event.kind() == kind) {
                return *event;
            }
        }
        panic!("no {kind} within {seconds} s");
    }

    /// Why points were given in the last tick.
    fn bonuses(&self) -> Vec<Bonus> {
        let bonus = |event: &Event| match *event {
            Event::Scored { bonus, .. } => Some(bonus),
            _ => None,
        };
        self.events().iter().filter_map(bonus).collect()
    }
}

fn count(events: &[Event], kind: &str) -> usize {
    events.iter().filter(|event| event.kind() == kind).count()
}
