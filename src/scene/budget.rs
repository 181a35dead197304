//! Shares a frame's triangles between the bodies and the scenery.

use super::models::{Detail, Model};
use crate::game::{CarClass, Kind, Viewer};

/// More cars than this make a crowd, which has blob shadows and no reflections.
pub const LARGEST_MATCH: usize = 10;
/// The most bodies at full detail.
pub const MOST_NEAR: usize = 8;
/// What bodies and scenery share of the 100,000 in a match. The rest is for the skyline, rides,
/// sprites and interface.
const MATCH_TRIANGLES: usize = 86_000;
/// Once the bodies leave the scenery less than this, the budget is a crowd's 250,000.
const LEAST_SCENERY: usize = 40_000;
/// The most that an arena may take of it, which leaves enough for the barest fair.
pub const ARENA_TRIANGLES: usize = 62_000;
/// What the scenery, and the cars beyond the nearest, each get of that.
const SCENERY_BESIDE_A_CROWD: usize = 66_000;
const DISTANT_CARS: usize = 125_000;

fn triangles(kind: Kind, detail: Detail) -> usize {
    Model::of(kind, detail).mesh().triangles.len()
}

pub fn is_crowd(game: Viewer) -> bool {
    game.setup().cars > LARGEST_MATCH || game.setup().mode.format().can.swarms
}

/// The triangles left for the arena and its fair, with every body in sight.
pub fn scenery(game: Viewer) -> usize {
    // A body in a match is drawn again for its shadow, and a car once more for its reflection.
    let cost = |(rank, kind): (usize, Kind)| match (rank, kind) {
        (_, Kind::Animal(_)) => 2 * triangles(kind, Detail::Near),
        _ => {
            let detail = match rank {
                0 => Detail::Close,
                1..MOST_NEAR => Detail::Near,
                _ => Detail::Middle,
            };
            triangles(kind, detail)
                + usize::from(!is_crowd(game)) * 2 * triangles(kind, Detail::Middle)
        }
    };
    let bodies = game
        .actors()
        .iter()
        .map(|actor| actor.kind)
        .enumerate()
        .map(cost)
        .sum();
    match MATCH_TRIANGLES.saturating_sub(bodies) {
        _ if game.setup().mode.format().can.swarms => LEAST_SCENERY,
        ..LEAST_SCENERY if is_crowd(game) => SCENERY_BESIDE_A_CROWD,
        left => left,
    }
}

/// How many of the nearest cars can have at least middling detail, when this many are in sight.
pub fn middling_cars(in_sight: usize) -> usize {
    let [middle, far] =
        [Detail::Middle, Detail::Far].map(|detail| triangles(Kind::Car(CarClass::Heavy), detail));
    MOST_NEAR + DISTANT_CARS.saturating_sub(far * in_sight) / (middle - far)
}
