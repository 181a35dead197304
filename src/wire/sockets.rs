//! The network of an app or a script.

use std::net::{Ipv4Addr, SocketAddrV4, TcpListener};
use std::sync::Arc;
use std::time::{Duration, Instant};

use if_addrs::IfAddr;
use rustls::pki_types::CertificateDer;

use super::dial::Dialler;
use super::discovery::{Discovery, Lookout, keep_trying};
use super::server::{Server, Settings};
use super::site::Site;
use super::stop;
use crate::net::{Address, Code, Hosting, Link, Nearby, Network, Policy, Search, Trouble};

/// How the interfaces that others can share are named, the likeliest first: a phone's own hotspot,
/// Wi-Fi, then a cable. Mobile data and tunnels are none of these.
const SHARED_INTERFACES: [&str; 8] = [
    "ap", "swlan", "softap", "bridge1", "wl", "en", "eth", "rndis",
];

pub struct Sockets {
    epoch: Instant,
    dialler: Dialler,
    discovery: Option<Arc<dyn Discovery>>,
    site: Site,
}

impl Sockets {
    /// It listens on this machine's loopback, and sends nothing beyond that.
    pub fn loopback() -> Self {
        Self {
            epoch: Instant::now(),
            dialler: Dialler::default(),
            discovery: None,
            site: Site::carried(),
        }
    }

    pub fn everywhere(discovery: impl Discovery + 'static) -> Self {
        let mut sockets = Self::loopback().discovering(Arc::new(discovery));
        sockets.dialler.goes_out = true;
        sockets
    }

    pub fn discovering(self, discovery: Arc<dyn Discovery>) -> Self {
        Self {
            discovery: Some(discovery),
            ..self
        }
    }

    pub fn serving(self, site: Site) -> Self {
        Self { site, ..self }
    }

    pub fn trusting(mut self, authorities: Vec<CertificateDer<'static>>) -> Self {
        self.dialler.trusted = authorities;
        self
    }

    /// This machine's addresses with their masks, the likeliest first.
    fn local_networks(&self) -> Vec<[Ipv4Addr; 2]> {
        if !self.dialler.goes_out {
            return vec![[Ipv4Addr::LOCALHOST, Ipv4Addr::new(255, 0, 0, 0)]];
        }
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let named = |start| {
            interfaces
                .iter()
                .filter(move |it| it.name.starts_with(start))
        };
        let network = |interface: &if_addrs::Interface| match &interface.addr {
            // A machine that faces the internet must not offer it a room.
            IfAddr::V4(address) if is_local(address.ip) => Some([address.ip, address.netmask]),
            _ => None,
        };
        SHARED_INTERFACES
            .into_iter()
            .flat_map(named)
            .filter_map(network)
            .collect()
    }
}

/// Private, or in the range that providers share among their customers.
fn is_local(address: Ipv4Addr) -> bool {
    address.is_private() || matches!(address.octets(), [100, 64..128, ..])
}

impl Network for Sockets {
    fn now(&self) -> f64 {
        self.epoch.elapsed().as_secs_f64()
    }

    fn random(&self) -> u64 {
        getrandom::u64().expect("the standard library's own hash tables need the same source")
    }

    fn connect(&self, address: &Address, code: Option<&Code>) -> Result<Box<dyn Link>, Trouble> {
        Ok(self.dialler.dial(address.socket(code)))
    }

    fn nearby(&self) -> Option<&dyn Nearby> {
        Some(self)
    }
}

impl Nearby for Sockets {
    fn host(&self, name: &str) -> Result<Hosting, Trouble> {
        let [own, _] = *self.local_networks().first().ok_or(Trouble::NoWifi)?;
        let listen = |port| {
            Some((
                TcpListener::bind((own, port)).ok()?,
                SocketAddrV4::new(own, port),
            ))
        };
        let (listener, address) = Code::PORTS
            .into_iter()
            .find_map(listen)
            .ok_or(Trouble::CannotListen)?;
        let code = Code::nearby(address, self.random());
        let settings = Settings {
            policy: Policy::Phone(code.clone()),
            site: self.site.clone(),
            is_behind_proxy: false,
            seed: self.random(),
        };
        let hub = stop::spawn(move |stop| {
            let serve = |mut server: Server| server.run(|_| stop.comes_within(Duration::ZERO));
            if let Err(error) = Server::new(listener, settings).and_then(serve) {
                log::error!("cannot host: {error}");
            }
        });
        let (instance, name) = (
            format!("sparkrink-{:08x}", self.random() as u32),
            name.to_owned(),
        );
        let announce = |discovery: Arc<dyn Discovery>| {
            stop::spawn(move |stop| {
                keep_trying("list the room", &stop, || {
                    discovery.announce(&instance, &name, address, &stop)
                });
            })
        };
        let running = Box::new((hub, self.discovery.clone().map(announce)));
        Ok(Hosting {
            address: (own, address.port()).into(),
            code,
            _hub: running,
        })
    }

    fn search(&self) -> Box<dyn Search> {
        Box::new(Lookout::start(self.discovery.clone()))
    }

    fn locate(&self, code: &Code) -> Result<Address, Trouble> {
        let networks = self.local_networks();
        let is_elsewhere = |&[own, mask]: &[Ipv4Addr; 2]| code.host(own).ip() & mask != own & mask;
        let host = code.host(
            networks
                .into_iter()
                .min_by_key(is_elsewhere)
                .ok_or(Trouble::NoWifi)?[0],
        );
        Ok((*host.ip(), host.port()).into())
    }
}
