//! The hosts with a real screen: Android, iOS and the desktop.
//!
//! `shell` is the one winit loop, and `system` is all that differs between them. Phone code
//! cannot be run without a phone, so `android` and `ios` only make calls, and every decision is
//! made in a module that knows no platform.

#[cfg(target_os = "android")]
mod android;
#[cfg(not(any(target_os = "android", target_os = "ios")))]
mod desktop;
#[cfg(target_os = "ios")]
mod ios;

mod fingers;
mod frames;
mod gpu_guard;
mod gpu_keeper;
mod haptics;
mod lifecycle;
#[cfg(any(target_os = "android", test))]
mod other_music;
mod pacing;
mod pointer;
#[cfg(any(target_os = "android", test))]
mod refresh_meter;
mod session;
mod shell;
#[cfg_attr(not(has_speaker), path = "no_sound_card.rs")]
mod sound_card;
mod speaker;
mod survey;
mod system;
#[cfg(test)]
mod tests;
mod worker;

#[cfg(not(any(target_os = "android", target_os = "ios")))]
pub use desktop::run_desktop;

/// cargo-mobile2 builds the desktop binary for phones too, where it has nothing to run.
#[cfg(any(target_os = "android", target_os = "ios"))]
pub fn run_desktop() -> std::process::ExitCode {
    std::process::ExitCode::FAILURE
}
