//! Draws to a window, and outlives the loss of its surface.

use std::sync::Arc;

use glam::UVec2;
use wgpu::CurrentSurfaceTexture;
use wgpu::rwh::RawWindowHandle;

use super::gpu::{Gpu, GpuChoice, Window};
use super::method::Abilities;
use super::pipelines::Output;
use super::quality::Level;
use super::renderer::Renderer;
use super::{Frame, FrameStats, RenderError};
use crate::ui::Viewport;

/// The colour of the phones' launch screens, in sRGB.
const LAUNCH_COLOUR: u32 = 0x2B1B54;

/// The slow part of opening a display, which needs neither the window nor its thread.
type Compilation = Box<dyn FnOnce() -> Renderer + Send>;

/// A device and its surface. The fields are in the order in which they must be dropped.
pub struct Display {
    /// What the next frame will be drawn to.
    acquired: Option<wgpu::SurfaceTexture>,
    surface: Option<wgpu::Surface<'static>>,
    /// The size that the surface is configured for.
    configured: Option<UVec2>,
    /// Whether the system stretches a small surface over the window, which costs the GPU nothing.
    is_stretched: bool,
    /// The share of the window's width and height that it has.
    surface_percent: u8,
    window: Arc<dyn Window>,
    renderer: Renderer,
    gpu: Gpu,
}

fn create_surface(
    instance: &wgpu::Instance,
    window: &Arc<dyn Window>,
) -> Result<wgpu::Surface<'static>, RenderError> {
    instance
        .create_surface(window.clone())
        .map_err(|error| RenderError::Surface(error.to_string()))
}

/// Prefers a target that stores what it is given, since the art is made to blend that way.
fn choose_format(offered: &[wgpu::TextureFormat]) -> Option<wgpu::TextureFormat> {
    use wgpu::TextureFormat::{Bgra8Unorm, Bgra8UnormSrgb, Rgba8Unorm, Rgba8UnormSrgb};
    let wanted = [Rgba8Unorm, Bgra8Unorm, Rgba8UnormSrgb, Bgra8UnormSrgb];
    wanted
        .into_iter()
        .find(|format| offered.contains(format))
        .or(offered.first().copied())
}

/// Core Animation does, as do a browser and Android's compositor for a Vulkan swapchain. On OpenGL ES
/// wgpu copies the surface into a corner of the window, and a desktop's Vulkan wants the window's size.
fn stretches(backend: wgpu::Backends, window: &Arc<dyn Window>) -> bool {
    let handle = window.window_handle().map(|handle| handle.as_raw());
    match handle {
        Ok(RawWindowHandle::Web(_)) => true,
        Ok(RawWindowHandle::AndroidNdk(_)) => backend == wgpu::Backends::VULKAN,
        _ => backend == wgpu::Backends::METAL,
    }
}

/// The surface's share of the window, as a level. The interface is drawn on it too, so it keeps a
/// pixel for each layout unit, below which words blur.
fn surface_level(level: Level, viewport: &Viewport, is_stretched: bool) -> Level {
    let legible = match (100.0 / viewport.unit()) as u8 {
        // So small a saving is not worth the blur of stretching.
        90.. => 100,
        percent => percent,
    };
    let percent = if is_stretched {
        level.percent.max(legible)
    } else {
        100
    };
    Level { percent, ..level }
}

/// What is left of a level for the scene, on a surface that is already this share of the window.
fn on_surface(level: Level, surface_percent: u8) -> Level {
    let percent =
        (u32::from(level.percent) * 100 / u32::from(surface_percent.max(1))).min(100) as u8;
    Level { percent, ..level }
}

impl Display {
    /// The window shows the launch colour while `elsewhere` has the pipelines compiled, for the
    /// level that `level_on` gives for the GPU's name.
    pub async fn open(
        window: Arc<dyn Window>,
        viewport: Viewport,
        choice: GpuChoice,
        level_on: impl Fn(&str) -> Level,
        elsewhere: impl AsyncFn(Compilation) -> Renderer,
    ) -> Result<Self, RenderError> {
        let start = async |backend| {
            Self::on(backend, &window, viewport, choice, &level_on, &elsewhere).await
        };
        choice.first_working(start).await
    }

    async fn on(
        backend: wgpu::Backends,
        window: &Arc<dyn Window>,
        viewport: Viewport,
        choice: GpuChoice,
        level_on: impl Fn(&str) -> Level,
        elsewhere: impl AsyncFn(Compilation) -> Renderer,
    ) -> Result<Self, RenderError> {
        let instance = Gpu::instance(backend, Some(window.clone()));
        let surface = create_surface(&instance, window)?;
        let gpu = Gpu::open(instance, Some(&surface)).await?;
        let format = choose_format(&surface.get_capabilities(&gpu.adapter).formats)
            .ok_or_else(|| RenderError::Surface("it offers no pixel format".to_owned()))?;
        if gpu.check_size(viewport.size).is_ok() {
            show_launch_colour(&gpu, &surface, format, viewport.size)?;
        }
        let is_stretched = stretches(backend, window);
        let level = level_on(&gpu.name());
        let surface_percent = surface_level(level, &viewport, is_stretched).percent;
        let level = on_surface(level, surface_percent);
        let (theirs, abilities) = (gpu.clone(), Abilities::of(&gpu, format, choice.multisample));
        let compile = move || {
            let mut renderer = Renderer::new(
                &theirs,
                Output {
                    format,
                    counts: false,
                },
                abilities,
            );
            renderer.prepare(&theirs, level);
            renderer
        };
        let renderer = elsewhere(Box::new(compile)).await;
        gpu.health()?;
        Ok(Self {
            acquired: None,
            surface: Some(surface),
            configured: None,
            is_stretched,
            surface_percent,
            window: window.clone(),
            renderer,
            gpu,
        })
    }

