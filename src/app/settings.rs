//! What the player has chosen. It is stored as it stands, so its names are in players' files.

use serde::{Deserialize, Serialize};

use crate::arena;
use crate::game::{CarClass, Difficulty, FIRST_PAINT, ModeId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub music: bool,
    pub effects: bool,
    pub haptics: bool,
    /// No shake, roll or change in the field of view.
    pub comfort: bool,
    pub left_handed: bool,
    pub battery_saver: bool,
    /// Use OpenGL ES although Vulkan is there.
    pub gles: bool,
    /// Show frame time, draws and triangles.
    pub readout: bool,
    /// Whether the tutorial has been finished or skipped.
    pub(super) tutored: bool,
    pub(super) car: Car,
    pub(super) quick_play: QuickChoices,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: true,
            effects: true,
            haptics: true,
            comfort: false,
            left_handed: false,
            battery_saver: false,
            gles: false,
            readout: false,
            tutored: false,
            car: Car {
                class: CarClass::default(),
                paint: FIRST_PAINT,
            },
            quick_play: QuickChoices {
                mode: ModeId::Knockout,
                arena: "pier".to_owned(),
                difficulty: Difficulty::default(),
                crowd: CROWDS[0],
            },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Car {
    pub class: CarClass,
    pub paint: u8,
}

/// The numbers of cars that Classic offers.
pub(super) const CROWDS: [usize; 9] = [4, 8, 16, 32, 64, 125, 250, 500, 1000];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct QuickChoices {
    pub mode: ModeId,
    pub arena: String,
    pub difficulty: Difficulty,
    pub crowd: usize,
}

impl QuickChoices {
    /// The crowds that the chosen arena has room for.
    pub fn crowds(&self) -> impl Iterator<Item = usize> + use<> {
        let arena = arena::builtin(&self.arena);
        let holds = move |&cars: &usize| {
            arena
                .as_ref()
                .is_some_and(|a| a.sized_for(cars).starts(cars).is_ok())
        };
        CROWDS.into_iter().take_while(holds)
    }
}
