//! What can go wrong with a save.

/// Something about a save that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The save was damaged, and the one before it is in use. The damaged file is kept.
    Recovered,
    /// The save was damaged and no good one came before it. The damaged file is kept.
    Damaged,
    /// A newer version of the game wrote the save. It is neither read nor replaced.
    NewerVersion,
    /// The save could not be opened. It is neither read nor replaced.
    Unreadable,
    /// The system lets the game store nothing, so saves last only as long as it runs.
    Refused,
    /// A change did not reach the disk, which may be full or read-only. It is tried again later.
    WriteFailed,
}
