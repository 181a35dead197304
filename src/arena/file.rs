//! The arena file as it is written. Each number is checked as it is read, so that an error can
//! point at its line.

use glam::Vec3;
use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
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

/// A value that was not read from any text.
pub fn unwritten<T>(value: T) -> Spanned<T> {
    Spanned::new(0..0, value)
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl File {
    /// As text, with no comments and no key that has its default.
    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("it holds only what TOML can")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    pub format: Number,
    pub name: Spanned<String>,
    pub gravity: Option<Spanned<Number>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub modes: Vec<Spanned<String>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub theme: Theme,
    pub water: Option<Number>,
    pub par: Option<Length>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub grows: bool,
    pub bed: Option<[Length; 2]>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub solution: Tables<Stroke>,
    #[serde(default, skip_serializing_if = "is_default", rename = "box")]
    pub boxes: Tables<Cuboid>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tiles: Tables<Tiles>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub disc: Tables<Disc>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub wall: Tables<Wall>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ramp: Tables<Ramp>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub bumper: Tables<Bumper>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub track: Tables<Track>,
    #[serde(default, skip_serializing_if = "is_default", rename = "loop")]
    pub loops: Tables<Loop>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub patch: Tables<Patch>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pocket: Tables<Pocket>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub zone: Tables<Zone>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub spawn: Tables<Spawn>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cuboid {
    pub min: Point,
    pub max: Point,
    pub role: Option<Role>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub surface: Surface,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tiles {
    pub at: Point,
    pub size: Length,
    pub rows: Vec<String>,
    pub depth: Option<Length>,
    pub role: Option<Role>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub surface: Surface,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Disc {
    pub at: Point,
    pub radius: Length,
    pub height: Length,
    pub role: Option<Role>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub surface: Surface,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wall {
    pub points: Vec<Point>,
    pub height: Option<Length>,
    pub thickness: Option<Length>,
    pub piece: Option<Length>,
    pub role: Option<Role>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ramp {
    pub at: Point,
    pub heading: Number,
    pub length: Length,
    pub width: Length,
    pub height: Length,
    #[serde(default, skip_serializing_if = "is_default")]
    pub surface: Surface,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bumper {
    pub at: Point,
    pub radius: Length,
    pub kick: Option<Number>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Track {
    pub points: Vec<Point>,
    pub width: Length,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rails: bool,
    pub bank: Option<Vec<Number>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub closed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub surface: Surface,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loop {
    pub at: Point,
    #[serde(default, skip_serializing_if = "is_default")]
    pub heading: Number,
    pub radius: Length,
    pub width: Length,
    #[serde(default, skip_serializing_if = "is_default")]
    pub shift: Number,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patch {
    pub at: Point,
    pub surface: Surface,
    pub radius: Option<Length>,
    pub width: Option<Length>,
    pub length: Option<Length>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub heading: Number,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zone {
    pub name: String,
    pub min: Point,
    pub max: Point,
    #[serde(default, skip_serializing_if = "is_default")]
    pub role: ZoneKind,
    pub team: Option<u8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spawn {
    pub at: Point,
    #[serde(default, skip_serializing_if = "is_default")]
    pub heading: Number,
    #[serde(default, skip_serializing_if = "is_default")]
    pub speed: Number,
    #[serde(default, skip_serializing_if = "is_default")]
    pub weight: Weight,
    #[serde(default, skip_serializing_if = "is_default")]
    pub friend: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pocket {
    pub at: Point,
    pub radius: Option<Length>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stroke {
    pub heading: Number,
    pub power: Number,
}

/// Finite and within [`LARGEST_NUMBER`], written with or without a decimal point.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Number(pub f32);

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let whole = self.0 as i16;
        match f32::from(whole).to_bits() == self.0.to_bits() {
            true => serializer.serialize_i16(whole),
            false => serializer.serialize_f32(self.0),
        }
    }
}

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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Number", into = "Number")]
pub struct Length(pub f32);

impl From<Length> for Number {
    fn from(Length(value): Length) -> Self {
        Self(value)
    }
}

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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Number>", into = "[Number; 3]")]
pub struct Point(pub Vec3);

impl From<Point> for [Number; 3] {
    fn from(Point(point): Point) -> Self {
        point.to_array().map(Number)
    }
}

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
