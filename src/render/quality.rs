//! How much a frame may cost, and what that comes to on one GPU.

use glam::{UVec2, Vec2};
use serde::{Deserialize, Serialize};

/// Cheapest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    /// As `Reduced`, with no multisampling.
    Lowest,
    /// No shadow map and no reflections.
    Reduced,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Level {
    pub quality: Quality,
    /// The scene's share of the screen's width and height.
    pub percent: u8,
}

impl Level {
    pub const BEST: Self = Self::new(Quality::Full, 100);
    /// Where old GPUs and software drawing start.
    pub const PLAIN: Self = Self::new(Quality::Lowest, 60);

    pub const fn new(quality: Quality, percent: u8) -> Self {
        Self { quality, percent }
    }

    /// The size at which the scene is drawn for this screen.
    pub fn scaled(self, screen: UVec2) -> UVec2 {
        let size = screen.as_vec2() * f32::from(self.percent) / 100.0;
        size.round().max(Vec2::ONE).as_uvec2()
    }
}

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
}
