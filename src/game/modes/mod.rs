//! The modes. Each is one file that implements [`Rules`], and one line in the list below.

use std::cmp::{Ordering, Reverse};

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::drivers::Intent;
use super::field::Field;
use super::ghost::Ghost;
use super::setup::SetupError;
use super::status::Headline;
use crate::arena::{self, Arena};
use crate::physics::BodyId;

/// Declares the modules, [`ModeId`], and [`Mode`], which holds the state of any one mode.
macro_rules! modes {
    ($($module:ident::$name:ident = $id:literal,)+) => {
        ids! {
            pub enum ModeId { $($name = $id,)+ }
        }

        impl ModeId {
            pub fn format(self) -> Format {
                match self { $(Self::$name => $module::$name::FORMAT,)+ }
            }
        }

        #[derive(Clone, Debug, Serialize, Deserialize)]
        pub(super) enum Mode { $($name($module::$name),)+ }

        impl Mode {
            /// Adds what the mode needs to a field that already has its cars.
            pub fn begin(field: &mut Field) -> Result<Self, SetupError> {
                match field.setup.mode {
                    $(ModeId::$name => $module::$name::begin(field).map(Self::$name),)+
                }
            }

            pub fn id(&self) -> ModeId {
                match self { $(Self::$name(_) => ModeId::$name,)+ }
            }

            pub fn rules(&self) -> &dyn Rules {
                match self { $(Self::$name(rules) => rules,)+ }
            }

            pub fn rules_mut(&mut self) -> &mut dyn Rules {
                match self { $(Self::$name(rules) => rules,)+ }
            }
        }
    };
}

mod bumperball;
mod classic;
mod knockout;
mod livewire;
mod safari;
mod stunt;

modes! {
    classic::Classic = "classic",
    knockout::Knockout = "knockout",
    livewire::Livewire = "livewire",
    bumperball::Bumperball = "bumperball",
    safari::Safari = "safari",
    stunt::Stunt = "stunt",
}

/// What sets a mode apart before any of its rules run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Format {
    /// The usual number of cars.
    pub cars: usize,
    /// The usual time limit at each difficulty. Free play has none.
    pub seconds: Option<[u32; 4]>,
    pub(super) handling: Handling,
}

/// How the cars answer their drivers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Handling {
    /// Always on the move, perfectly elastic, with Slow and Fast.
    FreePlay,
    /// Dash, Brace and knockback. A car rolls to a stop once it has done what it was told.
    Brawl,
    /// Dash and Brace, and always on the move.
    Race,
}

impl ModeId {
    /// Whether it has a goal and an end, and so Dash and Brace in place of Slow and Fast.
    pub fn is_contest(self) -> bool {
        self.format().handling != Handling::FreePlay
    }

    pub fn suits(self, arena: &Arena) -> bool {
        !self.is_contest() || arena.modes.iter().any(|mode| mode == self.id())
    }

    /// The built-in arenas that suit it.
    pub fn arenas(self) -> impl Iterator<Item = &'static str> {
        let suited = move |id: &&str| arena::builtin(id).is_some_and(|arena| self.suits(&arena));
        arena::BUILTIN_IDS.iter().copied().filter(suited)
    }
}

/// How a match stands or ended for the player's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Won,
    Drawn,
    Lost,
}

impl From<Ordering> for Verdict {
    fn from(against_the_best_rival: Ordering) -> Self {
        match against_the_best_rival {
            Ordering::Greater => Self::Won,
            Ordering::Equal => Self::Drawn,
            Ordering::Less => Self::Lost,
        }
    }
}

/// A sort key for the standings: the greater is the better.
pub(super) type Merit = (i64, i64);

/// What a mode decides.
pub(super) trait Rules {
    /// Runs after each step of the physics, with that step's events in the field.
    fn tick(&mut self, field: &mut Field);

    /// Whether the match is over before its time.
    fn is_decided(&self, _field: &Field) -> bool {
        false
    }

    /// How well a car is doing.
    fn merit(&self, field: &Field, car: BodyId) -> Merit {
        (field.actors()[car].score.into(), 0)
    }

    /// The result if the match ended now. Unless a mode says otherwise, the best car wins.
    fn verdict(&self, field: &Field) -> Verdict {
        let player = field.player();
        let best_rival = field.cars().filter(|&car| car != player);
        let best_rival = best_rival.map(|car| self.merit(field, car)).max();
        Some(self.merit(field, player)).cmp(&best_rival).into()
    }

    /// A car's place, from 1. Cars that are level share the worse place.
    fn place(&self, field: &Field, car: BodyId) -> u32 {
        let own = self.merit(field, car);
        field
            .cars()
            .filter(|&other| self.merit(field, other) >= own)
            .count() as u32
    }

    /// Whether a car has done anything towards its result.
    fn took_part(&self, field: &Field, car: BodyId) -> bool {
        field.actor(car).score > 0
    }

    fn headline(&self, _field: &Field) -> Headline {
        Headline::None
    }

    /// Where the player should be heading.
    fn guide(&self, _field: &Field) -> Option<Vec3> {
        None
    }

    /// The player's run, once it has been finished.
    fn ghost(&self) -> Option<&Ghost> {
        None
    }

    /// What a computer driver should be trying to do, if its next decision takes effect
    /// `horizon` seconds from now.
    fn advise(&self, _field: &Field, _car: BodyId, _horizon: f32) -> Intent {
        Intent::Fight
    }

    /// Whether only a player who completes the task can earn a medal.
    fn must_finish(&self) -> bool {
        false
    }

    /// The player asked to be put back on course.
    fn respawn(&mut self, _field: &mut Field, _car: BodyId) {}

    /// Whether state read from a file fits the field, so that no index in it can be out of range.
    fn fits(&self, _field: &Field) -> bool {
        true
    }
}

/// Every car, best first.
pub(super) fn standings(rules: &dyn Rules, field: &Field) -> Vec<BodyId> {
    let mut cars: Vec<_> = field.cars().collect();
    cars.sort_by_key(|&car| (Reverse(rules.merit(field, car)), Reverse(car)));
    cars
}
