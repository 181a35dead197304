//! Carries a frame's plan out.

use glam::UVec2;

use super::factory::{Factory, view_of};
use super::gpu::Gpu;
use super::layouts::Layouts;
use super::method::{Abilities, Method};
use super::pass::{Attachments, Pass};
use super::pipelines::{Output, Pipelines};
use super::plan::{Draw, Plan, Source};
use super::program::Program;
use super::quality::Level;
use super::resources::Resources;
use super::targets::Targets;
use super::{Frame, FrameStats};

/// The colour that a fragment of each program adds, when fragments are being counted.
pub type Tally<'a> = &'a dyn Fn(Program) -> wgpu::Color;

pub struct Renderer {
    abilities: Abilities,
    pipelines: Pipelines,
    resources: Resources,
    targets: Option<Targets>,
    plan: Plan,
    /// The method that the pipelines of the uploaded meshes are ready for.
    prepared: Option<Method>,
}

impl Renderer {
    pub fn new(gpu: &Gpu, output: Output, abilities: Abilities) -> Self {
        let layouts = Layouts::new(&gpu.device, abilities.compares_depths);
        Self {
            abilities,
            resources: Resources::new(&mut Factory::new(gpu), &layouts),
            pipelines: Pipelines::new(layouts, output),
            targets: None,
            plan: Plan::default(),
            prepared: None,
        }
    }

    pub fn format(&self) -> wgpu::TextureFormat {
        self.pipelines.output.format
    }

    /// That of the latest frame.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// Compiles all that any frame at this level can need, so that none has to wait for it.
    pub fn prepare(&mut self, gpu: &Gpu, level: Level) {
        let method = self.abilities.method(level);
        self.pipelines.prepare(&gpu.device, method, Program::all());
    }

    pub fn draw(
        &mut self,
        gpu: &Gpu,
        frame: &Frame,
        target: &wgpu::Texture,
        tally: Option<Tally>,
    ) -> FrameStats {
        let method = self.abilities.method(frame.level);
        let size = frame
            .level
            .scaled(UVec2::new(target.width(), target.height()));
        let mut factory = Factory::new(gpu);
        let has_new_meshes = self.resources.upload(&mut factory, frame, size);
        if self.prepared.replace(method) != Some(method) || has_new_meshes {
            // Even for what is out of sight, so that none is made when it comes into view.
            let clusters = frame.scene.batches.iter().flat_map(|it| &it.mesh.clusters);
            let lit = clusters.map(|cluster| Program::Lit(cluster.span.shading));
            factory.created +=
                self.pipelines
                    .prepare(&gpu.device, method, lit.chain(Program::ALWAYS));
        }
        let targets = self.targets.take().filter(|it| it.suits(size, method));
        let targets = targets.unwrap_or_else(|| {
            Targets::new(
                &mut factory,
                &self.pipelines.layouts,
                self.format(),
                size,
                method,
            )
        });
        self.plan.make(frame, method);

        let mut stats = FrameStats {
            created: factory.created,
            ..Default::default()
        };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let screen = view_of(target);
        let mut run = |attachments, groups: &[Option<&wgpu::BindGroup>], draws: &[Draw]| {
            let mut pass = Pass::begin(&mut encoder, attachments, &mut stats);
            for (index, group) in (0..).zip(groups.iter().flatten()) {
                pass.commands.set_bind_group(index, *group, &[]);
            }
            self.encode(&mut pass, draws, method, tally);
        };
        let scene = Some(&self.resources.scene_group);
        if let Some(shadows) = &targets.shadows {
            let attachments = Attachments {
                depth: Some(&shadows.view),
                ..Default::default()
            };
            run(attachments, &[scene], &self.plan.shadows);
        }
        let picture = targets.small.as_ref().map_or(&screen, |small| &small.view);
        let attachments = Attachments {
            colour: targets.samples.as_ref().or(Some(picture)),
            resolve: targets.samples.as_ref().and(Some(picture)),
            depth: Some(&targets.depth),
        };
        let shadows = targets.shadows.as_ref().map(|shadows| &shadows.group);
        run(attachments, &[scene, shadows], &self.plan.scene);
        if let Some(small) = &targets.small {
            let attachments = Attachments {
                colour: Some(&screen),
                ..Default::default()
            };
            run(attachments, &[Some(&small.group)], &self.plan.stretch);
        }
        gpu.queue.submit([encoder.finish()]);
        self.targets = Some(targets);
        stats
    }

    fn encode(&self, pass: &mut Pass, draws: &[Draw], method: Method, tally: Option<Tally>) {
        let (mut program, mut source) = (None, None);
        for draw in draws {
            if program.replace(draw.program) != Some(draw.program) {
                pass.commands
                    .set_pipeline(self.pipelines.get(draw.program, method));
                if let Some(tally) = tally {
                    pass.commands.set_blend_constant(tally(draw.program));
                }
            }
            if source.replace(draw.source) != Some(draw.source) {
                self.resources.bind(&mut pass.commands, draw.source);
            }
            match draw.source {
                Source::Batch(..) | Source::Interface => pass.draw_indexed(draw),
                Source::Hoops | Source::Sprites | Source::Nothing => pass.draw_strips(draw),
            }
        }
    }
}
