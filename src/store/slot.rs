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
use std::error::Error;
use std::num::NonZero;

use serde::Serialize;
use serde::de::DeserializeOwned;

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
    Newer { found: usize, known: usize },
    #[error("its contents are not valid: {0}")]
    Contents(String),
}

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Json,
    Cbor,
}

type Version = NonZero<usize>;

/// A value that can be stored. Its fields are stored by name.
pub trait Document: Serialize + DeserializeOwned + 'static {}
impl<T: Serialize + DeserializeOwned + 'static> Document for T {}

/// Turns what one version of a format stored into what the next would have.
pub type Upgrade = fn(&[u8]) -> Result<Vec<u8>, Box<dyn Error>>;

/// Makes something of a stored value, or says why it is of no use.
pub type Restore<T, Live> = fn(T) -> Result<Live, Box<dyn Error>>;

/// A named place for one value, with every version that its format has had.
pub struct Slot<T> {
    name: Cow<'static, str>,
    encoding: Encoding,
    /// From version 1 to 2, from 2 to 3, and so on up to the version that is written.
    upgrades: &'static [Upgrade],
    merge: Option<fn(T, T) -> T>,
}

impl<T> Clone for Slot<T> {
    fn clone(&self) -> Self {
        Self {
            name: self.name.clone(),
            ..*self
        }
    }
}

impl<T: Document> Slot<T> {
    /// A slot stored as JSON, for values that are small and worth reading.
    pub const fn json(name: &'static str, upgrades: &'static [Upgrade]) -> Self {
        Self {
            name: Cow::Borrowed(name),
            encoding: Encoding::Json,
            upgrades,
            merge: None,
        }
    }

    /// A slot stored as CBOR, for values that are large or must be exact to the bit.
    pub const fn cbor(name: &'static str, upgrades: &'static [Upgrade]) -> Self {
        let mut slot = Self::json(name, upgrades);
        slot.encoding = Encoding::Cbor;
        slot
    }

    /// Makes a write keep the best of the new value and of whatever is stored just then.
    pub const fn keeping_best(mut self, merge: fn(T, T) -> T) -> Self {
        self.merge = Some(merge);
        self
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

    pub(super) fn merge(&self) -> Option<fn(T, T) -> T> {
        self.merge
    }

    fn version(&self) -> usize {
        self.upgrades.len() + 1
    }

    /// The whole file for `value`.
    pub fn encode(&self, value: &T) -> Result<Vec<u8>, FormatError> {
        let mut body = format!(" {} {}\n", self.name, self.version()).into_bytes();
        match self.encoding {
            Encoding::Json => serde_json::to_writer(&mut body, value).map_err(contents)?,
            Encoding::Cbor => ciborium::into_writer(value, &mut body).map_err(contents)?,
        }
        let file = [MAGIC.as_bytes(), checksum(&body).as_bytes(), &body].concat();
        if file.len() > MAX_FILE_BYTES {
            return Err(FormatError::TooLarge);
        }
        Ok(file)
    }

    /// The value in a whole file of this version or an earlier one.
    pub fn decode(&self, file: &[u8]) -> Result<T, FormatError> {
        let (version, payload) = self.verify(file)?;
        let mut payload = Cow::Borrowed(payload);
        for upgrade in &self.upgrades[version.get() - 1..] {
            payload = upgrade(&payload).map_err(contents)?.into();
        }
        match self.encoding {
            Encoding::Json => serde_json::from_slice(&payload).map_err(contents),
            Encoding::Cbor => {
                // A reader for each type straight from bytes would be a tenth of the download.
                let tree: ciborium::Value = ciborium::from_reader(&*payload).map_err(contents)?;
                tree.deserialized().map_err(contents)
            }
        }
    }

    pub(super) fn decode_with<Live>(
        &self,
        file: &[u8],
        restore: Restore<T, Live>,
    ) -> Result<Live, FormatError> {
        restore(self.decode(file)?).map_err(contents)
    }

    /// Checks a file's first line, and returns its version and what follows it.
    pub(super) fn verify<'a>(&self, file: &'a [u8]) -> Result<(Version, &'a [u8]), FormatError> {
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
        if version.get() > self.version() {
            return Err(FormatError::Newer {
                found: version.get(),
                known: self.version(),
            });
        }
        Ok((version, payload))
    }
}

fn split_heading(body: &[u8]) -> Option<(&str, Version, &[u8])> {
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
