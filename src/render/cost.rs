//! What an estimate of a frame's cost on another GPU needs: each pipeline's source, and the work
//! that a frame gives it.

use std::collections::HashSet;

use glam::UVec2;

use super::plan::{self, Draw};
use super::program::Program;
use super::{Frame, Offscreen, Quality, RenderError};
use crate::scene::Shading;

/// A pipeline's shaders.
pub struct Source {
    pub name: String,
    pub wgsl: String,
    pub vertex: &'static str,
    pub fragment: Option<String>,
    /// Whether it draws floors, scenery or sky, which between them cover the screen.
    pub fills_the_screen: bool,
}

fn name_of(program: Program, is_srgb: bool, has_shadows: bool) -> String {
    let is_unshadowed = program.vertex_shader().0.is_lit() && !has_shadows;
    let shadows = if is_unshadowed { "-unshadowed" } else { "" };
    let target = if is_srgb { "-srgb" } else { "" };
    format!("{}{shadows}{target}", program.name())
}

impl Source {
    /// Every pipeline that any quality or kind of target can need.
    pub fn all() -> impl Iterator<Item = Self> {
        let kinds = [(false, true), (false, false), (true, true), (true, false)];
        Program::all().flat_map(move |program| {
            let (module, vertex) = program.vertex_shader();
            let differs = move |&(_, has_shadows): &(bool, bool)| has_shadows || module.is_lit();
            kinds
                .into_iter()
                .filter(differs)
                .map(move |(is_srgb, has_shadows)| Self {
                    name: name_of(program, is_srgb, has_shadows),
                    wgsl: module.source(is_srgb, has_shadows),
                    vertex,
                    fragment: (!program.casts_shadows()).then(|| program.name()),
                    fills_the_screen: matches!(
                        program,
                        Program::Sky
                            | Program::Wear
                            | Program::Lit(Shading::Scenery | Shading::Ground(_))
                    ),
                })
        })
    }
}

/// What one frame gives one pipeline to do.
#[derive(Clone, Debug)]
pub struct Work {
    /// The name of its [`Source`].
    pub pipeline: String,
    pub vertices: usize,
    /// The fragments that pass the depth test, for each pixel of the picture.
    pub coverage: f32,
}

/// Each is shaded once, however many triangles share it.
fn vertices_of(draw: &Draw, frame: &Frame) -> usize {
    let triangles = draw.triangles.start as usize..draw.triangles.end as usize;
    let in_a_copy = match draw.source {
        plan::Source::Batch(slot, _) => {
            let corners = frame.scene.batches[slot].mesh.triangles[triangles].as_flattened();
            corners.iter().collect::<HashSet<_>>().len()
        }
        plan::Source::Interface => frame.interface.vertices.len(),
        plan::Source::Hoops | plan::Source::Sprites | plan::Source::Nothing => triangles.len() + 2,
    };
    in_a_copy * draw.copies as usize
}

impl Offscreen {
    /// Counts by drawing the frame again for every three pipelines, one in each channel.
    pub fn work(&mut self, frame: &Frame, size: UVec2) -> Result<Vec<Work>, RenderError> {
        self.set_overdraw(true);
        self.capture(frame, UVec2::ONE)?;
        let plan = self.plan();
        let mut counted: Vec<(Program, Work)> = Vec::new();
        for draw in plan.shadows.iter().chain(&plan.scene).chain(&plan.stretch) {
            let vertices = vertices_of(draw, frame);
            match counted.iter_mut().find(|(it, _)| *it == draw.program) {
                Some((_, work)) => work.vertices += vertices,
                None => {
                    let pipeline =
                        name_of(draw.program, false, frame.level.quality == Quality::Full);
                    counted.push((
                        draw.program,
                        Work {
                            pipeline,
                            vertices,
                            coverage: 0.0,
                        },
                    ));
                }
            }
        }
        for three in counted.chunks_mut(3) {
            let tally = |program| {
                let [r, g, b] = [0, 1, 2].map(|at| {
                    f64::from(three.get(at).is_some_and(|(it, _)| *it == program)) / 255.0
                });
                wgpu::Color { r, g, b, a: 1.0 }
            };
            let picture = self.capture_with(frame, size, &tally)?;
            for (channel, (_, work)) in three.iter_mut().enumerate() {
                let counts = picture.rgba[channel..].iter().step_by(4);
                let fragments: u32 = counts.map(|&count| u32::from(count)).sum();
                work.coverage = fragments as f32 / size.element_product() as f32;
            }
        }
        Ok(counted.into_iter().map(|(_, work)| work).collect())
    }
}
