//! The scene's only texture, generated once: the paints' symbols and three kinds of tiling noise.

use std::f32::consts::{FRAC_PI_2, PI, TAU};
use std::sync::LazyLock;

use glam::{IVec2, Vec2, vec2};

/// The side of the texture, in texels.
pub const SWATCH_SIZE: u32 = 256;
const SYMBOLS_IN_A_ROW: f32 = 4.0;
const NOISE_PERIOD: i32 = 16;
const CELL_PERIOD: i32 = 8;

/// RGBA texels: a symbol's distance field, smooth noise, the distance to a cell's edge and a
/// random number.
pub fn swatch() -> &'static [[u8; 4]] {
    static TEXELS: LazyLock<Vec<[u8; 4]>> = LazyLock::new(|| {
        let texel = |index: u32| {
            let at = (vec2((index % SWATCH_SIZE) as f32, (index / SWATCH_SIZE) as f32) + 0.5)
                / SWATCH_SIZE as f32;
            let cell = (at * SYMBOLS_IN_A_ROW).floor();
            let within = (at * SYMBOLS_IN_A_ROW - cell - 0.5) * 2.5;
            let symbol = symbol_distance((cell.x + cell.y * SYMBOLS_IN_A_ROW) as u8, within);
            let random = lattice((at * SWATCH_SIZE as f32).as_ivec2(), SWATCH_SIZE as i32).x;
            [symbol + 0.5, noise(at), cell_edge(at), random]
                .map(|value| (value * 255.0 + 0.5) as u8)
        };
        (0..SWATCH_SIZE * SWATCH_SIZE).map(texel).collect()
    });
    &TEXELS
}

/// Signed distance to the symbol of a paint, which fills -1..1 with y up.
fn symbol_distance(paint: u8, at: Vec2) -> f32 {
    let disc = |x: f32, y: f32, radius: f32| at.distance(vec2(x, y)) - radius;
    let outline = |corners: &[[f32; 2]]| polygon_distance(at, corners) - 0.1;
    let bar = |half: Vec2| {
        (at.abs() - half).max(Vec2::ZERO).length() + (at.abs() - half).max_element().min(0.0) - 0.14
    };
    let spoke = |count: f32| {
        let sector = TAU / count;
        let angle = (at.to_angle() - FRAC_PI_2 + sector / 2.0).rem_euclid(sector) - sector / 2.0;
        Vec2::from_angle(angle.abs()) * at.length()
    };
    match paint {
        0 => outline(&[[0.0, 0.85], [-0.78, -0.5], [0.78, -0.5]]),
        1 => outline(&[[0.0, -0.8], [0.68, 0.0], [-0.68, 0.0]])
            .min(disc(0.42, 0.28, 0.5))
            .min(disc(-0.42, 0.28, 0.5)),
        2 => outline(&[[0.0, 0.88], [-0.48, 0.0], [0.48, 0.0]]).min(disc(0.0, -0.28, 0.65)),
        3 => {
            let notch = Vec2::from_angle(PI / 5.0) * 0.44;
            let point = [[0.92, 0.0], notch.into(), [-1.0, 0.0], [notch.x, -notch.y]];
            polygon_distance(spoke(5.0), &point) - 0.07
        }
        4 => disc(0.0, 0.0, 0.88).max(-disc(0.45, 0.25, 0.7)),
        5 => bar(Vec2::splat(0.56)),
        6 => outline(&[[0.0, 0.88], [-0.64, 0.0], [0.0, -0.88], [0.64, 0.0]]),
        7 => (spoke(5.0).distance(vec2(0.56, 0.0)) - 0.38).max(-disc(0.0, 0.0, 0.24)),
        8 => disc(0.0, 0.0, 0.66).abs() - 0.22,
        9 => outline(&[
            [0.25, 0.88],
            [-0.52, -0.08],
            [-0.02, -0.08],
            [-0.25, -0.88],
            [0.52, 0.08],
            [0.02, 0.08],
        ]),
        10 => bar(vec2(0.74, 0.14)).min(bar(vec2(0.14, 0.74))),
        11 => outline(&[
            [-0.6, -0.5],
            [0.6, -0.5],
            [0.76, 0.45],
            [0.34, 0.0],
            [0.0, 0.66],
            [-0.34, 0.0],
            [-0.76, 0.45],
        ]),
        // Not a paint's: the paw print in a pen.
        12 => [
            (0.0, -0.3, 0.42),
            (0.26, -0.48, 0.3),
            (0.27, 0.52, 0.24),
            (0.7, 0.14, 0.22),
        ]
        .map(|(x, y, radius)| disc(x, y, radius).min(disc(-x, y, radius)))
        .into_iter()
        .fold(1.0, f32::min),
        _ => 1.0,
    }
}

fn polygon_distance(at: Vec2, corners: &[[f32; 2]]) -> f32 {
    let mut nearest = f32::MAX;
    let mut inside = false;
    for (index, &corner) in corners.iter().enumerate() {
        let (from, to) = (
            Vec2::from(corner),
            Vec2::from(corners[(index + 1) % corners.len()]),
        );
        let (edge, offset) = (to - from, at - from);
        let along = (offset.dot(edge) / edge.length_squared()).clamp(0.0, 1.0);
        nearest = nearest.min(offset.distance_squared(edge * along));
        inside ^= (from.y > at.y) != (to.y > at.y) && offset.x < edge.x * offset.y / edge.y;
    }
    if inside {
        -nearest.sqrt()
    } else {
        nearest.sqrt()
    }
}

/// Two numbers from 0 to 1 for a point of a lattice that repeats every `period`.
fn lattice(point: IVec2, period: i32) -> Vec2 {
    let wrapped = point.rem_euclid(IVec2::splat(period));
    let mut bits = (wrapped.x + wrapped.y * period + 1) as u32;
    for _ in 0..2 {
        bits = bits.wrapping_mul(0x9e37_79b1);
        bits ^= bits >> 15;
    }
    vec2((bits & 0xffff) as f32, (bits >> 16) as f32) / 65535.0
}

/// Gradient noise, which shows less of its lattice than blended values would.
fn noise(at: Vec2) -> f32 {
    let scaled = at * NOISE_PERIOD as f32;
    let within = scaled - scaled.floor();
    let ease = within * within * (3.0 - 2.0 * within);
    let corner = |x, y| {
        let slope = lattice(scaled.as_ivec2() + IVec2::new(x, y), NOISE_PERIOD) - 0.5;
        slope
            .normalize_or_zero()
            .dot(within - IVec2::new(x, y).as_vec2())
    };
    let sides = vec2(corner(0, 0), corner(0, 1)).lerp(vec2(corner(1, 0), corner(1, 1)), ease.x);
    0.5 + 0.8 * (sides.x + (sides.y - sides.x) * ease.y)
}

fn cell_edge(at: Vec2) -> f32 {
    let scaled = at * CELL_PERIOD as f32;
    let (mut nearest, mut second) = (f32::MAX, f32::MAX);
    for neighbour in 0..9 {
        let cell = scaled.as_ivec2() + IVec2::new(neighbour % 3 - 1, neighbour / 3 - 1);
        let seed = cell.as_vec2() + 0.15 + 0.7 * lattice(cell, CELL_PERIOD);
        let distance = scaled.distance_squared(seed);
        second = second.min(nearest.max(distance));
        nearest = nearest.min(distance);
    }
    second.sqrt() - nearest.sqrt()
}
