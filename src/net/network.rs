//! What a platform lends the game so that it can reach others. Nothing here may block, and nothing
//! is open until it is asked for or after it is dropped.

use std::any::Any;

use super::address::{Address, Code};
use super::trouble::Trouble;

pub trait Network {
    /// Seconds by a steady clock.
    fn now(&self) -> f64;

    /// A number that nobody can guess.
    fn random(&self) -> u64;

    fn connect(&self, address: &Address, code: Option<&Code>) -> Result<Box<dyn Link>, Trouble>;

    /// The host that the game itself came from, in a browser.
    fn home(&self) -> Option<Address> {
        None
    }

    /// A browser can neither listen nor search.
    fn nearby(&self) -> Option<&dyn Nearby> {
        None
    }
}

/// Whole messages, in order.
pub trait Link {
    /// It waits if the link is still being made.
    fn send(&mut self, message: Vec<u8>);

    fn receive(&mut self) -> Result<Option<Vec<u8>>, Trouble>;
}

pub trait Nearby {
    /// Starts a hub for one room, and lists it under this name.
    fn host(&self, name: &str) -> Result<Hosting, Trouble>;

    fn search(&self) -> Box<dyn Search>;

    fn locate(&self, code: &Code) -> Result<Address, Trouble>;
}

pub struct Hosting {
    pub address: Address,
    pub code: Code,
    /// The room closes when this is dropped.
    pub _hub: Box<dyn Any>,
}

pub trait Search {
    /// The rooms that can be seen now.
    fn sightings(&mut self) -> Result<&[Sighting], Trouble>;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sighting {
    /// As its host gave it.
    pub name: String,
    pub address: Address,
}
