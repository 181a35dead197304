//! Decides what a GPU can be trusted with, and where its quality should start, from what it says
//! of itself.

use glam::UVec2;

use super::gpu::Gpu;
use super::pipelines::{DEPTH_FORMAT, SAMPLES};
use super::quality::{Abilities, Level, Quality};

/// Imagination's Vulkan drivers crash or draw garbage with multisampling.
const POWER_VR: u32 = 0x1010;
/// The pixels that a GPU like the Mali-G52, and a better one, should manage with shadows at 60 Hz.
const CHEAP_PIXELS: f32 = 1.5e6;
const GOOD_PIXELS: f32 = 3.2e6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// Software drawing too.
    Old,
    Cheap,
    Good,
}

impl Class {
    /// A wrong guess costs only the seconds that the level takes to move.
    pub fn of(name: &str) -> Self {
        let name = name.to_lowercase();
        let model = |family: &str| {
            let (_, rest) = name.split_once(family)?;
            let mut numbers = rest.split(|it: char| !it.is_ascii_digit());
            numbers.find_map(|digits| digits.parse::<u32>().ok())
        };
        let is_any = |words: &[&str]| words.iter().any(|word| name.contains(word));
        match (model("mali-g"), model("adreno"), model("apple a")) {
            _ if is_any(&["llvmpipe", "softpipe", "swiftshader", "mali-t", "rogue g"]) => Self::Old,
            (Some(31 | 51 | 71), ..) | (_, Some(..512), _) | (.., Some(..9)) => Self::Old,
            _ if is_any(&["powervr"]) => Self::Cheap,
            (Some(..76 | 310), ..) | (_, Some(..630), _) | (.., Some(..11)) => Self::Cheap,
            _ => Self::Good,
        }
    }

    pub fn first_level(self, screen: UVec2) -> Level {
        let pixels = match self {
            Self::Old => return Level::PLAIN,
            Self::Cheap => CHEAP_PIXELS,
            Self::Good => GOOD_PIXELS,
        };
        let share = (pixels / screen.as_vec2().element_product()).sqrt();
        Level::new(Quality::Full, (share * 100.0).min(100.0) as u8)
    }
}

impl Abilities {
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

    fn trusting(vendor: u32, backend: wgpu::Backend, flags: wgpu::DownlevelFlags, multisamples: bool) -> Self {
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
    fn gpus_are_classed_by_the_names_that_their_drivers_give() {
        let classes = [
            (Class::Old, "llvmpipe (LLVM 15.0.6, 256 bits); SwiftShader Device (Subzero); Mali-T830; Mali-G31; Adreno (TM) 506; PowerVR Rogue GE8320; Apple A8X GPU"),
            (Class::Cheap, "Mali-G52 MC2; Mali-G57; Mali-G72 MP3; Adreno (TM) 610; Adreno (TM) 618; PowerVR B-Series BXM-8-256; Apple A10 GPU"),
            (Class::Good, "Mali-G78; Mali-G610 MC6; Mali-G715-Immortalis MC11; Adreno (TM) 740; Samsung Xclipse 920; Apple A15 GPU; Apple M2; "),
        ];
        for (class, names) in classes {
            for name in names.split("; ") {
                assert_eq!(Class::of(name), class, "{name}");
            }
        }
    }

    #[test]
    fn a_cheap_gpu_starts_at_three_quarters_of_a_sharp_screen_and_all_of_a_coarse_one() {
        let percent = |class: Class, width, height| class.first_level(UVec2::new(width, height)).percent;
        assert_eq!(percent(Class::Cheap, 1080, 2400), 76);
        assert_eq!(percent(Class::Cheap, 720, 1600), 100);
        assert_eq!(percent(Class::Good, 1080, 2400), 100);
    }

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
        assert_eq!(method(POWER_VR, Backend::Vulkan, all, Level::BEST), (true, false));
        let a8 = all - DownlevelFlags::COMPARISON_SAMPLERS;
        assert_eq!(method(0, Backend::Metal, a8, Level::BEST), (false, true));
    }
}
