//! The trail that a player has bought, drawn along the way that their car has just come.

use std::collections::VecDeque;

use glam::Vec3;

use super::sprite::Shape;
use super::{Colour, DrawList, Sprite};
use crate::game::Trail;
use crate::physics::Body;

const MOST_MOTES: usize = 14;
/// Metres between two motes, and the seconds that each lasts.
const SPACING: f32 = 0.3;
const LIFETIME: f64 = 0.7;
const RAINBOW: [u32; 6] = [0xf0353c, 0xff8420, 0xffd81c, 0x2fc653, 0x2f7bff, 0x9a4df0];

pub struct Wake {
    /// Where each was left, when, and its number.
    motes: VecDeque<(Vec3, f64, u8)>,
}

impl Wake {
    pub fn new() -> Self {
        Self {
            motes: VecDeque::with_capacity(MOST_MOTES),
        }
    }

    pub fn follow(&mut self, body: &Body, now: f64) {
        let tail = body.position + body.up * 0.2 - body.velocity.normalize_or_zero() * body.radius;
        let last = self.motes.front().copied();
        if body.active && body.speed() > 1.0 && last.is_none_or(|it| it.0.distance(tail) >= SPACING)
        {
            self.motes.truncate(MOST_MOTES - 1);
            self.motes
                .push_front((tail, now, last.map_or(0, |it| it.2.wrapping_add(1))));
        }
    }

    pub fn draw(&self, list: &mut DrawList, trail: Trail, now: f64) {
        for &(place, born, number) in &self.motes {
            let progress = ((now - born) / LIFETIME).max(0.0) as f32;
            if progress < 1.0 {
                list.add(mote(trail, place, progress, number));
            }
        }
    }
}

/// One mote, `progress` of the way through its life.
pub fn mote(trail: Trail, place: Vec3, progress: f32, number: u8) -> Sprite {
    use Shape::{Glow, Puff, Shield, Star, Symbol};
    // Its shape and that shape's detail, its radius and how far it rises in metres, and its colours.
    let (shape, detail, radius, rise, colours): (_, f32, f32, f32, &[u32]) = match trail {
        Trail::Bubbles => (Shield, 0.0, 0.17, 0.6, &[0xffffff, 0x9ce8ff]),
        Trail::Steam => (Puff, 0.0, 0.2, 0.7, &[0xffffff]),
        Trail::Petals => (Symbol, 7.0, 0.16, 0.1, &[0xff9cc8, 0xffffff]),
        Trail::Hearts => (Symbol, 1.0, 0.16, 0.5, &[0xf0353c, 0xff6fb5]),
        Trail::Snow => (Star, 0.0, 0.28, 0.2, &[0xffffff, 0x9ce8ff]),
        Trail::Confetti => (Symbol, 5.0, 0.1, 0.4, &RAINBOW),
        Trail::Stars => (Symbol, Shape::STAR_SYMBOL, 0.18, 0.3, &[0xffc233, 0xfff1a0]),
        Trail::Bolts => (Symbol, 9.0, 0.2, 0.2, &[0x7fe8ff, 0xffd81c]),
        Trail::Flames => (Glow, 0.8, 0.4, 0.4, &[0xff5010, 0xff9010]),
        Trail::Rainbow => (Puff, 0.0, 0.24, 0.0, &RAINBOW),
    };
    let (turn, colour) = (
        f32::from(number) * 2.4,
        Colour(colours[usize::from(number) % colours.len()]),
    );
    let scatter = Vec3::new(turn.sin(), 2.0, turn.cos()) * rise / 2.0 * progress;
    let sprite = Sprite::billboard(shape, place + scatter, radius * (1.0 - progress * progress));
    sprite
        .turned(0.5 * turn.sin())
        .painted(colour, 0.95)
        .detail(detail)
}
