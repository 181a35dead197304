//! Sparkrink: bumper cars for one thumb.
//!
//! A frame flows one way, and each module imports only from those listed before it:
//!
//! `physics` → `arena` → `game` → `scene`, `ui`, `input` → `render`, `audio`, `store` → `app`,
//! `disk` → `cli` → `platform`

#![cfg_attr(
    any(target_os = "android", target_os = "ios"),
    expect(
        dead_code,
        unused_imports,
        reason = "phones leave out `cli`, the only user of what scripts need"
    )
)]

mod app;
#[deny(clippy::disallowed_methods)]
mod arena;
mod audio;
#[cfg(feature = "bench")]
pub mod bench;
#[cfg(not(any(target_os = "android", target_os = "ios")))]
mod cli;
mod disk;
#[deny(clippy::disallowed_methods)]
mod game;
mod input;
#[deny(clippy::disallowed_methods)]
mod physics;
#[warn(dead_code, unused_imports)]
mod platform;
mod render;
mod scene;
mod store;
mod ui;

pub use platform::run_desktop;
