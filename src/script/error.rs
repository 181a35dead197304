//! What a script or the command line says when it cannot go on.

use std::fmt::Display;
use std::io;
use std::path::Path;

/// A message for a person, which names the place and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    pub fn new(message: impl Display) -> Self {
        Self(message.to_string())
    }

    pub fn reading(path: &Path, cause: impl Display) -> Self {
        Self(format!("cannot read {}: {cause}", path.display()))
    }

    pub fn writing(path: &Path, cause: impl Display) -> Self {
        Self(format!("cannot write {}: {cause}", path.display()))
    }
}

impl From<String> for Error {
    fn from(message: String) -> Self {
        Self(message)
    }
}

/// Files name themselves through [`Error::reading`] and [`Error::writing`], which leaves the output.
impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        Self(format!("cannot write to standard output: {cause}"))
    }
}

/// Says that there is no such `thing` as `name`, and lists those that there are.
pub fn unknown(thing: &str, name: &str, known: impl IntoIterator<Item: Display>) -> String {
    let known: Vec<_> = known.into_iter().map(|it| it.to_string()).collect();
    format!("unknown {thing} {name:?}; there are: {}", known.join(", "))
}
