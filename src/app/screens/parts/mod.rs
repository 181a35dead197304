//! What several screens are built from.

mod arenas;
mod cards;
pub mod daily;
pub mod dialog;
mod notice;
mod pieces;
mod powers;
mod speech;
pub mod table;
mod time;

pub use arenas::*;
pub use cards::Cards;
pub use notice::{UNDELETE, UNDERSTOOD, dismiss_notice, explain, notice, undo_strip};
pub use pieces::*;
pub use powers::*;
pub use speech::*;
pub use time::Time;
