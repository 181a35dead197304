//! The two halves of a frame: the wait for the GPU, and the drawing.
//!
//! They take a turn of the loop each, so that input which comes during the wait is in the frame.

use std::time::Instant;

use super::lifecycle::Presence;
use super::pacing::Pacer;
use super::system::Failure;
use crate::app::{Interval, Pace};

/// An app, and somewhere to show it.
pub trait Screen {
    fn pace(&self) -> Pace;

    /// Blocks until a frame can be drawn without waiting. It is `false` if none can be for now.
    fn wait_for_room(&mut self) -> Result<bool, Failure>;

    /// Runs and draws one frame, and says whether it was shown.
    fn draw(&mut self, interval: Interval) -> Result<bool, Failure>;
}

pub struct Frames {
    pub pacer: Pacer,
    has_room: bool,
}

impl Frames {
    pub fn new(pacer: Pacer) -> Self {
        Self {
            pacer,
            has_room: false,
        }
    }

    /// Does the next half of a frame, if one is due. It is called when all input has been read.
    pub fn turn(
        &mut self,
        screen: &mut impl Screen,
        presence: Presence,
        now: Instant,
    ) -> Result<(), Failure> {
        let pace = screen.pace();
        let Some(due) = self.pacer.due(presence, pace, now) else {
            self.has_room = false;
            return Ok(());
        };
        if due > now {
            return Ok(());
        }
        let went_well = if std::mem::take(&mut self.has_room) {
            screen.draw(self.pacer.begin(pace, now))?
        } else {
            self.has_room = screen.wait_for_room()?;
            self.has_room
        };
        if !went_well {
            self.pacer.skip(now);
        }
        Ok(())
    }
}
