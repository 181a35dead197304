//! The palette, materials and props that give each theme a look of its own.

use super::Colour;
use super::fair::Prop;
use super::fair::nature::*;
use super::fair::props::*;
use super::fair::wonders::*;
use super::mesh::{Material, Pattern};
use crate::arena::Theme;

#[derive(Clone, Copy)]
pub struct Sky {
    pub zenith: Colour,
    pub dusk: Colour,
    pub horizon: Colour,
    pub key: Colour,
    pub shade: Colour,
}

#[derive(Clone, Copy)]
pub struct Look {
    pub sky: Sky,
    pub floor: Material,
    /// The tops of steps and tiers, from the lowest up.
    pub tiers: [Colour; 3],
    /// The sides of whatever is driven on.
    pub edge: Material,
    pub wall: Material,
    /// Markings on the floor, and kerbs.
    pub accent: Colour,
    pub road: Colour,
    /// What the fair stands on where the arena has no water.
    pub ground: Material,
    pub water: Colour,
    /// What props stand on where it has.
    pub island: Material,
    pub hills: Colour,
    /// For canopies, flags and props.
    pub bunting: [Colour; 4],
    /// Whether the cars' poles have a grid to spark against.
    pub ceiling: bool,
    /// Repeats make a prop more common.
    pub props: &'static [Prop],
}

const fn sky([zenith, dusk, horizon, key, shade]: [u32; 5]) -> Sky {
    Sky {
        zenith: Colour(zenith),
        dusk: Colour(dusk),
        horizon: Colour(horizon),
        key: Colour(key),
        shade: Colour(shade),
    }
}

const RED: Colour = Colour(0xee4550);
const TEAL: Colour = Colour(0x1fb9b8);
const BLUE: Colour = Colour(0x3f7fe8);
const PINK: Colour = Colour(0xff74b0);
const ORANGE: Colour = Colour(0xff8c2e);
const VIOLET: Colour = Colour(0x9b62ec);

const RINK: Look = Look {
    sky: sky([0x35329a, 0xb865c0, 0xffb08a, 0xffecd0, 0x9094d0]),
    floor: Material::glossy(0x6074c4).with(Pattern::Sunburst),
    tiers: [Colour(0xa3b0ea), Colour(0xc9b5ee), Colour(0xf2c4dc)],
    edge: Material::satin(0x5a4aa8),
    wall: Material::glossy(RED.0).with(Pattern::Stripes),
    accent: Colour(0xffd36b),
    road: Colour(0x6c6fb8),
    ground: Material::satin(0x9a6aa8).gloss(0.15).with(Pattern::Paving),
    water: Colour(0x1c93c4),
    island: Material::matte(0xf3d29a),
    hills: Colour(0x6a4fb0),
    bunting: [RED, TEAL, ORANGE, PINK],
    ceiling: true,
    props: &[STALL, TENT, LAMP_POST, BALLOONS, TREE, BUSH, PARASOL],
};

const PIER: Look = Look {
    sky: sky([0x2a56b0, 0xe88aa8, 0xffc884, 0xffe2b8, 0x94a8d8]),
    floor: Material::satin(0xb87e5c).gloss(0.6).with(Pattern::Planks),
    tiers: [Colour(0xc48c68); 3],
    accent: Colour(0x2080a8),
    edge: Material::satin(0x8a5a40),
    wall: Material::glossy(BLUE.0).glow(0.08).with(Pattern::Stripes),
    water: Colour(0x12a5c0),
    hills: Colour(0x4d78b0),
    bunting: [RED, BLUE, ORANGE, TEAL],
    props: &[
        SAILING_BOAT,
        LIFEBUOY,
        PARASOL,
        LIGHTHOUSE.at_most(2),
        TENT.at_most(4),
        STALL,
        SAILING_BOAT,
        LIFEBUOY,
    ],
    ..RINK
};

