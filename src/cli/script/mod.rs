//! Scripts: touches, lifecycle events and simulated time go in; JSON, pictures and sound come out.

mod instruction;
mod pictures;
mod runner;
mod sound;
mod source;
mod state;

use std::io::Write;

use super::Error;
use super::options::ScriptOptions;
use crate::app::{App, Host, Launch};
use crate::disk;
use crate::ui::Viewport;
use instruction::Instruction;
pub use runner::Runner;
pub use source::{Line, Source};

/// Runs a script to its end with no window.
pub fn run(options: ScriptOptions, out: &mut impl Write) -> Result<(), Error> {
    let mut source = Source::open(&options.file)?;
    let mut app = App::new(Launch {
        viewport: Viewport {
            size: options.size,
            scale: options.scale,
            insets: options.insets.unwrap_or_default(),
        },
        seed: options.seed,
        storage: disk::storage(options.data_dir),
        // A script stands in for a phone, so it sees every setting that a phone can.
        host: Host {
            haptics: true,
            gles_switch: true,
        },
    });
    let mut runner = Runner::new(options.fps, options.seed);
    source.try_for_each(|line| runner.run(line?, &mut app, out))?;
    runner.finish()
}
