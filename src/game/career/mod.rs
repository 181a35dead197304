//! The career: authored events, and the player's way through them.

mod events;
mod progress;
mod shop;
mod tables;

pub use events::{CareerEvent, Reward, chapters, event, events};
pub use progress::{Award, BestRun, Progress};
pub use shop::Ware;
pub use tables::Day;