const CAKE: Look = Look {
    sky: sky([0x7a48b8, 0xf588c0, 0xffd2b0, 0xffeedd, 0xb8a0d4]),
    floor: Material::satin(0xe070a0).gloss(0.55).with(Pattern::Icing),
    tiers: [Colour(0xb8785c), Colour(0x5cbcac), Colour(0xa880dc)],
    edge: Material::matte(0x9a5636),
    wall: Material::glossy(PINK.0).with(Pattern::Stripes),
    ground: Material::satin(0x63c4c8).gloss(0.2).with(Pattern::Tiles),
    water: Colour(0x7060d0),
    island: Material::matte(0xeeb86e),
    hills: Colour(0xf08cbc),
    bunting: [PINK, TEAL, VIOLET, RED],
    props: &[CANDLE, DOUGHNUT, LOLLIPOP, CUPCAKE, DOUGHNUT, BALLOONS],
    ..RINK
};

const LOOPYARD: Look = Look {
    sky: sky([0x1f4890, 0xb078c0, 0xffc070, 0xffe4bc, 0x90a8cc]),
    floor: Material::glossy(0x549cb8).with(Pattern::Tiles),
    tiers: [Colour(0x8cc2c8); 3],
    edge: Material::satin(0x3f5578),
    wall: Material::glossy(ORANGE.0).with(Pattern::Stripes),
    accent: Colour(0x2f62d8),
    road: Colour(0xff8a2a),
    ground: Material::satin(0x737ca8).gloss(0.15).with(Pattern::Paving),
    hills: Colour(0x3f6a9c),
    bunting: [ORANGE, BLUE, RED, TEAL],
    ceiling: false,
    props: &[
        TYRES,
        CRATES,
        CONE,
        FLOODLIGHT.at_most(5),
        STALL,
        TYRES,
        CRATES,
    ],
    ..RINK
};

const PINBALL_TABLE: Look = Look {
    sky: sky([0x2c1c84, 0x8f3cc8, 0xff7cb4, 0xffe8e0, 0xa494e0]),
    floor: Material::glossy(0x464084).with(Pattern::Playfield),
    wall: Material::glossy(TEAL.0).with(Pattern::Stripes),
    edge: Material::glossy(0xe0489c),
    accent: Colour(0xb0508c),
    ground: Material::satin(0x4a44a8).with(Pattern::Tiles),
    hills: Colour(0x5a30a8),
    bunting: [PINK, TEAL, ORANGE, BLUE],
    props: &[PINBALL, DIE, NEON_ARCH, STALL, DIE, BALLOONS],
    ..RINK
};

const FLOE: Look = Look {
    sky: sky([0x183a8c, 0x3cb0b8, 0xffc8d8, 0xffe8d0, 0x8cacdc]),
    floor: Material::glossy(0x68b0e0).with(Pattern::Ice),
    tiers: [Colour(0xcfeaf8); 3],
    edge: Material::glossy(0x58b4e4).glow(0.12),
    wall: Material::glossy(0x7cc8f0),
    water: Colour(0x1858a8),
    island: Material::satin(0xe6f2ff),
    hills: Colour(0xc4dcf8),
    bunting: [RED, BLUE, ORANGE, VIOLET],
    props: &[PENGUIN, ICEBERG, PINE, IGLOO, PENGUIN, PINE],
    ..RINK
};

const RESERVE: Look = Look {
    sky: sky([0x4a3ca0, 0xe86878, 0xffc468, 0xffecd0, 0x94a0d4]),
    floor: Material::matte(0xd8a474).with(Pattern::Savanna),
    tiers: [Colour(0xe8c090), Colour(0xd0b878), Colour(0xd8a070)],
    edge: Material::matte(0xa0623c),
    wall: Material::satin(0xa8683c).gloss(0.2),
    ground: Material::matte(0xd09060).with(Pattern::Savanna),
    hills: Colour(0xa85a58),
    bunting: [RED, TEAL, ORANGE, VIOLET],
    ceiling: false,
    props: &[ACACIA, BOULDERS, HUT, BUSH, ACACIA, PARASOL],
    ..RINK
};

const MEADOW: Look = Look {
    sky: sky([0x3a62c4, 0xe090c8, 0xffcc90, 0xffeccc, 0x98acd0]),
    floor: Material::matte(0x68ac58).with(Pattern::Grass),
    tiers: [Colour(0x94c860), Colour(0xc2dc74), Colour(0xe0d884)],
    wall: Material::matte(0x3c9a54).with(Pattern::Mottle),
    accent: PINK,
    ground: Material::matte(0x48985c).with(Pattern::Grass),
    hills: Colour(0x5c88c8),
    bunting: [RED, PINK, ORANGE, BLUE],
    props: &[TREE, TOADSTOOL, BARN.at_most(4), BUSH, TREE, STALL],
    ..RESERVE
};

