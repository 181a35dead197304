//! Draws to a window, and outlives the loss of its surface.

use std::sync::Arc;

use glam::UVec2;
use wgpu::CurrentSurfaceTexture;

use super::gpu::{Gpu, GpuChoice, Window};
use super::pipelines::Output;
use super::quality::Abilities;
use super::renderer::Renderer;
use super::{Frame, FrameStats, RenderError};

/// A device and its surface. The surface comes first so that it is dropped first.
pub struct Display {
    surface: Option<wgpu::Surface<'static>>,
    /// The size that the surface is configured for.
    configured: Option<UVec2>,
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

impl Display {
    pub async fn open(window: Arc<impl Window>, choice: GpuChoice) -> Result<Self, RenderError> {
        let window: Arc<dyn Window> = window;
        let start = async |backend| Self::on(backend, &window, choice).await;
        choice.first_working(start).await
    }

    async fn on(
        backend: wgpu::Backends,
        window: &Arc<dyn Window>,
        choice: GpuChoice,
    ) -> Result<Self, RenderError> {
        let instance = Gpu::instance(backend, Some(window.clone()));
        let surface = create_surface(&instance, window)?;
        let gpu = Gpu::open(instance, Some(&surface)).await?;
        let format = choose_format(&surface.get_capabilities(&gpu.adapter).formats)
            .ok_or_else(|| RenderError::Surface("it offers no pixel format".to_owned()))?;
        let abilities = Abilities::of(&gpu, format, choice.multisample);
let renderer = Renderer::new(&gpu, Output { format, counts: false }, abilities);
        gpu.health()?;
        Ok(Self {
            surface: Some(surface),
            configured: None,
            window: window.clone(),
            renderer,
            gpu,
        })
    }

    /// The GPU and backend in use.
    pub fn description(&self) -> String {
        self.gpu.description()
    }

    /// Lets go of the surface at once, and keeps the device with all that is uploaded to it. The
    /// next draw makes another.
    pub fn release_surface(&mut self) {
        self.surface = None;
    }

    /// Shows a frame, or returns `None` if it had to be skipped and should be drawn again. After
    /// an error the display is of no more use, and the host must open another.
    pub fn draw(&mut self, frame: &Frame, size: UVec2) -> Result<Option<FrameStats>, RenderError> {
        self.gpu.health()?;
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
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => return Ok(None),
            CurrentSurfaceTexture::Outdated => {
                self.configured = None;
                return Ok(None);
            }
            CurrentSurfaceTexture::Lost => {
                self.surface = None;
                return Ok(None);
            }
            CurrentSurfaceTexture::Validation => {
                self.gpu.health()?;
                return Err(RenderError::Surface(
                    "it refused to give a frame".to_owned(),
                ));
            }
        };
        let stats = self.renderer.draw(&self.gpu, frame, &texture.texture, None);
        self.gpu.queue.present(texture);
        self.gpu.health()?;
        Ok(Some(stats))
    }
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
