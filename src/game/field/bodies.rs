//! Bodies coming and going. An id stays its body's until that has been removed and another added.

use glam::Vec3;

use super::Field;
use super::actor::{Actor, Stance};
use super::event::Event;
use crate::game::setup::kinds::Kind;
use crate::physics::{Body, BodyId};

impl Field {
    /// Brings a new body into the world, at any time, unless the mode's format has no room for it.
    pub fn add(&mut self, kind: Kind, paint: u8, position: Vec3, heading: f32) -> Option<BodyId> {
        let actor = Actor::new(kind, paint, self.tuning());
        let body = Body::new(position, heading, actor.base.radius, actor.base.mass);
        let id = match self.extras().find(|&id| self.actor(id).vacant) {
            Some(id) => {
                self.state.actors.iter_mut().for_each(|it| it.forget(id));
                (*self.actor_mut(id), *self.body_mut(id)) = (actor, body);
                id
            }
            None if self.actors().len() < self.setup.most_bodies() => {
                self.state.actors.push(actor);
                self.state.world.bodies.push(body);
                self.actors().len() - 1
            }
            None => return None,
        };
        self.emit(Event::Respawned { car: id });
        Some(id)
    }

    /// Takes one of the extras out of the world for good.
    pub fn remove(&mut self, id: BodyId) {
        debug_assert!(self.extras().contains(&id));
        self.count_out(id);
        self.body_mut(id).active = false;
        self.actor_mut(id).vacant = true;
    }

    /// Takes a body out of play. If it is falling, it falls on.
    pub fn count_out(&mut self, id: BodyId) {
        let actor = self.actor_mut(id);
        actor.take_stance(Stance::Out);
        actor.target = None;
        for seat in &mut self.state.seats {
            seat.selected.take_if(|selected| *selected == id);
        }
    }

    /// Puts a body somewhere with a clean slate, whether or not it was in the world.
    pub fn put(&mut self, id: BodyId, position: Vec3, facing: Vec3, speed: f32) {
        let body = self.body_mut(id);
        body.place(position, facing);
        body.velocity = facing * speed;
        let actor = self.actor_mut(id);
        actor.take_stance(Stance::Cruising);
        (actor.target, actor.vacant) = (None, false);
        actor.control.restart(position);
        self.emit(Event::Respawned { car: id });
    }
}
