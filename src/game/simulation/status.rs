//! Plain numbers for the interface: how the match stands for one car, and how it ended.

use serde::Serialize;

use crate::game::modes::rules::{Guide, Headline};
use crate::game::setup::objective::{Medal, Tally};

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

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Status {
    /// Whole seconds until the start, while the cars are held.
    pub countdown: Option<u8>,
    pub clock: Clock,
    pub headline: Headline,
    pub score: u32,
    /// The car's place, from 1, in a mode that ranks them.
    pub place: Option<u32>,
    /// Metres a second.
    pub speed: f32,
    /// Dashes in hand. The fraction is the next one.
    pub dash: f32,
    /// From 0 just after a brace to 1 when the next is ready.
    pub brace: f32,
    /// False while Brace is tired.
    pub can_parry: bool,
    pub guide: Option<Guide>,
    /// The present value of the objective's measure, in a career event.
    pub measured: Option<u32>,
    /// The medal that the present value would earn.
    pub medal: Option<Medal>,
}

/// How a match ended for one car. Scripts see these names.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Scorecard {
    /// With an objective, whether a medal was earned. Otherwise, whether the mode was won.
    pub won: bool,
    /// Whether the sides finished level.
    pub drawn: bool,
    /// From 1.
    pub place: u32,
    pub score: u32,
    /// From the start to the car's finish or else the match's end, without the countdown.
    pub seconds: f32,
    /// The value of the objective's measure. `None` also where a timed task was not finished.
    pub measured: Option<u32>,
    pub medal: Option<Medal>,
    pub tally: Tally,
}
