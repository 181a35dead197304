//! Android's Wi-Fi drops multicast unless somebody holds a lock, so discovery holds one.

use std::error::Error;
use std::net::SocketAddrV4;

use winit::platform::android::activity::AndroidApp;

use super::java;
use crate::platform::discovery::LocalDiscovery;
use crate::wire::{Discovery, Seen, Stop};

pub struct Locking(pub AndroidApp);

impl Locking {
    /// Many phones pass multicast all the same, so it goes on without the lock.
    fn while_locked<T>(&self, job: impl FnOnce() -> T) -> T {
        let lock = java::call(&self.0, "listen to multicast", java::lock_multicast);
        let result = job();
        if let Some(lock) = lock {
            java::call(&self.0, "stop listening to multicast", |env, _| {
                java::release(env, &lock)
            });
        }
        result
    }
}

impl Discovery for Locking {
    fn announce(
        &self,
        instance: &str,
        name: &str,
        address: SocketAddrV4,
        stop: &Stop,
    ) -> Result<(), Box<dyn Error>> {
        self.while_locked(|| LocalDiscovery.announce(instance, name, address, stop))
    }

    fn watch(&self, report: &dyn Fn(Seen), stop: &Stop) -> Result<(), Box<dyn Error>> {
        self.while_locked(|| LocalDiscovery.watch(report, stop))
    }
}
