//! Arenas named on the command line or in a script, and `sparkrink check`.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::Arc;

use super::Error;
use super::error::unknown;
use crate::arena::{self, Arena, MAX_FILE_BYTES};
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
        let known = arena::BUILTIN_IDS.into_iter().chain(["or a file ending in .toml"]);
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
    let modes: Vec<_> = ModeId::ALL.into_iter().filter(|mode| mode.suits(&arena)).collect();
    for &mode in &modes {
        let alone = Setup { cars: 1, ..Setup::new(mode, Arc::clone(&arena), 0) };
        Match::new(alone).map_err(|cause| format!("{}: {cause}", path.display()))?;
    }
    let terrain = &arena.terrain;
    let size = terrain.bounds.max - terrain.bounds.min;
    let loops = terrain.roads.iter().filter(|road| road.guided).count();
    let modes: Vec<_> = modes.into_iter().map(ModeId::id).collect();
    writeln!(out, "{:?} is a valid arena", arena.name)?;
    writeln!(out, "size     {:.1} m by {:.1} m, {:.1} m high", size.x, size.z, size.y)?;
    writeln!(out, "gravity  {} m/s²", arena.gravity)?;
    writeln!(out, "modes    {}", modes.join(", "))?;
    for (name, count) in [
        ("blocks", terrain.blocks.len()),
        ("tracks", terrain.roads.len() - loops),
        ("loops", loops),
        ("patches", terrain.patches.len()),
        ("zones", terrain.zones.len()),
        ("spawns", arena.spawns.len()),
    ] {
        writeln!(out, "{name:8} {count}")?;
    }
    Ok(())
}

fn read(path: &Path) -> Result<Arc<Arena>, Error> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|cause| Error::reading(path, cause))?;
    let name = path.display().to_string();
    if bytes.len() > MAX_FILE_BYTES {
        return Err(format!("{name}: an arena file may hold {MAX_FILE_BYTES} bytes at most").into());
    }
    let text = str::from_utf8(&bytes).map_err(|error| {
        let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
        format!("{name}:{line}: the file is not UTF-8 text")
    })?;
    Arena::parse(text, &name).map(Arc::new).map_err(Error::new)
}
