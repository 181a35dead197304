//! The arena file as it is written. Each number is checked as it is read, so that an error can
//! point at its line.

use glam::Vec3;
use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer};
use toml::Spanned;

use super::{Role, Theme, Weight};
use crate::physics::Surface;

/// The newest format that this build reads.
pub const FORMAT: f32 = 1.0;
/// No number is further than this from zero. At 1,000 m a position is still exact to 0.1 mm.
pub const LARGEST_NUMBER: f64 = 1000.0;
/// The least length, m.
pub const SMALLEST_LENGTH: f32 = 0.01;

pub type Tables<T> = Vec<Spanned<T>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    #[serde(rename = "format")]
    _format: Number,
    pub name: Spanned<String>,
    pub gravity: Option<Spanned<Number>>,
    #[serde(default)]
    pub modes: Vec<Spanned<String>>,
    #[serde(default)]
    pub theme: Theme,
    pub water: Option<Number>,
    pub par: Option<Length>,
    #[serde(default)]
    pub grows: bool,
    pub bed: Option<[Length; 2]>,
    #[serde(default)]
    pub solution: Tables<Stroke>,
    #[serde(default, rename = "box")]
    pub boxes: Tables<Cuboid>,
    #[serde(default)]
    pub tiles: Tables<Tiles>,
    #[serde(default)]
    pub disc: Tables<Disc>,
    #[serde(default)]
    pub wall: Tables<Wall>,
    #[serde(default)]
    pub ramp: Tables<Ramp>,
    #[serde(default)]
    pub bumper: Tables<Bumper>,
    #[serde(default)]
    pub track: Tables<Track>,
    #[serde(default, rename = "loop")]
    pub loops: Tables<Loop>,
    #[serde(default)]
    pub patch: Tables<Patch>,
    #[serde(default)]
    pub pocket: Tables<Pocket>,
    #[serde(default)]
    pub zone: Tables<Zone>,
    #[serde(default)]
    pub spawn: Tables<Spawn>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cuboid {
    pub min: Point,
    pub max: Point,
    pub role: Option<Role>,
    #[serde(default)]
    pub surface: Surface,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tiles {
    pub at: Point,
    pub size: Length,
    pub rows: Vec<String>,
    pub depth: Option<Length>,
    pub role: Option<Role>,
    #[serde(default)]
    pub surface: Surface,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Disc {
    pub at: Point,
    pub radius: Length,
    pub height: Length,
    pub role: Option<Role>,
    #[serde(default)]
    pub surface: Surface,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wall {
    pub points: Vec<Point>,
    pub height: Option<Length>,
    pub thickness: Option<Length>,
    pub piece: Option<Length>,
    pub role: Option<Role>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ramp {
    pub at: Point,
    pub heading: Number,
    pub length: Length,
    pub width: Length,
    pub height: Length,
    #[serde(default)]
    pub surface: Surface,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bumper {
    pub at: Point,
    pub radius: Length,
    pub kick: Option<Number>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Track {
    pub points: Vec<Point>,
    pub width: Length,
    #[serde(default)]
    pub rails: bool,
    pub bank: Option<Vec<Number>>,
    #[serde(default)]
    pub closed: bool,
    #[serde(default)]
    pub surface: Surface,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loop {
    pub at: Point,
    #[serde(default)]
    pub heading: Number,
    pub radius: Length,
    pub width: Length,
    #[serde(default)]
    pub shift: Number,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patch {
    pub at: Point,
    pub surface: Surface,
    pub radius: Option<Length>,
    pub width: Option<Length>,
    pub length: Option<Length>,
    #[serde(default)]
    pub heading: Number,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zone {
    pub name: String,
    pub min: Point,
    pub max: Point,
    #[serde(default)]
    pub role: ZoneKind,
    pub team: Option<u8>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ZoneKind {
    #[default]
    Plain,
    Lane,
    Goal,
    Pen,
    Exit,
    Checkpoint,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spawn {
    pub at: Point,
    #[serde(default)]
    pub heading: Number,
    #[serde(default)]
    pub speed: Number,
    #[serde(default)]
    pub weight: Weight,
    #[serde(default)]
    pub friend: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pocket {
    pub at: Point,
    pub radius: Option<Length>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stroke {
    pub heading: Number,
    pub power: Number,
}

/// Finite and within [`LARGEST_NUMBER`], written with or without a decimal point.
#[derive(Clone, Copy, Default)]
pub struct Number(pub f32);

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_f64(NumberVisitor)
    }
}

struct NumberVisitor;

impl Visitor<'_> for NumberVisitor {
    type Value = Number;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("a number")
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<Number, E> {
        self.visit_f64(value as f64)
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<Number, E> {
        if !value.is_finite() {
            Err(E::custom(format!("{value} is not a finite number")))
        } else if value.abs() > LARGEST_NUMBER {
            Err(E::custom(format!(
                "{value:?} is beyond the limit of ±{LARGEST_NUMBER}"
            )))
        } else {
            Ok(Number(value as f32))
        }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Number")]
pub struct Length(pub f32);

impl TryFrom<Number> for Length {
    type Error = String;

    fn try_from(Number(value): Number) -> Result<Self, String> {
        if value < SMALLEST_LENGTH {
            return Err(format!(
                "a length must be at least {SMALLEST_LENGTH} m, not {value}"
            ));
        }
        Ok(Self(value))
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Vec<Number>")]
pub struct Point(pub Vec3);

impl TryFrom<Vec<Number>> for Point {
    type Error = String;

    fn try_from(numbers: Vec<Number>) -> Result<Self, String> {
        match numbers[..] {
            [x, y, z] => Ok(Self(Vec3::new(x.0, y.0, z.0))),
            _ => Err(format!(
                "a point is three numbers, [x, y, z], not {}",
                numbers.len()
            )),
        }
    }
}
