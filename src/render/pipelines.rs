//! Every pipeline and bind group layout, all made before the first frame.

use wgpu::{BindingType, CompareFunction, Face, ShaderStages, VertexStepMode, vertex_attr_array};

use super::gpu::Gpu;
use super::shaders;
use crate::scene;
use crate::ui;

pub const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth24Plus;
pub const SHADOW_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth16Unorm;
const SAMPLES: u32 = 4;

/// The kind of target that a renderer draws to.
#[derive(Clone, Copy)]
pub struct Output {
    pub format: wgpu::TextureFormat,
    pub samples: u32,
    /// Counts fragments in place of shading them.
    pub overdraw: bool,
}

impl Output {
    pub const OVERDRAW: Self = Self {
        format: wgpu::TextureFormat::Rgba8Unorm,
        samples: 1,
        overdraw: true,
    };

    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, multisample: bool) -> Self {
        let offers = |format| {
            gpu.adapter
                .get_texture_format_features(format)
                .flags
                .sample_count_supported(SAMPLES)
        };
        let samples = if multisample && offers(format) && offers(DEPTH_FORMAT) {
            SAMPLES
        } else {
            1
        };
        Self {
            format,
            samples,
            overdraw: false,
        }
    }
}

pub struct Layouts {
    /// The frame's constants, the pieces' states, the swatch and its sampler.
    pub scene: wgpu::BindGroupLayout,
    pub shadow: wgpu::BindGroupLayout,
    /// One texture and its sampler.
    pub image: wgpu::BindGroupLayout,
}

impl Layouts {
    pub fn new(device: &wgpu::Device) -> Self {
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
            shadow: layout(&[
                (
                    ShaderStages::FRAGMENT,
                    texture(wgpu::TextureSampleType::Depth),
                ),
                (
                    ShaderStages::FRAGMENT,
                    BindingType::Sampler(wgpu::SamplerBindingType::Comparison),
                ),
            ]),
            image: layout(&[(ShaderStages::FRAGMENT, image), sampler]),
        }
    }
}

type Buffers = &'static [Option<wgpu::VertexBufferLayout<'static>>];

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

const MESH_BUFFERS: Buffers = &[
    buffer::<scene::Vertex>(
        VertexStepMode::Vertex,
        &vertex_attr_array![0 => Float32x3, 1 => Snorm8x4, 2 => Unorm8x4, 3 => Uint8x4, 4 => Float32x2, 5 => Float32x3, 6 => Uint32],
    ),
    buffer::<scene::Instance>(
        VertexStepMode::Instance,
        &vertex_attr_array![7 => Float32x4, 8 => Float32x4, 9 => Float32x4, 10 => Float32x4, 11 => Float32x4, 12 => Float32x4],
    ),
];
const SPRITE_BUFFERS: Buffers = &[buffer::<scene::Sprite>(
    VertexStepMode::Instance,
    &vertex_attr_array![0 => Float32x3, 1 => Uint16x2, 2 => Float32x3, 3 => Float32x3, 4 => Float32x4, 5 => Float32, 6 => Float32],
)];
const INTERFACE_BUFFERS: Buffers = &[buffer::<ui::Vertex>(
    VertexStepMode::Vertex,
    &vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Float32x4, 3 => Float32x4, 4 => Unorm8x4, 5 => Unorm8x4],
)];

/// What differs from one pipeline to the next.
#[derive(Clone, Copy)]
struct Recipe<'a> {
    module: &'a wgpu::ShaderModule,
    groups: &'a [Option<&'a wgpu::BindGroupLayout>],
    buffers: Buffers,
    vertex: &'a str,
    /// None draws depth alone, into the shadow map.
    fragment: Option<&'a str>,
    topology: wgpu::PrimitiveTopology,
    cull: Option<Face>,
    blend: Option<wgpu::BlendState>,
    /// The test and whether depth is written. None is for the last pass of an upscaled frame,
    /// which has neither depth nor multisampling.
    depth: Option<(CompareFunction, bool)>,
}

