//! The order in which a frame is drawn.

use glam::UVec2;

use super::factory::{Factory, view_of};
use super::gpu::Gpu;
use super::pass::{Attachments, Pass};
use super::pipelines::{Layouts, Output, Pipelines};
use super::resources::{Resources, Stream};
use super::targets::Targets;
use super::{Frame, FrameStats, Quality};
use crate::scene::{HOOP_SIDES, Layer};

pub struct Renderer {
    output: Output,
    layouts: Layouts,
    pipelines: Pipelines,
    resources: Resources,
    targets: Option<Targets>,
}

impl Renderer {
    pub fn new(gpu: &Gpu, output: Output) -> Self {
        let layouts = Layouts::new(&gpu.device);
        let pipelines = Pipelines::new(&gpu.device, &layouts, output);
        let resources = Resources::new(&mut Factory::new(gpu), &layouts);
        Self {
            output,
            layouts,
            pipelines,
            resources,
            targets: None,
        }
    }

    pub fn output(&self) -> Output {
        self.output
    }

    pub fn draw(&mut self, gpu: &Gpu, frame: &Frame, target: &wgpu::Texture) -> FrameStats {
        let size = UVec2::new(target.width(), target.height());
        let upscaled = frame.quality == Quality::Saver;
        let mut factory = Factory::new(gpu);
        self.resources.upload(&mut factory, frame, self.output);
        let targets = (self
            .targets
            .take()
            .filter(|targets| targets.suits(size, upscaled)))
        .unwrap_or_else(|| Targets::new(&mut factory, &self.layouts, self.output, size, upscaled));

        let mut stats = FrameStats {
            created: factory.created,
            ..Default::default()
        };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        self.encode(&mut encoder, frame, &targets, &view_of(target), &mut stats);
        gpu.queue.submit([encoder.finish()]);
        self.targets = Some(targets);
        stats
    }

    fn encode(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        frame: &Frame,
        targets: &Targets,
        screen: &wgpu::TextureView,
        stats: &mut FrameStats,
    ) {
        if frame.quality == Quality::Full {
            let attachments = Attachments {
                depth: Some(&self.resources.shadow_map),
                ..Default::default()
            };
            let mut pass = Pass::begin(encoder, attachments, stats);
            pass.commands
                .set_bind_group(0, &self.resources.scene_group, &[]);
            self.draw_layer(&mut pass, Layer::Shadow);
        }

        let picture = targets.small.as_ref().map_or(screen, |(view, _)| view);
        let attachments = Attachments {
            colour: targets.samples.as_ref().or(Some(picture)),
            resolve: targets.samples.as_ref().and(Some(picture)),
            depth: Some(&targets.depth),
        };
        let mut pass = Pass::begin(encoder, attachments, stats);
        self.draw_scene(&mut pass, frame);
        let Some((_, small_scene)) = &targets.small else {
            return self.draw_interface(&mut pass, frame, &self.pipelines.interface);
        };
        drop(pass);

        let mut pass = Pass::begin(
            encoder,
            Attachments {
                colour: Some(screen),
                ..Default::default()
            },
            stats,
        );
        pass.commands.set_pipeline(&self.pipelines.upscale);
        pass.commands.set_bind_group(0, small_scene, &[]);
        pass.draw_strips(1, 1);
        self.draw_interface(&mut pass, frame, &self.pipelines.interface_after_upscale);
    }

    fn draw_scene(&self, pass: &mut Pass, frame: &Frame) {
        pass.commands
            .set_bind_group(0, &self.resources.scene_group, &[]);
        pass.commands
            .set_bind_group(1, &self.resources.shadow_group, &[]);
        self.draw_layer(pass, Layer::Solid);
        pass.commands.set_pipeline(&self.pipelines.sky);
        pass.draw_strips(1, 1);
        if frame.quality == Quality::Full {
            self.draw_layer(pass, Layer::Reflection);
        }
        pass.commands.set_pipeline(&self.pipelines.sprite);
        for (stream, sprites, triangles) in [
            (Stream::Hoops, &frame.scene.hoops, 2 * HOOP_SIDES),
            (Stream::Sprites, &frame.scene.sprites, 2),
        ] {
            if !sprites.is_empty() {
                pass.commands
                    .set_vertex_buffer(0, self.resources.stream(stream));
                pass.draw_strips(triangles, sprites.len() as u32);
            }
        }
        self.draw_layer(pass, Layer::Ghost);
    }

    fn draw_layer(&self, pass: &mut Pass, layer: Layer) {
        pass.commands
            .set_pipeline(&self.pipelines.layers[layer as usize]);
        pass.commands
            .set_vertex_buffer(1, self.resources.stream(Stream::Instances));
        for mesh in &self.resources.meshes {
            let instances = mesh.instances[layer as usize].clone();
            if mesh.triangles > 0 && !instances.is_empty() {
                pass.commands.set_vertex_buffer(0, mesh.vertices.slice(..));
                pass.commands
                    .set_index_buffer(mesh.indices.slice(..), wgpu::IndexFormat::Uint32);
                pass.draw_indexed(mesh.triangles, instances);
            }
        }
    }

    fn draw_interface(&self, pass: &mut Pass, frame: &Frame, pipeline: &wgpu::RenderPipeline) {
        if frame.interface.indices.is_empty() {
            return;
        }
        pass.commands.set_pipeline(pipeline);
        pass.commands
            .set_bind_group(0, &self.resources.atlas_group, &[]);
        pass.commands
            .set_vertex_buffer(0, self.resources.stream(Stream::Interface));
        pass.commands.set_index_buffer(
            self.resources.interface_indices.slice(..),
            wgpu::IndexFormat::Uint16,
        );
        pass.draw_indexed(frame.interface.indices.len() as u32 / 3, 0..1);
    }
}
