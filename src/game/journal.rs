//! The running record of a match: the player's commands, packed small, and a hash each second.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::command::Command;
use crate::physics::TICK_RATE;

/// Steps to the metre in which points are kept: 2 mm, far finer than a finger.
const STEPS_PER_METRE: f32 = 512.0;
/// Steps in which each part of a unit direction is kept.
const STEPS_PER_UNIT: f32 = 4096.0;
/// Room for commands, in bytes: ten minutes of a finger that never lifts.
const COMMAND_BYTES: usize = 256 * 1024;
/// The most that one packed command can take, in bytes.
const LONGEST_ENTRY: usize = 64;
/// Room for checkpoints: an hour's worth.
const CHECKPOINTS: usize = 3600;

/// A command as it is stored. Steering is most of any recording, so it is kept as small integers.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Entry {
    SteerTo([i32; 3]),
    Bearing([i32; 3]),
    Other(Command),
}

impl Entry {
    pub fn new(command: Command) -> Self {
        let steps = |vector: Vec3| vector.round().as_ivec3().to_array();
        match command {
            Command::SteerTo(point) => Self::SteerTo(steps(point * STEPS_PER_METRE)),
            Command::Bearing(way) => Self::Bearing(steps(way.normalize_or_zero() * STEPS_PER_UNIT)),
            other => Self::Other(other),
        }
    }

    /// The command as it is obeyed, in play and in a replay alike.
    pub fn command(self) -> Command {
        let vector = |steps: [i32; 3]| glam::IVec3::from(steps).as_vec3();
        match self {
            Self::SteerTo(steps) => Command::SteerTo(vector(steps) / STEPS_PER_METRE),
            Self::Bearing(steps) => Command::Bearing(vector(steps) / STEPS_PER_UNIT),
            Self::Other(command) => command,
        }
    }
}

/// Its room is set aside at the start. Free play can outlast it, and the record then stops.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Journal {
    /// For each command: the ticks since the one before, then its [`Entry`].
    entries: Vec<u8>,
    latest_tick: u32,
    /// The hash after each whole second.
    checkpoints: Vec<u64>,
    /// The tick and the hash at which the room ran out.
    cut_short: Option<(u32, u64)>,
}

impl Journal {
    /// Sets the room aside, so that writing never allocates.
    pub fn with_room(mut self) -> Self {
        self.entries
            .reserve(COMMAND_BYTES.saturating_sub(self.entries.len()));
        self.checkpoints
            .reserve(CHECKPOINTS.saturating_sub(self.checkpoints.len()));
        self
    }

    /// Whether it is still open but has no room for more.
    pub fn needs_closing(&self) -> bool {
        let full = self.entries.len() + LONGEST_ENTRY > COMMAND_BYTES
            || self.checkpoints.len() >= CHECKPOINTS;
        full && self.is_open()
    }

    pub fn is_open(&self) -> bool {
        self.cut_short.is_none()
    }

    pub fn close(&mut self, tick: u32, hash: u64) {
        self.cut_short = Some((tick, hash));
    }

    pub fn cut_short(&self) -> Option<(u32, u64)> {
        self.cut_short
    }

    pub fn write(&mut self, tick: u32, entry: Entry) {
        if self.is_open() {
            let gap = tick.saturating_sub(self.latest_tick);
            let mut buffer = [0; LONGEST_ENTRY];
            let packed = postcard::to_slice(&(gap, entry), &mut buffer)
                .expect("the buffer holds the longest entry");
            self.entries.extend_from_slice(packed);
            self.latest_tick = tick;
        }
    }

    pub fn write_checkpoint(&mut self, hash: u64) {
        self.checkpoints.push(hash);
    }

    /// The hash written at this tick, if one was.
    pub fn checkpoint(&self, tick: u32) -> Option<u64> {
        let second = (tick / TICK_RATE)
            .checked_sub(1)
            .filter(|_| tick.is_multiple_of(TICK_RATE))?;
        self.checkpoints.get(second as usize).copied()
    }

    /// Whether it has just the checkpoints that a recording of this length would have.
    pub fn covers(&self, ticks: u32) -> bool {
        let seconds = (ticks / TICK_RATE) as usize;
        seconds == self.checkpoints.len() && seconds <= CHECKPOINTS
    }

    /// Each command with its tick, or `None` if they cannot all be read.
    pub fn commands(&self) -> Option<Vec<(u32, Entry)>> {
        let (mut rest, mut tick, mut commands) = (&self.entries[..], 0_u32, Vec::new());
        while !rest.is_empty() {
            let ((gap, entry), after): ((u32, Entry), _) = postcard::take_from_bytes(rest).ok()?;
            tick = tick.checked_add(gap)?;
            commands.push((tick, entry));
            rest = after;
        }
        Some(commands)
    }
}
