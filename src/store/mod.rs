//! Saves: versioned, checksummed files that are replaced atomically, in storage from the host.
//!
//! `slot` turns a value into bytes and back, `copies` keeps those bytes safe, and `storage` is all
//! that is asked of the host. Nothing here knows of a disk or starts a thread.

mod backlog;
mod copies;
mod notice;
mod slot;
mod storage;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;
use std::sync::Arc;

use backlog::Backlog;
use copies::Copies;
pub use notice::Notice;
use slot::Restore;
pub use slot::{Document, MAX_FILE_BYTES, Slot};
pub use storage::{Files, Memory, Storage, Transaction};

/// The game's saves, one file for each [`Slot`]. Dropping it waits for unfinished writes.
pub struct Store {
    storage: Rc<dyn Storage>,
    backlog: Arc<Backlog>,
    /// What each slot was last changed to, so that a load never waits for a write or misses one.
    /// A slot that was emptied has `None`.
    latest: BTreeMap<String, Option<Arc<[u8]>>>,
}

impl Store {
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        Self {
            storage,
            backlog: Arc::default(),
            latest: BTreeMap::new(),
        }
    }

    /// The latest good value in `slot`, and whatever went wrong in finding it.
    pub fn load<T: Document>(&self, slot: &Slot<T>) -> (Option<T>, Option<Notice>) {
        let ours = match self.latest.get(slot.name()) {
            None => return self.load_stored(slot, Ok),
            Some(bytes) => bytes.as_ref().and_then(|bytes| slot.decode(bytes).ok()),
        };
        let (Some(merge), true) = (slot.merge(), ours.is_some()) else {
            return (ours, None);
        };
        let (stored, notice) = self.load_stored(slot, Ok);
        (ours.into_iter().chain(stored).reduce(merge), notice)
    }

    /// Reads what is stored, whatever has been changed since. A value that `restore` refuses is
    /// damage like any other.
    pub fn load_stored<T: Document, Live: 'static>(
        &self,
        slot: &Slot<T>,
        restore: Restore<T, Live>,
    ) -> (Option<Live>, Option<Notice>) {
        let files = self.storage.files();
        let (value, notice) = Copies { slot, files }.load(restore);
        if matches!(notice, Some(Notice::Recovered | Notice::Damaged)) {
            let slot = slot.clone();
            self.storage.transact(Box::new(move |files| {
                if let Err(error) = (Copies { slot: &slot, files }).tidy(restore) {
                    log::warn!("cannot set {} aside: {error}", slot.name());
                }
            }));
        }
        (value, notice)
    }

    /// What is stored in `slot` by now, whoever stored it, if it is sound and no change here is owed.
    pub fn reload<T: Document>(&mut self, slot: &Slot<T>) -> Option<T> {
        self.flush();
        if self.backlog.is_owed(slot.name()) {
            return None;
        }
        let files = self.storage.files();
        let (Some(value), None) = (Copies { slot, files }).load(Ok) else {
            return None;
        };
        self.latest.remove(slot.name());
        Some(value)
    }

    /// Replaces the value in `slot`, without waiting for the storage.
    pub fn save<T: Document>(&mut self, slot: &Slot<T>, value: &T) {
        match slot.encode(value) {
            Ok(bytes) => self.change(slot, Some(bytes.into())),
            Err(error) => log::error!("cannot save {}: {error}", slot.name()),
        }
    }

    /// Empties `slot`, without waiting for the storage.
    pub fn remove<T: Document>(&mut self, slot: &Slot<T>) {
        self.change(slot, None);
    }

    /// Waits until every change so far is stored or has failed to be.
    pub fn flush(&self) {
        self.catch_up();
        self.storage.wait();
    }

    /// Says, once for each run of failures, that changes are not being stored.
    pub fn take_notice(&self) -> Option<Notice> {
        self.backlog.take_failure().then_some(Notice::WriteFailed)
    }

    fn change<T: Document>(&mut self, slot: &Slot<T>, bytes: Option<Arc<[u8]>>) {
        // Writing the same bytes again would push the previous good save out for nothing.
        if self.latest.get(slot.name()) == Some(&bytes) {
            return;
        }
        self.latest.insert(slot.name().to_owned(), bytes.clone());
        let owned = slot.clone();
        let task = move |files: &dyn Files| -> io::Result<()> {
            let copies = Copies {
                slot: &owned,
                files,
            };
            bytes
                .as_ref()
                .map_or_else(|| copies.remove(), |bytes| copies.write(bytes))
        };
        self.backlog.add(slot.name(), Box::new(task));
        self.catch_up();
    }

    fn catch_up(&self) {
        let backlog = Arc::clone(&self.backlog);
        self.storage
            .transact(Box::new(move |files| backlog.work_through(files)));
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.flush();
    }
}
