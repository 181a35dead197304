//! The changes that have yet to reach the storage.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::storage::Files;

/// Brings one slot's files up to date.
pub type Task = Box<dyn Fn(&dyn Files) -> io::Result<()> + Send>;

/// Shared by the store and by whichever thread its host runs transactions on.
#[derive(Default)]
pub struct Backlog(Mutex<Owed>);

#[derive(Default)]
struct Owed {
    /// Only the newest for each slot.
    tasks: BTreeMap<String, Task>,
    failing: bool,
    /// A run of failures has begun, and nobody has asked.
    unreported: bool,
}

impl Backlog {
    pub fn add(&self, slot: &str, task: Task) {
        self.owed().tasks.insert(slot.to_owned(), task);
    }

    pub fn is_owed(&self, slot: &str) -> bool {
        self.owed().tasks.contains_key(slot)
    }

    /// Tries every task. One that fails stays owed, unless a newer one has taken its place.
    pub fn work_through(&self, files: &dyn Files) {
        let mut tasks = std::mem::take(&mut self.owed().tasks);
        tasks.retain(|slot, task| {
            let done = task(files).inspect_err(|error| log::warn!("cannot save {slot}: {error}"));
            done.is_err()
        });
        let (mut owed, failing) = (self.owed(), !tasks.is_empty());
        owed.unreported |= failing && !owed.failing;
        owed.failing = failing;
        tasks.append(&mut owed.tasks);
        owed.tasks = tasks;
    }

    /// True once for each run of failures.
    pub fn take_failure(&self) -> bool {
        std::mem::take(&mut self.owed().unreported)
    }

    fn owed(&self) -> MutexGuard<'_, Owed> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
