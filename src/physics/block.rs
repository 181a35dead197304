//! Upright solids: floors, steps, walls, ramps and bumpers.

use glam::{Vec2, Vec3};

use super::Surface;
use super::probe::{Probe, rect_gap};
use super::shapes::{Aabb, Circle, Ray, Rect, Span, at_height, plan};

/// Rounding can leave a crack between two blocks that meet, so a ray finds each this much wider, m.
pub(super) const SEAM: f32 = 1e-4;

/// An outline seen from above, in x and z.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Footprint {
    /// `half.y` is measured along the unit vector `facing`, and `half.x` across it. An
    /// axis-aligned rectangle faces (0, 1).
    Rect {
        centre: Vec2,
        half: Vec2,
        facing: Vec2,
    },
    Disc {
        centre: Vec2,
        radius: f32,
    },
}

/// The axis of a rectangle's `half.x`: +x for one that faces +z.
fn across(facing: Vec2) -> Vec2 {
    -facing.perp()
}

/// `offset` in the frame of a rectangle.
fn local(offset: Vec2, facing: Vec2) -> Vec2 {
    Vec2::new(offset.dot(across(facing)), offset.dot(facing))
}

impl Footprint {
    pub fn centre(&self) -> Vec2 {
        let (Self::Rect { centre, .. } | Self::Disc { centre, .. }) = *self;
        centre
    }

    /// How far it reaches from its centre along `axis`, in lengths of `axis`.
    pub fn reach(&self, axis: Vec2) -> f32 {
        match *self {
            Self::Rect { half, facing, .. } => local(axis, facing).abs().dot(half),
            Self::Disc { radius, .. } => radius * axis.length(),
        }
    }

    pub fn bounds(&self) -> Rect {
        Rect::around(
            self.centre(),
            Vec2::new(self.reach(Vec2::X), self.reach(Vec2::Y)),
        )
    }

    pub fn contains(&self, point: Vec2) -> bool {
        match *self {
            Self::Rect {
                centre,
                half,
                facing,
            } => Rect::around(Vec2::ZERO, half).contains(local(point - centre, facing)),
            Self::Disc { centre, radius } => Circle { centre, radius }.contains(point),
        }
    }

    pub fn overlaps(&self, circle: Circle) -> bool {
        match *self {
            Self::Rect {
                centre,
                half,
                facing,
            } => {
                let centre = local(circle.centre - centre, facing);
                Circle { centre, ..circle }.overlaps_rect(&Rect::around(Vec2::ZERO, half))
            }
            Self::Disc { centre, radius } => Circle { centre, radius }.overlaps(&circle),
        }
    }

    /// How far `point` is outside the outline (negative inside), and the shortest way out.
    pub fn gap(&self, point: Vec2) -> (f32, Vec2) {
        match *self {
            Self::Rect {
                centre,
                half,
                facing,
            } => {
                let (gap, outward) = rect_gap(local(point - centre, facing), half);
                (gap, across(facing) * outward.x + facing * outward.y)
            }
            Self::Disc { centre, radius } => {
                let offset = point - centre;
                (offset.length() - radius, offset.normalize_or(Vec2::X))
            }
        }
    }
}

/// A footprint raised from `bottom` to a flat or sloping top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    pub footprint: Footprint,
    pub bottom: f32,
    /// The height of the top at the footprint's centre.
    pub top: f32,
    /// How much the top rises for each metre along x and z.
    pub slope: Vec2,
    pub surface: Surface,
    /// The least speed at which its sides throw a body back, m/s; 0 for anything but a bumper.
    pub kick: f32,
}

impl Block {
    /// A plain, level block.
    pub fn new(footprint: Footprint, bottom: f32, top: f32) -> Self {
        Self {
            footprint,
            bottom,
            top,
            slope: Vec2::ZERO,
            surface: Surface::Plain,
            kick: 0.0,
        }
    }

    /// A plain block that fills a box.
    pub fn filling(bounds: Aabb) -> Self {
        let (centre, half) = (plan(bounds.centre()), plan(bounds.size()) * 0.5);
        Self::new(
            Footprint::Rect {
                centre,
                half,
                facing: Vec2::Y,
            },
            bounds.min.y,
            bounds.max.y,
        )
    }

    pub fn top_at(&self, point: Vec2) -> f32 {
        self.top + self.slope.dot(point - self.footprint.centre())
    }

    pub fn normal(&self) -> Vec3 {
        if self.slope == Vec2::ZERO {
            Vec3::Y
        } else {
            at_height(-self.slope, 1.0).normalize()
        }
    }

    pub fn bounds(&self) -> Aabb {
        let Rect { min, max } = self.footprint.bounds();
        let highest = self.top + self.footprint.reach(self.slope);
        Aabb {
            min: at_height(min, self.bottom),
            max: at_height(max, highest),
        }
    }

    pub(super) fn probe(&self, centre: Vec3, radius: f32) -> Probe {
        let mut normal = self.normal();
        // On a slope a body touches uphill of its middle.
        let touch = plan(centre - normal * radius);
        let (gap, outward) = self.footprint.gap(plan(centre));
        let mut top = self.top_at(plan(centre));
        if self.slope != Vec2::ZERO {
            // Past the crest the slope must not carry on into the air: the body rolls over the
            // edge, and then stands level with it.
            let uphill = self.slope.normalize();
            let beyond =
                (touch - self.footprint.centre()).dot(uphill) - self.footprint.reach(uphill);
            if beyond > 0.0 {
                let short = (plan(normal).length() * radius - beyond).max(0.0);
                let rise = (radius * radius - short * short).sqrt();
                let crest = self.top + self.footprint.reach(self.slope);
                normal = at_height(-uphill * short, rise) / radius;
                top = crest - short * short / rise;
            }
        }
        Probe {
            normal,
            height: (centre.y - top) * normal.y,
            thickness: (top - self.bottom).max(0.0) * normal.y,
            gap,
            outward: at_height(outward, 0.0),
        }
    }

    pub(super) fn raycast(&self, ray: Ray) -> Option<(f32, Vec3)> {
        let mut span = Span::new(ray);
        span.clip(at_height(self.footprint.centre(), self.top), self.normal());
        span.clip(Vec3::Y * self.bottom, Vec3::NEG_Y);
        match self.footprint {
            Footprint::Disc { centre, radius } => span.clip_column(Circle { centre, radius }),
            Footprint::Rect {
                centre,
                half,
                facing,
            } => {
                for (axis, reach) in [(across(facing), half.x), (facing, half.y)] {
                    for side in [axis, -axis] {
                        let face = centre + side * (reach + SEAM);
                        span.clip(at_height(face, 0.0), at_height(side, 0.0));
                    }
                }
            }
        }
        span.entry()
    }
}
