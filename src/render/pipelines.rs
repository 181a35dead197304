//! A pipeline for each program and way of drawing, made when it is first wanted and then kept.

use std::collections::HashMap;

use wgpu::{BlendState, CompareFunction, Face, PrimitiveTopology, TextureFormat};

use super::layouts::{self, Layouts};
use super::method::{DEPTH_FORMAT, Method, SAMPLES, SHADOW_FORMAT};
use super::program::Program;
use super::shaders::Module;

/// Adds the blend constant to a pixel for each of its fragments.
const COUNTING: wgpu::BlendComponent = wgpu::BlendComponent {
    src_factor: wgpu::BlendFactor::Constant,
    dst_factor: wgpu::BlendFactor::One,
    operation: wgpu::BlendOperation::Add,
};

/// The kind of target that a renderer draws to.
#[derive(Clone, Copy)]
pub struct Output {
    pub format: TextureFormat,
    /// Counts fragments in place of shading them.
    pub counts: bool,
}

/// All that one pipeline differs by.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Recipe {
    program: Program,
    is_shadowed: bool,
    samples: u32,
    depth: Option<TextureFormat>,
}

impl Recipe {
    fn of(program: Program, method: Method) -> Self {
        let is_stretching =
            method.upscaled && matches!(program, Program::Upscale | Program::Interface);
        let (samples, depth) = match program {
            _ if program.casts_shadows() => (1, Some(SHADOW_FORMAT)),
            _ if is_stretching => (1, None),
            _ if method.multisampled => (SAMPLES, Some(DEPTH_FORMAT)),
            _ => (1, Some(DEPTH_FORMAT)),
        };
        Self {
            program,
            is_shadowed: method.shadows && program.vertex_shader().0.is_lit(),
            samples,
            depth,
        }
    }
}

pub struct Pipelines {
    pub output: Output,
    pub layouts: Layouts,
    modules: HashMap<(Module, bool), wgpu::ShaderModule>,
    made: HashMap<Recipe, wgpu::RenderPipeline>,
}

impl Pipelines {
    pub fn new(layouts: Layouts, output: Output) -> Self {
        Self {
            output,
            layouts,
            modules: HashMap::new(),
            made: HashMap::new(),
        }
    }

    /// Makes those that are missing of the ones that `method` uses, and says how many it made.
    pub fn prepare(
        &mut self,
        device: &wgpu::Device,
        method: Method,
        programs: impl Iterator<Item = Program>,
    ) -> u32 {
        let before = self.made.len();
        for program in programs {
            let is_used = match program {
                Program::FigureShadow | Program::SceneryShadow | Program::Reflection => {
                    method.shadows
                }
                Program::Upscale => method.upscaled,
                _ => true,
            };
            let recipe = Recipe::of(program, method);
            if is_used && !self.made.contains_key(&recipe) {
                let pipeline = self.build(device, recipe);
                self.made.insert(recipe, pipeline);
            }
        }
        (self.made.len() - before) as u32
    }

    /// It must have been prepared.
    pub fn get(&self, program: Program, method: Method) -> &wgpu::RenderPipeline {
        &self.made[&Recipe::of(program, method)]
    }

    fn build(&mut self, device: &wgpu::Device, recipe: Recipe) -> wgpu::RenderPipeline {
        use Program::*;
        let (program, output) = (recipe.program, self.output);
        let (source, vertex) = program.vertex_shader();
        let module = &*self
            .modules
            .entry((source, recipe.is_shadowed))
            .or_insert_with(|| {
                let text = source.source(output.format.has_srgb_suffix(), recipe.is_shadowed);
                device.create_shader_module(wgpu::ShaderModuleDescriptor {
                    label: None,
                    source: wgpu::ShaderSource::Wgsl(text.into()),
                })
            });
        let groups: &[_] = match program {
            Upscale | Interface => &[Some(&self.layouts.image)],
            _ if recipe.is_shadowed => &[Some(&self.layouts.scene), self.layouts.shadow.as_ref()],
            _ => &[Some(&self.layouts.scene)],
        };
        let (buffers, topology) = match program {
            Sky | Upscale => (&[][..], PrimitiveTopology::TriangleStrip),
            Marks | Sprites => (layouts::SPRITE_BUFFERS, PrimitiveTopology::TriangleStrip),
            Interface => (layouts::INTERFACE_BUFFERS, PrimitiveTopology::TriangleList),
            _ => (layouts::MESH_BUFFERS, PrimitiveTopology::TriangleList),
        };
        let cull_mode = match program {
            Lit(_) | Wear | Ghost => Some(Face::Back),
            Reflection => Some(Face::Front),
            _ => None,
        };
        let (compare, writes_depth) = match program {
            FigureShadow | SceneryShadow | Lit(_) | Wear | Ghost => (CompareFunction::Less, true),
            Upscale | Interface => (CompareFunction::Always, false),
            _ => (CompareFunction::LessEqual, false),
        };
        let blend = match program {
            _ if output.counts => Some(BlendState {
                color: COUNTING,
                alpha: COUNTING,
            }),
            Lit(_) | Sky | Upscale => None,
            _ => Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING),
        };

        let name = program.name();
        let targets = [Some(wgpu::ColorTargetState {
            format: output.format,
            blend,
            write_mask: wgpu::ColorWrites::ALL,
        })];
        let layout = wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: groups,
            ..Default::default()
        };
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(&name),
            layout: Some(&device.create_pipeline_layout(&layout)),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(vertex),
                compilation_options: Default::default(),
                buffers,
            },
            fragment: (!program.casts_shadows()).then(|| wgpu::FragmentState {
                module,
                entry_point: Some(if output.counts { "count" } else { &name }),
                compilation_options: Default::default(),
                targets: &targets,
            }),
            primitive: wgpu::PrimitiveState {
                topology,
                cull_mode,
                ..Default::default()
            },
            depth_stencil: recipe.depth.map(|format| wgpu::DepthStencilState {
                format,
                depth_write_enabled: Some(writes_depth),
                depth_compare: Some(compare),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: wgpu::MultisampleState {
                count: recipe.samples,
                ..Default::default()
            },
            multiview_mask: None,
            cache: None,
        })
    }
}
