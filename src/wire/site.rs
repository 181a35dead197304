//! The browser's build, in memory. No request ever reaches a disk.

use std::collections::BTreeMap;

use tungstenite::Bytes;

const PAGE: &str = "index.html";

/// Each file is gzipped.
#[derive(Clone, Default)]
pub struct Site(BTreeMap<String, Bytes>);

impl Site {
    /// The one that was built in, which may have no files.
    pub fn carried() -> Self {
        let bundle = include_bytes!(concat!(env!("OUT_DIR"), "/web.bundle"));
        Self::unpack(Bytes::from_static(bundle)).unwrap_or_default()
    }

    /// Reads what `scripts/web build` wrote.
    pub fn unpack(bundle: impl Into<Bytes>) -> Option<Self> {
        let bundle = bundle.into();
        let files: Vec<(&str, &[u8])> = postcard::from_bytes(&bundle).ok()?;
        let named = |(name, bytes): (&str, &[u8])| (name.to_owned(), bundle.slice_ref(bytes));
        Some(Self(files.into_iter().map(named).collect())).filter(Self::has_page)
    }

    pub fn has_page(&self) -> bool {
        self.0.contains_key(PAGE)
    }

    /// The media type and the bytes of the file at a path, which has no slash at its start.
    pub fn file(&self, path: &str) -> Option<(&'static str, Bytes)> {
        let path = if path.is_empty() { PAGE } else { path };
        let kind = match path.rsplit('.').next()? {
            "html" => "text/html; charset=utf-8",
            "js" => "text/javascript",
            "wasm" => "application/wasm",
            "png" => "image/png",
            "webmanifest" => "application/manifest+json",
            _ => "application/octet-stream",
        };
        Some((kind, self.0.get(path)?.clone()))
    }
}
