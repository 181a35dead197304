//! What a level of quality comes to on one GPU and its driver.

use super::gpu::Gpu;
use super::quality::{Level, Quality};

pub const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth24Plus;
pub const SHADOW_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth16Unorm;
pub const SAMPLES: u32 = 4;
/// Imagination's drivers are reported to crash or draw garbage with multisampling.
const POWER_VR: u32 = 0x1010;

/// What a GPU and its driver can be trusted with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abilities {
    pub compares_depths: bool,
    /// Whether it may multisample at all, and whether it may into a texture that is then read.
    pub multisamples: bool,
    pub multisamples_textures: bool,
}

/// How a frame is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Method {
    /// With a shadow map and reflections.
    pub shadows: bool,
    pub multisampled: bool,
    /// Small, and then stretched under a full-size interface by a second pass.
    pub upscaled: bool,
}

impl Abilities {
    /// A frame has two passes at most, so stretching it takes the place of the shadow map.
    pub fn method(self, level: Level) -> Method {
        let upscaled = level.percent < 100;
        Method {
            shadows: level.quality == Quality::Full && self.compares_depths && !upscaled,
            multisampled: level.quality > Quality::Lowest
                && self.multisamples
                && (self.multisamples_textures || !upscaled),
            upscaled,
        }
    }

    /// `multisample` is false when that is to be avoided.
    pub fn of(gpu: &Gpu, format: wgpu::TextureFormat, multisample: bool) -> Self {
        let offers = |format| {
            let features = gpu.adapter.get_texture_format_features(format);
            features.flags.sample_count_supported(SAMPLES)
        };
        let info = gpu.adapter.get_info();
        Self::trusting(
            info.vendor,
            info.backend,
            gpu.adapter.get_downlevel_capabilities().flags,
            multisample && offers(format) && offers(DEPTH_FORMAT),
        )
    }

    fn trusting(
        vendor: u32,
        backend: wgpu::Backend,
        flags: wgpu::DownlevelFlags,
        multisamples: bool,
    ) -> Self {
        Self {
            compares_depths: flags.contains(wgpu::DownlevelFlags::COMPARISON_SAMPLERS),
            multisamples: multisamples && vendor != POWER_VR,
            // wgpu would attach the colour by an extension and the depth without it, which some
            // drivers refuse.
            multisamples_textures: backend != wgpu::Backend::Gl,
        }
    }
}

#[cfg(test)]
mod tests {
    use wgpu::{Backend, DownlevelFlags};

    use super::*;

    #[test]
    fn what_a_driver_is_known_to_get_wrong_is_not_asked_of_it() {
        let saver = Level::new(Quality::Reduced, 60);
        let method = |vendor, backend, flags, level| {
            let method = Abilities::trusting(vendor, backend, flags, true).method(level);
            (method.shadows, method.multisampled)
        };
        let (all, arm) = (DownlevelFlags::all(), 0x13b5);
        assert_eq!(method(arm, Backend::Vulkan, all, Level::BEST), (true, true));
        assert_eq!(method(arm, Backend::Vulkan, all, saver), (false, true));
        assert_eq!(method(arm, Backend::Gl, all, Level::BEST), (true, true));
        assert_eq!(method(arm, Backend::Gl, all, saver), (false, false));
        assert_eq!(
            method(POWER_VR, Backend::Vulkan, all, Level::BEST),
            (true, false)
        );
        let a8 = all - DownlevelFlags::COMPARISON_SAMPLERS;
        assert_eq!(method(0, Backend::Metal, a8, Level::BEST), (false, true));
    }
}
