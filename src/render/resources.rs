//! The buffers and textures that a frame reads, and the copying of a frame into them.

use std::ops::Range;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable, bytes_of, cast_slice};
use glam::UVec2;
use wgpu::{BindingResource, BufferUsages, TextureFormat, TextureUsages};

use super::factory::{Factory, view_of};
use super::pipelines::{Layouts, Output, SHADOW_FORMAT};
use super::{Frame, Quality};
use crate::scene::{self, DrawList, Instance, Layer, Mesh, Setting, Sprite};
use crate::ui::{self, Canvas};

/// Fills as many whole rows of a texture, from the top, as `texels` holds.
fn write_rows<T: Pod>(queue: &wgpu::Queue, texture: &wgpu::Texture, texels: &[T]) {
    let height = (texels.len() as u32 / texture.width()).min(texture.height());
    let bytes_per_row = Some(texture.width() * size_of::<T>() as u32);
    let layout = wgpu::TexelCopyBufferLayout {
        bytes_per_row,
        ..Default::default()
    };
    if height > 0 {
        queue.write_texture(
            texture.as_image_copy(),
            cast_slice(texels),
            layout,
            wgpu::Extent3d {
                height,
                ..texture.size()
            },
        );
    }
}

fn write<T: Pod>(queue: &wgpu::Queue, buffer: &wgpu::Buffer, items: &[T]) {
    if !items.is_empty() {
        queue.write_buffer(buffer, 0, cast_slice(items));
    }
}

/// Whether `items` differ from what was last sent, which they then become.
fn replaces<T: Pod>(sent: &mut Vec<u8>, items: &[T]) -> bool {
    let bytes: &[u8] = cast_slice(items);
    let differs = sent != bytes;
    if differs {
        bytes.clone_into(sent);
    }
    differs
}

/// Mirrors `Globals` in `shaders/common.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Globals {
    setting: Setting,
    target_is_srgb: f32,
    has_shadows: f32,
    padding: [f32; 2],
}

pub struct UploadedMesh {
    source: Arc<Mesh>,
    pub vertices: wgpu::Buffer,
    pub indices: wgpu::Buffer,
    pub triangles: u32,
    /// Where its copies on each layer lie among the instances.
    pub instances: [Range<u32>; Layer::ALL.len()],
}

impl UploadedMesh {
    fn new(factory: &mut Factory, source: &Arc<Mesh>) -> Self {
        let mut filled = |bytes: &[u8], usage| {
            let buffer = factory.buffer("mesh", bytes.len(), usage);
            write(&factory.gpu.queue, &buffer, bytes);
            buffer
        };
        Self {
            source: source.clone(),
            vertices: filled(cast_slice(&source.vertices), BufferUsages::VERTEX),
            indices: filled(cast_slice(&source.triangles), BufferUsages::INDEX),
            triangles: source.triangles.len() as u32,
            instances: Default::default(),
        }
    }
}

/// The parts of the buffer that is filled afresh for each frame.
#[derive(Clone, Copy)]
pub enum Stream {
    Instances,
    Hoops,
    Sprites,
    Interface,
}

const STREAM_BYTES: usize = DrawList::MAX_INSTANCES * size_of::<Instance>()
    + (DrawList::MAX_HOOPS + DrawList::MAX_SPRITES) * size_of::<Sprite>()
    + Canvas::MAX_VERTICES * size_of::<ui::Vertex>();

pub struct Resources {
    globals: wgpu::Buffer,
    pieces: wgpu::Texture,
    atlas: wgpu::Texture,
    atlas_is_filled: bool,
    /// What `pieces` and `interface_indices` hold, since most frames leave them as they were.
    sent_pieces: Vec<u8>,
    sent_indices: Vec<u8>,
    /// All of a frame's vertex data, gathered because each copy to the GPU costs a staging buffer.
    gathered: Vec<u8>,
    stream: wgpu::Buffer,
    /// The byte at which each [`Stream`] starts.
    starts: [u64; 4],
    pub meshes: Vec<UploadedMesh>,
    pub interface_indices: wgpu::Buffer,
    pub shadow_map: wgpu::TextureView,
    pub scene_group: wgpu::BindGroup,
    pub shadow_group: wgpu::BindGroup,
    pub atlas_group: wgpu::BindGroup,
}

