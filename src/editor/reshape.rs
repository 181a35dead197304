//! What can be done to an item that is there already.

use glam::{Vec2, Vec3};

use super::item::{Item, Kind, point, rounded};
use super::loops::is_in_a_track;
use super::place::STEP_RISE;
use super::tool::Stroke;
use crate::arena::blocks::facing;
use crate::arena::file::{File, Length, Number, ZoneKind};
use crate::arena::{POCKET_RADIUS, Role, Weight};
use crate::physics::Surface;
use crate::physics::shapes::{Aabb, at_height, plan};

/// Degrees of one turn, which is clockwise from above, and the factor of one step in size.
const TURN: f32 = -45.0;
const GROWTH: f32 = 1.25;
/// What resizing keeps a length between, m.
const SIZES: [f32; 2] = [0.3, 60.0];
/// The handle that turns an item is this many fingers' radii ahead of it.
const NOSE: f32 = 2.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Turn,
    Smaller,
    Bigger,
    Change,
    Delete,
}

impl Action {
    pub const ALL: [Self; 5] = [
        Self::Turn,
        Self::Smaller,
        Self::Bigger,
        Self::Change,
        Self::Delete,
    ];

    pub fn id(self) -> &'static str {
        ["turn", "smaller", "bigger", "change", "delete"][self as usize]
    }

    /// Gives the item as it now is, unless it has gone.
    pub fn apply(self, item: Item, file: &mut File) -> Option<Item> {
        match self {
            Self::Turn | Self::Change if is_in_a_track(item, file) => {}
            Self::Turn => turn(item, file),
            Self::Smaller => resize(item, file, GROWTH.recip()),
            Self::Bigger => resize(item, file, GROWTH),
            Self::Change => return Some(change(item, file)),
            Self::Delete => {
                item.remove(file);
                return None;
            }
        }
        Some(item)
    }
}

fn is_boxed(item: Item) -> bool {
    matches!(item.kind, Kind::Box | Kind::Zone)
}

/// Moves each point in plan. A box keeps its least corner first, and never goes flat.
fn bend(item: Item, file: &mut File, moved: impl Fn(usize, Vec2) -> Vec2) {
    let mut parts = item.parts(file);
    for (index, it) in parts.points.iter_mut().enumerate() {
        **it = point(at_height(moved(index, plan(it.0)), it.0.y));
    }
    if is_boxed(item) {
        let Aabb { min, max } = parts.bounds();
        (*parts.points[0], *parts.points[1]) =
            (point(min), point(max.max(min + Vec3::new(0.1, 0.0, 0.1))));
    }
}

fn turn(item: Item, file: &mut File) {
    let parts = item.parts(file);
    let middle = parts.middle();
    if let Some(heading) = parts.heading {
        *heading = (*heading + TURN).rem_euclid(360.0);
    } else if parts.points.len() > 1 {
        // A box has no heading, so it can only lie the other way.
        let rotation = if is_boxed(item) {
            Vec2::Y
        } else {
            Vec2::from_angle(-TURN.to_radians())
        };
        bend(item, file, |_, it| middle + rotation.rotate(it - middle));
    } else if let Some(bed) = file.bed.as_mut().filter(|_| item.kind == Kind::Bed) {
        bed.reverse();
    }
}

fn resize(item: Item, file: &mut File, factor: f32) {
    if item.kind == Kind::Pocket {
        file.pocket[item.index]
            .get_mut()
            .radius
            .get_or_insert(Length(POCKET_RADIUS));
    }
    let parts = item.parts(file);
    let least = if item.kind == Kind::Loop {
        1.5
    } else {
        SIZES[0]
    };
    let fits = |size: f32| {
        if factor < 1.0 {
            size * factor >= least
        } else {
            size * factor <= SIZES[1]
        }
    };
    let middle = parts.middle();
    if !parts.sizes.is_empty() && parts.sizes.iter().all(|it| fits(it.0)) {
        parts
            .sizes
            .into_iter()
            .for_each(|it| it.0 = rounded(it.0 * factor));
    } else if parts.sizes.is_empty()
        && parts.points.len() > 1
        && fits(plan(parts.bounds().size()).max_element())
    {
        bend(item, file, |_, it| middle + (it - middle) * factor);
    }
}

/// The one after `current`, or the first.
fn next<T: Copy + PartialEq, const N: usize>(current: T, all: [T; N]) -> T {
    all[all
        .iter()
        .position(|&it| it == current)
        .map_or(0, |it| (it + 1) % N)]
}

