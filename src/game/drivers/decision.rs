//! What a driver has decided to do.

use glam::Vec3;

use crate::game::field::command::Command;
use crate::physics::BodyId;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Decision {
    pub steer: Option<Command>,
    pub dash: bool,
    /// Brace after this many ticks.
    pub brace_in: Option<u32>,
    /// The car that it is going for.
    pub quarry: Option<BodyId>,
}

impl Decision {
    pub fn steer_to(point: Vec3) -> Self {
        Self {
            steer: Some(Command::SteerTo(point)),
            ..Self::default()
        }
    }

    pub fn ram(body: BodyId, dash: bool) -> Self {
        Self {
            steer: Some(Command::Select(body)),
            dash,
            brace_in: None,
            quarry: Some(body),
        }
    }
}
