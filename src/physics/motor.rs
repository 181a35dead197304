//! What a body does by its own power: steering, throttle and brake, and turning its nose.

use glam::Vec3;

use super::{Body, Surface, TICK, TOP_SPEED};

/// The tightest turn is limited by the tyres when fast, m/s², and by this rate when slow, rad/s.
const CORNERING: f32 = 48.0;
const TURN_RATE: f32 = 11.0;
/// How quickly a guided road bends the motion along its lane, rad/s.
const LANE_TURN_RATE: f32 = 16.0;
/// On a guided road the motor works only where the normal's y is above this (30°). Beyond it,
/// speed and gravity decide.
const LANE_MOTOR_LIMIT: f32 = 0.866;
/// What slows a body whose motor is off, m/s².
const ROLLING_RESISTANCE: f32 = 3.5;
/// The pull towards the drop on a body that idles with its middle over an edge, m/s². It is above
/// the rolling resistance, so that only driving saves it.
const TEETER: f32 = 4.2;
const BOOST_ACCELERATION: f32 = 60.0;
const ICE_GRIP: f32 = 0.38;
/// Mud cuts the motor's speed to this share, and adds this drag, 1/s.
const MUD_SPEED: f32 = 0.45;
const MUD_DRAG: f32 = 3.5;
/// Below this, m/s, a body has no direction of its own to keep.
const CRAWL: f32 = 0.15;
/// How quickly the nose swings to face the motion, 1/s, and the share of that left with no grip.
const NOSE_RATE: f32 = 16.0;
const NOSE_RATE_SLIDING: f32 = 0.12;

/// Changes the velocity by one tick of driving, and leans the body for it.
#[inline]
pub(super) fn drive(body: &mut Body) {
    let before = body.velocity;
    if body.grounded {
        if let Some(lane) = body.footing.lane {
            body.velocity = turned(before, lane, body.footing.normal, LANE_TURN_RATE * TICK);
        }
        if !body.drive.coast {
            apply_controls(body);
        }
    }
    let acceleration = (body.velocity - before) / TICK;
    body.suspension.advance(
        acceleration.dot(body.forward),
        acceleration.dot(body.forward.cross(body.up)),
    );
}

fn apply_controls(body: &mut Body) {
    let (drive, footing) = (body.drive, body.footing);
    let guided = footing.lane.is_some();
    if guided && footing.normal.y < LANE_MOTOR_LIMIT {
        return;
    }
    let (grip, target, drag) = match footing.surface {
        Surface::Ice => (drive.grip * ICE_GRIP, drive.speed, drive.drag),
        Surface::Mud => (drive.grip, drive.speed * MUD_SPEED, drive.drag + MUD_DRAG),
        Surface::Plain | Surface::Boost => (drive.grip, drive.speed, drive.drag),
    };
    let rolling = body.velocity.reject_from_normalized(footing.normal);
    let speed = rolling.length();
    let aim = drive
        .aim
        .filter(|_| !guided)
        .and_then(|aim| aim.reject_from_normalized(footing.normal).try_normalize());
    let course = match aim {
        Some(aim) if speed < CRAWL && target > 0.0 => aim,
        _ if speed == 0.0 => body.forward,
        Some(aim) => turned(
            rolling / speed,
            aim,
            footing.normal,
            TURN_RATE.min(CORNERING / speed) * grip * TICK,
        ),
        None => rolling / speed,
    };

    let target = target.min(TOP_SPEED);
    let next = if drive.brake > 0.0 {
        (speed - drive.brake * grip * TICK).max(0.0)
    } else if footing.surface == Surface::Boost && speed > CRAWL {
        (speed + BOOST_ACCELERATION * TICK)
            .min(TOP_SPEED)
            .max(speed)
    } else if speed < target {
        (speed + drive.acceleration * grip * TICK).min(target)
    } else if guided {
        speed
    } else {
        let resistance = if target == 0.0 {
            ROLLING_RESISTANCE
        } else {
            0.0
        };
        (speed - ((speed - target) * drag + resistance) * grip * TICK).max(target)
    };
    body.velocity = if next == 0.0 {
        Vec3::ZERO
    } else {
        body.velocity - rolling + course * next
    };
    if let Some(way_off) = footing.overhang.filter(|_| !drive.is_powered()) {
        body.velocity += way_off * (TEETER * TICK);
    }
}

/// `motion` turned about `axis` towards the unit vector `aim` by at most a small angle. Its length
/// and its part along the axis are kept.
fn turned(motion: Vec3, aim: Vec3, axis: Vec3, most: f32) -> Vec3 {
    let level = motion.reject_from_normalized(axis);
    let (leftward, length) = (axis.cross(level), level.length());
    let (ahead, aside) = (aim.dot(level), aim.dot(leftward));
    let course = if ahead > 0.0 && aside.abs() <= most * ahead {
        aim
    } else {
        (level + leftward * if aside < 0.0 { -most } else { most }).normalize_or_zero()
    };
    motion - level + course * length
}

/// Swings the nose towards the motion by the shorter way, and keeps it square to `up`.
pub(super) fn turn_nose(body: &mut Body) {
    let leftward = body.up.cross(body.forward);
    let (ahead, aside) = (body.velocity.dot(body.forward), body.velocity.dot(leftward));
    let speed_squared = ahead * ahead + aside * aside;
    let mut rate = body.suspension.spin;
    if speed_squared > CRAWL * CRAWL {
        // The sine of the angle to go, carried on past a right angle so that it keeps growing.
        let speed = speed_squared.sqrt();
        let behind = if aside < 0.0 {
            ahead - speed
        } else {
            speed - ahead
        };
        let error = if ahead > 0.0 { aside } else { behind } / speed;
        rate += error * NOSE_RATE * body.drive.grip.max(NOSE_RATE_SLIDING);
    }
    if rate != 0.0 {
        body.forward = (body.forward + leftward * (rate * TICK)).normalize();
    }
}
