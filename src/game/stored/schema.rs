//! The stored form of a match, which is also what its hash covers. The tuning and each mode's own
//! state declare theirs where they are defined.
//!
//! The names here are in players' files. A new field takes `#[serde(default)]` and starts as zero,
//! false, none or empty; any other change needs a new version of the format, and an upgrade.

use std::sync::Arc;

use glam::{Quat, Vec3};
use rand::Rng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::arena::Arena;
use crate::game::base::digest;
use crate::game::base::storable::{Invalid, Storable};
use crate::game::field::actor::{Actor, Checkpoints, Held, Home, Stance};
use crate::game::field::control::{Blame, Chain, Control, Course, Headway, Mind};
use crate::game::field::item::{Item, ItemKind};
use crate::game::field::state::{BlockState, SeatState, State};
use crate::game::play::ghost::{Ghost, GhostPose};
use crate::game::setup::format::ModeId;
use crate::game::setup::kinds::{CarClass, Kind, Modifier, Modifiers, Species};
use crate::game::setup::objective::{Measure, Objective, Tally};
use crate::game::setup::rivals::{Difficulty, Driver, RivalId, Temperament};
use crate::game::setup::run::Run;
use crate::game::setup::tuning::{PowerId, Powers, Stats, Tuning};
use crate::game::setup::{Entrant, Seat, Setup};
use crate::physics::{Body, BodyId, Drive, Footing, Surface, Suspension, World};

/// Ticks: over three months, which leaves room to add any delay to one.
const TICKS: std::ops::RangeInclusive<f32> = 0.0..=1e9;

stored! {
    Setup => StoredSetup {
        mode: ModeId,
        arena: Arc<Arena>,
        tuning: Arc<Tuning>,
        seed: u64,
        cars: usize,
        seats: Vec<Seat>,
        entrants: Vec<Entrant>,
        difficulty: Difficulty,
        countdown: bool,
        seconds: Option<u32>,
        objective: Option<Objective>,
        animals: Vec<Species>,
        practice: bool,
        #[serde(default)]
        pickups: Powers,
        #[serde(default)]
        powers: Powers,
        #[serde(default)]
        run: Run,
    }
}

stored! {
    Seat => StoredSeat {
        class: CarClass,
        paint: u8,
        autopilot: Option<Driver>,
    }
}

stored! {
    Entrant => StoredEntrant {
        rival: Option<RivalId>,
        class: CarClass,
        driver: Driver,
        #[serde(default)]
        powers: Powers,
    }
}

stored! {
    Objective => StoredObjective {
        measure: Measure,
        targets: [u32; 3],
    }
}

stored_enum! {
    Driver => StoredDriver {
        Planner = "planner" { 0 => temperament: Temperament, 1 => difficulty: Difficulty },
        Rammer = "rammer" {},
        Idler = "idler" {},
        EdgeHugger = "edge-hugger" {},
        Dummy = "dummy" {},
        Swarmer = "swarmer" {},
    }
}

stored! {
    State => StoredState {
        tick: u32 where TICKS,
        world as "bodies": World,
        actors: Vec<Actor>,
        blocks: Vec<BlockState>,
        #[serde(default)]
        items: Vec<Item>,
        seats: Vec<SeatState>,
        bounces: u64,
        ended_after: Option<u32>,
        provoked: bool,
        random: Pcg32,
    }
}

stored! {
    SeatState => StoredSeatState {
        car: BodyId,
        selected: Option<BodyId>,
        floor_target: Option<Vec3>,
    }
}

stored! {
    BlockState => StoredBlockState {
        damage: f32 where 0.0..=1.0,
        warning: bool,
        removed_at: Option<u32>,
        doomed_at: Option<u32>,
    }
}

stored! {
    Body => StoredBody {
        position: Vec3,
        velocity: Vec3,
        up: Vec3,
        forward: Vec3,
        radius: f32,
        mass: f32,
        grounded: bool,
        blocked: bool,
        active: bool,
        drive: Drive,
        suspension: Suspension,
        footing: Footing,
        zones: u64,
        leaning_ticks: u8,
    }
}

stored! {
    Drive => StoredDrive {
        aim: Option<Vec3>,
        speed: f32,
        acceleration: f32,
        brake: f32,
        grip: f32,
        drag: f32,
        coast: bool,
    }
}

stored! {
    Suspension => StoredSuspension {
        pitch: f32,
        roll: f32,
        spin: f32,
        lift: f32,
        pitch_rate: f32,
        roll_rate: f32,
    }
}

stored! {
    Footing => StoredFooting {
        normal: Vec3,
        surface: Surface,
        block: Option<u32>,
        lane: Option<Vec3>,
        overhang: Option<Vec3>,
        firm: bool,
    }
}

stored_enum! {
    Surface => StoredSurface {
        Plain = "plain" {},
        Ice = "ice" {},
        Mud = "mud" {},
        Boost = "boost" {},
    }
}

stored! {
    Actor => StoredActor {
        kind: Kind,
        paint: u8,
        team: Option<u8>,
        rival: Option<RivalId>,
        score: u32,
        lives: Option<u8>,
        charge: f32 where 0.0..=1.0,
        stance: Stance,
        stance_ticks: u32,
        shield: u32,
        modifiers: Modifiers,
        #[serde(default)]
        powers: Powers,
        #[serde(default)]
        held: Option<Held>,
        #[serde(default)]
        enemy: Option<u8>,
        steer: f32,
        target: Option<BodyId>,
        tally: Tally,
        base: Stats,
        control: Control,
        mind: Option<Mind>,
        home: Option<Home>,
        eliminated_at: Option<u32>,
        checkpoints: Checkpoints,
        vacant: bool,
    }
}

