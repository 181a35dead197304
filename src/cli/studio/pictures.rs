//! `shot` and `overdraw`: the only commands that need a GPU, which starts at the first of them.

use std::path::Path;

use crate::app::App;
use crate::cli::png_file::{self, Purpose};
use crate::render::{Offscreen, Picture};
use crate::script::Error;
use crate::script::Figures;

#[derive(Default)]
pub struct Pictures {
    gpu: Option<Offscreen>,
    pub figures: Figures,
}

impl Pictures {
    pub fn shoot(&mut self, app: &App, path: &Path) -> Result<(), Error> {
        self.figures.frame = Some(self.capture(app, path, false)?.stats);
        Ok(())
    }

    pub fn measure_overdraw(&mut self, app: &App, path: &Path) -> Result<(), Error> {
        self.figures.overdraw = Some(self.capture(app, path, true)?.mean_overdraw());
        Ok(())
    }

    fn capture(&mut self, app: &App, path: &Path, overdraw: bool) -> Result<Picture, Error> {
        let gpu = match &mut self.gpu {
            Some(gpu) => gpu,
            none => none.insert(pollster::block_on(Offscreen::open()).map_err(Error::new)?),
        };
        gpu.set_overdraw(overdraw);
        let picture = gpu
            .capture(&app.frame(), app.viewport().size)
            .map_err(Error::new)?;
        png_file::write(&picture, Purpose::Screenshot, path)?;
        Ok(picture)
    }
}
