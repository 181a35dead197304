//! Turns a frame's draw list and interface into GPU work, for a window or off screen.
//!
//! Everything stays within OpenGL ES 3.0 and suits a tile-based GPU: at most two passes, nothing
//! loaded, and neither depth nor samples stored.

mod class;
mod cost;
mod display;
mod factory;
mod gpu;
mod layouts;
mod method;
mod offscreen;
mod pass;
mod pipelines;
mod plan;
mod program;
mod quality;
mod renderer;
mod resources;
mod shaders;
mod targets;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub use class::Class;
pub use cost::{Source, Work};
pub use display::Display;
pub use gpu::{GpuChoice, Window};
pub use offscreen::{Offscreen, Picture};
pub use quality::{Level, Quality};

use crate::scene::DrawList;
use crate::ui::Canvas;

/// Everything to be shown, with the interface over the scene.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub scene: &'a DrawList,
    pub interface: &'a Canvas,
    pub level: Level,
}

/// A frame's work, summed over its passes and counted where the GPU calls are made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct FrameStats {
    pub passes: u32,
    pub draws: u32,
    pub triangles: u32,
    /// Attachments whose earlier contents were loaded.
    pub loads: u32,
    /// Bytes written from tile memory to main memory.
    pub stored_bytes: u64,
    /// Buffers, textures and pipelines created.
    pub created: u32,
}

#[derive(Debug, thiserror::Error)]
pub enum RenderError {
    #[error("no usable GPU was found; Vulkan, Metal or OpenGL ES 3.0 is needed ({0})")]
    NoGpu(String),
    #[error("the GPU cannot draw to this window: {0}")]
    Surface(String),
    #[error("cannot draw {width}x{height} pixels: this GPU takes 1 to {limit} a side")]
    Size { width: u32, height: u32, limit: u32 },
    #[error("the GPU failed: {0}")]
    Device(String),
}
