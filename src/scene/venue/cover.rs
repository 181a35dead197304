//! The part of the floor that has no holes, which hides the land beneath it.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::{Vec2, Vec3};

use super::Site;
use crate::arena::{Arena, Role};
use crate::physics::shapes::{Aabb, Rect, plan};
use crate::physics::{Block, Footprint};

/// Metres below the lowest floor at which it is solid, under its bevels.
const DEPTH: f32 = 0.08;
/// Metres within which two edges are the same edge.
const SEAM: f32 = 1e-3;
/// A floor cut into more rectangles than this is not searched, and hides nothing.
const MOST_CELLS: usize = 1 << 16;

/// The middle of the court, as far out as it is whole.
#[derive(Clone, Copy)]
pub struct Cover {
    site: Site,
    outwardness: f32,
}

/// A rectangle inside the block, if it is floor and lies square to the axes.
fn slab(block: &Block, role: Role, height: f32) -> Option<Rect> {
    let is_floor =
        matches!(role, Role::Floor | Role::Tile | Role::Step) && block.slope == Vec2::ZERO;
    match block.footprint {
        _ if !is_floor || !(block.bottom..block.top).contains(&height) => None,
        Footprint::Disc { centre, radius } => {
            Some(Rect::around(centre, Vec2::splat(radius * FRAC_1_SQRT_2)))
        }
        Footprint::Rect { facing, .. } => {
            (facing.element_product().abs() < 1e-6).then(|| block.footprint.bounds())
        }
    }
}

impl Cover {
    /// Cuts the court along every slab's edges, and finds the bare cell nearest its middle.
    pub fn of(arena: &Arena, site: Site) -> Self {
        let blocks = arena.terrain.blocks.iter().zip(&arena.roles);
        let slabs: Vec<_> = blocks
            .filter_map(|(block, &role)| slab(block, role, site.floor - DEPTH))
            .collect();
        let cuts = [0, 1].map(|axis| {
            let edges = slabs.iter().chain([&site.court]);
            let mut cuts: Vec<_> = edges.flat_map(|it| [it.min[axis], it.max[axis]]).collect();
            cuts.sort_by(f32::total_cmp);
            cuts.dedup_by(|next, last| *next - *last < SEAM);
            cuts
        });
        let [columns, rows] = cuts.each_ref().map(|cuts| cuts.len() - 1);
        if columns * rows > MOST_CELLS {
            return Self {
                site,
                outwardness: 0.0,
            };
        }
        let mut is_bare = vec![true; columns * rows];
        for slab in &slabs {
            let cut =
                |axis: usize, at: Vec2| cuts[axis].partition_point(|&cut| cut <= at[axis] - SEAM);
            for row in cut(1, slab.min)..cut(1, slab.max) {
                is_bare[row * columns..][cut(0, slab.min)..cut(0, slab.max)].fill(false);
            }
        }
        let bare = (0..is_bare.len())
            .filter(|&cell| is_bare[cell])
            .map(|cell| {
                let corner = |step: usize| {
                    Vec2::new(
                        cuts[0][cell % columns + step],
                        cuts[1][cell / columns + step],
                    )
                };
                Rect {
                    min: corner(0),
                    max: corner(1),
                }
            });
        bare.fold(
            Self {
                site,
                outwardness: 1.0,
            },
            Self::short_of,
        )
    }

    /// What is left of it beside a hole.
    pub fn short_of(self, hole: Rect) -> Self {
        let middle = self.site.court.min.midpoint(self.site.court.max);
        let nearest = self.site.outwardness(middle.clamp(hole.min, hole.max));
        Self {
            outwardness: self.outwardness.min(nearest),
            ..self
        }
    }

    /// Whether every line from the eye to something flat passes through it.
    pub fn hides(&self, flat: Aabb, eye: Vec3) -> bool {
        let height = self.site.floor - DEPTH;
        let share = (eye.y - height) / (eye.y - flat.max.y);
        let is_within =
            |corner| self.site.outwardness(plan(eye).lerp(plan(corner), share)) < self.outwardness;
        (flat.max.y..eye.y).contains(&height) && is_within(flat.min) && is_within(flat.max)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cover(rows: &str) -> Cover {
        let text = format!(
            "format = 1\nname = 'Tiles'\nwater = -2\nspawn = [{{ at = [-4, 0, -4] }}]\n[[tiles]]\nat = [0, 0, 0]\nsize = 2\nrows = [{rows}]"
        );
        let arena = Arena::parse(&text, "tiles.toml").unwrap();
        Cover::of(&arena, Site::of(&arena))
    }

    #[test]
    fn it_reaches_from_the_middle_to_the_nearest_hole() {
        let reach = |second_row: &str| {
            cover(&format!(
                "'#####', '{second_row}', '#####', '#####', '#####'"
            ))
            .outwardness
        };
        assert_eq!(
            [reach("#####"), reach("####."), reach("##.##")],
            [1.0, 0.6, 0.2]
        );
    }

    #[test]
    fn it_hides_what_is_under_it_from_above_but_not_from_the_side_or_from_below() {
        let cover = cover("'#####', '#####', '#####', '#####', '#####'");
        let water = Aabb::enclosing([Vec3::new(-4.0, -2.0, -4.0), Vec3::new(4.0, -2.0, 4.0)]);
        let eyes = [Vec3::Y * 12.0, Vec3::new(14.0, 2.0, 0.0), Vec3::NEG_Y];
        assert_eq!(
            eyes.map(|eye| cover.hides(water, eye)),
            [true, false, false]
        );
    }
}
