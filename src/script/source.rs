//! A script's lines, read one at a time so that another program can feed them through a pipe.

use std::fmt::Display;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::sync::Arc;

use super::error::Error;
use super::instruction::Instruction;

/// Bytes. It stops a file that is not a script from being read whole.
const LONGEST_LINE: usize = 8192;

/// An instruction and where it came from.
pub struct Line {
    pub instruction: Instruction,
    pub origin: Origin,
}

#[derive(Clone)]
pub struct Origin {
    pub file: Arc<Path>,
    line: u64,
}

impl Origin {
    pub fn blame(&self, cause: impl Display) -> Error {
        Error::new(format!("{}:{}: {cause}", self.file.display(), self.line))
    }
}

pub struct Source {
    reader: Box<dyn BufRead + Send>,
    origin: Origin,
}

impl Source {
    pub fn new(name: &Path, reader: impl Read + Send + 'static) -> Self {
        Self {
            reader: Box::new(BufReader::new(reader)),
            origin: Origin {
                file: name.into(),
                line: 0,
            },
        }
    }

    fn next_instruction(&mut self) -> Result<Option<Instruction>, String> {
        let mut bytes = Vec::new();
        loop {
            bytes.clear();
            self.origin.line += 1;
            let mut limited = self.reader.by_ref().take(LONGEST_LINE as u64 + 1);
            match limited.read_until(b'\n', &mut bytes) {
                Ok(0) => return Ok(None),
                Ok(..=LONGEST_LINE) => {}
                Ok(_) => return Err(format!("the line is longer than {LONGEST_LINE} bytes")),
                Err(cause) => return Err(format!("cannot read the script: {cause}")),
            }
            let text = str::from_utf8(&bytes).map_err(|_| "the line is not UTF-8 text")?;
            if let Some(instruction) = Instruction::parse(text.trim_start_matches('\u{feff}'))? {
                return Ok(Some(instruction));
            }
        }
    }
}

impl Iterator for Source {
    type Item = Result<Line, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let instruction = self.next_instruction().transpose()?;
        let origin = self.origin.clone();
        Some(match instruction {
            Ok(instruction) => Ok(Line {
                instruction,
                origin,
            }),
            Err(cause) => Err(origin.blame(cause)),
        })
    }
}
