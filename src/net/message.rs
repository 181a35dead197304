//! All that is ever sent. Messages are packed by position, so any change needs a new minor version
//! of the game. `Version` comes first each way, and its form never changes.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::trouble::Trouble;
use crate::game::party::{self, Party, Profile, Terms};
use crate::game::{Match, Ruling, SeatId, Snapshot, Timed};

/// The most bytes in one message.
pub const LONGEST_TO_HOST: usize = party::LONGEST_CODE + 512;
pub const LONGEST_TO_GUEST: usize = 512 * 1024;
/// Well past the end of the longest match.
const LATEST_TICK: u32 = 100_000;

/// Major and minor. A patch release changes no message and no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Version(pub u16, pub u16);

impl Version {
    pub fn current() -> Self {
        let number = |text: &str| text.parse().expect("a version is made of small numbers");
        Self(
            number(env!("CARGO_PKG_VERSION_MAJOR")),
            number(env!("CARGO_PKG_VERSION_MINOR")),
        )
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToHost {
    Version(Version),
    Hello(Hello),
    Ping {
        sent_at: f64,
        is_at_the_wheel: bool,
    },
    Order(Timed),
    /// Asks for a snapshot.
    Astray,
    Dress(Profile),
    Ready(bool),
    Leave,
    /// These four are heeded only from the room's owner.
    Terms(Terms),
    Answer {
        knocker: u32,
        is_welcome: bool,
    },
    Remove(u32),
    /// Terms that name a player's arena, with its code.
    Arena(Terms, String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToGuest {
    /// Sent only if it is not the guest's.
    Version(Version),
    Goodbye(Trouble),
    /// The owner is being asked.
    Knocking,
    Pong {
        sent_at: f64,
        hosts_time: f64,
    },
    Lobby(Lobby),
    Round(Round),
    Ruling(Ruling),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub token: u64,
    pub profile: Profile,
    /// Whether to make the room.
    pub opens: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    pub party: Party,
    /// The ids of the player that it is sent to, and of the one who runs the room.
    pub you: u32,
    pub owner: u32,
    /// The first of those who are asking to come in. Only the owner is told.
    pub knocker: Option<(u32, party::Name)>,
    pub is_playing: bool,
    /// Whether the host serves the browser's build.
    pub has_page: bool,
}

/// A round as it stands, from its start or for a guest that has lost its place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub seat: u8,
    /// The host's time at the first tick.
    pub starts_at: f64,
    /// In CBOR, as a save has it.
    #[serde(with = "serde_bytes")]
    pub snapshot: Vec<u8>,
    pub coming: Vec<Timed>,
}

impl Round {
    pub fn pack(snapshot: &Snapshot) -> Vec<u8> {
        let mut bytes = Vec::new();
        ciborium::into_writer(snapshot, &mut bytes).expect("a vector takes anything");
        bytes
    }

    pub fn unpack(&self) -> Option<(Match, SeatId)> {
        let tree: ciborium::Value = ciborium::from_reader(&self.snapshot[..]).ok()?;
        let game = Match::restore(tree.deserialized().ok()?).ok()?;
        let setup = game.setup();
        let is_a_round = party::MODES.contains(&setup.mode)
            && party::is_light(&setup.arena)
            && setup.cars <= party::MOST_PLAYERS
            && usize::from(self.seat) < setup.seats.len()
            && game.tick() <= LATEST_TICK
            && self.starts_at.is_finite();
        is_a_round.then_some((game, SeatId(self.seat)))
    }
}

pub fn write(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("every message has a packed form")
}

pub fn read<Message: DeserializeOwned>(bytes: &[u8]) -> Result<Message, Trouble> {
    match postcard::take_from_bytes(bytes) {
        Ok((message, [])) => Ok(message),
        _ => Err(Trouble::Garbled),
    }
}
