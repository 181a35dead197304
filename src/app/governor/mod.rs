//! Chooses how much each frame may cost: the best level that the device keeps up with, within what
//! the player and the system allow.

mod ladder;
#[cfg(test)]
mod tests;

use glam::UVec2;

use super::host::{Conditions, Heat, Interval};
use super::settings::{Found, Graphics, Settings};
use crate::render::{Class, Level, Quality};
use ladder::{LADDER, Search, last_rung, rung_of};

/// The player's middle choice, which is also the most in the system's low-power mode.
const MEDIUM: Level = Level::new(Quality::Full, 75);
/// The most with the battery saver on, or in a hot device.
const FRUGAL: Level = Level::new(Quality::Reduced, 60);

#[derive(Clone)]
pub struct Governor {
    /// The GPU's name, once a host has given it.
    gpu: Option<String>,
    /// What the device can do in an ordinary match, which is worth remembering.
    usual: Search,
    /// Takes its place in a crowd, in heat or under a limit, which all say nothing about that.
    passing: Option<Search>,
    /// The worst rung for this screen.
    last: usize,
    /// The best and the worst rung allowed.
    limits: [usize; 2],
    is_crowd: bool,
}

impl Governor {
    pub fn new() -> Self {
        let last = rung_of(Level::PLAIN);
        Self {
            gpu: None,
            usual: Search::default(),
            passing: None,
            last,
            limits: [0, last],
            is_crowd: false,
        }
    }

    /// Starts from what was found on this GPU before, or else from a guess.
    pub fn meet(&mut self, gpu: &str, screen: UVec2, settings: &Settings) {
        if self.gpu.as_deref() == Some(gpu) {
            return;
        }
        let found = settings.found.as_ref().filter(|found| found.gpu == gpu);
        let level = found.map_or(Class::of(gpu).first_level(screen), |found| found.level);
        self.gpu = Some(gpu.to_owned());
        self.last = last_rung(screen);
        self.usual.move_to(rung_of(level).min(self.last));
        if let Some(passing) = &mut self.passing {
            passing.move_to(self.usual.rung.clamp(self.limits[0], self.limits[1]));
        }
    }

    pub fn heed(&mut self, settings: &Settings, conditions: Conditions, is_crowd: bool) {
        let [chosen, worst] = match settings.graphics {
            Graphics::Auto => [0, self.last],
            Graphics::High => [0, 1],
            Graphics::Medium => [rung_of(MEDIUM); 2],
            Graphics::Low => [rung_of(Level::PLAIN), self.last],
        };
        let ceilings = [
            (
                settings.battery_saver || conditions.heat == Heat::Hot,
                rung_of(FRUGAL),
            ),
            (conditions.low_power, rung_of(MEDIUM)),
            // A warm device is asked for no more than usual, and never for more than 60 Hz.
            (
                conditions.heat == Heat::Warm,
                self.usual.rung.clamp(1, worst),
            ),
        ];
        let ceilings = ceilings.into_iter().filter(|&(applies, _)| applies);
        let best = ceilings.map(|(_, rung)| rung).fold(chosen, usize::max);
        let limits = [best, worst.max(best)];
        if limits == [0, self.last] && !is_crowd {
            self.passing = None;
        } else if (limits, is_crowd) != (self.limits, self.is_crowd) {
            // What has been found stands, unless the load has changed or a limit has been lifted.
            let stands = is_crowd == self.is_crowd && limits[0] >= self.limits[0];
            let mut passing = self.passing.filter(|_| stands).unwrap_or(self.usual);
            passing.move_to(passing.rung.clamp(limits[0], limits[1]));
            self.passing = Some(passing);
        }
        (self.limits, self.is_crowd) = (limits, is_crowd);
    }

    /// Takes in a frame. One of a menu costs otherwise than one of a match, and so counts only if
    /// frames have all but stopped.
    pub fn observe(&mut self, interval: Interval, is_of_a_match: bool) {
        let search = self.passing.as_mut().unwrap_or(&mut self.usual);
        search.watch_for_collapse(interval, self.limits[1]);
        if is_of_a_match {
            search.observe(interval, self.limits);
        }
    }

    pub fn level(&self) -> Level {
        LADDER[self.rung()]
    }

    /// Whether to hold 60 Hz on a faster display.
    pub fn is_capped(&self) -> bool {
        self.rung() > 0
    }

    /// What there is to remember, if the settings do not hold it already.
    pub fn news(&self, settings: &Settings) -> Option<Found> {
        let found = Found {
            gpu: self.gpu.clone()?,
            level: LADDER[self.usual.rung],
        };
        (settings.found.as_ref() != Some(&found)).then_some(found)
    }

    fn rung(&self) -> usize {
        self.passing.unwrap_or(self.usual).rung
    }
}