impl Resources {
    pub fn new(factory: &mut Factory, layouts: &Layouts) -> Self {
        let globals = factory.buffer("globals", size_of::<Globals>(), BufferUsages::UNIFORM);
        let piece_rows = DrawList::MAX_PIECES / DrawList::PIECES_IN_A_ROW;
        let pieces = factory.image(
            "pieces",
            UVec2::new(DrawList::PIECES_IN_A_ROW as u32, piece_rows as u32),
            TextureFormat::Rgba8Unorm,
        );
        let swatch = factory.image(
            "swatch",
            UVec2::splat(scene::SWATCH_SIZE),
            TextureFormat::Rgba8Unorm,
        );
        write_rows(&factory.gpu.queue, &swatch, scene::swatch());
        let atlas = factory.image("atlas", ui::ATLAS_SIZE, TextureFormat::R8Unorm);
        let shadow_usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
        let shadow_map = view_of(&factory.texture(
            "shadows",
            UVec2::splat(scene::SHADOW_MAP_SIZE),
            SHADOW_FORMAT,
            1,
            shadow_usage,
        ));

        let scene_group = factory.group(
            &layouts.scene,
            &[
                globals.as_entire_binding(),
                BindingResource::TextureView(&view_of(&pieces)),
                BindingResource::TextureView(&view_of(&swatch)),
                BindingResource::Sampler(&factory.sampler(wgpu::AddressMode::Repeat, None)),
            ],
        );
        Self {
            scene_group,
            shadow_group: factory.sampled(&layouts.shadow, &shadow_map),
            atlas_group: factory.sampled(&layouts.image, &view_of(&atlas)),
            stream: factory.buffer("stream", STREAM_BYTES, BufferUsages::VERTEX),
            starts: [0; 4],
            interface_indices: factory.buffer(
                "interface",
                Canvas::MAX_INDICES * size_of::<u16>(),
                BufferUsages::INDEX,
            ),
            gathered: Vec::with_capacity(STREAM_BYTES),
            sent_pieces: Vec::new(),
            sent_indices: Vec::with_capacity(Canvas::MAX_INDICES * size_of::<u16>()),
            meshes: Vec::new(),
            atlas_is_filled: false,
            globals,
            pieces,
            atlas,
            shadow_map,
        }
    }

    pub fn upload(&mut self, factory: &mut Factory, frame: &Frame, output: Output) {
        let queue = &factory.gpu.queue;
        let globals = Globals {
            setting: frame.scene.setting,
            target_is_srgb: f32::from(output.format.has_srgb_suffix()),
            has_shadows: f32::from(frame.quality == Quality::Full),
            padding: [0.0; 2],
        };
        write(queue, &self.globals, bytes_of(&globals));
        if replaces(&mut self.sent_pieces, &frame.scene.pieces) {
            write_rows(queue, &self.pieces, &frame.scene.pieces);
        }
        if replaces(&mut self.sent_indices, &frame.interface.indices) {
            write(queue, &self.interface_indices, &frame.interface.indices);
        }
        if !self.atlas_is_filled && !frame.interface.atlas.is_empty() {
            write_rows(queue, &self.atlas, &frame.interface.atlas);
            self.atlas_is_filled = true;
        }
        self.gathered.clear();
        self.gather_batches(factory, frame.scene);
        for (stream, bytes) in [
            (Stream::Hoops, cast_slice(&frame.scene.hoops)),
            (Stream::Sprites, cast_slice(&frame.scene.sprites)),
            (Stream::Interface, cast_slice(&frame.interface.vertices)),
        ] {
            self.starts[stream as usize] = self.gathered.len() as u64;
            self.gathered.extend_from_slice(bytes);
        }
        write(queue, &self.stream, &self.gathered);
    }

    pub fn stream(&self, stream: Stream) -> wgpu::BufferSlice<'_> {
        self.stream.slice(self.starts[stream as usize]..)
    }

    fn gather_batches(&mut self, factory: &mut Factory, scene: &DrawList) {
        self.meshes.truncate(scene.batches.len());
        for (slot, batch) in scene.batches.iter().enumerate() {
            match self.meshes.get_mut(slot) {
                Some(mesh) if Arc::ptr_eq(&mesh.source, &batch.mesh) => {}
                Some(mesh) => *mesh = UploadedMesh::new(factory, &batch.mesh),
                None => self.meshes.push(UploadedMesh::new(factory, &batch.mesh)),
            }
            self.meshes[slot].instances = Layer::ALL.map(|layer| {
                let first = self.gathered.len() / size_of::<Instance>();
                let instances = batch.instances(layer);
                let count = instances.len().min(DrawList::MAX_INSTANCES - first);
                self.gathered
                    .extend_from_slice(cast_slice(&instances[..count]));
                first as u32..(first + count) as u32
            });
        }
    }
}
