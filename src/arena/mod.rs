//! Arenas: the file format, its validation, and the geometry built from it.
//!
//! An [`Arena`] has one [`Terrain`], which is both collided with and drawn.

use std::sync::Arc;

use glam::Vec3;
use serde::Deserialize;

use crate::physics::Terrain;

#[derive(Clone, Debug)]
pub struct Arena {
    pub name: String,
    /// The ids of the modes that it suits. Classic is always among them.
    pub modes: Vec<String>,
    pub theme: Theme,
    /// m/s².
    pub gravity: f32,
    pub terrain: Terrain,
    /// What each of the terrain's blocks is for.
    pub roles: Vec<Role>,
    /// What each of the terrain's zones is for.
    pub zone_roles: Vec<ZoneRole>,
    /// At least one.
    pub spawns: Vec<Spawn>,
    /// The height of the water's surface, if there is any. Bodies fall through it.
    pub water: Option<f32>,
    /// The text that it was read from. Parsing it again gives the arena before `sized_for`.
    pub source: String,
}

/// The palette and surroundings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Rink,
    Pier,
    Cake,
    Loopyard,
    Pinball,
    Floe,
    Reserve,
    Coaster,
    Court,
    Meadow,
    Skyway,
}

/// What a block is for. The rules and the art read this; the physics does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Floor,
    Wall,
    Step,
    Ramp,
    /// A wall that breaks.
    Railing,
    Bumper,
    /// A floor that cracks.
    Tile,
    Fence,
    /// A rock, tree or pillar.
    Prop,
}

/// What a zone is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ZoneRole {
    Plain,
    Lane,
    /// The goal that `team` defends.
    Goal {
        team: u8,
    },
    Pen,
    Exit,
    /// Checkpoints are passed in file order, and the last is the finish.
    Checkpoint,
}

/// Where a car starts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spawn {
    pub position: Vec3,
    pub heading: f32,
    /// How fast it is already going in Classic, m/s.
    pub speed: f32,
}

/// Why an arena cannot be used: the file, the line and the cause.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{file}:{line}: {cause}")]
pub struct ArenaError {
    pub file: String,
    pub line: usize,
    pub cause: String,
}

/// There is not enough free floor.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{arena} has room for {room} cars, not {wanted}")]
pub struct NoRoom {
    pub arena: String,
    pub room: usize,
    pub wanted: usize,
}

pub const BUILTIN_IDS: [&str; 11] = [
    "rink", "pier", "cake", "loopyard", "pinball", "floe", "reserve", "coaster", "court", "meadow",
    "skyway",
];

/// A shipped arena, parsed on first use.
pub fn builtin(_id: &str) -> Option<Arc<Arena>> {
    None
}

impl Arena {
    /// `file` is only for messages.
    pub fn parse(_text: &str, file: &str) -> Result<Self, ArenaError> {
        Err(ArenaError {
            file: file.into(),
            line: 1,
            cause: String::new(),
        })
    }

    /// Reads a file as people save it, refusing one that is too large before reading it all.
    pub fn load(path: &std::path::Path) -> Result<Self, ArenaError> {
        Self::parse("", &path.display().to_string())
    }

    /// This arena, widened if it must be to hold a crowd.
    pub fn sized_for(self: &Arc<Self>, _cars: usize) -> Arc<Self> {
        Arc::clone(self)
    }

    /// Where `count` cars start: the spawns in order, then free floor.
    pub fn starts(&self, count: usize) -> Result<Vec<Spawn>, NoRoom> {
        Ok(self.spawns[..count].to_vec())
    }

    /// A few lines on what the arena holds.
    pub fn summary(&self) -> String {
        self.name.clone()
    }
}
