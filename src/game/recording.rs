//! A match as its set-up and its commands, which is enough to play it again exactly.

use serde::{Deserialize, Serialize};

use super::journal::{Entry, Journal};
use super::modes::ModeId;
use super::objective::Medal;
use super::play::Match;
use super::setup::{Setup, SetupError};

/// Raise this with any change to the physics or the rules that alters how a match plays out.
pub const SIMULATION_VERSION: u32 = 1;

/// What a recording says about itself. It can be read whatever physics it was made under.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub mode: ModeId,
    /// The arena's name.
    pub arena: String,
    /// The recording's length.
    pub ticks: u32,
    /// The state's hash at the end.
    pub hash: u64,
    /// `None` for a match that had not ended.
    pub result: Option<RecordedResult>,
}

/// The part of an outcome that is kept for good.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecordedResult {
    pub won: bool,
    pub place: u32,
    pub score: u32,
    pub seconds: f32,
    pub medal: Option<Medal>,
}

/// A recorded match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    pub summary: Summary,
    simulation: u32,
    /// The set-up and the journal. They are packed apart so that their layout may change with
    /// the simulation while the fields above stay readable.
    packed: Vec<u8>,
}

/// Why a recording cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error(
        "it was made under version {0} of the physics, and this is version {SIMULATION_VERSION}"
    )]
    OtherPhysics(u32),
    #[error("it is damaged: {0}")]
    Damaged(&'static str),
    #[error("its match cannot be set up: {0}")]
    Setup(#[from] SetupError),
    #[error("it diverges at the checkpoint at tick {tick}")]
    Diverged { tick: u32 },
}

impl Recording {
    /// The match so far.
    pub fn of(game: &Match) -> Self {
        let journal = &game.journal;
        let (ticks, hash) = journal
            .cut_short()
            .unwrap_or_else(|| (game.tick(), game.hash()));
        let result = game.outcome().map(|outcome| RecordedResult {
            won: outcome.won,
            place: outcome.place,
            score: outcome.score,
            seconds: outcome.seconds,
            medal: outcome.medal,
        });
        let (mode, arena) = (game.setup().mode, game.arena().name.clone());
        Self {
            summary: Summary {
                mode,
                arena,
                ticks,
                hash,
                result,
            },
            simulation: SIMULATION_VERSION,
            packed: postcard::to_stdvec(&(game.setup(), journal))
                .expect("plain data always packs into a vector"),
        }
    }

    /// Starts playing it back.
    pub fn replay(&self) -> Result<Replay, ReplayError> {
        if self.simulation != SIMULATION_VERSION {
            return Err(ReplayError::OtherPhysics(self.simulation));
        }
        let (setup, journal): (Setup, Journal) = postcard::from_bytes(&self.packed)
            .map_err(|_| ReplayError::Damaged("its set-up and commands cannot be read"))?;
        let commands = journal
            .commands()
            .ok_or(ReplayError::Damaged("a command cannot be read"))?;
        if !journal.covers(self.summary.ticks) {
            return Err(ReplayError::Damaged(
                "its length does not match its checkpoints",
            ));
        }
        let end = (self.summary.ticks, self.summary.hash);
        let mut replay = Replay {
            game: Match::new(setup)?,
            journal,
            commands,
            next: 0,
            end,
        };
        replay.catch_up()?;
        Ok(replay)
    }

    /// Plays it to the end.
    pub fn play_out(&self) -> Result<Replay, ReplayError> {
        let mut replay = self.replay()?;
        while replay.step()? {}
        Ok(replay)
    }

    /// The tick and the hash that it reaches.
    #[cfg(test)]
    pub fn verify(&self) -> Result<(u32, u64), ReplayError> {
        let replay = self.play_out()?;
        Ok((replay.game.tick(), replay.game.hash()))
    }
}

/// A recording being played.
pub struct Replay {
    game: Match,
    journal: Journal,
    commands: Vec<(u32, Entry)>,
    next: usize,
    /// The last tick and its hash.
    end: (u32, u64),
}

impl Replay {
    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn is_finished(&self) -> bool {
        self.game.tick() >= self.end.0
    }

    /// Runs one tick, and says whether there was one left to run.
    pub fn step(&mut self) -> Result<bool, ReplayError> {
        if self.is_finished() {
            return Ok(false);
        }
        self.game.step(&[]);
        let tick = self.game.tick();
        if self.journal.checkpoint(tick) != self.game.journal.checkpoint(tick) {
            return Err(ReplayError::Diverged { tick });
        }
        self.catch_up()?;
        Ok(true)
    }

    /// Applies the commands given since the latest tick, and checks the end when it comes.
    fn catch_up(&mut self) -> Result<(), ReplayError> {
        let tick = self.game.tick();
        while let Some(&(_, command)) = self.commands.get(self.next).filter(|(at, _)| *at <= tick) {
            self.game.carry_out(command);
            self.next += 1;
        }
        if self.is_finished() && self.game.hash() != self.end.1 {
            return Err(ReplayError::Diverged { tick });
        }
        Ok(())
    }
}
