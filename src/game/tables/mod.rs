//! Tables as puzzles: trying shots on them, finding their solutions, and making one for each day.

pub mod daily;
mod proof;
pub mod solver;
mod trial;

pub use proof::{clears, proof_of};
pub use trial::Trial;
