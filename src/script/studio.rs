//! The commands that write files, which only a host with a disk can carry out.

use std::path::Path;

use super::error::Error;
use super::instruction::Capture;
use crate::app::App;
use crate::render::FrameStats;

#[derive(Clone, Copy, Default)]
pub struct Figures {
    /// The work of the latest `shot`.
    pub frame: Option<FrameStats>,
    /// Fragments shaded for each pixel of the latest `overdraw`.
    pub overdraw: Option<f32>,
}

pub trait Studio {
    fn capture(&mut self, capture: Capture, path: &Path, app: &App) -> Result<(), Error>;

    /// Takes the app's sounds, where no host does, and lets `seconds` of them play.
    fn listen(&mut self, _app: &mut App, _seconds: f64) -> Result<(), Error> {
        Ok(())
    }

    fn figures(&self) -> Figures {
        Figures::default()
    }

    /// Completes the files that are still open.
    fn finish(&mut self) -> Result<(), Error> {
        Ok(())
    }
}
