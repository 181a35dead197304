//! What happened during a tick, as plain data for the camera, effects, sound and interface.

use glam::Vec3;

use super::item::ItemKind;
use crate::game::setup::kinds::Species;
use crate::game::setup::tuning::PowerId;
use crate::physics::{self, BodyId};

ids! {
    /// Why points were given.
    pub enum Bonus {
        Hit = "hit",
        /// The hitter came straight off a wall or a bumper.
        Bank = "bank",
        /// One hit soon after another, or a thrown car hitting a third.
        Chain = "chain",
        Rear = "rear",
        Downhill = "downhill",
        Parry = "parry",
        Knockout = "knockout",
        Steal = "steal",
        Bumper = "bumper",
        Lane = "lane",
        Goal = "goal",
        Penned = "penned",
        Squash = "squash",
        /// Seconds to spare at the exit.
        Time = "time",
        Sunk = "sunk",
    }
}

/// How a hit came about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Delivery {
    Ram,
    Dash,
    /// The hitter had itself been thrown, by this car.
    Cannon(BodyId),
}

/// One thing that happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A contact, landing, zone crossing or fall, exactly as the physics reported it.
    Physics(physics::Event),
    /// A contest's verdict on a hit, which also comes as [`physics::Event::Hit`]. `strength`
    /// runs from 0 to 1, `direction` is the way the victim is thrown, and `chain` counts from 1.
    Struck {
        by: BodyId,
        victim: BodyId,
        point: Vec3,
        direction: Vec3,
        strength: f32,
        chain: u8,
        delivery: Delivery,
    },
    /// A computer driver or an animal is about to dash.
    WoundUp {
        car: BodyId,
    },
    Dashed {
        car: BodyId,
    },
    /// An aimed dash came off a wall or a bumper for the `count`th time.
    Cushioned {
        car: BodyId,
        point: Vec3,
        count: u8,
    },
    Braced {
        car: BodyId,
    },
    Parried {
        car: BodyId,
        attacker: BodyId,
        point: Vec3,
    },
    /// A person took a car over or locked on to a body.
    Selected {
        car: BodyId,
    },
    /// `last` marks the knockout that ends the match. Where lives are not counted, 255 are left.
    KnockedOut {
        car: BodyId,
        by: Option<BodyId>,
        point: Vec3,
        lives_left: u8,
        last: bool,
    },
    /// In the Gauntlet, a car has burst with static.
    Overloaded {
        car: BodyId,
    },
    PickedUp {
        car: BodyId,
        power: PowerId,
    },
    /// Everything within `reach` metres of `point` is thrown away from it, or else pulled in.
    Blast {
        by: BodyId,
        point: Vec3,
        reach: f32,
        pulls: bool,
    },
    /// A spark has jumped to a car.
    Sparked {
        from: Vec3,
        car: BodyId,
    },
    /// A car has run into oil or a bumper that was left for it.
    Tripped {
        car: BodyId,
        trap: ItemKind,
    },
    /// Every car has begun to gather static.
    Storm,
    /// A body has dropped into the pocket at `point`.
    Pocketed {
        car: BodyId,
        point: Vec3,
    },
    /// A car that had to stay on the table has left it.
    Fouled {
        car: BodyId,
    },
    /// The body arrived or jumped to a new place, so its motion must not be interpolated.
    Respawned {
        car: BodyId,
    },
    /// The stall kick or a rescue got a stuck car going again.
    Rescued {
        car: BodyId,
    },
    Scored {
        car: BodyId,
        points: u32,
        bonus: Bonus,
        point: Vec3,
    },
    /// The livewire went to `to`.
    LivewireTaken {
        from: Option<BodyId>,
        to: BodyId,
    },
    /// `team` scored.
    Goal {
        team: u8,
        by: Option<BodyId>,
        point: Vec3,
    },
    Penned {
        animal: BodyId,
        species: Species,
        point: Vec3,
    },
    Squashed {
        animal: BodyId,
        by: BodyId,
        point: Vec3,
    },
    /// The last animal is in, and the exit counts from now on.
    ExitOpened,
    /// A seat's car passed checkpoint `index` (from 0) of `of`.
    Checkpoint {
        car: BodyId,
        index: u8,
        of: u8,
        seconds: f32,
    },
    /// A railing or a tile took damage and still stands.
    BlockCracked {
        block: usize,
        point: Vec3,
    },
    BlockBroke {
        block: usize,
        point: Vec3,
    },
    /// Some floor has begun to flash before it drops.
    FloorWarning,
    /// Seconds until the start. 0 is "go".
    Countdown {
        seconds: u8,
    },
    /// One of the last seconds on the clock.
    TimeRunningOut {
        seconds: u8,
    },
    Ended,
}

