//! Saves: versioned, checksummed files, replaced atomically and written off the frame's thread.
//!
//! `format` turns a value into bytes, `folder` keeps those bytes safe on disk, and `writer` is the
//! thread that waits for the disk.

mod folder;
mod format;
mod numbers;
mod writer;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use folder::Folder;
pub use folder::read_file;
pub use format::{FormatError, MAX_FILE_BYTES, Slot};
use writer::{Change, Writer};

/// Something about a save that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The save was damaged, and the one before it is in use. The damaged file is kept.
    Recovered,
    /// The save was damaged and no good one came before it. The damaged file is kept.
    Damaged,
    /// A newer version of the game wrote the save. It is neither read nor replaced.
    NewerVersion,
    /// The save could not be opened. It is neither read nor replaced.
    Unreadable,
    /// A change did not reach the disk, which may be full or read-only. It is tried again later.
    WriteFailed,
}

/// The game's saves, one file for each [`Slot`]. Dropping it waits for unfinished writes.
pub struct Store {
    disk: Option<(Folder, Writer)>,
    /// The latest change to each slot, so that a load never waits for a write or misses one.
    latest: BTreeMap<String, Change>,
}

impl Store {
    /// Keeps saves in `folder`, which is created at the first write. Without a folder they last
    /// as long as the store does.
    pub fn open(folder: Option<PathBuf>) -> Self {
        let disk = folder
            .map(Folder::new)
            .map(|folder| (folder.clone(), Writer::start(folder)));
        Self {
            disk,
            latest: BTreeMap::new(),
        }
    }

    /// The latest good value in `slot`, and whatever went wrong in finding it.
    pub fn load<T: Serialize + DeserializeOwned>(
        &self,
        slot: &Slot,
    ) -> (Option<T>, Option<Notice>) {
        match (self.latest.get(slot.name()), &self.disk) {
            (Some(Change::Write(bytes)), _) => (slot.decode(bytes).ok(), None),
            (None, Some((folder, _))) => folder.load(slot),
            (Some(Change::Remove), _) | (None, None) => (None, None),
        }
    }

    /// Replaces the value in `slot`, without waiting for the disk.
    pub fn save<T: Serialize>(&mut self, slot: &Slot, value: &T) {
        match slot.encode(value) {
            Ok(bytes) => self.change(slot, Change::Write(Arc::from(bytes))),
            Err(error) => log::error!("cannot save {}: {error}", slot.name()),
        }
    }

    /// Empties `slot`, without waiting for the disk.
    pub fn remove(&mut self, slot: &Slot) {
        self.change(slot, Change::Remove);
    }

    /// Waits until every change so far is on the disk or has failed to get there.
    pub fn flush(&self) {
        if let Some((_, writer)) = &self.disk {
            writer.flush();
        }
    }

    /// Says, once for each run of failures, that changes are not reaching the disk.
    pub fn take_notice(&self) -> Option<Notice> {
        let (_, writer) = self.disk.as_ref()?;
        writer.take_failure().then_some(Notice::WriteFailed)
    }

    fn change(&mut self, slot: &Slot, change: Change) {
        // Writing the same bytes again would push the previous good save out for nothing.
        if self.latest.get(slot.name()) == Some(&change) {
            return;
        }
        if let Some((_, writer)) = &self.disk {
            writer.submit(slot.clone(), change.clone());
        }
        self.latest.insert(slot.name().to_owned(), change);
    }
}
