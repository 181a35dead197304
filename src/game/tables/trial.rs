//! Plays shots on a table, with nobody watching.

use std::sync::Arc;

use crate::arena::{Arena, Stroke};
use crate::game::field::command::{Command, Order};
use crate::game::modes::rules::TableState;
use crate::game::modes::trickshot::TOLERANCE;
use crate::game::play::Match;
use crate::game::setup::format::ModeId;
use crate::game::setup::{SeatId, Setup, SetupError};
use crate::game::simulation::{SavePoint, Simulation};
use crate::physics;

pub struct Trial {
    pub game: Simulation,
}

/// A stroke, and then the eight that are as far from it as a solution must allow for.
pub fn slips(stroke: Stroke) -> impl Iterator<Item = Stroke> + Clone {
    let offsets = [0.0, -1.0, 1.0];
    offsets.into_iter().flat_map(move |power| {
        offsets.map(|heading| Stroke {
            heading: stroke.heading + heading * TOLERANCE.heading,
            power: (stroke.power * (1.0 + power * TOLERANCE.power)).min(1.0),
        })
    })
}

impl Trial {
    pub fn new(table: &Arc<Arena>) -> Result<Self, SetupError> {
        let setup = Setup::new(ModeId::Trickshot, Arc::clone(table), 0);
        let mut game = Simulation::new(Setup {
            objective: None,
            practice: true,
            ..setup
        })?;
        // The cars find their feet, as they do while a player takes aim.
        game.step();
        Ok(Self { game })
    }

    pub fn state(&self) -> TableState {
        self.game
            .viewer(SeatId::FIRST)
            .table_state()
            .expect("it was set up as a table")
    }

    /// One bit for each car that has been sunk, or `None` after a foul.
    pub fn sunk(&self) -> Option<u8> {
        let (state, actors) = (self.state(), self.game.actors().iter());
        let bits = actors
            .rev()
            .fold(0, |bits, it| bits << 1 | u8::from(!it.in_play()));
        (state.shots == state.strokes).then_some(bits)
    }

    /// Whether it has been cleared with no foul.
    pub fn is_solved(&self) -> bool {
        let state = self.state();
        state.sunk == state.of && self.sunk().is_some()
    }

    pub fn strike(&mut self, stroke: Stroke) {
        self.strike_watching(stroke, |_| {});
    }

    /// Makes a shot, and shows `watch` each tick until all is still.
    pub fn strike_watching(&mut self, stroke: Stroke, mut watch: impl FnMut(&Simulation)) {
        self.let_fly(stroke);
        while self.state().is_rolling {
            self.game.step();
            watch(&self.game);
        }
    }

    /// Starts a shot, and runs none of it.
    pub fn let_fly(&mut self, stroke: Stroke) {
        let aim = Command::Bearing(physics::direction(stroke.heading));
        for command in [aim, Command::Strike(stroke.power)] {
            self.game
                .obey(Match::as_obeyed(Order::Command(SeatId::FIRST, command)));
        }
    }

    /// Whether these shots clear the table from here, however each one of them slips.
    pub fn proves(&mut self, solution: &[Stroke]) -> bool {
        let Some((&first, rest)) = solution.split_first().filter(|_| !self.is_solved()) else {
            return self.is_solved();
        };
        let before = self.game.save_point();
        slips(first).all(|stroke| self.from(&before, stroke).proves(rest))
    }

    /// Goes to a moment, and makes a shot there.
    pub fn from(&mut self, moment: &SavePoint, stroke: Stroke) -> &mut Self {
        self.game.load(moment);
        self.strike(stroke);
        self
    }
}
