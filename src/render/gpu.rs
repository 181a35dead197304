//! Finds a GPU, trying one backend at a time, and watches it for faults.

use std::fmt::Debug;
use std::sync::{Arc, OnceLock};

use wgpu::Backends;
use wgpu::rwh::{HasDisplayHandle, HasWindowHandle};

use super::RenderError;

/// Anything that can be drawn to.
pub trait Window: HasWindowHandle + HasDisplayHandle + Debug + Send + Sync + 'static {}
impl<T: HasWindowHandle + HasDisplayHandle + Debug + Send + Sync + 'static> Window for T {}

/// What to ask of the GPU. GLES without multisampling is the safest start after a driver crash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GpuChoice {
    pub prefer_gles: bool,
    pub multisample: bool,
}

impl Default for GpuChoice {
    fn default() -> Self {
        Self {
            prefer_gles: false,
            multisample: true,
        }
    }
}

impl GpuChoice {
    /// The backends to try, in order, of those in this build that `allowed` permits.
    fn backends(self, allowed: Backends) -> Vec<Backends> {
        let mut order = vec![Backends::METAL, Backends::VULKAN, Backends::GL];
        if self.prefer_gles {
            order.rotate_right(1);
        }
        order.retain(|&backend| allowed.contains(backend));
        order
    }

    /// Returns the first success of `start`. Each failed backend is dropped before the next is
    /// tried, because two of them cannot claim the same window.
    pub(super) async fn first_working<T>(
        self,
        mut start: impl AsyncFnMut(Backends) -> Result<T, RenderError>,
    ) -> Result<T, RenderError> {
        let allowed = wgpu::Instance::enabled_backend_features() & Backends::all().with_env();
        let mut causes = Vec::new();
        for backend in self.backends(allowed) {
            match start(backend).await {
                Ok(started) => return Ok(started),
                Err(RenderError::NoGpu(cause)) => causes.push(cause),
                Err(error) => causes.push(error.to_string()),
            }
            log::warn!("{backend:?} did not start: {}", causes[causes.len() - 1]);
        }
        if causes.is_empty() {
            causes.push("WGPU_BACKEND names no backend that this build has".to_owned());
        }
        Err(RenderError::NoGpu(causes.join("; ")))
    }
}

#[derive(Clone)]
pub struct Gpu {
    pub instance: wgpu::Instance,
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    fault: Arc<OnceLock<String>>,
}

impl Gpu {
    pub fn instance(backend: Backends, window: Option<Arc<dyn Window>>) -> wgpu::Instance {
        let mut descriptor = match window {
            Some(window) => wgpu::InstanceDescriptor::new_with_display_handle(Box::new(window)),
            None => wgpu::InstanceDescriptor::new_without_display_handle(),
        };
        descriptor.backends = backend;
        descriptor.flags = wgpu::InstanceFlags::empty().with_env();
        wgpu::Instance::new(descriptor)
    }

    pub async fn open(
        instance: wgpu::Instance,
        surface: Option<&wgpu::Surface<'_>>,
    ) -> Result<Self, RenderError> {
        let wanted = wgpu::RequestAdapterOptions {
            compatible_surface: surface,
            ..Default::default()
        };
        let adapter = instance
            .request_adapter(&wanted)
            .await
            .map_err(|error| RenderError::NoGpu(error.to_string()))?;
        let descriptor = wgpu::DeviceDescriptor {
            // The stock limits cap textures at 2048, which is less than a phone's screen.
            required_limits: wgpu::Limits::downlevel_webgl2_defaults()
                .using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = adapter
            .request_device(&descriptor)
            .await
            .map_err(|error| RenderError::NoGpu(error.to_string()))?;

        // Left to itself, wgpu panics on an error. The first one is kept as the cause.
        let fault = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (fault.clone(), fault.clone());
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            on_error.get_or_init(|| error.to_string());
        }));
        device.set_device_lost_callback(move |reason, message| {
            on_loss.get_or_init(|| format!("the device was lost ({reason:?}) {message}"));
        });
        Ok(Self {
            instance,
            adapter,
            device,
            queue,
            fault,
        })
    }

    /// Fails from the device's first error or its loss onwards.
    pub fn health(&self) -> Result<(), RenderError> {
        self.fault
            .get()
            .map_or(Ok(()), |cause| Err(RenderError::Device(cause.clone())))
    }

    pub fn check_size(&self, size: glam::UVec2) -> Result<(), RenderError> {
        let limit = self.device.limits().max_texture_dimension_2d;
        if size.min_element() == 0 || size.max_element() > limit {
            return Err(RenderError::Size {
                width: size.x,
                height: size.y,
                limit,
            });
        }
        Ok(())
    }

    pub fn name(&self) -> String {
        self.adapter.get_info().name
    }

    pub fn description(&self) -> String {
        let info = self.adapter.get_info();
        format!("{} on {:?} ({})", info.name, info.backend, info.driver_info)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn android_tries_vulkan_then_gles_unless_gles_is_preferred() {
        let android = Backends::VULKAN | Backends::GL;
        let gles = GpuChoice {
            prefer_gles: true,
            multisample: false,
        };
        assert_eq!(
            GpuChoice::default().backends(android),
            [Backends::VULKAN, Backends::GL]
        );
        assert_eq!(gles.backends(android), [Backends::GL, Backends::VULKAN]);
        assert_eq!(gles.backends(Backends::METAL), [Backends::METAL]);
    }

    #[test]
    fn a_lost_device_is_noticed_and_another_can_be_opened() {
        let open = || {
            let start = async |backend| Gpu::open(Gpu::instance(backend, None), None).await;
            pollster::block_on(GpuChoice::default().first_working(start)).unwrap()
        };
        let gpu = open();
        gpu.health().unwrap();
        gpu.device.destroy();
        gpu.device.poll(wgpu::PollType::wait_indefinitely()).ok();
        assert!(gpu.health().unwrap_err().to_string().contains("lost"));
        drop(gpu);
        open().health().unwrap();
    }

    #[test]
    fn when_every_backend_fails_the_error_gives_the_cause() {
        let fail = async |_| Err::<(), _>(RenderError::NoGpu("no driver".to_owned()));
        let message = pollster::block_on(GpuChoice::default().first_working(fail))
            .unwrap_err()
            .to_string();
        assert!(
            message.contains("no usable GPU") && message.contains("no driver"),
            "{message}"
        );
    }
}
