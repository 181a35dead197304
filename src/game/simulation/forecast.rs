//! Where an aimed dash would go. The shot is really played, on a twin of the match in which the
//! other drivers hold their courses, so the guide cannot disagree with the rules.

use glam::Vec3;

use super::Simulation;
use crate::game::base::time::ticks;
use crate::game::field::actor::Stance;
use crate::game::field::command::Order;
use crate::game::field::event::Event;
use crate::game::mechanics::shot;
use crate::game::setup::SeatId;
use crate::physics::{self, BodyId};

/// How long a struck body is followed for.
const FLIGHT: u32 = ticks(0.75);
/// A path gains a point wherever its direction has changed by 3°, as a cosine.
const STRAIGHT: f32 = 0.9986;
const MOST_POINTS: usize = 48;

/// Each point is the middle of a body's underside.
#[derive(Debug)]
pub struct Forecast {
    /// From the car to where it touches a body, or to where the shot runs out.
    pub path: Vec<Vec3>,
    /// Where the car is as it comes off each cushion.
    pub cushions: Vec<Vec3>,
    /// The first body that it touches.
    pub target: Option<BodyId>,
    /// The way that the target then goes, from where it is touched.
    pub flight: Vec<Vec3>,
    /// Whether that takes it over an edge.
    pub sinks: bool,
    /// Whether the shot misses, and leaves the car at the brink.
    pub teeters: bool,
}

pub struct Forecaster {
    twin: Simulation,
    forecast: Forecast,
}

impl Forecaster {
    pub fn new(simulation: &Simulation) -> Self {
        let [path, cushions, flight] = [(); 3].map(|()| Vec::with_capacity(MOST_POINTS + 1));
        let forecast = Forecast {
            path,
            cushions,
            target: None,
            flight,
            sinks: false,
            teeters: false,
        };
        Self {
            twin: simulation.twin(),
            forecast,
        }
    }

    pub fn forecast(&self) -> &Forecast {
        &self.forecast
    }

    /// Plays the shot that a seat would make now, or as soon as its car could. It allocates nothing.
    pub fn foresee(&mut self, simulation: &Simulation, seat: SeatId, shot: Order) {
        let car = simulation.viewer(seat).car();
        self.twin.catch_up_with(simulation);
        let actor = self.twin.field.actor_mut(car);
        if actor.in_play() {
            actor.take_stance(Stance::Cruising);
            actor.control.dashes = actor.control.dashes.max(1.0);
        }
        self.twin.obey(shot);
        self.follow_shot(car);
        self.follow_target();
    }

    fn follow_shot(&mut self, car: BodyId) {
        let Self { twin, forecast } = self;
        forecast.cushions.clear();
        forecast.target = None;
        let mut path = Tracer::new(&mut forecast.path, twin.field.position(car));
        let most_cushions = twin.setup().shot().map_or(0, |shot| shot.most_cushions);
        for _ in 0..ticks(shot::length(&twin.field, most_cushions)) {
            if forecast.target.is_some() || twin.field.actor(car).cushions().is_none() {
                break;
            }
            let before = twin.field.position(car);
            twin.advance(|_, _| {});
            forecast.target = twin.events().iter().find_map(|event| met(twin, event, car));
            // Bodies bounce at the start of a tick, so the car touched where it stood before it.
            path.pass(if forecast.target.is_some() {
                before
            } else {
                twin.field.position(car)
            });
            let is_cushion =
                |it: &Event| matches!(*it, Event::Cushioned { car: by, .. } if by == car);
            if twin.events().iter().any(is_cushion) && forecast.cushions.len() < MOST_POINTS {
                forecast.cushions.push(twin.field.position(car));
            }
        }
        forecast.teeters =
            forecast.target.is_none() && twin.field.actor(car).stance == Stance::Stunned;
    }

    fn follow_target(&mut self) {
        let Self { twin, forecast } = self;
        forecast.flight.clear();
        forecast.sinks = false;
        let Some(target) = forecast.target else {
            return;
        };
        let touched =
            twin.field.position(target) - twin.field.body(target).velocity * physics::TICK;
        let mut flight = Tracer::new(&mut forecast.flight, touched);
        for _ in 0..FLIGHT {
            twin.advance(|_, _| {});
            let (body, actor) = (twin.field.body(target), twin.field.actor(target));
            flight.pass(body.position);
            forecast.sinks = !body.grounded && twin.field.ground_at(body.position).is_none();
            // Once it has its wheel back, where it goes is its own affair.
            let has_wheel =
                actor.is_car() && actor.stance != Stance::Stunned && !actor.control.coast;
            if forecast.sinks || has_wheel && body.grounded {
                break;
            }
        }
    }
}

/// The body that `car` ran into, if that is the event. A locust stops nothing.
fn met(simulation: &Simulation, event: &Event, car: BodyId) -> Option<BodyId> {
    let other = match *event {
        Event::Physics(physics::Event::Hit { bodies: [a, b], .. }) if a == car => b,
        Event::Physics(physics::Event::Hit { bodies: [a, b], .. }) if b == car => a,
        _ => return None,
    };
    (!simulation.actors()[other].kind.is_weightless()).then_some(other)
}

/// Keeps only the corners of a path.
struct Tracer<'a>(&'a mut Vec<Vec3>);

impl<'a> Tracer<'a> {
    fn new(points: &'a mut Vec<Vec3>, start: Vec3) -> Self {
        points.clear();
        points.push(start);
        Self(points)
    }

    fn pass(&mut self, point: Vec3) {
        let is_full = self.0.len() > MOST_POINTS;
        match self.0[..] {
            [.., last] if last == point => {}
            [.., corner, ref mut last]
                if is_full
                    || (*last - corner)
                        .normalize()
                        .dot((point - *last).normalize())
                        > STRAIGHT =>
            {
                *last = point
            }
            _ => self.0.push(point),
        }
    }
}
