//! All that can be asked of a match from outside it.

use glam::Vec3;

use crate::game::setup::SeatId;
use crate::physics::BodyId;

/// What a driver can ask of a car. People and computers use the same commands, and one that makes
/// no sense just now is ignored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Turn towards this point and drive through it.
    SteerTo(Vec3),
    /// Take this direction and keep it.
    Bearing(Vec3),
    /// Take this car over, or lock on to this body and ram it.
    Select(BodyId),
    /// Keep less speed.
    Slow,
    /// Keep more speed.
    Fast,
    /// Spend a charge on a burst of speed.
    Dash,
    /// Spend a charge on an aimed dash in this direction, which nothing bends.
    Shoot(Vec3),
    /// Brake hard and stand firm.
    Brace,
    /// Go back to the last checkpoint, or to the start of a table.
    Respawn,
    /// On a table: set off the way that the car faces, with this power from 0 to 1.
    Strike(f32),
    /// On a table: take the last shot back.
    Undo,
    /// On a table: be lined up for the next shot of its solution.
    Hint,
}

impl Command {
    pub fn is_steering(self) -> bool {
        matches!(self, Self::SteerTo(_) | Self::Bearing(_))
    }
}

/// One input to a match. A seat can send only commands; the rest are for whoever runs the match.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Command(SeatId, Command),
    /// Scripts: put a body somewhere.
    Place(Placement),
    /// Practice: make the dummy wind up and dash.
    Provoke,
    /// Over a network: a computer takes a seat's wheel, or gives it back.
    StandIn {
        seat: SeatId,
        is_driving: bool,
    },
}

/// Where a script puts a car. It faces its motion.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub car: BodyId,
    pub position: Vec3,
    pub velocity: Vec3,
    /// A new mass, or `None` to keep the present one.
    pub mass: Option<f32>,
    /// Switches off driver, motor, stall kick, grip and drag until the car is placed again.
    pub coast: bool,
}
