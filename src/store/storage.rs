//! What a host supplies: somewhere to keep bytes, and a time to wait for it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;

/// Bytes by name. A name is safe to use as a file's.
pub trait Files {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Returns once the bytes would outlast a power cut.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Replaces `to` at a stroke. It is no error, and changes nothing, if `from` is missing.
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    /// It is no error if it is missing.
    fn remove(&self, name: &str) -> io::Result<()>;
}

/// Some changes that belong together.
pub type Transaction = Box<dyn FnOnce(&dyn Files) + Send>;

pub trait Storage {
    /// For reading at once.
    fn files(&self) -> &dyn Files;

    /// Runs it now or later, after those before it, while nobody else is changing the files.
    fn transact(&self, transaction: Transaction);

    /// Waits until every transaction so far has run.
    fn wait(&self) {}

    /// Whether it only stands in for storage that the system has refused.
    fn is_refused(&self) -> bool {
        false
    }
}

/// Storage that lasts as long as the process.
#[derive(Default)]
pub struct Memory(RefCell<BTreeMap<String, Vec<u8>>>);

impl Files for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().insert(name.into(), bytes.into());
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let mut files = self.0.borrow_mut();
        if let Some(bytes) = files.remove(from) {
            files.insert(to.into(), bytes);
        }
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.borrow_mut().remove(name);
        Ok(())
    }
}

impl Storage for Memory {
    fn files(&self) -> &dyn Files {
        self
    }

    fn transact(&self, transaction: Transaction) {
        transaction(self);
    }
}
