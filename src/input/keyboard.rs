//! Turns held arrows into a course, or into an aim.

use glam::{Vec2, Vec3};

use super::keys::{HeldKeys, Key};

/// Seconds for which Dash is held before it aims.
const AIM_DELAY: f32 = 0.22;
/// Radians a second at which an arrow turns the aim: at first, so that a tap is a nudge, and once it
/// has been held for the given seconds.
const AIM_TURN: [f32; 2] = [0.35, 3.0];
const AIM_RAMP: f32 = 0.5;
/// Seconds between orders, each of which is recorded: while the picture turns under a held arrow,
/// and while the course stays the same, since a hit may have changed the car's.
const STEER_INTERVAL: f32 = 1.0 / 30.0;
const REPEAT_INTERVAL: f32 = 0.125;
/// The same on a table, where a tap must turn it by less than a shot allows for.
const TABLE_TURN: [f32; 2] = [0.07, 1.6];
const TABLE_RAMP: f32 = 1.0;
/// Seconds in which a table's power swings from nothing to full.
const SWING: f32 = 2.0;
/// The cosine of a change of course that counts as none: half a degree.
const SAME_WAY: f32 = 0.99996;

#[derive(Default)]
pub struct Keyboard {
    held: HeldKeys,
    /// The course last ordered, for as long as an arrow is held, and the seconds since.
    steering: Option<(Vec3, f32)>,
    /// Seconds for which Dash has been held, and for which an arrow has been turning its aim.
    dash_age: f32,
    turning: f32,
    /// On the screen.
    aim: Option<Vec2>,
}

impl Keyboard {
    /// Says whether that is a change.
    pub fn set(&mut self, key: Key, is_down: bool) -> bool {
        let changes = self.held.set(key, is_down);
        if changes && key == Key::Main {
            (self.dash_age, self.aim) = (0.0, None);
        }
        changes
    }

    /// Lets `dt` seconds pass, and gives a course if one is to be ordered. `on_floor` turns a way on
    /// the screen into one.
    pub fn steer(
        &mut self,
        dt: f32,
        heading: Vec3,
        on_floor: impl FnOnce(Vec2) -> Vec3,
    ) -> Option<Vec3> {
        let wanted = self.held.way().map(on_floor);
        if let Some((last, age)) = &mut self.steering {
            let waits = match wanted {
                // Even the briefest tap has one frame.
                None => *age == 0.0,
                Some(way) if way.dot(*last) > SAME_WAY => *age + dt < REPEAT_INTERVAL,
                Some(_) => *age + dt < STEER_INTERVAL,
            };
            if waits {
                *age += dt;
                return None;
            }
        }
        let before = std::mem::replace(&mut self.steering, wanted.map(|way| (way, 0.0)));
        // The turn ends with the key, or a tap from behind the car would make a right angle.
        wanted.or(before.map(|_| heading))
    }

    /// Lets `dt` seconds pass on a table, and gives the radians to turn left by if an order is due.
    pub fn turn(&mut self, dt: f32) -> Option<f32> {
        let side = f32::from(self.held.holds(Key::Left)) - f32::from(self.held.holds(Key::Right));
        if side == 0.0 {
            self.steering = None;
            self.turning = 0.0;
            return None;
        }
        self.turning += dt;
        if let Some((_, age)) = self
            .steering
            .as_mut()
            .filter(|(_, age)| *age + dt < STEER_INTERVAL)
        {
            *age += dt;
            return None;
        }
        self.steering = Some((Vec3::ZERO, 0.0));
        let ramp = (self.turning / TABLE_RAMP).min(1.0).powi(2);
        Some(side * (TABLE_TURN[0] + (TABLE_TURN[1] - TABLE_TURN[0]) * ramp) * STEER_INTERVAL)
    }

    /// Lets `dt` seconds pass on a table, and gives the power while its key is held.
    pub fn power(&mut self, dt: f32) -> Option<f32> {
        self.dash_age += dt;
        let swings = (self.dash_age - AIM_DELAY) / SWING;
        (self.held.holds(Key::Main) && swings > 0.0).then(|| 1.0 - (swings % 2.0 - 1.0).abs())
    }

    pub fn stop_steering(&mut self) {
        self.steering = None;
    }

    /// Lets `dt` seconds pass with Dash held, and gives the way on the screen that it is aimed once
    /// it is. `ahead` is the way that the car faces there.
    pub fn aim(&mut self, dt: f32, ahead: Vec2) -> Option<Vec2> {
        self.dash_age += dt;
        if self.dash_age <= AIM_DELAY {
            return None;
        }
        self.stop_steering();
        let wanted = self.held.way();
        self.turning = wanted.map_or(0.0, |_| self.turning + dt);
        let ramp = (self.turning / AIM_RAMP).min(1.0).powi(2);
        let rate = AIM_TURN[0] + (AIM_TURN[1] - AIM_TURN[0]) * ramp;
        let aim = (self.aim.or(wanted)).unwrap_or(ahead.normalize_or(Vec2::NEG_Y));
        self.aim = Some(aim.rotate_towards(wanted.unwrap_or(aim), rate * dt));
        self.aim
    }
}