stored_enum! {
    Kind => StoredKind {
        Car = "car" { 0 => class: CarClass },
        Puck = "puck" {},
        Animal = "animal" { 0 => species: Species },
    }
}

stored! {
    Tally => StoredTally {
        hits: u32,
        knockouts: u32,
        falls: u32,
        parries: u32,
        rear_hits: u32,
        bank_shots: u32,
        downhill_hits: u32,
        steals: u32,
        held_ticks: u32,
        bumpers: u32,
        goals: u32,
        penned: u32,
        squashed: u32,
        #[serde(default)]
        rear_shots: u32,
        #[serde(default)]
        downhill_shots: u32,
        #[serde(default)]
        cushion_shots: u32,
        #[serde(default)]
        shots: u32,
        #[serde(default)]
        pickups: u32,
    }
}

stored! {
    Control => StoredControl {
        course: Course,
        coast: bool,
        sends_to: Option<Vec3>,
        has_driven: bool,
        dashes: f32,
        brace_wait: u32,
        brace_wanted: bool,
        stun: u32,
        blame: Option<Blame>,
        banked_at: Option<u32>,
        last_bumper: Option<u32>,
        chain: Chain,
        headway: Headway,
        #[serde(default)]
        cushions: Option<u8>,
        #[serde(default)]
        fatigue: f32 where 0.0..=1.0,
        #[serde(default)]
        lingering: Option<Headway>,
        #[serde(default)]
        purpose: u32,
    }
}

stored_enum! {
    Course => StoredCourse {
        Free = "free" {},
        Halt = "halt" {},
        Point = "point" { point => point: Vec3, closing => closing: bool },
        Bearing = "bearing" { 0 => way: Vec3 },
        Swerve = "swerve" { way => way: Vec3, ticks => ticks: u32 },
        Ram = "ram" {},
    }
}

stored! {
    Held => StoredHeld {
        power: PowerId,
        until: u32,
    }
}

stored! {
    Item => StoredItem {
        kind: ItemKind,
        place: Vec3,
        radius: f32 where 0.0..=1e3,
        owner: Option<BodyId>,
        since: u32,
        until: u32,
        push: f32 where -300.0..=300.0,
        amount: f32 where 0.0..=100.0,
    }
}

stored_enum! {
    ItemKind => StoredItemKind {
        Pickup = "pickup" { 0 => power: PowerId },
        Oil = "oil" {},
        Bumper = "bumper" {},
        Mine = "mine" {},
    }
}

stored! {
    Blame => StoredBlame {
        by: BodyId,
        tick: u32,
    }
}

stored! {
    Chain => StoredChain {
        length: u8,
        tick: u32,
    }
}

stored! {
    Headway => StoredHeadway {
        place: Vec3,
        ticks: u32,
    }
}

stored! {
    Mind => StoredMind {
        driver: Driver,
        wakes_at: u32,
        braces_at: Option<u32>,
        quarry: Option<BodyId>,
    }
}

stored! {
    Home => StoredHome {
        position: Vec3,
        facing: Vec3,
    }
}

stored! {
    Checkpoints => StoredCheckpoints {
        passed: u8,
        tick: u32,
        #[serde(default)]
        strayed: f32,
    }
}

stored! {
    Ghost => StoredGhost {
        seconds: f32,
        splits: Vec<f32>,
        poses: Vec<GhostPose>,
    }
}

stored! {
    GhostPose => StoredGhostPose {
        position: Vec3,
        rotation: Quat,
    }
}

/// A ghost is also a file of its own.
impl Serialize for Ghost {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.store().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Ghost {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::restore(StoredGhost::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// An arena is stored as its file, so a stored match outlives changes to the built-in ones.
impl Storable for Arena {
    type Stored = String;

    fn store(&self) -> String {
        self.source.clone()
    }

    fn restore(source: String) -> Result<Self, Invalid> {
        Self::parse(&source, "the stored arena").map_err(Invalid::new)
    }

    fn digest(&self) -> u64 {
        digest::of_text(&self.source)
    }
}

/// Only its bodies. The rest follows from the arena, the tuning and the blocks.
impl Storable for World {
    type Stored = Vec<StoredBody>;

    fn store(&self) -> Self::Stored {
        self.bodies.store()
    }

    fn restore(stored: Self::Stored) -> Result<Self, Invalid> {
        let mut world = Self::default();
        world.bodies = Vec::restore(stored)?;
        Ok(world)
    }

    fn digest(&self) -> u64 {
        self.bodies.digest()
    }
}

impl Storable for Modifiers {
    type Stored = Vec<Modifier>;

    fn store(&self) -> Self::Stored {
        self.iter().collect()
    }

    fn restore(stored: Self::Stored) -> Result<Self, Invalid> {
        let mut modifiers = Self::default();
        stored.into_iter().for_each(|it| modifiers.set(it, true));
        Ok(modifiers)
    }

    fn digest(&self) -> u64 {
        self.iter().map(|it| it.digest()).fold(0, u64::wrapping_add)
    }
}

/// By their places in the match's own tuning.
impl Storable for Powers {
    type Stored = Vec<PowerId>;

    fn store(&self) -> Self::Stored {
        self.iter().collect()
    }

    fn restore(stored: Self::Stored) -> Result<Self, Invalid> {
        Ok(stored.into_iter().collect())
    }

    fn digest(&self) -> u64 {
        digest::of_list(self.iter().map(u64::from))
    }
}

/// Its `state` and `increment`, which it shows in no other way.
impl Storable for Pcg32 {
    type Stored = Self;

    fn store(&self) -> Self {
        self.clone()
    }

    fn restore(stored: Self) -> Result<Self, Invalid> {
        Ok(stored)
    }

    fn digest(&self) -> u64 {
        self.clone().next_u64()
    }
}
