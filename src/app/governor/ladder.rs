//! The levels that the governor chooses between, and the search for the best that keeps up.

use glam::UVec2;

use crate::app::host::Interval;
use crate::render::Level;
use crate::render::Quality::{Full, Lowest, Reduced};

/// Dearest first, each about an eighth cheaper than the last. The first runs at the display's own
/// rate, and the others at 60 Hz.
pub const LADDER: [Level; 15] = [
    Level::BEST,
    Level::BEST,
    Level::new(Full, 94),
    Level::new(Full, 88),
    Level::new(Full, 81),
    Level::new(Full, 75),
    Level::new(Full, 70),
    Level::new(Reduced, 70),
    Level::new(Reduced, 65),
    Level::new(Reduced, 60),
    Level::new(Lowest, 60),
    Level::new(Lowest, 55),
    Level::PLAIN,
    Level::new(Lowest, 42),
    Level::new(Lowest, 34),
];
/// The rungs below `PLAIN` are only for a screen so sharp that they leave it this many pixels across.
const FEWEST_PIXELS: u32 = 360;

/// Seconds of frames that are judged together, and the least number of frames.
const WINDOW: (f32, u32) = (0.75, 12);
/// A frame is late when it takes this many times as long as was meant.
const LATE: f32 = 1.4;
/// A whole window that takes this many times as long goes down two rungs.
const FAR_OFF: f32 = 1.6;
/// The share of a window's frames that may be late without anything changing.
const TOLERATED: f32 = 0.12;
/// Seconds beyond which a gap is an interruption and says nothing about the load.
const INTERRUPTION: f32 = 0.5;
/// A frame crawls when it takes this many times as long as was meant.
const CRAWL: f32 = 4.5;
/// This many seconds of crawling, over this many frames or more, go straight to the worst rung. They
/// are too many for a driver's warming up, and at that rate a rung at a time would take a minute.
const COLLAPSE: (f32, u32) = (1.0, 6);
/// Frames after a change that are not judged, since they make new targets and pipelines.
const SETTLING: u32 = 4;
/// Seconds of calm before it tries the rung above; the same for a rung that has failed once, by
/// how much each further failure multiplies that, and the most that it comes to.
const CALM: f32 = 3.0;
const WARY: (f32, f32, f32) = (15.0, 3.0, 600.0);
/// Seconds of calm on a rung that earn it a fresh start.
const PROVEN: f32 = 10.0;

/// The dearest rung that costs no more than `level`.
pub fn rung_of(level: Level) -> usize {
    let affordable = |it: &Level| it.quality <= level.quality && it.percent <= level.percent;
    LADDER
        .iter()
        .position(affordable)
        .unwrap_or(LADDER.len() - 1)
}

/// The cheapest rung that a screen of this size can be played at.
pub fn last_rung(screen: UVec2) -> usize {
    let is_sharp = |level: &Level| level.scaled(screen).min_element() >= FEWEST_PIXELS;
    LADDER
        .iter()
        .rposition(is_sharp)
        .unwrap_or(0)
        .max(rung_of(Level::PLAIN))
}

#[derive(Clone, Copy, Default)]
struct Window {
    frames: u32,
    late: u32,
    actual: f32,
    intended: f32,
}

/// There is no timer on the GPU, so room is found by trying. A rung that fails is tried less and
/// less often, which keeps the picture from pumping.
#[derive(Clone, Copy, Default)]
pub struct Search {
    pub rung: usize,
    window: Window,
    unsettled: u32,
    /// The seconds and the frames of the crawl so far.
    crawl: (f32, u32),
    /// Seconds since frames were last late, on this rung.
    calm: f32,
    /// The rung that last failed, and the seconds of calm that must pass before it is tried again.
    failed: Option<(usize, f32)>,
}

impl Search {
    pub fn move_to(&mut self, rung: usize) {
        if rung != self.rung {
            *self = Self {
                rung,
                unsettled: SETTLING,
                failed: self.failed,
                ..Self::default()
            };
        }
    }

    pub fn watch_for_collapse(&mut self, interval: Interval, worst: usize) {
        self.crawl = match interval.actual > CRAWL * interval.intended.max(1.0 / 60.0) {
            true => (self.crawl.0 + interval.actual, self.crawl.1 + 1),
            false => (0.0, 0),
        };
        if self.crawl.0 >= COLLAPSE.0 && self.crawl.1 >= COLLAPSE.1 {
            self.move_to(worst);
        }
    }

    /// Takes in a frame, and keeps between the rungs `best` and `worst`.
    pub fn observe(&mut self, interval: Interval, [best, worst]: [usize; 2]) {
        if interval.actual > INTERRUPTION || self.unsettled > 0 {
            self.unsettled = self.unsettled.saturating_sub(1);
            return;
        }
        let window = &mut self.window;
        window.frames += 1;
        window.late += u32::from(interval.actual > LATE * interval.intended);
        window.actual += interval.actual;
        window.intended += interval.intended;
        if window.actual >= WINDOW.0 && window.frames >= WINDOW.1 {
            let window = std::mem::take(window);
            let wanted = match window.late as f32 > TOLERATED * window.frames as f32 {
                true => self.retreat(window),
                false => self.rest(window),
            };
            self.move_to(wanted.clamp(best, worst));
        }
    }

    fn retreat(&mut self, window: Window) -> usize {
        self.calm = 0.0;
        // On a display no faster than 60 Hz the first two rungs are the same.
        let is_fast = window.intended / (window.frames as f32) < 1.0 / 70.0;
        let rung = self.rung.max(usize::from(!is_fast));
        let again = self.failed.filter(|&(failed, _)| failed == rung);
        let wait = again.map_or(WARY.0, |(_, wait)| (wait * WARY.1).min(WARY.2));
        self.failed = Some((rung, wait));
        let is_far_off = window.actual > FAR_OFF * window.intended && !is_fast && again.is_none();
        rung + 1 + usize::from(is_far_off)
    }

    fn rest(&mut self, window: Window) -> usize {
        self.calm += window.actual;
        let wait = match self.failed {
            Some((rung, _)) if rung >= self.rung => PROVEN,
            Some((rung, wait)) if rung + 1 == self.rung => wait,
            _ => CALM,
        };
        if self.calm < wait {
            return self.rung;
        }
        self.failed.take_if(|&mut (rung, _)| rung >= self.rung);
        self.rung.saturating_sub(1)
    }
}
