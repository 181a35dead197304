//! The player's best hit, shown again slowly while the result is up.

use glam::Vec3;

use crate::game::{Event, Reel, SeatId, Viewer};
use crate::physics::shapes::Rect;
use crate::physics::{BodyId, TICK_RATE};
use crate::scene::{CloseUp, Scene};

/// A weaker hit is not worth showing.
const LEAST_STRENGTH: f32 = 0.25;
/// Ticks shown before the hit and after it, and after it at which the picture comes to rest.
const LEAD: u32 = TICK_RATE / 2;
const TAIL: u32 = TICK_RATE * 3 / 4;
const REST: u32 = 20;
const SHOWINGS: u8 = 2;
/// Beside real time.
pub const SPEED: f32 = 0.45;

#[derive(Clone, Copy)]
pub struct Hit {
    pub tick: u32,
    point: Vec3,
    direction: Vec3,
    bodies: [BodyId; 2],
    strength: f32,
}

impl Hit {
    /// The better of `best` and whatever the player's car has just landed.
    pub fn best(best: Option<Self>, game: Viewer) -> Option<Self> {
        let landed = game.events().iter().filter_map(|event| match *event {
            Event::Struck {
                by,
                victim,
                point,
                direction,
                strength,
                ..
            } if by == game.car() && strength >= LEAST_STRENGTH => Some(Self {
                tick: game.tick(),
                point,
                direction,
                bodies: [by, victim],
                strength,
            }),
            _ => None,
        });
        best.into_iter()
            .chain(landed)
            .max_by(|a, b| a.strength.total_cmp(&b.strength))
    }

    pub fn close_up(&self, window: Rect) -> CloseUp {
        CloseUp {
            point: self.point,
            direction: self.direction,
            bodies: self.bodies,
            window,
        }
    }
}

#[derive(Default)]
pub struct Highlight {
    /// Those that have begun.
    showings: u8,
    /// Ticks that are due.
    owed: f32,
    pub is_at_rest: bool,
}

impl Highlight {
    /// Whether the scene shows the reel yet.
    pub fn has_begun(&self) -> bool {
        self.showings > 0
    }

    pub fn blend(&self) -> f32 {
        self.owed.min(1.0)
    }

    pub fn advance(&mut self, dt: f32, hit: Hit, reel: &mut Reel, seat: SeatId, scene: &mut Scene) {
        if !reel.has_scouted(hit.tick) {
            return reel.scout();
        }
        self.owed += dt * SPEED * TICK_RATE as f32 * f32::from(!self.is_at_rest);
        while !self.is_at_rest && (self.owed >= 1.0 || !self.has_begun()) {
            self.owed = (self.owed - 1.0).max(0.0);
            let tick = reel.shown.simulation.tick();
            if self.showings > SHOWINGS && tick >= hit.tick + REST {
                self.is_at_rest = true;
            } else if self.has_begun() && tick < hit.tick + TAIL && reel.shown.step() == Ok(true) {
                scene.after_tick(reel.shown.simulation.viewer(seat));
            } else {
                self.is_at_rest = reel.wind_to(hit.tick.saturating_sub(LEAD)).is_err()
                    || self.showings > SHOWINGS;
                self.showings += 1;
                scene.cut_to(reel.shown.simulation.viewer(seat));
            }
        }
    }
}
