//! Each arena's idea at work: railings that break, ice that cracks, bumpers and lanes that score,
//! and floor that flashes and then drops.

use glam::Vec3;

use super::obey::refund_dash;
use crate::arena::{Role, ZoneRole};
use crate::game::base::time::ticks;
use crate::game::field::Field;
use crate::game::field::event::{Bonus, Event};
use crate::physics::shapes::{at_height, plan};
use crate::physics::{self, Block, BodyId, Fixture, TICK};

/// Ice shows a new crack at each of this many steps on the way to breaking.
const ICE_CRACKS: f32 = 3.0;
/// A railing or a prop this near to standing floor stays up, m.
const SUPPORT: f32 = 0.3;

/// Applies the tick's wear, and drops whatever is due.
pub fn wear(field: &mut Field) {
    let (floor, points) = (field.tuning().floor, field.tuning().points);
    field.for_each_event(|field, event| match event {
        Event::Physics(physics::Event::WallHit {
            fixture: Fixture::Block(block),
            point,
            speed,
            ..
        }) if field.arena.roles[block] == Role::Railing && speed >= floor.railing_speed => {
            batter_railing(field, block, point);
        }
        Event::Physics(physics::Event::BumperHit {
            body, block, point, ..
        }) if is_playing(field, body)
            && field.actor(body).control.last_bumper != Some(block as u32) =>
        {
            field.actor_mut(body).control.last_bumper = Some(block as u32);
            field.count(body, |tally| &mut tally.bumpers);
            field.award(body, points.bumper, Bonus::Bumper, point);
            refund_dash(field, body, floor.bumper_dash);
        }
        Event::Physics(physics::Event::ZoneEnter { body, zone })
            if field.arena.zone_roles[zone] == ZoneRole::Lane && is_playing(field, body) =>
        {
            field.award(body, points.lane, Bonus::Lane, field.position(body));
            refund_dash(field, body, floor.lane_dash);
        }
        Event::Struck {
            victim, strength, ..
        } => crack_ice(field, victim, floor.ice_per_hit * strength),
        _ => {}
    });
    for car in field.cars() {
        crack_ice(
            field,
            car,
            field.stats(car).mass.sqrt() * TICK / floor.ice_life,
        );
    }
    drop_doomed(field);
}

fn is_playing(field: &Field, id: BodyId) -> bool {
    field.actor(id).is_car() && field.actor(id).control.has_driven
}

fn batter_railing(field: &mut Field, block: usize, point: Vec3) {
    let breaking = f32::from(field.tuning().floor.railing_hits);
    let state = &mut field.state.blocks[block];
    let hits = (state.damage * breaking).round() + 1.0;
    state.damage = hits / breaking;
    if hits >= breaking {
        remove(field, block);
    } else {
        field.emit(Event::BlockCracked { block, point });
    }
}

fn crack_ice(field: &mut Field, under: BodyId, damage: f32) {
    let body = field.body(under);
    let Some(block) = body.footing.block.filter(|_| body.active && body.grounded) else {
        return;
    };
    let block = block as usize;
    if field.arena.roles[block] != Role::Tile || reach(field, block) <= field.tuning().floor.core {
        return;
    }
    let state = &mut field.state.blocks[block];
    let before = state.damage;
    state.damage = (before + damage).min(1.0);
    let after = state.damage;
    if (after * ICE_CRACKS).floor() > (before * ICE_CRACKS).floor() {
        field.emit(Event::BlockCracked {
            block,
            point: top_of(&field.arena.terrain.blocks[block]),
        });
    }
    if after >= 1.0 {
        doom(field, block);
    }
}

/// Sets the outer floor flashing, until `share` of the way in to the core is gone.
pub fn shrink(field: &mut Field, share: f32) {
    let floor = |field: &Field, block: usize| field.arena.roles[block].is_floor();
    let reaches = (0..field.state.blocks.len())
        .filter(|&b| floor(field, b))
        .map(|b| reach(field, b));
    let (inner, outer) = reaches.fold((f32::MAX, 0.0_f32), |(low, high), r| {
        (low.min(r), high.max(r))
    });
    let core = inner.max(field.tuning().floor.core);
    let limit = core + (outer - core) * (1.0 - share);
    let mut any = false;
    for block in 0..field.state.blocks.len() {
        if floor(field, block) && reach(field, block) > limit.max(core) {
            any |= doom(field, block);
        }
    }
    if any {
        field.emit(Event::FloorWarning);
    }
}

/// How far from the arena's middle a block extends, m.
fn reach(field: &Field, block: usize) -> f32 {
    let footprint = field.arena.terrain.blocks[block].footprint;
    let offset = footprint.centre() - plan(field.arena.terrain.bounds.centre());
    offset.length() + footprint.reach(offset.normalize_or(glam::Vec2::X))
}

/// Says whether the block was sound until now.
fn doom(field: &mut Field, block: usize) -> bool {
    let state = &mut field.state.blocks[block];
    let sound = state.doomed_at.is_none() && state.removed_at.is_none();
    if sound {
        state.warning = true;
        state.doomed_at = Some(field.state.tick + ticks(field.setup.tuning.floor.warning));
        field.grid.mark_stale();
    }
    sound
}

fn drop_doomed(field: &mut Field) {
    let mut any = false;
    for block in 0..field.state.blocks.len() {
        let state = field.state.blocks[block];
        if state.warning && state.doomed_at.is_some_and(|tick| tick <= field.state.tick) {
            remove(field, block);
            any = true;
        }
    }
    for block in (0..field.state.blocks.len()).filter(|_| any) {
        let standing = field.state.blocks[block].removed_at.is_none();
        if standing && !field.arena.roles[block].is_floor() && !is_supported(field, block) {
            remove(field, block);
        }
    }
}

fn is_supported(field: &Field, block: usize) -> bool {
    let blocks = &field.arena.terrain.blocks;
    let foot = blocks[block].footprint.centre();
    (0..blocks.len()).any(|other| {
        field.arena.roles[other].is_floor()
            && !field.state.world.is_removed(other)
            && blocks[other].footprint.gap(foot).0 < SUPPORT
    })
}

fn remove(field: &mut Field, block: usize) {
    let state = &mut field.state.blocks[block];
    if state.removed_at.is_none() {
        (state.warning, state.removed_at) = (false, Some(field.state.tick));
        field.state.world.remove_block(block);
        field.grid.mark_stale();
        field.emit(Event::BlockBroke {
            block,
            point: top_of(&field.arena.terrain.blocks[block]),
        });
    }
}

fn top_of(block: &Block) -> Vec3 {
    at_height(block.footprint.centre(), block.top)
}
