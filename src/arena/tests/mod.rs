mod files;
mod roads;
mod shipped;

use super::Arena;
use super::error::ArenaError;

/// Six lines that make a valid arena.
const BARE: &str =
    "format = 1\nname = \"Test\"\n[[box]]\nmin = [-200, -1, -200]\nmax = [200, 0, 200]\n\n";
const SPAWN: &str = "\n[[spawn]]\nat = [-150, 0, -150]\n";

/// A wide floor with these tables, which start on line 7.
fn floor_with(tables: &str) -> Result<Arena, ArenaError> {
    Arena::parse(&format!("{BARE}{tables}{SPAWN}"), "test.toml")
}
