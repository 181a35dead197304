//! The attachments of a frame's passes, which change only with its size or its method.

use glam::UVec2;
use wgpu::{TextureFormat, TextureUsages};

use super::factory::{Factory, view_of};
use super::layouts::Layouts;
use super::method::{DEPTH_FORMAT, Method, SAMPLES, SHADOW_FORMAT};
use crate::scene::SHADOW_MAP_SIZE;

/// What one pass draws and the next reads.
pub struct Handover {
    pub view: wgpu::TextureView,
    pub group: wgpu::BindGroup,
}

pub struct Targets {
    made_for: (UVec2, Method),
    pub depth: wgpu::TextureView,
    /// The multisampled colour, which is resolved without leaving tile memory.
    pub samples: Option<wgpu::TextureView>,
    pub shadows: Option<Handover>,
    /// An upscaled scene.
    pub small: Option<Handover>,
}

impl Targets {
    /// `size` is the scene's.
    pub fn new(
        factory: &mut Factory,
        layouts: &Layouts,
        format: TextureFormat,
        size: UVec2,
        method: Method,
    ) -> Self {
        let count = if method.multisampled { SAMPLES } else { 1 };
        let mut transient = |label, format| {
            let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TRANSIENT_ATTACHMENT;
            view_of(&factory.texture(label, size, format, count, usage))
        };
        let depth = transient("depth", DEPTH_FORMAT);
        let samples = method.multisampled.then(|| transient("samples", format));
        let mut handover = |label, size, format, layout| {
            let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
            let view = view_of(&factory.texture(label, size, format, 1, usage));
            let group = factory.sampled(layout, &view);
            Handover { view, group }
        };
        let shadows = layouts.shadow.as_ref().filter(|_| method.shadows);
        Self {
            made_for: (size, method),
            depth,
            samples,
            shadows: shadows.map(|layout| {
                handover(
                    "shadows",
                    UVec2::splat(SHADOW_MAP_SIZE),
                    SHADOW_FORMAT,
                    layout,
                )
            }),
            small: method
                .upscaled
                .then(|| handover("small scene", size, format, &layouts.image)),
        }
    }

    pub fn suits(&self, size: UVec2, method: Method) -> bool {
        self.made_for == (size, method)
    }
}
