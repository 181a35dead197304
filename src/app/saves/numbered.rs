//! Lists of things that each have a file to themselves, so that damage to one costs no other.

use std::cmp::Reverse;

use chrono::NaiveDate;

use super::Saves;
use super::formats::{KeptReplay, REPLAY};
use crate::game::Recording;
use crate::store::{Document, Slot};

pub const MOST_REPLAYS: u8 = 20;

fn place<T: Document>(family: &Slot<T>, number: u8) -> Slot<T> {
    family.keyed(&number.to_string())
}

impl Saves {
    /// The newest first.
    pub fn replays(&mut self) -> Vec<(u8, KeptReplay)> {
        let mut replays = self.list(&REPLAY, MOST_REPLAYS);
        replays.sort_by_key(|it| Reverse(it.1.serial));
        replays
    }

    /// Says whether it is now on the list, which has it only once.
    pub fn keep_replay(&mut self, recording: Recording, day: NaiveDate) -> bool {
        let others = self.replays();
        let serial = others.first().map_or(0, |it| it.1.serial.saturating_add(1));
        others
            .iter()
            .any(|it| it.1.recording.summary == recording.summary)
            || self
                .add(
                    &REPLAY,
                    MOST_REPLAYS,
                    &KeptReplay {
                        serial,
                        day,
                        recording,
                    },
                )
                .is_some()
    }

    /// Those of a family with numbers from 1 to `most`.
    pub fn list<T: Document>(&mut self, family: &Slot<T>, most: u8) -> Vec<(u8, T)> {
        (1..=most)
            .filter_map(|number| Some((number, self.load(&place(family, number))?)))
            .collect()
    }

    /// Takes the first number under which there is nothing, not even a file that cannot be read.
    pub fn add<T: Document>(&mut self, family: &Slot<T>, most: u8, value: &T) -> Option<u8> {
        self.flush();
        let is_free = |slot: Slot<T>| {
            matches!(
                (self.store.load(&slot), self.store.load_stored(&slot, Ok)),
                ((None, None), (None, None))
            )
        };
        let number = (1..=most).find(|&it| is_free(place(family, it)))?;
        self.replace(family, number, Some(value));
        Some(number)
    }

    pub fn replace<T: Document>(&mut self, family: &Slot<T>, number: u8, value: Option<&T>) {
        match value {
            Some(value) => self.store.save(&place(family, number), value),
            None => self.store.remove(&place(family, number)),
        }
    }
}
