//! The door to some rooms, which keeps each stranger within limits. A phone's has one room and a
//! server's many. Times are in seconds.

use std::collections::BTreeMap;
use std::net::IpAddr;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::address::Code;
use super::allowance::{Allowance, Rate};
use super::message::{self, Hello, ToGuest, ToHost, Version};
use super::post::{Letter, PeerId, Post};
use super::room::Room;
use super::trouble::Trouble;
use crate::game::Umpire;

/// The time that a connection has to say hello, and for which it may then be silent.
const HELLO_PATIENCE: f64 = 5.0;
const IDLE_PATIENCE: f64 = 10.0;
/// A finger that never lifts sends 20 a second. The burst is what a long stall holds back.
const MESSAGES: Rate = Rate {
    burst: 400.0,
    each_second: 60.0,
};
/// Wrong codes, knocks and new rooms, from one address.
const TRIES: Rate = Rate {
    burst: 10.0,
    each_second: 1.0 / 6.0,
};
const ROOMS_FOR_AN_ADDRESS: usize = 4;

#[derive(Clone)]
pub enum Policy {
    /// Only this room may be opened, and anyone may knock at it.
    Phone(Code),
    Server {
        rooms: usize,
    },
}

enum Standing {
    Stranger { has_our_version: bool },
    Inside(Code),
}

struct Peer {
    origin: IpAddr,
    code: Option<Code>,
    standing: Standing,
    deadline: f64,
    messages: Allowance,
}

pub struct Hub {
    policy: Policy,
    has_page: bool,
    rooms: BTreeMap<Code, Room>,
    rooms_opened: u64,
    peers: BTreeMap<PeerId, Peer>,
    tries: BTreeMap<IpAddr, Allowance>,
    seeds: Pcg32,
    post: Post,
}

impl Hub {
    pub fn new(policy: Policy, has_page: bool, seed: u64) -> Self {
        Self {
            policy,
            has_page,
            rooms: BTreeMap::new(),
            rooms_opened: 0,
            peers: BTreeMap::new(),
            tries: BTreeMap::new(),
            seeds: Pcg32::seed_from_u64(seed),
            post: Post::default(),
        }
    }

    pub fn rooms(&self) -> usize {
        self.rooms.len()
    }

    pub fn players(&self) -> usize {
        self.rooms.values().map(Room::players).sum()
    }

    pub fn is_playing(&self) -> bool {
        self.rooms.values().any(Room::is_playing)
    }

    pub fn umpire(&self, code: &Code) -> Option<&Umpire> {
        self.rooms.get(code)?.umpire()
    }

    /// A connection has been made, to the room with this code.
    pub fn arrive(&mut self, id: PeerId, origin: IpAddr, code: Option<Code>, now: f64) {
        let peer = Peer {
            origin,
            code,
            standing: Standing::Stranger {
                has_our_version: false,
            },
            deadline: now + HELLO_PATIENCE,
            messages: Allowance::new(MESSAGES),
        };
        self.peers.insert(id, peer);
    }

    pub fn receive(&mut self, id: PeerId, bytes: &[u8], now: f64) {
        if let Err(trouble) = self.hear(id, bytes, now) {
            self.turn_away(id, trouble);
        }
    }

    pub fn turn_away(&mut self, id: PeerId, trouble: Trouble) {
        if let Some(peer) = self.peers.get(&id) {
            log::info!("{} is turned away: {trouble:?}", peer.origin);
            self.post.dismiss(id, trouble);
            self.lose(id);
        }
    }

    /// A connection has ended.
    pub fn lose(&mut self, id: PeerId) {
        if let Some(Peer {
            standing: Standing::Inside(code),
            ..
        }) = self.peers.remove(&id)
            && let Some(room) = self.rooms.get_mut(&code)
        {
            room.lose(id);
        }
    }

    /// Runs every room up to the present.
    pub fn advance(&mut self, now: f64) {
        let overdue = self.peers.iter().filter(|(_, it)| now > it.deadline);
        for id in Vec::from_iter(overdue.map(|(&id, _)| id)) {
            self.turn_away(id, Trouble::Silent);
        }
        self.tries.retain(|_, it| !it.is_whole(now));
        self.rooms.retain(|_, room| {
            room.advance(now, &mut self.post);
            if room.players() == 0 {
                log::info!("room {} closes", room.number);
            }
            room.players() > 0
        });
    }

    /// Says goodbye to everyone.
    pub fn close(&mut self) {
        let trouble = match self.policy {
            Policy::Phone(_) => Trouble::HostLeft,
            Policy::Server { .. } => Trouble::ServerStopped,
        };
        self.rooms.clear();
        std::mem::take(&mut self.peers)
            .into_keys()
            .for_each(|id| self.post.dismiss(id, trouble));
    }