const COASTER: Look = Look {
    sky: sky([0x3840a8, 0xdc74a8, 0xffb870, 0xffe4c0, 0x9ca0d4]),
    floor: Material::glossy(0x6f86d0).with(Pattern::Tiles),
    edge: Material::glossy(RED.0),
    accent: RED,
    road: Colour(0x5670c8),
    ground: Material::matte(0x58a86a).with(Pattern::Grass),
    hills: Colour(0x5868b8),
    ceiling: false,
    props: &[
        TENT,
        TREE,
        PARASOL.at_most(14),
        STALL,
        BUSH,
        TREE,
        LAMP_POST,
        HOT_AIR_BALLOON,
    ],
    ..RINK
};

const COURT: Look = Look {
    sky: sky([0x223488, 0x6c6cd0, 0xffa890, 0xfff0d8, 0x9ca4d8]),
    floor: Material::glossy(0x30989c).with(Pattern::Court),
    wall: Material::glossy(ORANGE.0).with(Pattern::Stripes),
    accent: Colour(0xc88458),
    ground: Material::satin(0x4c74b0).gloss(0.15).with(Pattern::Paving),
    hills: Colour(0x44509c),
    bunting: [BLUE, RED, TEAL, ORANGE],
    props: &[
        FLOODLIGHT.at_most(4),
        TENT,
        STALL,
        LAMP_POST,
        BALLOONS,
        TREE,
        STALL,
    ],
    ..RINK
};

const SKYWAY: Look = Look {
    sky: sky([0x4a68d8, 0xc8a0f0, 0xffd4c8, 0xfff0dc, 0xacb0e4]),
    floor: Material::glossy(0x48b8c4).with(Pattern::Tiles),
    edge: Material::BRASS,
    wall: Material::glossy(VIOLET.0).with(Pattern::Stripes),
    accent: VIOLET,
    road: Colour(0x30b0c0),
    ground: Material::matte(0xe8d0f4).glow(0.2).with(Pattern::Clouds),
    island: Material::matte(0xfff0f4).glow(0.2),
    hills: Colour(0xfbe0f0),
    props: &[CLOUD, HOT_AIR_BALLOON, CLOUD, RAINBOW, CLOUD, BALLOONS],
    ..COASTER
};

const HARBOUR: Look = Look {
    sky: sky([0x1c3c98, 0xd87898, 0xffb060, 0xffe2b8, 0x8ca0d8]),
    edge: Material::glossy(0xf0e8dc),
    accent: RED,
    road: Colour(0xb88464),
    water: Colour(0x1878b0),
    ceiling: false,
    props: &[
        SAILING_BOAT,
        LIGHTHOUSE.at_most(3),
        LIFEBUOY,
        CRATES,
        SAILING_BOAT,
        STALL,
    ],
    ..PIER
};

const GLACIER: Look = Look {
    wall: Material::glossy(RED.0).with(Pattern::Stripes),
    accent: ORANGE,
    road: Colour(0x5c94d4),
    ground: Material::satin(0xd4e4f8).with(Pattern::Clouds),
    ceiling: false,
    props: &[PINE, ICEBERG, PINE, PENGUIN, IGLOO],
    ..FLOE
};

const PARLOUR: Look = Look {
    sky: sky([0x2a2a78, 0x8a50a8, 0xffa070, 0xfff0d0, 0x94a0c8]),
    floor: Material::matte(0x1f8f68).gloss(0.2).with(Pattern::Mottle),
    tiers: [Colour(0x38a878), Colour(0x58bc88), Colour(0x80cc98)],
    wall: Material::glossy(0x9a4f2c),
    edge: Material::glossy(0x6a3424),
    road: Colour(0x38a878),
    ground: Material::satin(0x70365c).gloss(0.15).with(Pattern::Tiles),
    water: Colour(0x6a2858),
    island: Material::satin(0x9a4f2c),
    hills: Colour(0x58387c),
    bunting: [RED, BLUE, ORANGE, VIOLET],
    ceiling: false,
    props: &[
        BILLIARD_BALL,
        LAMP_POST,
        CUE_RACK,
        DIE,
        BILLIARD_BALL,
        STALL,
    ],
    ..RINK
};

