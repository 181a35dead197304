//! The one layout mechanism: a rectangle that strips are cut from and grids are laid over.

use glam::{Vec2, vec2};

use crate::physics::shapes::Rect;

/// The space left between neighbours, in layout units.
pub const GAP: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Top,
    Bottom,
    Left,
    Right,
}

/// A rectangle in layout units, with y down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub min: Vec2,
    pub max: Vec2,
}

impl Area {
    pub fn new(min: Vec2, size: Vec2) -> Self {
        let max = min + size.max(Vec2::ZERO);
        Self { min, max }
    }

    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self::new(centre - size / 2.0, size)
    }

    pub fn square(centre: Vec2, side: f32) -> Self {
        Self::around(centre, Vec2::splat(side))
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn width(self) -> f32 {
        self.size().x
    }

    pub fn height(self) -> f32 {
        self.size().y
    }

    pub fn centre(self) -> Vec2 {
        self.at(0.5, 0.5)
    }

    /// The point at these fractions of the width and height.
    pub fn at(self, x: f32, y: f32) -> Vec2 {
        self.min + self.size() * vec2(x, y)
    }

    pub fn moved(self, x: f32, y: f32) -> Self {
        Self::new(self.min + vec2(x, y), self.size())
    }

    /// Smaller by `margin` on every side, or larger if it is negative.
    pub fn inset(self, margin: f32) -> Self {
        self.inset_by(margin, margin)
    }

    pub fn inset_by(self, x: f32, y: f32) -> Self {
        let size = self.size() - 2.0 * vec2(x, y);
        Self::around(self.centre(), size.max(Vec2::ZERO))
    }

    /// The middle of this area, no larger than the given size.
    pub fn at_most(self, width: f32, height: f32) -> Self {
        Self::around(self.centre(), self.size().min(vec2(width, height)))
    }

    /// The strip of this thickness along one side.
    pub fn edge(self, side: Side, thickness: f32) -> Self {
        let mut strip = self;
        match side {
            Side::Top => strip.max.y = self.max.y.min(self.min.y + thickness),
            Side::Bottom => strip.min.y = self.min.y.max(self.max.y - thickness),
            Side::Left => strip.max.x = self.max.x.min(self.min.x + thickness),
            Side::Right => strip.min.x = self.min.x.max(self.max.x - thickness),
        }
        strip
    }

    /// Removes and returns a strip, leaving nothing between it and what remains.
    pub fn slice(&mut self, side: Side, thickness: f32) -> Self {
        let strip = self.edge(side, thickness);
        match side {
            Side::Top => self.min.y = strip.max.y,
            Side::Bottom => self.max.y = strip.min.y,
            Side::Left => self.min.x = strip.max.x,
            Side::Right => self.max.x = strip.min.x,
        }
        strip
    }

    /// Removes and returns a strip, leaving a gap between it and what remains.
    pub fn cut(&mut self, side: Side, thickness: f32) -> Self {
        let strip = self.slice(side, thickness);
        self.slice(side, GAP);
        strip
    }

    /// Equal cells with gaps between them, in reading order.
    pub fn grid(self, columns: usize, rows: usize) -> impl Iterator<Item = Self> {
        let pitch = (self.size() + GAP) / vec2(columns as f32, rows as f32);
        (0..columns * rows).map(move |index| {
            let place = vec2((index % columns) as f32, (index / columns) as f32);
            Self::new(self.min + place * pitch, pitch - GAP)
        })
    }

    /// `count` squares side by side in the middle of this area, as large as will fit.
    pub fn squares(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let pitch = (self.height() + gap).min((self.width() + gap) / count as f32);
        (0..count).map(move |index| {
            let along = (index as f32 - (count as f32 - 1.0) / 2.0) * pitch;
            Self::square(self.centre() + vec2(along, 0.0), pitch - gap)
        })
    }

    /// The length of `count` cells and the gaps between them.
    pub fn span(count: usize, cell: f32) -> f32 {
        count as f32 * (cell + GAP) - GAP
    }

    pub fn contains(self, point: Vec2) -> bool {
        self.rect().contains(point)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.rect().overlaps(&other.rect())
    }

    /// The part of this area that is inside `window`, if there is any.
    pub fn clipped_to(self, window: Self) -> Option<Self> {
        let (min, max) = (self.min.max(window.min), self.max.min(window.max));
        min.cmplt(max).all().then_some(Self { min, max })
    }

    fn rect(self) -> Rect {
        let Self { min, max } = self;
        Rect { min, max }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cut_leaves_one_gap_and_never_turns_an_area_inside_out() {
        let mut area = Area::new(Vec2::ZERO, vec2(100.0, 50.0));
        assert_eq!(area.cut(Side::Left, 30.0).max.x, 30.0);
        assert_eq!(area.min.x, 30.0 + GAP);
        assert_eq!(area.cut(Side::Bottom, 80.0).height(), 50.0);
        assert_eq!(area.height(), 0.0);
    }

    #[test]
    fn a_grid_fills_its_area_exactly() {
        let area = Area::new(vec2(10.0, 20.0), vec2(Area::span(3, 40.0), 48.0));
        let last = area.grid(3, 1).last().unwrap();
        assert_eq!((last.width(), last.max), (40.0, area.max));
    }
}
