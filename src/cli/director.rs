//! Drives the app in the desktop window, following a script where there is one.

use std::io;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use super::studio::FileStudio;
use crate::app::App;
use crate::game::Setup;
use crate::script::{DEFAULT_FPS, Error, Line, Runner};

/// Lines read ahead of the one that is running.
const READ_AHEAD: usize = 256;
/// The most script time that one late frame makes up, in seconds.
const LONGEST_CATCH_UP: f64 = 0.25;

pub struct Director {
    opening: Option<Setup>,
    show: Option<Show>,
}

/// A script being watched. It runs the same frames as it would with no window, at the clock's pace.
struct Show {
    lines: Receiver<Result<Line, Error>>,
    runner: Runner<FileStudio>,
    /// Seconds that the script is behind the clock.
    behind: f64,
}

impl Director {
    pub(super) fn idle() -> Self {
        Self {
            opening: None,
            show: None,
        }
    }

    pub(super) fn starting(setup: Setup) -> Self {
        Self {
            opening: Some(setup),
            show: None,
        }
    }

    pub(super) fn watching(file: &Path, seed: u64) -> Result<Self, Error> {
        // A pipe can keep its reader waiting for ever, so the window leaves that to a thread.
        let mut source = super::script::open(file)?;
        let (sender, lines) = mpsc::sync_channel(READ_AHEAD);
        thread::Builder::new()
            .spawn(move || source.try_for_each(|line| sender.send(line).ok()))
            .map_err(|cause| Error::reading(file, cause))?;
        let show = Show {
            lines,
            runner: Runner::new(DEFAULT_FPS, seed, FileStudio::default()),
            behind: 0.0,
        };
        Ok(Self {
            opening: None,
            show: Some(show),
        })
    }

    /// Runs one frame of the window, in place of [`App::advance`].
    pub fn advance(&mut self, app: &mut App, elapsed: f64) -> Result<(), Error> {
        if let Some(setup) = self.opening.take() {
            app.start(setup).map_err(Error::new)?;
        }
        let Some(show) = &mut self.show else {
            app.advance(elapsed);
            return Ok(());
        };
        match show.run(app, elapsed)? {
            None => {}
            Some(TryRecvError::Empty) => show.runner.pass(app, elapsed),
            Some(TryRecvError::Disconnected) => {
                show.runner.finish()?;
                self.show = None;
            }
        }
        Ok(())
    }

    /// Whether frames are needed even though the app's screen may be still.
    pub fn is_busy(&self) -> bool {
        self.opening.is_some() || self.show.is_some()
    }
}

impl Show {
    /// Runs the script until it has caught up with the clock, or says why it has no line to run.
    fn run(&mut self, app: &mut App, elapsed: f64) -> Result<Option<TryRecvError>, Error> {
        self.behind = (self.behind + elapsed).min(LONGEST_CATCH_UP);
        loop {
            while !self.runner.is_busy() {
                match self.lines.try_recv() {
                    Ok(line) => self.runner.begin(line?, app, &mut io::stdout())?,
                    Err(reason) => {
                        self.behind = 0.0;
                        return Ok(Some(reason));
                    }
                }
            }
            // Rounding to the nearest frame keeps a display of the same rate at one for one.
            if self.behind < 0.5 / DEFAULT_FPS {
                return Ok(None);
            }
            self.behind -= 1.0 / DEFAULT_FPS;
            self.runner.frame(app);
        }
    }
}
