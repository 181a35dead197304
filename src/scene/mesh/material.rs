//! What a surface is made of.

use crate::scene::Colour;

/// The markings that the shaders paint over a surface's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pattern {
    Plain,
    Stripes,
    Chequer,
    Eye,
    Mouth,
    Symbol,
    /// Blinks by itself.
    Bulb,
    /// Lights up with its piece of the arena.
    Lamp,
    Boost,
    Road,
    Sunburst,
    Court,
    Playfield,
    Planks,
    Icing,
    Ice,
    Grass,
    Mud,
    Water,
    Paving,
    Tiles,
    Clouds,
    Mottle,
    Paw,
    Savanna,
}

/// Which shaders draw a triangle. Each is small, since it holds only what its own kind needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shading {
    /// Follows its instance's motion.
    Figure,
    /// Moves as a figure does, and is an eye, a mouth or a symbol.
    Face,
    /// Follows the clock or its piece of the arena.
    Scenery,
    /// Moves as scenery does, under one of [`Pattern::OF_THE_GROUND`].
    Ground(Pattern),
}

impl Pattern {
    /// Those that have a shader of their own, by the same name, in `shaders/patterns.wgsl`.
    pub const OF_THE_GROUND: [Self; 17] = {
        use Pattern::*;
        [
            Boost, Road, Sunburst, Court, Playfield, Planks, Icing, Ice, Grass, Mud, Water, Paving,
            Tiles, Clouds, Mottle, Paw, Savanna,
        ]
    };

    /// Whether it is laid out by x and z, so that it runs on from one block to the next.
    pub(super) fn follows_the_ground(self) -> bool {
        self as u8 >= Self::Sunburst as u8
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Material {
    pub colour: Colour,
    /// Whether the colour is multiplied by the instance's tint.
    pub tinted: bool,
    /// From 0, chalk, to 1, wet paint.
    pub gloss: f32,
    /// From 0 to 1.
    pub glow: f32,
    pub pattern: Pattern,
}

impl Material {
    /// Takes the colour of whichever car wears it.
    pub const PAINT: Self = Self {
        tinted: true,
        ..Self::glossy(0xffffff).glow(0.05)
    };
    pub const CHROME: Self = Self::glossy(0xa4b0d4);
    pub const BRASS: Self = Self::glossy(Colour::GOLD.0);
    pub const IVORY: Self = Self::satin(0xf0f0f4);

    pub const fn matte(colour: u32) -> Self {
        Self {
            colour: Colour(colour),
            tinted: false,
            gloss: 0.05,
            glow: 0.0,
            pattern: Pattern::Plain,
        }
    }

    pub const fn satin(colour: u32) -> Self {
        Self::matte(colour).gloss(0.45)
    }

    pub const fn glossy(colour: u32) -> Self {
        Self::matte(colour).gloss(1.0)
    }

    pub const fn gloss(self, gloss: f32) -> Self {
        Self { gloss, ..self }
    }

    pub const fn glow(self, glow: f32) -> Self {
        Self { glow, ..self }
    }

    pub const fn with(self, pattern: Pattern) -> Self {
        Self { pattern, ..self }
    }

    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub fn darker(self, share: f32) -> Self {
        self.coloured(self.colour.darker(share))
    }
}
