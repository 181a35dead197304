//! The mechanics that modes share. A mode's capabilities say which of them run, and the tuning
//! gives their figures.

mod aim;
pub mod combat;
pub mod drive;
pub mod enemies;
pub mod falls;
pub mod floor;
pub mod harm;
pub mod lineup;
pub mod obey;
pub mod parking;
pub mod pockets;
pub mod powers;
pub mod shot;
