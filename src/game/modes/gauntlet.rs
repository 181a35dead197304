//! The Gauntlet: one wave of a run. A car bursts when its static is full, so here that is its health.

use glam::Vec3;

use super::rules::{Headline, Intent, Rules, Verdict};
use crate::game::base::maths::least;
use crate::game::base::time::ticks;
use crate::game::field::Field;
use crate::game::field::actor::{Actor, Stance};
use crate::game::field::event::Event;
use crate::game::mechanics::{enemies, harm, powers};
use crate::game::setup::SetupError;
use crate::game::setup::kinds::Kind;
use crate::game::setup::tuning::Squad;
use crate::physics::{BodyId, TICK};

const PLAYER: BodyId = 0;
/// Enemies drop in this far from the player, m.
const APART: f32 = 5.0;
/// Ticks between two arrivals in a squad: this many shared out, and at least three.
const SQUAD_ENTRY: u32 = ticks(1.5);
/// A fallen enemy is seen for this long.
const FALL: u32 = ticks(0.6);
/// A driver would rather go this many metres further for a large enemy than take a small one.
const FOR_SIZE: f32 = 5.0;

#[derive(Clone, Copy, Debug)]
pub struct Gauntlet {
    /// The squad that is arriving or is next, and how many of it have come.
    squad: usize,
    arrived: u8,
    /// The tick at which the one before it had all come.
    since: u32,
}

stored! {
    Gauntlet => StoredGauntlet {
        squad: usize,
        arrived: u8,
        since: u32,
    }
}

/// An enemy that is yet to be beaten.
fn is_foe(actor: &Actor) -> bool {
    actor.enemy.is_some() && !actor.vacant && actor.lives != Some(0)
}

fn foes(field: &Field) -> impl Iterator<Item = BodyId> + Clone {
    field.extras().filter(|&id| is_foe(field.actor(id)))
}

impl Gauntlet {
    pub fn begin(field: &mut Field) -> Result<Self, SetupError> {
        let lives = field
            .setup
            .wave()
            .and(field.tuning().gauntlet.as_ref())
            .map(|it| it.lives);
        let (lives, run) = (lives.ok_or(SetupError::Range("the wave"))?, field.setup.run);
        let actor = field.actor_mut(PLAYER);
        (actor.lives, actor.powers) = (
            Some(run.lives.unwrap_or(lives)),
            actor.powers.and(run.perks),
        );
        (actor.score, actor.tally.knockouts) = (run.score, run.knockouts);
        if let Some(perk) = run.latest {
            powers::take(field, PLAYER, perk);
        }
        Ok(Self {
            squad: 0,
            arrived: 0,
            since: field.start_tick(),
        })
    }

    /// The squads that have not all come.
    fn waiting<'a>(&self, field: &'a Field) -> &'a [Squad] {
        field
            .setup
            .wave()
            .and_then(|it| it.squads.get(self.squad..))
            .unwrap_or_default()
    }

    fn bring_next(&mut self, field: &mut Field) {
        let Some(squad) = self.waiting(field).first() else {
            return;
        };
        let (count, now) = (squad.count, field.state.tick);
        let is_due = self.arrived > 0
            || now.saturating_sub(self.since) >= ticks(squad.after)
            || foes(field).next().is_none();
        if !is_due || !now.is_multiple_of((SQUAD_ENTRY / u32::from(count)).max(3)) {
            return;
        }
        let kind = field
            .tuning()
            .gauntlet
            .as_ref()
            .and_then(|it| it.enemy(&squad.who));
        let place = field.open_place(APART) + Vec3::Y * field.tuning().falls.return_drop;
        // With the field full it waits its turn.
        if kind.is_none_or(|kind| enemies::bring(field, kind, place).is_some()) {
            self.arrived = self.arrived.saturating_add(1);
        }
        if self.arrived >= count {
            (self.squad, self.arrived, self.since) = (self.squad + 1, 0, now);
        }
    }

    /// A wave that has gone on for too long is brought to an end. Tough enemies outlast the player.
    fn brew_storm(&self, field: &mut Field) {
        let Some(figures) = field.tuning().gauntlet.as_ref() else {
            return;
        };
        let (after, gain) = (ticks(figures.storm_after), figures.storm * TICK);
        let waited = field.state.tick.saturating_sub(self.since);
        if waited == after {
            field.emit(Event::Storm);
        }
        for id in field.bodies().filter(|_| waited > after) {
            if field.actor(id).is_car() && field.actor(id).in_play() {
                harm::charge(field, id, gain);
            }
        }
    }

    fn is_won(&self, field: &Field) -> bool {
        self.waiting(field).is_empty()
            && foes(field).next().is_none()
            && field.actor(PLAYER).lives != Some(0)
    }
}

impl Rules for Gauntlet {
    fn tick(&mut self, field: &mut Field) {
        if !field.is_over() {
            self.bring_next(field);
            self.brew_storm(field);
        }
        let rules = field.tuning().gauntlet.as_ref();
        let top_speed = rules.map_or(f32::MAX, |it| it.top_speed);
        for id in field.bodies() {
            let body = field.body_mut(id);
            body.velocity = body.velocity.clamp_length_max(top_speed);
            let actor = field.actor(id);
            let is_spent = actor.stance != Stance::Stunned && !actor.vacant;
            // A car flies before it bursts, so that it can take others with it.
            if is_spent
                && actor.charge >= 1.0
                && actor.in_play()
                && field.body(id).active
                && !field.is_over()
            {
                field.body_mut(id).active = false;
                field.emit(Event::Overloaded { car: id });
            } else if is_spent
                && (actor.kind == Kind::Puck
                    || id != PLAYER && actor.lives == Some(0) && actor.stance_ticks > FALL)
            {
                field.remove(id);
            }
        }
    }

    fn is_decided(&self, field: &Field) -> bool {
        field.actor(PLAYER).lives == Some(0) || self.is_won(field)
    }

    fn verdict(&self, field: &Field, _car: BodyId) -> Verdict {
        if self.is_won(field) {
            Verdict::Won
        } else {
            Verdict::Lost
        }
    }

    fn must_complete(&self) -> bool {
        true
    }

    fn headline(&self, field: &Field, car: BodyId) -> Headline {
        let to_come: u32 = self
            .waiting(field)
            .iter()
            .map(|it| u32::from(it.count))
            .sum();
        Headline::Wave {
            lives: field.actor(car).lives.unwrap_or(0),
            foes: to_come.saturating_sub(self.arrived.into()) + foes(field).count() as u32,
        }
    }

    fn advise(&self, field: &Field, car: BodyId, _horizon: f32) -> Intent {
        let Some(enemy) = field.enemy(car) else {
            let here = field.position(car);
            let is_in_reach = |&it: &BodyId| {
                let actor = field.actor(it);
                actor.in_play()
                    && actor.shield == 0
                    && actor.charge < 1.0
                    && field.grid.edge_distance(field.position(it)) > 0.0
            };
            let cost = |&it: &BodyId| {
                here.distance(field.position(it)) + FOR_SIZE * f32::from(field.actor(it).is_small())
            };
            return least(foes(field).filter(is_in_reach), cost)
                .map_or(Intent::Wait, Intent::Attack);
        };
        let has_cover = || foes(field).any(|it| field.enemy(it).is_some_and(|it| !it.keeps_away));
        match field.actor(PLAYER).in_play() {
            true if !enemy.keeps_away || !has_cover() => Intent::Attack(PLAYER),
            _ => Intent::Flee,
        }
    }
}
