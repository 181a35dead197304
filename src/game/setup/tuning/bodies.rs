//! A body's figures: those that each kind starts with, and what modifiers make of them.

use super::units::*;
use crate::game::setup::kinds::{CarClass, Kind, Species};
use crate::physics::LARGEST_RADIUS;

table! {
    #[derive(Copy)]
    Stats => StoredStats {
        /// m.
        radius: f32 where 0.05..=LARGEST_RADIUS,
        /// A standard car is 1. A script may ask for anything in this range.
        mass: f32 where 1e-6..=1e6,
        /// The speed that its motor keeps.
        cruise: f32 where SPEED,
        dash: f32 where SPEED,
        acceleration: f32 where RATE,
        /// The time that it takes to earn one dash.
        recharge: f32 where PERIOD,
    }
}

table! {
    /// What a modifier multiplies each figure by.
    #[derive(Copy)]
    Factors => StoredFactors {
        mass: f32 where FACTOR,
        cruise: f32 where FACTOR,
        dash: f32 where FACTOR,
        acceleration: f32 where FACTOR,
        recharge: f32 where FACTOR,
    }
}

table! {
    Bodies => StoredBodies {
        light: Stats,
        standard: Stats,
        heavy: Stats,
        puck: Stats,
        monkey: Stats,
        lion: Stats,
        rhino: Stats,
        camel: Stats,
        locust: Stats,
    }
}

impl Stats {
    pub fn times(self, factors: &Factors) -> Self {
        Self {
            radius: self.radius,
            mass: self.mass * factors.mass,
            cruise: self.cruise * factors.cruise,
            dash: self.dash * factors.dash,
            acceleration: self.acceleration * factors.acceleration,
            recharge: self.recharge * factors.recharge,
        }
    }
}

impl Bodies {
    pub fn of(&self, kind: Kind) -> Stats {
        match kind {
            Kind::Car(CarClass::Light) => self.light,
            Kind::Car(CarClass::Standard) => self.standard,
            Kind::Car(CarClass::Heavy) => self.heavy,
            Kind::Puck => self.puck,
            Kind::Animal(Species::Monkey) => self.monkey,
            Kind::Animal(Species::Lion) => self.lion,
            Kind::Animal(Species::Rhino) => self.rhino,
            Kind::Animal(Species::Camel) => self.camel,
            Kind::Animal(Species::Locust) => self.locust,
        }
    }
}
