//! The functions that Android and android-activity call by name.

#![allow(unsafe_code)]

use std::ffi::c_void;

use ndk_sys::ANativeActivity;
use winit::platform::android::activity::AndroidApp;

use crate::platform::system::{NAME, log_panics};

unsafe extern "C" {
    /// android-activity's entry point, which starts a thread for [`android_main`].
    fn ANativeActivity_onCreate(activity: *mut ANativeActivity, state: *mut c_void, size: usize);
}

/// The entry point that the manifest names. It differs from the usual one only in how it ends.
///
/// # Safety
/// The arguments must be those that `NativeActivity` passes to its entry point.
#[unsafe(no_mangle)]
unsafe extern "C" fn sparkrink_on_create(
    activity: *mut ANativeActivity,
    state: *mut c_void,
    size: usize,
) {
    let config = android_logger::Config::default().with_tag(NAME);
    android_logger::init_once(config.with_max_level(log::LevelFilter::Info));
    log_panics();
    // SAFETY: the activity and its table of callbacks are valid, and only this thread, Java's
    // main one, reads the table.
    unsafe {
        ANativeActivity_onCreate(activity, state, size);
        (*(*activity).callbacks).onDestroy = Some(end_process);
    }
}

/// The usual callback waits for the loop to end, but winit ignores it and could not start a second
/// loop anyway. Nothing is lost: the game saved when its window was taken, which comes first.
extern "C" fn end_process(_: *mut ANativeActivity) {
    // SAFETY: always sound. Unlike `exit`, it runs no destructors under the other threads' feet.
    unsafe { libc::_exit(0) }
}

#[unsafe(no_mangle)]
fn android_main(app: AndroidApp) {
    if let Err(failure) = super::play(app) {
        log::error!("{failure}");
    }
}
