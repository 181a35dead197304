//! Scripts in the browser's build, through which tests read its state and compare its hashes.

use std::io::Cursor;
use std::path::Path;
use std::rc::Rc;

use glam::uvec2;
use wasm_bindgen::prelude::*;

use crate::app::App;
use crate::script::{self, Capture, DEFAULT_FPS, DEFAULT_SCALE, Error, Runner, Source, Studio};
use crate::store::Memory;
use crate::ui::{Insets, Viewport};

struct NoFiles;

impl Studio for NoFiles {
    fn capture(&mut self, _: Capture, path: &Path, _: &App) -> Result<(), Error> {
        Err(Error::writing(path, "a browser has no files"))
    }
}

/// Runs a script from a first launch, as the command line does. It needs no page.
#[wasm_bindgen(js_name = runScript)]
pub fn run_script(text: String, width: u32, height: u32) -> Result<String, JsError> {
    let viewport = Viewport {
        size: uvec2(width, height),
        scale: DEFAULT_SCALE,
        insets: Insets::default(),
    };
    run_on(
        &mut script::launch(
            viewport,
            0,
            Rc::new(Memory::default()),
            script::DEFAULT_DATE,
        ),
        text,
    )
}

pub fn run_on(app: &mut App, text: String) -> Result<String, JsError> {
    let (mut runner, mut out) = (Runner::new(DEFAULT_FPS, 0, NoFiles), Vec::new());
    for line in Source::new(Path::new("<script>"), Cursor::new(text)) {
        runner.run(line?, app, &mut out)?;
    }
    Ok(String::from_utf8(out)?)
}
