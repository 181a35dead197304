//! The arenas that ship inside the game.

use std::sync::{Arc, OnceLock};

use super::{Arena, tables};

macro_rules! ship {
    ($($id:literal),+) => {
        pub const BUILTIN_IDS: [&str; SOURCES.len()] = [$($id),+];
        const SOURCES: &[&str] = &[$(include_str!(concat!("../../assets/arenas/", $id, ".toml"))),+];
    };
}

ship!(
    "rink", "pier", "cake", "loopyard", "pinball", "floe", "reserve", "coaster", "court", "meadow",
    "skyway", "harbour", "glacier", "works", "parlour", "crypt", "moon", "volcano"
);

/// A shipped arena or table, parsed on first use.
pub fn builtin(id: &str) -> Option<Arc<Arena>> {
    static PARSED: [OnceLock<Arc<Arena>>; SOURCES.len()] =
        [const { OnceLock::new() }; SOURCES.len()];
    let Some(index) = BUILTIN_IDS.iter().position(|known| *known == id) else {
        return tables::find(id).map(|table| Arc::clone(table.arena()));
    };
    let parse = || Arena::parse(SOURCES[index], id).expect("every shipped arena is tested");
    Some(Arc::clone(PARSED[index].get_or_init(|| Arc::new(parse()))))
}

/// The id of an arena or table, if it is a shipped one.
pub fn id_of(arena: &Arena) -> Option<&'static str> {
    let tables = tables::all().map(|table| (table.id, table.source));
    let mut shipped = BUILTIN_IDS
        .into_iter()
        .zip(SOURCES.iter().copied())
        .chain(tables);
    shipped
        .find(|(_, source)| *source == arena.source)
        .map(|(id, _)| id)
}
