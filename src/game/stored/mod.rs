//! What files hold. `schema` is today's form of a match, and `v1` reads what format 1 stored.

mod schema;
pub mod v1;
