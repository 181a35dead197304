//! `sparkrink icons`: draws every platform's app icons from the game's own art.

use std::path::Path;

use glam::UVec2;

use super::png_file::{self, Purpose};
use crate::render::{Frame, Level, Offscreen};
use crate::scene;
use crate::script::Error;
use crate::ui::Canvas;

/// Metres of the scene across an icon as a launcher shows it.
const SPAN: f32 = 1.42;

/// Each icon's path in the project, its side in pixels, and the share of it that a launcher shows.
const ICONS: [(&str, u32, f32); 4] = [
    (
        "gen/apple/Assets.xcassets/AppIcon.appiconset/icon.png",
        1024,
        1.0,
    ),
    (
        "gen/android/app/src/main/res/mipmap-xxxhdpi/icon_foreground.png",
        432,
        0.63,
    ),
    ("gen/web/icon-192.png", 192, 1.0),
    ("gen/web/icon-512.png", 512, 0.72),
];

/// Run from the project's root.
pub fn write() -> Result<(), Error> {
    let mut gpu = pollster::block_on(Offscreen::open()).map_err(Error::new)?;
    for (path, side, shown) in ICONS {
        let frame = Frame {
            scene: &scene::emblem(SPAN / shown),
            interface: &Canvas::default(),
            level: Level::BEST,
        };
        let picture = gpu
            .capture(&frame, UVec2::splat(side))
            .map_err(Error::new)?;
        png_file::write(&picture, Purpose::Icon, Path::new(path))?;
    }
    Ok(())
}
