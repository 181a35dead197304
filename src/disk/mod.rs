//! The storage of the hosts that have a disk: a folder, and a thread that waits for it so that
//! frames do not.

mod folder;

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::mpsc::{self, SendError, Sender};
use std::thread;

use crate::store::{Files, Memory, Storage, Transaction};
use folder::Folder;
pub use folder::read_file;

/// Storage in `folder`. Without one, it lasts as long as the process.
pub fn storage(folder: Option<PathBuf>) -> Rc<dyn Storage> {
    match folder {
        Some(folder) => Rc::new(Disk::start(Folder(folder))),
        None => Rc::new(Memory::default()),
    }
}

struct Disk {
    folder: Folder,
    queue: Sender<Transaction>,
}

impl Disk {
    fn start(folder: Folder) -> Self {
        let (queue, inbox) = mpsc::channel();
        let theirs = folder.clone();
        let work = move || inbox.iter().for_each(|next| run(next, &theirs));
        if let Err(error) = thread::Builder::new().name("saves".to_owned()).spawn(work) {
            log::warn!("frames will wait for the disk: {error}");
        }
        Self { folder, queue }
    }
}

fn run(transaction: Transaction, folder: &Folder) {
    let _held = folder.lock();
    transaction(folder);
}

impl Storage for Disk {
    fn files(&self) -> &dyn Files {
        &self.folder
    }

    fn transact(&self, transaction: Transaction) {
        if let Err(SendError(transaction)) = self.queue.send(transaction) {
            run(transaction, &self.folder);
        }
    }

    fn wait(&self) {
        let (done, wait) = mpsc::channel::<()>();
        self.transact(Box::new(move |_| drop(done)));
        wait.recv().ok();
    }
}
