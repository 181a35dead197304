//! Keeps the eye out of the arena's geometry, and the player's car in sight.
//!
//! A near camera slides in along its line of sight the moment that anything crosses it. A far one
//! ignores a passing obstacle, rises to look over a lasting one, and slides in only as a last
//! resort, under a roof.

use glam::Vec3;

use super::shot::{Shot, approach};
use crate::game::Viewer;
use crate::physics::shapes::Ray;

/// Metres kept between the eye and a surface, which is room for the near plane's corners.
const MARGIN: f32 = 0.25;
/// A boom shorter than this, in metres, belongs to a near camera.
const NEAR_BOOM: f32 = 7.5;
/// Seconds for which the car may be hidden before a far camera rises, and before it slides in.
const PATIENCE: (f32, f32) = (0.4, 1.6);
/// Seconds of clear sight before a camera that has risen sinks again.
const SETTLE_TIME: f32 = 1.0;
/// Filter rates, per second.
const RISE_RATE: f32 = 3.0;
const SINK_RATE: f32 = 1.0;
const SLIDE_RATE: f32 = 4.0;

#[derive(Default)]
pub struct Clearance {
    /// Seconds for which the car has been hidden from the view at rest, and from the view as risen.
    hidden_at_rest: f32,
    hidden_when_risen: f32,
    /// Seconds until a camera that has risen may sink.
    stay_high_for: f32,
    steepness: f32,
    /// The share of the way from the eye to the car that the camera has slid.
    slid: f32,
}

impl Clearance {
    /// How far a far camera should rise, from 0 to 1. It is judged from where the camera would be
    /// at `rest`, because one judged from where it is would sink as soon as rising had worked.
    pub fn steepness(&mut self, game: Viewer, head: Vec3, rest: &Shot, dt: f32) -> f32 {
        let hidden = slide_needed(game, head, rest.eye()) > 0.0;
        if lasts(&mut self.hidden_at_rest, hidden, dt) > PATIENCE.0 {
            self.stay_high_for = SETTLE_TIME;
        }
        self.stay_high_for = (self.stay_high_for - dt).max(0.0);
        self.steepness += if self.stay_high_for > 0.0 {
            (1.0 - self.steepness) * approach(RISE_RATE, dt)
        } else {
            -self.steepness * approach(SINK_RATE, dt)
        };
        self.steepness
    }

    /// Where the eye goes, on the line from the driver's `head` to where the shot wants it.
    pub fn place_eye(&mut self, game: Viewer, head: Vec3, shot: &Shot, dt: f32) -> Vec3 {
        let eye = shot.eye();
        let needed = slide_needed(game, head, eye);
        let near = shot.distance < NEAR_BOOM;
        let overdue = lasts(&mut self.hidden_when_risen, needed > 0.0, dt) > PATIENCE.1;
        let wanted = if near || overdue { needed } else { 0.0 };
        self.slid += (wanted - self.slid) * approach(SLIDE_RATE, dt);
        if self.slid < needed && (near || overdue || is_buried(game, eye.lerp(head, self.slid))) {
            self.slid = needed;
        }
        eye.lerp(head, self.slid)
    }
}

/// Times how long something has held without a break.
fn lasts(seconds: &mut f32, holds: bool, dt: f32) -> f32 {
    *seconds = if holds { *seconds + dt } else { 0.0 };
    *seconds
}

/// The share of the way from `eye` to `head` that brings the eye in front of every obstacle.
fn slide_needed(game: Viewer, head: Vec3, eye: Vec3) -> f32 {
    let (direction, length) = (eye - head).normalize_and_length();
    let terrain = &game.arena().terrain;
    if length < MARGIN {
        return 0.0;
    }
    let ray = Ray {
        origin: head,
        direction,
    };
    terrain
        .raycast(ray, length + MARGIN, game.world().removed())
        .map_or(0.0, |hit| 1.0 - (hit.distance - MARGIN).max(0.0) / length)
}

fn is_buried(game: Viewer, eye: Vec3) -> bool {
    let blocks = game.arena().terrain.blocks.iter().enumerate();
    blocks
        .filter(|&(index, _)| !game.world().is_removed(index))
        .any(|(_, block)| block.bounds().grown(MARGIN).contains(eye))
}
