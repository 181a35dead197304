//! Picking a fight, finding the angle, and seeing an attack coming.

use glam::Vec3;

use super::decision::Decision;
use super::plan::{DASH_RANGE, Planner};
use crate::game::base::maths::{across, least};
use crate::game::base::time::{seconds, ticks};
use crate::game::field::actor::Stance;
use crate::game::mechanics::powers;
use crate::game::setup::rivals::Temperament;
use crate::physics::BodyId;

/// A drop further than this behind a victim is no use, m.
const THROW: f32 = 7.0;
/// An attacker works round to this far from its victim before it turns in, m.
const STAND_OFF: f32 = 2.2;
/// It has the angle when it is within 55° of the best line, as a cosine.
const GOOD_ANGLE: f32 = 0.57;
/// A guard attacks only what comes this near to the middle, m.
const GUARDED: f32 = 3.5;
/// The share of its decisions on which the most cunning driver minds an attack that is no dash.
const WARINESS: f32 = 0.6;
/// An attack that is not a dash is worth bracing for above this closing speed, m/s.
const HARD_RAM: f32 = 4.5;

// A victim is chosen by its distance, less these many metres for each thing in its favour.
const FOR_STAYING_ON_IT: f32 = 1.5;
const FOR_THE_TEMPERAMENT: f32 = 12.0;
const FOR_FULL_STATIC: f32 = 3.0;
const FOR_SITTING_STILL: f32 = 2.0;
const FOR_BEING_PARKED: f32 = 14.0;

