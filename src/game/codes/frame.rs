//! Bytes as text that survives a chat message, laid out as `docs/sharing.md` describes.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::error::CodeError;

const PREFIX: &str = "SPK";
const VERSION: u32 = 1;
/// The letters that give the length, and the bytes of the checksum.
const LENGTH_LETTERS: usize = 4;
const CHECKSUM_BYTES: usize = 4;
/// The most bytes that a code inflates to.
pub const LARGEST: usize = 256 * 1024;
/// The most letters of a text that are searched, and the most prefixes that are tried.
const LONGEST_SEARCH: usize = 256 * 1024;
const MOST_TRIES: usize = 32;

pub fn wrap(bytes: &[u8]) -> Result<String, CodeError> {
    if bytes.len() > LARGEST {
        return Err(CodeError::TooLarge);
    }
    seal(&miniz_oxide::deflate::compress_to_vec(bytes, 10))
}

/// The code for bytes that are deflated already.
pub fn seal(deflated: &[u8]) -> Result<String, CodeError> {
    let body = BASE64.encode([&crc32fast::hash(deflated).to_be_bytes(), deflated].concat());
    let length = u16::try_from(body.len()).map_err(|_| CodeError::TooLarge)?;
    Ok(format!(
        "{PREFIX}{VERSION}-{}{body}",
        BASE64.encode(guarded(length))
    ))
}

/// A length with a check of its own, so that an altered one is not taken for a code cut short.
fn guarded(length: u16) -> [u8; 3] {
    let [high, low] = length.to_be_bytes();
    [high, low, crc32fast::hash(&[high, low]) as u8]
}

/// The bytes of the first sound code in a text, or else what is wrong with the first code.
pub fn unwrap(text: &str) -> Result<Vec<u8>, CodeError> {
    let is_used = |letter: &char| letter.is_ascii_alphanumeric() || "-_".contains(*letter);
    let letters: String = text.chars().filter(is_used).take(LONGEST_SEARCH).collect();
    let codes = letters.match_indices(PREFIX).filter_map(|(start, _)| {
        let rest = &letters[start + PREFIX.len()..];
        let (version, rest) =
            rest.split_at(rest.bytes().take(4).take_while(u8::is_ascii_digit).count());
        Some((version.parse::<u32>().ok()?, rest.strip_prefix('-')?))
    });
    let mut first_fault = None;
    for (version, rest) in codes.take(MOST_TRIES) {
        match deflated(version, rest) {
            Ok(deflated) => return inflate(&deflated),
            Err(fault) => _ = first_fault.get_or_insert(fault),
        }
    }
    Err(first_fault.unwrap_or(CodeError::Absent))
}

fn deflated(version: u32, letters: &str) -> Result<Vec<u8>, CodeError> {
    match version {
        VERSION => {}
        0 => return Err(CodeError::Altered),
        _ => return Err(CodeError::Newer),
    }
    let decode = |text: &str| BASE64.decode(text).map_err(|_| CodeError::Altered);
    let (head, rest) = letters
        .split_at_checked(LENGTH_LETTERS)
        .ok_or(CodeError::CutShort)?;
    let head = decode(head)?;
    let length = u16::from_be_bytes([head[0], head[1]]);
    if head != guarded(length) {
        return Err(CodeError::Altered);
    }
    let body = decode(rest.get(..length.into()).ok_or(CodeError::CutShort)?)?;
    match body.split_at_checked(CHECKSUM_BYTES) {
        Some((sum, deflated)) if sum == crc32fast::hash(deflated).to_be_bytes() => {
            Ok(deflated.into())
        }
        _ => Err(CodeError::Altered),
    }
}

fn inflate(deflated: &[u8]) -> Result<Vec<u8>, CodeError> {
    decompress_to_vec_with_limit(deflated, LARGEST).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => CodeError::TooLarge,
        _ => CodeError::Garbled,
    })
}
