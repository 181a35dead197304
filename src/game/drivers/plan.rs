//! Turns what the mode wants into a decision, keeping the car off edges and clear of walls.

use glam::Vec3;

use super::decision::Decision;
use crate::game::base::maths::{across, least};
use crate::game::base::time::seconds;
use crate::game::field::Field;
use crate::game::field::actor::Stance;
use crate::game::field::command::Command;
use crate::game::field::control::Chain;
use crate::game::field::item::ItemKind;
use crate::game::modes::rules::Intent;
use crate::game::setup::rivals::Temperament;
use crate::game::setup::tuning::{Skill, Trigger};
use crate::physics::{self, Body, BodyId, Surface};

/// The most drivers that go for one person at once.
const MOST_ATTACKERS: usize = 2;
/// A driver goes this far for a pickup, and the most cunning this much further, m.
const DETOUR: (f32, f32) = (2.5, 3.0);
/// A driver turns back when it would come this near to a drop, m.
const BRINK: f32 = 0.6;
/// The time that a car needs to turn away from a drop, s.
const TURNING_TIME: f32 = 0.22;
/// On ice it needs this many times as long.
const ON_ICE: f32 = 2.2;
/// Faster than this, it brakes for a drop and does not try to turn, m/s.
const TOO_FAST_TO_TURN: f32 = 7.0;
/// How far ahead a driver that is fleeing or wandering sets its point, m.
const STRIDE: f32 = 3.0;
/// The number of directions that a fleeing driver weighs.
const ESCAPES: u8 = 12;
/// A brawler dashes on this much more of its chances than its difficulty would.
const BRAWLERS_DARING: f32 = 0.3;
/// A pusher lines up this far behind what it pushes, m.
const RUN_UP: f32 = 1.0;
/// It is lined up when it is within 45° of the line, as a cosine...
const LINED_UP: f32 = 0.7;
/// ...and dashes when it is within 25°, and between these distances, m.
const DEAD_ON: f32 = 0.9;
pub(super) const DASH_RANGE: std::ops::Range<f32> = 1.1..4.2;

/// One driver at the moment of one decision.
pub(super) struct Planner<'a> {
    pub field: &'a Field,
    pub car: BodyId,
    pub skill: Skill,
    pub temperament: Temperament,
    /// The car that it was going for until now.
    pub quarry: Option<BodyId>,
    /// From 0 to 1, drawn for this decision.
    pub luck: f32,
    /// A direction drawn for this decision.
    pub random_way: Vec3,
    /// Seconds until its commands take effect.
    pub lag: f32,
    /// Whether it knows where a car is.
    pub sees: &'a dyn Fn(BodyId) -> bool,
}

