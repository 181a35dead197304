//! Detection against the terrain: what a body touches, and whether as floor, step or wall.

use glam::Vec3;

use super::probe::Probe;
use super::road::Station;
use super::terrain::{Part, REACH};
use super::{Body, Fixture, STEP_HEIGHT, Surface, Terrain};

/// A grounded body stays grounded within this height of the ground, m.
const SKIN: f32 = 0.015;
/// An edge lower than this is driven over and is no step, m.
const SEAM: f32 = 0.02;
/// How sharply a guided road steers for the middle of its lane, rad for each metre off it.
const LANE_CENTRING: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    /// `rise` is the height of the edge that it came over, m: 0 unless this is a step.
    Ground {
        rise: f32,
    },
    Wall,
    Rail,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Contact {
    pub kind: Kind,
    pub fixture: Fixture,
    /// The way out, and how far.
    pub normal: Vec3,
    pub depth: f32,
    /// As in [`Probe`].
    pub gap: f32,
    pub outward: Vec3,
}

impl Contact {
    /// Room for more contacts than a body meets in any sane arena.
    pub const ROOM: usize = 32;
}

/// What surrounds a body apart from solids.
#[derive(Default)]
pub(super) struct Surroundings {
    pub zones: u64,
    pub patch: Option<Surface>,
    pub lane: Option<Vec3>,
}

/// A body part-way through its travel.
pub(super) struct Mover<'a> {
    pub body: &'a Body,
    pub centre: Vec3,
    /// The move that brought it here.
    pub motion: Vec3,
    pub gravity: f32,
}

impl Mover<'_> {
    /// Replaces `contacts` with all that the body touches. It moves nothing.
    pub fn detect(
        &self,
        terrain: &Terrain,
        removed: &[bool],
        contacts: &mut Vec<Contact>,
    ) -> Surroundings {
        let (radius, mut around) = (self.body.radius, Surroundings::default());
        contacts.clear();
        for part in terrain.near(self.centre, radius * REACH) {
            match part {
                Part::Block(n) if removed[n] => {}
                Part::Block(n) => {
                    let probe = terrain.blocks[n].probe(self.centre, radius);
                    contacts.extend(self.classify(probe, Fixture::Block(n), Kind::Wall));
                }
                Part::Segment { road: n, segment } => {
                    let road = &terrain.roads[n];
                    let Some(station) = road.station(segment, self.centre) else {
                        continue;
                    };
                    let deck =
                        self.classify(road.probe_deck(&station), Fixture::Road(n), Kind::Wall);
                    if road.guided
                        && deck
                            .is_some_and(|deck| deck.kind != Kind::Wall && deck.gap < radius * 0.5)
                    {
                        around.lane = Some(self.lane(&station));
                    }
                    contacts.extend(deck);
                    let rail = road.probe_rail(&station);
                    contacts.extend(
                        rail.and_then(|rail| self.classify(rail, Fixture::Road(n), Kind::Rail)),
                    );
                }
                Part::Patch(n) => {
                    around.patch = terrain
                        .patch_surface(n, self.centre - Vec3::Y * radius)
                        .or(around.patch);
                }
                Part::Zone(n) => {
                    around.zones |= u64::from(terrain.zones[n].bounds.contains(self.centre)) << n
                }
            }
        }
        around
    }

    /// The step rule. The body's box reaches `STEP_HEIGHT` and a shadow box sits on top of it: a
    /// solid in the first alone is ground to be lifted on to, and one in both is a wall.
    #[inline]
    fn classify(&self, probe: Probe, fixture: Fixture, side: Kind) -> Option<Contact> {
        let radius = self.body.radius;
        let below_top = radius - probe.height;
        let above_bottom = radius + probe.height + probe.thickness;
        let inside_edge = radius - probe.gap;
        let skin = if self.body.grounded { SKIN } else { 0.0 };
        if below_top < -skin || above_bottom <= 0.0 || inside_edge <= 0.0 {
            return None;
        }
        let contact = |kind, normal, depth| {
            Some(Contact {
                kind,
                fixture,
                normal,
                depth,
                gap: probe.gap,
                outward: probe.outward,
            })
        };

        // Depth that the last move does not explain was there before: the body came over an edge.
        let rise = below_top + self.motion.dot(probe.normal);
        let buried = probe.gap < 0.0 && below_top < inside_edge && below_top < above_bottom;
        if buried || (below_top <= STEP_HEIGHT && self.can_climb(rise)) {
            let rise = if rise > SEAM && !buried { rise } else { 0.0 };
            return contact(Kind::Ground { rise }, probe.normal, below_top);
        }
        let overhead = (above_bottom < inside_edge)
            .then(|| self.along_ground(-probe.normal, above_bottom))
            .flatten();
        let (normal, depth) = overhead.or_else(|| self.along_ground(probe.outward, inside_edge))?;
        contact(side, normal, depth)
    }

    /// A body with no power pays for a climb from its speed.
    fn can_climb(&self, rise: f32) -> bool {
        rise <= SEAM
            || self.body.drive.is_powered()
            || self.body.velocity.length_squared() > 2.0 * self.gravity * rise
    }

    /// A wall pushes a grounded body along its ground, so that an overhang cannot wedge it into
    /// the floor. There is no such push from a ceiling that is nearly level.
    fn along_ground(&self, normal: Vec3, depth: f32) -> Option<(Vec3, f32)> {
        if !self.body.grounded {
            return Some((normal, depth));
        }
        let level = normal.reject_from_normalized(self.body.footing.normal);
        let share = level.length();
        (share > 0.2).then(|| (level / share, depth / share))
    }

    fn lane(&self, station: &Station) -> Vec3 {
        let forward = station.section.forward;
        let along = if self.body.velocity.dot(forward) < 0.0 {
            -forward
        } else {
            forward
        };
        (along - station.section.right() * (station.offset.x * LANE_CENTRING)).normalize()
    }
}
