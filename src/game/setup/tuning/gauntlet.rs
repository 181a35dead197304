//! The Gauntlet's enemies and waves, from `assets/gauntlet.toml`.

use super::bodies::Stats;
use super::units::*;
use crate::game::setup::kinds::{CarClass, PAINTS};
use crate::game::setup::outfit::Hat;
use crate::game::setup::rivals::Driver;

table! {
    Gauntlet => StoredGauntlet {
        lives: u8 where COUNT,
        /// What beating a boss gives back.
        boss_lives: u8 where 0.0..=10.0,
        /// The share of its usual relief from static that an aimed dash gives here.
        relief: f32 where SHARE,
        /// The static that a fall costs the player.
        fall: f32 where SHARE,
        /// This long after a wave's last arrival, a storm gives every car this much static a second.
        storm_after: f32 where 0.0..=600.0,
        storm: f32 where SHARE,
        /// Nothing goes faster, m/s, however many blasts catch it at once.
        top_speed: f32 where 1.0..=100.0,
        /// A ball's mass, and the static that its hits leave beside a car's.
        ball_mass: f32 where FACTOR,
        ball_harm: f32 where FACTOR,
        enemies: Vec<Enemy>,
        waves: Vec<Wave>,
    }
}

table! {
    Enemy => StoredEnemy {
        id: String,
        class: CarClass,
        paint: u8 where 0.0..=(PAINTS.len() - 1) as f32,
        #[serde(default)]
        hat: Option<Hat>,
        body: Stats,
        /// One that swarms is small: it stuns nobody, and a dash goes through it.
        driver: Driver,
        /// It stays out of reach for as long as others do the fighting.
        #[serde(default)]
        keeps_away: bool,
        /// The static that it takes and that it gives, each beside a standard car's.
        frailty: f32 where 0.01..=100.0,
        harm: f32 where FACTOR,
        /// A boss has several.
        lives: u8 where COUNT,
        points: u32 where POINTS,
        #[serde(default)]
        powers: Vec<String>,
    }
}

table! {
    Wave => StoredWave {
        /// The seed chooses one.
        arenas: Vec<String>,
        /// Divides the static that its enemies take.
        toughness: f32 where 0.1..=100.0,
        /// Multiplies the static that the player takes.
        ferocity: f32 where FACTOR,
        squads: Vec<Squad>,
    }
}

table! {
    Squad => StoredSquad {
        who: String,
        count: u8 where COUNT,
        /// From the arrival of the squad before. It comes sooner if there is nothing left to fight.
        #[serde(default)]
        after: f32 where SECONDS,
    }
}

impl Gauntlet {
    /// The place of an enemy in the list.
    pub fn enemy(&self, id: &str) -> Option<u8> {
        self.enemies
            .iter()
            .position(|it| it.id == id)
            .map(|it| it as u8)
    }

    /// The boss of a wave, if it has one.
    pub fn boss_of(&self, wave: &Wave) -> Option<&Enemy> {
        let is_in = |enemy: &&Enemy| wave.squads.iter().any(|it| it.who == enemy.id);
        self.enemies.iter().filter(is_in).find(|it| it.lives > 1)
    }

    /// A kind of enemy that is met for the first time in the wave with this index.
    pub fn newcomer(&self, wave: usize) -> Option<&str> {
        let (earlier, rest) = self.waves.split_at_checked(wave)?;
        let is_new = |who: &&str| {
            earlier
                .iter()
                .flat_map(|it| &it.squads)
                .all(|it| it.who != *who)
        };
        rest.first()?
            .squads
            .iter()
            .map(|it| it.who.as_str())
            .find(is_new)
    }
}
