//! The screen that the interface is laid out on.

use glam::UVec2;

/// Pixels along each edge that a notch, a rounded corner or a system bar may cover.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Insets {
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
    pub left: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// Physical pixels.
    pub size: UVec2,
    /// Physical pixels in one density-independent unit.
    pub scale: f32,
    pub insets: Insets,
}
