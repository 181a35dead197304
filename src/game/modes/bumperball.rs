//! Bumperball.

use serde::{Deserialize, Serialize};

use super::{Format, Handling, Rules};
use crate::game::field::Field;
use crate::game::setup::SetupError;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::game) struct Bumperball;

impl Bumperball {
    pub const FORMAT: Format = Format {
        cars: 4,
        seconds: Some(90),
        handling: Handling::Brawl,
    };

    pub fn begin(_field: &mut Field) -> Result<Self, SetupError> {
        Ok(Self)
    }
}

impl Rules for Bumperball {
    fn tick(&mut self, _field: &mut Field) {}
}
