//! Holes in the floor. A body that rolls over one has fallen.

use crate::game::field::Field;
use crate::game::field::event::Event;

/// A body that is this far above a pocket flies over it, m.
const LIP: f32 = 0.2;

pub fn swallow(field: &mut Field) {
    for pocket in 0..field.arena.pockets.len() {
        let pocket = field.arena.pockets[pocket];
        for car in field.bodies() {
            let body = field.body_mut(car);
            let is_level = (body.position.y - pocket.centre.y).abs() < LIP;
            if body.active && is_level && pocket.covers(body.position) {
                body.active = false;
                field.emit(Event::Pocketed {
                    car,
                    point: pocket.centre,
                });
            }
        }
    }
}
