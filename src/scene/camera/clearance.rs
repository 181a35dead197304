//! Keeps the eye out of the arena's geometry, and the player's car in sight.
//!
//! A near camera slides in along its line of sight the moment that anything crosses it. A far one
//! ignores a passing obstacle, rises to look over a lasting one, and slides in only as a last
//! resort, under a roof.

use glam::Vec3;

use super::shot::{Shot, approach};
use crate::game::Match;
use crate::physics::shapes::Ray;

/// Metres kept between the eye and a surface, which is room for the near plane's corners.
const MARGIN: f32 = 0.25;
/// A boom shorter than this, in metres, belongs to a near camera.
const NEAR_BOOM: f32 = 6.0;
/// Seconds for which the car may be hidden before a far camera rises, and before it slides in.
const PATIENCE: (f32, f32) = (0.4, 1.6);
/// Seconds of clear sight before a camera that has risen sinks again.
const SETTLE_TIME: f32 = 2.0;
/// Filter rates, per second.
const RISE_RATE: f32 = 3.0;
const SINK_RATE: f32 = 1.0;
const SLIDE_RATE: f32 = 4.0;

#[derive(Default)]
pub struct Clearance {
    /// Seconds for which the car has been hidden.
    hidden_for: f32,
    /// Seconds until a camera that has risen may sink.
    stay_high_for: f32,
    steepness: f32,
    /// The share of the way from the eye to the car that the camera has slid.
    slid: f32,
}

impl Clearance {
    /// How far a far camera should rise, from 0 to 1.
    pub fn steepness(&self) -> f32 {
        self.steepness
    }

    /// Where the eye goes, on the line from the driver's `head` to where the shot wants it.
    pub fn place_eye(&mut self, game: &Match, head: Vec3, shot: &Shot, dt: f32) -> Vec3 {
        let eye = shot.eye();
        let terrain = &game.arena().terrain;
        // A car below the floor is falling out of the world, and the camera lets it go.
        let watched = game.world().bodies[game.player()].active && head.y > terrain.bounds.min.y;
        let needed = if watched {
            slide_needed(game, head, eye)
        } else {
            0.0
        };
        self.watch(needed > 0.0, dt);

        let near = shot.distance < NEAR_BOOM;
        let wanted = if near || self.hidden_for > PATIENCE.1 {
            needed
        } else {
            0.0
        };
        self.slid += (wanted - self.slid) * approach(SLIDE_RATE, dt);
        if self.slid < needed && (near || is_buried(game, eye.lerp(head, self.slid))) {
            self.slid = needed;
        }
        eye.lerp(head, self.slid)
    }

    fn watch(&mut self, hidden: bool, dt: f32) {
        self.hidden_for = if hidden { self.hidden_for + dt } else { 0.0 };
        if self.hidden_for > PATIENCE.0 {
            self.stay_high_for = SETTLE_TIME;
        }
        self.stay_high_for = (self.stay_high_for - dt).max(0.0);
        self.steepness += if self.stay_high_for > 0.0 {
            (1.0 - self.steepness) * approach(RISE_RATE, dt)
        } else {
            -self.steepness * approach(SINK_RATE, dt)
        };
    }
}

/// The share of the way from `eye` to `head` that brings the eye in front of every obstacle.
fn slide_needed(game: &Match, head: Vec3, eye: Vec3) -> f32 {
    let (direction, length) = (eye - head).normalize_and_length();
    if length < MARGIN {
        return 0.0;
    }
    let ray = Ray {
        origin: head,
        direction,
    };
    let terrain = &game.arena().terrain;
    terrain
        .raycast(ray, length + MARGIN, game.world().removed())
        .map_or(0.0, |hit| 1.0 - (hit.distance - MARGIN).max(0.0) / length)
}

fn is_buried(game: &Match, eye: Vec3) -> bool {
    let blocks = game.arena().terrain.blocks.iter().enumerate();
    blocks
        .filter(|&(index, _)| !game.world().is_removed(index))
        .any(|(_, block)| block.bounds().grown(MARGIN).contains(eye))
}
