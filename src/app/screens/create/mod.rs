//! The screens for making arenas, keeping them and passing them on.

mod card;
mod details;
mod editing;
mod my_arenas;
mod pieces;
mod plan;
mod replays;
mod share;
mod templates;

pub use card::{Card, receive};
pub use editing::Editing;
pub use my_arenas::MyArenas;
pub use share::Share;
