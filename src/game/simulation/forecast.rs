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
/// Enough for a loop.
const MOST_POINTS: usize = 160;
/// On a table the guide would otherwise give the answer away. It ends at the cushion after this
/// many, and follows the two cars that meet for this many metres.
const TABLE_CUSHIONS: usize = 2;
const TABLE_FLIGHT: f32 = 1.6;
const TABLE_REBOUND: f32 = 1.3;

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
    /// On a table, the way that the car itself goes on.
    pub rebound: Vec<Vec3>,
    /// Whether that takes it over an edge.
    pub sinks: bool,
    /// Whether the shot misses, and leaves the car at the brink or, on a table, sinks it.
    pub teeters: bool,
}

pub struct Forecaster {
    twin: Simulation,
    forecast: Forecast,
}

impl Forecaster {
    pub fn new(simulation: &Simulation) -> Self {
        let [path, cushions, flight, rebound] =
            [(); 4].map(|()| Vec::with_capacity(MOST_POINTS + 1));
        let forecast = Forecast {
            path,
            cushions,
            target: None,
            flight,
            rebound,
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

    /// Plays the shot that is lined up on a table. It allocates nothing.
    pub fn foresee_strike(&mut self, simulation: &Simulation, seat: SeatId, strike: Order) {
        let car = simulation.viewer(seat).car();
        self.twin.catch_up_with(simulation);
        self.twin.obey(strike);
        self.follow_roll(car);
        let Self { twin, forecast } = self;
        forecast.sinks = false;
        forecast.flight.clear();
        forecast.rebound.clear();
        let Some(target) = forecast.target else {
            return;
        };
        let touched = |id| twin.field.position(id) - twin.field.body(id).velocity * physics::TICK;
        let mut tracers = [
            (
                target,
                TABLE_FLIGHT,
                Tracer::new(&mut forecast.flight, touched(target)),
            ),
            (
                car,
                TABLE_REBOUND,
                Tracer::new(&mut forecast.rebound, touched(car)),
            ),
        ];
        while tracers.iter().any(|(_, left, _)| *left > 0.0) {
            twin.advance(|_, _| {});
            for (id, left, tracer) in tracers.iter_mut().filter(|(_, left, _)| *left > 0.0) {
                let (body, is_sunk) = (twin.field.body(*id), !twin.field.actor(*id).in_play());
                let has_stopped = is_sunk || body.velocity == Vec3::ZERO;
                if !has_stopped {
                    tracer.pass(body.position);
                }
                forecast.sinks |= is_sunk && *id == target;
                *left = if has_stopped {
                    0.0
                } else {
                    *left - body.speed() * physics::TICK
                };
            }
        }
    }

    fn follow_roll(&mut self, car: BodyId) {
        use physics::Event::{BumperHit, WallHit};
        let Self { twin, forecast } = self;
        forecast.cushions.clear();
        (forecast.target, forecast.teeters) = (None, false);
        let mut path = Tracer::new(&mut forecast.path, twin.field.position(car));
        while twin.field.body(car).velocity != Vec3::ZERO && twin.field.actor(car).in_play() {
            twin.advance(|_, _| {});
            forecast.target = twin.events().iter().find_map(|event| met(twin, event, car));
            // A car that has gone off the table may be back on its mark already.
            let is_lost = twin.events().contains(&Event::Fouled { car });
            if forecast.target.is_some() || is_lost {
                forecast.teeters = is_lost;
                break;
            }
            path.pass(twin.field.position(car));
            let is_cushion = |it: &Event| matches!(*it, Event::Physics(WallHit { body, .. } | BumperHit { body, .. }) if body == car);
            if twin.events().iter().any(is_cushion) {
                if forecast.cushions.len() == TABLE_CUSHIONS {
                    break;
                }
                forecast.cushions.push(twin.field.position(car));
            }
        }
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
            forecast.sinks =
                (!body.grounded || !body.active) && twin.field.ground_at(body.position).is_none();
            // Once it has its wheel back, where it goes is its own affair.
            let has_wheel =
                actor.is_car() && actor.stance != Stance::Stunned && !actor.control.coast;
            if forecast.sinks || has_wheel && body.grounded {
                break;
            }
        }
    }
}

/// The body that `car` ran into, if that is the event. A locust or a swarm stops nothing.
fn met(simulation: &Simulation, event: &Event, car: BodyId) -> Option<BodyId> {
    let other = match *event {
        Event::Physics(physics::Event::Hit { bodies: [a, b], .. }) if a == car => b,
        Event::Physics(physics::Event::Hit { bodies: [a, b], .. }) if b == car => a,
        _ => return None,
    };
    (!simulation.actors()[other].is_slight()).then_some(other)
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
