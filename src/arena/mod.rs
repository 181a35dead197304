//! Arenas: the file format, its validation, and the geometry built from it.
//!
//! An [`Arena`] has one [`Terrain`], which is both collided with and drawn.

pub mod blocks;
mod build;
mod builtin;
mod error;
pub mod file;
mod grow;
mod read;
pub mod roads;
mod starts;
pub mod tables;
#[cfg(test)]
mod tests;

pub use build::{MOST_STROKES, POCKET_RADIUS, is_name, patch};
pub use builtin::{BUILTIN_IDS, builtin, id_of};
pub use error::ArenaError;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::physics::Terrain;
use crate::physics::shapes::plan;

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
    pub pockets: Vec<Pocket>,
    /// Shots that clear it in Trick Shots. Their number is its par.
    pub solution: Vec<Stroke>,
    /// The height of the water's surface, if there is any. Bodies fall through it.
    pub water: Option<f32>,
    /// The seconds that a good run takes in Stunt, from which its time limits follow.
    pub par: Option<f32>,
    /// The text that it was read from. Parsing it again gives the arena before `sized_for`.
    pub source: String,
    /// Whether it widens to hold a crowd.
    grows: bool,
}

/// The palette and surroundings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    Harbour,
    Glacier,
    Parlour,
    Works,
    Crypt,
    Moon,
    Volcano,
}

/// What a block is for. The rules and the art read this; the physics does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

impl Role {
    /// Whether cars drive on it, and not into it.
    pub fn is_floor(self) -> bool {
        matches!(self, Self::Floor | Self::Step | Self::Ramp | Self::Tile)
    }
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
    /// In Trick Shots: the car that stands here, and whether it must stay on the table.
    pub weight: Weight,
    pub is_friend: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Weight {
    Light,
    #[default]
    Standard,
    Heavy,
}

/// A round hole in the floor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pocket {
    pub centre: Vec3,
    pub radius: f32,
}

impl Pocket {
    /// Whether a point is over it, at any height.
    pub fn covers(&self, point: Vec3) -> bool {
        plan(point - self.centre).length_squared() < self.radius * self.radius
    }
}

/// One shot on a table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub heading: f32,
    /// From 0 to 1.
    pub power: f32,
}

impl Arena {
    /// A few lines on what the arena holds.
    pub fn summary(&self) -> String {
        let Terrain {
            blocks,
            roads,
            patches,
            zones,
            bounds,
            ..
        } = &self.terrain;
        let loops = roads.iter().filter(|road| road.guided).count();
        let zone_names: Vec<_> = zones
            .iter()
            .map(|zone| format!(" \"{}\"", zone.name))
            .collect();
        let size = bounds.size();
        [
            format!("name: {}", self.name),
            format!("modes: {}", self.modes.join(", ")),
            format!(
                "size: {:.1} by {:.1} m, {:.1} m high",
                size.x, size.z, size.y
            ),
            format!("gravity: {} m/s²", self.gravity),
            format!("blocks: {}", blocks.len()),
            format!("tracks: {}", roads.len() - loops),
            format!("loops: {loops}"),
            format!("patches: {}", patches.len()),
            format!("zones: {}{}", zones.len(), zone_names.concat()),
            format!("spawns: {}", self.spawns.len()),
            format!("pockets: {}", self.pockets.len()),
        ]
        .join("\n")
    }
}
