//! What sets each mode apart before any of its rules run: its size, what its cars can do, and how
//! it is shown.

use crate::arena::{self, Arena, ZoneRole};

/// The most cars on a table, with the player's.
pub const TABLE_CARS: usize = 8;

ids! {
    pub enum ModeId {
        Classic = "classic",
        Knockout = "knockout",
        Livewire = "livewire",
        Bumperball = "bumperball",
        Safari = "safari",
        Stunt = "stunt",
        Trickshot = "trickshot",
        Gauntlet = "gauntlet",
    }
}

ids! {
    /// Where a match is watched from, in the order that a leftward swipe follows.
    pub enum View {
        Grandstand = "grandstand",
        Overhead = "overhead",
        Chase = "chase",
        Driver = "driver",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Format {
    /// The usual number of cars.
    pub cars: usize,
    /// The most bodies that it may add to the cars, at the start or later.
    pub most_extras: usize,
    pub can: Capabilities,
    pub look: Look,
}

/// Which of the shared mechanics a mode uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    pub handling: Handling,
    /// It has a goal, a countdown and computer drivers, and is played only where an arena says so.
    pub contest: bool,
    /// Cars start at their spawn's speed, and Slow and Fast set the speed that they keep.
    pub pedals: bool,
    /// Selecting a car takes it over, where it would otherwise lock on to it.
    pub takeover: bool,
    /// Dash and Brace, and hits that score.
    pub combat: bool,
    /// A hit throws and stuns its victim.
    pub knockback: bool,
    /// Railings and ice break, and bumpers and lanes score.
    pub wear: bool,
    /// A car that falls is out for a while, and somebody has the credit.
    pub knockouts: bool,
    /// A driver may ask to be put back on course.
    pub respawn: bool,
    /// A run is judged by its time, and leaves a ghost.
    pub time_trial: bool,
    /// It is for one car, and has a menu of its own in place of a card in Quick Play.
    pub solo: bool,
    /// Powers work, and pickups may appear.
    pub pickups: bool,
    /// It brings so many cars that they are drawn as a crowd.
    pub swarms: bool,
}

/// How a car's motor answers its driver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handling {
    /// Always on the move, and gently.
    Cruise,
    /// It rolls to a stop once it has done what it was told, and brakes for edges.
    Brawl,
    /// Always on the move, and never turning back.
    Race,
    /// It has no motor, and rolls wherever it is struck.
    Roll,
}

/// What the menus and the scene need to know of a mode.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    /// The name of one of the interface's icons.
    pub icon: &'static str,
    /// sRGB, as 0xRRGGBB.
    pub colour: u32,
    /// The view that it opens in.
    pub view: View,
    /// The zones that get a gateway here, though in another mode it would only be in the way.
    pub gateways: &'static [ZoneRole],
    /// Whether every rival that is off the screen gets a pointer.
    pub points_at_rivals: bool,
}

impl Capabilities {
    const BRAWL: Self = Self {
        handling: Handling::Brawl,
        contest: true,
        pedals: false,
        takeover: false,
        combat: true,
        knockback: true,
        wear: true,
        knockouts: true,
        respawn: false,
        time_trial: false,
        solo: false,
        pickups: true,
        swarms: false,
    };

    const FREE_PLAY: Self = Self {
        handling: Handling::Cruise,
        contest: false,
        pedals: true,
        takeover: true,
        combat: false,
        knockback: false,
        wear: false,
        knockouts: false,
        pickups: false,
        ..Self::BRAWL
    };

    /// A car thrown from the track would lose the whole run to one hit, so none is.
    const RACE: Self = Self {
        handling: Handling::Race,
        knockback: false,
        knockouts: false,
        respawn: true,
        time_trial: true,
        pickups: false,
        ..Self::BRAWL
    };

    const TABLE: Self = Self {
        handling: Handling::Roll,
        contest: true,
        pedals: false,
        takeover: false,
        respawn: true,
        solo: true,
        ..Self::FREE_PLAY
    };
}

impl Look {
    const fn plain(icon: &'static str, colour: u32) -> Self {
        Self {
            icon,
            colour,
            view: View::Overhead,
            gateways: &[],
            points_at_rivals: false,
        }
    }
}

impl ModeId {
    pub fn format(self) -> Format {
        let format = |cars, most_extras, can, look| Format {
            cars,
            most_extras,
            can,
            look,
        };
        match self {
            Self::Classic => {
                let look = Look {
                    view: View::Grandstand,
                    ..Look::plain("Wheel", 0xf7569f)
                };
                format(4, 0, Capabilities::FREE_PLAY, look)
            }
            Self::Knockout => {
                let look = Look {
                    points_at_rivals: true,
                    ..Look::plain("Burst", 0xf43f56)
                };
                format(6, 0, Capabilities::BRAWL, look)
            }
            Self::Livewire => format(6, 0, Capabilities::BRAWL, Look::plain("Bolt", 0x2a9df8)),
            Self::Bumperball => format(4, 1, Capabilities::BRAWL, Look::plain("Ball", 0x14bfb0)),
            Self::Safari => {
                let look = Look {
                    gateways: &[ZoneRole::Exit],
                    ..Look::plain("Paw", 0xff8a1f)
                };
                format(
                    1,
                    64,
                    Capabilities {
                        pickups: false,
                        ..Capabilities::BRAWL
                    },
                    look,
                )
            }
            Self::Stunt => {
                let look = Look {
                    view: View::Chase,
                    gateways: &[ZoneRole::Checkpoint],
                    ..Look::plain("Flag", 0x7a4fe0)
                };
                format(1, 0, Capabilities::RACE, look)
            }
            Self::Gauntlet => {
                let can = Capabilities {
                    solo: true,
                    swarms: true,
                    ..Capabilities::BRAWL
                };
                format(
                    1,
                    127,
                    can,
                    Look {
                        points_at_rivals: true,
                        ..Look::plain("Swords", 0xd8344c)
                    },
                )
            }
            Self::Trickshot => {
                let look = Look::plain("Target", 0x22a85c);
                format(1, TABLE_CARS - 1, Capabilities::TABLE, look)
            }
        }
    }

    pub fn is_contest(self) -> bool {
        self.format().can.contest
    }

    /// The modes that any number of cars can play.
    pub fn shared() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter().filter(|mode| !mode.format().can.solo)
    }

    pub fn suits(self, arena: &Arena) -> bool {
        !self.is_contest() || arena.modes.iter().any(|mode| mode == self.id())
    }

    /// The built-in arenas or tables that suit it.
    pub fn arenas(self) -> impl Iterator<Item = &'static str> {
        let suited = move |id: &&str| arena::builtin(id).is_some_and(|arena| self.suits(&arena));
        let tables = arena::tables::all().filter(move |_| self == Self::Trickshot);
        arena::BUILTIN_IDS
            .iter()
            .copied()
            .filter(suited)
            .chain(tables.map(|it| it.id))
    }
}
