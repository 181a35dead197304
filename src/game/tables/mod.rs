//! Tables as puzzles: trying shots on them, finding their solutions, and making one for each day.

pub mod daily;
pub mod solver;
mod trial;

pub use trial::Trial;
