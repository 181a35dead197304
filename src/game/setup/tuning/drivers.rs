//! Who the computer drivers are, and how good.

use super::units::*;
use crate::game::setup::kinds::{CarClass, PAINTS};
use crate::game::setup::rivals::{RivalId, Temperament};

table! {
    #[derive(Copy)]
    Rival => StoredRival {
        id: RivalId,
        temperament: Temperament,
        class: CarClass,
        /// Its own, which it gives up if a seat's car wears it.
        paint: u8 where 0.0..=(PAINTS.len() - 1) as f32,
    }
}

table! {
    /// What a difficulty means. None of it touches the car.
    #[derive(Copy)]
    Skill => StoredSkill {
        /// From one decision to the next.
        reaction: f32 where SECONDS,
        /// How far ahead it foresees where things will be.
        foresight: f32 where SECONDS,
        /// How far from the mark its steering may land.
        sloppiness: f32 where METRES,
        /// The share of its decisions on which it wanders and does nothing useful.
        dawdling: f32 where SHARE,
        /// The share of good chances on which it dashes.
        daring: f32 where SHARE,
        /// The share of its decisions on which it notices an attack in time to brace.
        alertness: f32 where SHARE,
        /// How much it works for an angle before it attacks.
        guile: f32 where SHARE,
        /// How long it backs off after landing a hit, which gives a fight its rhythm.
        breather: f32 where SECONDS,
        /// The share of its dashes that it aims, and the share on which it looks for a cushion.
        #[serde(default)]
        aiming: f32 where SHARE,
        #[serde(default)]
        banking: f32 where SHARE,
    }
}
