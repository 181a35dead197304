//! `sparkrink check`.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use crate::game::{Match, ModeId, Setup};
use crate::script::{Error, read_arena};

/// Validates an arena, tries each mode that it names, and prints what it holds.
pub fn check(path: &Path, out: &mut impl Write) -> Result<(), Error> {
    let arena = read_arena(path)?;
    for mode in ModeId::ALL.into_iter().filter(|mode| mode.suits(&arena)) {
        let alone = Setup {
            cars: 1,
            ..Setup::new(mode, Arc::clone(&arena), 0)
        };
        Match::new(alone).map_err(|cause| format!("{}: {cause}", path.display()))?;
    }
    Ok(writeln!(out, "{}", arena.summary())?)
}
