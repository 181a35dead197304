//! Memory that is set aside once, so that nothing allocates in play.

/// Makes the capacity at least `count`, however many items are there already.
pub fn room_for<T>(items: &mut Vec<T>, count: usize) {
    items.reserve_exact(count.saturating_sub(items.len()));
}
