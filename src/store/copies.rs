//! The files behind a slot, and the order of operations that keeps one of them good.
//!
//! | File | Holds |
//! | --- | --- |
//! | `NAME.save` | The latest save |
//! | `NAME.previous` | The good save before it |
//! | `NAME.partial` | A write in progress, never read |
//! | `NAME.damaged-N` | Files that failed their check, never replaced |

use std::io;

use super::notice::Notice;
use super::slot::{Document, FormatError, Restore, Slot};
use super::storage::Files;

const LATEST: &str = "save";
const PREVIOUS: &str = "previous";
const PARTIAL: &str = "partial";

pub struct Copies<'a, T> {
    pub slot: &'a Slot<T>,
    pub files: &'a dyn Files,
}

/// What a file turned out to be.
enum Found<T> {
    Good(T),
    Missing,
    Damaged,
    Newer,
}

impl<T: Document> Copies<'_, T> {
    /// Reads the latest save, or failing that the previous one. It changes nothing.
    pub fn load<Live>(&self, restore: Restore<T, Live>) -> (Option<Live>, Option<Notice>) {
        let mut damaged = false;
        for copy in [LATEST, PREVIOUS] {
            match self.examine(copy, |bytes| self.slot.decode_with(bytes, restore)) {
                Ok(Found::Good(value)) => {
                    return (Some(value), damaged.then_some(Notice::Recovered));
                }
                Ok(Found::Missing) => {}
                Ok(Found::Newer) => return (None, Some(Notice::NewerVersion)),
                Ok(Found::Damaged) => damaged = true,
                Err(error) => {
                    log::warn!("cannot read {}: {error}", self.name(copy));
                    return (None, Some(Notice::Unreadable));
                }
            }
        }
        (None, damaged.then_some(Notice::Damaged))
    }

    /// Sets aside whatever [`Self::load`] would find damaged.
    pub fn tidy<Live>(&self, restore: Restore<T, Live>) -> io::Result<()> {
        self.make_way(|bytes| self.slot.decode_with(bytes, restore))
            .map(drop)
    }

    /// Makes `bytes` the latest save, with the best of what is there if the slot keeps bests.
    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let Some(merge) = self.slot.merge() else {
            let way = self.make_way(|bytes| self.slot.verify(bytes).map(drop))?;
            return way.map_or(Ok(()), |_| self.replace(bytes));
        };
        let Some(stored) = self.make_way(|bytes| self.slot.decode(bytes))? else {
            return Ok(());
        };
        let best = self.slot.decode(bytes).and_then(|ours| {
            let best = stored.into_iter().fold(ours, merge);
            self.slot.encode(&best)
        });
        self.replace(&best.map_err(io::Error::other)?)
    }

    /// Deletes the previous save first, so that a kill cannot bring it back as the latest.
    pub fn remove(&self) -> io::Result<()> {
        let way = self.make_way(|bytes| self.slot.verify(bytes).map(drop))?;
        let mut copies = [PREVIOUS, LATEST].into_iter().filter(|_| way.is_some());
        copies.try_for_each(|copy| self.files.remove(&self.name(copy)))
    }

    /// Nothing is moved until the bytes are safe, and between the two renames the previous save
    /// is the one that a load finds.
    fn replace(&self, bytes: &[u8]) -> io::Result<()> {
        let [latest, previous, partial] = [LATEST, PREVIOUS, PARTIAL].map(|copy| self.name(copy));
        if let Err(error) = self.files.write(&partial, bytes) {
            // On a full disk the fragment holds space that the next attempt needs.
            self.files.remove(&partial).ok();
            return Err(error);
        }
        self.files.rename(&latest, &previous)?;
        self.files.rename(&partial, &latest)
    }

    /// Sets damaged files aside, and gives the good ones. It gives `None` if a newer version of
    /// the game wrote one, which puts the slot out of bounds.
    fn make_way<Read>(
        &self,
        read: impl Fn(&[u8]) -> Result<Read, FormatError>,
    ) -> io::Result<Option<Vec<Read>>> {
        let mut good = Vec::new();
        for copy in [LATEST, PREVIOUS] {
            match self.examine(copy, &read)? {
                Found::Good(value) => good.push(value),
                Found::Newer => return Ok(None),
                Found::Damaged => self.set_aside(copy)?,
                Found::Missing => {}
            }
        }
        Ok(Some(good))
    }

    fn set_aside(&self, copy: &str) -> io::Result<()> {
        let mut number = 1;
        loop {
            let kept = self.name(&format!("damaged-{number}"));
            if self.files.read(&kept)?.is_none() {
                return self.files.rename(&self.name(copy), &kept);
            }
            number += 1;
        }
    }

    fn examine<Read>(
        &self,
        copy: &str,
        read: impl FnOnce(&[u8]) -> Result<Read, FormatError>,
    ) -> io::Result<Found<Read>> {
        let name = self.name(copy);
        let Some(bytes) = self.files.read(&name)? else {
            return Ok(Found::Missing);
        };
        let read = read(&bytes).inspect_err(|error| log::warn!("cannot use {name}: {error}"));
        Ok(match read {
            Ok(value) => Found::Good(value),
            Err(FormatError::Newer { .. }) => Found::Newer,
            Err(_) => Found::Damaged,
        })
    }

    fn name(&self, copy: &str) -> String {
        format!("{}.{copy}", self.slot.name())
    }
}
