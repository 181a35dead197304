//! Carries a body through the terrain for one tick, resolving each contact that it meets.

use glam::Vec3;

use super::body::Footing;
use super::contact::{Contact, Kind, Mover, Surroundings};
use super::shapes::plan;
use super::terrain::REACH;
use super::{Body, BodyId, Event, Fixture, STEP_HEIGHT, Surface, TICK, Terrain};

/// A stride is at most this share of the radius, and less than a step's height. No wall can then
/// be passed, and no landing sinks deep enough to be taken for a wall.
const STRIDE: f32 = 0.5;
const LONGEST_STRIDE: f32 = STEP_HEIGHT * 0.9;
/// Enough for 1,700 m/s.
const MOST_STRIDES: u32 = 64;
/// Ground that turns less than this in a stride (the cosine of 25°) is one smooth surface.
const SMOOTH: f32 = 0.906;
/// √24 / 5. A correction above this share of the motion leaves less than a fifth of it.
const BLOCKED: f32 = 0.979_795_9;
/// The least fall that is reported as a landing, m/s.
const LANDING_SPEED: f32 = 1.0;
/// A parked body holds on ground whose normal has at least this y (18°).
const PARKING_LIMIT: f32 = 0.95;
/// A body teeters when its middle is this many radii beyond the edge.
const OVERHANG: f32 = 0.3;
/// How quickly `up` follows the ground, and rights itself in the air, rad/s.
const ALIGN_RATE: f32 = 24.0;
const RIGHTING_RATE: f32 = 2.5;
/// How far below everything a body has fallen, m.
const FALL_DEPTH: f32 = 10.0;
/// A body pushed clear of a solid is this far out at the least, m.
const CLEAR: f32 = 1e-4;

pub(super) struct Travel<'a> {
    pub terrain: &'a Terrain,
    pub removed: &'a [bool],
    pub gravity: f32,
    pub wall_restitution: f32,
    pub contacts: &'a mut Vec<Contact>,
    pub events: &'a mut Vec<Event>,
}

