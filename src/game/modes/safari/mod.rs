//! Safari: herd every animal into a pen, then reach the exit. Locusts are only there to be squashed.

mod animals;
mod herd;

use self::herd::{herd, nearest_zone, pursued, strays};
use super::rules::{Guide, Headline, Intent, Rules, Verdict};
use crate::arena::ZoneRole;
use crate::game::base::time::ticks;
use crate::game::field::Field;
use crate::game::field::actor::Stance;
use crate::game::field::control::Course;
use crate::game::field::event::{Bonus, Event};
use crate::game::mechanics::obey::set_course;
use crate::game::setup::SetupError;
use crate::game::setup::kinds::{Kind, Species};
use crate::game::setup::objective::Measure;
use crate::physics::shapes::{Circle, plan};
use crate::physics::{self, BodyId, TICK_RATE};

/// Animals start this far from pens, cars and each other where there is room, m.
const SPACING: f32 = 5.0;
/// A driver leaves the locusts alone when it has no more than this long for each stray.
const ROUNDING_UP: u32 = ticks(10.0);

#[derive(Clone, Copy, Debug)]
pub struct Safari {
    /// A seat's car has reached the exit with every animal in, which wins for all of them.
    escaped: bool,
}

stored! {
    Safari => StoredSafari {
        escaped: bool,
    }
}

impl Safari {
    pub fn begin(field: &mut Field) -> Result<Self, SetupError> {
        if field
            .zones(ZoneRole::Pen)
            .next()
            .and(field.zones(ZoneRole::Exit).next())
            .is_none()
        {
            return Err(field.lacks("a pen and an exit"));
        }
        let mut chosen = field.setup.animals.clone();
        if chosen.is_empty() {
            let usual = &field.tuning().safari;
            let count = usual.counts[field.setup.difficulty as usize];
            chosen.extend(usual.animals.iter().take(count));
        }
        for species in chosen {
            let wish =
                field.grid.safest_place() + field.any_direction() * field.between(0.0, SPACING);
            let place = field.grid.best_place(|point, _| {
                let bodies = field.state.world.bodies.iter().map(|body| body.position);
                let taken = bodies.chain([nearest_zone(field, ZoneRole::Pen, point)]);
                let space = taken.fold(SPACING, |space, other| space.min(other.distance(point)));
                space + field.grid.clearance(point).min(SPACING / 2.0) - 0.3 * point.distance(wish)
            });
            let heading = physics::heading(field.any_direction());
            field.add(Kind::Animal(species), 0, place, heading);
        }
        Ok(Self { escaped: false })
    }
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
    set_course(field, animal, Course::Free, None);
    field.emit(Event::Penned {
        animal,
        species,
        point,
    });
    if let Some(car) = herder.filter(|&car| field.actor(car).control.has_driven) {
        field.count(car, |tally| &mut tally.penned);
        field.award(car, field.tuning().points.penned, Bonus::Penned, point);
    }
    if strays(field).next().is_none() {
        field.emit(Event::ExitOpened);
    }
}

fn squash_if_run_over(field: &mut Field, car: BodyId, locust: BodyId) {
    let (driver, victim) = (field.actor(car), field.actor(locust));
    let driven = driver.is_car()
        && driver.control.has_driven
        && field.body(car).speed() > field.tuning().safari.squashing;
    if driven && victim.kind.is_weightless() && victim.in_play() {
        let point = field.position(locust);
        field.remove(locust);
        field.count(car, |tally| &mut tally.squashed);
        field.emit(Event::Squashed {
            animal: locust,
            by: car,
            point,
        });
        field.award(car, field.tuning().points.squash, Bonus::Squash, point);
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
            if !actor.kind.is_weightless() && actor.stance != Stance::Penned && !field.is_over() {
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
        let is_at_exit = |&car: &BodyId| {
            let mut exits = field.zones(ZoneRole::Exit);
            !field.is_adrift(car) && exits.any(|(zone, _)| field.body(car).is_in_zone(zone))
        };
        let leaver = field.seated().find(is_at_exit);
        if let Some(car) = leaver.filter(|_| strays(field).next().is_none() && !field.is_over()) {
            self.escaped = true;
            let spare = field.ticks_left().unwrap_or(0) / TICK_RATE;
            let points = spare * field.tuning().points.per_second_spare;
            field.award(car, points, Bonus::Time, field.position(car));
        }
    }

    fn is_decided(&self, _field: &Field) -> bool {
        self.escaped
    }

    fn verdict(&self, _field: &Field, _car: BodyId) -> Verdict {
        if self.escaped {
            Verdict::Won
        } else {
            Verdict::Lost
        }
    }

    fn must_complete(&self) -> bool {
        true
    }

    fn headline(&self, field: &Field, _car: BodyId) -> Headline {
        let of = herd(field).count() as u32;
        Headline::Progress {
            done: of - strays(field).count() as u32,
            of,
        }
    }

    fn guide(&self, field: &Field, car: BodyId) -> Option<Guide> {
        let here = field.position(car);
        Some(match field.nearest(here, strays(field)) {
            None => Guide {
                point: nearest_zone(field, ZoneRole::Exit, here),
                zone: field.zones(ZoneRole::Exit).next().map(|(zone, _)| zone),
                is_exit: true,
            },
            Some(animal) if pursued(field, animal) == Some(car) => {
                nearest_zone(field, ZoneRole::Pen, here).into()
            }
            Some(animal) => field.position(animal).into(),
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
