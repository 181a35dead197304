//! Turns the thumbs on one screen's pads into steering.

use super::App;
use super::screens::pad_for_steering;
use super::together::MOST_PADS;
use crate::game::{Command, Order, SeatId};
use crate::input;

/// Seconds of its own motion that a car rolls on for when its thumb lifts.
const ROLL_ON: f32 = 0.3;

impl App {
    pub(super) fn follow_pads(&mut self) {
        if !self.game().is_shared() {
            return;
        }
        for pad in 0..MOST_PADS {
            let Some(seat) = self
                .model
                .together
                .here
                .players
                .get(pad)
                .and_then(|it| it.seat)
            else {
                continue;
            };
            let (body, drag) = (
                self.game().world().bodies[usize::from(seat)],
                self.ui.drag(pad_for_steering(pad)),
            );
            let was_steering =
                std::mem::replace(&mut self.model.together.is_steering[pad], drag.is_some());
            // The screen lies flat, so a way across it is the same way for everyone round it.
            let command = match drag {
                Some(drag) => Command::Bearing(input::way_on_floor(
                    drag,
                    &self.scene().camera(),
                    body.position,
                )),
                None if was_steering => {
                    Command::SteerTo(body.position + body.velocity.with_y(0.0) * ROLL_ON)
                }
                None => continue,
            };
            self.guard.note_play();
            self.model
                .stage
                .feed
                .played
                .apply(Order::Command(SeatId(seat), command));
        }
    }
}
