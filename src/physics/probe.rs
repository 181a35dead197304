//! Where a body stands relative to one solid. Blocks and roads both answer in this form, so one
//! rule decides what is floor, step, wall or ceiling.

use glam::{Vec2, Vec3};

#[derive(Clone, Copy, Debug)]
pub(super) struct Probe {
    /// The normal of the solid's top.
    pub normal: Vec3,
    /// How far the body's middle is above the top, along `normal`, m.
    pub height: f32,
    /// From the top to the underside, along `normal`, m.
    pub thickness: f32,
    /// How far the body's middle is outside the outline, m; negative inside.
    pub gap: f32,
    /// The shortest way out of the outline.
    pub outward: Vec3,
}

/// The signed distance from `point` to a rectangle centred on the origin, and the way out of it.
pub(super) fn rect_gap(point: Vec2, half: Vec2) -> (f32, Vec2) {
    let excess = point.abs() - half;
    let (gap, outward) = if excess.x > 0.0 && excess.y > 0.0 {
        let corner = excess.length();
        (corner, excess / corner)
    } else if excess.x > excess.y {
        (excess.x, Vec2::X)
    } else {
        (excess.y, Vec2::Y)
    };
    (gap, outward.copysign(point))
}
