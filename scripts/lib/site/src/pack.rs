//! Joins the game's module and its page into a folder that any static host can serve.
//!
//! The code goes in a folder named after a hash of everything, and the page's `{{holes}}` are filled.
//! Beside the folder goes a bundle of the same files, gzipped, for the game itself to serve.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

const TEMPLATES: [&str; 2] = ["index.html", "service-worker.js"];
/// The bindings' types, which are left beside the page's source for its type checker.
const TYPES: &str = "game.d.ts";

type Files = BTreeMap<String, Vec<u8>>;

pub fn pack(module: &Path, page: &Path, site: &Path) -> Result<()> {
    let mut bindings = Bindgen::new()
        .input_path(module)
        .out_name("game")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let source = page.join("page");
    fs::write(
        source.join(TYPES),
        bindings.ts().context("there are no types")?,
    )?;

    let mut code = read_files(&source)?;
    code.remove(TYPES);
    code.insert("game.js".to_owned(), bindings.js().into());
    let wasm = bindings.wasm_mut().emit_wasm();
    let module_bytes = wasm.len();
    code.insert("game_bg.wasm".to_owned(), wasm);

    let mut top = read_files(page)?;
    let version = version_of(code.values().chain(top.values()));
    let code: Files = (code.into_iter())
        .map(|(name, bytes)| (format!("{version}/{name}"), bytes))
        .collect();
    let hashes = BTreeMap::from_iter(code.iter().map(|(name, bytes)| (name, integrity(bytes))));
    let trimmings = Vec::from_iter(
        top.keys()
            .filter(|name| !TEMPLATES.contains(&name.as_str())),
    );
    let holes = [
        ("{{version}}", version.clone()),
        ("{{module-bytes}}", module_bytes.to_string()),
        ("{{code}}", serde_json::to_string_pretty(&hashes)?),
        ("{{trimmings}}", serde_json::to_string(&trimmings)?),
    ];
    for name in TEMPLATES {
        let text = String::from_utf8(
            top.remove(name)
                .with_context(|| format!("{name} is missing"))?,
        )?;
        let filled = holes
            .iter()
            .fold(text, |text, (hole, value)| text.replace(hole, value));
        top.insert(name.to_owned(), filled.into());
    }

    // Whoever is serving or uploading the site sees no change if there is none.
    let (files, bundle) = (code.iter().chain(&top), site.with_extension("bundle"));
    if bundle.exists()
        && files
            .clone()
            .all(|(name, bytes)| fs::read(site.join(name)).is_ok_and(|old| old == *bytes))
    {
        return Ok(());
    }
    if site.exists() {
        fs::remove_dir_all(site)?;
    }
    fs::create_dir_all(site.join(&version))?;
    let mut gzipped = Vec::new();
    for (name, bytes) in files {
        fs::write(site.join(name), bytes)?;
        gzipped.push((name, gzip(bytes)?));
    }
    Ok(fs::write(bundle, postcard::to_allocvec(&gzipped)?)?)
}

fn gzip(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    encoder.finish()
}

/// The files that lie directly in a folder, but for hidden ones.
fn read_files(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?
    {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_file() && !name.starts_with('.') {
            files.insert(name, fs::read(entry.path())?);
        }
    }
    Ok(files)
}

fn version_of<'a>(files: impl Iterator<Item = &'a Vec<u8>>) -> String {
    let hash = files.fold(Sha256::new(), Sha256::chain_update).finalize();
    hash[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A file's hash as `fetch` checks it.
fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}
