//! A match as its set-up and its orders, which is enough to play it again exactly. The set-up
//! holds the arena and the tuning, so a recording outlives changes to both.

use serde::{Deserialize, Serialize};

use super::Match;
use super::journal::{Journal, Mark, Timed};
use crate::game::base::storable::{Invalid, Storable, Stored};
use crate::game::setup::format::ModeId;
use crate::game::setup::objective::Medal;
use crate::game::setup::{SeatId, Setup, SetupError};
use crate::game::simulation::{SavePoint, Simulation};

/// Raising this gives up every earlier recording. Put a change of rules in the tuning instead.
const SIMULATION_VERSION: u32 = 1;

/// What a recording says about itself. It can be read whatever physics it was made under.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub mode: ModeId,
    /// The arena's name.
    pub arena: String,
    pub end: Mark,
    /// Whether the match went on after the recording had run out of room.
    pub cut_short: bool,
    /// The first seat's, or `None` for a match that had not ended.
    pub result: Option<RecordedResult>,
}

/// The part of a scorecard that is kept for good.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecordedResult {
    pub won: bool,
    pub place: u32,
    pub score: u32,
    pub seconds: f32,
    pub medal: Option<Medal>,
}

#[derive(Serialize, Deserialize)]
pub struct Recording {
    pub summary: Summary,
    simulation: u32,
    /// Missing from one that was made under other physics.
    play: Option<Play>,
}

#[derive(Serialize, Deserialize)]
struct Play {
    setup: Stored<Setup>,
    journal: Journal,
}

/// Why a recording cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error(
        "it was made under version {0} of the physics, and this is version {SIMULATION_VERSION}"
    )]
    OtherPhysics(u32),
    #[error("it is damaged: {0}")]
    Damaged(#[from] Invalid),
    #[error("its match cannot be set up: {0}")]
    Setup(#[from] SetupError),
    #[error("it diverges at the checkpoint at tick {tick}")]
    Diverged { tick: u32 },
}

impl RecordedResult {
    fn of(simulation: &Simulation) -> Option<Self> {
        let card = simulation.viewer(SeatId::FIRST).scorecard()?;
        Some(Self {
            won: card.won,
            place: card.place,
            score: card.score,
            seconds: card.seconds,
            medal: card.medal,
        })
    }
}

impl Recording {
    /// The match so far.
    pub fn of(game: &Match) -> Self {
        let now = || Mark {
            tick: game.tick(),
            hash: Some(game.hash()),
        };
        Self {
            summary: Summary {
                mode: game.setup().mode,
                arena: game.arena().name.clone(),
                end: game.journal.cut_short().unwrap_or_else(now),
                cut_short: !game.journal.is_open(),
                result: RecordedResult::of(game),
            },
            simulation: SIMULATION_VERSION,
            play: Some(Play {
                setup: game.setup().store(),
                journal: game.journal.clone(),
            }),
        }
    }

    /// Starts playing it back.
    pub fn replay(self) -> Result<Replay, ReplayError> {
        let play = self.play.filter(|_| self.simulation == SIMULATION_VERSION);
        let Play { setup, journal } = play.ok_or(ReplayError::OtherPhysics(self.simulation))?;
        let orders = journal.entries();
        let orders = orders.ok_or_else(|| Invalid::new("a command cannot be read"))?;
        if !journal.covers(self.summary.end.tick) {
            return Err(Invalid::new("its length does not match its checkpoints").into());
        }
        let mut replay = Replay {
            simulation: Simulation::new(Setup::restore(setup)?)?,
            summary: self.summary,
            journal,
            orders,
            next: 0,
        };
        replay.catch_up()?;
        Ok(replay)
    }

    /// Plays it to the end.
    pub fn play_out(self) -> Result<Replay, ReplayError> {
        let mut replay = self.replay()?;
        while replay.step()? {}
        Ok(replay)
    }
}

/// A recording being played.
pub struct Replay {
    pub simulation: Simulation,
    pub summary: Summary,
    journal: Journal,
    orders: Vec<Timed>,
    next: usize,
}

impl Replay {
    /// Runs one tick, and says whether there was one left to run.
    pub fn step(&mut self) -> Result<bool, ReplayError> {
        if self.is_finished() {
            return Ok(false);
        }
        self.simulation.step();
        self.check(self.journal.checkpoint(self.simulation.tick()))?;
        self.catch_up()?;
        Ok(true)
    }

    /// A second one at the same moment.
    pub(super) fn twin(&self) -> Self {
        Self {
            simulation: self.simulation.twin(),
            summary: self.summary.clone(),
            journal: self.journal.clone(),
            orders: self.orders.clone(),
            next: self.next,
        }
    }

    /// Goes to a moment that was saved between two of its steps, or of its twin's.
    pub(super) fn load(&mut self, point: &SavePoint) {
        self.simulation.load(point);
        self.next = self
            .orders
            .partition_point(|it| it.tick <= self.simulation.tick());
    }

    fn is_finished(&self) -> bool {
        self.simulation.tick() >= self.summary.end.tick
    }

    /// Obeys the orders given since the latest tick, and checks the end when it comes.
    fn catch_up(&mut self) -> Result<(), ReplayError> {
        let tick = self.simulation.tick();
        while let Some(order) = self.orders.get(self.next).filter(|it| it.tick <= tick) {
            self.simulation.obey(order.entry.order());
            self.next += 1;
        }
        if !self.is_finished() {
            return Ok(());
        }
        if !self.summary.cut_short && RecordedResult::of(&self.simulation) != self.summary.result {
            return Err(ReplayError::Diverged { tick });
        }
        self.check(self.summary.end.hash)
    }

    fn check(&self, hash: Option<u64>) -> Result<(), ReplayError> {
        let tick = self.simulation.tick();
        match hash.is_none_or(|hash| hash == self.simulation.hash()) {
            true => Ok(()),
            false => Err(ReplayError::Diverged { tick }),
        }
    }
}
