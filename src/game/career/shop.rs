//! Tickets, and what they buy.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::setup::outfit::{Hat, Horn, Outfit, Trail};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ware {
    Hat(Hat),
    Horn(Horn),
    Trail(Trail),
}

impl Ware {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let hats = Hat::ALL.into_iter().map(Self::Hat);
        hats.chain(Horn::ALL.map(Self::Horn))
            .chain(Trail::ALL.map(Self::Trail))
    }

    /// The name of its kind, and its own.
    pub fn id(self) -> (&'static str, &'static str) {
        match self {
            Self::Hat(hat) => ("hat", hat.id()),
            Self::Horn(horn) => ("horn", horn.id()),
            Self::Trail(trail) => ("trail", trail.id()),
        }
    }

    /// The first of each kind is within reach of a first few matches.
    pub fn price(self) -> u32 {
        match self {
            Self::Hat(hat) => 50 + 30 * hat as u32,
            Self::Horn(horn) => 40 + 30 * horn as u32,
            Self::Trail(trail) => 80 + 40 * trail as u32,
        }
    }

    pub fn is_in(self, outfit: Outfit) -> bool {
        [
            outfit.hat.map(Self::Hat),
            outfit.horn.map(Self::Horn),
            outfit.trail.map(Self::Trail),
        ]
        .contains(&Some(self))
    }

    /// The outfit with this put on, or taken off if it was on.
    pub fn toggled_in(self, outfit: Outfit) -> Outfit {
        fn toggled<T: PartialEq>(worn: Option<T>, ware: T) -> Option<T> {
            Some(ware).filter(|it| worn.as_ref() != Some(it))
        }
        match self {
            Self::Hat(it) => Outfit {
                hat: toggled(outfit.hat, it),
                ..outfit
            },
            Self::Horn(it) => Outfit {
                horn: toggled(outfit.horn, it),
                ..outfit
            },
            Self::Trail(it) => Outfit {
                trail: toggled(outfit.trail, it),
                ..outfit
            },
        }
    }

    /// The outfit with this put on.
    pub fn put_on(self, outfit: Outfit) -> Outfit {
        if self.is_in(outfit) {
            outfit
        } else {
            self.toggled_in(outfit)
        }
    }
}

/// Both halves only grow, so two copies can be merged without losing a ticket's worth of either.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Wallet {
    /// For points. Those for medals are worked out from the medals.
    pub(super) earned: u32,
    /// With what was paid for each, by kind and then by id.
    bought: BTreeMap<String, BTreeMap<String, u32>>,
}

impl Wallet {
    pub fn owns(&self, ware: Ware) -> bool {
        let (kind, id) = ware.id();
        self.bought.get(kind).is_some_and(|it| it.contains_key(id))
    }

    pub(super) fn spent(&self) -> u32 {
        self.bought
            .values()
            .flat_map(BTreeMap::values)
            .fold(0, |sum, &paid| sum.saturating_add(paid))
    }

    /// Winning what was already bought gives its price back.
    pub(super) fn add(&mut self, ware: Ware, paid: u32) {
        let (kind, id) = ware.id();
        self.keep_cheaper(kind.to_owned(), id.to_owned(), paid);
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.earned = self.earned.max(other.earned);
        for (kind, wares) in other.bought {
            for (id, paid) in wares {
                self.keep_cheaper(kind.clone(), id, paid);
            }
        }
    }

    fn keep_cheaper(&mut self, kind: String, id: String, paid: u32) {
        let known = self
            .bought
            .entry(kind)
            .or_default()
            .entry(id)
            .or_insert(paid);
        *known = paid.min(*known);
    }
}
