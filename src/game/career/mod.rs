//! The career: authored events, and the player's way through them.

mod events;
mod progress;
mod tables;

pub use events::{CareerEvent, Reward, chapters, event, events};
pub use progress::{Award, Progress};
pub use tables::Day;
