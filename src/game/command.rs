//! What a driver can ask of a car. People and computers use the same commands.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::physics::BodyId;

/// One request, applied at the start of a tick. One that makes no sense just now is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// Turn towards this point and drive through it.
    SteerTo(Vec3),
    /// Take this direction and keep it.
    Bearing(Vec3),
    /// In Classic, take this car over. In a contest, lock on to this body and ram it.
    Select(BodyId),
    /// Classic: keep a tenth less speed.
    Slow,
    /// Classic: keep a tenth more speed.
    Fast,
    /// Spend a charge on a burst of speed.
    Dash,
    /// Brake hard and stand firm.
    Brace,
    /// Stunt: go back to the last checkpoint.
    Respawn,
    /// Practice: make the dummy wind up and dash at the player.
    Provoke,
    /// Scripts: put a car somewhere.
    Place(Placement),
}

/// Where a script puts a car. It faces its motion.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    pub car: BodyId,
    pub position: Vec3,
    pub velocity: Vec3,
    /// A new mass, or `None` to keep the present one.
    pub mass: Option<f32>,
    /// Switches off driver, motor, stall kick, grip and drag until the car is placed again.
    pub coast: bool,
}
