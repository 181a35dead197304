//! Plays matches to their end and watches for cars that are lost or stalled. It judges from what
//! anyone can see of a match, not from the drivers' own view of themselves.

use std::num::NonZero;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

use glam::Vec3;

use crate::game::{Event, Scorecard, SeatId, Setup, SetupError, Simulation};
use crate::physics::{BodyId, TICK, TICK_RATE};

/// A car has stalled when it tries to move for this many ticks...
const STALL_TICKS: u32 = 3 * TICK_RATE;
/// ...and stays within this many metres.
const STALL_DISTANCE: f32 = 0.5;
/// A car is lost when it has lives left but has not stood on anything for this many ticks.
const LOST_TICKS: u32 = 8 * TICK_RATE;
/// A match that is still going after this many ticks will never end.
pub const LONGEST_MATCH: u32 = 620 * TICK_RATE;

/// How many matches to play for each figure, and with which seeds.
pub struct Referee {
    pub matches: u32,
    first_seed: u64,
}

/// What was seen of one match.
pub struct Played {
    /// The first seat's, or `None` if the match did not end.
    pub outcome: Option<Scorecard>,
    pub winner: Option<BodyId>,
    /// Seconds until two bodies first met.
    pub first_contact: Option<f32>,
    pub stalls: u32,
    pub lost: u32,
}

impl Referee {
    pub fn new(matches: u32, first_seed: u64) -> Self {
        Self {
            matches,
            first_seed,
        }
    }

    /// The same seeds, for so many matches.
    pub fn with_matches(&self, matches: usize) -> Self {
        Self::new(matches as u32, self.first_seed)
    }

    /// Calls `play` with each match's number and seed, on every core, and gives the results in order.
    pub fn series<T: Send>(
        &self,
        play: impl Fn(u32, u64) -> Result<T, SetupError> + Sync,
    ) -> Result<Vec<T>, SetupError> {
        let next = AtomicU32::new(0);
        let work = || {
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let numbers = numbers.take_while(|&number| number < self.matches);
            numbers
                .map(|n| (n, play(n, self.first_seed.wrapping_add(n.into()))))
                .collect::<Vec<_>>()
        };
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let mut results: Vec<_> = thread::scope(|scope| {
            let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
            let finished = workers.into_iter().map(|worker| worker.join());
            finished
                .flat_map(|done| done.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect()
        });
        results.sort_by_key(|(number, _)| *number);
        results.into_iter().map(|(_, result)| result).collect()
    }
}

#[derive(Clone, Copy, Default)]
struct Watch {
    anchor: Vec3,
    trying: u32,
    adrift: u32,
}

/// Plays a match with no commands from the player.
pub fn play(setup: Setup) -> Result<Played, SetupError> {
    let mut watches = vec![Watch::default(); setup.cars];
    let mut game = Simulation::new(setup)?;
    let mut played = Played {
        outcome: None,
        winner: None,
        first_contact: None,
        stalls: 0,
        lost: 0,
    };
    while !game.is_over() && game.tick() < LONGEST_MATCH {
        game.step();
        for event in game.events() {
            played.stalls += u32::from(matches!(event, Event::Rescued { .. }));
            if event.kind() == "car_hit" {
                played
                    .first_contact
                    .get_or_insert(game.tick() as f32 * TICK);
            }
        }
        for ((watch, body), actor) in watches
            .iter_mut()
            .zip(&game.world().bodies)
            .zip(game.actors())
        {
            let trying = actor.in_play() && body.drive.speed > 0.0;
            watch.trying += 1;
            if !trying || body.position.distance(watch.anchor) >= STALL_DISTANCE {
                (watch.anchor, watch.trying) = (body.position, 0);
            }
            let afoot = actor.in_play() && body.grounded && body.position.is_finite();
            watch.adrift = if afoot || actor.lives == Some(0) {
                0
            } else {
                watch.adrift + 1
            };
            played.stalls += u32::from(watch.trying == STALL_TICKS);
            played.lost += u32::from(watch.adrift == LOST_TICKS);
        }
    }
    played.outcome = game.viewer(SeatId::FIRST).scorecard();
    played.winner = game.is_over().then(|| game.standings()[0]);
    Ok(played)
}
