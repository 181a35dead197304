//! Sweeps tracks and loops into sections.

use std::f32::consts::TAU;

use glam::{FloatExt, Quat, Vec3};

use super::file;
use crate::physics::{self, Road, Section, Surface};

pub const MOST_SECTIONS: usize = 16_384;
/// A track has a section at least this often, m, and at least this many between two points.
const SECTION_SPACING: f32 = 0.5;
const SECTIONS_PER_SPAN: u32 = 4;
/// A chord of this many strays from the circle by a two-thousandth of the radius.
const LOOP_SECTIONS: u32 = 96;
/// The least distance between a track's points, and the least radius of a loop, m.
const CLOSEST_POINTS: f32 = 0.1;
const TIGHTEST_LOOP: f32 = 1.0;
/// The sine of the steepest climb (80°), and the steepest bank, degrees.
const STEEPEST_CLIMB: f32 = 0.985;
const STEEPEST_BANK: f32 = 60.0;

pub fn track(table: &file::Track) -> Result<Road, String> {
    let mut points: Vec<Vec3> = table.points.iter().map(|point| point.0).collect();
    let mut banks = banks(table)?;
    let least = if table.closed { 3 } else { 2 };
    if points.len() < least {
        return Err(format!("it needs at least {least} points"));
    }
    if table.closed && points.first() != points.last() {
        points.push(points[0]);
        banks.push(banks[0]);
    }
    if let Some(n) = points
        .windows(2)
        .position(|ends| ends[0].distance(ends[1]) < CLOSEST_POINTS)
    {
        return Err(format!(
            "points {} and {} are less than {CLOSEST_POINTS} m apart",
            n + 1,
            n + 2
        ));
    }
    let tangents = tangents(&points, table.closed);
    let mut sections = Vec::new();
    for span in 0..points.len() - 1 {
        let (from, to) = (points[span], points[span + 1]);
        let length = from.distance(to);
        let controls = [
            from,
            from + tangents[span] * (length / 3.0),
            to - tangents[span + 1] * (length / 3.0),
            to,
        ];
        let count = (libm::ceilf(length / SECTION_SPACING) as u32).max(SECTIONS_PER_SPAN);
        check_count(sections.len() + count as usize)?;
        for n in u32::from(span > 0)..=count {
            let share = n as f32 / count as f32;
            let (centre, forward) = bezier(controls, share);
            if !forward.is_normalized() || forward.y.abs() > STEEPEST_CLIMB {
                return Err(format!(
                    "it stands on end or doubles back between points {} and {}",
                    span + 1,
                    span + 2
                ));
            }
            let bank =
                Quat::from_axis_angle(forward, banks[span].lerp(banks[span + 1], ease(share)));
            sections.push(Section {
                centre,
                forward,
                up: bank * Vec3::Y.reject_from_normalized(forward).normalize(),
            });
        }
    }
    if table.closed {
        close(&mut sections);
    }
    Ok(Road {
        sections,
        width: table.width.0,
        rails: table.rails,
        guided: false,
        surface: table.surface,
    })
}

/// A circle that eases sideways, so that it is entered and left along its heading.
pub fn vertical_loop(table: &file::Loop) -> Result<Road, String> {
    let (radius, shift) = (table.radius.0, table.shift.0);
    if radius < TIGHTEST_LOOP {
        return Err(format!(
            "radius must be at least {TIGHTEST_LOOP} m, not {radius}"
        ));
    }
    let ahead = physics::direction(table.heading.0.to_radians());
    let right = ahead.cross(Vec3::Y);
    let section = |n| {
        let share = n as f32 / LOOP_SECTIONS as f32;
        let (sin, cos) = if n == LOOP_SECTIONS {
            (0.0, 1.0)
        } else {
            libm::sincosf(share * TAU)
        };
        let up = Vec3::Y * cos - ahead * sin;
        let drift = right * (shift * 6.0 * share * (1.0 - share));
        Section {
            centre: table.at.0 + (Vec3::Y - up) * radius + right * (shift * ease(share)),
            forward: ((ahead * cos + Vec3::Y * sin) * (radius * TAU) + drift).normalize(),
            up,
        }
    };
    let sections = (0..=LOOP_SECTIONS).map(section).collect();
    Ok(Road {
        sections,
        width: table.width.0,
        rails: true,
        guided: true,
        surface: Surface::Plain,
    })
}

pub fn check_count(sections: usize) -> Result<(), String> {
    if sections > MOST_SECTIONS {
        let metres = MOST_SECTIONS as f32 * SECTION_SPACING;
        return Err(format!(
            "it takes the arena past the limit of {MOST_SECTIONS} road sections (about {metres} m)"
        ));
    }
    Ok(())
}

/// The bank at each point, rad; positive leans into a right turn.
fn banks(table: &file::Track) -> Result<Vec<f32>, String> {
    let Some(banks) = &table.bank else {
        return Ok(vec![0.0; table.points.len()]);
    };
    if banks.len() != table.points.len() {
        return Err(format!(
            "bank has {} angles for {} points",
            banks.len(),
            table.points.len()
        ));
    }
    match banks.iter().find(|bank| bank.0.abs() > STEEPEST_BANK) {
        Some(bank) => Err(format!(
            "a bank of {}° is beyond the limit of ±{STEEPEST_BANK}°",
            bank.0
        )),
        None => Ok(banks.iter().map(|bank| bank.0.to_radians()).collect()),
    }
}

/// The direction at each point: midway between the way in and the way out. It is level wherever
/// either of them is, or where they rise and fall, so a road never dips under its lowest point.
fn tangents(points: &[Vec3], closed: bool) -> Vec<Vec3> {
    let chords: Vec<Vec3> = points
        .windows(2)
        .map(|ends| (ends[1] - ends[0]).normalize())
        .collect();
    let (first, last) = (chords[0], chords[chords.len() - 1]);
    let (before, after) = if closed { (last, first) } else { (first, last) };
    let ways_in = std::iter::once(&before).chain(&chords);
    let ways_out = chords.iter().chain([&after]);
    let tangent = |(way_in, way_out): (&Vec3, &Vec3)| {
        let between = *way_in + *way_out;
        if way_in.y * way_out.y > 0.0 {
            between
        } else {
            between.with_y(0.0)
        }
        .normalize_or_zero()
    };
    ways_in.zip(ways_out).map(tangent).collect()
}

/// The point and the direction `share` of the way along a cubic Bézier curve.
fn bezier([a, b, c, d]: [Vec3; 4], share: f32) -> (Vec3, Vec3) {
    let middle = b.lerp(c, share);
    let (near, far) = (
        a.lerp(b, share).lerp(middle, share),
        middle.lerp(c.lerp(d, share), share),
    );
    (near.lerp(far, share), (far - near).normalize_or_zero())
}

fn ease(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

/// Makes the ends equal to the last bit, which is how a road knows that it is closed.
fn close(sections: &mut [Section]) {
    sections[sections.len() - 1] = sections[0];
}