const WORKS: Look = Look {
    sky: sky([0x28508c, 0x78a0b0, 0xffd890, 0xfff0d0, 0x9cb0c8]),
    floor: Material::glossy(0xa89068).with(Pattern::Tiles),
    wall: Material::glossy(0xf0b818).with(Pattern::Stripes),
    edge: Material::satin(0x485068),
    accent: Colour(0x5878a8),
    ground: Material::satin(0x587890).gloss(0.15).with(Pattern::Paving),
    hills: Colour(0x48688c),
    bunting: [RED, BLUE, ORANGE, TEAL],
    ceiling: false,
    props: &[COG, ROBOT, CRATES, CHIMNEY.at_most(6), COG, DIE],
    ..RINK
};

const CRYPT: Look = Look {
    sky: sky([0x1c1858, 0x583888, 0x98d8a8, 0xe0f0e0, 0x8888c8]),
    floor: Material::matte(0x587080).with(Pattern::Grass),
    wall: Material::satin(0xb8b8d8).gloss(0.2),
    edge: Material::matte(0x403458),
    accent: ORANGE,
    ground: Material::matte(0x443c70).with(Pattern::Grass),
    hills: Colour(0x342868),
    bunting: [ORANGE, VIOLET, ORANGE, TEAL],
    ceiling: false,
    props: &[PUMPKIN, GHOST, DEAD_TREE, TOADSTOOL, PUMPKIN, LAMP_POST],
    ..RINK
};

const MOON: Look = Look {
    sky: sky([0x0c0c38, 0x28286c, 0x6870c8, 0xf4f4ff, 0x8890c8]),
    floor: Material::matte(0x8488a4).with(Pattern::Mottle),
    tiers: [Colour(0xe89048); 3],
    wall: Material::glossy(ORANGE.0).glow(0.1).with(Pattern::Stripes),
    edge: Material::satin(0x585c80),
    accent: ORANGE,
    road: Colour(0xe89048),
    water: Colour(0x242460),
    island: Material::matte(0x9ca0bc),
    hills: Colour(0x6c7098),
    bunting: [RED, TEAL, ORANGE, BLUE],
    ceiling: false,
    props: &[ROCKET.at_most(5), CRATER, PLANET, ROBOT, CRATER, PLANET],
    ..RINK
};

const VOLCANO: Look = Look {
    sky: sky([0x381858, 0xb03858, 0xff9040, 0xffe0c0, 0xb088a8]),
    floor: Material::satin(0x605468).gloss(0.3).with(Pattern::Paving),
    wall: Material::satin(0x988090).gloss(0.2),
    edge: Material::matte(0x6c2c28).glow(0.15),
    accent: ORANGE,
    water: Colour(0xf85810),
    island: Material::matte(0x483848),
    hills: Colour(0x502c48),
    bunting: [ORANGE, TEAL, RED, VIOLET],
    ceiling: false,
    props: &[VENT, BOULDERS, HUT.at_most(4), VENT, DEAD_TREE],
    ..RINK
};

impl Look {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Rink => &RINK,
            Theme::Pier => &PIER,
            Theme::Cake => &CAKE,
            Theme::Loopyard => &LOOPYARD,
            Theme::Pinball => &PINBALL_TABLE,
            Theme::Floe => &FLOE,
            Theme::Reserve => &RESERVE,
            Theme::Meadow => &MEADOW,
            Theme::Coaster => &COASTER,
            Theme::Court => &COURT,
            Theme::Skyway => &SKYWAY,
            Theme::Harbour => &HARBOUR,
            Theme::Glacier => &GLACIER,
            Theme::Parlour => &PARLOUR,
            Theme::Works => &WORKS,
            Theme::Crypt => &CRYPT,
            Theme::Moon => &MOON,
            Theme::Volcano => &VOLCANO,
        }
    }
}
