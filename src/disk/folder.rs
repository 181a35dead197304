//! Bytes kept as the files of one folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use crate::store::{Files, MAX_FILE_BYTES};

/// It is created at the first write.
#[derive(Clone)]
pub struct Folder(pub PathBuf);

impl Folder {
    /// Keeps other processes from changing the folder for as long as the result is held. There is
    /// nothing to hold before the first write, or where folders cannot be locked.
    pub fn lock(&self) -> io::Result<File> {
        let folder = File::open(&self.0)?;
        folder.lock()?;
        Ok(folder)
    }
}

impl Files for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        unless_missing(read_file(&self.0.join(name)))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        let mut file = File::create(self.0.join(name))?;
        file.write_all(bytes)?;
        file.sync_all()
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        unless_missing(fs::rename(self.0.join(from), self.0.join(to)))?;
        // This makes the new name outlast a power cut, on the systems that can sync a folder.
        File::open(&self.0).and_then(|it| it.sync_all()).ok();
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        unless_missing(fs::remove_file(self.0.join(name))).map(drop)
    }
}

/// Reads a stored file, stopping just past the size limit so that decoding refuses it.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(MAX_FILE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}
