//! What `benches/` measures through. Everything here runs the code that the game runs.

mod rooms;

use std::error::Error;

use glam::{UVec2, Vec3};

pub use self::rooms::{Finger, serve};
use crate::app::{App, Host, Input, Launch};
use crate::arena::{self, Arena};
use crate::disk;
use crate::game::tables::daily;
use crate::game::{ModeId, SavePoint, Setup, Simulation};
use crate::input::{Phase, Touch};
use crate::physics::{Body, World};
use crate::render::{Level, Offscreen};
use crate::script::DEFAULT_DATE;
use crate::ui::{Insets, Viewport};

/// A failure to set a benchmark up.
pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Coasting cars on a floor inside four walls.
pub struct Rink {
    arena: Arena,
    world: World,
}

impl Rink {
    /// The walls stand at ±`half`. Each car is x and z, then its velocity along them.
    pub fn new(half: f32, radius: f32, cars: &[[f32; 4]]) -> Result<Self> {
        let out = half + 0.5;
        let arena = Arena::parse(
            &format!(
                "format = 1\nname = 'Bench'\nspawn = [{{ at = [0, 0, 0] }}]\nbox = [
                {{ min = [-{out}, -1, -{out}], max = [{out}, 0, {out}] }},
                {{ min = [-{out}, 0, -{out}], max = [-{half}, 0.5, {out}] }},
                {{ min = [{half}, 0, -{out}], max = [{out}, 0.5, {out}] }},
                {{ min = [-{half}, 0, -{out}], max = [{half}, 0.5, -{half}] }},
                {{ min = [-{half}, 0, {half}], max = [{half}, 0.5, {out}] }}]"
            ),
            "bench",
        )?;
        let mut world = World::new(&arena.terrain, arena.gravity);
        world
            .bodies
            .extend(cars.iter().map(|&[x, z, along_x, along_z]| {
                let mut body = Body::new(Vec3::ZERO, 0.0, radius, 1.0);
                body.place(Vec3::new(x, 0.0, z), Vec3::new(along_x, 0.0, along_z));
                body.drive.coast = true;
                body
            }));
        world.make_room(cars.len());
        Ok(Self { arena, world })
    }

    /// Runs a tick, and returns how many events it raised.
    pub fn step(&mut self) -> usize {
        self.world.step(&self.arena.terrain);
        self.world.events().len()
    }

    /// The sum of the squares of the speeds.
    pub fn energy(&self) -> f64 {
        self.world
            .bodies
            .iter()
            .map(|body| f64::from(body.velocity.length_squared()))
            .sum()
    }
}

/// A match that computers drive, with a moment of it saved.
pub struct Rollback {
    simulation: Simulation,
    point: SavePoint,
}

impl Rollback {
    pub fn new(mode: &str, arena: &str, cars: usize) -> Result<Self> {
        let simulation = Simulation::new(on_autopilot(mode, arena, cars)?)?;
        let point = simulation.save_point();
        Ok(Self { simulation, point })
    }

    /// Saves the present moment, and runs on from it.
    pub fn save_and_run(&mut self, ticks: u32) {
        self.simulation.save(&mut self.point);
        (0..ticks).for_each(|_| self.simulation.step());
    }

    /// Goes back to the saved moment, and runs on from it.
    pub fn load_and_run(&mut self, ticks: u32) {
        self.simulation.load(&self.point);
        (0..ticks).for_each(|_| self.simulation.step());
    }

    pub fn is_over(&self) -> bool {
        self.simulation.is_over()
    }
}

fn on_autopilot(mode: &str, arena: &str, cars: usize) -> Result<Setup> {
    let mode = ModeId::from_id(mode).ok_or("no such mode")?;
    let setup = Setup {
        cars,
        ..Setup::builtin(mode, arena, 0)?
    };
    Ok(setup.on_autopilot())
}

