//! Tests that drive the `sparkrink` binary from outside. They are one crate, to save link time.

mod runner;

mod budget;
mod errors;
mod first_launch;
mod ground;
mod imports;
mod layers;
mod loops;
mod monkey;
mod packaging;
mod recordings;
mod released;
mod results;
mod saves;
mod scenes;
mod scripts;
mod serving;
mod sharing;
mod touch;
mod window;
