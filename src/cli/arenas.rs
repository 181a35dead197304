//! Arenas named on the command line or in a script, and `sparkrink check`.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use super::Error;
use super::error::unknown;
use crate::arena::{self, Arena};
use crate::game::{Match, ModeId, Setup};

/// The match that a mode's name and an arena's id or path describe. A path that leads nowhere
/// from the working folder is also tried from `beside`.
pub fn setup(
    mode: &str,
    arena: &str,
    cars: Option<usize>,
    seed: u64,
    beside: Option<&Path>,
) -> Result<Setup, Error> {
    let modes = ModeId::ALL.map(ModeId::id);
    let mode = ModeId::from_id(mode).ok_or_else(|| unknown("mode", mode, modes))?;
    let arena = if arena.ends_with(".toml") {
        let path = Path::new(arena);
        let nearby = beside.map(|folder| folder.join(path));
        let nearby = nearby.filter(|nearby| !path.exists() && nearby.exists());
        read(nearby.as_deref().unwrap_or(path))?
    } else {
        let known = arena::BUILTIN_IDS
            .into_iter()
            .chain(["or a file ending in .toml"]);
        arena::builtin(arena).ok_or_else(|| unknown("arena", arena, known))?
    };
    let usual = Setup::new(mode, arena, seed);
    Ok(Setup {
        cars: cars.unwrap_or(usual.cars),
        ..usual
    })
}

/// Validates an arena, tries each mode that it names, and prints what it holds.
pub fn check(path: &Path, out: &mut impl Write) -> Result<(), Error> {
    let arena = read(path)?;
    for mode in ModeId::ALL.into_iter().filter(|mode| mode.suits(&arena)) {
        let alone = Setup {
            cars: 1,
            ..Setup::new(mode, Arc::clone(&arena), 0)
        };
        Match::new(alone).map_err(|cause| format!("{}: {cause}", path.display()))?;
    }
    Ok(writeln!(out, "{}", arena.summary())?)
}

fn read(path: &Path) -> Result<Arc<Arena>, Error> {
    Arena::load(path).map(Arc::new).map_err(Error::new)
}
