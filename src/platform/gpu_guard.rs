//! Avoids a GPU driver that crashed the last start-up.
//!
//! A mark is saved before the GPU starts and cleared once frames have been shown. A launch that
//! finds the mark moves on to a more careful way of starting.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::render::GpuChoice;
use crate::store::{Slot, Storage, Store};

const SLOT: Slot<Record> = Slot::json("gpu", &[]);

/// What is tried, in turn, after the player's own choice.
const FALLBACKS: [GpuChoice; 2] = [
    GpuChoice {
        prefer_gles: true,
        multisample: false,
    },
    GpuChoice {
        prefer_gles: false,
        multisample: false,
    },
];
/// Crashes of the player's choice after which it is not tried again. The first may have been no
/// more than an impatient swipe.
const STRIKES: u32 = 2;
/// Frames that prove a driver. Some compile their shaders only at the first draw.
const PROOF: u32 = 10;

#[derive(Default, Serialize, Deserialize)]
struct Record {
    /// A new version of the game, or a change of this setting, starts with a clean record.
    game_version: String,
    prefer_gles: bool,
    /// 0 for the player's choice, then 1 and up for the fallbacks.
    attempt: usize,
    starting: bool,
    crashes: u32,
}

pub struct GpuGuard {
    store: Store,
    record: Record,
    frames: u32,
}

impl GpuGuard {
    /// Leaves the mark on the disk, and says how to start the GPU.
    pub fn begin(storage: Rc<dyn Storage>, prefer_gles: bool) -> (Self, GpuChoice) {
        let mut store = Store::new(storage);
        let game_version = env!("CARGO_PKG_VERSION").to_owned();
        let mut record = (store.load(&SLOT).0)
            .filter(|old| old.game_version == game_version && old.prefer_gles == prefer_gles)
            .unwrap_or(Record {
                game_version,
                prefer_gles,
                ..Record::default()
            });
        if record.starting {
            log::warn!("the last start-up did not finish, so the GPU is started another way");
            record.crashes = record
                .crashes
                .saturating_add(u32::from(record.attempt == 0));
            record.attempt = if record.attempt < FALLBACKS.len() {
                record.attempt + 1
            } else {
                0
            };
        } else if record.crashes < STRIKES {
            record.attempt = 0;
        }
        record.starting = true;
        store.save(&SLOT, &record);
        store.flush();

        let fallback = record
            .attempt
            .checked_sub(1)
            .and_then(|index| FALLBACKS.get(index));
        let choice = fallback.copied().unwrap_or(GpuChoice {
            prefer_gles,
            multisample: true,
        });
        (
            Self {
                store,
                record,
                frames: 0,
            },
            choice,
        )
    }

    /// The GPU is about to start. The mark is left again if a suspension has cleared it.
    pub fn stand_to(&mut self) {
        if self.frames < PROOF {
            self.record.starting = true;
            self.store.save(&SLOT, &self.record);
            self.store.flush();
        }
    }

    pub fn frame_shown(&mut self) {
        self.frames = self.frames.saturating_add(1);
        if self.frames == PROOF {
            self.clear();
        }
    }

    /// The game is stopping in good order, so whatever ends the process now is not the driver.
    pub fn stand_down(&mut self) {
        self.clear();
        self.store.flush();
    }

    fn clear(&mut self) {
        self.record.starting = false;
        if self.record.attempt == 0 {
            self.record.crashes = 0;
        }
        self.store.save(&SLOT, &self.record);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Memory;

    const BEST: GpuChoice = GpuChoice {
        prefer_gles: false,
        multisample: true,
    };
    const SAFE: GpuChoice = FALLBACKS[0];

    /// Launches the game again and again on a phone where some choices crash on the first frame.
    fn launches<const N: usize>(mut crashes: impl FnMut(GpuChoice) -> bool) -> [GpuChoice; N] {
        let storage = Rc::new(Memory::default());
        std::array::from_fn(|_| {
            let (mut guard, choice) = GpuGuard::begin(storage.clone(), false);
            let frames = if crashes(choice) { 1 } else { PROOF };
            (0..frames).for_each(|_| guard.frame_shown());
            choice
        })
    }

    #[test]
    fn a_driver_that_crashes_is_avoided_at_once_and_after_a_second_chance_for_good() {
        assert_eq!(
            launches(|choice| choice == BEST),
            [BEST, SAFE, BEST, SAFE, SAFE, SAFE]
        );
    }

    #[test]
    fn a_kill_during_start_up_costs_one_plain_launch() {
        let mut killed = [true, false, false, true, false, false].into_iter();
        assert_eq!(
            launches(|_| killed.next().unwrap()),
            [BEST, SAFE, BEST, BEST, SAFE, BEST]
        );
    }

    #[test]
    fn when_gles_crashes_too_vulkan_is_tried_without_multisampling() {
        let [.., settled, still] = launches::<8>(|choice| choice.multisample || choice.prefer_gles);
        assert_eq!([settled, still], [FALLBACKS[1]; 2]);
    }

    #[test]
    fn leaving_before_the_first_frame_is_not_a_crash() {
        let storage = Rc::new(Memory::default());
        let launch = || GpuGuard::begin(storage.clone(), false);
        launch().0.stand_down();
        assert_eq!(launch().1, BEST);
    }

    #[test]
    fn a_mark_is_heeded_only_by_the_version_and_the_setting_that_left_it() {
        let now = env!("CARGO_PKG_VERSION");
        for (game_version, prefer_gles, expected) in [
            (now, false, SAFE),
            ("0.0.1", false, BEST),
            (now, true, BEST),
        ] {
            let storage = Rc::new(Memory::default());
            let mark = serde_json::json!({
                "game_version": game_version, "prefer_gles": prefer_gles,
                "attempt": 0, "starting": true, "crashes": 0,
            });
            Store::new(storage.clone()).save(&Slot::json("gpu", &[]), &mark);
            assert_eq!(GpuGuard::begin(storage.clone(), false).1, expected);
        }
    }
}
