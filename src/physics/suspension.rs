//! How a body sits on its springs. It is only drawn, so it takes no energy from the motion.

use std::f32::consts::TAU;

use super::TICK;

/// The springs' natural frequency, rad/s: 2.5 Hz suits a small car.
pub(super) const SPRING_RATE: f32 = 2.5 * TAU;
pub(super) const SPRING_DAMPING_RATIO: f32 = 0.28;
/// The steady lean for each m/s² of acceleration, rad.
const LEAN_PER_ACCELERATION: f32 = 0.011;
/// Acceleration beyond this leans the body no further, m/s².
const ACCELERATION_CAP: f32 = 14.0;
/// The swing that a sudden change of speed starts, rad/s for each m/s, and the most it can be.
const SWING_PER_JOLT: f32 = 0.5;
const SWING_CAP: f32 = 3.5;
/// A step rocks the body like this change of speed, m/s for each metre of its height.
const JOLT_PER_RISE: f32 = 25.0;
/// The share of the lift left after a tick: a twentieth after ten frames at 60 Hz.
const LIFT_KEPT: f32 = 0.86;
/// The share of the spin left after a tick.
const SPIN_KEPT: f32 = 0.96;
/// Anything smaller than this is at rest, so that a parked car is perfectly still.
const REST: f32 = 1e-4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Suspension {
    /// Nose up is positive, rad.
    pub pitch: f32,
    /// Leaning to the driver's right is positive, rad.
    pub roll: f32,
    /// How fast a hit is turning the nose about `up`, rad/s. `Body::forward` includes its effect.
    pub spin: f32,
    /// Add this to the height when drawing, m. A step raises the body at once, and this hides it.
    pub lift: f32,
    /// rad/s.
    pub pitch_rate: f32,
    pub roll_rate: f32,
}

impl Suspension {
    /// Advances by a tick under an acceleration, m/s², given ahead and to the right.
    #[inline]
    pub(super) fn advance(&mut self, ahead: f32, rightward: f32) {
        swing(&mut self.pitch, &mut self.pitch_rate, ahead);
        swing(&mut self.roll, &mut self.roll_rate, -rightward);
        self.lift = fade(self.lift, LIFT_KEPT);
        self.spin = fade(self.spin, SPIN_KEPT);
    }

    /// Hides a step of `rise` metres, and tips the nose up over it.
    pub(super) fn climb(&mut self, rise: f32) {
        self.lift -= rise;
        self.jolt(rise * JOLT_PER_RISE, 0.0);
    }

    /// Rocks the body for a sudden change of velocity, m/s.
    pub(super) fn jolt(&mut self, ahead: f32, rightward: f32) {
        self.pitch_rate = (self.pitch_rate + ahead * SWING_PER_JOLT).clamp(-SWING_CAP, SWING_CAP);
        self.roll_rate = (self.roll_rate - rightward * SWING_PER_JOLT).clamp(-SWING_CAP, SWING_CAP);
    }
}

fn swing(angle: &mut f32, rate: &mut f32, acceleration: f32) {
    let target = acceleration.clamp(-ACCELERATION_CAP, ACCELERATION_CAP) * LEAN_PER_ACCELERATION;
    let pull = SPRING_RATE * SPRING_RATE * (target - *angle);
    *rate += (pull - 2.0 * SPRING_DAMPING_RATIO * SPRING_RATE * *rate) * TICK;
    *angle += *rate * TICK;
    if angle.abs() + rate.abs() + target.abs() < REST {
        (*angle, *rate) = (0.0, 0.0);
    }
}

fn fade(value: f32, kept: f32) -> f32 {
    if value.abs() < REST {
        0.0
    } else {
        value * kept
    }
}
