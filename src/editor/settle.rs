//! Keeps things on the ground after an edit.

use std::f32::consts::TAU;

use glam::Vec2;

use super::item::{Item, Kind, point, rounded};
use super::sketch::Sketch;
use crate::arena::file::{File, Length};
use crate::physics::shapes::{at_height, plan};

/// Places round a patch's rim that must have ground under them.
const RIM_POINTS: u8 = 16;
/// Metres: one nudge of a patch, the least that it shrinks to, and heights that count as the same.
const NUDGE: f32 = 0.1;
const SMALLEST: f32 = 0.5;
const LEVEL: f32 = 0.05;

/// `held` is the item that the edit made or changed. Gives the document's sketch.
pub fn settle(file: &mut File, before: &Sketch, held: Option<Item>) -> Sketch {
    if let Some(item) = held.filter(|it| it.kind == Kind::Patch) {
        tuck_in(file, item, before);
    }
    let after = Sketch::of(file);
    let mut has_moved = false;
    // A car rides up on a step that is put under it, and down again when that is taken away.
    for at in file.spawn.iter_mut().map(|it| &mut it.get_mut().at) {
        let [was, is] = [before, &after].map(|it| it.height(plan(at.0), None));
        if (at.0.y - was).abs() < LEVEL && (is - was).abs() >= LEVEL {
            (at.0.y, has_moved) = (rounded(is), true);
        }
    }
    if has_moved { Sketch::of(file) } else { after }
}

/// Ice that hung over an edge would look like floor, so a round patch is nudged in until it fits.
fn tuck_in(file: &mut File, item: Item, sketch: &Sketch) {
    let patch = file.patch[item.index].get_mut();
    let (mut centre, Some(Length(mut radius))) = (plan(patch.at.0), patch.radius) else {
        return;
    };
    while sketch.ground(centre, None).is_some() && radius > SMALLEST {
        let ways =
            (0..RIM_POINTS).map(|it| Vec2::from_angle(TAU * f32::from(it) / f32::from(RIM_POINTS)));
        let Some(outward) = ways
            .filter(|&way| sketch.ground(centre + way * radius, None).is_none())
            .reduce(|a, b| a + b)
        else {
            break;
        };
        centre -= outward.normalize_or_zero() * NUDGE;
        radius -= NUDGE * (0.2 + 0.1 * radius);
    }
    (patch.at, patch.radius) = (
        point(at_height(centre, patch.at.0.y)),
        Some(Length(rounded(radius))),
    );
}
