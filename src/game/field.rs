//! What every mode plays on: the arena, the bodies and their actors, and the tick's events.

use std::sync::Arc;

use glam::Vec3;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::actor::{Actor, Kind, Stance};
use super::chart::Chart;
use super::event::{Bonus, Event};
use super::modes::Handling;
use super::objective::Tally;
use super::setup::{Setup, SetupError};
use super::status::BlockState;
use super::time::ticks;
use crate::arena::{Arena, ZoneRole};
use crate::physics::shapes::Aabb;
use crate::physics::{self, Body, BodyId, World};

/// The cars are held for this long when a match counts down.
const COUNTDOWN: u32 = ticks(3.0);
/// The share of the closing speed that a contest gives back, between bodies and off a wall.
const RESTITUTION: (f32, f32) = (0.85, 0.75);
/// Room set aside for a tick's events: this many, and a few more for each car.
const EVENT_ROOM: usize = 256;

/// Everything in the field that the simulation changes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct State {
    pub tick: u32,
    pub world: World,
    /// One for each body. The cars come first.
    pub actors: Vec<Actor>,
    pub blocks: Vec<BlockState>,
    pub player: BodyId,
    pub selected: Option<BodyId>,
    pub floor_target: Option<Vec3>,
    pub bounces: u64,
    /// The match has ended: the cars roll on, but nothing counts any more.
    pub over: bool,
    pub random: Pcg32,
}

impl State {
    /// Becomes `other`, a moment of the same match, in the memory that it already has.
    pub fn copy_from(&mut self, other: &Self) {
        self.world.copy_from(&other.world);
        self.actors.clone_from(&other.actors);
        self.blocks.clone_from(&other.blocks);
        self.random.clone_from(&other.random);
        // Every field is named, so that a new one cannot be forgotten.
        Self {
            tick: self.tick,
            player: self.player,
            selected: self.selected,
            floor_target: self.floor_target,
            bounces: self.bounces,
            over: self.over,
            world: _,
            actors: _,
            blocks: _,
            random: _,
        } = *other;
    }
}

pub(super) struct Field {
    pub setup: Setup,
    /// The set-up's arena, sized for the crowd.
    pub arena: Arc<Arena>,
    pub handling: Handling,
    pub state: State,
    /// Empty in free play, where nobody plans.
    pub chart: Chart,
    pub events: Vec<Event>,
}

impl Field {
    /// A field with nobody on it yet.
    pub fn new(setup: Setup) -> Self {
        let arena = setup.arena.sized_for(setup.cars);
        let mut world = World::new(&arena.terrain, arena.gravity);
        if setup.mode.is_contest() {
            (world.restitution, world.wall_restitution) = RESTITUTION;
        }
        let state = State {
            tick: 0,
            world,
            actors: Vec::new(),
            blocks: vec![BlockState::default(); arena.terrain.blocks.len()],
            player: if setup.mode.is_contest() {
                0
            } else {
                setup.cars - 1
            },
            selected: None,
            floor_target: None,
            bounces: 0,
            over: false,
            random: Pcg32::seed_from_u64(setup.seed),
        };
        let events = Vec::with_capacity(EVENT_ROOM + 4 * setup.cars);
        let mut field = Self {
            handling: setup.mode.format().handling,
            chart: Chart::default(),
            setup,
            arena,
            state,
            events,
        };
        field.survey();
        field
    }

    /// Draws the chart afresh.
    pub fn survey(&mut self) {
        if self.handling != Handling::FreePlay {
            self.chart = Chart::new(&self.arena, &self.state.blocks);
        }
    }

    /// Brings a new body into the world.
    pub fn add(&mut self, kind: Kind, paint: u8, position: Vec3, heading: f32) -> BodyId {
        let build = kind.build();
        self.state
            .world
            .bodies
            .push(Body::new(position, heading, build.radius, build.mass));
        self.state.actors.push(Actor::new(kind, paint));
        self.state.actors.len() - 1
    }

    pub fn player(&self) -> BodyId {
        self.state.player
    }

    /// Whether a person is at this car's wheel.
    pub fn is_human(&self, car: BodyId) -> bool {
        car == self.state.player && self.setup.autopilot.is_none()
    }

    pub fn cars(&self) -> std::ops::Range<BodyId> {
        0..self.setup.cars
    }

    /// The bodies that are not cars.
    pub fn extras(&self) -> std::ops::Range<BodyId> {
        self.setup.cars..self.state.actors.len()
    }

    /// The cars in play other than `me`.
    pub fn others(&self, me: BodyId) -> impl Iterator<Item = BodyId> + Clone {
        self.cars()
            .filter(move |&car| car != me && self.actor(car).in_play())
    }

    pub fn actors(&self) -> &[Actor] {
        &self.state.actors
    }

    pub fn actor(&self, id: BodyId) -> &Actor {
        &self.state.actors[id]
    }

    pub fn actor_mut(&mut self, id: BodyId) -> &mut Actor {
        &mut self.state.actors[id]
    }

