//! The figures that a match is played by. Today's are in `assets/tuning.toml`, `powers.toml` and
//! `gauntlet.toml`.
//!
//! A match carries its own table into its save and its recording, so retuning never spoils either.
//! A figure that is added needs a default that plays as the game did without it.

mod bodies;
mod drivers;
mod gauntlet;
mod mechanics;
mod modes;
mod powers;
mod units;

use std::collections::BTreeMap;
use std::error::Error;
use std::sync::{Arc, LazyLock};

pub use bodies::Stats;
pub use drivers::{Rival, Skill};
pub use gauntlet::{Enemy, Squad, Wave};
pub use mechanics::Shot;
pub use powers::{Figure, Mechanism, Power, PowerId, Powers, Reaction, Trigger, Use};

use super::format::ModeId;
use super::kinds::{Modifier, Modifiers};
use super::rivals::{Difficulty, RivalId};
use crate::game::base::storable::Storable;

ids! {
    /// A change to the rules that has no figure. A match that began without it goes on without it.
    pub enum Amendment {
        /// Cars that are level share the better place, not the worse.
        SharedPlaces = "shared-places",
        /// Bodies start and return only on ground that play can reach, and a road is ground.
        SoundGround = "sound-ground",
        /// A checkpoint counts on entry, and a lap only after real travel.
        DrivenLaps = "driven-laps",
        /// A rail does not steer a racer, and racers follow one road on to the next.
        DrivenRoads = "driven-roads",
        /// No goal counts for a side whose people have yet to play.
        PlayedGoals = "played-goals",
    }
}

table! {
    Tuning => StoredTuning {
        bodies: bodies::Bodies,
        modifiers: BTreeMap<Modifier, bodies::Factors>,
        driving: mechanics::Driving,
        aiming: mechanics::Aiming,
        dash: mechanics::Dash,
        brace: mechanics::Brace,
        #[serde(default)]
        shot: Option<mechanics::Shot>,
        #[serde(default)]
        parking: Option<mechanics::Parking>,
        hits: mechanics::Hits,
        points: mechanics::Points,
        falls: mechanics::Falls,
        floor: mechanics::Floor,
        /// The rivals that a seed draws from.
        roster: Vec<Rival>,
        /// For each difficulty, like the next.
        skills: [Skill; 4],
        /// Seconds. A mode that has none is untimed.
        time_limits: BTreeMap<ModeId, [u32; 4]>,
        classic: modes::Classic,
        knockout: modes::Knockout,
        livewire: modes::Livewire,
        bumperball: modes::Bumperball,
        stunt: modes::Stunt,
        safari: modes::Safari,
        animals: modes::Animals,
        #[serde(default)]
        trickshot: Option<modes::Trickshot>,
        #[serde(default)]
        amendments: Vec<Amendment>,
        #[serde(default)]
        powers: Vec<Power>,
        #[serde(default)]
        pickups: Option<powers::Pickups>,
        #[serde(default)]
        gauntlet: Option<gauntlet::Gauntlet>,
    }
}

impl Tuning {
    /// The table that new matches are played by.
    pub fn current() -> &'static Arc<Self> {
        static CURRENT: LazyLock<Arc<Tuning>> = LazyLock::new(|| {
            let tuning = Tuning::parse(concat!(
                include_str!("../../../../assets/tuning.toml"),
                include_str!("../../../../assets/powers.toml"),
                include_str!("../../../../assets/gauntlet.toml"),
            ));
            Arc::new(tuning.expect("every test plays by the built-in tuning"))
        });
        &CURRENT
    }

    pub fn parse(text: &str) -> Result<Self, Box<dyn Error>> {
        // This shares its reader with saved matches.
        let tree: ciborium::Value = toml::from_str(text)?;
        Ok(Self::restore(tree.deserialized()?)?)
    }

    /// The figures of a body with this base and these modifiers.
    pub fn stats(&self, base: Stats, modifiers: Modifiers) -> Stats {
        let factors = modifiers.iter().filter_map(|it| self.modifiers.get(&it));
        factors.fold(base, Stats::times)
    }

    pub fn power(&self, id: PowerId) -> &Power {
        &self.powers[usize::from(id)]
    }

    pub fn each(&self, powers: Powers) -> impl Iterator<Item = &Power> + Clone {
        powers
            .iter()
            .filter_map(|id| self.powers.get(usize::from(id)))
    }

    /// Every power that is used in this way.
    pub fn all(&self, role: Use) -> Powers {
        self.powers_where(|it| it.role == role)
    }

    pub fn named(&self, ids: &[impl AsRef<str>]) -> Powers {
        self.powers_where(|power| ids.iter().any(|it| it.as_ref() == power.id))
    }

    fn powers_where(&self, is_wanted: impl Fn(&Power) -> bool) -> Powers {
        let all = (0..Powers::MOST as PowerId).zip(&self.powers);
        all.filter(|(_, it)| is_wanted(it))
            .map(|(id, _)| id)
            .collect()
    }

    /// Whether these powers are all in its list.
    pub fn knows(&self, powers: Powers) -> bool {
        powers.iter().all(|id| usize::from(id) < self.powers.len())
    }

    pub fn wave(&self, index: u8) -> Option<&Wave> {
        self.gauntlet.as_ref()?.waves.get(usize::from(index))
    }

    pub fn enemy(&self, index: u8) -> Option<&Enemy> {
        self.gauntlet.as_ref()?.enemies.get(usize::from(index))
    }

    pub fn has(&self, amendment: Amendment) -> bool {
        self.amendments.contains(&amendment)
    }

    pub fn rival(&self, id: RivalId) -> Option<Rival> {
        self.roster.iter().copied().find(|rival| rival.id == id)
    }

    pub fn skill(&self, difficulty: Difficulty) -> Skill {
        self.skills[difficulty as usize]
    }
}
