//! How the shaders find their bindings and their vertices.

use wgpu::{BindingType, ShaderStages, VertexStepMode, vertex_attr_array};

use crate::scene;
use crate::ui;

pub struct Layouts {
    /// The frame's constants, the pieces' states, the swatch and its sampler.
    pub scene: wgpu::BindGroupLayout,
    /// None on a GPU that has no comparison samplers.
    pub shadow: Option<wgpu::BindGroupLayout>,
    /// One texture and its sampler.
    pub image: wgpu::BindGroupLayout,
}

impl Layouts {
    pub fn new(device: &wgpu::Device, compares_depths: bool) -> Self {
        let layout = |bindings: &[(ShaderStages, BindingType)]| {
            let entry = |(binding, &(visibility, ty))| wgpu::BindGroupLayoutEntry {
                binding,
                visibility,
                ty,
                count: None,
            };
            let entries: Vec<_> = (0..).zip(bindings).map(entry).collect();
            device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
                label: None,
                entries: &entries,
            })
        };
        let texture = |sample_type| BindingType::Texture {
            sample_type,
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let image = texture(wgpu::TextureSampleType::Float { filterable: true });
        let sampler = (
            ShaderStages::FRAGMENT,
            BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
        );
        let uniform = BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        Self {
            scene: layout(&[
                (ShaderStages::VERTEX_FRAGMENT, uniform),
                (ShaderStages::VERTEX, image),
                (ShaderStages::FRAGMENT, image),
                sampler,
            ]),
            shadow: compares_depths.then(|| {
                layout(&[
                    (
                        ShaderStages::FRAGMENT,
                        texture(wgpu::TextureSampleType::Depth),
                    ),
                    (
                        ShaderStages::FRAGMENT,
                        BindingType::Sampler(wgpu::SamplerBindingType::Comparison),
                    ),
                ])
            }),
            image: layout(&[(ShaderStages::FRAGMENT, image), sampler]),
        }
    }
}

pub type Buffers = &'static [Option<wgpu::VertexBufferLayout<'static>>];

const fn buffer<T>(
    step_mode: VertexStepMode,
    attributes: &'static [wgpu::VertexAttribute],
) -> Option<wgpu::VertexBufferLayout<'static>> {
    Some(wgpu::VertexBufferLayout {
        array_stride: size_of::<T>() as u64,
        step_mode,
        attributes,
    })
}

pub const MESH_BUFFERS: Buffers = &[
    buffer::<scene::Vertex>(
        VertexStepMode::Vertex,
        &vertex_attr_array![0 => Float32x3, 1 => Snorm8x4, 2 => Unorm8x4, 3 => Uint8x4, 4 => Float32x2, 5 => Float32x3, 6 => Uint32],
    ),
    buffer::<scene::Instance>(
        VertexStepMode::Instance,
        &vertex_attr_array![7 => Float32x4, 8 => Float32x4, 9 => Float32x4, 10 => Float32x4, 11 => Float32x4, 12 => Float32x4],
    ),
];
pub const SPRITE_BUFFERS: Buffers = &[buffer::<scene::Sprite>(
    VertexStepMode::Instance,
    &vertex_attr_array![0 => Float32x3, 1 => Uint16x2, 2 => Float32x3, 3 => Float32x3, 4 => Float32x4, 5 => Float32, 6 => Float32],
)];
pub const INTERFACE_BUFFERS: Buffers = &[buffer::<ui::Vertex>(
    VertexStepMode::Vertex,
    &vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Float32x4, 3 => Float32x4, 4 => Unorm8x4, 5 => Unorm8x4],
)];
