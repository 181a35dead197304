//! Where cars start, and making room for a crowd.

use std::sync::Arc;

use glam::{Vec2, Vec3};

use super::{Arena, Role, Spawn, build, read};
use crate::physics::shapes::{Circle, at_height, plan};
use crate::physics::{CAR_RADIUS, Fixture, Terrain};

/// The floor that each car of a crowd is given, m². Cars then cover a fifth of it.
const FLOOR_PER_CAR: f32 = 3.3;
/// Free floor is tried on a lattice: first a roomy one, and at the tightest just over a car wide, m.
const ROOMIEST_SPACING: f32 = 4.0;
const TIGHTEST_SPACING: f32 = 2.05 * CAR_RADIUS;
const TIGHTENING: f32 = 0.85;
/// The most lattice points tried on each side of the middle.
const LATTICE_REACH: i32 = 120;
/// Cars start on ground whose normal has at least this y.
const LEVEL_ENOUGH: f32 = 0.9;
/// Spreads the headings of a crowd evenly, rad.
const HEADING_STEP: f32 = 2.399_963;

/// There is not enough free floor.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{arena} has room for {room} cars, not {wanted}")]
pub struct NoRoom {
    pub arena: String,
    pub room: usize,
    pub wanted: usize,
}

impl Arena {
    /// This arena, widened if it grows and must do so to hold a crowd. Growing moves the sides of
    /// every box outwards by the same distance, so walls keep their thickness.
    pub fn sized_for(self: &Arc<Self>, cars: usize) -> Arc<Self> {
        let narrowest = plan(self.terrain.bounds.size()).min_element();
        let extra = ((cars as f32 * FLOOR_PER_CAR).sqrt() - narrowest) * 0.5;
        let grown = (self.grows && extra > 0.0)
            .then(|| self.grown(extra))
            .flatten();
        grown.map_or_else(|| Arc::clone(self), Arc::new)
    }

    fn grown(&self, extra: f32) -> Option<Self> {
        let mut file = read::describe(&self.source).ok()?;
        let middle = plan(self.terrain.bounds.centre());
        for table in &mut file.boxes {
            let table = table.get_mut();
            for corner in [&mut table.min.0, &mut table.max.0] {
                *corner += at_height((plan(*corner) - middle).signum() * extra, 0.0);
            }
        }
        Some(Self {
            grows: false,
            ..build::arena(&file, &self.source).ok()?
        })
    }

    /// Where `count` cars start: the spawns in order, then free floor.
    pub fn starts(&self, count: usize) -> Result<Vec<Spawn>, NoRoom> {
        let mut starts: Vec<Spawn> = self.spawns.iter().copied().take(count).collect();
        let wanted = count - starts.len();
        let (mut spacing, mut free) = (ROOMIEST_SPACING, Vec::new());
        while free.len() < wanted {
            free = self.free_floor(spacing.max(TIGHTEST_SPACING));
            if free.len() < wanted && spacing <= TIGHTEST_SPACING {
                return Err(NoRoom {
                    arena: self.name.clone(),
                    room: starts.len() + free.len(),
                    wanted: count,
                });
            }
            spacing *= TIGHTENING;
        }
        let middle = self.spawns[0].position;
        free.sort_by(|a, b| {
            a.distance_squared(middle)
                .total_cmp(&b.distance_squared(middle))
        });
        let start = |(n, position)| Spawn {
            position,
            heading: n as f32 * HEADING_STEP,
            speed: 0.0,
        };
        starts.extend(free.into_iter().take(wanted).enumerate().map(start));
        Ok(starts)
    }

    /// The points of a staggered lattice at which a car fits, clear of the spawns.
    fn free_floor(&self, spacing: f32) -> Vec<Vec3> {
        let (bounds, origin) = (self.terrain.bounds, plan(self.spawns[0].position));
        let pitch = Vec2::new(spacing, spacing * 0.75_f32.sqrt());
        let steps = |corner| {
            ((plan(corner) - origin) / pitch)
                .as_ivec2()
                .clamp([-LATTICE_REACH; 2].into(), [LATTICE_REACH; 2].into())
        };
        let (first, last) = (steps(bounds.min) - 1, steps(bounds.max));
        let lattice = (first.y..=last.y).flat_map(|z| {
            (first.x..=last.x)
                .map(move |x| origin + Vec2::new(x as f32 + (z & 1) as f32 * 0.5, z as f32) * pitch)
        });
        let clear_of_spawns = |point: &Vec3| {
            self.spawns
                .iter()
                .all(|spawn| spawn.position.distance(*point) >= TIGHTEST_SPACING)
        };
        lattice
            .filter_map(|point| self.parking_place(point))
            .filter(clear_of_spawns)
            .collect()
    }

    fn parking_place(&self, point: Vec2) -> Option<Vec3> {
        let ground = self
            .terrain
            .ground_below(at_height(point, self.terrain.bounds.max.y + 1.0), &[])?;
        let drivable = match ground.fixture {
            Fixture::Block(n) => matches!(self.roles[n], Role::Floor | Role::Tile | Role::Step),
            Fixture::Road(n) => !self.terrain.roads[n].guided,
        };
        let car = Circle {
            centre: point,
            radius: CAR_RADIUS,
        };
        let fits = drivable
            && ground.normal.y > LEVEL_ENOUGH
            && !self.terrain.obstructs(car, ground.point.y);
        fits.then_some(ground.point)
    }
}

pub(super) fn check_spawn(position: Vec3, terrain: &Terrain) -> Result<(), String> {
    // Half a radius: a car that only brushes a wall is eased out of it on the first tick.
    let car = Circle {
        centre: plan(position),
        radius: CAR_RADIUS * 0.5,
    };
    if terrain.obstructs(car, position.y) {
        Err(format!(
            "a car at {position} would be inside a wall or under the floor"
        ))
    } else if terrain
        .ground_below(position + Vec3::Y * CAR_RADIUS, &[])
        .is_none()
        && !terrain
            .roads
            .iter()
            .flat_map(|road| &road.sections)
            .any(|section| section.centre.distance(position) < CAR_RADIUS)
    {
        Err(format!("there is no ground under {position}"))
    } else {
        Ok(())
    }
}
