//! Listing a room on the local network, and finding those that are listed.

use std::error::Error;
use std::net::SocketAddrV4;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::stop::{self, Running, Stop};
use crate::net::{Search, Sighting, Trouble};

/// The kind of service, which iOS also needs in `Info.plist`, and the key of its one text record.
pub const SERVICE: &str = "_sparkrink._tcp";
pub const NAME_KEY: &str = "name";

const MOST_SIGHTINGS: usize = 16;
const MOST_UNREAD: usize = 64;
const RETRY: Duration = Duration::from_secs(3);

/// A system's DNS service discovery. Each call has a thread, and returns when it is told to stop.
pub trait Discovery: Send + Sync {
    /// `instance` is unique. `name` is for people.
    fn announce(
        &self,
        instance: &str,
        name: &str,
        address: SocketAddrV4,
        stop: &Stop,
    ) -> Result<(), Box<dyn Error>>;

    fn watch(&self, report: &dyn Fn(Seen), stop: &Stop) -> Result<(), Box<dyn Error>>;
}

pub struct Seen {
    pub instance: String,
    /// Its name and its address, or nothing if it has gone.
    pub room: Option<(String, SocketAddrV4)>,
}

/// iOS refuses until the player has answered its question, and may drop a listing as it sleeps.
pub fn keep_trying(purpose: &str, stop: &Stop, job: impl Fn() -> Result<(), Box<dyn Error>>) {
    while let Err(error) = job() {
        log::warn!("cannot {purpose}: {error}");
        if stop.comes_within(RETRY) {
            return;
        }
    }
}

pub struct Lookout {
    news: Receiver<Option<Seen>>,
    instances: Vec<String>,
    sightings: Vec<Sighting>,
    has_failed: bool,
    _watch: Option<Running>,
}

impl Lookout {
    pub fn start(discovery: Option<Arc<dyn Discovery>>) -> Self {
        let (reports, news) = mpsc::sync_channel(MOST_UNREAD);
        let watch = |discovery: Arc<dyn Discovery>| {
            stop::spawn(move |stop| {
                keep_trying("look for rooms", &stop, || {
                    let watched = discovery.watch(&|seen| _ = reports.send(Some(seen)), &stop);
                    watched.inspect_err(|_| _ = reports.send(None))
                });
            })
        };
        Self {
            news,
            instances: Vec::new(),
            sightings: Vec::new(),
            has_failed: false,
            _watch: discovery.map(watch),
        }
    }
}

impl Search for Lookout {
    fn sightings(&mut self) -> Result<&[Sighting], Trouble> {
        for news in self.news.try_iter().take(MOST_UNREAD) {
            self.has_failed = news.is_none();
            let Some(Seen { instance, room }) = news else {
                continue;
            };
            let sighting = room.map(|(name, at)| Sighting {
                name,
                address: (*at.ip(), at.port()).into(),
            });
            match (
                self.instances.iter().position(|it| *it == instance),
                sighting,
            ) {
                (Some(index), Some(sighting)) => self.sightings[index] = sighting,
                (Some(index), None) => {
                    _ = (self.instances.remove(index), self.sightings.remove(index))
                }
                (None, Some(sighting)) if self.sightings.len() < MOST_SIGHTINGS => {
                    self.instances.push(instance);
                    self.sightings.push(sighting);
                }
                (None, _) => {}
            }
        }
        if self.has_failed {
            Err(Trouble::CannotSearch)
        } else {
            Ok(&self.sightings)
        }
    }
}
