//! Numbers the parts of an arena that can light up, crack or fall by themselves.

use crate::arena::Arena;

/// Piece 0 never changes. The blocks follow it, then the zones, then the roads.
pub fn block_piece(index: usize) -> u32 {
    index as u32 + 1
}

#[derive(Clone, Copy)]
pub struct Pieces {
    pub blocks: usize,
    pub zones: usize,
}

impl Pieces {
    pub fn of(arena: &Arena) -> Self {
        Self {
            blocks: arena.terrain.blocks.len(),
            zones: arena.terrain.zones.len(),
        }
    }

    pub fn zone(self, index: usize) -> u32 {
        block_piece(self.blocks + index)
    }

    pub fn road(self, index: usize) -> u32 {
        self.zone(self.zones + index)
    }
}
