//! An aimed dash while the thumb is still down: its direction, its guide and its slow motion.

use glam::Vec3;

use crate::game::{Command, Forecast, Forecaster, Match, Order, SeatId, Simulation};

/// Real seconds of slow motion in a full meter, and that an empty one takes to fill.
const METER_SECONDS: f32 = 2.5;
const REFILL_SECONDS: f32 = 5.0;
/// A turn of up to 4° in the frame of the release is the thumb rolling off the glass, as a cosine.
const LIFT_ROLL: f32 = 0.9976;

pub struct Aim {
    forecaster: Forecaster,
    way: Option<Vec3>,
    /// The direction and the tick that the forecast is for.
    foreseen: Option<(Vec3, u32)>,
    /// The slow motion left, from 0 to 1. With other people in the match there is no meter.
    meter: Option<f32>,
}

impl Aim {
    /// A match with no aimed dash has nothing to aim.
    pub fn new(game: &Simulation) -> Option<Self> {
        game.setup().shot()?;
        Some(Self {
            forecaster: Forecaster::new(game),
            way: None,
            foreseen: None,
            meter: (game.setup().seats.len() == 1).then_some(1.0),
        })
    }

    pub fn point(&mut self, way: Option<Vec3>) {
        self.way = way;
    }

    /// The way to shoot when the thumb lets go pointing along `way`. A thumb rolls as it lifts, and
    /// the shot that the player meant is the one that the guide showed.
    pub fn released(&self, way: Vec3) -> Vec3 {
        let shown = self.foreseen.map(|(shown, _)| shown);
        shown.filter(|it| it.dot(way) > LIFT_ROLL).unwrap_or(way)
    }

    pub fn meter(&self) -> Option<f32> {
        self.meter
    }

    /// Lets real time pass, and says whether the match is slowed. Nothing is spent on a car that
    /// could not shoot.
    pub fn spend(&mut self, dt: f32, can_shoot: bool) -> bool {
        let Some(meter) = &mut self.meter else {
            return false;
        };
        match self.way {
            None => *meter = (*meter + dt / REFILL_SECONDS).min(1.0),
            Some(_) if can_shoot => *meter = (*meter - dt / METER_SECONDS).max(0.0),
            Some(_) => {}
        }
        self.way.is_some() && can_shoot && *meter > 0.0
    }

    /// Brings the forecast up to date.
    pub fn foresee(&mut self, game: &Simulation, seat: SeatId) {
        let wanted = self.way.map(|way| (way, game.tick()));
        if let Some((way, _)) = wanted.filter(|_| wanted != self.foreseen) {
            let shot = Match::as_obeyed(Order::Command(seat, Command::Shoot(way)));
            self.forecaster.foresee(game, seat, shot);
        }
        self.foreseen = wanted;
    }

    pub fn forecast(&self) -> Option<&Forecast> {
        self.way
            .and(self.foreseen)
            .map(|_| self.forecaster.forecast())
    }
}
