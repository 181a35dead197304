//! Refuses a packed value that holds NaN, infinity or an absurd number anywhere in it.
//!
//! Any four bytes are some `f32`, and one bad one would spread through a whole match. Checking by
//! way of serde reaches every field, including those that are added later.

use std::io::{self, Write};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::ser::Formatter;

/// Far above any real measurement, and small enough to be cubed without overflowing.
const LARGEST: f32 = 1e9;

/// JSON writes NaN and infinity as null. That does not read back as a number, or it reads back as
/// `None`, which packs smaller.
pub fn are_sane<T: Serialize + DeserializeOwned>(value: &T) -> bool {
    let packed_size = |value: &T| postcard::to_stdvec(value).map(|bytes| bytes.len());
    let mut json = serde_json::Serializer::with_formatter(Vec::new(), Bounded);
    value.serialize(&mut json).is_ok()
        && serde_json::from_slice(&json.into_inner())
            .is_ok_and(|copy| packed_size(&copy) == packed_size(value))
}

struct Bounded;

impl Formatter for Bounded {
    fn write_f32<W: Write + ?Sized>(&mut self, writer: &mut W, value: f32) -> io::Result<()> {
        if value.abs() > LARGEST {
            return Err(io::ErrorKind::InvalidData.into());
        }
        write!(writer, "{value:?}")
    }
}
