//! Painting tiles, and rubbing things out.

use std::collections::BTreeSet;

use glam::{IVec2, Vec2, Vec3};

use super::item::{Kind, point};
use super::tool::Stroke;
use super::track::trim;
use crate::arena::file::{File, Length, Point, Tiles, unwritten};
use crate::physics::Surface;
use crate::physics::shapes::{at_height, plan};

/// The side of a new floor's tiles, m, and the most tiles that painting spreads a floor across.
pub const TILE: f32 = 2.0;
const WIDEST: i32 = 24;

/// A table of tiles as a set of squares, which can grow any way.
struct Squares {
    /// The middle of square zero.
    origin: Vec2,
    size: f32,
    laid: BTreeSet<[i32; 2]>,
}

impl Squares {
    fn of(tiles: &Tiles) -> Self {
        let count = Vec2::new(
            tiles.rows.first().map_or(1, String::len) as f32,
            tiles.rows.len().max(1) as f32,
        );
        let laid = tiles.rows.iter().enumerate().flat_map(|(z, row)| {
            row.match_indices('#')
                .map(move |(x, _)| [x as i32, z as i32])
        });
        Self {
            origin: plan(tiles.at.0) - (count - 1.0) * tiles.size.0 / 2.0,
            size: tiles.size.0,
            laid: laid.collect(),
        }
    }

    fn under(&self, point: Vec2) -> IVec2 {
        ((point - self.origin) / self.size).round().as_ivec2()
    }

    /// The least and the greatest square.
    fn corners(&self) -> Option<(IVec2, IVec2)> {
        let squares = self.laid.iter().map(|&it| IVec2::from(it));
        squares
            .clone()
            .reduce(IVec2::min)
            .zip(squares.reduce(IVec2::max))
    }

    fn store(&self, file: &mut File, index: usize) {
        let Some((min, max)) = self.corners() else {
            return Kind::Tiles.at(index).remove(file);
        };
        let tiles = file.tiles[index].get_mut();
        let mark = |x, z| {
            if self.laid.contains(&[x, z]) {
                '#'
            } else {
                '.'
            }
        };
        tiles.rows = (min.y..=max.y)
            .map(|z| (min.x..=max.x).map(|x| mark(x, z)).collect())
            .collect();
        tiles.at = point(at_height(
            self.origin + (min + max).as_vec2() * self.size / 2.0,
            tiles.at.0.y,
        ));
    }
}

/// Adds to the nearest floor of tiles, or begins one.
pub fn paint(file: &mut File, stroke: Stroke) {
    let floors = stroke
        .sketch
        .marks
        .iter()
        .filter(|it| it.item.kind == Kind::Tiles && it.is_ground());
    let gaps = floors.map(|it| (it.block.footprint.gap(stroke.from()).0, it.item.index));
    let index = gaps
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map_or(file.tiles.len(), |it| it.1);
    if index == file.tiles.len() {
        let at = Point(Vec3::new(TILE / 2.0, 0.0, TILE / 2.0));
        file.tiles.push(unwritten(Tiles {
            at,
            size: Length(TILE),
            rows: Vec::new(),
            depth: None,
            role: None,
            surface: Surface::Plain,
        }));
    }
    let mut squares = Squares::of(file.tiles[index].get_ref());
    let (count, mut corners) = (squares.laid.len(), squares.corners());
    for step in stroke.steps() {
        let square = squares.under(step);
        let (min, max) = corners.map_or((square, square), |(min, max)| {
            (min.min(square), max.max(square))
        });
        let corner = |way: Vec2| squares.origin + (square.as_vec2() + way * 0.45) * squares.size;
        let is_covered = [
            Vec2::ONE,
            Vec2::NEG_ONE,
            Vec2::ONE.perp(),
            Vec2::NEG_ONE.perp(),
        ]
        .map(corner)
        .iter()
        .all(|&it| stroke.sketch.ground(it, None).is_some());
        if !is_covered && ((max - min).max_element() < WIDEST || corners == Some((min, max))) {
            squares.laid.insert(square.into());
            corners = Some((min, max));
        }
    }
    if squares.laid.len() != count || count == 0 {
        squares.store(file, index);
    }
}

/// A stroke that starts on a tile takes only tiles, and one on a track cuts it short. Any other takes
/// only what stands on the floor, so a sweep of the thumb never takes both.
pub fn erase(file: &mut File, stroke: Stroke) {
    let under = |point| stroke.sketch.pick(point, stroke.reach / 2.0);
    match under(stroke.from()).filter(|it| it.is_base() || it.item.kind == Kind::Tiles) {
        Some(mark) if mark.item.kind == Kind::Tiles => {
            let mut squares = Squares::of(file.tiles[mark.item.index].get_ref());
            let count = squares.laid.len();
            stroke
                .steps()
                .for_each(|it| _ = squares.laid.remove(&squares.under(it).to_array()));
            if squares.laid.len() != count {
                squares.store(file, mark.item.index);
            }
        }
        Some(mark) if mark.item.kind == Kind::Track => trim(file, mark.item, stroke.from()),
        Some(mark) if stroke.is_tap() => mark.item.remove(file),
        _ => {
            let touched = stroke.steps().filter_map(under).filter(|it| !it.is_base());
            // From the last, so that the others keep their places.
            BTreeSet::from_iter(touched.map(|it| it.item))
                .into_iter()
                .rev()
                .for_each(|it| it.remove(file));
        }
    }
}
