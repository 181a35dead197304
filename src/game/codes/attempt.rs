//! What a challenger did, which is believed only once it has been run.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::error::CodeError;
use crate::arena::{Arena, MOST_STROKES, Stroke};
use crate::game::field::command::Order;
use crate::game::play::Match;
use crate::game::play::ghost::Ghost;
use crate::game::play::journal::Entry;
use crate::game::setup::format::ModeId;
use crate::game::setup::kinds::CarClass;
use crate::game::setup::{SeatId, Setup};
use crate::game::tables::{clears, proof_of};
use crate::physics::TICK_RATE;

/// The longest run, which bounds the time that checking one takes.
pub const LONGEST_RUN_SECONDS: u32 = 300;

/// Packed by position: add a variant only at the end, and change none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Attempt {
    Run {
        seed: u64,
        class: CarClass,
        countdown: bool,
        /// Its time.
        ticks: u32,
        /// Each with the ticks since the one before, and its point counted from the point before.
        commands: Vec<(u32, Entry)>,
    },
    /// The heading in degrees, and the power, of each.
    Shots(Vec<[f32; 2]>),
}

/// A result to beat.
#[derive(Clone, Debug, PartialEq)]
pub enum Feat {
    Run(Ghost),
    Shots(u32),
}

impl Feat {
    pub fn mode(&self) -> ModeId {
        match self {
            Self::Run(_) => ModeId::Stunt,
            Self::Shots(_) => ModeId::Trickshot,
        }
    }
}

impl Attempt {
    /// Whether a match is of a kind that makes one: finished, and with nobody else in it.
    pub fn can_come_of(game: &Match) -> bool {
        let setup = game.setup();
        let ticks = game.viewer(SeatId::FIRST).completed_in();
        setup.cars == 1
            && match setup.mode {
                ModeId::Stunt => ticks.is_some_and(|it| it < LONGEST_RUN_SECONDS * TICK_RATE),
                mode => mode == ModeId::Trickshot && ticks.is_some(),
            }
    }

    pub fn of(game: &Match) -> Option<Self> {
        let setup = game.setup();
        if setup.mode == ModeId::Trickshot {
            return Some(Self::Shots(
                proof_of(game)?
                    .iter()
                    .map(|it| [it.heading.0, it.power.0])
                    .collect(),
            ));
        }
        let ticks = game.viewer(SeatId::FIRST).completed_in()?;
        let end = game.field.start_tick() + ticks;
        let (mut tick, mut point) = (0, [0; 3]);
        let entries = game.entries()?.into_iter().take_while(|it| it.tick < end);
        let commands = entries.map(|mut it| {
            if let Entry::SteerTo { steps, .. } = &mut it.entry {
                (*steps, point) = (
                    std::array::from_fn(|axis| steps[axis].wrapping_sub(point[axis])),
                    *steps,
                );
            }
            (it.tick - std::mem::replace(&mut tick, it.tick), it.entry)
        });
        Some(Self::Run {
            seed: setup.seed,
            class: setup.seats[0].class,
            countdown: setup.countdown,
            ticks,
            commands: commands.collect(),
        })
    }

    /// Plays it, and gives its result if that is the one that it claims.
    pub fn verify(&self, arena: &Arc<Arena>) -> Result<Feat, CodeError> {
        let feat = match self {
            Self::Shots(shots) => verify_shots(arena, shots),
            Self::Run {
                seed,
                class,
                countdown,
                ticks,
                commands,
            } => {
                let mut setup = Setup::new(ModeId::Stunt, Arc::clone(arena), *seed);
                (setup.seats[0].class, setup.countdown) = (*class, *countdown);
                setup.seconds = Some(LONGEST_RUN_SECONDS);
                verify_run(setup, commands, *ticks)
            }
        };
        feat.ok_or(CodeError::Untrue)
    }
}

fn verify_shots(table: &Arc<Arena>, shots: &[[f32; 2]]) -> Option<Feat> {
    let is_shot = |&[heading, power]: &[f32; 2]| heading.is_finite() && power > 0.0 && power <= 1.0;
    let stroke = |&[heading, power]: &[f32; 2]| Stroke {
        heading: heading.to_radians(),
        power,
    };
    let holds = (1..=MOST_STROKES).contains(&shots.len())
        && shots.iter().all(is_shot)
        && ModeId::Trickshot.suits(table)
        && clears(table, &Vec::from_iter(shots.iter().map(stroke)));
    holds.then_some(Feat::Shots(shots.len() as u32))
}

fn verify_run(setup: Setup, commands: &[(u32, Entry)], ticks: u32) -> Option<Feat> {
    let (mut game, mut point) = (Match::new(setup).ok()?, [0_i32; 3]);
    let run = |game: &mut Match, gap: u32| {
        for _ in 0..gap {
            if game.is_over() || game.elapsed() >= ticks {
                break;
            }
            game.step();
        }
    };
    for &(gap, mut entry) in commands {
        run(&mut game, gap);
        if let Entry::SteerTo { steps, .. } = &mut entry {
            point = std::array::from_fn(|axis| point[axis].wrapping_add(steps[axis]));
            *steps = point;
        }
        // Nothing that only a script or a host may do, such as putting the car at the finish.
        let Order::Command(SeatId::FIRST, _) = entry.order() else {
            return None;
        };
        game.enter(entry);
    }
    run(&mut game, u32::MAX);
    let is_true = game.viewer(SeatId::FIRST).completed_in() == Some(ticks);
    game.ghost(SeatId::FIRST)
        .filter(|_| is_true)
        .cloned()
        .map(Feat::Run)
}
