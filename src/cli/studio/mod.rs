//! Writes the pictures, sound and recordings that a script asks for.

mod pictures;
mod sound;

use std::path::Path;
use std::thread;
use std::time::Duration;

use super::recordings;
use crate::app::App;
use crate::script::{Capture, Error, Figures, Studio};
use pictures::Pictures;
use sound::Soundtrack;

#[derive(Default)]
pub struct FileStudio {
    pictures: Pictures,
    soundtrack: Soundtrack,
}

impl Studio for FileStudio {
    fn capture(&mut self, capture: Capture, path: &Path, app: &App) -> Result<(), Error> {
        match capture {
            Capture::Shot => self.pictures.shoot(app, path),
            Capture::Overdraw => self.pictures.measure_overdraw(app, path),
            Capture::Sound => self.soundtrack.start(path.into()),
            Capture::Recording => recordings::write(&app.recording(), path),
        }
    }

    fn listen(&mut self, app: &mut App, seconds: f64) -> Result<(), Error> {
        // With no window, the script is the app's operating system as well as its loudspeaker.
        while app.next_request().is_some() {}
        if app.is_in_a_room() {
            // The others are playing in real time.
            thread::sleep(Duration::from_secs_f64(seconds.min(1.0)));
        }
        self.soundtrack.listen(app);
        self.soundtrack.record(seconds)
    }

    fn figures(&self) -> Figures {
        self.pictures.figures
    }

    fn finish(&mut self) -> Result<(), Error> {
        self.soundtrack.finish()
    }
}
