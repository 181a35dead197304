//! The Trick Shots tables that ship inside the game. Each is an arena file with a solution.

use std::sync::{Arc, OnceLock};

use super::Arena;

/// Tables that share an idea, from the easiest.
pub struct Set {
    pub id: &'static str,
    pub tables: Vec<Table>,
}

pub struct Table {
    pub id: &'static str,
    pub(super) source: &'static str,
    parsed: OnceLock<Arc<Arena>>,
}

macro_rules! ship {
    ($($set:literal: [$($id:literal,)+],)+) => {
        pub fn sets() -> &'static [Set] {
            static SETS: OnceLock<Vec<Set>> = OnceLock::new();
            SETS.get_or_init(|| vec![$(Set {
                id: $set,
                tables: vec![$(Table {
                    id: $id,
                    source: include_str!(concat!("../../assets/tables/", $set, "/", $id, ".toml")),
                    parsed: OnceLock::new(),
                }),+],
            }),+])
        }
    };
}

ship! {
    "pockets": [
        "sitter", "side-swipe", "two-birds", "one-each", "pass-it-on", "glancing-blow",
        "easy-does-it", "swiss-cheese", "walk-the-plank", "third-wheel",
    ],
    "cushions": [
        "rebound", "the-double", "back-door", "periscope", "zigzag", "round-the-houses", "funnel",
        "whispering-gallery", "letterbox", "there-and-back",
    ],
    "masses": [
        "featherweight", "heavy-going", "recoil", "conga", "cradle", "david-and-goliath",
        "living-wall", "follow-through", "wrecking-ball", "pecking-order",
    ],
    "bumpers": [
        "kickback", "springboard", "gatekeepers", "hair-trigger", "return-to-sender", "plunger",
        "live-cushion", "power-station", "the-drain", "tilt",
    ],
    "surfaces": [
        "bogged-down", "handbrake", "figure-skating", "causeway", "parking-space", "scenic-route",
        "gearbox", "curling", "fast-lane", "stepping-stones",
    ],
    "heights": [
        "step-up", "drop-in", "leapfrog", "over-the-wall", "mind-the-gap", "head-over-heels",
        "slam-dunk", "what-goes-up", "helter-skelter", "grand-finale",
    ],
}

/// Every table, in the order in which they are met.
pub fn all() -> impl Iterator<Item = &'static Table> + Clone {
    sets().iter().flat_map(|set| &set.tables)
}

pub fn find(id: &str) -> Option<&'static Table> {
    all().find(|table| table.id == id)
}

impl Table {
    /// It is parsed on first use.
    pub fn arena(&self) -> &Arc<Arena> {
        let parse = || Arena::parse(self.source, self.id).expect("every shipped table is tested");
        self.parsed.get_or_init(|| Arc::new(parse()))
    }

    /// The index of its set.
    pub fn set(&self) -> usize {
        let holds = |set: &Set| set.tables.iter().any(|it| it.id == self.id);
        sets().iter().position(holds).unwrap_or(0)
    }
}
