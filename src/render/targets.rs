//! The attachments of the scene pass, which change only with the size or the quality.

use glam::UVec2;
use wgpu::TextureUsages;

use super::factory::{Factory, view_of};
use super::pipelines::{DEPTH_FORMAT, Layouts, Output};

/// The battery saver's share of the target's width and height.
const SAVER_SCALE: f32 = 0.6;

pub struct Targets {
    size: UVec2,
    pub depth: wgpu::TextureView,
    /// The multisampled colour, which is resolved without leaving tile memory.
    pub samples: Option<wgpu::TextureView>,
    /// Where an upscaled scene is drawn, and the group through which it is read.
    pub small: Option<(wgpu::TextureView, wgpu::BindGroup)>,
}

impl Targets {
    pub fn new(
        factory: &mut Factory,
        layouts: &Layouts,
        output: Output,
        size: UVec2,
        upscaled: bool,
    ) -> Self {
        let scale = if upscaled { SAVER_SCALE } else { 1.0 };
        let scene_size = (size.as_vec2() * scale)
            .round()
            .max(glam::Vec2::ONE)
            .as_uvec2();
        let mut attachment = |label, format, samples, usage| {
            view_of(&factory.texture(
                label,
                scene_size,
                format,
                samples,
                usage | TextureUsages::RENDER_ATTACHMENT,
            ))
        };
        let transient = TextureUsages::TRANSIENT_ATTACHMENT;
        let depth = attachment("depth", DEPTH_FORMAT, output.samples, transient);
        let samples = (output.samples > 1)
            .then(|| attachment("samples", output.format, output.samples, transient));
        let small = upscaled.then(|| {
            attachment(
                "small scene",
                output.format,
                1,
                TextureUsages::TEXTURE_BINDING,
            )
        });
        let small = small.map(|view| (view.clone(), factory.sampled(&layouts.image, &view)));
        Self {
            size,
            depth,
            samples,
            small,
        }
    }

    pub fn suits(&self, size: UVec2, upscaled: bool) -> bool {
        self.size == size && self.small.is_some() == upscaled
    }
}