/// Every mode with each built-in arena that suits it, and its usual number of cars.
pub fn matches() -> impl Iterator<Item = (&'static str, &'static str, usize)> {
    let pairs = arena::BUILTIN_IDS
        .into_iter()
        .flat_map(|id| ModeId::ALL.map(|mode| (mode, id)));
    pairs.filter_map(|(mode, id)| {
        let setup = Setup::builtin(mode, id, 0).ok()?;
        mode.suits(&setup.arena)
            .then_some((mode.id(), id, setup.cars))
    })
}

/// The whole app, on a 1080×2400 phone.
pub struct Game(App);

impl Game {
    pub fn launch() -> Self {
        let viewport = Viewport {
            size: UVec2::new(1080, 2400),
            scale: 2.75,
            insets: Insets::default(),
        };
        Self(App::new(Launch {
            viewport,
            seed: 0,
            storage: disk::storage(None),
            host: Host::default(),
            today: DEFAULT_DATE,
        }))
    }

    /// Starts a match in which the computer drives every car.
    pub fn start(&mut self, mode: &str, arena: &str, cars: usize) -> Result<()> {
        Ok(self.0.start(on_autopilot(mode, arena, cars)?)?)
    }

    /// Makes the table of the day that is so many after the scripts' own, and starts it.
    pub fn start_daily(&mut self, days: u64) -> Result<()> {
        let table = daily::table(DEFAULT_DATE + chrono::Days::new(days));
        Ok(self.0.start(Setup::new(ModeId::Trickshot, table, 0))?)
    }

    /// Has computers play a match of this length to its result, and presses Replay.
    pub fn replay(&mut self, mode: &str, arena: &str, cars: usize, seconds: u32) -> Result<()> {
        self.0.start(Setup {
            seconds: Some(seconds),
            ..on_autopilot(mode, arena, cars)?
        })?;
        while self.0.screen_name() != "result" {
            self.advance(0.1);
        }
        self.tap_along("replay", 0.5)
    }

    /// Taps a widget, this share of the way from its left to its right.
    pub fn tap_along(&mut self, id: &str, share: f32) -> Result<()> {
        let middle = self.0.reach(id).ok_or("no such widget")?;
        let width = self
            .0
            .buttons()
            .find(|it| it.0 == id)
            .map_or(0.0, |it| it.2[2]);
        let position = middle + glam::Vec2::X * (share - 0.5) * width;
        for phase in [Phase::Down, Phase::Up] {
            self.0.handle(Input::Touch(Touch {
                id: 0,
                phase,
                position,
            }));
        }
        Ok(())
    }

    /// Stops this match from using a second thread for a crowd.
    pub fn keep_to_one_thread(&mut self) {
        self.0.keep_to_one_thread();
    }

    /// Makes a frame, up to its draw list, and takes its sounds and requests as a host would.
    pub fn advance(&mut self, seconds: f64) {
        self.0.advance(seconds);
        while self.0.next_cue().is_some() || self.0.next_request().is_some() {}
    }

    pub fn tick(&self) -> u32 {
        self.0.game().tick()
    }
}

/// The renderer, drawing to a target so small that a software rasteriser keeps up.
pub struct Gpu(Offscreen);

impl Gpu {
    pub fn open() -> Result<Self> {
        let mut gpu = pollster::block_on(Offscreen::open())?;
        gpu.prepare(Level::BEST);
        Ok(Self(gpu))
    }

    /// Uploads, encodes and submits the game's frame.
    pub fn submit(&mut self, game: &Game) {
        self.0.draw(&game.0.frame(), UVec2::splat(64));
    }

    /// The label and the bytes of each buffer and texture, after a frame of the phone's own size.
    pub fn allocations(&mut self, game: &Game) -> Result<Vec<(String, u64)>> {
        self.0.draw(&game.0.frame(), game.0.viewport().size);
        self.wait()?;
        Ok(self
            .0
            .allocations()
            .ok_or("this backend does not list its memory")?)
    }

    /// Waits until everything submitted has been drawn.
    pub fn wait(&self) -> Result<()> {
        Ok(self.0.wait()?)
    }
}
