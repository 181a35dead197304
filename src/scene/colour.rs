//! Colours as an artist writes them, and the cars' twelve paints.

use glam::Vec3;

/// An sRGB colour, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

impl Colour {
    pub const WHITE: Self = Self(0xffffff);
    pub const CREAM: Self = Self(0xfff1dc);
    pub const GOLD: Self = Self(0xffc233);
    /// The darkest that anything gets: shadows are violet, never black.
    pub const INK: Self = Self(0x241a3f);
    pub const LAMPLIGHT: Self = Self(0xffcf7a);
    pub const ICE: Self = Self(0x7fe8ff);
    pub const ALARM: Self = Self(0xff3b30);

    const PAINTS: [u32; 12] = [
        0x2fc653, 0xf0353c, 0x2f7bff, 0xffd81c, 0x9a4df0, 0xff8420, 0x16c7c0, 0xff6fb5, 0xf6f3ee,
        0x34364a, 0xa9e62c, 0xd9a230,
    ];

    /// Green, red, blue, yellow, purple, orange, teal, pink, white, black, lime or gold.
    pub fn paint(index: u8) -> Self {
        Self(Self::PAINTS[usize::from(index) % Self::PAINTS.len()])
    }

    /// The first side is blue, and the other red.
    pub fn team(team: u8) -> Self {
        if team == 0 {
            Self(0x38a8ff)
        } else {
            Self(0xff4058)
        }
    }

    pub fn bytes(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// Each channel from 0 to 1, still encoded.
    pub fn encoded(self) -> Vec3 {
        Vec3::from(self.bytes().map(f32::from)) / 255.0
    }

    /// In linear light, by a cubic that stays within 0.002 of the sRGB curve.
    pub fn linear(self) -> Vec3 {
        let encoded = self.encoded();
        encoded * (encoded * (encoded * 0.305_306 + 0.682_171) + 0.012_523)
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        let mixed = (self.encoded().lerp(other.encoded(), share) * 255.0).round();
        Self(u32::from_be_bytes([
            0,
            mixed.x as u8,
            mixed.y as u8,
            mixed.z as u8,
        ]))
    }

    pub fn darker(self, share: f32) -> Self {
        self.mix(Self::INK, share)
    }

    pub fn lighter(self, share: f32) -> Self {
        self.mix(Self::WHITE, share)
    }
}
