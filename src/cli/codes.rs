//! `sparkrink encode` and `sparkrink decode`.

use std::io::{self, Read, Write};
use std::path::Path;

use crate::editor::{open_code, write_code};
use crate::game::codes::Feat;
use crate::script::{Error, read_arena};

/// Bytes of standard input that are searched for a code.
const LONGEST_MESSAGE: u64 = 1 << 20;

pub fn encode(path: &Path, out: &mut impl Write) -> Result<(), Error> {
    let code = write_code(&*read_arena(path)?, None)
        .map_err(|cause| format!("{}: {cause}", path.display()))?;
    Ok(writeln!(out, "{code}")?)
}

pub fn decode(text: &str, out: &mut impl Write) -> Result<(), Error> {
    let mut bytes = Vec::from(text);
    if text == "-" {
        io::stdin()
            .take(LONGEST_MESSAGE)
            .read_to_end(&mut bytes)
            .map_err(|cause| Error::reading(Path::new(text), cause))?;
    }
    let parcel = open_code(&String::from_utf8_lossy(&bytes)).map_err(Error::new)?;
    match parcel.feat {
        Some(Feat::Run(ghost)) => writeln!(
            out,
            "# A challenge, verified: a run of {:.2} s.",
            ghost.seconds
        )?,
        Some(Feat::Shots(shots)) => writeln!(out, "# A challenge, verified: cleared in {shots}.")?,
        None => {}
    }
    // Written afresh, so that no stranger's comment reaches the terminal.
    Ok(write!(out, "{}", parcel.arena.document().to_toml())?)
}
