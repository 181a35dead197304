//! Sparkrink: bumper cars for one thumb.
//!
//! A frame flows one way, and each module imports only from those listed before it:
//!
//! `physics` → `arena` → `game` → `scene`, `ui`, `input` → `render`, `audio`, `store` → `app`
//! → `cli` → `platform`

mod app;
mod arena;
mod audio;
mod cli;
mod game;
mod input;
mod physics;
mod platform;
mod render;
mod scene;
mod store;
mod ui;

/// Runs the desktop binary's command line.
pub fn run_desktop() -> std::process::ExitCode {
    match cli::run() {
        cli::Outcome::Finished(status) => status,
        cli::Outcome::OpenWindow(_) => cli::report(&"this build has no window"),
    }
}
