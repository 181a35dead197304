//! Turns what the mode wants into orders, keeping the car off edges and clear of walls.

use glam::Vec3;

use super::skill::Skill;
use super::{Intent, Orders};
use crate::game::command::Command;
use crate::game::control::SHOT_CONE;
use crate::game::field::{Field, across, least};
use crate::game::rivals::Temperament;
use crate::game::time::seconds;
use crate::physics::{self, Body, BodyId, Surface};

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
    /// A car that it must leave alone.
    pub spared: Option<BodyId>,
    /// The car that it was going for until now.
    pub quarry: Option<BodyId>,
    /// From 0 to 1, drawn for this decision.
    pub luck: f32,
    /// A direction drawn for this decision.
    pub whim: Vec3,
    /// Seconds until its orders take effect.
    pub lag: f32,
}

impl Planner<'_> {
    pub fn plan(&self, intent: Intent) -> Orders {
        if let Intent::Race { to, flat_out } = intent {
            let dash = flat_out && self.dares();
            return Orders {
                dash,
                ..Orders::steer_to(to + self.whim * self.skill.sloppiness)
            };
        }
        let orders = match intent {
            _ if self.luck < self.skill.dawdling / 2.0 => self.wander(),
            _ if self.luck < self.skill.dawdling => Orders::default(),
            Intent::Fight | Intent::Attack(_) if self.is_taking_a_breather() => self.back_off(),
            Intent::Fight => self.fight(),
            Intent::Attack(body) if self.spared == Some(body) => self.wander(),
            Intent::Attack(body) => self.attack(body),
            Intent::Flee => self.flee(),
            Intent::Wait => self.wait(),
            Intent::Push { body, to, hard } => self.push(body, to, hard),
            Intent::Reach(point) | Intent::Race { to: point, .. } => self.go_to(point),
        };
        let orders = self.retreat(&orders).unwrap_or(orders);
        match self.time_to_brace() {
            Some(wait) => Orders {
                brace_in: orders.brace_in.or(Some(wait)),
                dash: false,
                ..orders
            },
            None => orders,
        }
    }

    pub(super) fn body(&self) -> &Body {
        self.field.body(self.car)
    }

    /// Where a body will be when the orders take effect.
    pub(super) fn place_of(&self, id: BodyId) -> Vec3 {
        let body = self.field.body(id);
        body.position + body.velocity.with_y(0.0) * self.lag
    }

    pub(super) fn here(&self) -> Vec3 {
        self.place_of(self.car)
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

    pub(super) fn go_to(&self, point: Vec3) -> Orders {
        let chart = &self.field.chart;
        let next = chart.route(self.here(), point);
        let sloppy = next + self.whim * self.skill.sloppiness;
        Orders::steer_to(chart.on_floor(if chart.berth(sloppy) > BRINK {
            sloppy
        } else {
            next
        }))
    }

    pub(super) fn wait(&self) -> Orders {
        let haven = self.field.chart.haven();
        if self.here().distance(haven) > STRIDE {
            self.go_to(haven)
        } else {
            Orders::default()
        }
    }

    fn is_taking_a_breather(&self) -> bool {
        let (hits, latest) = self.field.actor(self.car).control.chain;
        hits > 0 && seconds(self.field.state.tick.saturating_sub(latest)) < self.skill.breather
    }

    /// Makes some room, and then waits there.
    fn back_off(&self) -> Orders {
        let near = |other| self.place_of(other).distance(self.here()) < STRIDE;
        if self.field.others(self.car).any(near) {
            Orders {
                dash: false,
                ..self.flee()
            }
        } else {
            Orders::default()
        }
    }

    pub(super) fn wander(&self) -> Orders {
        let chart = &self.field.chart;
        let point = self.here() + (self.whim + self.body().forward).normalize_or(Vec3::X) * STRIDE;
        let safe = chart.room(point) > 2.0 * BRINK && chart.berth(point) > BRINK;
        self.go_to(if safe {
            point
        } else {
            chart.haven() + self.whim
        })
    }

    /// Orders that keep it on the floor, if its present motion would not.
    fn retreat(&self, orders: &Orders) -> Option<Orders> {
        let (field, body) = (self.field, self.body());
        let (speed, way) = (body.speed(), body.velocity.with_y(0.0).normalize_or_zero());
        let turning_time = TURNING_TIME
            * if body.footing.surface == Surface::Ice {
                ON_ICE
            } else {
                1.0
            };
        let reach = speed * (turning_time + self.skill.reaction) + BRINK;
        let drop = field.chart.drop_along(self.here(), way, reach)?;
        let standing_on_air = field.chart.room(body.position) == 0.0;
        // A car in the way will stop it sooner than the edge will.
        let cushioned = orders.quarry.is_some_and(|quarry| {
            let step = across(self.here(), self.place_of(quarry));
            step.length() < drop && step.normalize_or_zero().dot(way) > DEAD_ON
        });
        // Nor is the edge a danger to a car that is turning away from it in good time.
        let turning_in = drop > speed * turning_time + BRINK
            && matches!(orders.steer, Some(Command::SteerTo(point))
                if field.chart.room(point) > BRINK && field.chart.is_clear(self.here(), point));
        if !standing_on_air && (cushioned || turning_in) {
            return None;
        }
        let haven = field.chart.haven();
        let must_brake = !standing_on_air && speed > TOO_FAST_TO_TURN && self.skill.guile > 0.0;
        Some(Orders {
            brace_in: must_brake.then_some(0),
            ..self.go_to(haven)
        })
    }

    /// Heads for the open floor that is furthest from where the other cars will be.
    fn flee(&self) -> Orders {
        let (field, here) = (self.field, self.here());
        let ahead =
            |other| self.place_of(other) + field.body(other).velocity * self.skill.foresight;
        let danger = |point: Vec3| -> f32 {
            field
                .others(self.car)
                .map(|other| 1.0 / (0.5 + ahead(other).distance_squared(point)))
                .sum()
        };
        let ways = (0..ESCAPES)
            .map(|n| physics::direction(f32::from(n) * std::f32::consts::TAU / f32::from(ESCAPES)));
        let open = ways.filter(|&way| {
            let point = here + way * STRIDE;
            field.chart.berth(point) > BRINK && field.chart.is_clear(here, point)
        });
        let best = least(open, |&way| {
            let point = here + way * STRIDE;
            let cornered = 1.0 / field.chart.berth(point).min(STRIDE);
            danger(point) + 0.5 * danger(here + way) + 0.08 * cornered
                - 0.02 * way.dot(self.body().forward)
        });
        let Some(way) = best else {
            return self.go_to(field.chart.haven());
        };
        let hunted = field
            .others(self.car)
            .any(|other| ahead(other).distance(here) < DASH_RANGE.end);
        let runway = field.chart.berth(here + way * 2.0 * STRIDE) > BRINK;
        Orders {
            dash: hunted && runway && self.dares(),
            ..self.go_to(here + way * STRIDE)
        }
    }

    /// Billiards: go round to the far side of the body from `to`, then drive through it.
    fn push(&self, id: BodyId, to: Vec3, hard: bool) -> Orders {
        let (field, here, body) = (self.field, self.here(), self.field.body(id));
        let arrival =
            (here.distance(body.position) / field.actor(self.car).control.cruise).min(1.0);
        let place =
            self.place_of(id) + body.velocity.with_y(0.0) * arrival.min(2.0 * self.skill.foresight);
        let place = if field.chart.berth(place) > 0.0 {
            place
        } else {
            body.position
        };
        let line = across(place, field.chart.route(place, to)).normalize_or(Vec3::X);
        let (step, touching) = (across(here, place), body.radius + self.body().radius);
        let alignment = step.normalize_or_zero().dot(line);
        let behind = place - line * (touching + RUN_UP);
        if !field.chart.is_clear(here, place) {
            return self.go_to(if field.chart.berth(behind) > 0.0 {
                behind
            } else {
                place
            });
        }
        // With no room behind it, as against a wall, any hit that frees it will do.
        let cornered = field.chart.berth(place - line * touching * 1.3) == 0.0;
        let dash =
            hard && alignment > DEAD_ON && DASH_RANGE.contains(&step.length()) && self.dares();
        // A lock lines the shot up by itself, which only the surest driver has learnt to trust.
        if self.skill.sloppiness == 0.0 && alignment > SHOT_CONE && field.chart.is_clear(place, to)
        {
            return Orders::ram(id, dash);
        }
        if alignment > LINED_UP || cornered && alignment > -LINED_UP / 2.0 {
            let contact = place - line * touching * 0.8;
            let through = contact + across(here, contact).normalize_or(line) * RUN_UP;

            let through = field
                .chart
                .on_floor(through + self.whim * self.skill.sloppiness * 0.5);
            return Orders {
                dash,
                ..Orders::steer_to(through)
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
        self.go_to(if field.chart.berth(round) > 0.0 {
            round
        } else {
            place - line * touching
        })
    }
}
