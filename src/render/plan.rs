//! A frame's draws, in order, as plain data.

use std::ops::Range;

use super::Frame;
use super::method::Method;
use super::program::Program;
use crate::scene::{DrawList, HOOP_SIDES, Layer};

/// A strip round a pyramid's four sides, in which every other triangle has no area.
const SKY_TRIANGLES: u32 = 7;

/// What a draw takes its vertices from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The mesh of the batch with this index, and its copies on this layer.
    Batch(usize, Layer),
    Hoops,
    Sprites,
    Interface,
    /// The shader works them out.
    Nothing,
}

#[derive(Clone, Debug)]
pub struct Draw {
    pub program: Program,
    pub source: Source,
    pub triangles: Range<u32>,
    pub copies: u32,
}

#[derive(Default)]
pub struct Plan {
    pub shadows: Vec<Draw>,
    pub scene: Vec<Draw>,
    /// The second pass of an upscaled frame.
    pub stretch: Vec<Draw>,
}

fn add(
    draws: &mut Vec<Draw>,
    program: Program,
    source: Source,
    triangles: Range<u32>,
    copies: usize,
) {
    match draws.last_mut() {
        _ if copies == 0 || triangles.is_empty() => {}
        // Spans that are shaded differently are all alike as a shadow or a reflection.
        Some(last)
            if (last.program, last.source, last.triangles.end)
                == (program, source, triangles.start) =>
        {
            last.triangles.end = triangles.end;
        }
        _ => draws.push(Draw {
            program,
            source,
            triangles,
            copies: copies as u32,
        }),
    }
}

fn add_layer(draws: &mut Vec<Draw>, scene: &DrawList, layer: Layer) {
    for (slot, batch) in scene.batches.iter().enumerate() {
        let copies = batch.instances(layer).len();
        for span in &batch.spans {
            let program = Program::of(layer, span.shading);
            add(
                draws,
                program,
                Source::Batch(slot, layer),
                span.triangles.clone(),
                copies,
            );
        }
    }
}

impl Plan {
    pub fn make(&mut self, frame: &Frame, method: Method) {
        let Self {
            shadows,
            scene,
            stretch,
        } = self;
        let list = frame.scene;
        for draws in [&mut *shadows, scene, stretch] {
            draws.clear();
        }
        if method.shadows {
            add_layer(shadows, list, Layer::Shadow);
        }
        add_layer(scene, list, Layer::Solid);
        add(scene, Program::Sky, Source::Nothing, 0..SKY_TRIANGLES, 1);
        add_layer(scene, list, Layer::Wear);
        if method.shadows {
            add_layer(scene, list, Layer::Reflection);
        }
        add(
            scene,
            Program::Marks,
            Source::Hoops,
            0..2 * HOOP_SIDES,
            list.hoops.len(),
        );
        add(
            scene,
            Program::Sprites,
            Source::Sprites,
            0..2,
            list.sprites.len(),
        );
        add_layer(scene, list, Layer::Ghost);

        let last = if method.upscaled {
            add(stretch, Program::Upscale, Source::Nothing, 0..1, 1);
            stretch
        } else {
            scene
        };
        let triangles = frame.interface.indices.len() as u32 / 3;
        add(last, Program::Interface, Source::Interface, 0..triangles, 1);
    }
}
