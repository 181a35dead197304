//! Each system's way to list a room on the local network. Raw multicast needs Apple's permission, so
//! there the system's own service does it.

#[cfg_attr(target_vendor = "apple", path = "bonjour.rs")]
#[cfg_attr(not(target_vendor = "apple"), path = "multicast.rs")]
mod backend;

pub use backend::LocalDiscovery;
