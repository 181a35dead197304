//! Tells taps, holds and swipes apart, for the fingers that no widget took.

#[cfg(test)]
mod tests;

use glam::Vec2;

use super::{Phase, Pick, Touch};

/// A finger within this many dp of where it landed is being held still.
const STILL: f32 = 12.0;
/// A finger that has gone this many dp, more up or down than sideways, is plainly not swiping.
const PLAIN_DRAG: f32 = 24.0;
/// How far a swipe travels, in dp. A short touch that slides less far is a tap.
const SWIPE_DISTANCE: f32 = 48.0;
/// Seconds after which a still finger steers, and within which a swipe must lift. The last digit
/// keeps a sum of frame times that should equal one of them from rounding either way.
const HOLD_TIME: f32 = 0.2001;
const SWIPE_TIME: f32 = 0.4001;
/// Seconds after which lifting a still finger from the floor only ends its steering: by then the
/// camera may have left the point that it first touched far behind.
const STALE_TAP_TIME: f32 = 0.5;
/// Seconds between the orders of a steering finger. Each is recorded, so it is not every frame.
const STEER_INTERVAL: f32 = 1.0 / 30.0;
/// The most that one frame ages a finger, in seconds. Touches queue up during a late frame, and
/// its whole length would turn a swipe that has only just begun into a hold.
const LONGEST_FRAME: f32 = 0.1;
/// More than any touch screen reports.
const MAX_FINGERS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// A finger landed on this pixel. It earns a ripple and decides nothing.
    Touched(Vec2),
    /// A tap, on what the player saw under the finger when it landed.
    Tap(Pick),
    /// A drag ended on this pixel, which is the last place that it steers to.
    Dropped(Vec2),
    Swipe(Swipe),
}

/// The way that a swipe moves through the views.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swipe {
    /// Leftward.
    Next,
    Previous,
}

struct Finger {
    id: u64,
    start: Vec2,
    position: Vec2,
    pick: Pick,
    /// Seconds since it landed.
    age: f32,
    /// Where it is from where it landed, and the furthest that it has been, in dp.
    travel: Vec2,
    furthest: f32,
    /// Once it does, it can no longer swipe.
    steers: bool,
}

impl Finger {
    fn grow_older(&mut self, dt: f32) {
        self.age += dt;
        self.steers |= self.age > SWIPE_TIME || self.age > HOLD_TIME && self.furthest <= STILL;
    }

    fn move_to(&mut self, position: Vec2, scale: f32) {
        (self.position, self.travel) = (position, (position - self.start) / scale);
        self.furthest = self.furthest.max(self.travel.length());
        self.steers |= self.travel.length() > PLAIN_DRAG && !self.is_sideways();
    }

    fn is_sideways(&self) -> bool {
        self.travel.x.abs() > self.travel.y.abs()
    }

    fn lift(self) -> Option<Gesture> {
        if !self.steers && self.travel.length() >= SWIPE_DISTANCE {
            let is_leftward = self.travel.x < 0.0;
            return Some(Gesture::Swipe(if is_leftward {
                Swipe::Next
            } else {
                Swipe::Previous
            }));
        }
        let slack = if self.age > SWIPE_TIME {
            STILL
        } else {
            SWIPE_DISTANCE
        };
        if self.furthest > slack {
            return Some(Gesture::Dropped(self.position));
        }
        let is_stale = self.age > STALE_TAP_TIME && !matches!(self.pick, Pick::Car(_));
        (!is_stale).then_some(Gesture::Tap(self.pick))
    }
}

/// The fingers on the scene, oldest first.
pub struct Gestures {
    fingers: Vec<Finger>,
    /// Seconds until a steering finger gives its next order.
    until_steer: f32,
}

impl Default for Gestures {
    fn default() -> Self {
        Self {
            fingers: Vec::with_capacity(MAX_FINGERS),
            until_steer: 0.0,
        }
    }
}

impl Gestures {
    /// Follows one touch; `scale` is pixels to the dp. `pick` is called only as a finger lands,
    /// so a tap means what was on the screen then, however the cars and camera move afterwards.
    pub fn touch(
        &mut self,
        touch: Touch,
        scale: f32,
        pick: impl FnOnce(Vec2) -> Pick,
    ) -> Option<Gesture> {
        // An id that lands twice has lost its release, so it starts afresh.
        if matches!(touch.phase, Phase::Down | Phase::Cancel) {
            self.fingers.retain(|finger| finger.id != touch.id);
        }
        match touch.phase {
            Phase::Down => self.land(touch, pick),
            Phase::Move | Phase::Up => self.follow(touch, scale),
            Phase::Cancel => None,
        }
    }

    /// Lets `dt` seconds pass, and gives the pixel to steer towards when an order is due. Of
    /// several held fingers, the newest steers.
    pub fn advance(&mut self, dt: f32) -> Option<Vec2> {
        let dt = dt.min(LONGEST_FRAME);
        for finger in &mut self.fingers {
            finger.grow_older(dt);
        }
        let Some(finger) = self.fingers.iter().rfind(|finger| finger.steers) else {
            self.until_steer = 0.0;
            return None;
        };
        self.until_steer -= dt;
        (self.until_steer < 0.0).then(|| {
            self.until_steer = (self.until_steer + STEER_INTERVAL).max(0.0);
            finger.position
        })
    }

    /// Forgets every finger, as when the game pauses. None of them taps.
    pub fn clear(&mut self) {
        self.fingers.clear();
    }

    /// How many fingers may yet tap, swipe or steer.
    pub fn fingers_down(&self) -> usize {
        self.fingers.len()
    }

    fn land(&mut self, touch: Touch, pick: impl FnOnce(Vec2) -> Pick) -> Option<Gesture> {
        if self.fingers.len() == MAX_FINGERS || !touch.position.is_finite() {
            return None;
        }
        self.fingers.push(Finger {
            id: touch.id,
            start: touch.position,
            position: touch.position,
            pick: pick(touch.position),
            age: 0.0,
            travel: Vec2::ZERO,
            furthest: 0.0,
            steers: false,
        });
        Some(Gesture::Touched(touch.position))
    }

    fn follow(&mut self, touch: Touch, scale: f32) -> Option<Gesture> {
        let index = self.fingers.iter().position(|it| it.id == touch.id)?;
        if touch.position.is_finite() {
            self.fingers[index].move_to(touch.position, scale);
        }
        (touch.phase == Phase::Up)
            .then(|| self.fingers.remove(index))?
            .lift()
    }
}
