//! How much a frame may cost.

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
    pub const PLAIN: Self = Self::new(Quality::Lowest, 50);

    pub const fn new(quality: Quality, percent: u8) -> Self {
        Self { quality, percent }
    }

    /// The size at which the scene is drawn for this screen.
    pub fn scaled(self, screen: UVec2) -> UVec2 {
        let size = screen.as_vec2() * f32::from(self.percent) / 100.0;
        size.round().max(Vec2::ONE).as_uvec2()
    }
}