    pub fn take_letters(&mut self) -> Vec<Letter> {
        let letters = std::mem::take(&mut self.post.0);
        letters
            .iter()
            .filter(|it| it.is_last)
            .for_each(|it| self.lose(it.to));
        letters
    }

    fn hear(&mut self, id: PeerId, bytes: &[u8], now: f64) -> Result<(), Trouble> {
        let Some(peer) = self.peers.get_mut(&id) else {
            return Ok(());
        };
        if !peer.messages.spend(1.0, now) {
            return Err(Trouble::TooMuch);
        }
        match (&mut peer.standing, message::read(bytes)?) {
            (Standing::Stranger { has_our_version }, ToHost::Version(version))
                if version == Version::current() =>
            {
                *has_our_version = true
            }
            (Standing::Stranger { .. }, ToHost::Version(version)) => {
                log::info!("{} is turned away: it has {version:?}", peer.origin);
                self.post.send(id, &ToGuest::Version(Version::current()));
                self.lose(id);
            }
            (
                Standing::Stranger {
                    has_our_version: true,
                },
                ToHost::Hello(hello),
            ) => {
                let (origin, code) = (peer.origin, peer.code.clone());
                let code = self.greet(id, origin, code, hello, now)?;
                self.peers
                    .entry(id)
                    .and_modify(|it| it.standing = Standing::Inside(code));
            }
            (Standing::Stranger { .. }, _) => return Err(Trouble::Garbled),
            (Standing::Inside(code), message) => {
                peer.deadline = now + IDLE_PATIENCE;
                if let ToHost::Ping { sent_at, .. } = message {
                    self.post.send(
                        id,
                        &ToGuest::Pong {
                            sent_at,
                            hosts_time: now,
                        },
                    );
                }
                let (room, is_leaving) = (self.rooms.get_mut(code), message == ToHost::Leave);
                room.ok_or(Trouble::NoRoom)?
                    .hear(id, message, now, &mut self.post)?;
                if is_leaving {
                    self.post.dismiss(id, Trouble::NoRoom);
                }
            }
        }
        Ok(())
    }

    /// Gives the code of the room that it is let into, or is kept waiting at.
    fn greet(
        &mut self,
        id: PeerId,
        origin: IpAddr,
        code: Option<Code>,
        hello: Hello,
        now: f64,
    ) -> Result<Code, Trouble> {
        let (has_code, Hello { token, opens, .. }) = (code.is_some(), hello.clone());
        let code = match &self.policy {
            Policy::Phone(only) => code.unwrap_or_else(|| only.clone()),
            Policy::Server { .. } => code.ok_or(Trouble::NoRoom)?,
        };
        if let Some(room) = self.rooms.get_mut(&code)
            && room.readmit(id, token, now, &mut self.post)
        {
            log::info!("{origin} is back in room {}", room.number);
            return Ok(code);
        }
        // A right guess is refused too, or the limit would hide nothing.
        let tries = self
            .tries
            .entry(origin)
            .or_insert_with(|| Allowance::new(TRIES));
        let exists = self.rooms.contains_key(&code);
        if !tries.has(1.0, now) {
            return Err(Trouble::TooManyTries);
        } else if opens || !has_code || !self.rooms.get(&code).is_some_and(Room::is_open) {
            tries.spend(1.0, now);
        }
        if opens && has_code {
            let own = self
                .rooms
                .values()
                .filter(|it| it.opened_from == origin)
                .count();
            match &self.policy {
                _ if exists => return Err(Trouble::CodeTaken),
                Policy::Phone(only) if *only != code => return Err(Trouble::NoRoom),
                Policy::Server { rooms }
                    if self.rooms.len() >= *rooms || own >= ROOMS_FOR_AN_ADDRESS =>
                {
                    return Err(Trouble::TooManyRooms);
                }
                _ => self.rooms_opened += 1,
            }
            let mut room = Room::new(
                self.rooms_opened,
                origin,
                self.seeds.next_u64(),
                self.has_page,
            );
            room.hands_over = matches!(self.policy, Policy::Server { .. });
            log::info!("room {} opens", room.number);
            self.rooms.insert(code.clone(), room);
        }
        let room = self.rooms.get_mut(&code).ok_or(Trouble::NoRoom)?;
        room.admit(id, origin, hello, has_code, now, &mut self.post)?;
        log::info!("{origin} comes to room {}", room.number);
        Ok(code)
    }
}
