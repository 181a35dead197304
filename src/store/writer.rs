//! The thread that waits for the disk, so that frames do not.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::{Folder, Slot};

#[derive(Clone, PartialEq, Eq)]
pub enum Change {
    Write(Arc<[u8]>),
    Remove,
}

enum Job {
    Change(Slot, Change),
    /// The sender is dropped once everything before it has been tried.
    Flush(Sender<()>),
}

pub struct Writer {
    jobs: Sender<Job>,
    failed: Arc<AtomicBool>,
}

impl Writer {
    pub fn start(folder: Folder) -> Self {
        let (jobs, inbox) = mpsc::channel();
        let failed = Arc::new(AtomicBool::new(false));
        let report = Arc::clone(&failed);
        let spawned = thread::Builder::new()
            .name("saves".to_owned())
            .spawn(move || work(&folder, &inbox, &report));
        if let Err(error) = spawned {
            log::error!("cannot start saving: {error}");
        }
        Self { jobs, failed }
    }

    pub fn submit(&self, slot: Slot, change: Change) {
        if self.jobs.send(Job::Change(slot, change)).is_err() {
            self.failed.store(true, Ordering::Relaxed);
        }
    }

    pub fn flush(&self) {
        let (done, wait) = mpsc::channel();
        if self.jobs.send(Job::Flush(done)).is_ok() {
            wait.recv().ok();
        }
    }

    pub fn take_failure(&self) -> bool {
        self.failed.swap(false, Ordering::Relaxed)
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
    }
}

/// Only the newest change to a slot is written. One that fails stays owed, and is tried again
/// with every later job.
fn work(folder: &Folder, inbox: &Receiver<Job>, failed: &AtomicBool) {
    let mut owed = BTreeMap::new();
    while let Ok(first) = inbox.recv() {
        let was_failing = !owed.is_empty();
        let mut waiting = Vec::new();
        for job in std::iter::once(first).chain(inbox.try_iter()) {
            match job {
                Job::Change(slot, change) => {
                    owed.insert(slot.name().to_owned(), (slot, change));
                }
                Job::Flush(done) => waiting.push(done),
            }
        }
        owed.retain(|name, (slot, change)| {
            let result = match change {
                Change::Write(bytes) => folder.write(slot, bytes),
                Change::Remove => folder.remove(slot),
            };
            result
                .inspect_err(|error| log::warn!("cannot save {name}: {error}"))
                .is_err()
        });
        if !owed.is_empty() && !was_failing {
            failed.store(true, Ordering::Relaxed);
        }
        drop(waiting);
    }
}
