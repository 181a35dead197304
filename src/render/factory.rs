//! The one place where GPU objects are made.

use glam::UVec2;
use wgpu::{BindingResource, BufferUsages, TextureFormat, TextureUsages};

use super::gpu::Gpu;

/// Makes every buffer and texture, and counts them.
pub struct Factory<'a> {
    pub gpu: &'a Gpu,
    pub created: u32,
}

impl<'a> Factory<'a> {
    pub fn new(gpu: &'a Gpu) -> Self {
        Self { gpu, created: 0 }
    }

    pub fn buffer(&mut self, label: &str, bytes: usize, usage: BufferUsages) -> wgpu::Buffer {
        self.created += 1;
        self.gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some(label),
            size: bytes as u64,
            usage: usage | BufferUsages::COPY_DST,
            mapped_at_creation: false,
        })
    }

    pub fn texture(
        &mut self,
        label: &str,
        size: UVec2,
        format: TextureFormat,
        samples: u32,
        usage: TextureUsages,
    ) -> wgpu::Texture {
        self.created += 1;
        self.gpu.device.create_texture(&wgpu::TextureDescriptor {
            label: Some(label),
            size: wgpu::Extent3d {
                width: size.x,
                height: size.y,
                depth_or_array_layers: 1,
            },
            mip_level_count: 1,
            sample_count: samples,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
            texture_binding_view_dimension: None,
        })
    }

    pub fn image(&mut self, label: &str, size: UVec2, format: TextureFormat) -> wgpu::Texture {
        self.texture(
            label,
            size,
            format,
            1,
            TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST,
        )
    }

    pub fn sampler(
        &self,
        edges: wgpu::AddressMode,
        compare: Option<wgpu::CompareFunction>,
    ) -> wgpu::Sampler {
        self.gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            address_mode_u: edges,
            address_mode_v: edges,
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            compare,
            ..Default::default()
        })
    }

    pub fn group(
        &self,
        layout: &wgpu::BindGroupLayout,
        resources: &[BindingResource],
    ) -> wgpu::BindGroup {
        let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
        let entries: Vec<_> = (0..).zip(resources.iter().cloned()).map(entry).collect();
        self.gpu
            .device
            .create_bind_group(&wgpu::BindGroupDescriptor {
                label: None,
                layout,
                entries: &entries,
            })
    }

    /// Binds a texture with a smooth, clamped sampler, which compares if the texture is a depth map.
    pub fn sampled(
        &self,
        layout: &wgpu::BindGroupLayout,
        view: &wgpu::TextureView,
    ) -> wgpu::BindGroup {
        let compare = view
            .texture()
            .format()
            .has_depth_aspect()
            .then_some(wgpu::CompareFunction::LessEqual);
        let sampler = self.sampler(wgpu::AddressMode::ClampToEdge, compare);
        self.group(
            layout,
            &[
                BindingResource::TextureView(view),
                BindingResource::Sampler(&sampler),
            ],
        )
    }
}

pub fn view_of(texture: &wgpu::Texture) -> wgpu::TextureView {
    texture.create_view(&Default::default())
}
