//! Swept solids: tracks and loops.
//!
//! A road is stored as sections, but a body meets the smooth surface through them: position and
//! normal are blended between neighbours, so there is no facet to catch on.

use glam::{Vec2, Vec3};

use super::Surface;
use super::probe::{Probe, rect_gap};
use super::shapes::{Aabb, Ray};

/// From the road's surface to its underside, m.
pub const ROAD_THICKNESS: f32 = 0.15;
/// Guard rails stand just outside the road's width, m.
pub const RAIL_WIDTH: f32 = 0.15;
pub const RAIL_HEIGHT: f32 = 0.5;

/// A cut across a road, through the middle of its surface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Section {
    pub centre: Vec3,
    pub forward: Vec3,
    pub up: Vec3,
}

impl Section {
    pub fn right(&self) -> Vec3 {
        self.forward.cross(self.up)
    }

    /// The point `right` of the middle and `up` from the surface.
    pub fn point(&self, right: f32, up: f32) -> Vec3 {
        self.centre + self.right() * right + self.up * up
    }

    fn lead(&self, point: Vec3) -> f32 {
        (point - self.centre).dot(self.forward)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Road {
    /// At least two. A closed road repeats its first section as its last.
    pub sections: Vec<Section>,
    pub width: f32,
    pub rails: bool,
    /// It steers bodies along its lane, as a loop must: nobody can tap an upside-down floor.
    pub guided: bool,
    pub surface: Surface,
}

/// A body's place beside a road.
pub(super) struct Station {
    pub section: Section,
    /// From the middle of the road to the body, to the right and up.
    pub offset: Vec2,
    /// How far the body is past either end of the road: negative before the start.
    overrun: f32,
}

impl Road {
    pub fn is_closed(&self) -> bool {
        self.sections.first() == self.sections.last()
    }

    /// Half the width, rails included.
    pub fn half_span(&self) -> f32 {
        self.width * 0.5 + if self.rails { RAIL_WIDTH } else { 0.0 }
    }

    /// Segment `n` runs from section `n` to the next.
    pub(super) fn segments(&self) -> std::ops::Range<usize> {
        0..self.sections.len() - 1
    }

    pub(super) fn segment_bounds(&self, segment: usize) -> Aabb {
        let (half, top) = (self.half_span(), if self.rails { RAIL_HEIGHT } else { 0.0 });
        let corners = [
            (-half, top),
            (half, top),
            (-half, -ROAD_THICKNESS),
            (half, -ROAD_THICKNESS),
        ];
        let ends = &self.sections[segment..=segment + 1];
        Aabb::enclosing(
            ends.iter()
                .flat_map(|end| corners.map(|(right, up)| end.point(right, up))),
        )
    }

    /// Where `point` is along a segment, if it lies between that segment's ends. The first and last
    /// segments also answer for what lies beyond the road.
    pub(super) fn station(&self, segment: usize, point: Vec3) -> Option<Station> {
        let (from, to) = (self.sections[segment], self.sections[segment + 1]);
        let (past_from, past_to) = (from.lead(point), to.lead(point));
        let (section, overrun) = if past_from >= 0.0 && past_to < 0.0 {
            let share = past_from / (past_from - past_to);
            let section = Section {
                centre: from.centre.lerp(to.centre, share),
                forward: from.forward.lerp(to.forward, share).normalize(),
                up: from.up.lerp(to.up, share).normalize(),
            };
            (section, 0.0)
        } else if past_from < 0.0 && segment == 0 && !self.is_closed() {
            (from, past_from)
        } else if past_to >= 0.0 && segment + 2 == self.sections.len() && !self.is_closed() {
            (to, past_to)
        } else {
            return None;
        };
        let offset = point - section.centre;
        let offset = Vec2::new(offset.dot(section.right()), offset.dot(section.up));
        Some(Station {
            section,
            offset,
            overrun,
        })
    }

    pub(super) fn probe_deck(&self, station: &Station) -> Probe {
        station.probe(0.0, self.half_span(), 0.0)
    }

    /// Probes the nearer guard rail, if there are rails.
    pub(super) fn probe_rail(&self, station: &Station) -> Option<Probe> {
        let middle = ((self.width + RAIL_WIDTH) * 0.5).copysign(station.offset.x);
        self.rails
            .then(|| station.probe(middle, RAIL_WIDTH * 0.5, RAIL_HEIGHT))
    }

    /// Meets the driving surface from either side. Rails are open bars, which a ray passes.
    pub(super) fn raycast(&self, segment: usize, ray: Ray) -> Option<(f32, Vec3)> {
        let (from, to, half) = (
            self.sections[segment],
            self.sections[segment + 1],
            self.half_span(),
        );
        let [a, b] = [-half, half].map(|right| from.point(right, 0.0));
        let [c, d] = [-half, half].map(|right| to.point(right, 0.0));
        let distance = ray
            .hit_triangle([a, b, d])
            .or_else(|| ray.hit_triangle([a, d, c]))?;
        Some((
            distance,
            if from.up.dot(ray.direction) > 0.0 {
                -from.up
            } else {
                from.up
            },
        ))
    }
}

impl Station {
    /// Probes a strip that runs along the road, `middle` to the right and reaching `top` above it.
    fn probe(&self, middle: f32, half_width: f32, top: f32) -> Probe {
        let across = self.offset.x - middle;
        let (gap, outward) = if self.overrun == 0.0 {
            (across.abs() - half_width, Vec2::X * across.signum())
        } else {
            rect_gap(Vec2::new(across, self.overrun), Vec2::new(half_width, 0.0))
        };
        Probe {
            normal: self.section.up,
            height: self.offset.y - top,
            thickness: top + ROAD_THICKNESS,
            gap,
            outward: self.section.right() * outward.x + self.section.forward * outward.y,
        }
    }
}
