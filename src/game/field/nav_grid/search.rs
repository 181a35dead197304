//! The working space for finding a route.

use std::collections::VecDeque;

use glam::IVec2;

pub const UNSEEN: u32 = u32::MAX;

/// A breadth-first search outwards from the destination. A costly cell goes round the queue
/// several times before it is expanded, which weighs the search without a heap.
#[derive(Default)]
pub struct Search {
    /// For each cell, the next one on the way to the destination.
    pub next: Vec<u32>,
    pub queue: VecDeque<(IVec2, u8)>,
}

impl Search {
    pub fn new(cells: usize) -> Self {
        Self {
            next: vec![UNSEEN; cells],
            queue: VecDeque::with_capacity(cells),
        }
    }
}
