//! Saves in the browser's `localStorage`: each file is one item, in base64.
//!
//! Unlike IndexedDB, it has taken a write by the time that the call returns, so a tab that is closed
//! as it is hidden loses nothing.

use std::io;
use std::rc::Rc;

use base64::prelude::{BASE64_STANDARD, Engine};
use wasm_bindgen::JsValue;

use crate::store::{Files, Memory, Storage, Transaction};

/// Other pages of the same host share the storage.
const PREFIX: &str = concat!(env!("CARGO_PKG_NAME"), "/");

pub fn open() -> Rc<dyn Storage> {
    match web_sys::window().and_then(|window| window.local_storage().ok()?) {
        Some(items) => Rc::new(Local(items)),
        None => Rc::new(Refused::default()),
    }
}

struct Local(web_sys::Storage);

impl Local {
    fn get(&self, name: &str) -> io::Result<Option<String>> {
        self.0.get_item(&key(name)).map_err(thrown)
    }

    fn set(&self, name: &str, text: &str) -> io::Result<()> {
        self.0.set_item(&key(name), text).map_err(thrown)
    }
}

impl Files for Local {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        // What is not base64 is passed on as it is, to fail its checksum and be set aside.
        let decode = |text: String| BASE64_STANDARD.decode(&text).unwrap_or(text.into());
        Ok(self.get(name)?.map(decode))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.set(name, &BASE64_STANDARD.encode(bytes))
    }

    /// The old item goes first, so that a full storage has room for the new one.
    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let Some(text) = self.get(from)? else {
            return Ok(());
        };
        self.remove(from)?;
        self.set(to, &text)
            .or_else(|error| self.set(from, &text).and(Err(error)))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.remove_item(&key(name)).map_err(thrown)
    }
}

impl Storage for Local {
    fn files(&self) -> &dyn Files {
        self
    }

    /// There is no lock between tabs, but only the one that has the focus plays.
    fn transact(&self, transaction: Transaction) {
        transaction(self);
    }
}

#[derive(Default)]
struct Refused(Memory);

impl Storage for Refused {
    fn files(&self) -> &dyn Files {
        &self.0
    }

    fn transact(&self, transaction: Transaction) {
        self.0.transact(transaction);
    }

    fn is_refused(&self) -> bool {
        true
    }
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

fn thrown(error: JsValue) -> io::Error {
    io::Error::other(format!("{error:?}"))
}
