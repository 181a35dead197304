//! The best driver of the Gauntlet: the person bot's judgement, with no thumb in the way.
//!
//! Expert itself will not do. It winds up before each dash, which warns a person and which no
//! player has to do, and in a crowd it is hit before that is over.

use crate::game::{Banks, Command, Difficulty, Order, SeatId, Simulation};
use crate::physics::TICK_RATE;

#[derive(Default)]
pub struct Ace {
    braces_at: Option<u32>,
}

impl Ace {
    /// Gives the first seat's commands, as often as Expert would.
    pub fn drive(&mut self, game: &mut Simulation) {
        let commands = self.commands(game);
        for command in commands.into_iter().flatten() {
            game.obey(Order::Command(SeatId::FIRST, command));
        }
    }

    fn commands(&mut self, game: &Simulation) -> [Option<Command>; 2] {
        let (seat, now) = (game.viewer(SeatId::FIRST), game.tick());
        let period = game.setup().tuning.skill(Difficulty::Expert).reaction;
        let is_shooting = game.actors()[seat.car()].cushions().is_some();
        if self.braces_at.take_if(|tick| *tick <= now).is_some() && !is_shooting {
            return [Some(Command::Brace), None];
        }
        if is_shooting || !now.is_multiple_of((period * TICK_RATE as f32).round() as u32) {
            return [None; 2];
        }
        let decision = seat.advice(0.0, period, &|_| true);
        self.braces_at = decision.brace_in.map(|wait| now + wait);
        let dash = decision.dash.then(|| {
            let way = decision
                .quarry
                .and_then(|it| seat.line_to(it, 0.0, Banks::IfBetter));
            way.map_or(Command::Dash, Command::Shoot)
        });
        [decision.steer, dash]
    }
}
