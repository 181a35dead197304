//! Turns the tables that describe solid blocks into blocks.

use glam::{Vec2, Vec3};

use super::Role;
use super::file::{self, Point, SMALLEST_LENGTH};
use crate::physics::shapes::{Aabb, plan};
use crate::physics::{self, Block, Footprint, STEP_HEIGHT};

pub const MOST_BLOCKS: usize = 4096;
/// Defaults, m.
const WALL_HEIGHT: f32 = 0.5;
const WALL_THICKNESS: f32 = 0.3;
const CUSHION_THICKNESS: f32 = 0.4;
const TILE_DEPTH: f32 = 0.6;
const BUMPER_HEIGHT: f32 = 0.7;
/// m/s.
const BUMPER_KICK: f32 = 9.0;
/// The steepest ramp, as rise over run.
const STEEPEST_RAMP: f32 = 1.0;
/// A block with no role that is this wide both ways, m, is something to drive on.
const FLOOR_WIDTH: f32 = 2.5;

/// The blocks of one table, or what is wrong with it.
pub type Blocks = Result<Vec<(Block, Role)>, String>;

pub fn bounds(Point(min): Point, Point(max): Point) -> Result<Aabb, String> {
    let flat = (0..3).find(|&axis| max[axis] - min[axis] < SMALLEST_LENGTH * 0.5);
    match flat {
        None => Ok(Aabb { min, max }),
        Some(axis) => Err(format!(
            "it is inside out or flat: min must be less than max, but {} runs from {} to {}",
            ["x", "y", "z"][axis],
            min[axis],
            max[axis]
        )),
    }
}

/// The direction, in x and z, of a heading in degrees.
pub fn facing(heading: file::Number) -> Vec2 {
    plan(physics::direction(heading.0.to_radians()))
}

/// A floor round the origin, with a cushion along each side of the room that is asked for.
pub fn bed([width, length]: [file::Length; 2]) -> Vec<(Block, Role)> {
    let (x, z) = (width.0 / 2.0, length.0 / 2.0);
    let (far_x, far_z) = (x + CUSHION_THICKNESS, z + CUSHION_THICKNESS);
    let solid = |min: [f32; 3], max: [f32; 3], role| {
        (
            Block::filling(Aabb {
                min: min.into(),
                max: max.into(),
            }),
            role,
        )
    };
    vec![
        solid([-far_x, -1.0, -far_z], [far_x, 0.0, far_z], Role::Floor),
        solid([-far_x, 0.0, -far_z], [-x, WALL_HEIGHT, far_z], Role::Wall),
        solid([x, 0.0, -far_z], [far_x, WALL_HEIGHT, far_z], Role::Wall),
        solid([-x, 0.0, -far_z], [x, WALL_HEIGHT, -z], Role::Wall),
        solid([-x, 0.0, z], [x, WALL_HEIGHT, far_z], Role::Wall),
    ]
}

pub fn cuboid(table: &file::Cuboid) -> Blocks {
    let block = Block {
        surface: table.surface,
        ..Block::filling(bounds(table.min, table.max)?)
    };
    Ok(vec![(
        block,
        table.role.unwrap_or_else(|| likely_role(&block)),
    )])
}

pub fn disc(table: &file::Disc) -> Blocks {
    let block = Block {
        surface: table.surface,
        ..column(table.at.0, table.radius.0, table.height.0)
    };
    Ok(vec![(
        block,
        table.role.unwrap_or_else(|| likely_role(&block)),
    )])
}

pub fn bumper(table: &file::Bumper) -> Blocks {
    let kick = table.kick.map_or(BUMPER_KICK, |kick| kick.0);
    if kick <= 0.0 || kick > 2.0 * physics::TOP_SPEED {
        return Err(format!(
            "kick must be above 0 and at most {} m/s, not {kick}",
            2.0 * physics::TOP_SPEED
        ));
    }
    Ok(vec![(
        Block {
            kick,
            ..column(table.at.0, table.radius.0, BUMPER_HEIGHT)
        },
        Role::Bumper,
    )])
}

