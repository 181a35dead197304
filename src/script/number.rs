//! Numbers in options and scripts. Each has a range, which also keeps out NaN and infinity.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// The longest side of a screen, in pixels.
pub const LARGEST_SIDE: u32 = 16_384;

pub trait Number: FromStr + PartialOrd + Display {}

impl<T: FromStr + PartialOrd + Display> Number for T {}

/// Reads the number called `name`, or says what it should have been.
pub fn parse<T: Number>(name: &str, text: &str, range: RangeInclusive<T>) -> Result<T, String> {
    let value = text.parse().ok().filter(|value| range.contains(value));
    value.ok_or_else(|| {
        let whole = if "0.5".parse::<T>().is_ok() {
            ""
        } else {
            "whole "
        };
        let (least, most) = range.into_inner();
        format!("{name} must be a {whole}number from {least} to {most}, not {text:?}")
    })
}