/// Tells an event from the others of its tick, and is the same however often that tick is run, even
/// if the event then comes out a little harder or somewhere else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EventId {
    pub tick: u32,
    subject: (&'static str, Option<BodyId>, Option<BodyId>),
    detail: usize,
}

impl EventId {
    /// Whether the same thing happened to the same bodies, at whatever tick.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.subject, self.detail) == (other.subject, other.detail)
    }
}

impl Event {
    pub fn id(&self, tick: u32) -> EventId {
        use physics::Event::{BumperHit, ZoneEnter, ZoneExit};
        let detail = match *self {
            Self::Physics(ZoneEnter { zone, .. } | ZoneExit { zone, .. }) => zone,
            Self::Physics(BumperHit { block, .. })
            | Self::BlockCracked { block, .. }
            | Self::BlockBroke { block, .. } => block,
            Self::Scored { bonus, .. } => bonus as usize,
            _ => 0,
        };
        EventId {
            tick,
            subject: self.describe(),
            detail,
        }
    }

    /// The name that scripts see.
    pub fn kind(&self) -> &'static str {
        self.describe().0
    }

    /// The bodies involved.
    pub fn cars(&self) -> impl Iterator<Item = BodyId> + use<> {
        let (_, first, second) = self.describe();
        first.into_iter().chain(second)
    }

    fn describe(&self) -> (&'static str, Option<BodyId>, Option<BodyId>) {
        use physics::Event as Physical;
        match *self {
            Self::Physics(event) => match event {
                Physical::Hit { bodies: [a, b], .. } => ("car_hit", Some(a), Some(b)),
                Physical::WallHit { body, .. } => ("wall_hit", Some(body), None),
                Physical::RailHit { body, .. } => ("rail_hit", Some(body), None),
                Physical::Scrape { body, .. } => ("scrape", Some(body), None),
                Physical::BumperHit { body, .. } => ("bumper_hit", Some(body), None),
                Physical::Landed { body, .. } => ("landed", Some(body), None),
                Physical::Stepped { body, .. } => ("stepped", Some(body), None),
                Physical::Boosted { body, .. } => ("boosted", Some(body), None),
                Physical::ZoneEnter { body, .. } => ("zone_enter", Some(body), None),
                Physical::ZoneExit { body, .. } => ("zone_exit", Some(body), None),
                Physical::Fell { body, .. } => ("fell", Some(body), None),
            },
            Self::Struck { by, victim, .. } => ("struck", Some(by), Some(victim)),
            Self::WoundUp { car } => ("wound_up", Some(car), None),
            Self::Dashed { car } => ("dashed", Some(car), None),
            Self::Cushioned { car, .. } => ("cushioned", Some(car), None),
            Self::Braced { car } => ("braced", Some(car), None),
            Self::Parried { car, attacker, .. } => ("parried", Some(car), Some(attacker)),
            Self::Selected { car } => ("selected", Some(car), None),
            Self::KnockedOut { car, by, .. } => ("knocked_out", Some(car), by),
            Self::Overloaded { car } => ("overloaded", Some(car), None),
            Self::PickedUp { car, .. } => ("picked_up", Some(car), None),
            Self::Blast { by, .. } => ("blast", Some(by), None),
            Self::Sparked { car, .. } => ("sparked", Some(car), None),
            Self::Tripped { car, .. } => ("tripped", Some(car), None),
            Self::Storm => ("storm", None, None),
            Self::Pocketed { car, .. } => ("pocketed", Some(car), None),
            Self::Fouled { car } => ("fouled", Some(car), None),
            Self::Respawned { car } => ("respawned", Some(car), None),
            Self::Rescued { car } => ("rescued", Some(car), None),
            Self::Scored { car, .. } => ("scored", Some(car), None),
            Self::LivewireTaken { from, to } => ("livewire_taken", Some(to), from),
            Self::Goal { by, .. } => ("goal", by, None),
            Self::Penned { animal, .. } => ("penned", Some(animal), None),
            Self::Squashed { animal, by, .. } => ("squashed", Some(animal), Some(by)),
            Self::ExitOpened => ("exit_opened", None, None),
            Self::Checkpoint { car, .. } => ("checkpoint", Some(car), None),
            Self::BlockCracked { .. } => ("block_cracked", None, None),
            Self::BlockBroke { .. } => ("block_broke", None, None),
            Self::FloorWarning => ("floor_warning", None, None),
            Self::Countdown { .. } => ("countdown", None, None),
            Self::TimeRunningOut { .. } => ("time_running_out", None, None),
            Self::Ended => ("ended", None, None),
        }
    }
}
