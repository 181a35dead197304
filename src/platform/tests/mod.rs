//! The loop's frames on simulated displays, with a simulated clock.

mod pacing;
mod playing;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::frames::{Frames, Screen};
use super::lifecycle::Presence;
use super::pacing::{Pacer, Refresh};
use super::refresh_meter::RefreshMeter;
use super::system::Failure;
use crate::app::{Input, Interval, Pace};

const SECOND: Duration = Duration::from_secs(1);
const MILLISECOND: Duration = Duration::from_millis(1);
/// The most by which the loop wakes late: over a third of a refresh at 120 Hz.
const LATENESS: Duration = Duration::from_millis(3);
/// The most by which the time reported for a refresh is out.
const STAMP_ERROR: Duration = Duration::from_micros(50);

/// What a system says of its display.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Reports {
    /// Each refresh with its period, as on iOS.
    Periods,
    /// Only each refresh's time, as on Android.
    Times,
    /// Only the monitor's rate, as on a desk.
    Nothing,
}

const ALL_REPORTS: [Reports; 3] = [Reports::Periods, Reports::Times, Reports::Nothing];

/// What the loop runs.
trait Game {
    fn pace(&self) -> Pace;
    fn handle(&mut self, _: Input) {}
    fn frame(&mut self, _: Interval) {}
}

impl Game for Pace {
    fn pace(&self) -> Pace {
        *self
    }
}

struct Drawn {
    began: Instant,
    /// How many refreshes the display had made by then.
    refresh: u32,
    interval: Interval,
}

/// A game on a GPU whose waits and work move the clock.
struct Device<G> {
    game: G,
    now: Instant,
    refreshes: u32,
    wait: Duration,
    work: Duration,
    has_surface: bool,
    drawn: Vec<Drawn>,
}

impl<G: Game> Screen for Device<G> {
    fn pace(&self) -> Pace {
        self.game.pace()
    }

    fn wait_for_room(&mut self) -> Result<bool, Failure> {
        self.now += self.wait;
        Ok(self.has_surface)
    }

    fn draw(&mut self, interval: Interval) -> Result<bool, Failure> {
        self.game.frame(interval);
        self.drawn.push(Drawn {
            began: self.now,
            refresh: self.refreshes,
            interval,
        });
        self.now += self.work;
        Ok(true)
    }
}

/// Does what the shell and winit do: reads all events, takes a turn, and sleeps.
struct Rig<G> {
    device: Device<G>,
    frames: Frames,
    presence: Presence,
    /// Input to come, in order, with the time of each.
    inputs: VecDeque<(Instant, Input)>,
    reports: Reports,
    period: Duration,
    next_refresh: Instant,
    is_listening: bool,
    meter: RefreshMeter,
    start: Instant,
    chance: Pcg32,
    turns: u32,
}

impl<G: Game> Rig<G> {
    fn new(game: G, hertz: u32, reports: Reports) -> Self {
        let (start, period) = (Instant::now(), SECOND / hertz);
        let mut pacer = Pacer::new(reports != Reports::Nothing);
        if reports == Reports::Nothing {
            pacer.set_period(period);
        }
        Self {
            device: Device {
                game,
                now: start,
                refreshes: 0,
                wait: Duration::ZERO,
                work: 4 * MILLISECOND,
                has_surface: true,
                drawn: Vec::new(),
            },
            frames: Frames::new(pacer),
            presence: Presence::Active,
            inputs: VecDeque::new(),
            reports,
            period,
            next_refresh: start + period,
            is_listening: false,
            meter: RefreshMeter::new(),
            start,
            chance: Pcg32::seed_from_u64(hertz.into()),
            turns: 0,
        }
    }

    /// Runs for this long, and gives the frames that were drawn.
    fn run(&mut self, time: Duration) -> Vec<Drawn> {
        let end = self.device.now + time;
        while self.device.now < end {
            self.read_events();
            let now = self.device.now;
            (self.frames.turn(&mut self.device, self.presence, now)).unwrap();
            self.turns += 1;
            self.sleep(end);
        }
        std::mem::take(&mut self.device.drawn)
    }

    fn read_events(&mut self) {
        let now = self.device.now;
        while let Some((_, input)) = self.inputs.pop_front_if(|(time, _)| *time <= now) {
            self.device.game.handle(input);
            self.frames.pacer.invalidate();
        }
        while self.next_refresh <= now {
            let at = self.next_refresh - STAMP_ERROR.mul_f64(self.chance.random());
            self.next_refresh += self.period;
            self.device.refreshes += 1;
            let period = match self.reports {
                Reports::Periods if self.is_listening => self.period,
                Reports::Times if self.is_listening => self.meter.measure(at - self.start),
                _ => {
                    self.meter.pause();
                    continue;
                }
            };
            self.frames.pacer.hear(Refresh { at, period });
        }
    }

    fn sleep(&mut self, end: Instant) {
        let now = self.device.now;
        let due = self
            .frames
            .pacer
            .due(self.presence, self.device.pace(), now);
        self.is_listening = due.is_some() && self.reports != Reports::Nothing;
        let refresh = self.is_listening.then_some(self.next_refresh);
        let input = self.inputs.front().map(|(time, _)| *time);
        let wake = [due, refresh, input].into_iter().flatten().min();
        self.device.now = match wake {
            Some(wake) if wake <= now => now,
            Some(wake) => wake + LATENESS.mul_f64(self.chance.random()),
            None => end.max(now),
        };
    }
}