impl Travel<'_> {
    /// Moves `body` by its velocity and by `push`, which is its neighbours' doing.
    #[inline]
    pub fn carry(&mut self, id: BodyId, body: &mut Body, push: Vec3) {
        let stride = (body.radius * STRIDE).min(LONGEST_STRIDE);
        let way = body.velocity * TICK + push;
        body.blocked = false;
        if way.length_squared() < stride * stride && self.is_open_floor(body, way) {
            body.position += way;
            return;
        }
        let strides = ((way.length() / stride) as u32).min(MOST_STRIDES) + 1;
        let share = 1.0 / strides as f32;
        let mut centre = body.centre();
        for _ in 0..strides {
            centre = self.stride(id, body, centre, push * share, TICK * share);
        }
        align(body);
        body.position = centre - body.up * body.radius;
        if body.position.y < self.terrain.bounds.min.y - FALL_DEPTH {
            body.active = false;
            self.events.push(Event::Fell { body: id });
        }
    }

    /// Whether `way` ends on the level block that the body stands on, with nothing else in reach.
    /// Gravity and the ground then cancel exactly, which is how most cars spend most ticks.
    #[inline]
    fn is_open_floor(&self, body: &Body, way: Vec3) -> bool {
        let Footing {
            firm: true,
            block: Some(floor),
            surface,
            ..
        } = body.footing
        else {
            return false;
        };
        let (block, end) = (&self.terrain.blocks[floor as usize], body.position + way);
        let (centre, reach) = (end + Vec3::Y * body.radius, body.radius * REACH);
        (body.up, way.y, body.zones, surface) == (Vec3::Y, 0.0, 0, block.surface)
            && (end.y - block.top).abs() < CLEAR
            && block.footprint.contains(plan(end))
            && self.terrain.only_near(floor as usize, centre, reach)
    }

    /// Flies freely for `seconds`, then lets the terrain have its say. Returns the new centre.
    fn stride(
        &mut self,
        id: BodyId,
        body: &mut Body,
        from: Vec3,
        push: Vec3,
        seconds: f32,
    ) -> Vec3 {
        // Averaging the two velocities makes free flight exact, so a jump keeps its energy.
        let fall = Vec3::NEG_Y * (self.gravity * seconds);
        let motion = (body.velocity + fall * 0.5) * seconds + push;
        body.velocity += fall;
        let free = from + motion;
        let mover = Mover {
            body,
            centre: free,
            motion,
            gravity: self.gravity,
        };
        let around = mover.detect(self.terrain, self.removed, self.contacts);

        let shift = self.leave_walls(id, body, free);
        let centre = self.stand(id, body, free, shift, &around);
        self.cross_zones(id, body, around.zones);
        centre
    }

    /// Pushes the body out of each wall, deepest first, so that the corner where two flush walls
    /// meet is never felt. Returns how far that moved it.
    fn leave_walls(&mut self, id: BodyId, body: &mut Body, free: Vec3) -> Vec3 {
        let (mut shift, arriving) = (
            Vec3::ZERO,
            body.velocity.reject_from_normalized(body.footing.normal),
        );
        let mut sliding = arriving;
        // In a corner, leaving one wall can enter another, so each may need a second turn.
        for _ in 0..2 * self.contacts.len() {
            let walls = self
                .contacts
                .iter()
                .filter(|contact| !matches!(contact.kind, Kind::Ground { .. }));
            let left = walls.map(|wall| (wall.depth - shift.dot(wall.normal), wall));
            let deepest = left
                .filter(|(depth, _)| *depth > 0.0)
                .max_by(|a, b| a.0.total_cmp(&b.0));
            let Some((depth, &wall)) = deepest else { break };
            shift += wall.normal * (depth + CLEAR);
            if sliding.dot(wall.normal) < 0.0 {
                sliding = sliding.reject_from_normalized(wall.normal);
                body.blocked |= arriving.distance(sliding) > BLOCKED * arriving.length();
            }
            self.rebound(id, body, free + shift, &wall);
        }
        shift
    }

    /// Sets the body on the highest ground that it overlaps, if any. Returns the new centre.
    fn stand(
        &mut self,
        id: BodyId,
        body: &mut Body,
        free: Vec3,
        shift: Vec3,
        around: &Surroundings,
    ) -> Vec3 {
        let Some((ground, rise)) = self.highest_ground(body.radius, shift) else {
            (body.grounded, body.footing) = (false, Footing::NONE);
            return free + shift;
        };
        let Contact { normal, depth, .. } = ground;
        let mut centre = free + shift;
        if depth > 0.0 {
            centre += normal * depth;
            let (flying, sinking) = (body.velocity, -body.velocity.dot(normal));
            if sinking > 0.0 {
                body.velocity += normal * sinking;
            }
            if rise > 0.0 {
                self.climb(id, body, rise);
            } else if !body.grounded || normal.dot(body.footing.normal) < SMOOTH {
                if sinking > LANDING_SPEED {
                    self.events.push(Event::Landed {
                        body: id,
                        point: centre - normal * body.radius,
                        speed: sinking,
                    });
                }
            } else if normal != body.footing.normal {
                // A smooth surface only turns the motion. Dropping the part that points into it,
                // stride after stride, would cost a quarter of the speed in one loop.
                let kept = flying.length_squared() - 2.0 * self.gravity * normal.y * depth;
                let speed = body.speed();
                if speed > 0.0 {
                    body.velocity *= (kept.max(0.0).sqrt() / speed).min(1.0 / SMOOTH);
                }
            }
        }
        self.take_footing(id, body, &ground, around);
        centre
    }

    /// The ground that lifts the body most, with its depth and gap as they are after `shift`, and
    /// the height of the step on to it. Of level tiles, it is the one most nearly underneath.
    fn highest_ground(&self, radius: f32, shift: Vec3) -> Option<(Contact, f32)> {
        let mut best: Option<(Contact, f32)> = None;
        for contact in self.contacts.iter() {
            let Kind::Ground { rise } = contact.kind else {
                continue;
            };
            let depth = contact.depth - shift.dot(contact.normal);
            let gap = contact.gap + shift.dot(contact.outward);
            let higher = best.is_none_or(|(best, _)| {
                if (depth - best.depth).abs() < CLEAR {
                    gap < best.gap
                } else {
                    depth > best.depth
                }
            });
            // A wall has already kept the body off a step that lies flush beneath it.
            if higher && gap < radius {
                best = Some((
                    Contact {
                        depth,
                        gap,
                        ..*contact
                    },
                    rise,
                ));
            }
        }
        best
    }

    /// The body is already on the step: only what is drawn lags, so a step never launches it.
    fn climb(&mut self, id: BodyId, body: &mut Body, rise: f32) {
        if !body.drive.is_powered() {
            let left = (body.velocity.length_squared() - 2.0 * self.gravity * rise).max(0.0);
            body.velocity = body.velocity.normalize_or_zero() * left.sqrt();
        }
        body.suspension.climb(rise);
        self.events.push(Event::Stepped { body: id });
    }

    fn take_footing(
        &mut self,
        id: BodyId,
        body: &mut Body,
        ground: &Contact,
        around: &Surroundings,
    ) {
        let (block, bare) = match ground.fixture {
            Fixture::Block(n) => (Some(n as u32), self.terrain.blocks[n].surface),
            Fixture::Road(n) => (None, self.terrain.roads[n].surface),
        };
        let surface = around.patch.unwrap_or(bare);
        if surface == Surface::Boost && body.footing.surface != surface && !body.drive.coast {
            self.events.push(Event::Boosted { body: id });
        }
        let overhang = (ground.gap > body.radius * OVERHANG && self.is_sole_ground(ground))
            .then_some(ground.outward);
        let holds =
            ground.normal == Vec3::Y || (!body.drive.coast && ground.normal.y > PARKING_LIMIT);
        let firm = holds && overhang.is_none() && ground.depth >= 0.0 && body.up == ground.normal;
        body.grounded = true;
        body.footing = Footing {
            normal: ground.normal,
            surface,
            block,
            lane: around.lane,
            overhang,
            firm,
        };
    }

    /// Whether nothing else is under the body's middle, as the floor is at the foot of a ramp.
    fn is_sole_ground(&self, ground: &Contact) -> bool {
        !self.contacts.iter().any(|other| {
            matches!(other.kind, Kind::Ground { .. })
                && other.gap < 0.0
                && other.fixture != ground.fixture
        })
    }

    fn cross_zones(&mut self, id: BodyId, body: &mut Body, zones: u64) {
        let mut changed = std::mem::replace(&mut body.zones, zones) ^ zones;
        while changed != 0 {
            let zone = changed.trailing_zeros() as usize;
            changed &= changed - 1;
            self.events.push(if body.is_in_zone(zone) {
                Event::ZoneEnter { body: id, zone }
            } else {
                Event::ZoneExit { body: id, zone }
            });
        }
    }
}

/// Tips the body towards its ground, or upright in the air, and the nose with it.
fn align(body: &mut Body) {
    if body.up == body.footing.normal {
        return;
    }
    let most = TICK
        * if body.grounded {
            ALIGN_RATE
        } else {
            RIGHTING_RATE
        };
    let target = body.footing.normal;
    body.up = if body.up.distance_squared(target) <= most * most {
        target
    } else {
        let way = target
            .reject_from_normalized(body.up)
            .normalize_or(body.forward);
        (body.up + way * most).normalize()
    };
    body.forward = body.forward.reject_from_normalized(body.up).normalize();
}
