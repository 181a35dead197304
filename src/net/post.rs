//! The messages that a hub has yet to send.

use super::message::{self, ToGuest};
use super::trouble::Trouble;

/// One connection. Its number is never used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PeerId(pub usize);

pub struct Letter {
    pub to: PeerId,
    pub bytes: Vec<u8>,
    /// Whether the connection ends with it.
    pub is_last: bool,
}

#[derive(Default)]
pub struct Post(pub Vec<Letter>);

impl Post {
    pub fn send(&mut self, to: PeerId, message: &ToGuest) {
        let is_last = matches!(message, ToGuest::Goodbye(_) | ToGuest::Version(_));
        self.0.push(Letter {
            to,
            bytes: message::write(message),
            is_last,
        });
    }

    pub fn dismiss(&mut self, peer: PeerId, trouble: Trouble) {
        self.send(peer, &ToGuest::Goodbye(trouble));
    }
}
