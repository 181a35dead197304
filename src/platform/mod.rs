//! The hosts with a real screen: Android, iOS and the desktop.
//!
//! `shell` is the one winit loop, and `System` is all that differs between them. Phone code
//! cannot be run without a phone, so every decision is made in a module that knows no platform:
//! `lifecycle`, `pacing`, `pointer`, `haptics`, `speaker`, `gpu_guard` and `gpu_keeper`.

#[cfg(target_os = "android")]
mod android;
#[cfg(not(any(target_os = "android", target_os = "ios")))]
mod desktop;
#[cfg(target_os = "ios")]
mod ios;

mod gpu_guard;
mod gpu_keeper;
mod haptics;
mod lifecycle;
mod pacing;
mod pointer;
mod session;
mod shell;
mod sound_card;
mod speaker;
mod system;

#[cfg(not(any(target_os = "android", target_os = "ios")))]
pub use desktop::run_desktop;

/// cargo-mobile2 builds the desktop binary for phones too, where it has nothing to run.
#[cfg(any(target_os = "android", target_os = "ios"))]
pub fn run_desktop() -> std::process::ExitCode {
    std::process::ExitCode::FAILURE
}
