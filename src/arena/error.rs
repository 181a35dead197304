//! Errors that name the file, the line and the cause.

use toml::Spanned;

/// Why an arena cannot be used.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{file}{}: {cause}", line.map(|line| format!(":{line}")).unwrap_or_default())]
pub struct ArenaError {
    pub file: String,
    /// None if the fault is with the file as a whole.
    pub line: Option<usize>,
    /// The kind of the table that is at fault, and its place among those of its kind.
    pub table: Option<(&'static str, usize)>,
    pub cause: String,
}

/// A cause, and the offset in the text of what it is about.
#[derive(Debug)]
pub(super) struct Fault {
    pub offset: usize,
    pub table: Option<(&'static str, usize)>,
    pub cause: String,
}

impl Fault {
    pub fn at<T>(item: &Spanned<T>, cause: impl Into<String>) -> Self {
        Self {
            offset: item.span().start,
            table: None,
            cause: cause.into(),
        }
    }

    pub fn located(self, text: &[u8], file: &str) -> ArenaError {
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
            table: self.table,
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
            table: None,
            cause,
        }
    }
}
