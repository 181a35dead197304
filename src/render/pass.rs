//! A render pass that counts what it is asked to do.

use wgpu::{LoadOp, Operations, StoreOp, TextureUsages, TextureView};

use super::FrameStats;
use super::plan::Draw;

#[derive(Default)]
pub struct Attachments<'a> {
    pub colour: Option<&'a TextureView>,
    pub resolve: Option<&'a TextureView>,
    pub depth: Option<&'a TextureView>,
}

pub struct Pass<'a> {
    pub commands: wgpu::RenderPass<'a>,
    stats: &'a mut FrameStats,
}

/// Every attachment starts cleared, and only those that outlive the pass are stored.
fn operations<V>(view: &TextureView, clear: V) -> Operations<V> {
    let transient = view
        .texture()
        .usage()
        .contains(TextureUsages::TRANSIENT_ATTACHMENT);
    Operations {
        load: LoadOp::Clear(clear),
        store: if transient {
            StoreOp::Discard
        } else {
            StoreOp::Store
        },
    }
}

impl FrameStats {
    fn count_attachment<V>(&mut self, view: &TextureView, operations: &Operations<V>) {
        self.loads += u32::from(matches!(operations.load, LoadOp::Load));
        if operations.store == StoreOp::Store {
            self.count_store(view);
        }
    }

    fn count_store(&mut self, view: &TextureView) {
        let texture = view.texture();
        // A packed depth format has no stated size, and takes four bytes.
        let texel = texture.format().block_copy_size(None).unwrap_or(4) * texture.sample_count();
        self.stored_bytes += u64::from(texture.width() * texel) * u64::from(texture.height());
    }
}

impl<'a> Pass<'a> {
    pub fn begin(
        encoder: &'a mut wgpu::CommandEncoder,
        attachments: Attachments,
        stats: &'a mut FrameStats,
    ) -> Self {
        let colour = attachments.colour.map(|view| {
            let ops = operations(view, wgpu::Color::BLACK);
            stats.count_attachment(view, &ops);
            wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target: attachments.resolve,
                ops,
            }
        });
        let depth = attachments.depth.map(|view| {
            let ops = operations(view, 1.0);
            stats.count_attachment(view, &ops);
            wgpu::RenderPassDepthStencilAttachment {
                view,
                depth_ops: Some(ops),
                stencil_ops: None,
            }
        });
        if let Some(view) = attachments.resolve {
            stats.count_store(view);
        }
        stats.passes += 1;
        let colours = [colour];
        let commands = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: if attachments.colour.is_some() {
                &colours
            } else {
                &[]
            },
            depth_stencil_attachment: depth,
            ..Default::default()
        });
        Self { commands, stats }
    }

    /// Draws copies of a strip whose corners the vertex shader works out for itself.
    pub fn draw_strips(&mut self, draw: &Draw) {
        self.count(draw);
        self.commands
            .draw(0..draw.triangles.end + 2, 0..draw.copies);
    }

    /// Always from the first instance and with no base vertex, since old GPUs take no other.
    pub fn draw_indexed(&mut self, draw: &Draw) {
        self.count(draw);
        let indices = draw.triangles.start * 3..draw.triangles.end * 3;
        self.commands.draw_indexed(indices, 0, 0..draw.copies);
    }

    fn count(&mut self, draw: &Draw) {
        self.stats.draws += 1;
        self.stats.triangles += draw.triangles.len() as u32 * draw.copies;
    }
}
