//! Format 1 of a match, a recording and a ghost, as 0.1.0 packed them with postcard.
//!
//! Postcard goes by position, so never add, remove or move a field or a variant. The names are
//! those of format 2, which lets whatever kept its shape be written out again as it is. A field
//! that is skipped then has moved or gone.

use serde::{Deserialize, Serialize};

pub type Vector = [f32; 3];
/// A mode, class, rival and so on, by name.
pub type Id = String;

#[derive(Deserialize)]
pub struct Snapshot {
    pub setup: Setup,
    pub state: State,
    pub mode: Mode,
    pub minds: Vec<Option<Mind>>,
    pub provoked: bool,
    pub outcome: Option<Outcome>,
    pub journal: Journal,
}

#[derive(Deserialize)]
pub struct Recording {
    pub mode: Id,
    pub arena: String,
    pub ticks: u32,
    _hash: u64,
    pub result: Option<RecordedResult>,
    pub simulation: u32,
    /// Under simulation 1, a [`Setup`] and a [`Journal`].
    pub packed: Vec<u8>,
}

#[derive(Deserialize)]
pub struct Journal {
    /// For each command, the ticks since the one before and then an [`Entry`].
    pub entries: Vec<u8>,
    pub latest_tick: u32,
    pub checkpoints: Vec<u64>,
    pub cut_short: Option<(u32, u64)>,
}

#[derive(Deserialize)]
pub enum Entry {
    SteerTo([i32; 3]),
    Bearing([i32; 3]),
    Other(Command),
}

#[derive(Deserialize)]
pub enum Command {
    /// Steering was always stored as an entry of its own, so these two only hold their places.
    SteerTo,
    Bearing,
    Select(usize),
    Slow,
    Fast,
    Dash,
    Brace,
    Respawn,
    Provoke,
    Place {
        car: usize,
        position: Vector,
        velocity: Vector,
        mass: Option<f32>,
        coast: bool,
    },
}

#[derive(Deserialize)]
pub enum Mode {
    /// Each car's place and heading.
    Classic(Vec<(Vector, f32)>),
    Knockout {
        out_at: Vec<Option<u32>>,
        waves: u32,
    },
    Livewire,
    Bumperball {
        goals: [u32; 2],
        mouths: [Vector; 2],
        marks: Vec<Home>,
        kick_off_at: Option<u32>,
        lie: (Vector, u32),
    },
    Safari {
        escaped: bool,
    },
    Stunt {
        racers: Vec<(Checkpoints, Home)>,
        checkpoints: u8,
        run: Ghost,
    },
}

#[derive(Deserialize)]
pub struct Outcome {
    _won_and_drawn: [bool; 2],
    _place_and_score: [u32; 2],
    pub seconds: f32,
    _measured: Option<u32>,
    _medal: Option<Id>,
    _tally: Tally,
    _standings: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
pub struct Setup {
    pub mode: Id,
    arena: String,
    cars: usize,
    seed: u64,
    difficulty: Id,
    #[serde(skip_serializing)]
    pub class: Id,
    #[serde(skip_serializing)]
    pub paint: u8,
    countdown: bool,
    seconds: Option<u32>,
    objective: Option<Objective>,
    entrants: Vec<Entrant>,
    animals: Vec<Id>,
    #[serde(skip_serializing)]
    pub autopilot: Option<Driver>,
    practice: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Objective {
    measure: Id,
    targets: [u32; 3],
}

#[derive(Serialize, Deserialize)]
pub struct Entrant {
    rival: Option<Id>,
    class: Id,
    driver: Driver,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Driver {
    Planner { temperament: Id, difficulty: Id },
    Rammer {},
    Idler {},
    EdgeHugger {},
    Dummy {},
}

#[derive(Serialize, Deserialize)]
pub struct State {
    tick: u32,
    bodies: Vec<Body>,
    #[serde(skip_serializing)]
    _world: ([f32; 3], Vec<bool>),
    #[serde(skip_serializing)]
    pub actors: Vec<Actor>,
    blocks: Vec<BlockState>,
    #[serde(skip_serializing)]
    pub seat: Seat,
    bounces: u64,
    #[serde(skip_serializing)]
    _over: bool,
    random: Random,
}

#[derive(Serialize, Deserialize)]
pub struct Seat {
    car: usize,
    selected: Option<usize>,
    floor_target: Option<Vector>,
}

#[derive(Serialize, Deserialize)]
pub struct Random {
    state: u64,
    increment: u64,
}

#[derive(Serialize, Deserialize)]
pub struct BlockState {
    damage: f32,
    warning: bool,
    removed_at: Option<u32>,
    doomed_at: Option<u32>,
}

#[derive(Serialize, Deserialize)]
pub struct Body {
    position: Vector,
    velocity: Vector,
    up: Vector,
    forward: Vector,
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

#[derive(Serialize, Deserialize)]
pub struct Drive {
    aim: Option<Vector>,
    speed: f32,
    acceleration: f32,
    brake: f32,
    grip: f32,
    drag: f32,
    coast: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Suspension {
    pitch: f32,
    roll: f32,
    spin: f32,
    lift: f32,
    pitch_rate: f32,
    roll_rate: f32,
}

#[derive(Serialize, Deserialize)]
pub struct Footing {
    normal: Vector,
    surface: Surface,
    block: Option<u32>,
    lane: Option<Vector>,
    overhang: Option<Vector>,
    firm: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Surface {
    Plain {},
    Ice {},
    Mud {},
    Boost {},
}

#[derive(Serialize, Deserialize)]
pub struct Actor {
    pub kind: Kind,
    paint: u8,
    team: Option<u8>,
    rival: Option<Id>,
    score: u32,
    lives: Option<u8>,
    charge: f32,
    pub stance: Stance,
    stance_ticks: u32,
    shield: u32,
    #[serde(skip_serializing)]
    pub live: bool,
    steer: f32,
    target: Option<usize>,
    tally: Tally,
    pub control: Control,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Car { class: Id },
    Puck {},
    Animal { species: Id },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stance {
    Cruising,
    WindingUp,
    Dashing,
    Sliding,
    Bracing,
    Stunned,
    Penned,
    Out,
}

#[derive(Serialize, Deserialize)]
pub struct Tally {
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
}

#[derive(Serialize, Deserialize)]
pub struct Control {
    course: Course,
    #[serde(skip_serializing)]
    pub cruise: f32,
    #[serde(skip_serializing)]
    pub mass: f32,
    coast: bool,
    sends_to: Option<Vector>,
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
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Course {
    Free {},
    Halt {},
    Point { point: Vector, closing: bool },
    Bearing { way: Vector },
    Swerve { way: Vector, ticks: u32 },
    Ram {},
}

#[derive(Serialize, Deserialize)]
pub struct Blame {
    by: usize,
    tick: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Chain {
    length: u8,
    tick: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Headway {
    place: Vector,
    ticks: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Mind {
    driver: Driver,
    wakes_at: u32,
    braces_at: Option<u32>,
    quarry: Option<usize>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Home {
    pub position: Vector,
    pub facing: Vector,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Checkpoints {
    pub passed: u8,
    pub tick: u32,
}

#[derive(Serialize, Deserialize)]
pub struct RecordedResult {
    won: bool,
    place: u32,
    score: u32,
    seconds: f32,
    medal: Option<Id>,
}

#[derive(Serialize, Deserialize)]
pub struct Ghost {
    seconds: f32,
    splits: Vec<f32>,
    poses: Vec<GhostPose>,
}

#[derive(Serialize, Deserialize)]
pub struct GhostPose {
    position: Vector,
    rotation: [f32; 4],
}
