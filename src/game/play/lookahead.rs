//! Runs a crowd's next few ticks on a second thread while the first one draws.
//!
//! The ticks are run on a twin of the match, on the guess that no order will come. An order
//! throws them away, so it acts as soon as it would on one thread, and every hash is the same.

use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, sync_channel};
use std::thread;

use crate::game::simulation::{SavePoint, Simulation};

/// With fewer cars, a tick costs little more than handing it over.
const CROWD: usize = 250;
/// Ticks kept ready: a frame's worth at 30 Hz.
const DEPTH: usize = 4;
/// Ticks without an order before guessing starts, so that a dragging finger wastes no work.
const CALM: u32 = 12;

/// A moment for the twin to fill with its next tick.
struct Job {
    moment: SavePoint,
    /// The twin must first go to the moment that it has been handed.
    restart: bool,
}

pub(super) struct Lookahead {
    jobs: SyncSender<Job>,
    ready: Receiver<SavePoint>,
    /// All the moments while nothing is being guessed, and otherwise none.
    idle: Vec<SavePoint>,
    /// Ticks since the last order, up to [`CALM`].
    calm: u32,
}

impl Lookahead {
    /// There is none for a match that would not gain by it, or if no thread can be had.
    pub fn start(game: &Simulation) -> Option<Self> {
        if game.setup().cars < CROWD {
            return None;
        }
        let ((jobs, inbox), (outbox, ready)) = (sync_channel(DEPTH), sync_channel(DEPTH));
        let twin = game.twin();
        thread::Builder::new()
            .name("lookahead".to_owned())
            .spawn(move || work(twin, &inbox, &outbox))
            .inspect_err(|error| log::info!("the crowd stays on one thread: {error}"))
            .ok()?;
        Some(Self {
            jobs,
            ready,
            idle: (0..DEPTH).map(|_| game.save_point()).collect(),
            calm: 0,
        })
    }

    /// An order has made every guess wrong.
    pub fn disturb(&mut self) {
        self.calm = 0;
    }

    /// Takes `game` through its next tick. Returns `None`, with the tick not run, if the second
    /// thread has gone.
    pub fn step(&mut self, game: &mut Simulation) -> Option<()> {
        if self.calm == CALM {
            let moment = self.next_ready()?;
            game.load(&moment);
            self.hand_over(moment, false);
            return Some(());
        }
        while self.idle.len() < DEPTH {
            self.idle.push(self.next_ready()?);
        }
        game.step();
        self.calm += 1;
        if self.calm == CALM {
            let mut first = self.idle.pop()?;
            game.save(&mut first);
            self.hand_over(first, true);
            while let Some(moment) = self.idle.pop() {
                self.hand_over(moment, false);
            }
        }
        Some(())
    }

    fn hand_over(&self, moment: SavePoint, restart: bool) {
        // A thread that has gone is noticed when its answer is wanted.
        self.jobs.send(Job { moment, restart }).ok();
    }

    fn next_ready(&self) -> Option<SavePoint> {
        loop {
            match self.ready.try_recv() {
                // The wait is less than a tick's work, which is too short to sleep through.
                Err(TryRecvError::Empty) => thread::yield_now(),
                answer => return answer.ok(),
            }
        }
    }
}

/// Sleeps whenever it is [`DEPTH`] ticks ahead, and ends with the match.
fn work(mut twin: Simulation, inbox: &Receiver<Job>, outbox: &SyncSender<SavePoint>) {
    for mut job in inbox {
        if job.restart {
            twin.load(&job.moment);
        }
        twin.step();
        twin.save(&mut job.moment);
        outbox.send(job.moment).ok();
    }
}

#[cfg(test)]
mod tests {
    use glam::Vec3;
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg32;

    use super::*;
    use crate::game::{Command, Match, ModeId, Recording, Setup};

    fn crowd(arena: &str, cars: usize) -> Match {
        let setup = Setup::builtin(ModeId::Classic, arena, 3).unwrap();
        Match::new(Setup { cars, ..setup }).unwrap()
    }

    #[test]
    fn two_threads_give_the_hashes_events_and_recording_of_one() {
        let mut random = Pcg32::seed_from_u64(1);
        for arena in ["rink", "pier"] {
            let (mut alone, mut helped) = (crowd(arena, CROWD), crowd(arena, CROWD));
            helped.look_ahead(true);
            let mut guessed = 0;
            for _ in 0..600 {
                let command = match random.random_range(0..100) {
                    0 => Some(Command::Select(random.random_range(0..CROWD))),
                    1 => Some(Command::Fast),
                    2..4 => Some(Command::SteerTo(Vec3::X * random.random_range(-5.0..5.0))),
                    _ => None,
                };
                alone.play(command.as_slice());
                helped.play(command.as_slice());
                assert_eq!(alone.hash(), helped.hash());
                assert_eq!(alone.events(), helped.events());
                guessed += u32::from(helped.lookahead.as_ref().unwrap().idle.is_empty());
            }
            assert!((200..550).contains(&guessed), "{guessed}");
            let packed = |game| crate::game::tests::packed(&Recording::of(game));
            assert_eq!(packed(&alone), packed(&helped));
        }
    }

    #[test]
    fn an_ordinary_match_stays_on_one_thread() {
        assert!(Lookahead::start(&crowd("rink", 8)).is_none());
    }

    #[test]
    fn a_match_goes_on_alone_when_the_second_thread_has_gone() {
        let (mut alone, mut helped) = (crowd("rink", CROWD), crowd("rink", CROWD));
        helped.look_ahead(true);
        helped.lookahead.as_mut().unwrap().jobs = sync_channel(DEPTH).0;
        for _ in 0..2 * CALM {
            alone.step();
            helped.step();
        }
        assert!(helped.lookahead.is_none() && alone.hash() == helped.hash());
    }

    #[test]
    fn the_second_threads_work_allocates_nothing() {
        let mut twin = crowd("rink", CROWD).twin();
        let mut moment = twin.save_point();
        let counted = allocation_counter::measure(|| {
            for _ in 0..120 {
                twin.step();
                twin.save(&mut moment);
            }
        });
        assert_eq!(counted.count_total, 0);
    }
}