/// Goes to the next of its kind's varieties.
fn change(item: Item, file: &mut File) -> Item {
    let index = item.index;
    let surfaces = [Surface::Plain, Surface::Ice, Surface::Mud];
    match item.kind {
        Kind::Bed | Kind::Pocket => {}
        Kind::Box => match file.boxes[index].get_mut() {
            it if it.role == Some(Role::Step) => {
                (it.role, it.max.0.y) = (Some(Role::Wall), rounded(it.min.0.y + 0.5))
            }
            it if it.role == Some(Role::Wall) => {
                (it.role, it.max.0.y) = (Some(Role::Step), rounded(it.min.0.y + STEP_RISE))
            }
            it => it.surface = next(it.surface, surfaces),
        },
        Kind::Disc => {
            let it = file.disc[index].get_mut();
            it.surface = next(it.surface, surfaces);
        }
        Kind::Tiles => {
            let it = file.tiles[index].get_mut();
            it.role = next(it.role, [None, Some(Role::Tile)]);
        }
        Kind::Wall => {
            let it = file.wall[index].get_mut();
            it.role = next(it.role, [None, Some(Role::Railing), Some(Role::Fence)]);
            it.piece = (it.role == Some(Role::Railing)).then_some(Length(2.0));
        }
        Kind::Ramp => {
            let it = file.ramp[index].get_mut();
            it.height = Length(next(it.height.0, [0.35, 0.7, 1.2]).min(it.length.0));
        }
        Kind::Bumper => {
            let it = file.bumper[index].get_mut();
            it.kick = next(it.kick, [None, Some(Number(14.0))]);
        }
        Kind::Track => file.track[index].get_mut().rails ^= true,
        Kind::Loop => file.loops[index].get_mut().shift.0 *= -1.0,
        Kind::Patch => {
            let it = file.patch[index].get_mut();
            it.surface = next(it.surface, [Surface::Ice, Surface::Mud, Surface::Boost]);
        }
        Kind::Zone if file.zone[index].get_ref().role == ZoneKind::Checkpoint => {
            file.zone[index..].rotate_left(1);
            return Kind::Zone.at(file.zone.len() - 1);
        }
        Kind::Zone => file.zone[index]
            .get_mut()
            .team
            .iter_mut()
            .for_each(|it| *it ^= 1),
        Kind::Spawn => {
            let it = file.spawn[index].get_mut();
            let kinds = [
                (Weight::Standard, false),
                (Weight::Heavy, false),
                (Weight::Light, false),
                (Weight::Standard, index > 0),
            ];
            (it.weight, it.friend) = next((it.weight, it.friend), kinds);
        }
    }
    item
}

/// An item in hand.
#[derive(Clone, Debug)]
pub struct Selection {
    pub item: Item,
    pub middle: Vec2,
    facing: Option<Vec2>,
    corners: Vec<Vec2>,
}

impl Selection {
    pub fn of(item: Item, file: &mut File) -> Self {
        let is_free = !is_in_a_track(item, file);
        let parts = item.parts(file);
        let corners = parts
            .points
            .iter()
            .map(|it| plan(it.0))
            .filter(|_| parts.points.len() > 1)
            .collect();
        Self {
            item,
            middle: parts.middle(),
            facing: parts
                .heading
                .filter(|_| is_free)
                .map(|it| facing(Number(*it))),
            corners,
        }
    }

    /// The places by which a finger of this radius can reshape it.
    pub fn handles(&self, reach: f32) -> impl Iterator<Item = Vec2> {
        let nose = self.facing.map(|it| self.middle + it * NOSE * reach);
        nose.into_iter().chain(self.corners.iter().copied())
    }
}

pub fn pull_handle(item: Item, handle: usize, file: &mut File, stroke: Stroke) {
    let parts = item.parts(file);
    let middle = parts.middle();
    if let Some(heading) = parts.heading {
        *heading = stroke.heading(stroke.to() - middle);
        return;
    }
    // A wall that closes has two points in one place.
    let held = plan(parts.points[handle].0);
    bend(item, file, |_, it| {
        if it == held {
            stroke.snapped(held + stroke.to() - stroke.from())
        } else {
            it
        }
    });
}

/// Carries an item along, up and down with the ground if it stands on any.
pub fn carry(item: Item, file: &mut File, stroke: Stroke) {
    let parts = item.parts(file);
    let (middle, drag) = (parts.middle(), stroke.to() - stroke.from());
    let shift = if parts.points.len() == 1 {
        stroke.snapped(middle + drag) - middle
    } else {
        stroke.snapped(drag)
    };
    let is_base = stroke
        .sketch
        .marks
        .iter()
        .any(|it| it.item == item && it.is_base());
    let [before, after] = [middle, middle + shift].map(|it| stroke.sketch.height(it, Some(item)));
    let rise = if is_base { 0.0 } else { after - before };
    parts
        .points
        .into_iter()
        .for_each(|it| *it = point(it.0 + at_height(shift, rise)));
}
