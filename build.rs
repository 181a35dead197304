//! Tells the crate what its target has, and aligns the Android library for 16 KB pages.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(browser, desktop, has_speaker)");

    let system = env::var("CARGO_CFG_TARGET_OS").unwrap_or_default();
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-cfg=browser");
    } else if system != "android" && system != "ios" {
        println!("cargo::rustc-cfg=desktop");
    }
    if system != "linux" || env::var_os("CARGO_FEATURE_ALSA").is_some() {
        println!("cargo::rustc-cfg=has_speaker");
    }
    // Not in .cargo/config.toml, whose Android tables cargo-mobile2 replaces. Both clang and a
    // bare lld understand this spelling.
    if system == "android" {
        println!("cargo::rustc-link-arg-cdylib=-z");
        println!("cargo::rustc-link-arg-cdylib=max-page-size=16384");
    }
}
