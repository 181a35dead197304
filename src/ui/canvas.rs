//! The interface as the renderer sees it: one list of triangles and one atlas.

use bytemuck::{Pod, Zeroable};
use glam::UVec2;

/// The atlas holds one byte a texel. It is sampled linearly and clamped at its edges.
pub const ATLAS_SIZE: UVec2 = UVec2::new(2048, 1024);

/// One corner of a shape, laid out as `shaders/interface.wgsl` reads it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Vertex {
    /// Clip space.
    pub position: [f32; 2],
    /// Atlas coordinates for a glyph or icon; pixels from the centre for a box.
    pub local: [f32; 2],
    /// A box's half width, half height and corner radius in pixels, and how much of a turn shows.
    pub shape: [f32; 4],
    /// Outline width and edge softness in pixels, the gleam's atlas coordinate, and the pixels
    /// that the atlas's range of distances spans (zero for a box).
    pub finish: [f32; 4],
    /// sRGB with straight alpha.
    pub fill: [u8; 4],
    /// sRGB with straight alpha.
    pub outline: [u8; 4],
}

/// Everything needed to draw the interface in a single call, back to front.
#[derive(Default)]
pub struct Canvas {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u16>,
    /// `ATLAS_SIZE` texels, fixed for the life of the app.
    pub atlas: Vec<u8>,
}

impl Canvas {
    /// Shapes beyond this many are dropped, so GPU buffers never grow.
    pub const MAX_QUADS: usize = 4096;
    pub const MAX_VERTICES: usize = 4 * Self::MAX_QUADS;
    pub const MAX_INDICES: usize = 6 * Self::MAX_QUADS;
}
