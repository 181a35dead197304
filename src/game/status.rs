//! Plain numbers for the interface: how the match stands and how it ended.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::objective::{Medal, Tally};
use crate::physics::BodyId;

/// The match clock.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Clock {
    /// Free play has no clock.
    #[default]
    None,
    /// Seconds until the match ends.
    Left(f32),
    /// Seconds since the start of a run against the clock.
    Elapsed(f32),
}

/// The mode's own headline figure.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Headline {
    #[default]
    None,
    /// Knockout: the player's lives out of `of`, and the cars that have any left.
    Lives { left: u8, of: u8, cars_left: u32 },
    /// Livewire: who holds it, the player's whole seconds with it, and the best rival's.
    Livewire {
        holder: Option<BodyId>,
        held: u32,
        best_rival: u32,
    },
    /// Bumperball: the player's side first.
    Goals([u32; 2]),
    /// Safari: when all are penned, the exit is open.
    Penned { done: u32, of: u32 },
    /// Stunt: the last checkpoint is the finish.
    Checkpoints { done: u32, of: u32 },
}

/// How the match stands for the player.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Status {
    /// Whole seconds until the start, while the cars are held.
    pub countdown: Option<u8>,
    pub clock: Clock,
    pub headline: Headline,
    pub score: u32,
    /// The player's place among the cars, from 1, in a mode that ranks them.
    pub place: Option<u32>,
    /// Metres a second.
    pub speed: f32,
    /// Dashes in hand, up to [`DASH_CHARGES`](super::DASH_CHARGES). The fraction is the next one.
    pub dash: f32,
    /// From 0 just after a brace to 1 when the next is ready.
    pub brace: f32,
    /// Where the player should be heading: livewire, puck, animal, pen, exit or checkpoint.
    pub guide: Option<Vec3>,
    /// The present value of the objective's measure, in a career event.
    pub measured: Option<u32>,
    /// The medal that the present value would earn.
    pub medal: Option<Medal>,
}

/// How a match ended for the player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// With an objective, whether a medal was earned. Otherwise, whether the mode was won.
    pub won: bool,
    /// Whether the sides finished level.
    pub drawn: bool,
    /// From 1.
    pub place: u32,
    pub score: u32,
    /// From the start to the end, without the countdown.
    pub seconds: f32,
    /// The value of the objective's measure. `None` also where a timed task was not finished.
    pub measured: Option<u32>,
    pub medal: Option<Medal>,
    pub tally: Tally,
    /// Every car, best first.
    pub standings: Vec<BodyId>,
}

/// How one of the arena's blocks is holding up. It has the same index as the block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BlockState {
    /// From 0 (whole) to 1 (broken).
    pub damage: f32,
    /// Whether it is about to drop.
    pub warning: bool,
    /// The tick at which it left the world.
    pub removed_at: Option<u32>,
    /// The tick at which it will drop.
    pub(super) doomed_at: Option<u32>,
}