pub fn ramp(table: &file::Ramp) -> Blocks {
    let (foot, facing, length, height) = (
        table.at.0,
        facing(table.heading),
        table.length.0,
        table.height.0,
    );
    if height > length * STEEPEST_RAMP {
        return Err(format!(
            "it is steeper than 45°: height {height} is more than length {length}"
        ));
    }
    let half = Vec2::new(table.width.0, length) * 0.5;
    let footprint = Footprint::Rect {
        centre: plan(foot) + facing * half.y,
        half,
        facing,
    };
    let level = Block::new(footprint, foot.y, foot.y + height * 0.5);
    Ok(vec![(
        Block {
            slope: facing * (height / length),
            surface: table.surface,
            ..level
        },
        Role::Ramp,
    )])
}

pub fn tiles(table: &file::Tiles) -> Blocks {
    let columns = table.rows.first().map_or(0, |row| row.chars().count());
    let (middle, size, mut blocks) = (table.at.0, table.size.0, Vec::new());
    let first =
        plan(middle) - (Vec2::new(columns as f32, table.rows.len() as f32) - 1.0) * (size * 0.5);
    let bottom = middle.y - table.depth.map_or(TILE_DEPTH, |depth| depth.0);
    for (z, row) in table.rows.iter().enumerate() {
        if row.chars().count() != columns || row.contains(|mark| mark != '#' && mark != '.') {
            return Err(format!(
                "row {} must be {columns} marks, each `#` for a tile or `.` for a gap",
                z + 1
            ));
        }
        for (x, _) in row.match_indices('#') {
            let centre = first + Vec2::new(x as f32, z as f32) * size;
            let footprint = Footprint::Rect {
                centre,
                half: Vec2::splat(size * 0.5),
                facing: Vec2::Y,
            };
            let tile = Block {
                surface: table.surface,
                ..Block::new(footprint, bottom, middle.y)
            };
            blocks.push((tile, table.role.unwrap_or(Role::Floor)));
            check_count(blocks.len())?;
        }
    }
    Ok(blocks)
}

pub fn wall(table: &file::Wall) -> Blocks {
    if table.points.len() < 2 {
        return Err("it needs at least two points".into());
    }
    let height = table.height.map_or(WALL_HEIGHT, |height| height.0);
    let thickness = table
        .thickness
        .map_or(WALL_THICKNESS, |thickness| thickness.0);
    let mut blocks = Vec::new();
    for (n, ends) in table.points.windows(2).enumerate() {
        let (from, to) = (ends[0].0, ends[1].0);
        let (facing, length) = plan(to - from).normalize_and_length();
        if length < SMALLEST_LENGTH {
            return Err(format!(
                "points {} and {} are in the same place",
                n + 1,
                n + 2
            ));
        }
        let pieces = table
            .piece
            .map_or(1.0, |piece| libm::roundf(length / piece.0).max(1.0));
        check_count(blocks.len() + pieces as usize)?;
        for piece in 0..pieces as u32 {
            let centre = plan(from.lerp(to, (piece as f32 + 0.5) / pieces));
            let footprint = Footprint::Rect {
                centre,
                half: Vec2::new(thickness, length / pieces) * 0.5,
                facing,
            };
            let block = Block::new(footprint, from.y.min(to.y), from.y.max(to.y) + height);
            blocks.push((block, table.role.unwrap_or(Role::Wall)));
        }
    }
    Ok(blocks)
}

pub fn check_count(blocks: usize) -> Result<(), String> {
    if blocks > MOST_BLOCKS {
        return Err(format!(
            "it takes the arena past the limit of {MOST_BLOCKS} blocks"
        ));
    }
    Ok(())
}

fn column(base: Vec3, radius: f32, height: f32) -> Block {
    Block::new(
        Footprint::Disc {
            centre: plan(base),
            radius,
        },
        base.y,
        base.y + height,
    )
}

/// A file need not say what its boxes are for and should still look right.
fn likely_role(block: &Block) -> Role {
    let size = block.bounds().size();
    if block.top > 0.0 && (size.y <= STEP_HEIGHT || block.top <= STEP_HEIGHT) {
        Role::Step
    } else if block.top <= 0.0 || plan(size).min_element() >= FLOOR_WIDTH.max(size.y) {
        Role::Floor
    } else {
        Role::Wall
    }
}