    pub fn body(&self, id: BodyId) -> &Body {
        &self.state.world.bodies[id]
    }

    pub fn body_mut(&mut self, id: BodyId) -> &mut Body {
        &mut self.state.world.bodies[id]
    }

    pub fn position(&self, id: BodyId) -> Vec3 {
        self.body(id).position
    }

    /// Of `among`, the body nearest to `point`.
    pub fn nearest(&self, point: Vec3, among: impl Iterator<Item = BodyId>) -> Option<BodyId> {
        least(among, |&id| self.position(id).distance_squared(point))
    }

    /// The tick at which the cars are let go.
    pub fn start_tick(&self) -> u32 {
        if self.setup.countdown && self.handling != Handling::FreePlay {
            COUNTDOWN
        } else {
            0
        }
    }

    pub fn has_started(&self) -> bool {
        self.state.tick >= self.start_tick()
    }

    /// Ticks since the cars were let go.
    pub fn elapsed(&self) -> u32 {
        self.state.tick.saturating_sub(self.start_tick())
    }

    /// Ticks until time is up, where there is a limit.
    pub fn ticks_left(&self) -> Option<u32> {
        let limit = ticks(self.setup.time_limit()? as f32);
        Some(limit.saturating_sub(self.elapsed()))
    }

    /// A number from `low` up to `high`, from the match's own generator.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.state.random.random::<f32>()
    }

    /// Any level direction.
    pub fn any_direction(&mut self) -> Vec3 {
        physics::direction(self.between(0.0, std::f32::consts::TAU))
    }

    /// The zones with this role, with their indices.
    pub fn zones(&self, role: ZoneRole) -> impl Iterator<Item = (usize, Aabb)> + Clone {
        let zones = self
            .arena
            .terrain
            .zones
            .iter()
            .map(|zone| zone.bounds)
            .enumerate();
        zones.filter(move |(index, _)| self.arena.zone_roles[*index] == role)
    }

    /// The error for an arena that is missing something the mode needs.
    pub fn lacks(&self, what: &'static str) -> SetupError {
        SetupError::Lacks {
            arena: self.arena.name.clone(),
            mode: self.setup.mode.id(),
            what,
        }
    }

    /// The height of the ground at a point, if there is any within a safe drop of it.
    pub fn ground_at(&self, point: Vec3) -> Option<f32> {
        /// How far above and below the point to look, m.
        const REACH: f32 = 1.5;
        let removed = self.state.world.removed();
        let hit = self
            .arena
            .terrain
            .ground_below(point + Vec3::Y * REACH, removed)?;
        (hit.point.y > point.y - REACH).then_some(hit.point.y)
    }

    pub fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Gives a car points, while the match still counts.
    pub fn award(&mut self, car: BodyId, points: u32, bonus: Bonus, point: Vec3) {
        if !self.state.over && self.actor(car).is_car() {
            let actor = self.actor_mut(car);
            actor.score = actor.score.saturating_add(points);
            self.emit(Event::Scored {
                car,
                points,
                bonus,
                point,
            });
        }
    }

    /// Calls `react` with each event so far in this tick. It may add more, which it is not shown.
    pub fn for_each_event(&mut self, mut react: impl FnMut(&mut Self, Event)) {
        for index in 0..self.events.len() {
            react(self, self.events[index]);
        }
    }

    /// Adds one to a figure in a car's tally, while the match still counts.
    pub fn count(&mut self, car: BodyId, figure: impl FnOnce(&mut Tally) -> &mut u32) {
        if !self.state.over {
            let figure = figure(&mut self.actor_mut(car).tally);
            *figure = figure.saturating_add(1);
        }
    }

    /// Takes a body out of play. If it is falling, it falls on.
    pub fn count_out(&mut self, id: BodyId) {
        let actor = self.actor_mut(id);
        actor.take_stance(Stance::Out);
        actor.target = None;
        if self.handling != Handling::FreePlay && self.state.selected == Some(id) {
            self.state.selected = None;
        }
    }

    /// Puts a body somewhere with a clean slate, whether or not it was in the world.
    pub fn put(&mut self, id: BodyId, position: Vec3, facing: Vec3, speed: f32) {
        let body = self.body_mut(id);
        body.place(position, facing);
        body.velocity = facing * speed;
        let actor = self.actor_mut(id);
        actor.take_stance(Stance::Cruising);
        actor.target = None;
        actor.control.restart(position);
        self.emit(Event::Respawned { car: id });
    }
}

/// The item with the smallest cost; the first of them if several are level.
pub(super) fn least<T>(
    items: impl Iterator<Item = T>,
    mut cost: impl FnMut(&T) -> f32,
) -> Option<T> {
    let costed = items.map(|item| (cost(&item), item));
    costed
        .reduce(|best, next| if next.0 < best.0 { next } else { best })
        .map(|(_, item)| item)
}

/// The level step from one point to another.
pub(super) fn across(from: Vec3, to: Vec3) -> Vec3 {
    (to - from).with_y(0.0)
}
