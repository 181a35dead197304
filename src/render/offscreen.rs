//! Draws a frame with no window and reads its pixels back.

use glam::UVec2;

use super::factory::Factory;
use super::gpu::{Gpu, GpuChoice};
use super::pipelines::Output;
use super::plan::Plan;

use super::method::Abilities;
use super::renderer::{Renderer, Tally};
use super::{Frame, FrameStats, RenderError};

/// What the overdraw view adds to the red channel for each fragment, out of 255.
const RED_FOR_A_FRAGMENT: f32 = 8.0;
/// Green and blue show the count as heat.
const HEAT: wgpu::Color = wgpu::Color {
    r: RED_FOR_A_FRAGMENT as f64 / 255.0,
    g: 0.16,
    b: 0.34,
    a: 1.0,
};

pub struct Picture {
    pub size: UVec2,
    /// sRGB rows from the top, four bytes a pixel, opaque.
    pub rgba: Vec<u8>,
    pub stats: FrameStats,
}

impl Picture {
    /// Fragments shaded for each pixel, if this is a picture of the overdraw view.
    pub fn mean_overdraw(&self) -> f32 {
        let red: u64 = self.rgba.iter().step_by(4).map(|&red| u64::from(red)).sum();
        red as f32 / RED_FOR_A_FRAGMENT / self.size.element_product() as f32
    }
}

pub struct Offscreen {
    renderer: Renderer,
    /// Takes the renderer's place while the overdraw view is on.
    counter: Option<Renderer>,
    /// The latest frame's texture, which the next uses if it can, as a window's would be.
    target: Option<wgpu::Texture>,
    gpu: Gpu,
}

impl Offscreen {
    /// Uses the first backend that works, or the one that `WGPU_BACKEND` names.
    pub async fn open() -> Result<Self, RenderError> {
        let start = async |backend| Self::on(backend, wgpu::TextureFormat::Rgba8Unorm, true).await;
        GpuChoice::default().first_working(start).await
    }

    pub(super) async fn on(
        backend: wgpu::Backends,
        format: wgpu::TextureFormat,
        multisample: bool,
    ) -> Result<Self, RenderError> {
        let gpu = Gpu::open(Gpu::instance(backend, None), None).await?;
        let abilities = Abilities::of(&gpu, format, multisample);
        let renderer = Renderer::new(
            &gpu,
            Output {
                format,
                counts: false,
            },
            abilities,
        );
        gpu.health()?;
        Ok(Self {
            renderer,
            counter: None,
            target: None,
            gpu,
        })
    }

    #[cfg(test)]
    pub(super) fn description(&self) -> String {
        self.gpu.description()
    }

    /// Switches to a debug view that shows how many fragments each pixel costs.
    pub fn set_overdraw(&mut self, on: bool) {
        if on != self.counter.is_some() {
            let format = wgpu::TextureFormat::Rgba8Unorm;
            let abilities = Abilities::of(&self.gpu, format, false);
            self.counter = on.then(|| {
                Renderer::new(
                    &self.gpu,
                    Output {
                        format,
                        counts: true,
                    },
                    abilities,
                )
            });
        }
    }

    pub fn capture(&mut self, frame: &Frame, size: UVec2) -> Result<Picture, RenderError> {
        self.capture_with(frame, size, &|_| HEAT)
    }

    /// In the overdraw view, each fragment adds the colour that `tally` gives for its program.
    pub(super) fn capture_with(
        &mut self,
        frame: &Frame,
        size: UVec2,
        tally: Tally,
    ) -> Result<Picture, RenderError> {
        self.gpu.check_size(size)?;
        let (target, stats) = self.submit(frame, size, tally);
        let rgba = self.read(&target, size);
        self.gpu.health()?;
        Ok(Picture {
            size,
            rgba: rgba?,
            stats,
        })
    }

    /// Submits a frame, and does not wait for it.
    #[cfg(feature = "bench")]
    pub fn draw(&mut self, frame: &Frame, size: UVec2) {
        self.submit(frame, size, &|_| HEAT);
    }

    /// Compiles every pipeline of a level, as a window does before its first frame.
    #[cfg(feature = "bench")]
    pub fn prepare(&mut self, level: super::Level) {
        self.renderer.prepare(&self.gpu, level);
    }

    /// The label and the bytes of each buffer and texture, where the backend keeps a list.
    #[cfg(feature = "bench")]
    pub fn allocations(&self) -> Option<Vec<(String, u64)>> {
        let report = self.gpu.device.generate_allocator_report()?;
        Some(
            report
                .allocations
                .into_iter()
                .map(|it| (it.name, it.size))
                .collect(),
        )
    }

    /// That of the latest frame.
    pub(super) fn plan(&self) -> &Plan {
        self.counter.as_ref().unwrap_or(&self.renderer).plan()
    }

    fn submit(&mut self, frame: &Frame, size: UVec2, tally: Tally) -> (wgpu::Texture, FrameStats) {
        let tally = self.counter.is_some().then_some(tally);
        let renderer = self.counter.as_mut().unwrap_or(&mut self.renderer);
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        let format = renderer.format();
        self.target
            .take_if(|old| (UVec2::new(old.width(), old.height()), old.format()) != (size, format));
        let target = self.target.get_or_insert_with(|| {
            Factory::new(&self.gpu).texture("picture", size, format, 1, usage)
        });
        (
            target.clone(),
            renderer.draw(&self.gpu, frame, target, tally),
        )
    }

    /// Waits until all that has been submitted is drawn.
    pub fn wait(&self) -> Result<(), RenderError> {
        let waited = self.gpu.device.poll(wgpu::PollType::wait_indefinitely());
        waited
            .map(drop)
            .map_err(|error| RenderError::Device(error.to_string()))
    }

    fn read(&self, texture: &wgpu::Texture, size: UVec2) -> Result<Vec<u8>, RenderError> {
        let failed = |error: &dyn std::fmt::Display| RenderError::Device(error.to_string());
        let row = size.x * 4;
        let padded_row = row.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let bytes = padded_row as usize * size.y as usize;
        let buffer =
            Factory::new(&self.gpu).buffer("read-back", bytes, wgpu::BufferUsages::MAP_READ);
        self.gpu.health()?;

        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(padded_row),
            ..Default::default()
        };
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let destination = wgpu::TexelCopyBufferInfo {
            buffer: &buffer,
            layout,
        };
        encoder.copy_texture_to_buffer(texture.as_image_copy(), destination, texture.size());
        self.gpu.queue.submit([encoder.finish()]);
        // A failure to map shows up when the range is asked for.
        buffer.map_async(wgpu::MapMode::Read, .., |_| ());
        self.wait()?;
        let mapped = buffer
            .get_mapped_range(..)
            .map_err(|error| failed(&error))?;
        let rows: Vec<_> = mapped
            .chunks(padded_row as usize)
            .map(|padded| &padded[..row as usize])
            .collect();
        Ok(rows.concat())
    }
}
