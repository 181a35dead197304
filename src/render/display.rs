//! Draws to a window, and outlives the loss of its surface or of the whole device.

use std::sync::Arc;

use glam::UVec2;
use wgpu::CurrentSurfaceTexture;

use super::gpu::{Gpu, GpuChoice, Window};
use super::pipelines::Output;
use super::renderer::Renderer;
use super::{Frame, FrameStats, RenderError};

/// Rebuilds in a row, with no frame shown between them, before the GPU is given up on.
const MAX_REBUILDS: u32 = 3;

pub struct Display {
    choice: GpuChoice,
    /// None while the app is suspended.
    window: Option<Arc<dyn Window>>,
    /// None between the device's loss and its rebuilding.
    link: Option<Link>,
    rebuilds: u32,
}

/// A device and its surface. The surface comes first so that it is dropped first.
struct Link {
    surface: Option<wgpu::Surface<'static>>,
    /// The size that the surface is configured for.
    configured: Option<UVec2>,
    renderer: Renderer,
    gpu: Gpu,
}

impl Display {
    pub fn open(window: Arc<impl Window>, choice: GpuChoice) -> Result<Self, RenderError> {
        let window: Arc<dyn Window> = window;
        let link = choice.first_working(|backend| Link::open(backend, &window, choice))?;
        Ok(Self {
            choice,
            window: Some(window),
            link: Some(link),
            rebuilds: 0,
        })
    }

    /// Takes a window again after [`Self::detach`]. Its surface is made by the next draw.
    pub fn attach(&mut self, window: Arc<impl Window>) -> Result<(), RenderError> {
        self.detach();
        self.window = Some(window);
        self.rebuilds = 0;
        Ok(())
    }

    /// Lets go of the window at once, and keeps the device with all that is uploaded to it.
    pub fn detach(&mut self) {
        if let Some(link) = &mut self.link {
            link.surface = None;
        }
        self.window = None;
    }

    /// The GPU and backend in use.
    pub fn description(&self) -> String {
        self.link
            .as_ref()
            .map_or_else(|| "no GPU".to_owned(), |link| link.gpu.description())
    }

    /// Shows a frame, or returns `None` if it had to be skipped and should be drawn again.
    pub fn draw(&mut self, frame: &Frame, size: UVec2) -> Result<Option<FrameStats>, RenderError> {
        let Some(window) = self.window.as_ref().filter(|_| size.min_element() > 0) else {
            return Ok(None);
        };
        let choice = self.choice;
        let link = match self.link.take() {
            Some(link) => Ok(link),
            None => choice.first_working(|backend| Link::open(backend, window, choice)),
        };
        match link.and_then(|link| self.link.insert(link).draw(window, frame, size)) {
            Ok(stats) => {
                if stats.is_some() {
                    self.rebuilds = 0;
                }
                Ok(stats)
            }
            Err(error) if self.rebuilds < MAX_REBUILDS => {
                log::warn!("starting the GPU again, because {error}");
                self.link = None;
                self.rebuilds += 1;
                if self.rebuilds == MAX_REBUILDS {
                    self.choice = GpuChoice {
                        prefer_gles: true,
                        multisample: false,
                    };
                }
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }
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

impl Link {
    fn open(
        backend: wgpu::Backends,
        window: &Arc<dyn Window>,
        choice: GpuChoice,
    ) -> Result<Self, RenderError> {
        let instance = Gpu::instance(backend, Some(window.clone()));
        let surface = create_surface(&instance, window)?;
        let gpu = Gpu::open(instance, Some(&surface))?;
        let format = choose_format(&surface.get_capabilities(&gpu.adapter).formats)
            .ok_or_else(|| RenderError::Surface("it offers no pixel format".to_owned()))?;
        let renderer = Renderer::new(&gpu, Output::new(&gpu, format, choice.multisample));
        gpu.health()?;
        Ok(Self {
            surface: Some(surface),
            configured: None,
            renderer,
            gpu,
        })
    }

    fn draw(
        &mut self,
        window: &Arc<dyn Window>,
        frame: &Frame,
        size: UVec2,
    ) -> Result<Option<FrameStats>, RenderError> {
        self.gpu.health()?;
        self.gpu.check_size(size)?;
        let surface = match &mut self.surface {
            Some(surface) => surface,
            missing => {
                self.configured = None;
                missing.insert(create_surface(&self.gpu.instance, window)?)
            }
        };
        if self.configured != Some(size) {
            surface.configure(
                &self.gpu.device,
                &configuration(self.renderer.output().format, size),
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
        let stats = self.renderer.draw(&self.gpu, frame, &texture.texture);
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
