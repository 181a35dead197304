//! Matches and arenas as a script or the command line names them.

use std::path::Path;
use std::sync::Arc;

use super::error::{Error, unknown};
use crate::arena::{self, Arena};
use crate::game::{ModeId, Setup};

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
        read_arena(nearby.as_deref().unwrap_or(path))?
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

pub fn read_arena(path: &Path) -> Result<Arc<Arena>, Error> {
    Arena::load(path).map(Arc::new).map_err(Error::new)
}
