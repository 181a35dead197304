//! DNS service discovery through Apple's own daemon.

use std::error::Error;
use std::net::{SocketAddr, SocketAddrV4};
use std::time::Duration;

use astro_dnssd::{BrowseError, DNSServiceBuilder, ServiceBrowserBuilder, ServiceEventType};

use crate::wire::{Discovery, NAME_KEY, SERVICE, Seen, Stop};

/// How often a search looks for its end, and how long a host's address is waited for or a listing trusted.
const GLANCE: Duration = Duration::from_millis(200);
const PATIENCE: Duration = Duration::from_secs(2);

pub struct LocalDiscovery;

impl Discovery for LocalDiscovery {
    fn announce(
        &self,
        instance: &str,
        name: &str,
        address: SocketAddrV4,
        stop: &Stop,
    ) -> Result<(), Box<dyn Error>> {
        let service = DNSServiceBuilder::new(SERVICE, address.port()).with_name(instance);
        let listed = service
            .with_key_value(NAME_KEY.into(), name.into())
            .register()?;
        while !stop.comes_within(PATIENCE) {
            if !listed.is_alive() {
                return Err("the system has dropped the listing".into());
            }
        }
        Ok(())
    }

    fn watch(&self, report: &dyn Fn(Seen), stop: &Stop) -> Result<(), Box<dyn Error>> {
        let browser = ServiceBrowserBuilder::new(SERVICE).browse()?;
        while !stop.comes_within(Duration::ZERO) {
            let service = match browser.recv_timeout(GLANCE) {
                Err(BrowseError::Timeout) => continue,
                service => service?,
            };
            let room = || {
                let mut addresses = service.resolve_socket_addrs(PATIENCE).ok()?.into_iter();
                let address = addresses.find_map(|it| match it {
                    SocketAddr::V4(address) => Some(address),
                    SocketAddr::V6(_) => None,
                });
                service
                    .txt_record
                    .as_ref()?
                    .get(NAME_KEY)
                    .cloned()
                    .zip(address)
            };
            let room = (service.event_type == ServiceEventType::Added)
                .then(room)
                .flatten();
            report(Seen {
                instance: service.name,
                room,
            });
        }
        Ok(())
    }
}
