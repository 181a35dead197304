//! From bytes to an arena, with errors that name the file, the line and the cause.

use std::io::Read;
use std::path::Path;

use serde::Deserialize;
use toml::Spanned;

use super::file::{FORMAT, File, Number};
use super::{Arena, build};

/// The largest arena file, bytes.
const LARGEST_FILE: usize = 1 << 20;
/// The most of a line that a message quotes, characters.
const LONGEST_QUOTE: usize = 60;

/// Why an arena cannot be used.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{file}{}: {cause}", line.map(|line| format!(":{line}")).unwrap_or_default())]
pub struct ArenaError {
    pub file: String,
    /// None if the fault is with the file as a whole.
    pub line: Option<usize>,
    pub cause: String,
}

/// A cause, and the offset in the text of what it is about.
#[derive(Debug)]
pub(super) struct Fault {
    pub offset: usize,
    pub cause: String,
}

impl Fault {
    pub fn at<T>(item: &Spanned<T>, cause: impl Into<String>) -> Self {
        Self {
            offset: item.span().start,
            cause: cause.into(),
        }
    }

    fn located(self, text: &[u8], file: &str) -> ArenaError {
        let breaks = text
            .iter()
            .take(self.offset)
            .filter(|byte| **byte == b'\n')
            .count();
        // A message can quote the file, which must not be able to drive the terminal.
        let cause = self.cause.replace(char::is_control, " ");
        ArenaError {
            file: file.into(),
            line: Some(breaks + 1),
            cause,
        }
    }
}

impl From<toml::de::Error> for Fault {
    fn from(error: toml::de::Error) -> Self {
        let cause = error
            .message()
            .replace("unknown field", "unknown key")
            .replace("missing field", "missing key");
        Self {
            offset: error.span().map_or(0, |span| span.start),
            cause,
        }
    }
}

impl Arena {
    /// Reads a file as people save it, refusing one that is too large before reading it all.
    pub fn load(path: &Path) -> Result<Self, ArenaError> {
        let file = path.display().to_string();
        let mut bytes = Vec::new();
        std::fs::File::open(path)
            .and_then(|opened| opened.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| ArenaError {
                file: file.clone(),
                line: None,
                cause: format!("cannot be read: {error}"),
            })?;
        check_size(bytes.len(), &file)?;
        Self::parse(
            &decode(&bytes).map_err(|fault| fault.located(&bytes, &file))?,
            &file,
        )
    }

    /// `file` is only for messages.
    pub fn parse(text: &str, file: &str) -> Result<Self, ArenaError> {
        check_size(text.len(), file)?;
        let text = text
            .trim_start_matches('\u{feff}')
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        let arena = describe(&text).and_then(|description| build::arena(&description, &text));
        arena.map_err(|fault| fault.located(text.as_bytes(), file))
    }
}

fn check_size(bytes: usize, file: &str) -> Result<(), ArenaError> {
    if bytes <= LARGEST_FILE {
        return Ok(());
    }
    let cause = format!(
        "the file is larger than the limit of {} KB",
        LARGEST_FILE / 1024
    );
    Err(ArenaError {
        file: file.into(),
        line: None,
        cause,
    })
}

/// UTF-8, or the UTF-16 that Windows editors call "Unicode".
fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let fault = |offset| Fault {
        offset,
        cause: "this is not UTF-8 text; save the file as UTF-8".into(),
    };
    let (unit, rest): (fn([u8; 2]) -> u16, _) = match bytes {
        [0xff, 0xfe, rest @ ..] => (u16::from_le_bytes, rest),
        [0xfe, 0xff, rest @ ..] => (u16::from_be_bytes, rest),
        _ => {
            return str::from_utf8(bytes)
                .map(String::from)
                .map_err(|error| fault(error.valid_up_to()));
        }
    };
    let (pairs, []) = rest.as_chunks() else {
        return Err(fault(bytes.len()));
    };
    char::decode_utf16(pairs.iter().copied().map(unit))
        .collect::<Result<_, _>>()
        .map_err(|_| fault(0))
}

/// Quotes the line with its invisible characters spelt out, since one of them is often the cause.
fn syntax_fault(fault: Fault, text: &str) -> Fault {
    let start = text
        .get(..fault.offset)
        .and_then(|before| before.rfind('\n'))
        .map_or(0, |end| end + 1);
    let line = text[start..].chars().take_while(|&letter| letter != '\n');
    let line: String = line.take(LONGEST_QUOTE).collect();
    Fault {
        cause: format!("{}, in {line:?}", fault.cause),
        ..fault
    }
}

/// Checks the format before anything else, since a newer one will have keys that we do not know.
pub(super) fn describe(text: &str) -> Result<File, Fault> {
    #[derive(Deserialize)]
    struct Header {
        format: Option<Spanned<Number>>,
    }
    toml::de::DeTable::parse(text).map_err(|error| syntax_fault(error.into(), text))?;
    if let Some(format) = toml::from_str::<Header>(text)?.format {
        let number = format.get_ref().0;
        if number > FORMAT {
            let cause = format!(
                "format {number} is newer than this game reads (format {FORMAT}); update the game"
            );
            return Err(Fault::at(&format, cause));
        } else if number != FORMAT {
            return Err(Fault::at(
                &format,
                format!("there is no format {number}; write `format = {FORMAT}`"),
            ));
        }
    }
    Ok(toml::from_str(text)?)
}
