//! The files behind each slot, and the order of operations that keeps one of them good.
//!
//! | File | Holds |
//! | --- | --- |
//! | `NAME.save` | The latest save |
//! | `NAME.previous` | The good save before it |
//! | `NAME.partial` | A write in progress, never read |
//! | `NAME.damaged-N` | Files that failed their check, never replaced |

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{FormatError, MAX_FILE_BYTES, Notice, Slot};

const LATEST: &str = "save";
const PREVIOUS: &str = "previous";
const PARTIAL: &str = "partial";

#[derive(Clone)]
pub struct Folder {
    path: PathBuf,
}

/// What a file turned out to be.
enum Found<T> {
    Good(T),
    Missing,
    Damaged,
    Newer,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path }
    }

    /// Reads the latest save, or failing that the previous one.
    pub fn load<T: Serialize + DeserializeOwned>(
        &self,
        slot: &Slot,
    ) -> (Option<T>, Option<Notice>) {
        let mut damaged = false;
        for extension in [LATEST, PREVIOUS] {
            let path = self.file(slot, extension);
            match examine(&path, |bytes| slot.decode(bytes)) {
                Ok(Found::Good(value)) => {
                    return (Some(value), damaged.then_some(Notice::Recovered));
                }
                Ok(Found::Missing) => {}
                Ok(Found::Newer) => return (None, Some(Notice::NewerVersion)),
                Ok(Found::Damaged) => {
                    damaged = true;
                    if let Err(error) = self.set_aside(slot, &path) {
                        log::warn!("cannot set {} aside: {error}", path.display());
                    }
                }
                Err(error) => {
                    log::warn!("cannot read {}: {error}", path.display());
                    return (None, Some(Notice::Unreadable));
                }
            }
        }
        (None, damaged.then_some(Notice::Damaged))
    }

    /// Makes `bytes` the latest save. Nothing is moved until they are safely on the disk, and
    /// between the two renames the previous save is the one that a load finds.
    pub fn write(&self, slot: &Slot, bytes: &[u8]) -> io::Result<()> {
        if !self.make_way(slot)? {
            return Ok(());
        }
        fs::create_dir_all(&self.path)?;
        let [latest, previous, partial] =
            [LATEST, PREVIOUS, PARTIAL].map(|extension| self.file(slot, extension));
        if let Err(error) = write_durably(&partial, bytes) {
            // On a full disk the fragment holds space that the next attempt needs.
            fs::remove_file(&partial).ok();
            return Err(error);
        }
        unless_missing(fs::rename(&latest, previous))?;
        fs::rename(partial, latest)?;
        // This makes the renames outlast a power cut, on the systems that can sync a folder.
        File::open(&self.path).and_then(|it| it.sync_all()).ok();
        Ok(())
    }

    /// Deletes the previous save first, so that a kill cannot bring it back as the latest.
    pub fn remove(&self, slot: &Slot) -> io::Result<()> {
        if self.make_way(slot)? {
            for extension in [PREVIOUS, LATEST] {
                unless_missing(fs::remove_file(self.file(slot, extension)))?;
            }
        }
        Ok(())
    }

    /// Sets damaged files aside, and says whether this version of the game may change the slot.
    fn make_way(&self, slot: &Slot) -> io::Result<bool> {
        for extension in [LATEST, PREVIOUS] {
            let path = self.file(slot, extension);
            match examine(&path, |bytes| slot.verify(bytes).map(drop))? {
                Found::Newer => return Ok(false),
                Found::Damaged => self.set_aside(slot, &path)?,
                Found::Good(()) | Found::Missing => {}
            }
        }
        Ok(true)
    }

    fn set_aside(&self, slot: &Slot, path: &Path) -> io::Result<()> {
        let mut number = 1;
        loop {
            let kept = self.file(slot, &format!("damaged-{number}"));
            if !kept.try_exists()? {
                return fs::rename(path, kept);
            }
            number += 1;
        }
    }

    fn file(&self, slot: &Slot, extension: &str) -> PathBuf {
        self.path.join(format!("{}.{extension}", slot.name()))
    }
}

fn examine<T>(
    path: &Path,
    check: impl FnOnce(&[u8]) -> Result<T, FormatError>,
) -> io::Result<Found<T>> {
    let Some(bytes) = unless_missing(read_file(path))? else {
        return Ok(Found::Missing);
    };
    Ok(match check(&bytes) {
        Ok(value) => Found::Good(value),
        Err(error) => {
            log::warn!("cannot use {}: {error}", path.display());
            match error {
                FormatError::Newer { .. } => Found::Newer,
                _ => Found::Damaged,
            }
        }
    })
}

/// Reads a stored file, stopping just past the size limit so that decoding refuses it.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(MAX_FILE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn write_durably(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(bytes)?;
    file.sync_all()
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}
