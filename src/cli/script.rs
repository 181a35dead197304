//! `sparkrink script`: runs a script to its end with no window.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use super::options::ScriptOptions;
use super::studio::FileStudio;
use crate::disk;
use crate::script::{self, Error, Runner, Source};
use crate::ui::Viewport;

pub fn run(options: ScriptOptions, out: &mut impl Write) -> Result<(), Error> {
    let mut source = open(&options.file)?;
    let viewport = Viewport {
        size: options.size,
        scale: options.scale,
        insets: options.insets.unwrap_or_default(),
    };
    let mut app = script::launch(
        viewport,
        options.seed,
        disk::storage(options.data_dir),
        options.date,
    );
    let mut runner = Runner::new(options.fps, options.seed, FileStudio::default());
    source.try_for_each(|line| runner.run(line?, &mut app, out))?;
    runner.finish()
}

/// Opens a file, or standard input if the path is `-`.
pub fn open(path: &Path) -> Result<Source, Error> {
    if path == Path::new("-") {
        return Ok(Source::new(Path::new("<stdin>"), io::stdin()));
    }
    let file = File::open(path).map_err(|cause| Error::reading(path, cause))?;
    Ok(Source::new(path, file))
}
