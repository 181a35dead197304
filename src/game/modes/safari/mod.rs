//! Safari: herd every animal into a pen, then reach the exit. Locusts are only there to be squashed.

mod animals;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Format, Handling, Rules, Verdict};
use crate::arena::ZoneRole;
use crate::game::actor::{Kind, Species, Stance};
use crate::game::control::{self, Course};
use crate::game::drivers::Intent;
use crate::game::event::{Bonus, Event};
use crate::game::field::{Field, least};
use crate::game::objective::Measure;
use crate::game::setup::SetupError;
use crate::game::status::Headline;
use crate::game::time::ticks;
use crate::physics::shapes::{Circle, plan};
use crate::physics::{self, BodyId, TICK_RATE};

/// The usual animals. Each difficulty takes more of them, from the front.
const USUAL_ANIMALS: [Species; 13] = {
    use Species::*;
    [
        Locust, Locust, Locust, Locust, Monkey, Camel, Lion, Rhino, Monkey, Lion, Monkey, Rhino,
        Camel,
    ]
};
const USUAL_COUNT: [usize; 4] = [6, 8, 10, 13];
/// Animals start this far from pens, cars and each other where there is room, m.
const SPACING: f32 = 5.0;
/// A car must be doing this to squash a locust, m/s.
const SQUASHING: f32 = 1.5;
/// A driver leaves the locusts alone when it has no more than this long for each stray.
const ROUNDING_UP: u32 = ticks(10.0);
const PENNED_POINTS: u32 = 200;
const SQUASH_POINTS: u32 = 50;
/// For each second left at the exit.
const POINTS_PER_SECOND: u32 = 5;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::game) struct Safari {
    /// The player has reached the exit with every animal in.
    escaped: bool,
}

impl Safari {
    pub const FORMAT: Format = Format {
        cars: 1,
        seconds: Some([180, 180, 120, 90]),
        handling: Handling::Brawl,
    };

    pub fn begin(field: &mut Field) -> Result<Self, SetupError> {
        if field
            .zones(ZoneRole::Pen)
            .next()
            .and(field.zones(ZoneRole::Exit).next())
            .is_none()
        {
            return Err(field.lacks("a pen and an exit"));
        }
        let usual = &USUAL_ANIMALS[..USUAL_COUNT[field.setup.difficulty as usize]];
        let chosen = field.setup.animals.clone();
        for &species in if chosen.is_empty() { usual } else { &chosen } {
            let wish = field.chart.haven() + field.any_direction() * field.between(0.0, SPACING);
            let place = field.chart.best_place(|point, _| {
                let bodies = field.state.world.bodies.iter().map(|body| body.position);
                let taken = bodies.chain([nearest_zone(field, ZoneRole::Pen, point)]);
                let space = taken.fold(SPACING, |space, other| space.min(other.distance(point)));
                space + field.chart.berth(point).min(SPACING / 2.0) - 0.3 * point.distance(wish)
            });
            let heading = physics::heading(field.any_direction());
            field.add(Kind::Animal(species), 0, place, heading);
        }
        Ok(Self { escaped: false })
    }
}

/// The middle of the floor of the nearest zone with this role. There is one: `begin` saw to it.
fn nearest_zone(field: &Field, role: ZoneRole, point: Vec3) -> Vec3 {
    let middles = field
        .zones(role)
        .map(|(_, bounds)| field.chart.on_floor(bounds.centre()));
    least(middles, |middle| middle.distance_squared(point)).unwrap_or(point)
}

/// The animals that belong in a pen.
fn herd(field: &Field) -> impl Iterator<Item = BodyId> {
    field
        .extras()
        .filter(|&id| !field.actor(id).kind.is_weightless())
}

fn strays(field: &Field) -> impl Iterator<Item = BodyId> {
    herd(field).filter(|&id| field.actor(id).stance != Stance::Penned)
}

/// The car that an animal is coming after, if any.
fn pursued(field: &Field, animal: BodyId) -> Option<BodyId> {
    let follows = matches!(
        field.actor(animal).kind,
        Kind::Animal(Species::Lion | Species::Rhino)
    );
    field
        .actor(animal)
        .control
        .blame
        .map(|blame| blame.by)
        .filter(|_| follows)
}

/// Pens an animal that is over the threshold, for the car that last moved it or else the nearest.
fn pen_if_inside(field: &mut Field, animal: BodyId) {
    let (body, actor) = (field.body(animal), field.actor(animal));
    let heart = Circle {
        centre: plan(body.position),
        radius: body.radius / 2.0,
    };
    let inside = field
        .zones(ZoneRole::Pen)
        .any(|(_, pen)| heart.overlaps_rect(&pen.plan()));
    let (Kind::Animal(species), true) = (actor.kind, inside) else {
        return;
    };
    let (point, blame) = (body.position, actor.control.blame);
    let herder = blame
        .map(|blame| blame.by)
        .or_else(|| field.nearest(point, field.cars()));
    field.actor_mut(animal).take_stance(Stance::Penned);
    control::set_course(field, animal, Course::Free, None);
    field.emit(Event::Penned {
        animal,
        species,
        point,
    });
    if let Some(car) = herder.filter(|&car| field.actor(car).control.has_driven) {
        field.count(car, |tally| &mut tally.penned);
        field.award(car, PENNED_POINTS, Bonus::Penned, point);
    }
    if strays(field).next().is_none() {
        field.emit(Event::ExitOpened);
    }
}