impl Recipe<'_> {
    fn build(self, device: &wgpu::Device, output: Output) -> wgpu::RenderPipeline {
        let add = wgpu::BlendComponent {
            dst_factor: wgpu::BlendFactor::One,
            ..wgpu::BlendComponent::REPLACE
        };
        let (entry, blend) = match output.overdraw {
            true => (
                self.fragment.and(Some("fragment_count")),
                Some(wgpu::BlendState {
                    color: add,
                    alpha: add,
                }),
            ),
            false => (self.fragment, self.blend),
        };
        let targets = [Some(wgpu::ColorTargetState {
            format: output.format,
            blend,
            write_mask: wgpu::ColorWrites::ALL,
        })];
        let layout = wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: self.groups,
            ..Default::default()
        };
        let in_scene = self.fragment.is_some() && self.depth.is_some();
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: self.fragment,
            layout: Some(&device.create_pipeline_layout(&layout)),
            vertex: wgpu::VertexState {
                module: self.module,
                entry_point: Some(self.vertex),
                compilation_options: Default::default(),
                buffers: self.buffers,
            },
            fragment: entry.map(|entry| wgpu::FragmentState {
                module: self.module,
                entry_point: Some(entry),
                compilation_options: Default::default(),
                targets: &targets,
            }),
            primitive: wgpu::PrimitiveState {
                topology: self.topology,
                cull_mode: self.cull,
                ..Default::default()
            },
            depth_stencil: self.depth.map(|(compare, write)| wgpu::DepthStencilState {
                format: if in_scene {
                    DEPTH_FORMAT
                } else {
                    SHADOW_FORMAT
                },
                depth_write_enabled: Some(write),
                depth_compare: Some(compare),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: wgpu::MultisampleState {
                count: if in_scene { output.samples } else { 1 },
                ..Default::default()
            },
            multiview_mask: None,
            cache: None,
        })
    }
}

pub struct Pipelines {
    /// One for each of [`scene::Layer::ALL`].
    pub layers: [wgpu::RenderPipeline; 4],
    pub sky: wgpu::RenderPipeline,
    pub sprite: wgpu::RenderPipeline,
    pub interface: wgpu::RenderPipeline,
    pub upscale: wgpu::RenderPipeline,
    pub interface_after_upscale: wgpu::RenderPipeline,
}

impl Pipelines {
    pub fn new(device: &wgpu::Device, layouts: &Layouts, output: Output) -> Self {
        let [solid, sky, sprite, upscale, interface] = [
            shaders::SOLID,
            shaders::SKY,
            shaders::SPRITE,
            shaders::UPSCALE,
            shaders::INTERFACE,
        ]
        .map(|source| {
            device.create_shader_module(wgpu::ShaderModuleDescriptor {
                label: None,
                source: wgpu::ShaderSource::Wgsl(source.into()),
            })
        });
        let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let tested = Some((CompareFunction::LessEqual, false));
        let scene_only = &[Some(&layouts.scene)];

        let solid = Recipe {
            module: &solid,
            groups: &[Some(&layouts.scene), Some(&layouts.shadow)],
            buffers: MESH_BUFFERS,
            vertex: "vertex",
            fragment: Some("fragment"),
            topology: wgpu::PrimitiveTopology::TriangleList,
            cull: Some(Face::Back),
            blend: None,
            depth: Some((CompareFunction::Less, true)),
        };
        let shadow = Recipe {
            groups: scene_only,
            vertex: "vertex_shadow",
            fragment: None,
            cull: None,
            ..solid
        };
        let reflection = Recipe {
            vertex: "vertex_reflection",
            fragment: Some("fragment_reflection"),
            cull: Some(Face::Front),
            blend,
            depth: tested,
            ..solid
        };
        let ghost = Recipe {
            fragment: Some("fragment_ghost"),
            blend,
            ..solid
        };
        let sky = Recipe {
            module: &sky,
            buffers: &[],
            cull: None,
            depth: tested,
            ..solid
        };
        let sprite = Recipe {
            module: &sprite,
            buffers: SPRITE_BUFFERS,
            topology: wgpu::PrimitiveTopology::TriangleStrip,
            blend,
            ..sky
        };
        let upscale = Recipe {
            module: &upscale,
            groups: &[Some(&layouts.image)],
            depth: None,
            ..sky
        };
        let fragment = Some(if output.format.has_srgb_suffix() {
            "fragment_linear"
        } else {
            "fragment_encoded"
        });
        let interface = Recipe {
            module: &interface,
            buffers: INTERFACE_BUFFERS,
            fragment,
            blend,
            ..upscale
        };

        let build = |recipe: Recipe| recipe.build(device, output);
        Self {
            layers: [shadow, solid, reflection, ghost].map(build),
            sky: build(sky),
            sprite: build(sprite),
            interface: build(Recipe {
                depth: Some((CompareFunction::Always, false)),
                ..interface
            }),
            upscale: build(upscale),
            interface_after_upscale: build(interface),
        }
    }
}
