//! Takes in a state that was read from a file: checks its indices, and rebuilds what is derived.

use super::Field;
use super::actor::Actor;
use super::item::{Item, ItemKind};
use super::state::State;
use crate::game::base::storable::Invalid;
use crate::game::setup::kinds::PAINTS;

impl Field {
    /// The field must be new. Whatever the state says of each body is believed, so a save does not
    /// depend on how this version would have started the match.
    pub fn restore(&mut self, mut saved: State) -> Result<(), Invalid> {
        self.check(&saved)?;
        let mut world = self.state.world.clone();
        for (index, block) in saved.blocks.iter().enumerate() {
            if block.removed_at.is_some() {
                world.remove_block(index);
            }
        }
        world.bodies = saved.world.bodies;
        if !world.is_sound(&self.arena.terrain) {
            return Err(Invalid::new("a body is out of shape"));
        }
        saved.world = world;
        self.load(&saved);
        Ok(())
    }

    fn check(&self, saved: &State) -> Result<(), Invalid> {
        let (cars, bodies) = (self.setup.cars, saved.actors.len());
        let is_body = |id: Option<usize>| id.is_none_or(|id| id < bodies);
        let is_power = |id: u8| usize::from(id) < self.tuning().powers.len();
        let is_item = |item: &Item| {
            is_body(item.owner) && !matches!(item.kind, ItemKind::Pickup(id) if !is_power(id))
        };
        let is_sound = |actor: &Actor| {
            usize::from(actor.paint) < PAINTS.len()
                && actor.team.is_none_or(|team| team < 2)
                && self.tuning().knows(actor.all_powers())
                && actor.held.is_none_or(|it| is_power(it.power))
                && actor
                    .enemy
                    .is_none_or(|it| self.tuning().enemy(it).is_some())
                && is_body(actor.target)
                && is_body(actor.control.blame.map(|blame| blame.by))
                && is_body(actor.mind.and_then(|mind| mind.quarry))
        };
        let mut seats = saved.seats.iter();
        let checks = [
            (
                (cars..=self.setup.most_bodies()).contains(&bodies)
                    && saved.world.bodies.len() == bodies
                    && saved.actors[..cars].iter().all(Actor::is_car),
                "its bodies do not match its set-up",
            ),
            (
                saved.blocks.len() == self.state.blocks.len(),
                "its blocks do not match its arena",
            ),
            (
                seats.len() == self.setup.seats.len()
                    && seats.all(|seat| seat.car < cars && is_body(seat.selected)),
                "its seats do not match its cars",
            ),
            (
                saved.items.len() <= Item::MOST && saved.items.iter().all(is_item),
                "its items do not match its set-up",
            ),
            (
                saved.actors.iter().all(is_sound),
                "a body refers to something that is not there",
            ),
        ];
        let failed = checks.into_iter().find(|(passed, _)| !passed);
        failed.map_or(Ok(()), |(_, cause)| Err(Invalid::new(cause)))
    }
}
