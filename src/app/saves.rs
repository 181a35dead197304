//! What is kept between launches: settings, progress, ghosts and an interrupted match.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::settings::Settings;
use super::tutorial::Tutorial;
use crate::game::career::Progress;
use crate::game::{Ghost, Match, PAINTS, Snapshot};
use crate::store::{Notice, Slot, Store};

const SETTINGS: Slot = Slot::json("settings", 1);
const PROGRESS: Slot = Slot::json("progress", 1);
const INTERRUPTED: Slot = Slot::packed("match", 1);
/// One for each track.
const GHOST: Slot = Slot::packed("ghost", 1);

/// A match that was paused and never finished.
#[derive(Serialize, Deserialize)]
pub struct Interrupted {
    pub event: Option<String>,
    pub tutorial: Option<Tutorial>,
    /// An index into the list of views.
    pub view: u8,
    pub snapshot: Snapshot,
}

pub struct Saves {
    store: Store,
    pub settings: Settings,
    pub progress: Progress,
    /// Trouble that the player has yet to dismiss.
    pub notice: Option<Notice>,
}

impl Saves {
    pub fn open(store: Store) -> Self {
        let mut saves = Self {
            store,
            settings: Settings::default(),
            progress: Progress::default(),
            notice: None,
        };
        // Progress matters most, so its notice is the one to show.
        saves.progress = saves.load(&PROGRESS).unwrap_or_default();
        saves.settings = saves.load(&SETTINGS).unwrap_or_default();
        if usize::from(saves.settings.car.paint) >= PAINTS.len() {
            saves.settings.car = Settings::default().car;
        }
        saves
    }

    fn load<T: Serialize + DeserializeOwned>(&mut self, slot: &Slot) -> Option<T> {
        let (value, notice) = self.store.load(slot);
        self.notice = self.notice.or(notice);
        value
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.store.save(&SETTINGS, &self.settings);
    }

    pub fn change_progress<T>(&mut self, change: impl FnOnce(&mut Progress) -> T) -> T {
        let result = change(&mut self.progress);
        self.store.save(&PROGRESS, &self.progress);
        result
    }

    /// The best run on this match's track.
    pub fn ghost(&mut self, game: &Match) -> Option<Ghost> {
        self.load(&GHOST.keyed(&game.arena().name))
    }

    pub fn keep_ghost(&mut self, game: &Match, ghost: &Ghost) {
        self.store.save(&GHOST.keyed(&game.arena().name), ghost);
    }

    pub fn interrupted(&mut self) -> Option<Interrupted> {
        self.load(&INTERRUPTED)
    }

    pub fn keep_interrupted(&mut self, interrupted: &Interrupted) {
        self.store.save(&INTERRUPTED, interrupted);
    }

    pub fn forget_interrupted(&mut self) {
        self.store.remove(&INTERRUPTED);
    }

    /// Waits for the disk.
    pub fn flush(&self) {
        self.store.flush();
    }

    /// Picks up a write that has failed since the last call.
    pub fn check_writes(&mut self) {
        self.notice = self.store.take_notice().or(self.notice);
    }
}