    pub fn gpu_name(&self) -> String {
        self.gpu.name()
    }

    /// The GPU and backend in use.
    pub fn description(&self) -> String {
        self.gpu.description()
    }

    /// Lets go of the surface at once, and keeps the device with all that is uploaded to it. The
    /// next frame makes another.
    pub fn release_surface(&mut self) {
        self.acquired = None;
        self.surface = None;
    }

    /// Blocks until the surface has a texture for the next frame, or says that it has none for now.
    /// After an error the display is of no more use, and the host must open another.
    pub fn acquire(&mut self, viewport: &Viewport, level: Level) -> Result<bool, RenderError> {
        self.gpu.health()?;
        let level = surface_level(level, viewport, self.is_stretched);
        let size = level.scaled(viewport.size);
        self.surface_percent = level.percent;
        if self.acquired.is_some() && self.configured == Some(size) {
            return Ok(true);
        }
        self.acquired = None;
        self.gpu.check_size(size)?;
        let surface = match &mut self.surface {
            Some(surface) => surface,
            missing => {
                self.configured = None;
                missing.insert(create_surface(&self.gpu.instance, &self.window)?)
            }
        };
        if self.configured != Some(size) {
            surface.configure(
                &self.gpu.device,
                &configuration(self.renderer.format(), size),
            );
            self.gpu.health()?;
            self.configured = Some(size);
        }

        let texture = match surface.get_current_texture() {
            // Android calls every frame of a rotated screen suboptimal, since nothing here is
            // pre-rotated. A real change of size arrives through `size`.
            CurrentSurfaceTexture::Success(texture)
            | CurrentSurfaceTexture::Suboptimal(texture) => texture,
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => return Ok(false),
            CurrentSurfaceTexture::Outdated => {
                self.configured = None;
                return Ok(false);
            }
            CurrentSurfaceTexture::Lost => {
                self.surface = None;
                return Ok(false);
            }
            CurrentSurfaceTexture::Validation => {
                self.gpu.health()?;
                return Err(RenderError::Surface(
                    "it refused to give a frame".to_owned(),
                ));
            }
        };
        self.acquired = Some(texture);
        Ok(true)
    }

    /// Shows a frame, or returns `None` if no texture has been acquired for it.
    pub fn draw(&mut self, frame: &Frame) -> Result<Option<FrameStats>, RenderError> {
        let Some(texture) = self.acquired.take() else {
            return Ok(None);
        };
        let frame = Frame {
            level: on_surface(frame.level, self.surface_percent),
            ..*frame
        };
        let stats = self
            .renderer
            .draw(&self.gpu, &frame, &texture.texture, None);
        self.gpu.queue.present(texture);
        self.gpu.health()?;
        Ok(Some(stats))
    }
}

/// Without this, a phone's screen is black from the end of its launch screen to the first frame.
fn show_launch_colour(
    gpu: &Gpu,
    surface: &wgpu::Surface,
    format: wgpu::TextureFormat,
    size: UVec2,
) -> Result<(), RenderError> {
    surface.configure(&gpu.device, &configuration(format, size));
    gpu.health()?;
    let (CurrentSurfaceTexture::Success(texture) | CurrentSurfaceTexture::Suboptimal(texture)) =
        surface.get_current_texture()
    else {
        return Ok(());
    };
    let gamma = if format.has_srgb_suffix() { 2.2 } else { 1.0 };
    let [_, r, g, b] = (LAUNCH_COLOUR.to_be_bytes()).map(|it| (f64::from(it) / 255.0).powf(gamma));
    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view: &texture.texture.create_view(&Default::default()),
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations {
                load: wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 }),
                store: wgpu::StoreOp::Store,
            },
        })],
        ..Default::default()
    });
    gpu.queue.submit([encoder.finish()]);
    gpu.queue.present(texture);
    Ok(())
}

fn configuration(format: wgpu::TextureFormat, size: UVec2) -> wgpu::SurfaceConfiguration {
    wgpu::SurfaceConfiguration {
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
        format,
        color_space: wgpu::SurfaceColorSpace::Auto,
        width: size.x,
        height: size.y,
        present_mode: wgpu::PresentMode::Fifo,
        desired_maximum_frame_latency: 2,
        alpha_mode: wgpu::CompositeAlphaMode::Auto,
        view_formats: Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stretched_surface_shrinks_only_while_words_stay_sharp_and_the_scene_does_the_rest() {
        let shares = |scale: f32, is_stretched| {
            let size = (glam::vec2(360.0, 800.0) * scale).as_uvec2();
            let viewport = Viewport {
                size,
                scale,
                insets: Default::default(),
            };
            let surface = surface_level(Level::PLAIN, &viewport, is_stretched).percent;
            [surface, on_surface(Level::PLAIN, surface).percent]
        };
        assert_eq!(
            [3.0, 1.5, 1.0].map(|scale| shares(scale, true)),
            [[50, 100], [66, 75], [100, 50]]
        );
        assert_eq!(shares(3.0, false), [100, 50]);
    }
}