impl Planner<'_> {
    pub(super) fn fight(&self) -> Decision {
        let (field, refuge) = (self.field, self.field.grid.safest_place());
        let fair_game = self.others().filter(|&other| {
            let guarding =
                self.temperament == Temperament::Guard && field.others(self.car).nth(1).is_some();
            !self.spares(other)
                && field.actor(other).shield == 0
                && field.grid.edge_distance(field.position(other)) > 0.0
                && (!guarding || field.position(other).distance(refuge) < GUARDED)
        });
        let top_score = field
            .others(self.car)
            .map(|other| field.actor(other).score)
            .max();
        match least(fair_game, |&other| self.cost_of(other, top_score)) {
            Some(victim) => self.attack(victim),
            None if self.temperament == Temperament::Guard => self.wait(),
            None => self.wander(),
        }
    }

    fn cost_of(&self, victim: BodyId, top_score: Option<u32>) -> f32 {
        let (field, actor) = (self.field, self.field.actor(victim));
        let step = across(self.here(), self.place_of(victim));
        let distance = step.length() - FOR_BEING_PARKED * f32::from(field.is_parked(victim));
        if self.temperament == Temperament::Brawler {
            return distance;
        }
        let grudge = field.actor(self.car).control.blame.map(|blame| blame.by);
        let favour = match self.temperament {
            Temperament::Avenger => f32::from(grudge == Some(victim)),
            Temperament::Challenger => f32::from(Some(actor.score) == top_score),
            Temperament::Vulture => actor.charge,
            _ => 0.0,
        };
        let drop = field
            .grid
            .drop_along(self.place_of(victim), step.normalize_or_zero(), THROW);
        let chance = THROW - drop.unwrap_or(THROW) + FOR_FULL_STATIC * actor.charge;
        distance
            - FOR_THE_TEMPERAMENT * favour
            - FOR_STAYING_ON_IT * f32::from(self.quarry == Some(victim))
            - FOR_SITTING_STILL * f32::from(!actor.control.has_driven)
            - self.skill.guile * chance * 0.5
    }

    pub(super) fn attack(&self, victim: BodyId) -> Decision {
        let (field, here, there) = (self.field, self.here(), self.place_of(victim));
        let (step, prey) = (across(here, there), field.actor(victim));
        let line = step.normalize_or_zero();
        if !field.grid.is_clear(here, there) {
            return Decision {
                quarry: Some(victim),
                ..self.go_to(there)
            };
        }
        // Going round a car that is coming for it would only show that car its flank.
        let challenged = prey.target == Some(self.car) && self.temperament != Temperament::Sneak;
        let committed = challenged || field.actor(self.car).stance == Stance::WindingUp;
        if let Some(best) = self
            .best_line(victim)
            .filter(|best| !committed && best.dot(line) < GOOD_ANGLE)
        {
            let side = (-step)
                .reject_from_normalized(best)
                .normalize_or(best.cross(Vec3::Y));
            let round = if best.dot(line) < 0.0 {
                (side - best * 0.5).normalize()
            } else {
                -best
            };
            let post = there + round * STAND_OFF;
            if field.grid.clearance(post) > self.body().radius {
                return Decision {
                    quarry: Some(victim),
                    ..self.go_to(post)
                };
            }
        }
        let wind_up = ticks(field.tuning().dash.wind_up);
        let guarded = prey.stance == Stance::Bracing || prey.shield > wind_up;
        let reckless = self.temperament == Temperament::Brawler || self.skill.guile == 0.0;
        // A wind-up is wasted if the other car gets there before it is over.
        let closing = -field.body(victim).velocity.dot(line) + self.body().speed() / 2.0;
        let interrupted =
            challenged && closing * seconds(wind_up) > step.length() - DASH_RANGE.start;
        // If it misses, a dash must not end over the edge.
        let overshoot = field
            .grid
            .drop_along(here, line, step.length() + 1.0)
            .is_some();
        let dash = DASH_RANGE.contains(&step.length())
            && (self.dares() || field.is_parked(victim))
            && (reckless || !guarded && !overshoot && !interrupted);
        Decision::ram(victim, dash)
    }

    /// The direction in which it would most like to hit its victim, if it cares.
    fn best_line(&self, victim: BodyId) -> Option<Vec3> {
        let (field, prey) = (self.field, self.field.body(victim));
        let bracing = field.actor(victim).stance == Stance::Bracing;
        if self.temperament == Temperament::Sneak
            && prey.speed() < field.stats(self.car).cruise * 0.7
            || bracing && self.skill.guile > 0.0
            || field.is_parked(victim) && field.actor(victim).control.fatigue > 0.0
        {
            return prey.forward.with_y(0.0).try_normalize();
        }
        let cunning =
            self.temperament != Temperament::Brawler && 1.0 - self.luck <= self.skill.guile;
        let outwards = across(field.grid.safest_place(), prey.position).try_normalize()?;
        (cunning
            && field
                .grid
                .drop_along(prey.position, outwards, THROW)
                .is_some())
        .then_some(outwards)
    }

    /// Ticks to wait before bracing so as to parry the next attack, if it sees one coming before
    /// its next decision.
    pub(super) fn time_to_brace(&self) -> Option<u32> {
        let (field, me) = (self.field, self.field.actor(self.car));
        let keen = if self.temperament == Temperament::Guard {
            0.4
        } else {
            0.0
        };
        // The same luck decides whether it dashes, so a second draw is taken from its low digits.
        let noticed = (self.luck * 64.0).fract() < self.skill.alertness + keen;
        if !noticed || me.stance == Stance::Dashing || me.shield > 0 {
            return None;
        }
        let enemies = self
            .others()
            .filter(|&other| !me.is_partner_of(field.actor(other)));
        let impact = least(
            enemies.filter_map(|other| self.time_to_impact(other)),
            |&time| time,
        )?;
        let window = seconds(ticks(field.tuning().brace.parry_window));
        let wait = impact - self.lag - window / 2.0;
        let in_time = wait > -window / 2.0 && wait < self.skill.reaction * 1.2;
        let ready = me.control.brace_wait <= ticks(wait + self.lag);
        (in_time && ready).then(|| ticks(wait))
    }

    /// Seconds until another car's attack lands, if it is making one.
    fn time_to_impact(&self, other: BodyId) -> Option<f32> {
        let (field, actor, body) = (self.field, self.field.actor(other), self.field.body(other));
        let step = across(body.position, self.body().position);
        let (line, gap) = (
            step.try_normalize()?,
            step.length() - body.radius - self.body().radius,
        );
        let (coming, going) = (body.velocity.dot(line), -self.body().velocity.dot(line));
        if actor.stance == Stance::WindingUp && actor.target == Some(self.car) {
            let wind_up = ticks(field.tuning().dash.wind_up);
            let left = seconds(wind_up.saturating_sub(actor.stance_ticks));
            let gap_then = gap - (coming + going) * left;
            if gap_then > 0.0 {
                return Some(left + gap_then / (field.stats(other).dash + going / 2.0));
            }
        }
        // Enemies are not put off by the player's own pulses.
        let pulse = powers::next_threat(field, other).filter(|_| field.enemy(self.car).is_none());
        let pulse = pulse.and_then(|(reach, due)| (gap < reach).then(|| seconds(due)));
        let aimed = coming > body.speed() * 0.9;
        let worth_it = actor.stance == Stance::Dashing
            || coming > HARD_RAM
                && self.luck > 1.0 - WARINESS * self.skill.guile
                && !field.has_props();
        let ram = (aimed && worth_it && coming + going > 1.0).then(|| gap / (coming + going / 2.0));
        least(ram.into_iter().chain(pulse), |&time| time)
    }
}
