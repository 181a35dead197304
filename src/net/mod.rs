//! Playing over a network, with no socket, thread or clock of its own.
//!
//! A `hub` holds rooms, each `room` a party and its umpire. A `guest` is one player's end, and the
//! host's own seat is a guest like any other. They trade `message`s over whatever a [`Network`] gives them.

mod address;
mod allowance;
mod clock;
mod door;
mod guest;
mod hub;
pub mod message;
mod network;
mod post;
mod room;
mod trouble;

pub use address::{Address, Code, Ticket};
pub use allowance::{Allowance, Rate};
pub use guest::{Guest, Progress};
pub use hub::{Hub, Policy};
pub use network::{Hosting, Link, Nearby, Network, Search, Sighting};
pub use post::PeerId;
pub use trouble::Trouble;
