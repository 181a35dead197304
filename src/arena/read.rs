//! From bytes to an arena.

use std::io::Read;
use std::path::Path;

use serde::Deserialize;
use toml::Spanned;

use super::error::{ArenaError, Fault};
use super::file::{FORMAT, File, Number};
use super::{Arena, build};

/// The largest arena file, bytes.
const LARGEST_FILE: usize = 1 << 20;
/// The most of a line that a message quotes, characters.
const LONGEST_QUOTE: usize = 60;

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
                table: None,
                cause: format!("cannot be read: {error}"),
            })?;
        check_size(bytes.len(), &file)?;
        // A byte-order mark switches this to the UTF-16 that Windows editors call "Unicode".
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
        if malformed {
            let fault = Fault {
                offset: text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0),
                table: None,
                cause: "this is not UTF-8 text; save the file as UTF-8".into(),
            };
            return Err(fault.located(text.as_bytes(), &file));
        }
        Self::parse(&text, &file)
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

    /// The document that it was built from.
    pub fn document(&self) -> File {
        File::parse(&self.source).expect("it has been read once already")
    }
}

impl File {
    /// The document in a text, whether or not an arena can be built from it.
    pub fn parse(text: &str) -> Result<Self, ArenaError> {
        check_size(text.len(), "the arena")?;
        describe(text).map_err(|fault| fault.located(text.as_bytes(), "the arena"))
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
        table: None,
        cause,
    })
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
