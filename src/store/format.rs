//! The layout of every stored file: one line of text, then the value.
//!
//! ```text
//! sparkrink CHECKSUM NAME VERSION\n
//! ```
//!
//! The checksum is a CRC-32, in eight hexadecimal digits, of every byte after it. It covers the
//! version, so damage cannot pass for a newer save. This line never changes shape, so any version
//! of the game can recognise the files of any other.

use std::borrow::Cow;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::numbers;

const MAGIC: &str = "sparkrink ";
const CHECKSUM_DIGITS: usize = 8;
/// Bytes. Escaped, a key this long still fits in a file name.
const LONGEST_KEY: usize = 48;

/// Far above the largest real file, which is the snapshot of a 1,000-car match.
pub const MAX_FILE_BYTES: usize = 16 << 20;

/// Why bytes could not become a value, or the reverse.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("it is not a Sparkrink file")]
    Foreign,
    #[error("it is larger than the limit of {} MB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("it is damaged: its checksum does not match")]
    Checksum,
    #[error("it holds {found:?}, not {expected:?}")]
    OtherSlot { found: String, expected: String },
    #[error("it has format {found}, and this version of Sparkrink reads up to {known}")]
    Newer { found: u32, known: u32 },
    #[error("its contents are not valid: {0}")]
    Contents(String),
}

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Json,
    Postcard,
}

/// A named place for one value, with the version of that value's layout.
#[derive(Clone, Debug)]
pub struct Slot {
    name: Cow<'static, str>,
    version: u32,
    encoding: Encoding,
}

impl Slot {
    /// A slot stored as JSON, for values that gain fields as the game grows.
    pub const fn json(name: &'static str, version: u32) -> Self {
        Self {
            name: Cow::Borrowed(name),
            version,
            encoding: Encoding::Json,
        }
    }

    /// A slot stored with postcard, for values that must be small or exact to the bit.
    pub const fn packed(name: &'static str, version: u32) -> Self {
        Self {
            name: Cow::Borrowed(name),
            version,
            encoding: Encoding::Postcard,
        }
    }

    /// One of a family of slots with this layout, such as the ghost for one track. The key may be
    /// any text: whatever is unsafe in a file name is escaped, and a long key is cut short
    /// and told apart by its checksum.
    pub fn keyed(&self, key: &str) -> Self {
        let mut name = format!("{}-", self.name);
        for byte in key.bytes().take(LONGEST_KEY) {
            match byte {
                b'a'..=b'z' | b'0'..=b'9' | b'-' => name.push(char::from(byte)),
                _ => name.push_str(&format!("_{byte:02x}")),
            }
        }
        if key.len() > LONGEST_KEY {
            name.push_str(&checksum(key.as_bytes()));
        }
        Self {
            name: Cow::Owned(name),
            ..*self
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The whole file for `value`.
    pub fn encode<T: Serialize>(&self, value: &T) -> Result<Vec<u8>, FormatError> {
        let mut body = format!(" {} {}\n", self.name, self.version).into_bytes();
        match self.encoding {
            Encoding::Json => serde_json::to_writer(&mut body, value).map_err(contents)?,
            Encoding::Postcard => body = postcard::to_extend(value, body).map_err(contents)?,
        }
        let file = [MAGIC.as_bytes(), checksum(&body).as_bytes(), &body].concat();
        if file.len() > MAX_FILE_BYTES {
            return Err(FormatError::TooLarge);
        }
        Ok(file)
    }

    /// The value in a whole file.
    pub fn decode<T: Serialize + DeserializeOwned>(&self, file: &[u8]) -> Result<T, FormatError> {
        let payload = self.verify(file)?;
        match self.encoding {
            Encoding::Json => serde_json::from_slice(payload).map_err(contents),
            Encoding::Postcard => match postcard::from_bytes(payload).map_err(contents)? {
                value if numbers::are_sane(&value) => Ok(value),
                _ => Err(contents("a number is out of range")),
            },
        }
    }

    /// Checks a file's first line, and returns what follows it.
    pub(super) fn verify<'a>(&self, file: &'a [u8]) -> Result<&'a [u8], FormatError> {
        let signed = file
            .strip_prefix(MAGIC.as_bytes())
            .ok_or(FormatError::Foreign)?;
        if file.len() > MAX_FILE_BYTES {
            return Err(FormatError::TooLarge);
        }
        let (_, body) = signed
            .split_at_checked(CHECKSUM_DIGITS)
            .filter(|(digits, body)| *digits == checksum(body).as_bytes())
            .ok_or(FormatError::Checksum)?;
        let (name, version, payload) = split_heading(body).ok_or(FormatError::Foreign)?;
        if name != self.name {
            return Err(FormatError::OtherSlot {
                found: name.to_owned(),
                expected: self.name.to_string(),
            });
        }
        if version > self.version {
            return Err(FormatError::Newer {
                found: version,
                known: self.version,
            });
        }
        Ok(payload)
    }
}

fn split_heading(body: &[u8]) -> Option<(&str, u32, &[u8])> {
    let end = body.iter().position(|&byte| byte == b'\n')?;
    let (name, version) = str::from_utf8(&body[..end]).ok()?.trim().split_once(' ')?;
    Some((name, version.parse().ok()?, &body[end + 1..]))
}

fn checksum(body: &[u8]) -> String {
    format!("{:0CHECKSUM_DIGITS$x}", crc32fast::hash(body))
}

fn contents(error: impl ToString) -> FormatError {
    FormatError::Contents(error.to_string())
}
