//! The interface toolkit: layout, text, icons and widgets, drawn in one call from one atlas.

mod canvas;
mod viewport;

pub use canvas::{ATLAS_SIZE, Canvas, Vertex};
pub use viewport::{Insets, Viewport};