impl Planner<'_> {
    pub fn plan(&self, intent: Intent) -> Decision {
        if let Intent::Race { to, flat_out } = intent {
            let dash = flat_out && self.dares();
            return Decision {
                dash,
                ..Decision::steer_to(to + self.random_way * self.skill.sloppiness)
            };
        }
        let parked = self
            .others()
            .find(|&it| self.field.is_parked(it) && !self.spares(it));
        let decision = match intent {
            _ if self.luck >= self.skill.dawdling
                && let Some(place) = self.pickup(intent) =>
            {
                self.go_to(place)
            }
            Intent::Fight if parked.is_some() => self.fight(),
            _ if self.luck < self.skill.dawdling / 2.0 => self.wander(),
            _ if self.luck < self.skill.dawdling => Decision::default(),
            Intent::Fight | Intent::Attack(_) if self.is_taking_a_breather() => self.back_off(),
            Intent::Fight => self.fight(),
            Intent::Attack(body) if self.spares(body) => self.wander(),
            Intent::Attack(body) => self.attack(body),
            Intent::Flee => self.flee(),
            Intent::Wait => self.wait(),
            Intent::Push { body, to, hard } => self.push(body, to, hard),
            Intent::Reach(point) | Intent::Race { to: point, .. } => self.go_to(point),
        };
        let decision = self.retreat(&decision).unwrap_or(decision);
        match self
            .time_to_brace()
            .or(self.would_brace_to_strike().then_some(0))
        {
            Some(wait) => Decision {
                brace_in: decision.brace_in.or(Some(wait)),
                dash: false,
                ..decision
            },
            None => decision,
        }
    }

    /// A pickup that is worth leaving what it is doing for.
    fn pickup(&self, intent: Intent) -> Option<Vec3> {
        let actor = self.field.actor(self.car);
        let is_busy = matches!(intent, Intent::Push { .. }) || actor.is_live();
        let detour = (DETOUR.0 + DETOUR.1 * self.skill.guile) * if is_busy { 0.5 } else { 1.0 };
        let pickups = self
            .field
            .state
            .items
            .iter()
            .filter(|it| matches!(it.kind, ItemKind::Pickup(_)));
        let places = pickups
            .filter(|_| actor.held.is_none() && actor.enemy.is_none())
            .map(|it| it.place);
        let distance = |place: &Vec3| place.distance(self.here());
        least(places, distance)
            .filter(|it| distance(it) < detour && self.field.grid.edge_distance(*it) > BRINK)
    }

    /// Whether it has a power that answers Brace, and foes are close enough to feel it.
    fn would_brace_to_strike(&self) -> bool {
        let (field, actor) = (self.field, self.field.actor(self.car));
        let reactions = field
            .tuning()
            .each(actor.all_powers())
            .flat_map(|it| &it.reactions);
        let mut answers = reactions.filter(|it| it.on == Trigger::Brace);
        let is_within = |reach: f32| {
            self.others()
                .any(|it| self.place_of(it).distance(self.here()) < reach * 0.7)
        };
        actor.control.brace_wait == 0
            && actor.stance == Stance::Cruising
            && answers.any(|it| is_within(it.reach))
    }

    /// The other cars that it knows of.
    pub(super) fn others(&self) -> impl Iterator<Item = BodyId> + Clone {
        self.field.others(self.car).filter(|&it| (self.sees)(it))
    }

    pub(super) fn body(&self) -> &Body {
        self.field.body(self.car)
    }

    /// Where a body will be when the commands take effect.
    pub(super) fn place_of(&self, id: BodyId) -> Vec3 {
        let body = self.field.body(id);
        body.position + body.velocity.with_y(0.0) * self.lag
    }

    pub(super) fn here(&self) -> Vec3 {
        self.place_of(self.car)
    }

    /// Whether this is a person whom enough others are attacking already.
    pub(super) fn spares(&self, victim: BodyId) -> bool {
        let field = self.field;
        let quarry = |other| field.actor(other).mind.and_then(|mind| mind.quarry);
        let attackers = field
            .others(self.car)
            .filter(|&it| quarry(it) == Some(victim));
        (field.is_human(victim) || field.actor(self.car).enemy.is_some())
            && attackers.count() >= MOST_ATTACKERS
    }

    /// Whether it takes a chance to dash. Luck that made it dawdle never gets this far, so the
    /// lucky end of the range is used.
    pub(super) fn dares(&self) -> bool {
        let eager = if self.temperament == Temperament::Brawler {
            BRAWLERS_DARING
        } else {
            0.0
        };
        1.0 - self.luck <= self.skill.daring + eager
            && self.field.actor(self.car).control.dashes >= 1.0
    }

    pub(super) fn go_to(&self, point: Vec3) -> Decision {
        let grid = &self.field.grid;
        let next = grid.route(self.here(), point);
        let sloppy = next + self.random_way * self.skill.sloppiness;
        Decision::steer_to(grid.on_floor(if grid.clearance(sloppy) > BRINK {
            sloppy
        } else {
            next
        }))
    }

    pub(super) fn wait(&self) -> Decision {
        let refuge = self.field.grid.safest_place();
        if self.here().distance(refuge) > STRIDE {
            self.go_to(refuge)
        } else {
            Decision::default()
        }
    }

    fn is_taking_a_breather(&self) -> bool {
        let Chain { length, tick } = self.field.actor(self.car).control.chain;
        length > 0 && seconds(self.field.state.tick.saturating_sub(tick)) < self.skill.breather
    }

    /// Makes some room, and then waits there.
    fn back_off(&self) -> Decision {
        let near = |other| self.place_of(other).distance(self.here()) < STRIDE;
        if self.others().any(near) {
            Decision {
                dash: false,
                ..self.flee()
            }
        } else {
            Decision::default()
        }
    }

    pub(super) fn wander(&self) -> Decision {
        let grid = &self.field.grid;
        let point =
            self.here() + (self.random_way + self.body().forward).normalize_or(Vec3::X) * STRIDE;
        let safe = grid.edge_distance(point) > 2.0 * BRINK && grid.clearance(point) > BRINK;
        self.go_to(if safe {
            point
        } else {
            grid.safest_place() + self.random_way
        })
    }

    /// A decision that keeps it on the floor, if its present motion would not.
    fn retreat(&self, decision: &Decision) -> Option<Decision> {
        let (field, body) = (self.field, self.body());
        let (speed, way) = (body.speed(), body.velocity.with_y(0.0).normalize_or_zero());
        let turning_time = TURNING_TIME
            * if body.footing.surface == Surface::Ice {
                ON_ICE
            } else {
                1.0
            };
        let reach = speed * (turning_time + self.skill.reaction) + BRINK;
        let drop = field.grid.drop_along(self.here(), way, reach)?;
        let standing_on_air = field.grid.edge_distance(body.position) == 0.0;
        // A car in the way will stop it sooner than the edge will.
        let cushioned = decision.quarry.is_some_and(|quarry| {
            let step = across(self.here(), self.place_of(quarry));
            step.length() < drop && step.normalize_or_zero().dot(way) > DEAD_ON
        });
        // Nor is the edge a danger to a car that is turning away from it in good time.
        let turning_in = drop > speed * turning_time + BRINK
            && matches!(decision.steer, Some(Command::SteerTo(point))
                if field.grid.edge_distance(point) > BRINK && field.grid.is_clear(self.here(), point));
        if !standing_on_air && (cushioned || turning_in) {
            return None;
        }
        let refuge = field.grid.safest_place();
        let must_brake = !standing_on_air && speed > TOO_FAST_TO_TURN && self.skill.guile > 0.0;
        Some(Decision {
            brace_in: must_brake.then_some(0),
            ..self.go_to(refuge)
        })
    }

    /// Heads for the open floor that is furthest from where the other cars will be.
    fn flee(&self) -> Decision {
        let (field, here) = (self.field, self.here());
        let ahead =
            |other| self.place_of(other) + field.body(other).velocity * self.skill.foresight;
        let danger = |point: Vec3| -> f32 {
            self.others()
                .map(|other| 1.0 / (0.5 + ahead(other).distance_squared(point)))
                .sum()
        };
        let ways = (0..ESCAPES)
            .map(|n| physics::direction(f32::from(n) * std::f32::consts::TAU / f32::from(ESCAPES)));
        let open = ways.filter(|&way| {
            let point = here + way * STRIDE;
            field.grid.clearance(point) > BRINK && field.grid.is_clear(here, point)
        });
        let best = least(open, |&way| {
            let point = here + way * STRIDE;
            let cornered = 1.0 / field.grid.clearance(point).min(STRIDE);
            danger(point) + 0.5 * danger(here + way) + 0.08 * cornered
                - 0.02 * way.dot(self.body().forward)
        });
        let Some(way) = best else {
            return self.go_to(field.grid.safest_place());
        };
        let hunted = self
            .others()
            .any(|other| ahead(other).distance(here) < DASH_RANGE.end);
        let runway = field.grid.clearance(here + way * 2.0 * STRIDE) > BRINK;
        Decision {
            dash: hunted && runway && self.dares(),
            ..self.go_to(here + way * STRIDE)
        }
    }

    /// Billiards: go round to the far side of the body from `to`, then drive through it.
    fn push(&self, id: BodyId, to: Vec3, hard: bool) -> Decision {
        let (field, here, body) = (self.field, self.here(), self.field.body(id));
        let arrival = (here.distance(body.position) / field.stats(self.car).cruise).min(1.0);
        let place =
            self.place_of(id) + body.velocity.with_y(0.0) * arrival.min(2.0 * self.skill.foresight);
        let place = if field.grid.clearance(place) > 0.0 {
            place
        } else {
            body.position
        };
        let line = across(place, field.grid.route(place, to)).normalize_or(Vec3::X);
        let (step, touching) = (across(here, place), body.radius + self.body().radius);
        let alignment = step.normalize_or_zero().dot(line);
        let behind = place - line * (touching + RUN_UP);
        if !field.grid.is_clear(here, place) {
            return self.go_to(if field.grid.clearance(behind) > 0.0 {
                behind
            } else {
                place
            });
        }
        // With no room behind it, as against a wall, any hit that frees it will do.
        let cornered = field.grid.clearance(place - line * touching * 1.3) == 0.0;
        let dash =
            hard && alignment > DEAD_ON && DASH_RANGE.contains(&step.length()) && self.dares();
        // A lock lines the shot up by itself, which only the surest driver has learnt to trust.
        if self.skill.sloppiness == 0.0
            && alignment > field.tuning().aiming.shot_cone
            && field.grid.is_clear(place, to)
        {
            return Decision::ram(id, dash);
        }
        if alignment > LINED_UP || cornered && alignment > -LINED_UP / 2.0 {
            let contact = place - line * touching * 0.8;
            let through = contact + across(here, contact).normalize_or(line) * RUN_UP;

            let through = field
                .grid
                .on_floor(through + self.random_way * self.skill.sloppiness * 0.5);
            return Decision {
                dash,
                ..Decision::steer_to(through)
            };
        }
        let side = (-step)
            .reject_from_normalized(line)
            .normalize_or(line.cross(Vec3::Y));
        let round = if alignment < 0.0 {
            place + (side - line * 0.6) * (touching + 0.5)
        } else {
            behind
        };
        self.go_to(if field.grid.clearance(round) > 0.0 {
            round
        } else {
            place - line * touching
        })
    }
}
