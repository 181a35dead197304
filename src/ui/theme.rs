//! The palette, and the inks that shapes and letters are drawn in.

/// sRGB with straight alpha.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const CLEAR: Self = Self([0; 4]);
    pub const WHITE: Self = Self::hex(0xffffff);
    /// Outlines and shadows: the dusk sky at its darkest.
    pub const NIGHT: Self = Self::hex(0x22103f);
    pub const PLUM: Self = Self::hex(0x3a1f78);
    pub const VIOLET: Self = Self::hex(0x7a4fe0);
    pub const LILAC: Self = Self::hex(0xd9ccff);
    pub const SLATE: Self = Self::hex(0x675c96);
    pub const CREAM: Self = Self::hex(0xfff4dc);
    pub const RED: Self = Self::hex(0xf43f56);
    pub const PINK: Self = Self::hex(0xf7569f);
    pub const ORANGE: Self = Self::hex(0xff8a1f);
    pub const GOLD: Self = Self::hex(0xffc21f);
    pub const GREEN: Self = Self::hex(0x3fc93c);
    pub const TEAL: Self = Self::hex(0x14bfb0);
    pub const BLUE: Self = Self::hex(0x2a9df8);
    pub const SPARK: Self = Self::hex(0x6fe6ff);
    pub const BRONZE: Self = Self::hex(0xdb8546);
    pub const SILVER: Self = Self::hex(0xbccbe3);

    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    pub fn mix(self, other: Self, amount: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * amount + 0.5) as u8
        }))
    }

    pub fn lighter(self, amount: f32) -> Self {
        self.mix(Self::WHITE, amount)
    }

    /// Shades lean to purple, as the shadows in the scene do.
    pub fn darker(self, amount: f32) -> Self {
        self.mix(Self::NIGHT, amount)
    }

    pub fn faded(mut self, opacity: f32) -> Self {
        self.0[3] = (f32::from(self.0[3]) * opacity) as u8;
        self
    }
}

/// How a shape is filled and edged. Lengths are in layout units.
#[derive(Clone, Copy, Debug)]
pub struct Ink {
    pub top: Colour,
    pub bottom: Colour,
    pub outline: Colour,
    pub outline_width: f32,
    pub blur: f32,
}

impl Ink {
    pub const fn fall(top: Colour, bottom: Colour) -> Self {
        Self {
            top,
            bottom,
            outline: Colour::CLEAR,
            outline_width: 0.0,
            blur: 0.0,
        }
    }

    pub const fn flat(colour: Colour) -> Self {
        Self::fall(colour, colour)
    }

    /// Lit from above, like painted plastic.
    pub fn glossy(colour: Colour) -> Self {
        Self::fall(colour.lighter(0.38), colour)
    }

    pub const fn outlined(mut self, colour: Colour, width: f32) -> Self {
        self.outline = colour;
        self.outline_width = width;
        self
    }

    pub const fn blurred(mut self, blur: f32) -> Self {
        self.blur = blur;
        self
    }
}

impl From<Colour> for Ink {
    fn from(colour: Colour) -> Self {
        Self::flat(colour)
    }
}
