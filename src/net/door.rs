//! A room's door: who is waiting for the owner's answer, and who has been shown out. Times are in seconds.

use std::collections::VecDeque;
use std::net::IpAddr;

use super::post::PeerId;
use super::trouble::Trouble;
use crate::game::party::Profile;

const PATIENCE: f64 = 120.0;
const MOST_KNOCKS: usize = 8;
const KNOCKS_FOR_AN_ADDRESS: usize = 2;
const MOST_REMEMBERED: usize = 32;

pub struct Newcomer {
    /// The one that they will have as a player.
    pub id: u32,
    pub peer: PeerId,
    pub origin: IpAddr,
    pub token: u64,
    pub profile: Profile,
    pub since: f64,
}

#[derive(Default)]
pub struct Door {
    waiting: Vec<Newcomer>,
    removed: VecDeque<u64>,
}

impl Door {
    /// Whether the code is enough to get in. It is not once somebody who knows it has been removed.
    pub fn is_open(&self) -> bool {
        self.removed.is_empty()
    }

    pub fn bar(&mut self, token: u64) {
        self.removed.truncate(MOST_REMEMBERED - 1);
        self.removed.push_front(token);
    }

    pub fn is_barred(&self, token: u64) -> bool {
        self.removed.contains(&token)
    }

    pub fn knock(&mut self, newcomer: Newcomer) -> Result<(), Trouble> {
        let own = self
            .waiting
            .iter()
            .filter(|it| it.origin == newcomer.origin);
        if self.waiting.len() >= MOST_KNOCKS || own.count() >= KNOCKS_FOR_AN_ADDRESS {
            return Err(Trouble::Busy);
        }
        self.waiting.push(newcomer);
        Ok(())
    }

    pub fn first(&self) -> Option<&Newcomer> {
        self.waiting.first()
    }

    pub fn take(&mut self, is_wanted: impl Fn(&Newcomer) -> bool) -> Option<Newcomer> {
        let index = self.waiting.iter().position(is_wanted)?;
        Some(self.waiting.remove(index))
    }

    pub fn take_overdue(&mut self, now: f64) -> Option<Newcomer> {
        self.take(|it| now - it.since > PATIENCE)
    }
}
