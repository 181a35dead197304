//! Two sums that every part of the rules needs.

use glam::Vec3;

/// The item with the smallest cost; the first of them if several are level.
pub fn least<T>(items: impl Iterator<Item = T>, mut cost: impl FnMut(&T) -> f32) -> Option<T> {
    let costed = items.map(|item| (cost(&item), item));
    costed
        .reduce(|best, next| if next.0 < best.0 { next } else { best })
        .map(|(_, item)| item)
}

/// The level step from one point to another.
pub fn across(from: Vec3, to: Vec3) -> Vec3 {
    (to - from).with_y(0.0)
}