fn squash_if_run_over(field: &mut Field, car: BodyId, locust: BodyId) {
    let (driver, victim) = (field.actor(car), field.actor(locust));
    let driven =
        driver.is_car() && driver.control.has_driven && field.body(car).speed() > SQUASHING;
    if driven && victim.kind.is_weightless() && victim.in_play() {
        let point = field.position(locust);
        field.count_out(locust);
        field.body_mut(locust).active = false;
        field.count(car, |tally| &mut tally.squashed);
        field.emit(Event::Squashed {
            animal: locust,
            by: car,
            point,
        });
        field.award(car, SQUASH_POINTS, Bonus::Squash, point);
    }
}

impl Rules for Safari {
    fn tick(&mut self, field: &mut Field) {
        field.for_each_event(|field, event| {
            if let Event::Physics(physics::Event::Hit { bodies: [a, b], .. }) = event {
                for (one, other) in [(a, b), (b, a)] {
                    squash_if_run_over(field, one, other);
                    animals::answer_bump(field, other, one);
                }
            }
        });
        for animal in field.extras() {
            let actor = field.actor(animal);
            if !actor.kind.is_weightless() && actor.stance != Stance::Penned && !field.state.over {
                pen_if_inside(field, animal);
            }
            animals::behave(field, animal);
        }
        for car in field.cars() {
            let stray = field
                .actor(car)
                .target
                .filter(|&id| !field.actor(id).kind.is_weightless());
            let pen =
                stray.map(|animal| nearest_zone(field, ZoneRole::Pen, field.position(animal)));
            field.actor_mut(car).control.sends_to = pen;
        }
        let player = field.player();
        let at_exit = field
            .zones(ZoneRole::Exit)
            .any(|(zone, _)| field.body(player).is_in_zone(zone));
        if at_exit && strays(field).next().is_none() && !field.state.over {
            self.escaped = true;
            let spare = field.ticks_left().unwrap_or(0) / TICK_RATE;
            field.award(
                player,
                spare * POINTS_PER_SECOND,
                Bonus::Time,
                field.position(player),
            );
        }
    }

    fn is_decided(&self, _field: &Field) -> bool {
        self.escaped
    }

    fn verdict(&self, _field: &Field) -> Verdict {
        if self.escaped {
            Verdict::Won
        } else {
            Verdict::Lost
        }
    }

    fn must_finish(&self) -> bool {
        true
    }

    fn headline(&self, field: &Field) -> Headline {
        let of = herd(field).count() as u32;
        Headline::Penned {
            done: of - strays(field).count() as u32,
            of,
        }
    }

    fn guide(&self, field: &Field) -> Option<Vec3> {
        let here = field.position(field.player());
        Some(match field.nearest(here, strays(field)) {
            None => nearest_zone(field, ZoneRole::Exit, here),
            Some(animal) if pursued(field, animal) == Some(field.player()) => {
                nearest_zone(field, ZoneRole::Pen, here)
            }
            Some(animal) => field.position(animal),
        })
    }

    fn advise(&self, field: &Field, car: BodyId, _horizon: f32) -> Intent {
        let here = field.position(car);
        let time_to_spare = field.ticks_left() > Some(ROUNDING_UP * strays(field).count() as u32);
        let wants_locusts = time_to_spare
            && field
                .setup
                .objective
                .is_some_and(|goal| goal.measure != Measure::Time);
        let locusts = field
            .extras()
            .filter(|&id| field.actor(id).kind.is_weightless() && field.actor(id).in_play());
        if let Some(locust) = field.nearest(here, locusts).filter(|_| wants_locusts) {
            return Intent::Attack(locust);
        }
        if let Some(follower) = strays(field).find(|&animal| pursued(field, animal) == Some(car)) {
            return Intent::Reach(nearest_zone(field, ZoneRole::Pen, field.position(follower)));
        }
        let Some(animal) = field.nearest(here, strays(field)) else {
            return Intent::Reach(nearest_zone(field, ZoneRole::Exit, here));
        };
        match field.actor(animal).kind {
            Kind::Animal(Species::Lion | Species::Rhino) => Intent::Attack(animal),
            kind => Intent::Push {
                body: animal,
                to: nearest_zone(field, ZoneRole::Pen, field.position(animal)),
                hard: kind == Kind::Animal(Species::Camel),
            },
        }
    }
}
